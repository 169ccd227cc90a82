//! Merging loses no item of either phone, whatever the two hold, and twice is the same as once.

use std::collections::BTreeSet;

use engine::kit::talk::fold;
use engine::{Player, Rng};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use records::history::{self, History};
use records::merge::Records;
use records::roster::{Roster, is_named};
use records::slots::Slot;
use serde_json::{Value, json};

use crate::history::{HOUR, ended, history_of};
use crate::merging::durak;
use crate::phone::{Phone, START};
use crate::{data, record, restored, roster_of};

/// Few, so that they often clash.
const NAMES: [&str; 7] = ["", "Sasha", "sasha", "Sasha 2", "Пётр", "Петр", "Forty letters, with no room for a number"];
const WORDS: [&str; 5] = ["cat", "dog", "owl", "ёж", "Cat"];
/// Deals, and how many moves into each. No two are of one deal, so each has to be kept.
const MATCHES: [(u64, usize); 5] = [(1, 0), (2, 0), (3, 4), (4, 9), (5, 1000)];

fn pick<T: Clone>(rng: &mut Rng, from: &[T]) -> T {
    from.choose(rng).expect("there is a choice").clone()
}

fn some_words(rng: &mut Rng) -> Vec<&'static str> {
    WORDS.into_iter().filter(|_| rng.random()).collect()
}

