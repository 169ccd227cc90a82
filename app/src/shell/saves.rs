//! The stored matches of this build's games.

use engine::{BadSetup, Finished, LoadError, Setup, Summary};
use records::saves::{Brief, GameEntry, Saves};
use records::tally::CarryRules;

use crate::contract::{AnyMatch, Entry, registry};
use crate::platform::{page, storage};
use crate::store::roster;
use crate::text;
use crate::ui::avatar::Players;

pub type SavedMatch = records::saves::SavedMatch<Entry>;
/// A match in play. It has no brief if that would take its game's code, which hasn't been fetched.
pub type Listed = records::saves::SavedMatch<Entry, Option<Brief>>;

/// This tab's, as of now.
pub fn saves() -> Saves<'static, Entry> {
    Saves { storage: storage::shared(), games: registry::all(), now: page::date(), id_seed: roster::id_seed() }
}

/// The matches in play of `only` this game, or of all. Briefs that are out of date are stored afresh.
pub fn listed(only: Option<&Entry>) -> Vec<Listed> {
    saves().briefs(only, text::language().code(), |game, saved| {
        let Summary { setup, outcome, is_untouched, .. } = saved.summary();
        let (title, progress) =
            (game.title(&setup.preset), if is_untouched { t!("resume-untouched") } else { saved.progress() });
        let progress = match saved.turn() {
            Some(seat) => t!("resume-turn", name = Players::new(setup.players).name(seat), progress = progress),
            None => progress,
        };
        Brief { title, progress, is_over: outcome.is_some() }
    })
}

/// The games whose code it takes to read what is stored under these keys.
pub fn readers(keys: &[String]) -> Vec<&'static Entry> {
    let saves = saves();
    let reads = |game, key: &String| saves.game_of(key).or_else(|| registry::keeper(key)) == Some(game);
    registry::all().iter().filter(|&game| keys.iter().any(|key| reads(game, key))).collect()
}

impl GameEntry for Entry {
    type Match = Box<dyn AnyMatch>;

    fn id(&self) -> &'static str {
        self.meta.id
    }

    fn is_fetched(&self) -> bool {
        Entry::is_fetched(self)
    }

    fn carry_rules(&self) -> CarryRules {
        self.code().carry_rules
    }

    fn deal(&self, setup: Setup, seed: u64) -> Result<Self::Match, BadSetup> {
        (self.code().deal)(setup, seed)
    }

    fn load(&self, save: &str) -> Result<Self::Match, LoadError> {
        (self.code().load)(save)
    }

    fn save(of: &Self::Match) -> String {
        of.save()
    }

    fn summary(of: &Self::Match) -> Summary {
        of.summary()
    }

    fn finished(of: &Self::Match) -> Option<Finished> {
        of.finished()
    }

    fn probe(of: &Self::Match) {
        _ = (of.summary(), of.progress());
    }
}
