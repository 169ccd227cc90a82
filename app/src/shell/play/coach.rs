//! The line that tells somebody in their first game what to do now, and how.

use leptos::prelude::*;
use records::learning::Pupil;

use crate::contract::{Entry, Stage};
use crate::platform::storage;
use crate::store::roster;

/// Nothing, unless this screen's viewer is new to the game.
pub fn line(game: &Entry, stage: Stage) -> Option<AnyView> {
    let players = stage.players.get_untracked();
    let pupil = Pupil::of(storage::shared(), game.meta.id, &players.0, stage.viewer, roster::id_seed())?;
    let decision = Memo::new(move |_| stage.presenter().coaching().filter(|_| stage.asked.get()));
    // A decision is met once, and keeps its line for as long as it lasts.
    let shown = Memo::new(move |_| decision.get().filter(|line| untrack(|| pupil.meets(storage::shared(), line))));
    let words = move || shown.get().map(|line| view! { <p data-testid="coach">{t!(line)}</p> });
    Some(view! { <div class="coach" aria-live="polite">{words}</div> }.into_any())
}
