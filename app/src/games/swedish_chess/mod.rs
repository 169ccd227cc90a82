//! Swedish Chess's screens. There is only the table.

mod menu;
mod room;
mod station;
mod words;

use engine::games::swedish_chess::{Event, Refusal, Side, SwedishChess, Table, View};
use engine::kit::chess::{Colour, Position};
use engine::{OptionValue, Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Actions, Coaching, FaceToFace, Hints, Play, ScreenExtras, Screens, Sounds, Timed};
use crate::kit::chess::headline;
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::chess::{Picture, colour_word};
use room::Room;

impl Screens for SwedishChess {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_sounds().with_hints().with_timed().with_coaching().face_to_face(FaceToFace::TurnsWords);

    fn diagram() -> AnyView {
        let board = |fen: &str, bottom, last: &str, took: bool, caption: String| {
            let mut picture = Picture::of(&fen.parse::<Position>().ok()?, bottom, last.parse().ok());
            picture.capture = picture.last.map(|last| last.to).filter(|_| took);
            Some(view! { <figure>{picture.still()} <figcaption>{caption}</figcaption></figure> })
        };
        let (a, b) = ("6k1/5ppp/8/3B4/8/8/5PPP/6K1 b - -", "6k1/5ppp/8/8/8/8/4nPPP/3Q2K1 w - -");
        view! {
            <div class="board-pair">
                {board(a, Colour::White, "a2d5", true, t!("swedish-chess-diagram-capture"))}
                {board(b, Colour::Black, "N@e2", false, t!("swedish-chess-diagram-drop"))}
            </div>
        }
        .into_any()
    }

    fn screen(play: Play<Self>) -> AnyView {
        let room = Room::new(play);
        let (tools, sheet) = menu::menu(room);
        view! {
            <section class="board"><div class="stations" class:facing=play.face_to_face.is_some() data-layout=move || room.layout()>
                {Side::BOTH.map(|side| station::station(room, side))}
            </div></section>
            {move || station::tip(room).map(|tip| view! { <p class="swedish-tip">{tip}</p> })}
            {move || station::theft_prompt(room).map(|prompt| view! { <p class="swedish-tip thefts" role="alert">{prompt}</p> })}
            <Actions>{tools}</Actions>
            {sheet}
        }
        .into_any()
    }

    fn tell(event: &Event, _later: &[Event], players: &Players) -> Option<String> {
        Some(words::tell(event, players))
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn progress(view: &View) -> String {
        t!("swedish-chess-progress", count = view.table.moves)
    }

    fn ending(view: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let table = &view.table;
        let board = |side: Side| {
            let bottom = if side == Side::A { table.colour(Seat(0)) } else { table.colour(Table::partner(Seat(0))) };
            let picture = Picture::of(&table.boards[side], bottom, table.last[side.index()]);
            view! { <figure>{picture.still()} <figcaption>{words::board(side)}</figcaption></figure> }
        };
        let who = match outcome.winners[..] {
            [one, other] => Some(t!("swedish-chess-winners", one = players.name(one), other = players.name(other))),
            _ => None,
        };
        let how = table.ending.map(|ending| words::ending(ending, players));
        view! {
            {headline(&outcome.winners, players, who, how)}
            <div class="board-pair">{Side::BOTH.map(board)}</div>
        }
        .into_any()
    }

    fn verdict(view: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        Some(format!("{} · {}", words::board(Side::of(seat)), colour_word(view.table.colour(seat))))
    }
}

impl Coaching for SwedishChess {
    fn coaching(table: &View, _: Viewer) -> Option<&'static str> {
        // Until the first move, the news says who starts.
        (table.table.moves == 1).then_some("swedish-chess-coach-move")
    }
}

impl Sounds for SwedishChess {
    fn tone(event: &Event) -> Option<Tone> {
        matches!(event, Event::Moved { .. }).then_some(Tone::Clack)
    }
}

impl Hints for SwedishChess {
    fn advise(action: Self::Action, view: &View, players: &Players) -> Option<String> {
        Some(t!("swedish-chess-hint", name = players.name(view.seat?), advice = words::advise(action, view)?))
    }

    fn why(reason: Self::Reason, _: &Players) -> String {
        crate::ui::chess::reason_words(reason)
    }

    fn name_move(action: Self::Action, view: &View, _: &Players) -> Option<String> {
        words::advise(action, view)
    }
}

impl Timed for SwedishChess {
    fn is_timed(setup: &Setup) -> bool {
        setup.options.get("order") == Some(&OptionValue::word("free"))
    }
}
