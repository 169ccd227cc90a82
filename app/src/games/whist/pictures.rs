//! Knockout Whist where nobody is playing: its tile, its rules diagram and its ending.

use engine::Outcome;
use engine::games::whist::Board;
use engine::kit::cards::Card;
use leptos::prelude::*;

use super::board::trick;
use crate::ui::avatar::Players;
use crate::ui::card::{Face, examples};
use crate::ui::winners::Winners;

pub fn tile() -> AnyView {
    view! { <span class="whist-tile">{faces("9H KH QH AS")}</span> }.into_any()
}

pub fn diagram() -> AnyView {
    let tricks = vec![(faces("9S AD QS"), t!("whist-diagram-suit")), (faces("9S AS 2H"), t!("whist-diagram-trump"))];
    examples("whist-diagram", tricks)
}

pub fn ending(board: &Board, outcome: &Outcome, players: &Players) -> AnyView {
    view! {
        <Winners seats=outcome.winners.clone() players=players.clone() />
        <div class="whist-ending">{trick(Signal::stored(board.clone()), Signal::stored(players.clone()))}</div>
    }
    .into_any()
}

fn faces(names: &str) -> AnyView {
    names.split(' ').flat_map(str::parse::<Card>).map(|card| view! { <Face card /> }).collect_view().into_any()
}
