//! Chess's screens. There is only the table.

mod side;
mod table;
mod words;

use engine::games::chess::{Action, Chess, Event, Refusal, View};
use engine::kit::chess::{Colour, Position};
use engine::{OptionValue, Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Coaching, FaceToFace, Hints, Play, Review, ScreenExtras, Screens, Sounds, Timed};
use crate::kit::chess::{headline, last_position};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::chess::{Picture, colour_word, ending_words, kind_as_object};

impl Screens for Chess {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE
        .with_sounds()
        .with_hints()
        .with_timed()
        .with_review()
        .with_coaching()
        .face_to_face(FaceToFace::TurnsWords);

    fn diagram() -> AnyView {
        let board = |fen: &str, last: &str, caption: String| {
            let picture = Picture::of(&fen.parse::<Position>().ok()?, Colour::White, last.parse().ok());
            Some(view! { <figure>{picture.still()} <figcaption>{caption}</figcaption></figure> })
        };
        view! {
            <div class="board-pair">
                {board("3R2k1/5ppp/8/8/8/8/5PPP/6K1 b - -", "d1d8", t!("chess-diagram-mate"))}
                {board("7k/8/6Q1/8/8/8/8/6K1 b - -", "g3g6", t!("chess-diagram-stalemate"))}
            </div>
        }
        .into_any()
    }

    fn screen(play: Play<Self>) -> AnyView {
        table::screen(play)
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        words::tell(*event, later, players)
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn progress(view: &View) -> String {
        t!("chessboard-progress", number = view.table.line.moves().len() / 2 + 1)
    }

    fn ending(view: &View, outcome: &Outcome, players: &Players) -> AnyView {
        headline(&outcome.winners, players, None, view.table.ending.map(ending_words))
    }

    fn verdict(view: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        Some(colour_word(view.table.colour(seat)))
    }
}

impl Coaching for Chess {
    fn coaching(view: &View, _: Viewer) -> Option<&'static str> {
        let (line, position) = (&view.table.line, view.table.line.position());
        match position.checkers(position.turn()).is_empty() {
            true => line.moves().is_empty().then_some("chess-coach-move"),
            false => Some("chess-coach-check"),
        }
    }
}

impl Sounds for Chess {
    fn tone(event: &Event) -> Option<Tone> {
        matches!(event, Event::Moved(..) | Event::TookBack(_)).then_some(Tone::Clack)
    }
}

impl Hints for Chess {
    fn advise(action: Action, view: &View, _: &Players) -> Option<String> {
        words::advise(action, view.table.line.position())
    }

    fn why(reason: Self::Reason, _: &Players) -> String {
        crate::ui::chess::reason_words(reason)
    }

    fn flaw(played: &Action, better: &Action, view: &View) -> Option<String> {
        if view.allows_mate(played) {
            return Some(t!("chess-allows-mate"));
        }
        let (kind, square) = view.leaves_to_be_taken(played, better)?;
        Some(t!("chess-leaves-piece", piece = kind_as_object(kind), square = square.to_string()))
    }
}

impl Timed for Chess {
    fn is_timed(setup: &Setup) -> bool {
        setup.options.get("clocks") == Some(&OptionValue::ON)
    }
}

impl Review for Chess {
    fn review(view: &View, _told: &[Event], players: &Players) -> Option<AnyView> {
        let (table, line) = (view.table.clone(), &view.table.line);
        let picture = Picture::of(line.position(), table::nearest(&table, players), line.moves().last().copied());
        let names = Colour::BOTH.map(|colour| players.name(table.seat(colour)));
        Some(last_position(
            picture,
            "chess",
            Callback::new(move |date: String| table.pgn([&names[0], &names[1]], &date)),
        ))
    }
}
