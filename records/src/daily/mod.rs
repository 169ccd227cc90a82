//! Which daily challenges have been tried and solved on this phone. `docs/daily.md` has the rules.
//!
//! No streak is stored, and nothing is ever reset. A streak is worked out from the solved days whenever it is shown,
//! so a wrong clock can't take one away.

mod day;

use serde::{Deserialize, Serialize};

use crate::storage::quarantine::Reason;
use crate::storage::{Storage, record};
pub use day::Day;

/// Its key in storage.
pub const KEY: &str = "daily";

/// How the keys of tries that are under way start. The day follows.
const TRY: &str = "challenge:";
/// So many of those are kept.
const TRIES_KEPT: usize = 7;

/// How one day's challenge has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The tries that were begun, up to the one that solved it.
    pub tries: u32,
    /// The moves of that try, once there is one.
    pub moves: Option<u32>,
    /// The par that they were made against, if the challenge has one.
    pub par: Option<u32>,
}

/// A day and the fields of its [`Score`]. Without their names, a year is 7 KB.
type Row = (Day, u32, Option<u32>, Option<u32>);

/// Every day that has been tried, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Daily(Vec<Row>);

impl Score {
    /// Whether some try has reached the goal.
    pub fn is_solved(self) -> bool {
        self.moves.is_some()
    }
}

impl Daily {
    /// What is stored.
    pub fn load(storage: &Storage) -> Daily {
        record::read_if(storage, KEY, Daily::is_valid).unwrap_or_default()
    }

    /// Reads a record's text.
    pub fn parse(text: &str) -> Result<Daily, Reason> {
        record::parse(text, Daily::is_valid)
    }

    /// Counts a try at a day that isn't solved yet, and returns the day's score.
    pub fn note_try(storage: &Storage, day: Day) -> Score {
        Daily::change(storage, day, &|score| Score { tries: score.tries.saturating_add(1), ..score })
    }

    /// Notes a day's first solution. Playing it again changes nothing.
    pub fn note_solved(storage: &Storage, day: Day, moves: u32, par: Option<u32>) -> Score {
        Daily::change(storage, day, &|score| Score { tries: score.tries.max(1), moves: Some(moves), par })
    }

    /// How a day has gone.
    pub fn score(&self, day: Day) -> Score {
        let Ok(index) = self.find(day) else { return Score::default() };
        let (_, tries, moves, par) = self.0[index];
        Score { tries, moves, par }
    }

    /// The days that are solved, oldest first.
    pub fn solved(&self) -> Vec<Day> {
        self.0.iter().filter(|(_, _, moves, _)| moves.is_some()).map(|&(day, ..)| day).collect()
    }

    /// The longest run of solved days that reaches yesterday or later: later, since the clock may be behind.
    pub fn streak(&self, today: Day) -> usize {
        let solved = self.solved();
        let runs = solved.chunk_by(|one, next| one.0 + 1 == next.0);
        runs.filter(|run| run.last().is_some_and(|last| last.0 + 1 >= today.0)).map(<[Day]>::len).max().unwrap_or(0)
    }

    /// The longest run ever.
    pub fn best_streak(&self) -> usize {
        self.streak(Day(0))
    }

    /// Adds another phone's days. A day that this phone has solved stays as it is.
    pub(crate) fn merged(mut self, other: Daily) -> Daily {
        for (day, tries, moves, par) in other.0 {
            let own = self.score(day);
            self.put(day, Score { tries: if moves.is_some() { tries } else { tries.max(own.tries) }, moves, par });
        }
        self
    }

    fn change(storage: &Storage, day: Day, change: &dyn Fn(Score) -> Score) -> Score {
        let mut daily = Daily::load(storage);
        daily.put(day, change(daily.score(day)));
        record::write(storage, KEY, &daily);
        daily.score(day)
    }

    fn put(&mut self, day: Day, Score { tries, moves, par }: Score) {
        match self.find(day) {
            Ok(_) if self.score(day).is_solved() => {}
            Ok(index) => self.0[index] = (day, tries, moves, par),
            Err(index) => self.0.insert(index, (day, tries, moves, par)),
        }
    }

    fn find(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |&(day, ..)| day)
    }

    fn is_valid(&self) -> bool {
        self.0.is_sorted_by(|one, next| one.0 < next.0) && self.0.iter().all(|(day, ..)| day.is_valid())
    }
}

/// The key of the try at a day that is under way. It is no game's slot, so it displaces no match.
pub fn try_key(day: Day) -> String {
    format!("{TRY}{day}")
}

/// Stores a new try. The oldest days' go, if too many are under way.
pub fn store_try(storage: &Storage, day: Day, save: &str) {
    let (key, mut others) = (try_key(day), storage.keys(TRY));
    others.retain(|other| *other != key);
    others.sort();
    others.iter().rev().skip(TRIES_KEPT - 1).for_each(|other| _ = storage.set(other, None));
    storage.set(&key, Some(save));
}
