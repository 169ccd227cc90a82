//! Recording each game once, and the evenings and trips that games make up.

use engine::games::durak::Durak;
use engine::{Finished, Game, Outcome, Player, Referee, Seat, Setup};
use records::history::{History, IDLE_MS, Played};
use records::merge::Records;
use records::saves::Endings;

use crate::phone::{DURAK, Phone, START, game};
use crate::{company, restored, seats};

pub const HOUR: u64 = 60 * 60 * 1000;

/// A match in which the `winners` come first, the `losers` last, and everybody else between.
pub fn finished(players: Vec<Player>, winners: &[u8], losers: &[u8], deal: u64) -> Finished {
    let merit = |seat: u8| i8::from(winners.contains(&seat)) - i8::from(losers.contains(&seat));
    let all = 0..players.len() as u8;
    let places = all.clone().map(|seat| 1 + all.clone().filter(|&other| merit(other) > merit(seat)).count() as u8);
    let seats = |seats: &[u8]| seats.iter().map(|&seat| Seat(seat)).collect();
    let outcome = Outcome::new(places.collect(), seats(winners), seats(losers));
    Finished { setup: Setup::new(&Durak::META, players), outcome, left: Vec::new(), highlights: Vec::new(), deal }
}

/// The same, dealt and ended `at` one moment.
pub fn ended(game: &str, players: Vec<Player>, winners: &[u8], losers: &[u8], deal: u64, at: u64) -> Played {
    Played::new(game, finished(players, winners, losers, deal), at, at)
}

pub fn history_of(records: &Records) -> History {
    History::load(&Phone::holding(records).storage)
}

/// A phone on which Anna has beaten Boris so many hours after the start, each time.
pub fn played_at(hours: &[u64]) -> Phone {
    let phone = Phone::with(&[]);
    hours.iter().for_each(|&hour| play(&phone, hour));
    phone
}

pub fn play(phone: &Phone, hour: u64) {
    let played = ended("durak", company("Anna Boris", 1).seated, &[0], &[1], hour, START + hour * HOUR);
    History::record(&phone.storage, played);
}

pub fn hours(groups: Vec<&[Played]>) -> Vec<Vec<u64>> {
    groups.iter().map(|games| games.iter().map(|played| (played.id.at - START) / HOUR).collect()).collect()
}

fn count(phone: &Phone) -> usize {
    History::load(&phone.storage).games().len()
}

/// Opens the match of Durak, as the play screen does.
fn open(phone: &Phone) -> Endings {
    let opened = phone.saves().load(game("durak"), DURAK).expect("a match is open");
    let mut endings = Endings::of(game("durak"), &opened);
    endings.follow(&phone.saves(), game("durak"), opened.summary.outcome.is_some());
    endings
}

/// Plays the open match out, and returns its save as it was before the last move.
fn play_out(phone: &Phone) -> String {
    loop {
        let before = phone.storage.get(DURAK).expect("a match is open");
        if Referee::<Durak>::load(&phone.play()).expect("it opens").waiting().outcome().is_some() {
            return before;
        }
    }
}

#[test]
fn a_game_is_recorded_once_whoever_sees_it_end_and_however_often_its_result_is_opened() {
    let mut phone = Phone::with(&[]);
    let roster = company("Anna Boris", 1);
    phone.deal("durak", roster.seated.clone());
    let (mut here, mut other_tab) = (open(&phone), open(&phone));
    play_out(&phone);
    phone.now += 90_000;
    here.follow(&phone.saves(), game("durak"), true);
    let history = History::load(&phone.storage);
    let [played] = history.games() else { panic!("{history:?}") };
    assert_eq!((played.game.as_str(), played.seconds, played.id.at), ("durak", 90, phone.now));
    assert_eq!(played.people(&roster), roster.seated.iter().cloned().map(Some).collect::<Vec<_>>());
    assert_eq!(played.highlights[0].kind, "fool");

    here.follow(&phone.saves(), game("durak"), true);
    other_tab.follow(&phone.reopened().saves(), game("durak"), true);
    assert_eq!(count(&phone), 1);
    let id = History::load(&phone.storage).games()[0].id;
    History::change(&phone.storage, phone.now, &mut |history| history.delete(id));
    phone.now += 24 * HOUR;
    open(&phone.reopened());
    assert_eq!(count(&phone), 0, "looking at a result doesn't bring it back");
}

#[test]
fn an_undone_ending_is_not_counted_even_after_a_reload_or_from_a_backup() {
    let mut phone = Phone::with(&[]);
    phone.deal("durak", company("Anna Boris", 1).seated);
    let mut endings = open(&phone);
    let before = play_out(&phone);
    endings.follow(&phone.saves(), game("durak"), true);
    let backup = phone.disk.contents();

    let mut endings = open(&phone.reopened());
    phone.storage.set(DURAK, Some(&before));
    endings.follow(&phone.saves(), game("durak"), false);
    assert_eq!(count(&phone), 0);
    phone.play();
    endings.follow(&phone.saves(), game("durak"), true);
    assert_eq!(count(&phone), 1, "the clock has stood still, and the second ending counts");
    assert_eq!(history_of(&restored(&phone.disk.contents(), &backup)).games().len(), 1);
}

/// Records an ending of one and the same match.
fn end_the_copy(phone: &Phone, winner: u8, hour: u64) {
    let players = company("Anna Boris", 1).seated;
    History::record(&phone.storage, ended("durak", players, &[winner], &[1 - winner], 77, START + hour * HOUR));
}

