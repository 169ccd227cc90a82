//! What speaks for a move, from the cards that the player holds or has put in the pile.

use serde::{Deserialize, Serialize};

use super::{Action, Cheat, Event, Spot, View};
use crate::kit::cards::{Cards, Rank};
use crate::{Reasons, Seat};

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// They are the last cards, and all true.
    LastTruth,
    /// All of them are true.
    Truth,
    /// So many of so many are true.
    Padded(u8, u8),
    /// The hand has no true card.
    NoTruth,
    /// It is a bluff, and this many true cards stay in the hand.
    KeepsTruth(u8),
    /// The others have laid so many, but at most so many true ones can be among them, which is fewer.
    TooMany(u8, u8),
    /// This player has no cards left.
    AboutToGoOut(Seat),
    /// The others have laid so many, and at most so many true ones aren't the viewer's.
    Claimed(u8, u8),
    /// This player has laid so many, and at most so many true ones aren't the viewer's.
    Stack(Seat, u8, u8),
    /// The pile, which a wrong answer would bring into the hand, has this many cards.
    Pile(u8),
}

impl Reasons for Cheat {
    type Reason = Reason;

    fn reason(view: &View, _: &[Event], action: &Action) -> Option<Reason> {
        let (board, pile) = (&view.board, &view.board.pile);
        let truth = board.true_as(pile.rank);
        let (has_truth, elsewhere) = (!(view.hand & truth).is_empty(), (truth - view.hand - view.laid).len() as u8);
        let claimed = (pile.count() - view.laid.len()) as u8;
        let leaving = pile.answerable().filter(|&seat| board.held(seat) == 0 && Some(seat) != view.seat);
        Some(match (*action, leaving) {
            (Action::Open(cards, rank), _) => lay(view, cards, rank),
            (Action::Believe(cards), _) => lay(view, cards, pile.rank?),
            (Action::Doubt, _) if claimed > elsewhere => Reason::TooMany(claimed, elsewhere),
            (Action::Doubt, Some(seat)) => Reason::AboutToGoOut(seat),
            (Action::Doubt | Action::Pass, _) if !has_truth => Reason::NoTruth,
            (Action::Doubt, _) => Reason::Claimed(claimed, elsewhere),
            (Action::Pass, _) => Reason::Pile(pile.count() as u8),
            (Action::Turn(Spot(seat, _)), _) => Reason::Stack(seat, pile.stack(seat)?.cards.len() as u8, elsewhere),
            (Action::Proceed, _) => return None,
        })
    }
}

fn lay(view: &View, cards: Cards, rank: Rank) -> Reason {
    let truth = view.hand & view.board.true_as(Some(rank));
    match (cards & truth).len() {
        0 if truth.is_empty() => Reason::NoTruth,
        0 => Reason::KeepsTruth(truth.len() as u8),
        count if count < cards.len() => Reason::Padded(count as u8, cards.len() as u8),
        _ if cards == view.hand => Reason::LastTruth,
        _ => Reason::Truth,
    }
}
