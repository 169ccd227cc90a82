//! What this is, and credit for what ships with it.

use leptos::prelude::*;

use super::route::Route;
use crate::platform::page;
use crate::ui::screen::{Bar, Screen};

/// What each is for, who made it, and its file in `public/licences`.
const CREDITS: [(&str, &str, &str); 6] = [
    ("credit-app", "Igroteka · MIT", "igroteka"),
    ("credit-avatars", "Fluent Emoji, Microsoft · MIT", "fluent-emoji"),
    ("credit-icons", "Lucide · ISC", "lucide"),
    ("credit-text-font", "Nunito · OFL", "nunito"),
    ("credit-title-font", "PT Serif, ParaType · OFL", "pt-serif"),
    ("credit-libraries", "Leptos, Fluent, Serde, Rand, Gloo, qrcodegen, wasm-bindgen…", "libraries"),
];

#[component]
pub fn About() -> impl IntoView {
    view! {
        <Screen name="settings" class="menu about">
            <Bar title=t!("about") back=Route::Settings.href() />
            <section class="panel">
                <img src="icons/icon.svg" alt="" width="72" height="72" />
                <h2>{t!("app-name")} " " {env!("CARGO_PKG_VERSION")}</h2>
                <p>{t!("about-what")}</p>
                <p>{t!("about-privacy")}</p>
                <p>{t!("about-voice")}</p>
            </section>
            <section class="panel">
                <h2>{t!("credits")}</h2>
                {CREDITS.map(credit).collect_view()}
            </section>
        </Screen>
    }
}

/// The licence opens in place: an installed app has no Back button to leave a text file by.
fn credit((what, who, file): (&str, &'static str, &'static str)) -> impl IntoView {
    let licence = RwSignal::new(None);
    let fetch = move |_| {
        leptos::task::spawn_local(async move {
            licence.try_set(page::fetch(format!("licences/{file}.txt")).await);
        });
    };
    view! {
        <details on:toggle=fetch>
            <summary><span>{t!(what)} <small>{who}</small></span></summary>
            <pre lang="en">{licence}</pre>
        </details>
    }
}
