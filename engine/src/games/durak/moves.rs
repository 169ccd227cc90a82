//! What players do, what they are told, and why they may be refused.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::kit::cards::{Card, Cards};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Open a bout with cards of one rank.
    Lead(Cards),
    /// Cover an attacking card.
    Beat {
        /// From the hand.
        card: Card,
        /// On the table.
        target: Card,
    },
    /// Lay a card of the led rank and pass the defence on.
    Transfer(Card),
    /// Pass the defence on by showing the trump of the led rank.
    ShowTrump(Card),
    /// Give up the defence. It needs no hand, so the table may do it too.
    Take,
    /// Add cards to the attack.
    ThrowIn(Cards),
    /// Add nothing, or nothing more.
    Pass,
    /// End a bout that nobody can add to. It plays itself, after the table has seen the last card.
    Clear,
}

/// Why the first attacker is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    /// They hold the lowest trump.
    LowestTrump,
    /// Nobody holds a trump.
    Lot,
    /// They sit left of the last game's fool.
    AfterFool,
}

/// Something that happened. All are public but [`Event::Got`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Event {
    /// Six each were dealt. With no stock left, the dealer keeps the card shown for trumps.
    Dealt { dealer: Seat, trump: Card, kept: bool },
    /// The first attacker is known.
    Opens { seat: Seat, why: Opening },
    /// A bout began.
    Led { seat: Seat, at: Seat, cards: Cards },
    /// A card was covered.
    Beat { seat: Seat, card: Card, target: Card },
    /// The defence passed on. A card that was only `shown` stays in the hand.
    Transferred { seat: Seat, to: Seat, card: Card, shown: bool },
    /// Cards were added to the attack.
    ThrewIn { seat: Seat, cards: Cards },
    /// The defender gave up; others may still add.
    Takes { seat: Seat },
    /// The bout ended in the defender's hand.
    PickedUp { seat: Seat, cards: Cards },
    /// The bout was beaten off, and its cards went face down.
    BeatOff { seat: Seat, count: u8 },
    /// A hand was refilled.
    Drew { seat: Seat, count: u8 },
    /// The cards that were dealt or drawn, told to their owner.
    Got { cards: Cards },
    /// A hand is played face up, as in a challenge.
    Shown { seat: Seat, cards: Cards },
    /// A player has no cards left.
    Out { seat: Seat, place: u8 },
}

/// Why a move isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't this player's moment for such a move.
    NotNow,
    /// No card was chosen, or one that the player doesn't hold.
    NotInHand,
    /// A lead is of one rank.
    MixedRanks,
    /// The bout has room for only this many more.
    TooMany(u8),
    /// The target isn't waiting to be beaten.
    NotAttacking,
    /// The card doesn't beat the target.
    #[allow(missing_docs)]
    TooWeak { card: Card, target: Card },
    /// The hand can beat in suit, so it may not trump.
    SuitFirst,
    /// Nothing on the table matches this card.
    NoMatch(Card),
    /// This game has no transfers.
    NoTransfers,
    /// The first bout can't be transferred.
    FirstBout,
    /// A card has been beaten already.
    AlreadyBeating,
    /// A transfer needs a card of the led rank.
    WrongRank,
    /// The next player holds fewer cards than they would face.
    ReceiverShort,
    /// Only a trump can be shown, once a bout, while there is a stock, and if the option is on.
    MustLay,
}
