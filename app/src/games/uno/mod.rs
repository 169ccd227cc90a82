//! Last Card's screens.

mod board;
mod deck;
mod ends;
mod flights;
mod pictures;
mod private;
mod scores;
mod table;
mod reasons;
mod words;

use engine::games::uno::{Calling, Event, Phase, Refusal, Uno, View};
use engine::{Outcome, Seat, Viewer};
use leptos::prelude::*;

use crate::contract::{Coaching, Hints, OpenHands, Play, ScreenExtras, Screens, Sounds};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::card::Shown;
use crate::ui::motion;

impl Screens for Uno {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_sounds().with_hints().with_ends().with_coaching().with_open_hands();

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

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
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

impl Coaching for Uno {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        let cards = *table.counts.get(viewer.seat()?.index())?;
        match table.board.phase {
            Phase::Play if cards == 2 && table.board.options.calling == Calling::Button => Some("uno-coach-call"),
            Phase::Play => Some("uno-coach-play"),
            Phase::Drawn => Some("uno-coach-drawn"),
            _ => None,
        }
    }
}

impl OpenHands for Uno {
    fn open_hand(view: &View) -> Vec<Shown> {
        Shown::all(view.hand.sorted().iter().copied())
    }
}

impl Sounds for Uno {
    fn tone(event: &Event) -> Option<Tone> {
        match event {
            Event::Called(_) => Some(Tone::Right),
            Event::Caught { .. } => Some(Tone::Wrong),
            _ => None,
        }
    }
}

impl Hints for Uno {
    fn advise(action: Self::Action, _: &View, players: &Players) -> Option<String> {
        words::advise(action, players)
    }

    fn why(reason: Self::Reason, players: &Players) -> String {
        reasons::why(reason, players)
    }

    fn name_move(action: Self::Action, _: &View, players: &Players) -> Option<String> {
        reasons::name(action, players)
    }
}
