//! What it does to a game that somebody leaves, or comes late.

use serde::{Deserialize, Serialize};

/// What leaving would do. It is told beforehand, so it rests on public facts alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    /// What becomes of the game.
    pub effect: Effect,
    /// Whether a secret may come out, so that it can't be undone.
    pub reveals: bool,
}

/// What becomes of a game when a player leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// A bot takes the seat.
    BotPlays,
    /// The rest play on from where they are.
    PlayGoesOn,
    /// The round or turn under way is dropped, and the next begins.
    RoundEnds,
    /// The teams are made up again from those who stay.
    Regroups,
    /// The player is out as if beaten, which may end the game, depending on their hidden role.
    Eliminated,
    /// Too few would stay.
    GameEnds,
}

impl Effect {
    /// Every one.
    pub const ALL: [Effect; 6] = [
        Effect::BotPlays,
        Effect::PlayGoesOn,
        Effect::RoundEnds,
        Effect::Regroups,
        Effect::Eliminated,
        Effect::GameEnds,
    ];

    /// This effect, with no secret shown.
    pub const fn quietly(self) -> Departure {
        Departure { effect: self, reveals: false }
    }

    /// Its name in message keys.
    pub fn id(self) -> &'static str {
        match self {
            Effect::BotPlays => "bot-plays",
            Effect::PlayGoesOn => "play-goes-on",
            Effect::RoundEnds => "round-ends",
            Effect::Regroups => "regroups",
            Effect::Eliminated => "eliminated",
            Effect::GameEnds => "game-ends",
        }
    }
}

/// When a latecomer begins to play. One who is still waiting when the game ends is dealt into the rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Joining {
    /// They get a seat at once, and a part from the next round or turn at the latest.
    NextRound,
    /// They wait for the next deal, which in a game of one deal is the rematch.
    NextDeal,
    /// They wait for the rematch.
    NextGame,
}

impl Joining {
    /// Its name in message keys.
    pub fn id(self) -> &'static str {
        match self {
            Joining::NextRound => "round",
            Joining::NextDeal => "deal",
            Joining::NextGame => "game",
        }
    }
}
