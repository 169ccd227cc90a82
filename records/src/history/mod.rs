//! Every finished game, and the evenings and trips that they make up. `docs/history.md` has the rules.
//!
//! Only games, deletions, and what was decided about evenings and trips are kept. Evenings, standings and
//! titles are worked out from those, so two phones' histories merge by simply taking both.

mod awards;
mod decisions;
mod medals;
mod played;
mod standings;
mod stored;

use std::collections::BinaryHeap;
use std::mem::take;

use engine::Player;

use crate::roster::Roster;
pub use awards::{Award, awards, personal_best};
use decisions::Decision;
pub use medals::{BotRecord, BotRecords, LEVELS};
pub(crate) use played::fingerprint_of;
pub use played::{Finish, Part, Played, PlayedId, fingerprint};
pub use standings::{Figures, PAR, Standing, figures, points, standings};
pub(crate) use stored::merged;
pub use stored::{EARLIER, KEYS, LATEST};

/// An evening ends once nobody has played for this long.
pub const IDLE_MS: u64 = 6 * 60 * 60 * 1000;

/// All of the history, or its [latest](History::latest) part. Times are in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// Oldest first, as are the other lists.
    games: Vec<Played>,
    /// The games that were deleted or undone, so that no backup brings them back.
    deleted: Vec<PlayedId>,
    /// When evenings were ended by hand.
    ends: Vec<u64>,
    /// The spans of time whose evenings are joined.
    trips: Vec<(u64, u64)>,
    /// What has made those two as they are, so that no backup takes a later decision back.
    decisions: Vec<Decision>,
    /// In the latest part: each game's id, with each person who played it in the earlier part.
    regulars: Vec<(String, Player)>,
    /// In the latest part: the earlier part's games against bots, summed. The first release wrote none.
    earlier_against_bots: Option<Vec<medals::Row>>,
}

impl History {
    /// Every game, oldest first.
    pub fn games(&self) -> &[Played] {
        &self.games
    }

    /// The games of each evening, oldest first. None is empty.
    pub fn evenings(&self) -> Vec<&[Played]> {
        self.games.chunk_by(|one, next| self.is_one_evening(one, next)).collect()
    }

    /// Those of them that ended `from` one time `to` another.
    pub fn evenings_within(&self, from: u64, to: u64) -> Vec<&[Played]> {
        let mut evenings = self.evenings();
        evenings.retain(|evening| evening.last().is_some_and(|last| (from..=to).contains(&last.id.at)));
        evenings
    }

    /// The games of each outing, which is an evening or a whole trip, oldest first.
    pub fn outings(&self) -> Vec<&[Played]> {
        let is_joined = |one: &Played, next: &Played| {
            self.is_one_evening(one, next) || self.trips.iter().any(|&(from, to)| from <= one.id.at && next.id.at <= to)
        };
        self.games.chunk_by(is_joined).collect()
    }

    /// The games of the evening that is going on, if one is.
    pub fn tonight(&self, now: u64) -> &[Played] {
        Some(self.recent_evening(now)).filter(|evening| !self.was_ended(evening)).unwrap_or_default()
    }

    /// The games of the last evening, if it was ended by hand and would otherwise still be going on.
    pub fn just_ended(&self, now: u64) -> &[Played] {
        Some(self.recent_evening(now)).filter(|evening| self.was_ended(evening)).unwrap_or_default()
    }

    /// The games of the last evening to have begun. Those that a wrong clock has put far ahead don't count.
    pub fn last_evening(&self, now: u64) -> &[Played] {
        self.evenings().into_iter().rfind(|evening| evening[0].id.at < now + IDLE_MS).unwrap_or_default()
    }

    /// Whether any of these people has ever finished this game.
    pub fn has_played(&self, roster: &Roster, game: &str, players: &[Player]) -> bool {
        let lately = self.games.iter().filter(|played| played.game == game).flat_map(Played::players);
        let earlier = self.regulars.iter().filter(|(id, _)| id == game).map(|(_, player)| player.clone());
        let asked: Vec<Player> = played::people(roster, players.to_vec()).into_iter().flatten().collect();
        let mut known = lately.chain(earlier).flat_map(|player| played::people(roster, vec![player])).flatten();
        known.any(|person| asked.iter().any(|one| one.id == person.id))
    }

