//! A finished game, stepped through on its own table. `docs/replays.md` describes it.

mod deck;
mod marks;
mod reel;
mod review;

use std::rc::Rc;

use engine::{Seat, Setup};
use icondata_lu::{LuCirclePlay, LuGraduationCap};
use leptos::prelude::*;
use records::saves::replays;

use super::route::Route;
use super::saves::saves;
use crate::contract::{Entry, NEWS_ON_SHOW, Recording, Stage};
use crate::platform::storage;
use crate::ui::avatar::Players;
use crate::ui::card_words::Sentence;
use crate::ui::controls::Icon;
use crate::ui::screen::{Bar, NoSecrets, Screen, after_paint, keyed};
use reel::Reel;
use review::Reviewer;

/// On the result of the match that is stored at `key`: the ways to its replay and its review, if it has one.
pub fn links(game: &'static Entry, key: String, setup: &Setup) -> Option<AnyView> {
    if let Some(turning_point) = &setup.practice {
        let back = chip("review", Route::parse(turning_point), LuGraduationCap, t!("review-return"));
        return Some(view! { <p>{t!("review-practice")}</p> <div class="replay-links">{back}</div> }.into_any());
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

fn chip(testid: &'static str, route: Route, icon: icondata_core::Icon, label: String) -> AnyView {
    view! { <a class="chip" data-testid=testid href=route.href()><Icon icon /> {label}</a> }.into_any()
}

/// The replay of the match that the history knows as `deal`. `review` is the seat and the step to [begin a
/// review](Reviewer::open) at.
pub fn page(game: &'static Entry, deal: u64, review: Option<(Seat, usize)>) -> AnyView {
    let open = |key: String| {
        let saved = saves().load(game, &key)?;
        Some((saved.recording()?, saved.summary().setup))
    };
    match replays::keys_of(storage::shared(), game.meta.id, deal).into_iter().find_map(open) {
        Some((recording, setup)) => untrack(|| screen(game, deal, recording, setup, review)),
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
fn screen(
    game: &'static Entry,
    deal: u64,
    recording: Rc<dyn Recording>,
    setup: Setup,
    review: Option<(Seat, usize)>,
) -> AnyView {
    provide_context(NoSecrets);
    let (title, players) = (game.title(&setup.preset), Players::new(setup.players));
    let first_person = Seat::all(players.0.len()).find(|&seat| players.is_person(seat)).unwrap_or_default();
    let reel = Reel::new(recording.clone(), (review.is_some() || !game.meta.secrets).then_some(first_person));
    let reviewer = Reviewer::new(game, deal, reel, recording, players.clone());
    if let (Some(reviewer), Some((seat, at))) = (reviewer, review) {
        reviewer.open(seat, at);
    }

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
