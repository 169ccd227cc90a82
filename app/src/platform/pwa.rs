//! The app's side of the scripts in `public/js`: the offline cache, updates, installing and the
//! wake lock. They talk through flags on `<html>`.

use leptos::prelude::*;

use super::page;

thread_local! {
    static CHANGED: ArcTrigger = {
        let changed = ArcTrigger::new();
        let notify = changed.clone();
        page::listen("igroteka:flags", move |_| notify.notify()).forget();
        changed
    };
}

/// An attribute that the scripts set on `<html>`; reactive.
pub(super) fn flag(name: &str) -> Option<String> {
    CHANGED.with(|changed| changed.track());
    page::attribute(name)
}

/// `ready`, `loading`, `failed`, `insecure` or `unsupported`; reactive.
pub fn offline_status() -> String {
    flag("data-offline").unwrap_or_else(|| "unsupported".into())
}

/// How much of the site the cache has fetched, in percent, while it is `loading`; reactive.
pub fn cached_percent() -> Option<String> {
    flag("data-cached").filter(|_| offline_status() == "loading")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Install {
    Done,
    /// The browser has offered its own dialog.
    Prompt,
    /// By Safari's Share menu.
    Ios,
    /// Left to the browser's menu.
    Manual,
}

/// How the app can be installed, or that it has been; reactive.
pub fn install_method() -> Install {
    match flag("data-install").as_deref() {
        Some("done") => Install::Done,
        Some("prompt") => Install::Prompt,
        Some("ios") => Install::Ios,
        _ => Install::Manual,
    }
}

pub fn install() {
    page::signal("install");
}

#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    Waiting,
    /// The update was asked for, but the app is open in another tab.
    Busy,
}

/// The update that is downloaded but not yet applied; reactive.
pub fn pending_update() -> Option<Update> {
    flag("data-update").map(|state| if state == "busy" { Update::Busy } else { Update::Waiting })
}

pub fn update() {
    page::signal("update");
}

/// While idle, an update is applied as soon as it has been downloaded.
pub fn set_idle(idle: bool) {
    page::set_attribute("data-idle", idle.then_some(""));
}

/// The kind of phone, `ios` or `other`, if [`keep_awake`] can't keep its screen on; reactive.
pub fn dimming_phone() -> Option<String> {
    flag("data-dims")
}

pub fn keep_awake(awake: bool) {
    page::set_attribute("data-awake", awake.then_some(""));
}
