//! Giving the app to a friend, and opening what a friend has sent.

pub mod give;
pub mod open;

use icondata_lu::{LuFolderOpen, LuQrCode};
use leptos::prelude::*;

use super::route::Route;
use crate::ui::controls::Icon;

/// The way to both pages, for the catalogue and the settings.
pub fn links() -> AnyView {
    let link = |route: Route, icon, label: String| {
        view! { <a class="button" href=route.href()><Icon icon /> {label}</a> }
    };
    view! {
        <div class="pass-on">
            {link(Route::Give, LuQrCode, t!("give-title"))}
            {link(Route::Open, LuFolderOpen, t!("open-title"))}
        </div>
    }
    .into_any()
}
