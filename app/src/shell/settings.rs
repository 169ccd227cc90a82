//! Language, theme, text size, sound, the offline copy, backups and whatever was set aside.

use leptos::prelude::*;

use super::install::InstallCard;
use super::notices::{Export, record_name};
use super::route::Route;
use crate::contract::Entry;
use crate::platform::{pwa, storage};
use crate::store::quarantine::{self, Quarantined};
use crate::store::saves;
use crate::store::settings::{self, Theme};
use crate::text::Language;
use crate::ui::controls::{Confirm, Segments};
use crate::ui::narrator::{SoundSwitch, VoiceSwitch};
use crate::ui::screen::{Bar, Screen};

const LANGUAGES: [Option<Language>; 3] = [None, Some(Language::Ru), Some(Language::En)];
const THEMES: [Option<Theme>; 3] = [None, Some(Theme::Light), Some(Theme::Dark)];
/// Each has a rule in `base.css`.
const TEXT_SIZES: [Option<u16>; 5] = [None, Some(100), Some(125), Some(150), Some(200)];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let kept = || {
        let rows: Vec<_> = quarantine::all().into_iter().map(aside_row).collect();
        (!rows.is_empty()).then(|| {
            view! {
                <section class="panel">
                    <h2>{t!("aside-title")}</h2>
                    <p>{t!("aside-about")}</p>
                    {rows}
                </section>
            }
        })
    };
    let sizes = TEXT_SIZES.map(|size| size.map_or_else(|| t!("automatic"), |percent| format!("{percent}%")));
    view! {
        <Screen name="settings" class="menu">
            <Bar title=t!("settings") back=Route::Catalog.href() />
            <section class="panel">
                <h2>{t!("language")}</h2>
                <Segments
                    label=t!("language")
                    choices=vec![t!("automatic"), "Русский".into(), "English".into()]
                    chosen=Signal::derive(|| LANGUAGES.iter().position(|language| *language == settings::get().language))
                    on_choose=|index: usize| settings::change(|settings| settings.language = LANGUAGES[index])
                />
                <h2>{t!("theme")}</h2>
                <Segments
                    label=t!("theme")
                    choices=vec![t!("automatic"), t!("theme-light"), t!("theme-dark")]
                    chosen=Signal::derive(|| THEMES.iter().position(|theme| *theme == settings::get().theme))
                    on_choose=|index: usize| settings::change(|settings| settings.theme = THEMES[index])
                />
                <h2>{t!("text-size")}</h2>
                <Segments
                    label=t!("text-size")
                    choices=sizes.to_vec()
                    chosen=Signal::derive(|| TEXT_SIZES.iter().position(|size| *size == settings::get().text_size))
                    on_choose=|index: usize| settings::change(|settings| settings.text_size = TEXT_SIZES[index])
                />
                <SoundSwitch />
                <VoiceSwitch />
            </section>
            <section class="panel">{super::content::children_switch()}</section>
            <section class="panel">
                <h2>{|| t!("offline-sign", status = pwa::offline_status())}</h2>
                <p>{|| t!("offline-about", status = pwa::offline_status())}</p>
            </section>
            <InstallCard />
            {super::backup::panel()}
            {kept}
            <a class="button" href=Route::About.href()>{t!("about")}</a>
        </Screen>
    }
}

fn aside_row(aside: Quarantined) -> impl IntoView {
    let doomed = aside.clone();
    view! {
        <h3>{t!("aside-row", what = record_name(aside.origin()))}</h3>
        {saves::game_of(aside.origin()).map(|game| retry(game, aside.clone()))}
        <div class="buttons">
            <Export aside />
            <Confirm label=t!("aside-delete") question=t!("delete-sure") on_confirm=move || doomed.delete() />
        </div>
    }
}

/// An update may have mended what crashed, or caught up with a newer save.
fn retry(game: &'static Entry, aside: Quarantined) -> impl IntoView {
    let failed = RwSignal::new(false);
    let open = move |_| match (game.load)(&aside.text()) {
        Ok(session) => {
            saves::begin(game, &*session);
            // While storage is in trouble, this may be the only copy that will last.
            if storage::trouble().is_none() {
                aside.delete();
            }
            Route::Play(game).go();
        }
        Err(_) => failed.set(true),
    };
    view! {
        <button type="button" class="button" on:click=open>{t!("aside-retry")}</button>
        {move || failed.get().then(|| view! { <p class="problem" role="alert">{t!("aside-retry-failed")}</p> })}
    }
}
