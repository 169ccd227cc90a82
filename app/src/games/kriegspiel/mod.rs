//! Kriegspiel's screens.

mod parts;
mod private;
mod table;
mod reasons;
mod words;

use engine::games::kriegspiel::{Event, Kriegspiel, Record, Refusal, Sight, View};
use engine::kit::chess::Colour;
use engine::{Happening, OptionValue, Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Headings, Hints, Play, Review, ScreenExtras, Screens, Sounds, TellsAll, Timed};
use crate::kit::chess::last_position;
use crate::platform::sound::{self, Tone};
use crate::ui::avatar::Players;
use crate::ui::chess::{Picture, colour_word, ending_words};
use crate::ui::winners::Winners;

/// After 1. e4 d5 2. exd5.
const EXAMPLE: &str = "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq -";

impl Screens for Kriegspiel {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_sounds().with_hints().with_headings().with_timed().with_review().with_telling_all();

    fn diagram() -> AnyView {
        let seen_by = |colour, caption: String| {
            let position = EXAMPLE.parse().ok()?;
            let mut picture = Picture { capture: "d5".parse().ok(), ..Picture::of(&position, Colour::White, None) };
            picture.pieces = picture.pieces.map(|piece| piece.filter(|piece| piece.colour == colour));
            Some(view! { <figure>{picture.still()} <figcaption>{caption}</figcaption></figure> })
        };
        view! {
            <div class="board-pair">
                {seen_by(Colour::White, t!("kriegspiel-diagram-white"))}
                {seen_by(Colour::Black, t!("kriegspiel-diagram-black"))}
            </div>
        }
        .into_any()
    }

    fn screen(play: Play<Self>) -> AnyView {
        let players = play.players.get_untracked();
        play.on_events(move |events, before| {
            let lines: Vec<String> = events.iter().filter_map(|event| words::aloud(event, &players)).collect();
            if before.board.options.aloud && !lines.is_empty() {
                sound::say(&lines.join("\n"));
            }
        });
        match play.view.get_untracked().sight {
            Sight::Nothing => table::screen(play),
            Sight::Own { army, .. } => private::screen(play, army.colour()),
            Sight::All(_) => table::spectator(play),
        }
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        words::tell(event, later, players)
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn progress(table: &View) -> String {
        t!("chessboard-progress", number = table.board.number)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        view! {
            <Winners seats=outcome.winners.clone() players=players.clone() />
            <p>{table.board.ending.map(ending_words)}</p>
        }
        .into_any()
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        Some(colour_word(table.board.colour(seat)))
    }
}

impl Sounds for Kriegspiel {
    fn tone(event: &Event) -> Option<Tone> {
        matches!(event, Event::Moved(..)).then_some(Tone::Clack)
    }
}

impl Hints for Kriegspiel {
    fn advise(action: Self::Action, view: &View, _: &Players) -> Option<String> {
        words::advise(action, view)
    }

    fn why(reason: Self::Reason, _: &Players) -> String {
        reasons::why(reason)
    }
}

impl Headings for Kriegspiel {
    fn heading(_table: &View, viewer: Viewer) -> Option<String> {
        (viewer == Viewer::Host).then(|| t!("kriegspiel-spectator-only"))
    }

    fn looked(name: &str) -> Option<String> {
        Some(t!("kriegspiel-news-looked", name = name))
    }
}

impl Timed for Kriegspiel {
    fn is_timed(setup: &Setup) -> bool {
        setup.options.get("clocks") == Some(&OptionValue::ON)
    }
}

impl Review for Kriegspiel {
    fn review(table: &View, told: &[Event], players: &Players) -> Option<AnyView> {
        let Sight::All(end) = &table.sight else { return None };
        let (record, names) = (Record::of(told), Colour::BOTH.map(|colour| players.name(table.board.seat(colour))));
        let picture = Picture::of(end, Colour::White, record.turns.iter().rev().find_map(|turn| turn.played));
        Some(last_position(
            picture,
            "kriegspiel",
            Callback::new(move |date: String| record.pgn(&names[0], &names[1], &date)),
        ))
    }
}

impl TellsAll for Kriegspiel {
    fn tell_all(told: &[Happening<Event>], latest: &[Event], players: &Players) -> Option<Vec<String>> {
        let told: Vec<Event> = told.iter().filter_map(Happening::event).cloned().collect();
        let ending = latest.iter().filter(|event| matches!(event, Event::Over(_)));
        let tried = words::replayed(&Record::of(&told), latest, players)?;
        Some([tried].into_iter().chain(ending.filter_map(|event| words::tell(event, &[], players))).collect())
    }
}
