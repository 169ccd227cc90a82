//! Cheat where nobody is playing: its rules diagram and its ending.

use engine::Outcome;
use engine::games::cheat::{Board, Settled};
use engine::kit::cards::Card;
use engine::kit::cards::Rank::{King, Seven};
use engine::kit::cards::Suit::{Clubs, Hearts};
use leptos::prelude::*;

use super::{board, words};
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::{Back, examples};
use crate::ui::winners::Winners;

/// The loser's cards are drawn up to this many.
const LEFT_IN_SIGHT: u8 = 7;

pub fn diagram() -> AnyView {
    let turned = |card: Card| {
        view! {
            <b class="claim">{words::claim(Seven, 3)}</b>
            <div class="fan">
                <div>
                    <span class="laid"><Back /></span>
                    <span class="laid"><Back /></span>
                    <span class="laid">{board::verdict(card, card.rank() == Seven)}</span>
                </div>
            </div>
        }
        .into_any()
    };
    let lie = (turned(Card::new(King, Clubs)), t!("cheat-diagram-lie"));
    let truth = (turned(Card::new(Seven, Hearts)), t!("cheat-diagram-truth"));
    examples("cheat-diagram cheat", vec![lie, truth])
}

pub fn ending(board: &Board, outcome: &Outcome, players: &Players) -> AnyView {
    let loser = outcome.losers.first().map(|&seat| {
        let (name, count) = (players.name(seat), board.places[seat.index()].cards);
        view! {
            <div class="left-holding">
                <Avatar player=players.get(seat) />
                <span>{(0..count.min(LEFT_IN_SIGHT)).map(|_| Back()).collect_view()}</span>
                <p>{t!("cheat-left-holding", name = name, count = count)}</p>
            </div>
        }
    });
    let last_round = board.settled.as_ref().and_then(|Settled { pile, .. }| {
        let rank = pile.rank.filter(|_| !pile.face_up().is_empty())?;
        let turned = pile.stacks.iter().flat_map(|stack| stack.cards.iter().flatten());
        let laid = |&card: &Card| view! { <span class="laid">{board::verdict(card, board.true_as(pile.rank).contains(card))}</span> };
        Some(view! {
            <div class="cheat cheat-last-round">
                <b class="claim">{words::ranks(rank)}</b>
                <div>{turned.map(laid).collect_view()}</div>
            </div>
        })
    });
    view! {
        <Winners players=players.clone() seats=outcome.winners.clone() />
        {last_round}
        {loser}
    }
    .into_any()
}
