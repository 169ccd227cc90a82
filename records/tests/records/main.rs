//! Storage, saves, people, tables, tallies and backups, with no browser.
//!
//! `../samples` is frozen: each file is what a release once stored or wrote. Add to it, but never rewrite it.

mod backup_files;
mod briefs;
mod children;
mod choosing;
mod daily;
mod dealer;
mod decisions;
#[path = "../../../engine/tests/files/garble.rs"]
mod garble;
mod history;
mod history_storage;
mod keepsakes;
mod latecomers;
mod learning;
mod leavers;
mod list_editor;
mod medals;
mod merging;
mod names;
mod people;
mod phone;
mod pictures;
mod practice;
mod promises;
mod quarantine;
mod random_phones;
mod released;
mod replays;
mod resting;
mod restoring;
mod saves;
mod series;
mod slots;
mod space;
mod standings;
mod stock;
mod tables;
mod tallies;
mod themes;

use engine::{Level, Player};
use records::backup::Backup;
use records::merge::{self, Records};
use records::roster::Roster;
use records::table::{SeatLimits, Table, TableRequest};
use serde::Serialize;
use serde_json::{Value, json};

const FIVE: &str = "Anna Boris Vera Gleb Dina";
const CHESS: SeatLimits = SeatLimits { fewest: 2, most: 2, bots: &[Level::Easy, Level::Plain] };
const CARDS: SeatLimits = SeatLimits { fewest: 2, most: 6, bots: &[Level::Easy, Level::Plain] };
const MAFIA: SeatLimits = SeatLimits { fewest: 7, most: 30, bots: &[] };

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).expect("a sample file")
}

/// The records in a frozen backup.
fn frozen(name: &str) -> Records {
    Backup::read(&sample(&format!("v1-{name}.json"))).expect("it opens").records
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

/// A phone on which these names have been typed. Phones with different seeds give different ids.
fn company(names: &str, seed: u64) -> Roster {
    let mut roster = Roster::first(0, seed);
    roster.seat_names(&words(names), seed);
    roster
}

fn propose(roster: &Roster, limits: SeatLimits) -> Table {
    Table::propose(roster, limits, &TableRequest::default())
}

/// Their names, with `?` for a person who has none and `*` after a bot.
fn show<'a>(players: impl IntoIterator<Item = &'a Player>) -> String {
    let one = |player: &Player| match (player.name.as_str(), player.bot) {
        ("", None) => "?".into(),
        (name, None) => name.into(),
        (name, Some(_)) => format!("{name}*"),
    };
    players.into_iter().map(one).collect::<Vec<String>>().join(" ")
}

fn person(roster: &Roster, name: &str) -> Player {
    roster.everybody().find(|player| player.name == name).expect("somebody has that name").clone()
}

fn seats(roster: &Roster, names: &str) -> Vec<Player> {
    words(names).iter().map(|name| person(roster, name)).collect()
}

fn record(data: impl Serialize) -> String {
    json!({ "format": 1, "data": data }).to_string()
}

/// What a record holds, or null if the phone has none.
fn data(phone: &Records, key: &str) -> Value {
    phone.get(key).map_or(Value::Null, |text| serde_json::from_str::<Value>(text).expect("it is JSON")["data"].take())
}

fn roster_of(phone: &Records) -> Roster {
    engine::json::read::<Roster>(&data(phone, "players")).expect("the people are stored").upgraded(0)
}

/// The phone after a restore, which is checked to change nothing when it is done again.
fn restored(here: &Records, there: &Records) -> Records {
    let is_over = |key: &str| there[key].contains(r#""phase":"Over""#);
    let mut merged = here.clone();
    merged.extend(merge::changes(here, there, 1000, &is_over));
    assert_eq!(merge::changes(&merged, there, 2000, &is_over), Records::new(), "a second restore");
    merged
}
