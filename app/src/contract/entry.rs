//! A game as the catalogue and set-up see it.

use std::sync::OnceLock;

use engine::{BadSetup, HighlightKind, LoadError, Meta, Referee, Setup};
use leptos::prelude::{AnyView, RwSignal};
use records::tally::CarryRules;

use super::{AnyMatch, Brought, FaceToFace, Record, ScreenExtras, Screens};
use crate::platform::code::OnDemand;
use crate::text;

type Opened<E> = Result<Box<dyn AnyMatch>, E>;

/// A game with its types erased, so that the shell is compiled once. [`Screens`] and its extras document the fields.
/// All of this is in the wasm that starts the app, so it has only what the catalogue and the history need.
pub struct Entry {
    pub meta: Meta,
    pub has_windows: bool,
    pub ends_on_a_verdict: bool,
    pub face_to_face: Option<FaceToFace>,
    pub highlight_kinds: &'static [HighlightKind],
    pub record: Option<RecordName>,
    pub(super) on_demand: OnDemand<Code>,
    pub(super) code: OnceLock<Code>,
}

/// What is known of a game's [`Record`] without its code.
pub struct RecordName {
    pub key: &'static str,
    pub name: fn() -> String,
}

/// The rest of a game, which is [fetched](super::registry::fetch) on demand.
pub struct Code {
    pub diagram: fn() -> AnyView,
    pub bring: Option<fn(RwSignal<Setup>) -> AnyView>,
    pub is_timed: fn(&Setup) -> bool,
    pub deal: fn(Setup, u64) -> Opened<BadSetup>,
    pub load: fn(&str) -> Opened<LoadError>,
    pub carry_rules: CarryRules,
    pub has_reviews: bool,
    pub record: Option<Record>,
    pub brought: Option<Brought>,
}

impl Code {
    pub fn of<G: Screens>() -> Code {
        const { ScreenExtras::<G>::assert_paired() };
        Code {
            diagram: G::diagram,
            bring: const { G::SCREEN_EXTRAS.bring },
            is_timed: const { G::SCREEN_EXTRAS.is_timed },
            deal: |setup, seed| Ok(Box::new(Referee::<G>::new(setup, seed)?)),
            load: |save| Ok(Box::new(Referee::<G>::load(save)?)),
            carry_rules: CarryRules::of::<G>(),
            has_reviews: const { G::EXTRAS.has_reviews },
            record: const { G::SCREEN_EXTRAS.record },
            brought: const { G::SCREEN_EXTRAS.brought },
        }
    }
}

impl Entry {
    pub fn of<G: Screens>(on_demand: OnDemand<Code>) -> Entry {
        // Each field is picked out at compile time: a reference to the whole extras would bring in the game's code.
        Entry {
            meta: G::META,
            has_windows: const { G::EXTRAS.has_windows },
            ends_on_a_verdict: const { G::SCREEN_EXTRAS.ends_on_a_verdict },
            face_to_face: const { G::SCREEN_EXTRAS.face_to_face },
            highlight_kinds: const { G::EXTRAS.highlight_kinds },
            record: const {
                match G::SCREEN_EXTRAS.record {
                    Some(Record { key, name, .. }) => Some(RecordName { key, name }),
                    None => None,
                }
            },
            on_demand,
            code: OnceLock::new(),
        }
    }

    pub fn is_fetched(&self) -> bool {
        self.code.get().is_some()
    }

    /// Only for a game that has been fetched, as it has on each of its routes. Elsewhere, see `shell::gate`.
    pub fn code(&self) -> &Code {
        self.code.get().expect("the game has been fetched")
    }

    /// Its [`Brought`], if this set-up has one.
    pub fn brought_to(&self, setup: &Setup) -> Option<&Brought> {
        self.code().brought.as_ref().filter(|_| !setup.brought.is_null())
    }

    /// One of the game's own messages: `start` gives `durak-start`, or else the shared `game-start`.
    pub fn word(&self, key: &str) -> String {
        let own = format!("{}-{key}", self.meta.id);
        t!(if text::has(&own) { own } else { format!("game-{key}") })
    }

    /// The same, for a message that a game needn't have.
    pub fn optional_word(&self, key: &str) -> Option<String> {
        [self.meta.id, "game"]
            .map(|prefix| format!("{prefix}-{key}"))
            .into_iter()
            .find(|key| text::has(key))
            .map(|key| t!(key))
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
