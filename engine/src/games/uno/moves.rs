//! What can be done, what can happen, and why not.

use serde::{Deserialize, Serialize};

use super::{Card, Colour, Pile};
use crate::Seat;

/// Something that a player or the table does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Action {
    /// Lay a card, with the choice that it needs, and perhaps `call` the one that is left.
    Play { card: Card, choice: Option<Choice>, call: bool },
    /// Name the colour of a Wild that opened the pile.
    Name(Colour),
    /// Draw instead of playing.
    Draw,
    /// Keep what was drawn, and end the turn.
    Keep,
    /// Draw what a +2 or +4 demands.
    Accept,
    /// Say that a +4 was a bluff.
    Challenge,
    /// Call the last card late. The table may do it in that player's name.
    Call,
    /// Catch whoever hasn't called.
    Catch,
    /// Fail to notice a silence. It is how a bot lets its chance go by.
    Overlook,
    /// The table's answer to a catch, when calls are made aloud.
    Verdict { said: bool },
    /// Start the next round.
    Deal,
    /// End the match with the scores as they stand.
    Finish,
}

/// What goes with a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// The colour that a Wild names.
    Colour(Colour),
    /// Whose hand a 7 takes.
    Swap(Seat),
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Event {
    /// A round began, with `top` opening the pile.
    Dealt { dealer: Seat, top: Card },
    /// Told to one player: their whole new hand, dealt or swapped.
    Holds(Pile),
    /// Told to one player: the cards that they drew.
    Got(Pile),
    /// Told to a challenger: what `seat` held beside the +4.
    Shown { seat: Seat, cards: Pile },
    /// A card was laid.
    Played { seat: Seat, card: Card, choice: Option<Choice> },
    /// The first player named the opening Wild's colour.
    Named(Seat, Colour),
    /// A player drew this many.
    Drew(Seat, u8),
    /// A player kept what they drew.
    Kept(Seat),
    /// A player had to draw this many, and missed the turn.
    Hit(Seat, u8),
    /// A player missed the turn.
    Skipped(Seat),
    /// Every hand moved on one seat.
    Rotated,
    /// A +4 was challenged, and `loser` drew `count`.
    Challenged { seat: Seat, loser: Seat, count: u8 },
    /// A player called their last card.
    Called(Seat),
    /// The table is asked whether a player called aloud.
    Accused(Seat),
    /// A silence was caught, by a player or by somebody at the table, and `seat` drew `count`.
    Caught { seat: Seat, by: Option<Seat>, count: u8 },
    /// The pile was shuffled into a new stock.
    Rebuilt,
    /// A player emptied their hand.
    Won(Seat),
}

/// Why a move isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't this viewer's move, or not the moment for that one.
    NotNow,
    /// They don't hold the card.
    NotInHand,
    /// The card matches neither the colour nor the sign.
    NoMatch(Colour),
    /// After a draw, only the drawn card may be played.
    OnlyDrawn,
    /// A +2 or +4 has to be answered first.
    MustAnswer(u8),
    /// The card needs a choice that is missing, or has one that it doesn't need.
    BadChoice,
    /// They aren't going down to one card, or have called already.
    NoCallDue,
    /// Nobody has kept silent.
    NobodyToCatch,
}
