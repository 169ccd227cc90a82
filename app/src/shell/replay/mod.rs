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

use super::route::Route;
use super::saves::saves;
use crate::contract::{Entry, NEWS_ON_SHOW, Recording, Stage};
use crate::platform::storage;
use crate::ui::avatar::Players;
use crate::ui::card_words::Sentence;
use crate::ui::controls::Icon;
use crate::ui::screen::{Bar, NoSecrets, Screen, keyed};
use reel::Reel;
use review::{AGAIN, Reviewer};

/// The ways to the replay and the review of the match that is stored at `key`, if it has one.
pub fn link(game: &'static Entry, key: &str) -> Option<AnyView> {
    let saved = game.meta.replays.then(|| saves().load(game, key))??;
    let deal = replays::fingerprint_at(storage::shared(), key)?;
    let has_person = saved.summary().setup.players.iter().any(|player| player.bot.is_none());
    let has_review = saved.recording()?.reviewing().is_some() && has_person;
    let review = has_review.then(|| chip("review", Route::Review(game, deal), LuGraduationCap, t!("review")));
    let replay = chip("replay", Route::Replay(game, deal), LuCirclePlay, t!("replay-watch"));
    Some(view! { <div class="replay-links">{replay} {review}</div> }.into_any())
}

/// On the result of a match that was tried again: that it doesn't count, and the way back to the real one's review.
pub fn after_practice(game: &'static Entry, setup: &Setup) -> Option<AnyView> {
    let deal: u64 = setup.practice.as_deref()?.strip_prefix(AGAIN)?.parse().ok()?;
    let back = chip("review", Route::Review(game, deal), LuGraduationCap, t!("review-return"));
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
    reviewer.filter(|_| is_reviewed).into_iter().for_each(Reviewer::begin);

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
