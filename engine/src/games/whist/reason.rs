//! What speaks for a move, as far as this deal's cards prove it.

use serde::{Deserialize, Serialize};

use super::{Action, Event, View, Whist};
use crate::kit::cards::{Card, Cards, Rank, Suit};
use crate::{Reasons, Seat};

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The hand has this many of the suit that is named.
    Trumps(u8),
    /// It is sure to take the player's first trick, which keeps them in.
    StaysIn,
    /// It is sure to take the trick.
    SureTrick,
    /// No other card may be played.
    OnlyCard,
    /// Nobody who is still to play can have a higher card of the suit.
    NoHigher(Suit),
    /// It trumps this suit, and is the best card so far.
    Ruffs(Suit),
    /// No card that may be played would be the best so far.
    CantTake,
    /// It is the best so far, and at most this many of its suit that are higher can be with those still to play.
    FewHigher(u8),
    /// The hand's only trump stays in it.
    KeepsLastTrump,
    /// This card stays in the hand.
    Keeps(Card),
    /// This many tricks come after this one.
    TricksLeft(u8),
}

impl Reasons for Whist {
    type Reason = Reason;

    fn reason(view: &View, events: &[Event], action: &Action) -> Option<Reason> {
        let (board, allowed) = (&view.board, view.board.allowed(view.hand));
        let is_trump = |card: Card| card.suit() == board.trumps;
        let beats = |card: Card, other: Card| if card.suit() == other.suit() { card > other } else { is_trump(card) };
        let leads = |card: Card| board.trick.best(board.trumps).is_none_or(|(_, best)| beats(card, best));
        let card = match *action {
            Action::Name(suit) => return Some(Reason::Trumps((view.hand & Cards::of_suit(suit)).len() as u8)),
            Action::Wait if allowed.iter().any(leads) => return Some(Reason::TricksLeft(board.tricks_left() - 1)),
            Action::Wait => return Some(Reason::CantTake),
            Action::Deal => return None,
            Action::Play(card) => card,
        };
        let later: Cards = board.queue.iter().skip(1).map(|&seat| may_hold(view, events, seat)).collect();
        let higher = later.iter().filter(|&other| other.suit() == card.suit() && other > card).count();
        let best_other = (allowed - card)
            .iter()
            .max_by_key(|&other| (is_trump(other), other))
            .filter(|&other| !leads(card) || (is_trump(other), other) > (is_trump(card), card));
        let trumps = view.hand.iter().filter(|&held| is_trump(held)).count();
        let ruffed = board.trick.led().filter(|&led| leads(card) && card.suit() != Some(led));
        Some(if leads(card) && !later.iter().any(|other| beats(other, card)) {
            if board.place(view.seat?).tricks == 0 { Reason::StaysIn } else { Reason::SureTrick }
        } else if allowed.len() == 1 {
            Reason::OnlyCard
        } else if let Some(led) = ruffed {
            Reason::Ruffs(led)
        } else if leads(card) && higher == 0 {
            Reason::NoHigher(card.suit()?)
        } else if !allowed.iter().any(leads) {
            Reason::CantTake
        } else {
            match best_other.filter(|_| !leads(card) || higher > 2) {
                Some(other) if is_trump(other) && trumps == 1 => Reason::KeepsLastTrump,
                Some(other) => Reason::Keeps(other),
                None => Reason::FewHigher(higher as u8),
            }
        })
    }
}

/// Every card that `seat` can hold: those not yet seen, but for the suits that they have failed to follow.
fn may_hold(view: &View, events: &[Event], seat: Seat) -> Cards {
    let board = &view.board;
    let (mut may, mut led) = (Cards::pack_from(Rank::Two) - view.hand - Cards::from_iter(board.turned), None);
    let dealt = events.iter().rposition(|event| matches!(event, Event::Dealt { .. }));
    for event in &events[dealt.unwrap_or(events.len())..] {
        match *event {
            Event::Played(player, card) => {
                led = led.or(card.suit());
                let was_free = card.suit() == led || (board.options.free_trumping && card.suit() == board.trumps);
                may = may - card - led.filter(|_| player == seat && !was_free).map_or(Cards::NONE, Cards::of_suit);
            }
            Event::Took(..) => led = None,
            _ => {}
        }
    }
    may
}
