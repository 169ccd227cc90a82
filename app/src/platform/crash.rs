//! Panics: the screen that covers one, and blaming it on the save that was open.

use records::storage::crashes;

use super::{page, storage};

pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        page::signal("crash");
    }));
    // `public/js/crash.js` sends this event too, for a trap that isn't a panic.
    page::listen("igroteka:crash", |_| crashes::blame_suspect(storage::shared())).forget();
}

/// Whether the crash screen is up. Timers and listeners outlive a crash.
pub fn has_happened() -> bool {
    page::attribute("data-crashed").is_some()
}

/// See [`crashes::suspect`].
pub fn suspect(save: Option<&str>) {
    crashes::suspect(storage::shared(), save);
}

/// See [`crashes::forgive`].
pub fn forgive(save: &str) {
    crashes::forgive(storage::shared(), save);
}
