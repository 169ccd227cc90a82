//! The bots, in a wasm of their own. `public/bots-worker.js` starts it and carries its messages.

use wasm_bindgen::prelude::wasm_bindgen;

/// A bot's move in `game`, as JSON.
#[wasm_bindgen]
pub fn answer(game: &str, question: &str) -> Option<String> {
    engine::catalog::answer(game, question)
}

fn main() {}
