//! One finished game, and who its players are today.

use engine::{Finished, Highlight, Player, Seat, Setup};
use serde::{Deserialize, Serialize};

use super::IDLE_MS;
use crate::roster::{Roster, is_named};

/// A finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// When it ended, and which match it was.
    pub id: PlayedId,
    /// The game's id.
    pub game: String,
    /// The preset that it was played with.
    pub preset: String,
    /// From the deal to the end; 0 if it was put aside for longer than an evening lasts.
    pub seconds: u32,
    /// By seat.
    pub parts: Vec<Part>,
    /// The most memorable first.
    pub highlights: Vec<Highlight>,
}

/// What tells one entry from every other, on any phone. Entries are in the order of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayedId {
    /// When the game ended, in milliseconds since 1970.
    pub at: u64,
    /// The match's [`fingerprint`].
    pub deal: u64,
    /// How often the entry has been deleted and put back.
    pub copy: u16,
}

/// One seat's part in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// As they were called then. Somebody who left their seat to a bot is still a person here.
    pub player: Player,
    /// From 1. Ties share one.
    pub place: u8,
    /// What that counts as.
    pub finish: Finish,
}

/// How a game went for one seat. It is stored as one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    /// They or their team won.
    #[serde(rename = "w")]
    Won,
    /// They neither won nor came last, as everybody does in a draw.
    #[serde(rename = "b")]
    Between,
    /// They are among the game's losers or, where it has winners and names no losers, in its last place.
    #[serde(rename = "l")]
    Last,
    /// A bot finished for them, so the place isn't theirs.
    #[serde(rename = "x")]
    Left,
}

/// The same for every copy of a match. It has 48 bits, which JavaScript reads exactly.
pub fn fingerprint(game: &str, finished: &Finished) -> u64 {
    fingerprint_of(game, finished.deal, &finished.setup)
}

pub(crate) fn fingerprint_of(game: &str, deal: u64, setup: &Setup) -> u64 {
    let setup = serde_json::to_string(setup).unwrap_or_default();
    crate::hash(&format!("{deal}/{game}/{setup}")) >> 16
}

impl Played {
    /// A match that was `dealt` at one time, and has ended `now`.
    pub fn new(game: &str, finished: Finished, dealt: u64, now: u64) -> Played {
        let id = PlayedId { at: now, deal: fingerprint(game, &finished), copy: 0 };
        let Finished { setup, outcome, left, highlights, .. } = finished;
        let last = outcome.places.iter().copied().max().unwrap_or(1);
        // A company that plays together against its own record has beaten nobody.
        let is_contest = last > 1;
        let is_last = |seat: Seat, place: u8| match outcome.losers.is_empty() {
            true => !outcome.winners.is_empty() && place == last,
            false => outcome.losers.contains(&seat),
        };
        let part = |((seat, mut player), &place): ((Seat, Player), &u8)| {
            let finish = if left.contains(&seat) && player.bot.take().is_some() {
                Finish::Left
            } else if is_contest && outcome.winners.contains(&seat) {
                Finish::Won
            } else if is_contest && is_last(seat, place) {
                Finish::Last
            } else {
                Finish::Between
            };
            Part { player, place, finish }
        };
        let parts = Seat::all(setup.players.len()).zip(setup.players).zip(&outcome.places).map(part).collect();
        let length = now.checked_sub(dealt).filter(|&length| length < IDLE_MS).unwrap_or(0);
        Played { id, game: game.into(), preset: setup.preset, seconds: (length / 1000) as u32, parts, highlights }
    }

    /// When it was dealt.
    pub fn began(&self) -> u64 {
        self.id.at.saturating_sub(u64::from(self.seconds) * 1000)
    }

    /// By seat, each person as they are called today, with an id that is theirs in every game; `None` for a bot.
    pub fn people(&self, roster: &Roster) -> Vec<Option<Player>> {
        people(roster, self.players())
    }

    pub(super) fn players(&self) -> Vec<Player> {
        self.parts.iter().map(|part| part.player.clone()).collect()
    }
}

/// The same id, or else the same name, is the same person. A guest is whoever wears that animal.
pub(super) fn people(roster: &Roster, mut players: Vec<Player>) -> Vec<Option<Player>> {
    for seat in 0..players.len() {
        let is_stranger = match roster.resolve(&players[seat].id) {
            None => is_named(&players[seat]),
            // A merge may have taken a forgotten person for a namesake who sat at this same table.
            Some(id) => id != players[seat].id && players.iter().any(|other| other.id == id),
        };
        if is_stranger {
            players[seat].id.clear();
        }
    }
    let ids = roster.identify(&players);
    let person = |(player, id): (Player, String)| {
        let mut person = player.bot.is_none().then(|| roster.person(&id).cloned().unwrap_or(player))?;
        (person.id, person.bot) = (id, None);
        Some(person)
    };
    players.into_iter().zip(ids).map(person).collect()
}
