//! Files that the user picks or saves.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event};

use super::{page, pwa};

pub struct File {
    pub name: String,
    /// `None` if the browser couldn't read it.
    pub bytes: Option<Vec<u8>>,
}

/// Reads what a file input has just been given. It stops one byte past `largest`, which is enough
/// to refuse the file, however big it is.
pub fn read_picked(change: &Event, largest: usize, then: Box<dyn FnOnce(File)>) {
    let get = |of: &JsValue, property: &str| Reflect::get(of, &property.into()).unwrap_or_default();
    let input: JsValue = change.target().into();
    let Ok(file) = get(&get(&input, "files"), "0").dyn_into::<Blob>() else { return };
    // The input is cleared, or picking the same file again after an edit would fire no `change` event.
    let _ = Reflect::set(&input, &"value".into(), &"".into());
    wasm_bindgen_futures::spawn_local(async move {
        let start = file.slice_with_i32_and_i32(0, largest as i32 + 1).unwrap_or_else(|_| file.clone());
        let bytes = JsFuture::from(start.array_buffer()).await.ok().map(|buffer| Uint8Array::new(&buffer).to_vec());
        then(File { name: get(&file, "name").as_string().unwrap_or_default(), bytes });
    });
}

/// Offers `text` to the user as a file, through `public/js/save.js`. Call it within a tap, or iOS refuses.
pub fn download(name: &str, text: &str) {
    page::signal_with("save", &format!("{}\n{text}", name.replace(['\n', '/'], "_")));
}

/// The name of a file that couldn't be saved, until that is dismissed; reactive.
pub fn unsaved() -> Option<String> {
    pwa::flag("data-unsaved")
}

pub fn dismiss_unsaved() {
    page::set_attribute("data-unsaved", None);
    page::signal("flags");
}
