//! The styles, sprites and words that `public/js/assets.js` fetches, often before they are asked for here.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./js/boot.js")]
extern "C" {
    #[wasm_bindgen(js_name = addLooks)]
    fn add_looks_of(game: &str) -> Promise;
    #[wasm_bindgen(js_name = words)]
    fn words_in(name: &str) -> Promise;
}

/// Adds a game's styles and the sprites to the page.
pub async fn add_looks(game: &str) -> Option<()> {
    JsFuture::from(add_looks_of(game)).await.ok().map(drop)
}

/// The Fluent file `text/<name>.ftl`.
pub async fn words(name: &str) -> Option<String> {
    JsFuture::from(words_in(name)).await.ok()?.as_string()
}
