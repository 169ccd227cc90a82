//! Igroteka's screens. `docs/architecture.md` is the map.

#[macro_use]
mod text;

mod games;
mod platform;
mod route;
mod shell;
mod store;
mod ui;

fn main() {
    platform::crash::install_hook();
    wasm_bindgen_futures::spawn_local(shell::start());
}
