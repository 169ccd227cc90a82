//! A player's own screen: their card, and their choice in the dark.

use engine::Seat;
use engine::games::mafia::{Action, Mafia, Phase, View};
use engine::kit::crowd::Crowd;
use leptos::prelude::*;

use super::words::side;
use crate::shell::{Actions, Play};
use crate::ui::avatar::Players;
use crate::ui::hold::HoldToSee;
use crate::ui::night::private::{ANSWER_MS, Board, CHOOSING_MS, Names, READING_MS, RoleFace, Unhurried};
use crate::ui::night::{names, toggle};
use crate::ui::screen::keyed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Card,
    Choice,
    Answer,
}

pub fn screen(play: Play<Mafia>) -> AnyView {
    let step = move || {
        let view = play.view.read();
        match view.board.phase {
            Phase::Night(_) | Phase::Eclipse(..) if view.allows(Action::Seen) => Step::Answer,
            _ if view.allows(Action::Shoot(Crowd::NONE)) => Step::Choice,
            _ => Step::Card,
        }
    };
    keyed(step, move |step| match step {
        Step::Card => card(play, t!("night-your-role"), READING_MS, role_face),
        Step::Choice => choice(play),
        Step::Answer => card(play, t!("night-your-answer"), ANSWER_MS, answer_face),
    })
}

/// It may be left unread, so the button doesn't wait for it.
fn card(play: Play<Mafia>, label: String, millis: u32, face: fn(&View, &Players) -> Option<AnyView>) -> AnyView {
    let read = RwSignal::new(false);
    view! {
        <Board class="one-card">
            <HoldToSee label awaited=Signal::derive(move || play.live.get() && !read.get()) on_notice=move || read.set(true)>
                {face(&play.view.read_untracked(), &play.players.read_untracked())}
            </HoldToSee>
        </Board>
        <Actions>
            <Show when=move || play.asked.get()>
                <Unhurried name="seen" millis enabled=play.live on_tap=move || play.act(Action::Seen)>{t!("put-down")}</Unhurried>
            </Show>
        </Actions>
    }
    .into_any()
}

fn role_face(view: &View, players: &Players) -> Option<AnyView> {
    let card = view.card?;
    let company = match (card.mafia, view.board.cards_name_mafia) {
        (false, _) => t!("mafia-card-honest"),
        (true, false) => t!("mafia-card-will-meet"),
        (true, true) => t!("mafia-card-allies", count = card.allies.len(), names = names(players, card.allies)),
    };
    let (picture, lines) = (side(card.mafia), vec![t!("mafia-card", side = side(card.mafia)), company]);
    Some(view! { <RoleFace picture title=t!("mafia-role", side = picture) lines /> }.into_any())
}

/// The same for both sides, for the sake of a player who hasn't read their card.
fn answer_face(view: &View, players: &Players) -> Option<AnyView> {
    let named = names(players, view.shots.first().map_or(Crowd::NONE, |shot| shot.at));
    Some(
        view! { <RoleFace picture="back" title=t!("mafia-answer") lines=vec![named, t!("mafia-answer-hint")] /> }
            .into_any(),
    )
}

fn choice(play: Play<Mafia>) -> AnyView {
    let board = play.view.get_untracked().board;
    let (crowd, many, task) = match board.phase {
        Phase::Eclipse(_, eclipse) => (eclipse.candidates, true, t!("mafia-task-eclipse")),
        _ if board.rules.strict => (board.living, false, t!("mafia-task-strict")),
        _ => (board.living, false, t!("mafia-task-night")),
    };
    // Holding fire takes a tap, like any name.
    let chosen = RwSignal::new(None::<Crowd>);
    let mark = Callback::new(move |pick: Option<Seat>| {
        chosen.get().filter(|chosen| pick.map_or(chosen.is_empty(), |seat| chosen.contains(seat))).map(|_| "✓".into())
    });
    let on_tap = Callback::new(move |pick: Option<Seat>| {
        let mut targets = chosen.get().filter(|_| many && pick.is_some()).unwrap_or_default();
        pick.into_iter().for_each(|seat| toggle(&mut targets, seat));
        chosen.set(Some(targets));
    });
    let undecided = Signal::derive(move || chosen.get().is_none());
    view! {
        <Board class="choosing">
            <p class="task">{task}</p>
            <Names players=play.players.get_untracked() crowd nobody=t!("night-pick-nobody") mark enabled=play.live awaited=undecided on_tap />
        </Board>
        <Actions>
            <Unhurried
                name="confirm"
                millis=CHOOSING_MS
                enabled=Signal::derive(move || play.live.get() && !undecided.get())
                on_tap=move || play.act(Action::Shoot(chosen.get().unwrap_or_default()))
            >
                {t!("done")}
            </Unhurried>
        </Actions>
    }
    .into_any()
}
