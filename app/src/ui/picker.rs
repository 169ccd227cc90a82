//! A button that asks for a file.

use leptos::prelude::*;

use crate::platform::files::{self, File};

/// Any file may be picked: phones grey out files whose type they can't tell, and a wrong one is refused
/// with a reason anyway. See [`files::read_picked`] for `largest`.
pub fn picker(label: String, largest: usize, on_pick: Callback<File>) -> AnyView {
    // `try_run`, since the screen may have been left by the time that the file is read.
    let pick = move |event| files::read_picked(&event, largest, Box::new(move |file| _ = on_pick.try_run(file)));
    view! { <label class="button picker">{label} <input type="file" on:change=pick /></label> }.into_any()
}
