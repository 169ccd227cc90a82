//! Files that the user picks, saves, sends or is sent.

use gloo_events::EventListener;
use js_sys::{Reflect, Uint8Array};
use leptos::prelude::{Callable, Callback};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event};

use super::{page, pwa};

#[derive(Clone)]
pub struct File {
    pub name: String,
    /// `None` if the browser couldn't read it.
    pub bytes: Option<Vec<u8>>,
}

/// Reads what a file input has just been given. It stops one byte past `largest`, which is enough
/// to refuse the file, however big it is.
pub fn read_picked(change: &Event, largest: usize, then: Box<dyn FnOnce(File)>) {
    let input: JsValue = change.target().into();
    let Ok(file) = get(&get(&input, "files"), "0").dyn_into::<Blob>() else { return };
    // The input is cleared, or picking the same file again after an edit would fire no `change` event.
    let _ = Reflect::set(&input, &"value".into(), &"".into());
    read(file, largest, then);
}

/// Reads the file that another app has shared with this one, if there is one, as [`read_picked`] would.
pub fn on_received(largest: usize, then: Callback<File>) -> EventListener {
    let listener = page::listen("igroteka:received", move |event| {
        if let Ok(file) = get(event, "detail").dyn_into() {
            read(file, largest, Box::new(move |file| _ = then.try_run(file)));
        }
    });
    page::signal("check-inbox");
    listener
}

fn get(of: &JsValue, property: &str) -> JsValue {
    Reflect::get(of, &property.into()).unwrap_or_default()
}

fn read(file: Blob, largest: usize, then: Box<dyn FnOnce(File)>) {
    wasm_bindgen_futures::spawn_local(async move {
        let start = file.slice_with_i32_and_i32(0, largest as i32 + 1).unwrap_or_else(|_| file.clone());
        let bytes = JsFuture::from(start.array_buffer()).await.ok().map(|buffer| Uint8Array::new(&buffer).to_vec());
        then(File { name: get(&file, "name").as_string().unwrap_or_default(), bytes });
    });
}

/// Offers `text` to the user as a file, through `public/js/save.js`. Call it within a tap, or iOS refuses.
pub fn download(name: &str, text: &str) {
    hand_over("save", name, text);
}

/// Like [`download`], but through the share sheet wherever there is one. Android's takes `.txt`, and not `.json`.
pub fn send(name: &str, text: &str) {
    hand_over("send", name, text);
}

fn hand_over(how: &str, name: &str, text: &str) {
    page::signal_with(how, &format!("{}\n{text}", name.replace(['\n', '/'], "_")));
}

/// Has `public/js/picture` draw what `json` describes, and sends that as a file. Call it within a tap.
pub fn send_picture(json: &str) {
    page::signal_with("send-picture", json);
}

/// Whether a picture took so long to draw that the share sheet needs another tap; reactive.
pub fn has_unsent() -> bool {
    pwa::flag("data-unsent").is_some()
}

/// Sends that picture. Call it within a tap.
pub fn send_unsent() {
    page::signal("send-waiting");
    dismiss_unsent();
}

pub fn dismiss_unsent() {
    page::set_attribute("data-unsent", None);
    page::signal("flags");
}

/// The name of a file that couldn't be saved, until that is dismissed; reactive.
pub fn unsaved() -> Option<String> {
    pwa::flag("data-unsaved")
}

pub fn dismiss_unsaved() {
    page::set_attribute("data-unsaved", None);
    page::signal("flags");
}
