//! A game as it is about to be played, from which its [`Meta`](crate::Meta) tells how long it will take and how much
//! the phone will be passed.

use crate::{OptionValue, OptionValues};

/// A table's size, and what it has chosen.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    /// How many play, bots included.
    pub seats: usize,
    /// The preset's id, or nothing if the game has none.
    pub preset: &'a str,
    /// Every option's value.
    pub options: &'a OptionValues,
}

impl Plan<'_> {
    /// [`Plan::seats`], for arithmetic.
    pub fn players(&self) -> f32 {
        self.seats as f32
    }

    /// An option's value, if that is a quantity, and otherwise 0.
    pub fn number(&self, option: &str) -> f32 {
        if let Some(OptionValue::Number(number)) = self.options.get(option) { *number as f32 } else { 0.0 }
    }

    /// Whether a switch is on.
    pub fn is_on(&self, option: &str) -> bool {
        self.options.get(option) == Some(&OptionValue::ON)
    }

    /// Whether an option has this named value.
    pub fn is(&self, option: &str, word: &str) -> bool {
        matches!(self.options.get(option), Some(OptionValue::Word(value)) if value == word)
    }
}

/// How much the phone changes hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// It lies where everybody can see it.
    Never,
    /// One person keeps it for minutes at a time.
    Rarely,
    /// It goes round once a round, or once a night.
    EachRound,
    /// Whoever is to move takes it.
    EachTurn,
}

impl Passing {
    /// Its name in messages.
    pub fn id(self) -> &'static str {
        match self {
            Passing::Never => "never",
            Passing::Rarely => "rarely",
            Passing::EachRound => "round",
            Passing::EachTurn => "turn",
        }
    }
}
