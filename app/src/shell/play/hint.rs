//! The hint button: what a strong bot would do in this player's place, knowing only what they know.
//! A hint is no part of the game. It is neither saved nor announced, and goes with the screen.

use engine::{Level, Seat};
use icondata_lu::LuLightbulb;
use leptos::prelude::*;

use super::Handle;
use crate::contract::{Entry, Stage};
use crate::ui::controls::Round;

/// Long enough to read why, and to find the cards that it names.
const HINT_MS: u32 = 14_000;

/// In a game with a strong bot: on a player's own screen, and on the table where play is open.
pub fn button(game: &Entry, stage: Stage, handle: Handle) -> Option<AnyView> {
    let may_show = stage.viewer.seat().is_some() || stage.status.read_untracked().is_played_openly;
    if !may_show || !game.meta.bots.contains(&Level::Strong) {
        return None;
    }
    let is_here = move |seat: Seat| match stage.viewer.seat() {
        Some(own) => own == seat,
        None => stage.players.get_untracked().is_person(seat),
    };
    let mover = move || {
        let prompts = stage.status.read().prompts.clone();
        let here = prompts.iter().filter(|it| stage.viewer.seat().is_some() || it.screen == stage.viewer);
        here.filter_map(|it| it.seat).find(|&seat| is_here(seat)).filter(|_| stage.asked.get())
    };
    let hint = move || untrack(mover).into_iter().for_each(|seat| ask(stage, handle, seat));
    let button = view! {
        <Round icon=LuLightbulb label=t!("hint") testid="hint" disabled=Signal::derive(move || mover().is_none()) on_tap=hint />
    };
    Some(button.into_any())
}

fn ask(stage: Stage, handle: Handle, seat: Seat) {
    let Some(advice) = handle.get_value().hint(seat, stage.players.get_untracked()) else { return };
    stage.say(None);
    let asked_at = stage.remarks();
    wasm_bindgen_futures::spawn_local(async move {
        let advice = advice.await;
        // The player may have moved meanwhile, or put the phone down.
        if stage.remarks() == asked_at {
            let words = advice.unwrap_or_else(|| t!("hint-none"));
            stage.say_for(Some(words), HINT_MS);
        }
    });
}
