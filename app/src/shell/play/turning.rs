//! Face to face, which of the two people a screen is turned toward.

use engine::{PromptKind, Seat};
use leptos::prelude::*;

use crate::contract::{Entry, FaceToFace, Stage};

/// The screen's `data-turned`. It stays as it is while neither is to move, or both are.
pub fn turned(game: &Entry, stage: Stage) -> Memo<Option<&'static str>> {
    let what = match game.face_to_face {
        Some(FaceToFace::TurnsWords) => Some("words"),
        Some(FaceToFace::TurnsScreen) => Some("screen"),
        Some(FaceToFace::HasEnds) | None => None,
    };
    Memo::new(move |was: Option<&Option<&'static str>>| {
        let [near, far] = stage.face_to_face?;
        let addressed = addressed(stage);
        match (addressed.contains(&near), addressed.contains(&far)) {
            (true, false) => None,
            (false, true) => what,
            _ => was.copied().flatten(),
        }
    })
}

fn addressed(stage: Stage) -> Vec<Seat> {
    if let Some(seat) = stage.viewer.seat().or(stage.addressee.get()) {
        return vec![seat];
    }
    let prompts = &stage.status.read().prompts;
    let has_turn = prompts.iter().any(|prompt| prompt.kind == PromptKind::Turn);
    prompts.iter().filter(|prompt| !has_turn || prompt.kind == PromptKind::Turn).filter_map(|it| it.seat).collect()
}
