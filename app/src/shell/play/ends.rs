//! The screen of a phone that lies between two people: an end for each, and the game's middle.

use std::rc::Rc;

use conductor::Lift;
use leptos::prelude::*;

use super::end::Seated;
use super::{Handle, panels};
use crate::contract::{Entry, Presenter, Stage};
use crate::ui::screen::Screen;

pub fn show(game: &'static Entry, handle: Handle, presenter: Rc<dyn Presenter>) -> AnyView {
    let stage = Stage::new(presenter);
    provide_context(stage);
    let (Some([near, far]), Some((middle, [near_parts, far_parts]))) =
        (stage.face_to_face, handle.get_value().frames.clone().ends(stage))
    else {
        return ().into_any();
    };
    let is_lifted = move || stage.status.read().ends.iter().flatten().any(|end| end.hand != Lift::Down);
    let name = Signal::derive(move || if is_lifted() { "private" } else { "table" });
    let at = |seat| Seated { game, handle, table: stage, seat };
    let near = at(near).end(false, near_parts, [panels::back_button(), panels::rules_button(stage)]);
    let far = at(far).end(true, far_parts, [panels::undo_button(stage, handle), panels::players_button(stage)]);

    view! {
        <Screen name class="play felt" game=game.meta.id meaning=stage.moves>
            <div class="ends">
                <h1>{game.title(&stage.status.read_untracked().setup.preset)}</h1>
                <div class="between">{middle}</div>
                {near}
                {far}
            </div>
            {panels::sheet(game, stage, handle)}
        </Screen>
    }
    .into_any()
}
