//! Messages about storage, files, updates and a screen that won't stay on.

use engine::Setup;
use icondata_lu::{LuTriangleAlert, LuX};
use leptos::prelude::*;
use records::storage::Trouble;
use records::storage::quarantine::{Quarantined, Reason};

use super::saves::saves;
use crate::contract::{Entry, registry};
use crate::platform::files;
use crate::platform::pwa::{self, Update};
use crate::platform::storage;
use crate::store::quarantine;
use crate::ui::controls::{Icon, Round};
use crate::ui::sheet::Sheet;

/// Above every screen, until it is dismissed.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let dismissed = RwSignal::new(false);
    move || {
        let words = match storage::trouble().filter(|_| !dismissed.get())? {
            Trouble::Forbidden => t!("storage-forbidden"),
            Trouble::Full => t!("storage-full"),
        };
        Some(view! {
            <aside class="warning">
                <Icon icon=LuTriangleAlert />
                <p role="alert">{words}</p>
                <Round icon=LuX label=t!("close") on_tap=move || dismissed.set(true) />
            </aside>
        })
    }
}

/// A sheet, since the export that failed may have begun in one, which would cover anything else.
#[component]
pub fn UnsavedFile() -> impl IntoView {
    let name = Memo::new(|_| files::unsaved());
    view! {
        <Show when=move || name.read().is_some()>
            <Sheet title=t!("file-unsaved-title") on_close=files::dismiss_unsaved>
                <p role="alert">{move || name.get().map(|name| t!("file-unsaved", name = name))}</p>
                <button type="button" class="button" on:click=|_| files::dismiss_unsaved()>{t!("understood")}</button>
            </Sheet>
        </Show>
    }
}

/// Asks for the fresh tap that the share sheet needs, after a picture that was slow to draw.
#[component]
pub fn UnsentPicture() -> impl IntoView {
    view! {
        <Show when=files::has_unsent>
            <Sheet title=t!("share-ready") on_close=files::dismiss_unsent>
                <button type="button" class="button main" on:click=|_| files::send_unsent()>{t!("share")}</button>
            </Sheet>
        </Show>
    }
}

/// What to set on a phone whose screen the app can't keep on, before a game that a locked screen would interrupt.
#[component]
pub fn ScreenAdvice(game: &'static Entry, setup: RwSignal<Setup>) -> impl IntoView {
    move || {
        let phone = pwa::dimming_phone().filter(|_| (game.code().is_timed)(&setup.read()))?;
        Some(view! { <p class="screen-advice" role="note">{t!("screen-advice", phone = phone)}</p> })
    }
}

/// A notice for each record that has just gone to quarantine.
#[component]
pub fn QuarantineNews() -> impl IntoView {
    let notice = |(record, reason): (Quarantined, Reason)| {
        let words = match reason {
            Reason::Damaged => t!("quarantine-damaged", what = record_name(record.origin())),
            Reason::Newer => t!("quarantine-newer", what = record_name(record.origin())),
        };
        view! {
            <section class="panel notice">
                <p role="alert">{words}</p>
                <div class="buttons">
                    <Export record=record.clone() />
                    <button type="button" class="button" on:click=move |_| record.dismiss(storage::shared())>{t!("understood")}</button>
                </div>
            </section>
        }
    };
    move || quarantine::news().into_iter().map(notice).collect_view()
}

#[component]
pub fn Export(record: Quarantined) -> impl IntoView {
    let export = move |_| {
        files::download(
            &format!("igroteka-{}.json", record.origin().replace(':', "-")),
            &record.text(storage::shared()),
        )
    };
    view! { <button type="button" class="button" on:click=export>{t!("quarantine-export")}</button> }
}

/// What is stored under `key`, to go in a sentence.
pub fn record_name(key: &str) -> String {
    if let Some(game) = saves().game_of(key) {
        return t!("quarantine-game", game = game.word("name"));
    }
    if let Some(record) = registry::keeper(key).and_then(|game| game.record.as_ref()) {
        return (record.name)();
    }
    let (kind, id) = key.split_once(':').unwrap_or((key, ""));
    match (kind, registry::all().iter().find(|game| game.meta.id == id)) {
        ("players", _) => t!("quarantine-players"),
        ("settings", _) => t!("quarantine-settings"),
        ("lists", _) => t!("quarantine-lists"),
        ("draft", _) => t!("quarantine-draft"),
        ("history", _) => t!("history-record-name"),
        ("seen", _) => t!("quarantine-seen"),
        ("setup", Some(game)) => t!("quarantine-setup", game = game.word("name")),
        (_, Some(game)) => t!("quarantine-records", game = game.word("name")),
        _ => t!("quarantine-other"),
    }
}

/// For an update that is waiting because a game is unfinished.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    move || {
        // Updating reloads the page, which would lose a game that couldn't be saved.
        let update = pwa::pending_update().filter(|_| storage::trouble().is_none())?;
        let words = if update == Update::Busy { t!("update-busy") } else { t!("update-ready") };
        Some(view! {
            <section class="panel notice">
                <p>{words}</p>
                <button type="button" class="button" on:click=|_| pwa::update()>{t!("update-now")}</button>
            </section>
        })
    }
}
