//! The app's end of its messages with `<tower-scene>`, which the `tower-messages` crate defines.
//! The other end is `public/js/tower/element.js`.

use engine::games::tower::{Motion, Stack};
use serde::Serialize;
use tower_messages::{SavedTower, SceneCommand, SceneEvent};
use web_sys::CustomEvent;

use crate::platform::page;

/// A message as JSON. Should that fail it is empty, which the scene reports as an error.
pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

pub fn send(command: SceneCommand) {
    page::signal_with("tower", &encode(&command));
}

/// The message in one of the scene's `report` events. One that can't be read is logged, and counts as a failure.
pub fn receive(event: &CustomEvent) -> SceneEvent {
    let text = event.detail().as_string().unwrap_or_default();
    // Not `engine::json`, which lets fields be missing or unknown for the sake of old saves.
    serde_json::from_str(&text).unwrap_or_else(|error| {
        leptos::logging::error!("unreadable scene event: {error}");
        SceneEvent::Failed
    })
}

pub fn saved_tower(stack: &Stack) -> SavedTower {
    let Stack { thinness, layers, hand: held, motion: Motion { poses, resting, touched } } = stack.clone();
    SavedTower { thinness, layers, held, motion: tower_messages::Motion { poses, resting, touched } }
}

pub fn engine_motion(tower_messages::Motion { poses, resting, touched }: tower_messages::Motion) -> Motion {
    Motion { poses, resting, touched }
}
