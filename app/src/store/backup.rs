//! Making a backup of everything that is stored, and restoring one. `docs/files.md` has the rules.

use engine::files::backup::{Backup, Problem};
use engine::files::is_short;
use engine::{LoadError, Player};
use records::merge::{self, Records};
use records::roster::{self, Roster, is_named};

use super::lists::{self, Lists};
use super::quarantine::{self, Reason};
use super::settings::{self, Settings};
use super::{Header, evening, saves};
use crate::contract::registry;
use crate::platform::{crash, page, storage};
use crate::ui::avatar::Players;

/// A record that restoring would write.
#[derive(Clone)]
pub struct Change {
    pub key: String,
    text: String,
    /// What the phone has under that key, which `text` includes.
    pub before: Option<String>,
    /// What the backup brings, in a few words if it can be put so.
    pub summary: String,
}

/// The file's name and text.
pub fn make() -> Result<(String, String), Problem> {
    // What can't be read travels as set aside, or it would stop the rest from being restored.
    storage::keys("").iter().for_each(|key| quarantine_if_bad(key));
    let backup = Backup { made: page::today().replace('.', "-"), records: records() };
    Ok((format!("igroteka-{}.json", backup.made), backup.write()?))
}

/// What merging the backup into the phone would change; or the first key whose record can't be read, and why.
pub fn plan(backup: &Backup) -> Result<Vec<Change>, (String, Reason)> {
    let open = |key: &str, text: &str| inspect(key, text).map_err(|reason| (key.to_owned(), reason));
    let mut there = backup.records.clone();
    there.retain(|key, _| !crash::is_count(key));
    there.iter().try_for_each(|(key, text)| open(key, text).map(drop))?;
    // What the phone can't read would keep the backup's record out.
    there.keys().for_each(|key| quarantine_if_bad(key));

    let here = records();
    for game in registry::all() {
        let key = saves::open_key(game);
        if here.get(&key).is_some_and(|open| Some(open) != there.get(&key)) {
            evening::carry_over(game, &mut there);
        }
    }
    let is_over = |key: &str, text: &str| {
        saves::game_of(key)
            .and_then(|game| (game.load)(text).ok())
            .is_some_and(|session| session.summary().outcome.is_some())
    };
    let change = |(key, text): (String, String)| {
        let before = here.get(&key).cloned();
        let summary = open(&key, there.get(&key).unwrap_or(&text))?;
        Ok(Change { key, text, before, summary })
    };
    merge::changes(&here, &there, page::date(), &is_over).into_iter().map(change).collect()
}

/// Makes all of the changes, or none. Returns whether it made them.
pub fn restore(changes: &[Change]) -> bool {
    let restored = storage::set_all(&changes.iter().map(|change| (&*change.key, &*change.text)).collect::<Vec<_>>());
    if restored {
        take_up(changes);
    }
    restored
}

/// Takes a restore back. A record that has been changed since stays as it is. Returns whether there was none such.
pub fn undo(changes: &[Change]) -> bool {
    let untouched: Vec<_> =
        changes.iter().filter(|change| storage::get(&change.key).as_ref() == Some(&change.text)).collect();
    for change in &untouched {
        storage::set(&change.key, change.before.as_deref());
    }
    take_up(changes);
    untouched.len() == changes.len()
}

fn take_up(changes: &[Change]) {
    changes.iter().for_each(|change| crash::forgive(&change.key));
    settings::refresh();
    quarantine::refresh();
}

fn records() -> Records {
    let mut records = Records::new();
    let keys = storage::keys("").into_iter().filter(|key| !crash::is_count(key));
    records.extend(keys.filter_map(|key| storage::get(&key).map(|text| (key, text))));
    records
}

fn quarantine_if_bad(key: &str) {
    if let Some(text) = storage::get(key)
        && let Err(reason) = inspect(key, &text)
    {
        quarantine::put(key, &text, reason);
    }
}

/// Opens a record as the app would, and sums it up. A kind that isn't known here passes as it is.
fn inspect(key: &str, text: &str) -> Result<String, Reason> {
    let names = |players: Vec<Player>| crate::text::listed(Players::new(players).all_names());
    if let Some(game) = saves::game_of(key) {
        let reason = |error| if error == LoadError::Newer { Reason::Newer } else { Reason::Damaged };
        let session = (game.load)(text).map_err(reason)?;
        let players = session.summary().setup.players;
        let sound = players.iter().all(|player| is_short(&player.name));
        let over = session.summary().outcome.is_some();
        let progress = if over { t!("backup-game-over") } else { session.progress() };
        return sound.then(|| format!("{} · {progress}", names(players))).ok_or(Reason::Damaged);
    }
    match key.split(':').next().unwrap_or_default() {
        _ if key == roster::KEY => super::parse(text, Roster::is_valid).map(|roster| {
            let is_known =
                |player: &&Player| is_named(player) || (player.bot.is_none() && roster.seated.contains(player));
            names(roster.everybody().filter(is_known).cloned().collect())
        }),
        _ if key == lists::KEY => Lists::parse(text).map(|lists| {
            let each = lists.lists.iter().map(|list| format!("{} ({})", list.name, list.items.len()));
            each.collect::<Vec<_>>().join(", ")
        }),
        _ if key == settings::KEY => super::parse::<Settings>(text, |_| true).map(|_| String::new()),
        "seen" | "carried" | "results" | "setup" | "bots" | "dealt" => Header::check(text).map(|_| String::new()),
        _ => registry::record(key).map_or(Ok(String::new()), |record| (record.summary)(text)),
    }
}
