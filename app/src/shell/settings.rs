//! Language, theme, text size, sound, the offline copy, backups and the quarantine.

use leptos::prelude::*;
use records::storage::quarantine::Quarantined;

use super::gate;
use super::install::InstallCard;
use super::notices::{Export, record_name};
use super::route::Route;
use super::saves::saves;
use crate::contract::Entry;
use crate::platform::{pwa, storage};
use crate::store::quarantine;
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
    let quarantined = || {
        let rows: Vec<_> = quarantine::all().into_iter().map(quarantine_row).collect();
        (!rows.is_empty()).then(|| {
            view! {
                <section class="panel">
                    <h2>{t!("quarantine-title")}</h2>
                    <p>{t!("quarantine-about")}</p>
                    {rows}
                </section>
            }
        })
    };
    let sizes = TEXT_SIZES.map(|size| size.map_or_else(|| t!("automatic"), |percent| format!("{percent}%")));
    view! {
        <Screen name="settings" class="menu">
            <Bar title=t!("settings") back=Route::Catalog.href() />
            {super::pass_on::links()}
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
            {super::backup::panel(None)}
            {quarantined}
            <a class="button" href=Route::About.href()>{t!("about")}</a>
        </Screen>
    }
}

fn quarantine_row(record: Quarantined) -> impl IntoView {
    let deletable = record.clone();
    view! {
        <h3>{t!("quarantine-row", what = record_name(record.origin()))}</h3>
        {saves().game_of(record.origin()).map(|game| retry(game, record.clone()))}
        <div class="buttons">
            <Export record />
            <Confirm label=t!("quarantine-delete") question=t!("delete-sure") on_confirm=move || deletable.delete(storage::shared()) />
        </div>
    }
}

/// The button that tries a quarantined match again.
fn retry(game: &'static Entry, record: Quarantined) -> impl IntoView {
    let failed = RwSignal::new(false);
    let open = move |_| {
        let record = record.clone();
        gate::then(vec![game], move || {
            if saves().retry(game, &record) { Route::Play(game).go() } else { _ = failed.try_set(true) }
        });
    };
    view! {
        <button type="button" class="button" on:click=open>{t!("quarantine-retry")}</button>
        {move || failed.get().then(|| view! { <p class="problem" role="alert">{t!("quarantine-retry-failed")}</p> })}
    }
}
