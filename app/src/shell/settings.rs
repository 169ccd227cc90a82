//! Language, theme, the offline copy and whatever was set aside.

use leptos::prelude::*;

use super::install::InstallCard;
use super::notices::{Export, aside_name};
use crate::platform::pwa;
use crate::route::Route;
use crate::store::aside::{self, Aside};
use crate::store::settings::{self, Theme};
use crate::text::Language;
use crate::ui::controls::Segments;
use crate::ui::screen::{Bar, Screen};

const LANGUAGES: [Option<Language>; 3] = [None, Some(Language::Ru), Some(Language::En)];
const THEMES: [Option<Theme>; 3] = [None, Some(Theme::Light), Some(Theme::Dark)];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let kept = || {
        let rows: Vec<_> = aside::all().into_iter().map(aside_row).collect();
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
    view! {
        <Screen name="settings" class="menu">
            <Bar title=t!("settings") back=Route::Catalog />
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
            </section>
            <section class="panel">
                <h2>{|| t!("offline-sign", status = pwa::offline_status())}</h2>
                <p>{|| t!("offline-about", status = pwa::offline_status())}</p>
            </section>
            <InstallCard />
            {kept}
            <a class="button" href=Route::About.href()>{t!("about")}</a>
        </Screen>
    }
}

fn aside_row(aside: Aside) -> impl IntoView {
    let sure = RwSignal::new(false);
    view! {
        <h3>{t!("aside-row", what = aside_name(&aside))}</h3>
        <div class="buttons">
            <Export aside=aside.clone() />
            <button type="button" class="button" on:click=move |_| if sure.get() { aside.delete() } else { sure.set(true) }>
                {move || if sure.get() { t!("aside-delete-sure") } else { t!("aside-delete") }}
            </button>
        </div>
    }
}
