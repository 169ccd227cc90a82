//! A player's own screen. Every role holds the same cards and picks the same number of names.

use engine::games::office_mafia::{Action, OfficeMafia, Phase};
use leptos::prelude::*;

use super::card_words::{about, answers, task};
use super::picks::Picks;
use super::words::title;
use crate::shell::{Actions, Play};
use crate::ui::hold::HoldToSee;
use crate::ui::night::private::{ANSWER_MS, Board, CHOOSING_MS, READING_MS, RoleFace, Unhurried};
use crate::ui::screen::keyed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Card,
    Choice,
    Answer,
}

pub fn screen(play: Play<OfficeMafia>) -> AnyView {
    let introduced = RwSignal::new(false);
    let step = move || {
        let view = play.view.read();
        match view.board.phase {
            Phase::Deal(_) if !view.asks.is_empty() && !introduced.get() => Step::Card,
            _ if !view.asks.is_empty() => Step::Choice,
            _ if view.allows(&Action::Seen) && view.board.picks() > 0 => Step::Answer,
            _ => Step::Card,
        }
    };
    let seen = Callback::new(move |()| play.act(Action::Seen));
    keyed(step, move |step| match step {
        Step::Card if play.view.read_untracked().asks.is_empty() => card(play, READING_MS, t!("put-down"), seen, false),
        Step::Card => card(play, READING_MS, t!("night-next"), Callback::new(move |()| introduced.set(true)), false),
        Step::Choice => choice(play),
        Step::Answer => card(play, ANSWER_MS, t!("put-down"), seen, true),
    })
}

/// It has to be touched even by those who know that it is blank.
fn card(play: Play<OfficeMafia>, millis: u32, onward: String, on_tap: Callback<()>, is_answer: bool) -> AnyView {
    let read = RwSignal::new(false);
    let label = if is_answer { t!("night-your-answer") } else { t!("night-your-role") };
    let lines = Signal::derive(move || {
        let (view, players) = (play.view.read_untracked(), play.players.read_untracked());
        if is_answer { answers(&view, &players) } else { about(&view, &players) }
    });
    let button = play.asked.get_untracked().then(|| {
        let enabled = Signal::derive(move || play.live.get() && read.get());
        view! { <Unhurried name="seen" millis enabled on_tap>{onward}</Unhurried> }
    });
    view! {
        <Board class="one-card">{hold(play, label, read, lines)}</Board>
        <Actions>{button}</Actions>
    }
    .into_any()
}

fn hold(play: Play<OfficeMafia>, label: String, read: RwSignal<bool>, lines: Signal<Vec<String>>) -> AnyView {
    let face = move || {
        let (role, lines) = (play.view.read_untracked().card?.role, lines.get());
        Some(view! { <RoleFace picture=role.id() title=title(role) lines /> })
    };
    view! {
        <HoldToSee label awaited=Signal::derive(move || play.live.get() && !read.get()) on_notice=move || read.set(true)>{face()}</HoldToSee>
    }
    .into_any()
}

fn choice(play: Play<OfficeMafia>) -> AnyView {
    let (read, picks) = (RwSignal::new(false), Picks::new(play));
    let lines =
        Signal::derive(move || task(&play.view.read_untracked(), &play.players.read_untracked(), picks.refused.get()));
    view! {
        <Board class="choosing">
            {hold(play, t!("office-mafia-your-task"), read, lines)}
            {picks.names(Signal::derive(move || play.live.get() && read.get()))}
        </Board>
        <Actions>
            <Unhurried name="confirm" millis=CHOOSING_MS enabled=picks.ready() on_tap=move || picks.confirm()>
                {move || picks.label()}
            </Unhurried>
        </Actions>
    }
    .into_any()
}
