use engine::games::durak::Durak;
use engine::{Game, Input, Referee, Setup};
use records::merge::Records;
use records::roster::Roster;
use records::tally::{Carried, CarryRules};
use serde_json::{Value, json};

use crate::{company, data, person, record, restored, roster_of, sample, show, words};

fn phone(key: &str, text: String) -> Records {
    [(key.into(), text)].into()
}

pub fn merged_people(ours: &Roster, theirs: &Roster) -> Roster {
    roster_of(&restored(&phone("players", record(ours)), &phone("players", record(theirs))))
}

/// The save of a deal after so many moves, which are the same each time.
pub fn durak(seed: u64, moves: usize) -> String {
    let setup = Setup::new(&Durak::META, company("Anna Boris", 1).seated);
    let mut referee = Referee::<Durak>::new(setup, seed).expect("two can play");
    for _ in 0..moves {
        let Some(by) = referee.waiting().prompts().first().map(|prompt| prompt.actor()) else { break };
        let action = Durak::actions(&referee.view(by)).remove(0);
        referee.apply(Input::Act { by, action }).expect("it was on offer");
    }
    referee.save()
}

#[test]
fn the_same_id_or_else_the_same_name_is_one_person() {
    let ours = company("Anna Boris", 1);
    let mut theirs = ours.clone();
    theirs.rename(&person(&ours, "Anna").id, "Anya");
    assert_eq!(show(merged_people(&ours, &theirs).everybody()), "Anna Boris");

    let merged = merged_people(&ours, &company("Vera boris", 2));
    assert_eq!([show(&merged.seated), show(&merged.members(1))], ["Anna Boris", "Vera Boris"]);
    assert_eq!(merged.everybody().count(), 3);
}

#[test]
fn two_sashas_there_do_not_become_the_one_here() {
    assert_eq!(show(merged_people(&company("Sasha", 1), &company("Sasha Sasha", 2)).everybody()), "Sasha Sasha");
}

#[test]
fn companies_of_one_name_become_one() {
    let (mut ours, mut theirs) = (company("Mum Anna", 1), company("Dad Anna", 2));
    ours.name_company("Family");
    theirs.name_company("family");
    let merged = merged_people(&ours, &theirs);
    assert_eq!((merged.companies.len(), show(&merged.seated)), (1, "Mum Anna Dad".into()));
}

#[test]
fn a_phone_where_nobody_has_a_name_seats_the_backups_company() {
    let merged = merged_people(&Roster::first(3, 1), &company("Anna Boris", 2));
    assert_eq!((merged.companies.len(), show(&merged.seated)), (1, "Anna Boris".into()));
}

#[test]
fn a_record_set_on_the_other_phone_belongs_to_the_same_person_here() {
    let game = CarryRules::of::<engine::games::tower::Tower>();
    let with_record = |seed, height: u8| {
        let (roster, mut carried) = (company("Anna", seed), Carried::default());
        carried.put(game, &roster, &roster.seated, json!({ "record": height }));
        Records::from([("players".into(), record(roster)), ("carried:tower".into(), record(carried))])
    };
    let merged = restored(&with_record(1, 20), &with_record(2, 25));
    let (roster, carried) = (roster_of(&merged), engine::json::read::<Carried>(&data(&merged, "carried:tower")));
    assert_eq!(carried.unwrap().get(game, &roster, &roster.seated), json!({ "record": 25 }));
}

#[test]
fn a_list_that_has_grown_stays_one_list_and_one_that_has_forked_becomes_two() {
    let list = |name: &str, items: &str| {
        let items: Vec<Value> = words(items).iter().map(|text| json!({ "text": text })).collect();
        json!({ "name": name, "pack": "words", "on": true, "items": items })
    };
    let lists = |lists: &[Value]| phone("lists", record(json!({ "lists": lists, "own_only": [] })));
    let [short, long, forked] = ["cat", "cat dog", "cat owl"].map(|items| lists(&[list("Pets", items)]));
    assert_eq!(restored(&short, &long), long);
    assert_eq!(restored(&long, &short), long);
    assert_eq!(restored(&long, &forked), lists(&[list("Pets", "cat dog"), list("Pets 2", "cat owl")]));
}

#[test]
fn the_phones_settings_stay() {
    let [light, dark] = ["light", "dark"].map(|theme| phone("settings", record(json!({ "theme": theme }))));
    assert_eq!(restored(&light, &dark), light);
    let in_use = phone("players", record(company("Anna", 1)));
    assert_eq!((restored(&in_use, &dark), restored(&Records::new(), &dark)), (in_use, dark));
}

#[test]
fn the_backups_match_goes_beside_the_open_one() {
    let open = phone("save:durak", durak(1, 3));
    for (moves, key) in [(3, "previous:durak:1000"), (1000, "finished:durak:1000")] {
        let merged = restored(&open, &phone("save:durak", durak(2, moves)));
        assert_eq!(merged, [("save:durak".into(), durak(1, 3)), (key.into(), durak(2, moves))].into());
    }
}

#[test]
fn a_match_that_has_been_played_on_is_not_brought_back_at_its_earlier_move() {
    let (earlier, later) = (phone("save:durak", durak(1, 3)), phone("previous:durak:5", durak(1, 9)));
    assert_eq!(restored(&later, &earlier), later);
    assert_eq!(restored(&earlier, &later).len(), 2);
}

#[test]
fn a_match_that_was_dismissed_comes_back_from_a_backup() {
    let merged = restored(&phone("dismissed:durak:5", durak(1, 3)), &phone("save:durak", durak(1, 3)));
    assert_eq!(merged["save:durak"], durak(1, 3));
}

#[test]
fn an_earlier_evenings_results_do_not_join_tonights() {
    let tonight = phone("dealt:durak", record(2000));
    let mut earlier = phone("dealt:durak", record(1000));
    earlier.insert("results:durak".into(), record(json!([])));
    assert_eq!((restored(&tonight, &earlier), restored(&Records::new(), &earlier)), (tonight, earlier));
}

#[test]
fn each_person_keeps_the_order_of_cards_that_they_chose_on_either_phone() {
    let there = phone("hands:durak", String::from_utf8(sample("v1-hands.json")).unwrap());
    let merged = restored(&phone("hands:durak", record(json!({ "a1": "suit", "c3": "rank" }))), &there);
    assert_eq!(data(&merged, "hands:durak"), json!({ "a1": "suit", "b2": "mixed", "c3": "rank", "owl": "suit" }));
}
