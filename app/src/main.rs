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

// What `cargo xtask new-game` copies. It is linted here, so that it keeps up with the contract.
#[cfg(clippy)]
#[path = "../../xtask/template/app/mod.rs"]
mod template;

fn main() {
    platform::crash::install_hook();
    contract::registry::fill(games::all());
    wasm_bindgen_futures::spawn_local(shell::start());
}
