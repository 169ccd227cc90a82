//! What speaks for a move, from the hand and the cards that lie face up.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Lay, Merchant, Pile, View};
use crate::kit::cards::{Card, Rank, Suit};
use crate::{Reasons, Seat};

/// Why a move is good. The numbers are points, unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// With their King, the cards are worth this much.
    Doubles(i32),
    /// The cards are worth this much, and no suit in the hand has more points.
    Richest(i32),
    /// The cards are worth this much.
    Banks(i32),
    /// Only picture cards go, which costs nothing.
    FreeDiscard,
    /// Nothing is laid, and this much of the turn's suit stays in the hand.
    Holds(i32),
    /// This much of the raid's loot lies face up.
    Loot(i32),
    /// A Joker goes for a whole hand, of this many cards.
    WholeHand(u8),
    /// The hand has this much of the suit, and the target has this many cards face down.
    Adds(i32, u8),
    /// The hand has this much of the King's suit, which a deal triples.
    Triples(i32),
    /// The hand has no King.
    NoKing,
    /// A deal would triple this player's points too.
    Feeds(Seat),
    /// The Queen takes this much.
    Takes(i32),
    /// The Joker cancels this player's card.
    Cancels(Seat, Card),
    /// Nothing in the hand can answer.
    NoReply,
    /// An answer would use up a card, at its cost.
    Costs,
    /// Of the other players, this one has the lowest score.
    Lowest,
    /// The player who is named has this score.
    Score(i32),
}

impl Reasons for Merchant {
    type Reason = Reason;

    fn reason(view: &View, _: &[Event], action: &Action) -> Option<Reason> {
        let (board, hand) = (&view.board, view.hand());
        let points = |suit| hand.of_suit(suit).value();
        Some(match *action {
            Action::Lay(Pile::NONE) => Reason::Holds(board.turn.suit().map_or(hand.value(), |suit| points(Some(suit)))),
            Action::Lay(cards) => match Lay::of(cards) {
                lay if lay.points.is_empty() => Reason::FreeDiscard,
                lay if lay.king.is_some() => Reason::Doubles(lay.worth()),
                lay if Suit::ALL.iter().all(|&suit| points(Some(suit)) <= lay.worth()) => Reason::Richest(lay.worth()),
                lay => Reason::Banks(lay.worth()),
            },
            Action::Raid(card, at) => match board.hand(at) {
                theirs if card.is_joker() => Reason::WholeHand(theirs.count() as u8),
                theirs if theirs.up.loot(card).value() > 0 => Reason::Loot(theirs.up.loot(card).value()),
                theirs => Reason::Adds(points(card.suit()), theirs.down),
            },
            Action::Offer(king, _) | Action::Accept(king) => Reason::Triples(points(king.suit())),
            Action::Refuse if hand.of_rank(Rank::King).is_empty() => Reason::NoKing,
            Action::Refuse => Reason::Feeds(board.turn.mover),
            Action::Queen { card, .. } => Reason::Takes(board.prey(card).value()),
            Action::Joker(_) => board.turn.top().map(|(seat, card)| Reason::Cancels(seat, card))?,
            Action::Pass if hand.kinds().any(|card| board.may_reply(card).is_ok()) => Reason::Costs,
            Action::Pass => Reason::NoReply,
            Action::Thank(seat) => {
                let score = |seat: Seat| board.places[seat.index()].score();
                let mut others = Seat::all(board.places.len()).filter(|&other| Some(other) != view.seat);
                if others.all(|other| score(other) >= score(seat)) {
                    Reason::Lowest
                } else {
                    Reason::Score(score(seat))
                }
            }
            Action::Settle => return None,
        })
    }

    fn guided(view: &View) -> Option<Action> {
        view.advice()
    }
}