fn array(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

fn edit_people(roster: &mut Roster, rng: &mut Rng) {
    let ids: Vec<String> = roster.everybody().map(|player| player.id.clone()).chain([String::new()]).collect();
    let (id, name) = (pick(rng, &ids), pick(rng, &NAMES));
    match rng.random_range(0..10) {
        0..3 => _ = roster.add(Player::named(name), rng.random()),
        3 => roster.rename(&id, name),
        4 => roster.leave(&id),
        5 => roster.join(&id),
        6 => roster.forget(&id),
        7 => roster.add_company(),
        8 => roster.name_company(name),
        _ => roster.switch(rng.random_range(0..3)),
    }
}

/// The phone after some more use.
fn used(mut phone: Records, saves: &[String], rng: &mut Rng) -> Records {
    let mut roster = if phone.is_empty() { Roster::first(2, rng.random()) } else { roster_of(&phone) };
    let (mut lists, mut maps) = (array(&data(&phone, "lists")["lists"]), array(&data(&phone, "maps")));
    for _ in 0..rng.random_range(0..25) {
        edit_people(&mut roster, rng);
        let (name, words) = (pick(rng, &NAMES), some_words(rng));
        match rng.random_range(0..7) {
            0 => {
                let items: Vec<Value> = words.iter().map(|text| json!({ "text": text })).collect();
                lists.push(json!({ "name": name, "pack": pick(rng, &["words", "tasks"]), "on": true, "items": items }));
            }
            1 => maps.push(json!({ "name": name, "rows": words })),
            2 => _ = phone.insert(pick(rng, &["seen:en:words", "seen:ru:words"]).into(), record(words)),
            3 => _ = phone.insert("carried:tower".into(), record(words)),
            4 => {
                let key = pick(rng, &["aside:1:lists", "aside:01:lists", "draft:list:words", "draft:list:words:"]);
                phone.insert(key.into(), name.into());
            }
            _ => {
                let slot = pick(rng, &Slot::ALL);
                let number = if slot == Slot::Open { 0 } else { pick(rng, &[0, 1000, 1001]) };
                phone.insert(slot.key("durak", number), pick(rng, saves));
            }
        }
    }
    phone.insert("players".into(), record(roster));
    phone.insert("lists".into(), record(json!({ "lists": lists, "own_only": [] })));
    phone.insert("maps".into(), record(maps));
    play_on(&mut phone, rng);
    phone
}

/// Plays, deletes, puts back, ends evenings and joins them. The clock goes back and forth, as two phones' may.
fn play_on(records: &mut Records, rng: &mut Rng) {
    let (phone, people) = (Phone::holding(records), roster_of(records).seated);
    for _ in 0..rng.random_range(0..5) {
        let (now, choice) = (START + rng.random_range(0..40) * HOUR, rng.random_range(0..7));
        if choice < 3 && !people.is_empty() {
            History::record(&phone.storage, ended("durak", people.clone(), &[0], &[], rng.random(), now));
        }
        History::change(&phone.storage, now, &mut |history| match (choice, history.games().choose(rng).cloned()) {
            (3, Some(played)) => history.delete(played.id),
            (4, Some(played)) => {
                history.delete(played.id);
                history.undelete(played);
            }
            (5, _) => history.end_evening(now),
            (6, Some(played)) => history.join(played.id.at, played.id.at + 20 * HOUR, now),
            _ => {}
        });
    }
    *records = phone.disk.contents();
}

/// The games are those of either phone that neither has deleted, each once, and whoever was known plays in them still.
fn assert_has_history(merged: &Records, phones: [&Records; 2]) {
    let marks = |phone: &Records, field: &str| -> BTreeSet<String> {
        history::KEYS.iter().flat_map(|key| array(&data(phone, key)[field])).map(|mark| mark.to_string()).collect()
    };
    for field in ["deleted", "ends", "trips", "decisions"] {
        assert_eq!(marks(merged, field), &marks(phones[0], field) | &marks(phones[1], field), "{field}");
    }
    let (deleted, after, mut expected) = (marks(merged, "deleted"), roster_of(merged), Vec::new());
    for phone in phones {
        let before = roster_of(phone);
        for played in history_of(phone).games() {
            let people: Vec<String> = played.people(&after).into_iter().flatten().map(|person| person.id).collect();
            for known in played.parts.iter().filter_map(|part| before.person(&part.player.id)) {
                let id = after.identify(std::slice::from_ref(known)).remove(0);
                assert!(after.person(&id).is_some() && people.contains(&id), "{known:?} has lost {played:?}");
            }
            let id = json!([played.id.at, played.id.deal, played.id.copy]).to_string();
            expected.extend((!deleted.contains(&id) && !expected.contains(played)).then(|| played.clone()));
        }
    }
    expected.sort_by_key(|played| played.id);
    assert_eq!(history_of(merged).games(), expected);
}

/// Everything on a phone but its people, each item as a line.
fn items(phone: &Records) -> BTreeSet<String> {
    let mut items = BTreeSet::new();
    for list in array(&data(phone, "lists")["lists"]) {
        items.extend(array(&list["items"]).iter().map(|item| format!("in a list of {}: {item}", list["pack"])));
    }
    items.extend(array(&data(phone, "maps")).iter().map(|map| format!("map {}", map["rows"])));
    for (key, text) in phone {
        match (Slot::of(key), key.split(':').next().unwrap_or_default()) {
            (Some((slot, _)), _) => {
                items.insert(format!("match {text}"));
                items.extend((slot != Slot::Dismissed).then(|| format!("not dismissed {text}")));
            }
            (_, "seen" | "carried") => items.extend(array(&data(phone, key)).iter().map(|one| format!("{key} {one}"))),
            (_, kind @ ("aside" | "draft")) => _ = items.insert(format!("{kind} {text}")),
            _ => {}
        }
    }
    items
}

/// Each of `before`'s people is somebody different in `after`, with a name if they had one, and in their companies.
fn assert_has_people(after: &Roster, before: &Roster) {
    let known = |players: &[Player]| after.identify(players);
    let people: Vec<Player> = before.everybody().cloned().collect();
    for (person, id) in people.iter().zip(known(&people)) {
        let found = after.person(&id).unwrap_or_else(|| panic!("{person:?} is lost"));
        assert!(!is_named(person) || is_named(found), "{person:?} has lost their name");
    }
    for company in (0..before.companies.len()).filter(|&company| !before.is_anonymous(company)) {
        let (name, members) = (fold(&before.companies[company].name), known(&before.members(company)));
        let holds = |other: usize| {
            (name.is_empty() || fold(&after.companies[other].name) == name)
                && members.iter().all(|id| after.members(other).iter().any(|member| member.id == *id))
        };
        assert!((0..after.companies.len()).any(holds), "the company {name:?} is lost");
    }
}

fn merge_and_check(here: &Records, there: &Records) -> Records {
    let merged = restored(here, there);
    for phone in [here, there] {
        assert_eq!(items(phone).difference(&items(&merged)).next(), None);
        assert_has_people(&roster_of(&merged), &roster_of(phone));
    }
    assert_has_history(&merged, [here, there]);
    assert!(roster_of(&merged).is_valid());
    let lists = array(&data(&merged, "lists")["lists"]);
    assert!(lists.iter().all(|list| list["name"].as_str().is_some_and(records::limits::is_short)));
    assert!(here.iter().all(|(key, text)| Slot::of(key).is_none() || merged[key] == *text), "a match has moved");
    merged
}

#[test]
fn two_phones_that_keep_restoring_each_others_backups_lose_nothing() {
    let saves = MATCHES.map(|(seed, moves)| durak(seed, moves));
    for seed in 0..300 {
        println!("seed {seed}");
        let rng = &mut Rng::seed_from_u64(seed);
        let mut one = used(Records::new(), &saves, rng);
        // Half of the pairs began as one phone.
        let mut other = used(if seed % 2 == 0 { one.clone() } else { Records::new() }, &saves, rng);
        for _ in 0..3 {
            let merged = merge_and_check(&one, &other);
            (one, other) = (used(other, &saves, rng), used(merged, &saves, rng));
        }
    }
}
