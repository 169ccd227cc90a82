//! Making a backup of everything that is stored, and restoring one. `docs/files.md` has the rules.

use engine::files::backup::{Backup, Problem};
use engine::files::is_short;
use engine::{LoadError, Player};

use super::aside::{self, Reason};
use super::lists::{self, Lists};
use super::roster::{self, Roster};
use super::settings::{self, Settings};
use super::{Header, saves};
use crate::games;
use crate::platform::{crash, page, storage};
use crate::ui::avatar;

/// A record that restoring would write.
#[derive(Clone)]
pub struct Change {
    pub key: String,
    text: String,
    /// What is on the phone, in a few words if it can be put so; `None` if there is nothing.
    pub here: Option<String>,
    /// The same of what is in the file.
    pub there: String,
}

/// The file's name and text.
pub fn make() -> Result<(String, String), Problem> {
    // What can't be read travels as set aside, or it would stop the rest from being restored.
    for (key, text) in records() {
        if let Err(reason) = inspect(&key, &text) {
            aside::put(&key, &text, reason);
        }
    }
    let mut backup = Backup { made: page::today().replace('.', "-"), ..Backup::default() };
    backup.records.extend(records());
    Ok((format!("igroteka-{}.json", backup.made), backup.write()?))
}

/// What restoring would change; or the first key whose record can't be read, and why.
pub fn plan(backup: &Backup) -> Result<Vec<Change>, (String, Reason)> {
    let mut changes = Vec::new();
    for (key, text) in backup.records.iter().filter(|(key, _)| !crash::is_count(key)) {
        let there = inspect(key, text).map_err(|reason| (key.clone(), reason))?;
        let key = aside::vacancy(key, text, &|key| backup.records.contains_key(key));
        let stored = storage::get(&key);
        if stored.as_ref() != Some(text) {
            let here = stored.map(|stored| inspect(&key, &stored).unwrap_or_default());
            changes.push(Change { key, text: text.clone(), here, there });
        }
    }
    Ok(changes)
}

/// Makes all of the changes, or none. Returns whether it made them.
pub fn restore(changes: &[Change]) -> bool {
    let restored = storage::set_all(&changes.iter().map(|change| (&*change.key, &*change.text)).collect::<Vec<_>>());
    if restored {
        changes.iter().for_each(|change| crash::forgive(&change.key));
        settings::refresh();
        aside::refresh();
    }
    restored
}

fn records() -> Vec<(String, String)> {
    let keys = storage::keys("").into_iter().filter(|key| !crash::is_count(key));
    keys.filter_map(|key| storage::get(&key).map(|text| (key, text))).collect()
}

/// Opens a record as the app would, and sums it up. A kind that isn't known here passes as it is.
fn inspect(key: &str, text: &str) -> Result<String, Reason> {
    let names = |players: &[Player]| crate::text::listed(players.iter().map(avatar::name).collect());
    if let Some(game) = saves::game_of(key) {
        let reason = |error| if error == LoadError::Newer { Reason::Newer } else { Reason::Damaged };
        let session = (game.load)(text).map_err(reason)?;
        let players = session.setup().players;
        let sound = players.iter().all(|player| is_short(&player.name));
        let over = session.waiting().outcome().is_some();
        let progress = if over { t!("backup-game-over") } else { session.progress() };
        return sound.then(|| format!("{} · {progress}", names(&players))).ok_or(Reason::Damaged);
    }
    match key.split(':').next().unwrap_or_default() {
        _ if key == roster::KEY => super::parse(text, Roster::is_sound).map(|roster| names(&roster.seated)),
        _ if key == lists::KEY => Lists::parse(text).map(|lists| {
            let each = lists.lists.iter().map(|list| format!("{} ({})", list.name, list.items.len()));
            each.collect::<Vec<_>>().join(", ")
        }),
        _ if key == settings::KEY => super::parse::<Settings>(text, |_| true).map(|_| String::new()),
        "seen" | "carried" | "setup" | "dealt" => Header::check(text).map(|_| String::new()),
        _ => games::record(key).map_or(Ok(String::new()), |record| (record.summary)(text)),
    }
}
