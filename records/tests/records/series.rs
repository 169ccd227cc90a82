//! Tallies, records and turns at the table, from one deal to the next.

use engine::{Level, Outcome, Seat, Setup};
use records::saves::GameEntry;
use serde_json::json;

use crate::phone::{DURAK, Phone, frozen_save, game};
use crate::{CARDS, CHESS, FIVE, company, data, frozen, person, propose, record, seats, show};

const HOUR: u64 = 60 * 60 * 1000;

/// A phone from before people had ids, a second after its last deal of Durak.
fn old_phone() -> Phone {
    let records = frozen("backup-without-ids");
    let dealt = data(&records, "dealt:durak").as_f64().expect("a date");
    Phone { now: dealt as u64 + 1000, ..Phone::holding(&records) }
}

#[test]
fn a_phone_from_before_ids_keeps_its_people_games_tally_and_record() {
    let mut phone = old_phone();
    assert_eq!(phone.unfinished().len(), 3);
    assert_eq!(phone.saves().past(None).iter().map(|saved| &saved.key).collect::<Vec<_>>(), ["save:kriegspiel"]);
    let mut roster = phone.roster();
    assert_eq!(phone.disk.contents(), frozen("backup-without-ids"), "looking writes nothing");

    let mut table = propose(&roster, CARDS);
    assert_eq!((show(&table.seats), &*table.seats[2].avatar), ("Аня Boris ?".into(), "owl"));
    table.remove(&mut roster, 2);
    table.shift(&mut roster, 0, false);
    table.rename(&mut roster, 1, "Анна", 1);
    table.settle_name(&mut roster, 1, "Аня", 1);
    roster.store(&phone.storage);
    phone.deal("durak", table.seats.clone());
    assert_eq!(phone.setup("durak").series, [Outcome::new(vec![2, 1], vec![Seat(1)], vec![Seat(0)])]);

    let meta = &game("word-cards").meta;
    let mut together = Setup::new(meta, table.seats);
    together.choose(meta, "together");
    phone.deal_as("word-cards", together);
    assert_eq!(phone.setup("word-cards").carried["records"], json!([["0 0 60 s 2 laps true", 1]]));
    assert!(phone.quarantined().is_empty());
}

#[test]
fn a_tally_lasts_until_six_hours_after_the_last_deal() {
    for (later, games) in [(6 * HOUR - 3000, 1), (6 * HOUR, 0)] {
        let mut phone = old_phone();
        phone.now += later;
        phone.deal("durak", seats(&phone.roster(), "Аня Boris"));
        assert_eq!(phone.setup("durak").series.len(), games);
    }
}

#[test]
fn a_look_at_last_weeks_game_brings_none_of_its_tally_into_tonights() {
    let old = frozen("backup-without-ids");
    let mut phone = Phone::with(&[("players", &old["players"]), (DURAK, &old[DURAK]), ("dealt:durak", &record(1))]);
    let players = seats(&phone.roster(), "Аня Boris");
    phone.deal("durak", players.clone());
    let last_weeks = phone.saves().in_play(None).pop().unwrap();
    phone.saves().bring_back(game("durak"), &last_weeks.key);
    assert_eq!(phone.setup("durak").series.len(), 1);
    phone.deal("durak", players);
    assert_eq!(phone.setup("durak").series, []);
}

#[test]
fn a_result_counts_the_games_that_ended_while_its_own_was_displaced() {
    let over = frozen_save("durak", "finished");
    let summary = game("durak").load(&over).unwrap().summary;
    let results = record(vec![(&summary.setup.players, &summary.outcome); 2]);
    let (phone, mut next) = (Phone::with(&[(DURAK, &over), ("results:durak", &results)]), summary.setup.clone());
    phone.saves().series(game("durak")).update_tally(&mut next);
    assert_eq!(next.series.len(), 3);
}

#[test]
fn a_result_is_counted_once_and_follows_a_person_whose_seat_a_bot_plays() {
    let mut phone =
        Phone::with(&[(DURAK, &frozen_save("durak", "finished")), ("players", &record(company("Anna B", 1)))]);
    phone.storage.set("dealt:durak", Some(&record(phone.now)));
    let players = phone.roster().seated;
    let mut lent = players.clone();
    lent[1].bot = Some(Level::Plain);
    for table in [lent, players] {
        phone.deal("durak", table.clone());
        assert_eq!((phone.setup("durak").players, phone.setup("durak").series.len()), (table, 1));
    }
}

#[test]
fn a_deal_remembers_who_sat_out_and_the_next_offers_them_first() {
    let mut phone = Phone::with(&[("players", &record(company(FIVE, 1)))]);
    for pair in ["Anna Boris", "Vera Gleb"] {
        let table = propose(&phone.roster(), CHESS);
        assert_eq!(table.sitting_out(&phone.roster()).len(), 3);
        phone.deal("kriegspiel", table.seats);
        phone = phone.reopened();
        assert_eq!(show(&phone.setup("kriegspiel").players), pair);
    }
    assert_eq!(phone.roster().waiting[0], person(&phone.roster(), "Dina").id);
}
