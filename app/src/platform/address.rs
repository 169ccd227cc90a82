//! The app's own address, and passing it on through `public/js/save.js`.

use js_sys::Reflect;
use leptos::prelude::window;

use super::{page, pwa};

/// The folder that the site is in, without the route or a query.
pub fn of_app() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().trim_end_matches("index.html").into()
}

/// Whether the address means "this device", so that no other can open it.
pub fn is_local() -> bool {
    window().location().hostname().is_ok_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str()))
}

/// Whether the browser has a share sheet.
pub fn can_send() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn send() {
    page::signal_with("send-address", &of_app());
}

pub fn copy() {
    page::signal_with("copy-address", &of_app());
}

/// Whether copying worked, once it has been tried; reactive.
pub fn copied() -> Option<bool> {
    pwa::flag("data-copied").map(|copied| copied == "yes")
}

pub fn forget_copying() {
    page::set_attribute("data-copied", None);
}
