//! The frozen records and backups, with and without ids, open whole.

use engine::games::durak::Durak;
use engine::games::labyrinth::Labyrinth;
use engine::games::uno::Uno;
use engine::games::word_cards::WordCards;
use engine::kit::packs::WORDS;
use engine::{Referee, Seat, Tally, Viewer, json};
use records::choosing::Draft;
use records::lists::Lists;
use records::merge::Records;
use records::tally::{Carried, CarryRules, Results};

use crate::{CARDS, company, data, frozen, person, propose, record, restored, roster_of, seats, show};

fn together_record(phone: &Records, names: &str) -> Option<u64> {
    let (roster, carried) = (roster_of(phone), json::read::<Carried>(&data(phone, "carried:word-cards")).ok()?);
    carried.get(CarryRules::of::<WordCards>(), &roster, &seats(&roster, names))["records"][0][1].as_u64()
}

#[test]
fn players_without_ids_become_one_company_with_the_bot_that_they_invited() {
    let roster = roster_of(&frozen("backup"));
    assert_eq!(show(&propose(&roster, CARDS).seats), "Аня <b>Boris</b> *");
    assert_eq!((roster.companies.len(), show(&roster.absent())), (1, "Вера".into()));
    assert_eq!(roster.clone().upgraded(7), roster);
}

#[test]
fn a_bot_that_only_made_up_a_number_is_no_part_of_the_company() {
    let phone = frozen("backup-without-ids");
    assert_eq!(data(&phone, "players")["stand_ins"], 1);
    let roster = roster_of(&phone);
    assert_eq!([show(&roster.seated), show(&roster.absent())], ["Аня Boris ?", "Вера Gleb"]);
}

#[test]
fn a_tally_and_a_record_without_ids_follow_their_people_through_a_new_name_and_new_seats() {
    let mut phone = frozen("backup-without-ids");
    let mut roster = roster_of(&phone);
    roster.rename(&person(&roster, "Аня").id, "Анна");
    phone.insert("players".into(), record(&roster));
    assert_eq!(together_record(&phone, "Boris Анна"), Some(1));

    let results = Results::before(Referee::<Durak>::load(&phone["save:durak"]).unwrap().setup());
    let series = results.series(&roster, &seats(&roster, "Boris Анна"));
    assert_eq!([Tally::of(Seat(0), &series).losses, Tally::of(Seat(1), &series).wins], [1, 1]);
}

#[test]
fn a_backup_without_ids_merges_into_a_phone_that_has_them() {
    let here = Records::from([("players".into(), record(company("Boris Dina", 1)))]);
    let there = frozen("backup-without-ids");
    let merged = restored(&here, &there);
    let roster = roster_of(&merged);
    assert_eq!([show(&roster.seated), show(&roster.members(1))], ["Boris Dina", "Аня Boris ?"]);
    assert_eq!(together_record(&merged, "Boris Аня"), Some(1));
    assert!(there.iter().all(|(key, text)| key == "players" || merged[key] == *text));
}

#[test]
fn companies_results_and_leavers_open() {
    let phone = frozen("backup-with-companies");
    let roster = roster_of(&phone);
    let companies: Vec<_> = roster.companies.iter().map(|company| &company.name).collect();
    assert_eq!(companies, ["Семья", "Friends"]);
    assert_eq!([show(&roster.members(0)), show(&roster.members(1))], ["Аня Boris ?", "Вера Gleb"]);
    assert_eq!(together_record(&phone, "Boris Аня"), Some(1));
    let results = json::read::<Results>(&data(&phone, "results:durak")).unwrap();
    assert_eq!(results.series(&roster, &seats(&roster, "Boris Аня")).len(), 1);
    assert_eq!(Referee::<Durak>::load(&phone["save:durak"]).unwrap().left(), [Seat(2)]);
}

#[test]
fn drawings_themes_a_child_and_set_ups_with_their_company_open() {
    let phone = frozen("backup-with-drawings");
    let roster = roster_of(&phone);
    assert_eq!(show(roster.everybody().filter(|person| person.cant_read)), "Gleb");
    assert_eq!(Lists::parse(&phone["lists"]).unwrap().themes_of(&WORDS), ["animals", "food"]);

    let draft = |key| json::read::<Draft>(&data(&phone, key)).unwrap();
    let [chosen, taught] = ["setup:uno", "setup:merchant"].map(draft);
    assert_eq!(
        [record(&chosen), record(&taught)],
        ["setup:uno", "setup:merchant"].map(|key| record(data(&phone, key)))
    );
    assert_eq!([chosen.is_by(&roster.seated), taught.is_by(&roster.seated)], [true, false]);

    let board = Referee::<WordCards>::load(&phone["save:word-cards"]).unwrap().view(Viewer::Table).board;
    let lines: Vec<_> = board.last_drawing.unwrap().sketch().into_iter().map(|line| (line.ink, line.points)).collect();
    assert_eq!(format!("{lines:?}"), "[(0, [[40, 960], [500, 40], [960, 960]]), (2, [[500, 600]])]");
    assert!(board.non_readers.contains(Seat(3)));
    let options = [
        Referee::<Uno>::load(&phone["save:uno"]).unwrap().setup().options["target"].clone(),
        Referee::<Labyrinth>::load(&phone["save:labyrinth"]).unwrap().setup().options["peaceful"].clone(),
    ];
    assert_eq!(record(options), record(("round", true)));
}
