//! Settings' panel for backups, and the sheet that shows what restoring one will change.

use engine::files::MEGABYTE;
use engine::files::backup::{Backup, LARGEST, Problem};
use leptos::prelude::*;

use super::notices::record_name;
use crate::games;
use crate::platform::files::{self, File};
use crate::platform::storage::{self, Trouble};
use crate::store::aside::Reason;
use crate::store::backup::{self, Change};
use crate::store::{lists, roster, saves, settings};
use crate::ui::picker::picker;
use crate::ui::sheet::Sheet;

/// What has been done, for `backup-done`.
type Done = Option<&'static str>;

thread_local! {
    /// It outlives the page, which is drawn afresh if a backup brings another language.
    static DONE: ArcRwSignal<Done> = ArcRwSignal::default();
}

pub fn panel() -> AnyView {
    let (problem, offer) = (RwSignal::new(None::<String>), RwSignal::new(None::<(String, Vec<Change>)>));
    let tell = move |outcome: Result<Done, String>| {
        DONE.with(|done| done.set(outcome.clone().unwrap_or_default()));
        problem.set(outcome.err());
    };
    let save = move |_| {
        let made = backup::make().map(|(name, text)| files::download(&name, &text));
        tell(made.map(|()| None).map_err(|_| t!("backup-too-much", most = LARGEST / MEGABYTE)));
    };
    let pick = move |file: File| match open(file) {
        Ok((_, changes)) if changes.is_empty() => tell(Ok(Some("same"))),
        opened => tell(opened.map(|opened| offer.set(Some(opened))).map(|()| None)),
    };
    let sheet = move |(made, changes): (String, Vec<Change>)| {
        let rows = rows(&changes);
        let restore = move |_| {
            let restored = backup::restore(&changes);
            offer.set(None);
            tell(match untrack(storage::trouble) {
                _ if restored => Ok(Some("restored")),
                Some(Trouble::Forbidden) => Err(t!("backup-forbidden")),
                _ => Err(t!("backup-no-room")),
            });
        };
        view! {
            <Sheet title=t!("backup-of", day = day(&made)) on_close=move || _ = offer.try_set(None)>
                {rows}
                <small>{t!("backup-rest-stays")}</small>
                <button type="button" class="button main" on:click=restore>{t!("backup-restore")}</button>
            </Sheet>
        }
        .into_any()
    };
    view! {
        <section class="panel">
            <h2>{t!("backup-title")}</h2>
            <p>{t!("backup-about")}</p>
            {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
            {|| DONE.with(|done| done.get()).map(|what| view! { <p class="done" role="status">{t!("backup-done", what = what)}</p> })}
            <div class="buttons">
                <button type="button" class="button" on:click=save>{t!("backup-save")}</button>
                {picker(t!("backup-open"), LARGEST, Callback::new(pick))}
            </div>
        </section>
        {move || offer.get().map(sheet)}
    }
    .into_any()
}

/// The day that the backup was made, and what it would change.
fn open(file: File) -> Result<(String, Vec<Change>), String> {
    let backup = Backup::read(&file.bytes.ok_or_else(|| t!("file-unreadable"))?).map_err(|problem| match problem {
        Problem::TooBig => t!("backup-too-big", most = LARGEST / MEGABYTE),
        Problem::Foreign => t!("backup-foreign"),
        Problem::Damaged => t!("backup-damaged"),
        Problem::Newer => t!("backup-newer"),
    })?;
    let changes = backup::plan(&backup).map_err(|(key, reason)| match reason {
        Reason::Damaged => t!("backup-bad-record", what = record_name(&key)),
        Reason::Newer => t!("backup-newer"),
    })?;
    Ok((backup.made, changes))
}

/// Day first, as both languages have it.
fn day(made: &str) -> String {
    made.rsplit('-').collect::<Vec<_>>().join(".")
}

/// What would be replaced, and then what would be added. Lesser records share a row.
fn rows(changes: &[Change]) -> Vec<AnyView> {
    let group = |replaced: bool| {
        let (mut rows, mut lesser) = (Vec::new(), 0);
        for change in changes.iter().filter(|change| change.here.is_some() == replaced) {
            match title(&change.key) {
                Some(title) => rows.push(row(title, change.here.as_deref().unwrap_or_default(), &change.there)),
                None => lesser += 1,
            }
        }
        rows.extend((lesser > 0).then(|| row(t!("backup-other"), "", &t!("backup-lesser", count = lesser))));
        let heading = if replaced { t!("backup-replaced") } else { t!("backup-added") };
        (!rows.is_empty())
            .then(|| view! { <section class="changes"><h3>{heading}</h3><ul>{rows}</ul></section> }.into_any())
    };
    [true, false].into_iter().filter_map(group).collect()
}

fn title(key: &str) -> Option<String> {
    if let Some(record) = games::record(key) {
        return Some((record.title)());
    }
    match key {
        roster::KEY => Some(t!("backup-players")),
        lists::KEY => Some(t!("backup-lists")),
        settings::KEY => Some(t!("settings")),
        _ => saves::game_of(key).map(|game| {
            let slot = key.split(':').next().unwrap_or_default();
            t!("backup-game", game = game.word("name"), slot = slot)
        }),
    }
}

fn row(title: String, here: &str, there: &str) -> AnyView {
    let here = (!here.is_empty()).then(|| t!("backup-here", what = here));
    let there =
        (!there.is_empty()).then(|| if here.is_some() { t!("backup-there", what = there) } else { there.into() });
    view! { <li><b>{title}</b> <small>{here}</small> <small>{there}</small></li> }.into_any()
}