    /// Deletes a game for good, on every phone that this one's backup reaches.
    pub fn delete(&mut self, id: PlayedId) {
        self.games.retain(|played| played.id != id);
        insert(&mut self.deleted, id);
    }

    /// Puts a deleted game back, and returns its new id. The old one stays deleted, since a backup may say so by now.
    pub fn undelete(&mut self, mut played: Played) -> PlayedId {
        while self.deleted.contains(&played.id) && played.id.copy < u16::MAX {
            played.id.copy += 1;
        }
        let id = played.id;
        self.add(played);
        id
    }

    /// Deletes whatever ending this deal has had.
    pub(crate) fn retract(&mut self, deal: u64) {
        let ids: Vec<PlayedId> = self.games.iter().map(|played| played.id).filter(|id| id.deal == deal).collect();
        ids.into_iter().for_each(|id| self.delete(id));
    }

    /// Adds a game that has just ended. If two tabs both saw that, it is counted once.
    fn push(&mut self, mut played: Played) {
        self.retract(played.id.deal);
        // It comes after all that is known, even if the clock has stood still or been put back a little.
        let now = played.id.at;
        let ids = self.games.iter().map(|played| &played.id).chain(&self.deleted);
        let times = ids.map(|id| id.at).chain(self.ends.iter().copied());
        played.id.at = times.filter(|&at| at < now + IDLE_MS).fold(now, |at, other| at.max(other + 1));
        self.add(played);
    }

    fn add(&mut self, played: Played) {
        if self.deleted.binary_search(&played.id).is_err()
            && let Err(place) = self.games.binary_search_by_key(&played.id, |other| other.id)
        {
            self.games.insert(place, played);
        }
    }

    /// Takes in all that `other` has. What either has deleted goes. A match that was copied, and has an ending in
    /// both, keeps the one that it has here.
    fn absorb(&mut self, other: History) {
        other.deleted.into_iter().for_each(|id| insert(&mut self.deleted, id));
        let is_kept = |played: &Played| self.deleted.binary_search(&played.id).is_err();
        self.games.retain(is_kept);
        // A heap sorts with far less code than `sort` does.
        let deals = self.games.iter().map(|played| played.id.deal).collect::<BinaryHeap<_>>().into_sorted_vec();
        let mut ours = take(&mut self.games).into_iter().peekable();
        for theirs in other.games {
            if is_kept(&theirs) && deals.binary_search(&theirs.id.deal).is_err() {
                while let Some(older) = ours.next_if(|played| played.id < theirs.id) {
                    self.games.push(older);
                }
                self.games.push(theirs);
            }
        }
        self.games.extend(ours);
        other.ends.into_iter().for_each(|end| insert(&mut self.ends, end));
        other.trips.into_iter().for_each(|trip| insert(&mut self.trips, trip));
        other.decisions.into_iter().for_each(|decision| insert(&mut self.decisions, decision));
        self.apply_decisions();
    }

    fn recent_evening(&self, now: u64) -> &[Played] {
        let evening = self.last_evening(now);
        if evening.last().is_some_and(|last| now < last.id.at + IDLE_MS) { evening } else { &[] }
    }

    fn is_one_evening(&self, one: &Played, next: &Played) -> bool {
        next.began() < one.id.at + IDLE_MS && !self.has_end(one.id.at, next.id.at)
    }

    fn was_ended(&self, evening: &[Played]) -> bool {
        evening.last().is_some_and(|last| self.has_end(last.id.at, last.id.at + IDLE_MS))
    }

    fn has_end(&self, from: u64, before: u64) -> bool {
        self.ends.get(self.ends.partition_point(|&end| end < from)).is_some_and(|&end| end < before)
    }
}

/// Adds to a sorted list what it lacks.
fn insert<T: Ord>(sorted: &mut Vec<T>, item: T) {
    if let Err(place) = sorted.binary_search(&item) {
        sorted.insert(place, item);
    }
}
