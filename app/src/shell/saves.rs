//! The stored matches of this build's games.

use engine::{BadSetup, LoadError, Setup, Summary};
use records::saves::{GameEntry, Saves};
use records::tally::CarryRules;

use crate::contract::{AnyMatch, Entry, registry};
use crate::platform::{page, storage};
use crate::store::roster;

pub type SavedMatch = records::saves::SavedMatch<Entry>;

/// This tab's, as of now.
pub fn saves() -> Saves<'static, Entry> {
    Saves { storage: storage::shared(), games: registry::all(), now: page::date(), id_seed: roster::id_seed() }
}

impl GameEntry for Entry {
    type Match = Box<dyn AnyMatch>;

    fn id(&self) -> &'static str {
        self.meta.id
    }

    fn carry_rules(&self) -> CarryRules {
        self.carry_rules
    }

    fn deal(&self, setup: Setup, seed: u64) -> Result<Self::Match, BadSetup> {
        (self.deal)(setup, seed)
    }

    fn load(&self, save: &str) -> Result<Self::Match, LoadError> {
        (self.load)(save)
    }

    fn save(of: &Self::Match) -> String {
        of.save()
    }

    fn summary(of: &Self::Match) -> Summary {
        of.summary()
    }

    fn probe(of: &Self::Match) {
        _ = (of.summary(), of.progress());
    }
}
