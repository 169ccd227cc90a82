//! Everything around the games.

mod about;
mod backup;
mod catalog;
mod catalog_scroll;
mod content;
mod daily;
mod daily_card;
mod daily_words;
mod deal;
mod history;
mod face_to_face;
mod gate;
mod install;
mod intro;
mod medals;
mod notices;
mod offers;
mod option_words;
mod pages;
mod pass_on;
mod past;
mod pick;
mod tile;
mod play;
mod replay;
mod resume;
mod route;
mod rules;
mod saves;
mod settings;
mod setup;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::platform::storage;
use crate::platform::{page, sound};
use crate::store;
use crate::store::settings::Theme;
use crate::text::{self, Language};
use crate::ui::screen::keyed;
use route::Route;

/// Loads the words and replaces the splash screen, which says what is wrong if it stays.
pub async fn start() {
    let Some(root) = document().get_element_by_id("app") else { return };
    if text::load(untrack(wanted_language)).await.is_none() {
        return;
    }
    Route::follow(play::put_down_instead);
    // If this fails, the route says so itself.
    pages::needs(untrack(Route::current)).fetch().await;
    if let Ok(Some(early)) = document().query_selector("#splash > .early") {
        catalog_scroll::take_over_from(&early);
    }
    leptos::mount::mount_to(root.unchecked_into(), App).forget();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
}

fn wanted_language() -> Language {
    store::settings::get().language.unwrap_or_else(Language::of_browser)
}

#[component]
fn App() -> impl IntoView {
    // Words aren't reactive: a change of language draws everything afresh.
    let language = RwSignal::new(text::language());
    Effect::new(move || {
        let wanted = wanted_language();
        if wanted != text::language() {
            wasm_bindgen_futures::spawn_local(async move {
                text::load(wanted).await;
                language.set(text::language());
            });
        }
    });
    Effect::new(move || {
        page::set_attribute("lang", Some(language.get().code()));
        document().set_title(&t!("app-name"));
    });
    Effect::new(|| {
        let theme = store::settings::get().theme.map(|theme| if theme == Theme::Dark { "dark" } else { "light" });
        page::set_attribute("data-theme", theme);
    });

    Effect::new(|| _ = storage::needs_space().then(|| records::saves::free_space(storage::shared())));
    Effect::new(|| {
        let size = store::settings::get().text_size.map(|percent| percent.to_string());
        page::set_attribute("data-text-size", size.as_deref());
    });
    Effect::new(|| sound::mute(store::settings::get().muted));
    Effect::new(|| sound::mute_voice(store::settings::get().voiceless));

    view! {
        {keyed(move || language.get(), |_| notices::StorageWarning().into_any())}
        {keyed(move || language.get(), |_| gate::routes(pages::needs, pages::page))}
        <notices::UnsavedFile />
        <notices::UnsentPicture />
    }
}
