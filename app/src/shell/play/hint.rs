//! The hint button: what a strong bot would do in this player's place, knowing only what they know.
//! A hint is no part of the game. It is neither saved nor announced, and goes with the screen.

use engine::{Level, Seat};
use icondata_lu::LuLightbulb;
use leptos::prelude::*;

use super::stage::Stage;
use crate::platform::bots;
use crate::ui::controls::Round;

/// Long enough to find the cards that it names.
const HINT_MS: u32 = 10_000;

/// Only on a player's own screen, in a game with a strong bot.
pub fn button(stage: Stage) -> Option<AnyView> {
    let seat = stage.viewer.seat().filter(|_| stage.handle.get().game.meta.bots.contains(&Level::Strong))?;
    let has_move = move || {
        let prompted = stage.handle.watch(|session| session.waiting().prompts().iter().any(|it| it.seat == Some(seat)));
        prompted && stage.asked.get()
    };
    let button = view! {
        <Round icon=LuLightbulb label=t!("hint") attr:data-testid="hint" attr:disabled=move || !has_move() on:click=move |_| ask(stage, seat) />
    };
    Some(button.into_any())
}

fn ask(stage: Stage, seat: Seat) {
    let conductor = stage.handle.get();
    let (game, session) = (conductor.game.meta.id, conductor.session.clone());
    let Some(question) = session.hint_question(seat) else { return };
    stage.say(None);
    let asked_at = stage.remarks();
    wasm_bindgen_futures::spawn_local(async move {
        let reply = bots::ask(game, &question).await;
        // They may have moved meanwhile, or put the phone down.
        if stage.remarks() == asked_at {
            let advice = reply.and_then(|reply| session.advice(seat, &reply));
            let words = advice.map_or_else(|| t!("hint-none"), |advice| t!("hint-says", advice = advice));
            stage.say_for(Some(words), HINT_MS);
        }
    });
}
