//! What one game's matches leave for its next: the tally of results, and each group's teams and records.

use engine::{Player, Setup, Summary};

use super::{GameEntry, Saves, open_key};
use crate::history::IDLE_MS;
use crate::merge::Records;
use crate::roster::Roster;
use crate::storage::record;
use crate::tally::{Carried, Results};

/// One game's recent results, and what it carries for each group that has played it.
pub struct Series<'a, G: GameEntry> {
    saves: &'a Saves<'a, G>,
    game: &'static G,
    roster: Roster,
    results: Results,
    carried: Carried,
}

impl<G: GameEntry> Saves<'_, G> {
    /// A game's stored series, and what its open match adds. Storing the series counts that match's result, so once
    /// the match has one, that is done only as it leaves the open slot.
    pub fn series(&self, game: &'static G) -> Series<'_, G> {
        let roster = Roster::load_or(self.storage, 0, self.id_seed);
        let open = self.load(game, &open_key(game)).as_ref().map(G::summary);
        let results = record::read(self.storage, &key("results", game));
        let mut results = results.or_else(|| Some(Results::before(&open.as_ref()?.setup))).unwrap_or_default();
        let mut all: Carried = record::read(self.storage, &key("carried", game)).unwrap_or_default();
        if let Some(Summary { setup, outcome, carried, .. }) = open {
            if !carried.is_null() {
                all.put(game.carry_rules(), &roster, &setup.players, carried);
            }
            if let Some(outcome) = outcome {
                results.push(setup.players, outcome);
            }
        }
        Series { saves: self, game, roster, results, carried: all }
    }

    /// When the game was last dealt, or 0.
    pub(super) fn last_dealt(&self, game: &G) -> u64 {
        record::read::<f64>(self.storage, &key("dealt", game)).unwrap_or_default() as u64
    }

    /// Adds to a backup's `records` what its `open` match of `game` carries, since only an open match is asked for that.
    pub(crate) fn keep_carried(game: &G, open: &Summary, records: &mut Records) -> Option<()> {
        let key = key("carried", game);
        let mut all: Carried =
            records.get(&key).map_or(Ok(Carried::default()), |text| record::parse(text, |_| true)).ok()?;
        let carried = Some(open.carried.clone()).filter(|carried| !carried.is_null())?;
        all.put(game.carry_rules(), &Roster::default(), &open.setup.players, carried);
        records.insert(key, record::text(&all)?);
        Some(())
    }
}

impl<G: GameEntry> Series<'_, G> {
    /// Brings a table's tally up to date, since other matches may have ended while its own was displaced.
    pub fn update_tally(&self, setup: &mut Setup) {
        let outcomes = self.results.series(&self.roster, &setup.players);
        if outcomes.len() > setup.series.len() {
            setup.series = outcomes;
        }
    }

    /// The players of each result, and each group that something is carried for.
    pub(crate) fn tables(&self) -> Vec<Vec<Player>> {
        self.results.tables().chain(self.carried.tables()).cloned().collect()
    }

    /// Stores the results and what is carried.
    pub fn store(&self) {
        // Even empty results are stored: with no record, they would be taken from the open match, as on an old phone.
        record::write(self.saves.storage, &key("results", self.game), &self.results);
        if !self.carried.is_empty() {
            record::write(self.saves.storage, &key("carried", self.game), &self.carried);
        }
    }

    /// Gives a match that is about to be dealt its players' tally and records. A rematch comes with a tally of its
    /// own, which stays if the stored one is shorter.
    pub(super) fn prepare(&mut self, setup: &mut Setup) {
        // A game that was last dealt an evening ago starts a new tally, unless this is a rematch.
        if self.saves.now.saturating_sub(self.saves.last_dealt(self.game)) >= IDLE_MS {
            self.results = Results::before(setup);
        }
        self.update_tally(setup);
        setup.carried = self.carried.get(self.game.carry_rules(), &self.roster, &setup.players);
    }

    /// Stores the series, and that its game was dealt just now.
    pub(super) fn note_deal(&self) {
        self.store();
        record::write(self.saves.storage, &key("dealt", self.game), &self.saves.now);
    }
}

fn key(kind: &str, game: &impl GameEntry) -> String {
    format!("{kind}:{}", game.id())
}
