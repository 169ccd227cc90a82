//! Igroteka's screens. `docs/architecture.md` is the map.

#[macro_use]
mod text;

mod contract;
mod games;
mod kit;
mod platform;
mod shell;
mod store;
mod ui;

fn main() {
    platform::crash::install_hook();
    contract::registry::fill(games::all());
    wasm_bindgen_futures::spawn_local(shell::start());
}
