//! Settings' panel for backups, and the sheet that shows what restoring one will change.

use engine::Player;
use leptos::prelude::*;
use records::backup::{self, Backup, Change, LARGEST, Problem};
use records::history::{self, History};
use records::limits::MEGABYTE;
use records::lists::{self, Lists};
use records::roster::{self, Roster, is_named};
use records::storage::quarantine::Reason;
use records::storage::{Trouble, record};

use super::gate::{self, Needs};
use super::notices::record_name;
use super::saves::{readers, saves};
use crate::contract::{Entry, Record, registry};
use crate::platform::files::{self, File};
use crate::platform::{page, storage};
use crate::store::settings::{self, Settings};
use crate::text;
use crate::ui::avatar::Players;
use crate::ui::picker::picker;
use crate::ui::sheet::Sheet;

/// What has been done, for `backup-done`.
type Done = Option<&'static str>;

thread_local! {
    /// The last outcome. It outlives the page, which is drawn afresh if a backup brings another language.
    static DONE: ArcRwSignal<Done> = ArcRwSignal::default();
    /// What the last restore changed, until that is undone.
    static RESTORED: ArcRwSignal<Vec<Change>> = ArcRwSignal::default();
}

/// Whether a restore can still be undone, which a reload would put an end to.
pub fn can_undo() -> bool {
    RESTORED.with(|restored| !restored.read().is_empty())
}

/// With a file that has been `opened` elsewhere, the panel is about that file alone.
pub fn panel(opened: Option<File>) -> AnyView {
    let (problem, offer) = (RwSignal::new(None::<String>), RwSignal::new(None::<(Backup, Vec<Change>)>));
    let tell = move |outcome: Result<Done, String>| {
        DONE.with(|done| done.set(outcome.clone().unwrap_or_default()));
        problem.set(outcome.err());
    };
    let save = move || {
        let backup = saves().back_up(page::today().replace('.', "-"), check);
        let name = format!("igroteka-{}.json", backup.made);
        let made = backup.write().map(|text| files::download(&name, &text));
        tell(made.map(|()| None).map_err(|_| t!("backup-too-much", most = LARGEST / MEGABYTE)));
    };
    // The panel may have gone while the games' code came.
    let preview = move |backup: Backup| match plan(&backup) {
        _ if offer.is_disposed() => {}
        Ok(changes) if changes.is_empty() => tell(Ok(Some("same"))),
        planned => tell(planned.map(|changes| offer.set(Some((backup, changes)))).map(|()| None)),
    };
    let pick = move |file: File| match open(file) {
        Ok(backup) => gate::then(games_in(Some(&backup)), move || preview(backup)),
        Err(why) => tell(Err(why)),
    };
    let has_tools = opened.map(pick).is_none();
    // An iPhone shares a file only during the tap, which leaves no time to fetch anything.
    wasm_bindgen_futures::spawn_local(async { _ = Needs { pages: None, games: games_in(None) }.fetch().await });
    let undo = move |_| {
        let changes = RESTORED.with(|restored| std::mem::take(&mut *restored.write()));
        let is_whole = backup::undo(storage::shared(), &changes);
        settings::refresh();
        tell(Ok(Some(if is_whole { "undone" } else { "partly-undone" })));
    };
    let sheet = move |(file, changes): (Backup, Vec<Change>)| {
        let (rows, made) = (rows(&file, &changes), file.made.clone());
        let restore = move |_| {
            let file = file.clone();
            gate::then(games_in(Some(&file)), move || {
                if offer.try_update(Option::take).flatten().is_some() {
                    tell(restore(&file));
                }
            });
        };
        view! {
            <Sheet title=t!("backup-of", day = day(&made)) on_close=move || _ = offer.try_set(None)>
                {rows}
                <small>{t!("backup-nothing-goes")}</small>
                <button type="button" class="button main" on:click=restore>{t!("backup-restore")}</button>
            </Sheet>
        }
        .into_any()
    };
    view! {
        <section class="panel">
            <h2>{t!("backup-title")}</h2>
            {has_tools.then(|| view! { <p>{t!("backup-about")}</p> })}
            {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
            {|| DONE.with(|done| done.get()).map(|what| view! { <p class="done" role="status">{t!("backup-done", what = what)}</p> })}
            <Show when=can_undo>
                <button type="button" class="button" on:click=undo>{t!("backup-undo")}</button>
            </Show>
            {has_tools.then(|| view! {
                <div class="buttons">
                    <button type="button" class="button" on:click=move |_| gate::then(games_in(None), save)>{t!("backup-save")}</button>
                    {picker(t!("backup-open"), LARGEST, Callback::new(pick))}
                </div>
            })}
        </section>
        {move || offer.get().map(sheet)}
    }
    .into_any()
}

/// The games that the phone or this backup has records of.
fn games_in(backup: Option<&Backup>) -> Vec<&'static Entry> {
    let mut keys = storage::shared().keys("");
    keys.extend(backup.iter().flat_map(|backup| backup.records.keys().cloned()));
    readers(&keys)
}