#[test]
fn a_match_that_was_finished_on_two_phones_counts_once_and_each_keeps_its_own_ending() {
    let (one, other) = (played_at(&[0]), played_at(&[1]));
    end_the_copy(&one, 0, 2);
    end_the_copy(&other, 1, 24);
    let [one, other] = [one, other].map(|phone| phone.disk.contents());
    assert_eq!(hours(history_of(&restored(&one, &other)).evenings()), [[0, 1, 2]]);
    assert_eq!(hours(history_of(&restored(&other, &one)).evenings()), [vec![0, 1], vec![24]]);
}

#[test]
fn a_match_that_is_finished_after_a_backup_has_brought_its_other_ending_counts_once() {
    let other = played_at(&[0]);
    end_the_copy(&other, 0, 1);
    let phone = Phone::holding(&restored(&played_at(&[24]).disk.contents(), &other.disk.contents()));
    History::change(&phone.storage, START + 24 * HOUR, &mut |_| ());
    assert_eq!(hours(History::latest(&phone.storage).evenings()), [[24]]);
    end_the_copy(&phone, 1, 25);
    assert_eq!(hours(History::load(&phone.storage).evenings()), [vec![0], vec![24, 25]]);
}

#[test]
fn an_evening_ends_after_six_idle_hours_and_a_game_in_play_is_not_idle() {
    let phone = played_at(&[0, 5, 10, 16]);
    let long = finished(company("Anna Boris", 1).seated, &[0], &[1], 99);
    History::record(&phone.storage, Played::new("durak", long, START + 21 * HOUR, START + 23 * HOUR));
    assert_eq!(hours(History::load(&phone.storage).evenings()), [vec![0, 5, 10], vec![16, 23]]);

    let (latest, last) = (History::latest(&phone.storage), START + 23 * HOUR);
    assert_eq!(hours(latest.evenings()), [[16, 23]]);
    assert_eq!([latest.tonight(last + IDLE_MS - 1).len(), latest.tonight(last + IDLE_MS).len()], [2, 0]);
}

#[test]
fn an_evening_is_ended_by_hand_and_can_be_taken_up_again() {
    let (phone, now) = (played_at(&[0, 1]), START + HOUR);
    let ended = History::change(&phone.storage, now, &mut |history| history.end_evening(now));
    assert_eq!([ended.tonight(now).len(), ended.just_ended(now).len()], [0, 2]);
    History::change(&phone.storage, now, &mut |history| history.resume_evening(now));
    assert_eq!(History::latest(&phone.storage).tonight(now).len(), 2);

    History::change(&phone.storage, now, &mut |history| history.end_evening(now));
    play(&phone, 2);
    assert_eq!(hours(History::load(&phone.storage).evenings()), [vec![0, 1], vec![2]]);
}

#[test]
fn a_game_that_a_wrong_clock_put_years_ahead_does_not_hide_tonight() {
    let phone = played_at(&[50_000, 0, 1]);
    assert_eq!(hours(vec![History::latest(&phone.storage).tonight(START + HOUR)]), [[0, 1]]);
}

#[test]
fn evenings_are_joined_into_a_trip_that_takes_in_the_rest_of_its_last_evening() {
    let (phone, now) = (played_at(&[0, 24, 48]), START + 48 * HOUR);
    History::change(&phone.storage, now, &mut |history| history.join(START + 24 * HOUR, now, now));
    play(&phone, 49);
    play(&phone, 72);
    let mut history = History::load(&phone.storage);
    assert_eq!(hours(history.outings()), [vec![0], vec![24, 48, 49], vec![72]]);
    assert_eq!(hours(history.evenings_within(START + 24 * HOUR, now + HOUR)), [vec![24], vec![48, 49]]);
    history.split(START + 24 * HOUR, now + HOUR, now);
    assert_eq!(history.outings(), history.evenings());
}

#[test]
fn a_deleted_game_stays_deleted_on_both_phones_unless_it_was_put_back() {
    let phone = played_at(&[0, 24]);
    let (before, first) = (phone.disk.contents(), History::load(&phone.storage).games()[0].clone());
    History::change(&phone.storage, START, &mut |history| history.delete(first.id));
    let deleted = phone.disk.contents();
    for merged in [restored(&deleted, &before), restored(&before, &deleted)] {
        assert_eq!(hours(history_of(&merged).evenings()), [[24]]);
    }
    History::change(&phone.storage, START, &mut |history| _ = history.undelete(first.clone()));
    for backup in [before, deleted] {
        assert_eq!(hours(history_of(&restored(&phone.disk.contents(), &backup)).evenings()), [[0], [24]]);
    }
}

#[test]
fn the_small_record_knows_who_has_ever_played_what() {
    let (phone, roster) = (Phone::with(&[]), company("Anna Boris Vera", 1));
    History::record(&phone.storage, ended("tower", seats(&roster, "Anna"), &[], &[], 1, START));
    History::record(&phone.storage, ended("durak", seats(&roster, "Boris Vera"), &[0], &[1], 2, START + 24 * HOUR));
    let latest = History::latest(&phone.storage);
    let has_played = |game, names| latest.has_played(&roster, game, &seats(&roster, names));
    assert_eq!(latest.games().len(), 1);
    assert_eq!([has_played("tower", "Vera Anna"), has_played("tower", "Vera Boris")], [true, false]);
    assert_eq!([has_played("durak", "Vera"), has_played("durak", "Anna")], [true, false]);
}
