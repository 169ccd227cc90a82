//! A game as the catalogue and set-up see it.

use std::rc::Rc;

use engine::{BadSetup, LoadError, Meta, OptionValues, Setup};
use leptos::prelude::{AnyView, RwSignal};
use records::tally::Carrying;
use serde_json::Value;

use super::Screens;
use crate::shell::{self, Session};
use crate::store::quarantine::Reason;
use crate::text;

type Opened<E> = Result<Rc<dyn Session>, E>;

/// A game with its types erased, so that the shell is compiled once.
pub struct Entry {
    pub meta: Meta,
    pub has_windows: bool,
    pub ends_on_a_verdict: bool,
    pub art: fn() -> AnyView,
    pub diagram: fn() -> AnyView,
    pub bring: fn(RwSignal<Setup>) -> Option<AnyView>,
    pub is_timed: fn(&Setup) -> bool,
    pub deal: fn(Setup, u64) -> Opened<BadSetup>,
    pub load: fn(&str) -> Opened<LoadError>,
    pub carrying: Carrying,
    pub record: Option<Record>,
    pub brought: Option<Brought>,
}

/// Something that players bring as [`Setup::brought`], in place of what the options would make.
pub struct Brought {
    /// The one that set-up last had, or null.
    pub chosen: fn() -> Value,
    /// The options that it overrules, with the values that are true of it. Every player may read them.
    pub options: fn(&Setup) -> OptionValues,
    /// Makes a set-up fit to be dealt without it.
    pub leave_out: fn(&mut Setup),
    /// What it is, among the rules in force.
    pub title: fn() -> String,
    /// In place of a preset's hint.
    pub hint: fn() -> String,
    /// Under "Rematch", and on the button for a rematch without it.
    pub again: fn() -> String,
    pub without: fn() -> String,
}

/// What a game stores besides its matches, as a backup shows it.
pub struct Record {
    pub key: &'static str,
    pub title: fn() -> String,
    /// The same, to go in a sentence.
    pub name: fn() -> String,
    /// Opens the stored text, and sums it up.
    pub summary: fn(&str) -> Result<String, Reason>,
}

impl Entry {
    pub(super) fn of<G: Screens>() -> Option<Entry> {
        if const { !engine::catalog::is_built(G::META.id) } {
            return None;
        }
        Some(Entry {
            meta: G::META,
            has_windows: G::EXTRAS.has_windows,
            ends_on_a_verdict: G::ENDS_ON_A_VERDICT,
            art: G::art,
            diagram: G::diagram,
            bring: G::bring,
            is_timed: G::is_timed,
            deal: shell::deal::<G>,
            load: shell::load::<G>,
            carrying: Carrying::of::<G>(),
            record: G::RECORD,
            brought: G::BROUGHT,
        })
    }

    /// Its [`Brought`], if this set-up has one.
    pub fn brought_to(&self, setup: &Setup) -> Option<&Brought> {
        self.brought.as_ref().filter(|_| !setup.brought.is_null())
    }

    /// One of the game's own messages: `start` gives `durak-start`, or else the shared `game-start`.
    pub fn word(&self, key: &str) -> String {
        let own = format!("{}-{key}", self.meta.id);
        t!(if text::has(&own) { own } else { format!("game-{key}") })
    }

    /// Its name with the preset's, such as "Transfer Durak", or else just its name.
    pub fn title(&self, preset: &str) -> String {
        let own = format!("{}-title", self.meta.id);
        if text::has(&own) { t!(own, preset = preset) } else { self.word("name") }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.meta.id == other.meta.id
    }
}

impl Eq for Entry {}