fn games_record(key: &str) -> Option<&'static Record> {
    registry::keeper(key)?.code().record.as_ref()
}

fn open(file: File) -> Result<Backup, String> {
    Backup::read(&file.bytes.ok_or_else(|| t!("file-unreadable"))?).map_err(|problem| match problem {
        Problem::TooBig => t!("backup-too-big", most = LARGEST / MEGABYTE),
        Problem::Foreign => t!("backup-foreign"),
        Problem::Damaged => t!("backup-damaged"),
        Problem::Newer => t!("backup-newer"),
    })
}

fn plan(backup: &Backup) -> Result<Vec<Change>, String> {
    saves().plan_restore(backup, check).map_err(|(key, reason)| match reason {
        Reason::Damaged => t!("backup-bad-record", what = record_name(&key)),
        Reason::Newer => t!("backup-newer"),
    })
}

/// The restore is planned afresh, since another tab may have played on while the preview was open.
fn restore(file: &Backup) -> Result<Done, String> {
    let changes = plan(file)?;
    if !backup::restore(storage::shared(), &changes) {
        let is_forbidden = untrack(storage::trouble) == Some(Trouble::Forbidden);
        return Err(if is_forbidden { t!("backup-forbidden") } else { t!("backup-no-room") });
    }
    settings::refresh();
    RESTORED.with(|restored| restored.set(changes));
    Ok(Some("restored"))
}

/// Day first, as both languages have it.
fn day(made: &str) -> String {
    made.rsplit('-').collect::<Vec<_>>().join(".")
}

/// What would be merged with the phone's own, and then what is new to it. Lesser records share a row.
fn rows(file: &Backup, changes: &[Change]) -> Vec<AnyView> {
    let group = |merged: bool| {
        let (mut rows, mut lesser) = (Vec::new(), 0);
        for change in changes.iter().filter(|change| change.before.is_some() == merged) {
            let brought = file.records.get(&change.key).unwrap_or(&change.text);
            match title(&change.key) {
                Some(title) => rows.push(row(title, summary(&change.key, brought).unwrap_or_default())),
                None => lesser += 1,
            }
        }
        rows.extend((lesser > 0).then(|| row(t!("backup-other"), t!("backup-lesser", count = lesser))));
        let heading = if merged { t!("backup-merged") } else { t!("backup-added") };
        (!rows.is_empty())
            .then(|| view! { <section class="changes"><h3>{heading}</h3><ul>{rows}</ul></section> }.into_any())
    };
    [true, false].into_iter().filter_map(group).collect()
}

fn title(key: &str) -> Option<String> {
    if let Some(record) = games_record(key) {
        return Some((record.title)());
    }
    match key {
        roster::KEY => Some(t!("backup-players")),
        lists::KEY => Some(t!("backup-lists")),
        history::LATEST => Some(t!("history-record-latest")),
        history::EARLIER => Some(t!("history-record-earlier")),
        records::daily::KEY => Some(t!("daily")),
        settings::KEY => Some(t!("settings")),
        _ => saves().game_of(key).map(|game| game.word("name")),
    }
}

/// What a record that has a [`title`] holds, in a few words.
fn summary(key: &str, stored: &str) -> Result<String, Reason> {
    let names = |players: Vec<Player>| text::listed(Players::new(players).all_names());
    if let Some(game) = saves().game_of(key) {
        let loaded = (game.code().load)(stored)?;
        let engine::Summary { setup, outcome, .. } = loaded.summary();
        let progress = if outcome.is_some() { t!("backup-game-over") } else { loaded.progress() };
        return Ok(format!("{} · {progress}", names(setup.players)));
    }
    match key {
        roster::KEY => record::parse(stored, Roster::is_valid).map(|roster| {
            let is_known =
                |player: &&Player| is_named(player) || (player.bot.is_none() && roster.seated.contains(player));
            names(roster.everybody().filter(is_known).cloned().collect())
        }),
        lists::KEY => Lists::parse(stored).map(|lists| {
            let each = lists.lists.iter().map(|list| format!("{} ({})", list.name, list.items.len()));
            each.collect::<Vec<_>>().join(", ")
        }),
        history::LATEST | history::EARLIER => {
            History::parse(stored).map(|part| t!("history-games", count = part.games().len()))
        }
        records::daily::KEY => {
            records::daily::Daily::parse(stored).map(|daily| t!("daily-solved-days", count = daily.solved().len()))
        }
        settings::KEY => record::parse::<Settings>(stored, |_| true).map(|_| String::new()),
        _ => games_record(key).map_or(Ok(String::new()), |record| (record.summary)(stored)),
    }
}

/// The app's [`backup::CheckRecord`]: a record is readable if it can be summed up.
fn check(key: &str, stored: &str) -> Result<(), Reason> {
    summary(key, stored).map(drop)
}

fn row(title: String, summary: String) -> AnyView {
    view! { <li><b>{title}</b> <small>{summary}</small></li> }.into_any()
}
