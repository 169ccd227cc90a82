//! How many gestures each move takes on the real screens, by the quickest way.
//!
//! A card is played by one flick or drag, and each further card of the move is one more. So is each button.

use engine::Game;
use engine::games::cheat::{self, Cheat};
use engine::games::durak::{self, Durak};
use engine::games::merchant::{self, Merchant};
use engine::games::uno::{self, Uno};
use engine::games::whist::{self, Whist};

/// A game whose moves have a known cost.
pub trait Gestures: Game {
    fn gestures(view: &Self::View, action: &Self::Action) -> usize;
}

impl Gestures for Durak {
    fn gestures(view: &durak::View, action: &durak::Action) -> usize {
        use durak::Action::*;
        match *action {
            Lead(cards) | ThrowIn(cards) => cards.len(),
            // A drag can say which card to beat, but a card that can transfer too needs a button.
            Beat { card, .. } | Transfer(card) | ShowTrump(card) => {
                let can_transfer = view.defences(card).any(|defence| !matches!(defence, Beat { .. }));
                1 + usize::from(can_transfer && view.defences(card).count() > 1)
            }
            Take | Pass | Clear => 1,
        }
    }
}

impl Gestures for Uno {
    fn gestures(view: &uno::View, action: &uno::Action) -> usize {
        let can_play = || Uno::actions(view).iter().any(|action| matches!(action, uno::Action::Play { .. }));
        match action {
            uno::Action::Play { choice, call, .. } => 1 + usize::from(choice.is_some()) + usize::from(*call),
            // The screen keeps a drawn card that doesn't fit.
            uno::Action::Keep => usize::from(can_play()),
            _ => 1,
        }
    }
}

impl Gestures for Whist {
    fn gestures(_: &whist::View, _: &whist::Action) -> usize {
        1
    }
}

impl Gestures for Cheat {
    fn gestures(_: &cheat::View, action: &cheat::Action) -> usize {
        match action {
            // The rank is named with a button.
            cheat::Action::Open(cards, _) => cards.len() + 1,
            cheat::Action::Believe(cards) => cards.len(),
            _ => 1,
        }
    }
}

impl Gestures for Merchant {
    fn gestures(view: &merchant::View, action: &merchant::Action) -> usize {
        use merchant::Action::*;
        match *action {
            Lay(cards) => match cards.points().lowest().map(|card| view.picked_with(card)) {
                // A flick takes the suit's points and King along.
                Some(picked) if picked == cards => 1,
                // A tap, another for each card to add or put back, and the flick.
                Some(picked) => 2 + (picked - cards).len() + (cards - picked).len(),
                // Each card to discard, and the button.
                None => cards.len() + 1,
            },
            // The card, and then its target or where the points go.
            Raid(..) | Offer(..) | Queen { .. } => 2,
            _ => 1,
        }
    }
}
