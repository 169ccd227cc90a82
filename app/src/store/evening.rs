//! What a game's matches leave for its next: the evening's tally, and each group's teams and records.

use engine::Setup;
use records::merge::Records;
use records::roster::Roster;
use records::tally::{Carried, Results};

use super::{roster, saves};
use crate::contract::Entry;
use crate::platform::page;

/// A new game dealt this long after the last one starts a new tally, unless it is a rematch.
const EVENING_MS: u64 = 6 * 60 * 60 * 1000;

pub struct Evening {
    game: &'static Entry,
    roster: Roster,
    results: Results,
    carried: Carried,
}

/// When the game was last dealt, or 0.
pub fn dealt(game: &Entry) -> u64 {
    super::read::<f64>(&key("dealt", game)).unwrap_or_default() as u64
}

impl Evening {
    /// What is stored, and what the open match adds to it. Storing this counts that match's result, so once it
    /// has one that is done only as it leaves its place.
    pub fn of(game: &'static Entry) -> Evening {
        let (roster, open) = (roster::stored_or(0), saves::open(game, &saves::open_key(game)));
        let results = super::read(&key("results", game));
        let results = results.or_else(|| Some(Results::before(&open.as_ref()?.summary().setup))).unwrap_or_default();
        let carried = super::read(&key("carried", game)).unwrap_or_default();
        let mut evening = Evening { game, roster, results, carried };
        if let Some(open) = open {
            let (players, carried) = (open.summary().setup.players, open.summary().carried);
            if !carried.is_null() {
                evening.carried.put(game.carrying, &evening.roster, &players, carried);
            }
            if let Some(outcome) = open.summary().outcome {
                evening.results.push(players, outcome);
            }
        }
        evening
    }

    /// Gives a game that is about to be dealt its players' tally and records. A rematch comes with a series of
    /// its own, which stays if the evening knows less.
    pub fn lead_up_to(&mut self, setup: &mut Setup) {
        if page::date().saturating_sub(dealt(self.game)) >= EVENING_MS {
            self.results = Results::before(setup);
        }
        self.update_tally(setup);
        setup.carried = self.carried.get(self.game.carrying, &self.roster, &setup.players);
    }

    /// Brings a table's series up to date, since other matches may have ended while its own was put aside.
    pub fn update_tally(&self, setup: &mut Setup) {
        let series = self.results.series(&self.roster, &setup.players);
        if series.len() > setup.series.len() {
            setup.series = series;
        }
    }

    pub fn note_deal(&self) {
        self.store();
        super::write(&key("dealt", self.game), &page::date());
    }

    pub fn store(&self) {
        // Even with none: a missing record is a phone from before they were kept, whose open match tells of them.
        super::write(&key("results", self.game), &self.results);
        if !self.carried.is_empty() {
            super::write(&key("carried", self.game), &self.carried);
        }
    }
}

/// Adds to a backup's `records` what its open match of `game` carries, since only an open match is asked for that.
pub fn carry_over(game: &Entry, records: &mut Records) -> Option<()> {
    let (open, key) = ((game.load)(records.get(&saves::open_key(game))?).ok()?, key("carried", game));
    let mut all: Carried =
        records.get(&key).map_or(Ok(Carried::default()), |text| super::parse(text, |_| true)).ok()?;
    let carried = Some(open.summary().carried).filter(|carried| !carried.is_null())?;
    all.put(game.carrying, &Roster::default(), &open.summary().setup.players, carried);
    records.insert(key, super::text(&all)?);
    Some(())
}

fn key(kind: &str, game: &Entry) -> String {
    format!("{kind}:{}", game.meta.id)
}
