//! Wins, losses and records, which follow people from seat to seat and from table to table.

use engine::{Game, Outcome, Player, Seat, Setup};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::roster::Roster;

/// A game's results stop at this many games, so that they stay small.
const MOST_GAMES: usize = 100;

/// One game's recent results: who played and how it ended, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results(Vec<(Vec<Player>, Outcome)>);

impl Results {
    /// The results that a match's own series tells of, for a phone that has kept no others.
    pub fn before(setup: &Setup) -> Results {
        Results(setup.series.iter().map(|outcome| (setup.players.clone(), outcome.clone())).collect())
    }

    /// Counts a game that has ended.
    pub fn push(&mut self, players: Vec<Player>, outcome: Outcome) {
        self.0.push((players, outcome));
        self.0.drain(..self.0.len().saturating_sub(MOST_GAMES));
    }

    /// The games that any of these people played, as their present seats see them.
    pub fn series(&self, roster: &Roster, players: &[Player]) -> Vec<Outcome> {
        let keys = roster.identify(players);
        let is_person = |seat: usize| players[seat].bot.is_none();
        let seen = |(then, outcome): &(Vec<Player>, Outcome)| {
            let had = seats_among(&keys, &roster.identify(then));
            (0..had.len()).any(|seat| had[seat].is_some() && is_person(seat)).then(|| outcome.reseated(&had))
        };
        self.0.iter().filter_map(seen).collect()
    }
}

/// How a game reseats and merges what it carries from match to match, with its type erased.
#[derive(Clone, Copy)]
pub struct CarryRules {
    reseat: fn(&mut Value, &[Seat]),
    merge: fn(&mut Value, &Value),
}

impl CarryRules {
    /// Those of `G`.
    pub fn of<G: Game>() -> CarryRules {
        CarryRules { reseat: G::EXTRAS.reseat_carried, merge: G::EXTRAS.merge_carried }
    }
}

/// What one game has carried for each set of people who played it, latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Carried(Vec<(Vec<Player>, Value)>);

impl Carried {
    /// Whether nothing is carried for anybody.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What these people's games left for their next, in whatever order they sat.
    pub fn get(&self, game: CarryRules, roster: &Roster, players: &[Player]) -> Value {
        let keys = roster.identify(players);
        let mut theirs = self.0.iter().filter_map(|(then, carried)| {
            let (moved, mut carried) = (moves(&roster.identify(then), &keys)?, carried.clone());
            (game.reseat)(&mut carried, &moved);
            Some(carried)
        });
        let mut latest = theirs.next().unwrap_or_default();
        theirs.for_each(|earlier| (game.merge)(&mut latest, &earlier));
        latest
    }

    /// Keeps what these people's game has left.
    pub fn put(&mut self, game: CarryRules, roster: &Roster, players: &[Player], carried: Value) {
        self.0.insert(0, (players.to_vec(), carried));
        let (merged, keys) = (self.get(game, roster, players), roster.identify(players));
        self.0.retain(|(then, _)| moves(&roster.identify(then), &keys).is_none());
        self.0.insert(0, (players.to_vec(), merged));
    }
}

/// For each of `keys`, its seat at the `other` table.
fn seats_among(keys: &[String], other: &[String]) -> Vec<Option<Seat>> {
    keys.iter().map(|key| Seat::all(other.len()).find(|seat| other[seat.index()] == *key)).collect()
}

/// Where each of `before` now sits, if they are just the same people.
fn moves(before: &[String], now: &[String]) -> Option<Vec<Seat>> {
    (before.len() == now.len()).then(|| seats_among(before, now).into_iter().collect())?
}
