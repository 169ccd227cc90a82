//! The finished game, move by move.

use engine::games::chess::Table;
use engine::kit::chess::Colour;
use leptos::prelude::*;

use super::table::nearest;
use super::words;
use crate::kit::chess::{Replay, Still};
use crate::ui::avatar::Players;
use crate::ui::chess::Picture;

pub fn replay(table: &Table, players: &Players) -> AnyView {
    let (bottom, start) = (nearest(table, players), table.line.start());
    let mut stills = vec![Still { picture: Picture::of(start, bottom, None), caption: t!("chessboard-replay-start") }];
    for (index, (ply, after)) in (start.turn().index()..).zip(table.line.plies()) {
        let mates = ply.check && after.moves().is_empty();
        let told = words::moved(&players.short_name(table.seat(!after.turn())), ply, mates).unwrap_or_default();
        let picture = Picture::of(&after, bottom, Some(ply.played));
        stills.push(Still { picture, caption: format!("{}. {told}", index / 2 + 1) });
    }
    let (names, table) = (Colour::BOTH.map(|colour| players.name(table.seat(colour))), table.clone());
    let pgn = Callback::new(move |date: String| table.pgn([&names[0], &names[1]], &date));
    let steps = [t!("chess-replay-back"), t!("chess-replay-on")];
    view! { <Replay stills steps game="chess" pgn /> }.into_any()
}
