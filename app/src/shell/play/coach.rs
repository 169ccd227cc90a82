//! The line that tells somebody in their first game what to do now, and how.

use engine::Viewer;
use leptos::prelude::*;
use records::learning::Pupil;

use crate::contract::{Entry, Stage};
use crate::platform::storage;
use crate::store::roster;

/// The key of the line that is due to a newcomer, if any is.
#[derive(Clone, Copy)]
pub struct Coach(Memo<Option<&'static str>>);

impl Coach {
    /// Nobody, unless `viewer` is new to the game. `asked` is whether the game is waiting for them.
    pub fn of(game: &Entry, stage: Stage, viewer: Viewer, asked: Memo<bool>) -> Option<Coach> {
        let players = stage.players.get_untracked();
        let pupil = Pupil::of(storage::shared(), game.meta.id, &players.0, viewer, roster::id_seed())?;
        // A first look asks a question of its own, and the move comes after it.
        let is_deciding = move || asked.get() && !stage.status.read().is_first_look;
        let decision = Memo::new(move |_| stage.presenter().coaching(viewer).filter(|_| is_deciding()));
        // A decision is met once, and keeps its line for as long as it lasts.
        Some(Coach(Memo::new(move |_| decision.get().filter(|line| untrack(|| pupil.meets(storage::shared(), line))))))
    }

    /// Whether a line is on show; reactive.
    pub fn is_speaking(self) -> bool {
        self.0.get().is_some()
    }

    pub fn line(self) -> AnyView {
        let words = move || self.0.get().map(|line| view! { <p data-testid="coach">{t!(line)}</p> });
        view! { <div class="coach" aria-live="polite">{words}</div> }.into_any()
    }
}
