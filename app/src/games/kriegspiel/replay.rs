//! The finished game on the full board, try by try.

use engine::games::kriegspiel::{Event, Record, Sight, View};
use engine::kit::chess::{Colour, Move, Position};
use leptos::prelude::*;

use super::words;
use crate::kit::chess::{Replay, Still};
use crate::ui::avatar::Players;
use crate::ui::chess::Picture;

pub fn replay(table: &View, told: &[Event], players: &Players) -> Option<AnyView> {
    let Sight::All(end) = table.sight else { return None };
    let (record, names) = (Record::of(told), Colour::BOTH.map(|colour| players.name(table.board.seat(colour))));
    let mut stills = stills(&record, &Colour::BOTH.map(|colour| players.short_name(table.board.seat(colour))));
    // The last position is taken from the view, in case a damaged log leads to another.
    let (last, Picture { pieces, checks, .. }) =
        (&mut stills.last_mut()?.picture, Picture::of(&end, Colour::White, None));
    (last.pieces, last.checks) = (pieces, checks);

    let pgn = Callback::new(move |date: String| record.pgn(&names[0], &names[1], &date));
    let steps = [t!("kriegspiel-replay-back"), t!("kriegspiel-replay-on")];
    Some(view! { <Replay stills steps game="kriegspiel" pgn /> }.into_any())
}

fn stills(record: &Record, names: &[String; 2]) -> Vec<Still> {
    let picture = Picture::of(&Position::START, Colour::White, None);
    let (mut stills, mut last) = (vec![Still { picture, caption: t!("chessboard-replay-start") }], None);
    for (ply, turn) in record.turns.iter().enumerate() {
        let caption = |key: &str, tried: Move| {
            let tried = words::replayed(turn, tried).unwrap_or_default();
            t!(key, number = ply / 2 + 1, name = names[ply % 2].as_str(), tried = tried)
        };
        for (index, &tried) in turn.refused.iter().enumerate() {
            let refused = turn.refused[..=index].to_vec();
            let picture = Picture { refused, ..Picture::of(&turn.position, Colour::White, last) };
            stills.push(Still { picture, caption: caption("kriegspiel-replay-refused", tried) });
        }
        if let (Some(played), Some(next)) = (turn.played, record.turns.get(ply + 1)) {
            last = Some(played);
            let capture = turn.capture.map(|capture| capture.square);
            let picture = Picture { capture, ..Picture::of(&next.position, Colour::White, last) };
            stills.push(Still { picture, caption: caption("kriegspiel-replay-move", played) });
        }
    }
    stills
}
