//! Records against bots, and their medals.

use engine::Level::{Easy, Plain, Strong};
use engine::{Level, Player, Seat};
use records::history::{BotRecord, EARLIER, History, LATEST, Played};
use records::merge::Records;
use records::roster::Roster;

use crate::history::{HOUR, ended, finished};
use crate::phone::{Phone, START};
use crate::{company, person, restored};

fn anna() -> Player {
    person(&company("Anna Boris", 1), "Anna")
}

fn table(bots: &[Level]) -> Vec<Player> {
    [anna()].into_iter().chain(bots.iter().map(|&level| Player::bot(level))).collect()
}

/// Anna plays one bot, so many hours after the start.
fn play(phone: &Phone, hour: u64, level: Level, wins: bool) {
    let (winner, loser) = if wins { (0, 1) } else { (1, 0) };
    History::record(&phone.storage, ended("durak", table(&[level]), &[winner], &[loser], hour, START + hour * HOUR));
}

/// As the catalogue reads it.
fn record(phone: &Phone) -> [(u32, u32); 3] {
    History::latest_with_medals(&phone.storage, START + 100 * HOUR).against_bots().of_all("durak").0
}

fn played_on_three_evenings() -> Phone {
    let phone = Phone::with(&[]);
    for (hour, level, wins) in [(0, Easy, true), (1, Strong, false), (24, Easy, true), (48, Strong, false)] {
        play(&phone, hour, level, wins);
    }
    phone
}

const AFTER_THREE_EVENINGS: [(u32, u32); 3] = [(2, 2), (0, 0), (0, 2)];

#[test]
fn a_game_counts_against_the_strongest_bot_on_another_side() {
    let faced = |played: Played| played.level_faced(&played.parts[0]);
    let level = |bots, winners: &[u8], losers: &[u8]| faced(ended("durak", table(bots), winners, losers, 0, START));
    assert_eq!(level(&[Easy, Strong], &[0], &[1]), Some(2));
    assert_eq!(level(&[Easy, Strong, Plain], &[0, 2], &[1, 3]), Some(1), "a partner isn't beaten");
    assert_eq!(level(&[Plain], &[], &[]), Some(1), "a draw is a game");

    let mut left = finished(table(&[Strong]), &[0], &[1], 0);
    (left.setup.players[0].bot, left.left) = (Some(Plain), vec![Seat(0)]);
    assert_eq!(faced(Played::new("durak", left, START, START)), None, "a bot finished for her");
    assert_eq!(faced(ended("durak", company("Anna Boris", 1).seated, &[0], &[1], 0, START)), None);
}

#[test]
fn the_small_record_alone_has_the_medals_of_all_evenings() {
    let phone = played_on_three_evenings();
    let small = Phone::with(&[(LATEST, &phone.stored(LATEST).unwrap())]);
    assert_eq!(record(&small), AFTER_THREE_EVENINGS);
    assert_eq!(History::load(&phone.storage).against_bots().of_all("durak").0, AFTER_THREE_EVENINGS);
    assert_eq!(BotRecord(AFTER_THREE_EVENINGS).medals(), [true, false, false]);
}

#[test]
fn a_record_follows_its_person_through_a_new_name_and_is_nobody_elses() {
    let (records, mut roster) =
        (History::latest(&played_on_three_evenings().storage).against_bots(), company("Anna Boris", 1));
    roster.rename(&anna().id, "Anya");
    let of = |roster: &Roster, game, name| records.of(roster, game, &person(roster, name));
    assert_eq!(of(&roster, "durak", "Anya").0, AFTER_THREE_EVENINGS);
    assert!(of(&roster, "durak", "Boris").is_empty() && of(&roster, "chess", "Anya").is_empty());
}

#[test]
fn a_deleted_game_takes_its_medal_along() {
    let phone = played_on_three_evenings();
    play(&phone, 49, Plain, true);
    play(&phone, 72, Easy, false);
    assert_eq!(record(&phone), [(2, 3), (1, 1), (0, 2)]);
    let won = History::load(&phone.storage).games()[4].id;
    History::change(&phone.storage, START + 73 * HOUR, &mut |history| history.delete(won));
    assert_eq!(record(&phone), [(2, 3), (0, 0), (0, 2)]);
}

#[test]
fn a_merge_counts_the_games_of_both_phones_once() {
    let (here, there) = (played_on_three_evenings(), played_on_three_evenings());
    play(&here, 49, Plain, false);
    play(&there, 30, Strong, true);
    let records = |phone: &Phone| phone.saves().back_up("2027-01-17".into(), |_, _| Ok(())).records;
    assert_eq!(record(&Phone::holding(&restored(&records(&here), &records(&there)))), [(2, 2), (0, 1), (1, 3)]);
    assert_eq!(record(&Phone::holding(&restored(&Records::new(), &records(&there)))), [(2, 2), (0, 0), (1, 3)]);
}

#[test]
fn games_from_before_there_were_medals_earn_theirs_and_are_summed_only_once() {
    let new = played_on_three_evenings();
    let mut latest: serde_json::Value = serde_json::from_str(&new.stored(LATEST).unwrap()).unwrap();
    latest["data"].as_object_mut().unwrap().remove("against_bots").unwrap();
    let old = Phone::with(&[(EARLIER, &new.stored(EARLIER).unwrap()), (LATEST, &latest.to_string())]);
    assert_eq!(record(&old), AFTER_THREE_EVENINGS);
    assert_eq!(old.stored(LATEST), new.stored(LATEST));
}
