//! Last Card's screens.

mod board;
mod deck;
mod flights;
mod pictures;
mod private;
mod scores;
mod table;
mod words;

use engine::games::uno::{Event, Refusal, Uno, View};
use engine::{Outcome, Seat};
use leptos::prelude::*;

use super::Screens;
use crate::platform::sound::Tone;
use crate::shell::Play;
use crate::ui::avatar::Players;
use crate::ui::motion;

impl Screens for Uno {
    fn art() -> AnyView {
        pictures::tile()
    }

    fn diagram() -> AnyView {
        pictures::diagram()
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(flights::of(events, before)));
        if play.view.read_untracked().seat.is_some() { private::screen(play) } else { table::screen(play) }
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        words::tell(event, later, players)
    }

    fn tone(event: &Event) -> Option<Tone> {
        match event {
            Event::Called(_) => Some(Tone::Right),
            Event::Caught { .. } => Some(Tone::Wrong),
            _ => None,
        }
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn advise(action: Self::Action, _: &View, players: &Players) -> Option<String> {
        words::advise(action, players)
    }

    fn progress(table: &View) -> String {
        t!("uno-progress", number = table.board.rounds.len() + usize::from(!table.board.is_between_rounds()))
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        pictures::ending(table, outcome, players)
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        let board = &table.board;
        Some(if board.is_newcomer(seat) { t!("uno-not-dealt-in") } else { t!("points", count = board.total(seat)) })
    }
}
