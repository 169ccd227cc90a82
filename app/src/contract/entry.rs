//! A game as the catalogue and set-up see it.

use engine::{BadSetup, HighlightKind, LoadError, Meta, Referee, Setup};
use leptos::prelude::{AnyView, RwSignal};
use records::tally::CarryRules;

use super::{AnyMatch, Brought, FaceToFace, Record, ScreenExtras, Screens};
use crate::text;

type Opened<E> = Result<Box<dyn AnyMatch>, E>;

/// A game with its types erased, so that the shell is compiled once. [`Screens`] and its extras document the fields.
pub struct Entry {
    pub meta: Meta,
    pub has_windows: bool,
    pub ends_on_a_verdict: bool,
    pub face_to_face: Option<FaceToFace>,
    pub tile: fn() -> AnyView,
    pub diagram: fn() -> AnyView,
    pub bring: Option<fn(RwSignal<Setup>) -> AnyView>,
    pub is_timed: fn(&Setup) -> bool,
    pub deal: fn(Setup, u64) -> Opened<BadSetup>,
    pub load: fn(&str) -> Opened<LoadError>,
    pub carry_rules: CarryRules,
    pub highlight_kinds: &'static [HighlightKind],
    pub record: Option<Record>,
    pub brought: Option<Brought>,
}

impl Entry {
    pub fn of<G: Screens>() -> Option<Entry> {
        const { ScreenExtras::<G>::assert_paired() };
        if const { !engine::catalog::is_built(G::META.id) } {
            return None;
        }
        Some(Entry {
            meta: G::META,
            has_windows: G::EXTRAS.has_windows,
            ends_on_a_verdict: G::SCREEN_EXTRAS.ends_on_a_verdict,
            face_to_face: G::SCREEN_EXTRAS.face_to_face,
            tile: G::SCREEN_EXTRAS.tile,
            diagram: G::diagram,
            bring: G::SCREEN_EXTRAS.bring,
            is_timed: G::SCREEN_EXTRAS.is_timed,
            deal: |setup, seed| Ok(Box::new(Referee::<G>::new(setup, seed)?)),
            load: |save| Ok(Box::new(Referee::<G>::load(save)?)),
            carry_rules: CarryRules::of::<G>(),
            highlight_kinds: G::EXTRAS.highlight_kinds,
            record: G::SCREEN_EXTRAS.record,
            brought: G::SCREEN_EXTRAS.brought,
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
