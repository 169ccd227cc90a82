//! A dealt word or task, with its picture for those who can't read.

use leptos::prelude::*;

use super::{Scene, big};
use crate::store::pictures;
use crate::ui::avatar::Players;

/// A word as large as its box allows. Where any of the `players` can't read, it is under its picture, if it has one.
pub fn word(text: &str, players: &Players) -> AnyView {
    if !players.0.iter().any(|player| player.cant_read) {
        return big(text);
    }
    wasm_bindgen_futures::spawn_local(pictures::open());
    let text = text.to_owned();
    let shown = move || match pictures::get().of(&text) {
        Some(drawing) => {
            let picture = format!(r#"<svg viewBox="0 0 32 32" fill="none">{drawing}</svg>"#);
            view! { <div class="pictured"><span aria-hidden="true" inner_html=picture /> {big(&text)}</div> }.into_any()
        }
        None => big(&text),
    };
    shown.into_any()
}

impl Scene {
    /// [`word`], for this scene's players.
    pub fn word(self, text: &str) -> AnyView {
        word(text, &self.players.read_untracked())
    }
}
