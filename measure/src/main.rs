//! The program behind `cargo xtask arena` and `bench`, which run it optimised.

#[cfg(not(target_arch = "wasm32"))]
mod arena;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod rating;
#[cfg(not(target_arch = "wasm32"))]
mod stockfish;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    native::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}

/// Plays the first `games` random games of `game`, and returns how many moves they had.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn play(game: &str, games: u32) -> f64 {
    let Some(race) = measure::games::races().into_iter().find(|race| race.game == game) else { return 0.0 };
    let mut runner = race.runner();
    (0..games).map(|_| runner()).sum::<u64>() as f64
}
