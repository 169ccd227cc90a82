//! A player's own screen. Every role holds the same cards and picks the same number of names.

use engine::kit::night::role_game::{Action, Phase};
use leptos::prelude::*;

use super::card_words::{about, answers, questions};
use super::picks;
use super::play::RolePlay;
use super::words::title;
use crate::contract::Actions;
use crate::kit::night::private::{ANSWER_MS, Board, DelayedButton, READING_MS, RoleFace};
use crate::ui::hold::HoldToSee;
use crate::ui::screen::keyed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Card,
    Choice,
    Answer,
}

pub fn screen(play: RolePlay) -> AnyView {
    let (introduced, slips) = (RwSignal::new(false), RwSignal::new(Vec::new()));
    let step = move || {
        let view = play.view.read();
        match view.asks.is_empty() {
            false if introduced.get() => Step::Choice,
            true if view.allows(&Action::Seen) && view.board.picks() > 0 => Step::Answer,
            _ => Step::Card,
        }
    };
    let seen = Callback::new(move |()| play.act(Action::Seen));
    let millis = if matches!(play.view.read_untracked().board.phase, Phase::Deal(_)) { READING_MS } else { ANSWER_MS };
    keyed(step, move |step| match step {
        Step::Card if play.view.read_untracked().asks.is_empty() => card(play, millis, t!("put-down"), seen, None),
        Step::Card => card(play, millis, t!("night-next"), Callback::new(move |()| introduced.set(true)), None),
        Step::Choice => picks::steps(play, None, slips),
        Step::Answer => card(play, ANSWER_MS, t!("put-down"), seen, Some(slips.get_untracked())),
    })
}

/// The screen with a role or an answer to hold. Everybody has to open the card, even one who knows that it is
/// blank, so that skipping it gives no role away. An answer comes with its `slips`: the picks that didn't count.
fn card(play: RolePlay, millis: u32, onward: String, on_tap: Callback<()>, slips: Option<Vec<String>>) -> AnyView {
    let read = RwSignal::new(false);
    let label = if slips.is_some() { t!("night-your-answer") } else { t!("night-your-role") };
    let face = move || {
        let (view, players) = (play.view.read_untracked(), play.players.read_untracked());
        let role = view.card?.role;
        let lines = match slips.clone() {
            Some(slips) => [answers(&view, &players), slips].concat(),
            None => about(&view, &players),
        };
        Some(view! { <RoleFace picture=role.id() title=title(role) lines questions=questions(&view, &players) /> })
    };
    let button = play.asked.get_untracked().then(|| {
        let enabled = Signal::derive(move || play.live.get() && read.get());
        view! { <DelayedButton name="seen" millis enabled on_tap>{onward}</DelayedButton> }
    });
    view! {
        <Board class="one-card">
            <HoldToSee label awaited=Signal::derive(move || play.live.get() && !read.get()) on_open=move || read.set(true)>{face()}</HoldToSee>
        </Board>
        <Actions>{button}</Actions>
    }
    .into_any()
}
