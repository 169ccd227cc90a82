//! Knockout Whist where nobody is playing: its rules diagram and its ending.

use engine::Outcome;
use engine::games::whist::Board;
use engine::kit::cards::Card;
use leptos::prelude::*;

use super::board::crown;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::{Face, examples};
use crate::ui::winners::Winners;

pub fn diagram() -> AnyView {
    let tricks = vec![(faces("9S AD QS"), t!("whist-diagram-suit")), (faces("9S AS 2H"), t!("whist-diagram-trump"))];
    examples("whist-diagram", tricks)
}

pub fn ending(board: &Board, outcome: &Outcome, players: &Players) -> AnyView {
    let trick = if board.trick.0.is_empty() { &board.last } else { &board.trick };
    let best = trick.best(board.trumps).filter(|_| board.trick.0.is_empty());
    let cards = trick.0.iter().map(|&(seat, card)| {
        let is_best = best == Some((seat, card));
        view! {
            <figure class:best=is_best aria-label=players.name(seat)>
                <Face card />
                <Avatar player=players.get(seat) />
                {is_best.then(crown)}
            </figure>
        }
    });
    view! {
        <Winners seats=outcome.winners.clone() players=players.clone() />
        <div class="trick taken whist-ending" role="group" aria-label=t!("whist-trick")>{cards.collect_view()}</div>
    }
    .into_any()
}

fn faces(names: &str) -> AnyView {
    names.split(' ').flat_map(str::parse::<Card>).map(|card| view! { <Face card /> }).collect_view().into_any()
}
