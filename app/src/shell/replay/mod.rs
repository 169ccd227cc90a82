//! A finished game, stepped through on its own table. `docs/replays.md` describes it.

mod deck;
mod marks;
mod reel;
mod review;

use std::rc::Rc;

use engine::Setup;
use icondata_lu::{LuCirclePlay, LuGraduationCap};
use leptos::prelude::*;
use records::saves::replays;
use records::slots::{self, Slot};

use super::route::Route;
use super::saves::saves;
use crate::contract::{Entry, NEWS_ON_SHOW, Recording, Stage};
use crate::platform::storage;
use crate::ui::avatar::Players;
use crate::ui::card_words::Sentence;
use crate::ui::controls::Icon;
use crate::ui::screen::{Bar, NoSecrets, Screen, after_paint, keyed};
use reel::Reel;
use review::{AGAIN, Reviewer};

/// On the result of the match that is stored at `key`: the ways to its replay and its review, if it has one.
pub fn links(game: &'static Entry, key: String, setup: &Setup) -> Option<AnyView> {
    if setup.practice.is_some() {
        return after_practice(game, setup);
    }
    let has_review = game.code().has_reviews && setup.players.iter().any(|player| player.bot.is_none());
    let blank = |icon: icondata_core::Icon, label: String| view! { <span class="chip"><Icon icon /> {label}</span> };
    // Only playing the whole journal through tells whether there is a replay. That waits for the result's first
    // paint, and unseen chips keep the room, so that nothing moves under a finger.
    game.meta.replays.then(|| {
        view! {
            <div class="replay-room">
                <div class="replay-links">
                    {blank(LuCirclePlay, t!("replay-watch"))}
                    {has_review.then(|| blank(LuGraduationCap, t!("review")))}
                </div>
                {after_paint(move || {
                    view! { <div class="replay-links">{chips(game, &key, has_review)}</div> }.into_any()
                })}
            </div>
        }
        .into_any()
    })
}

fn chips(game: &'static Entry, key: &str, has_review: bool) -> Option<AnyView> {
    saves().load(game, key)?.recording()?;
    let deal = replays::fingerprint_at(storage::shared(), key)?;
    let review = has_review.then(|| chip("review", Route::Review(game, deal), LuGraduationCap, t!("review")));
    Some((chip("replay", Route::Replay(game, deal), LuCirclePlay, t!("replay-watch")), review).into_any())
}

/// The fingerprint of the match whose move this one tries again.
fn real_deal(setup: &Setup) -> Option<u64> {
    setup.practice.as_deref()?.strip_prefix(AGAIN)?.parse().ok()
}

/// The real match's result, if this is a move tried again and the way here wasn't from its review. The practice has
/// taken that result's address, to which Back from the review leads.
pub fn displaced_result(game: &'static Entry, setup: &Setup) -> Option<Route> {
    let deal = real_deal(setup).filter(|_| Route::out_of_match() == Route::Catalog)?;
    let is_finished = |key: &String| Slot::of(key).is_some_and(|(slot, _)| slot == Slot::Finished);
    let key = replays::keys_of(storage::shared(), game.meta.id, deal).into_iter().find(is_finished)?;
    Some(Route::Result(game, slots::number(&key)))
}

/// For a match that was tried again: that it doesn't count, and the way back to the real one's review.
fn after_practice(game: &'static Entry, setup: &Setup) -> Option<AnyView> {
    let deal = real_deal(setup)?;
    let is_its = |route: &Route| *route == Route::Replay(game, deal);
    let review = Some(Route::previous()).filter(is_its).unwrap_or(Route::Review(game, deal));
    let back = chip("review", review, LuGraduationCap, t!("review-return"));
    Some(view! { <p>{t!("review-practice")}</p> <div class="replay-links">{back}</div> }.into_any())
}

fn chip(testid: &'static str, route: Route, icon: icondata_core::Icon, label: String) -> AnyView {
    view! { <a class="chip" data-testid=testid href=route.href()><Icon icon /> {label}</a> }.into_any()
}

/// The replay of the match that the history knows as `deal`.
pub fn page(game: &'static Entry, deal: u64, is_reviewed: bool) -> AnyView {
    let open = |key: String| {
        let saved = saves().load(game, &key)?;
        Some((saved.recording()?, saved.summary().setup))
    };
    match replays::keys_of(storage::shared(), game.meta.id, deal).into_iter().find_map(open) {
        Some((recording, setup)) => untrack(|| screen(game, deal, recording, setup, is_reviewed)),
        None => view! {
            <Screen name="no-replay" class="menu">
                <Bar title=game.word("name") back=Route::previous().href() />
                <p class="no-replay">{t!("replay-gone")}</p>
            </Screen>
        }
        .into_any(),
    }
}

/// `setup` has everybody who had a seat by the end.
fn screen(game: &'static Entry, deal: u64, recording: Rc<dyn Recording>, setup: Setup, is_reviewed: bool) -> AnyView {
    provide_context(NoSecrets);
    let (title, players) = (game.title(&setup.preset), Players::new(setup.players));
    let first_person = engine::Seat::all(players.0.len()).find(|&seat| players.is_person(seat)).unwrap_or_default();
    let reel = Reel::new(recording.clone(), (is_reviewed || !game.meta.secrets).then_some(first_person));
    let reviewer = Reviewer::new(game, deal, reel, recording, players.clone());
    reviewer.inspect(|reviewer| reviewer.open(is_reviewed));

    let table = keyed(
        move || reel.scene().layout,
        move |_| {
            untrack(|| {
                let frames = reel.scene().frames.clone();
                let stage = Stage::new(frames.clone().presenter());
                provide_context(stage);
                frames.screen(stage)
            })
        },
    );
    let caption = move || {
        let lines = reel.scene().caption.clone();
        // The move comes first, and what it led to may be long.
        let mut shown: Vec<_> = lines.iter().take(NEWS_ON_SHOW - 1).collect();
        shown.extend(lines.iter().skip(NEWS_ON_SHOW - 1).next_back());
        shown.into_iter().map(|line| view! { <p><Sentence text=line.clone() /></p> }).collect_view()
    };
    view! {
        <Screen name="replay" class="play felt replay" game=game.meta.id>
            <Bar title back=Route::previous().href()>{reviewer.map(marks::switch)}</Bar>
            <section class="news"><div role="status" aria-live=move || if reel.is_playing.get() { "off" } else { "polite" }>{caption}</div></section>
            {table}
            <footer class="replay-deck">
                {deck::hands(reel, players.clone())}
                {reviewer.map(marks::card)}
                {deck::viewpoints(reel, game, &players)}
                {deck::transport(reel, reviewer.map(marks::pins))}
            </footer>
        </Screen>
    }
    .into_any()
}
