//! Adding an evening up: points, places, figures and titles.

use engine::{Best, HighlightKind, Level, Player, Seat};
use records::history::{self, Figures, History, Played};
use records::merge::Records;
use records::roster::Roster;

use crate::history::{ended, finished, history_of};
use crate::phone::{Phone, START};
use crate::{company, person, record, restored, roster_of, seats, show};

const FOOL: HighlightKind = HighlightKind::new("fool", Best::Often);
const HEIGHT: HighlightKind = HighlightKind::new("height", Best::Most);
const QUICK: HighlightKind = HighlightKind::new("quick", Best::Least);

fn game(roster: &Roster, names: &str, winners: &[u8], losers: &[u8]) -> Played {
    ended("durak", seats(roster, names), winners, losers, 0, START)
}

/// Each person's place, name and points.
fn table(roster: &Roster, games: &[Played]) -> String {
    let rows = history::standings(roster, games).into_iter();
    rows.map(|row| format!("{} {} {}", row.place, show([&row.player]), row.points)).collect::<Vec<_>>().join(", ")
}

fn titles(roster: &Roster, games: &[Played]) -> Vec<String> {
    let awards = history::awards(roster, games, &|_| &[FOOL, HEIGHT, QUICK]).into_iter();
    awards
        .map(|one| format!("{} {} {} {:?}", one.highlight.kind, show(&one.holders), one.highlight.number, one.times))
        .collect()
}

fn with(mut played: Played, kind: HighlightKind, seat: u8, number: usize, word: &str) -> Played {
    played.highlights.extend(kind.of_best(&[(Seat(seat), number, word)]));
    played
}

#[test]
fn a_win_is_two_last_place_is_none_and_the_middle_is_as_good_as_sitting_out() {
    let roster = company("Anna Boris Vera Gleb", 1);
    let games = [game(&roster, "Anna Boris Vera", &[0], &[2]), game(&roster, "Gleb Vera", &[1], &[0])];
    assert_eq!(table(&roster, &games), "1 Anna 3, 2 Vera 2, 3 Boris 2, 4 Gleb 1");
}

#[test]
fn a_team_shares_its_points_and_its_place_whatever_its_size() {
    let roster = company("Anna Boris Vera Gleb Dina", 1);
    let mafia = game(&roster, "Anna Boris Vera Gleb Dina", &[1, 3], &[0, 2, 4]);
    assert_eq!(table(&roster, &[mafia]), "1 Boris 2, 1 Gleb 2, 3 Anna 0, 3 Vera 0, 3 Dina 0");
    // Where a game names no losers, whoever is in its last place is last.
    assert_eq!(table(&roster, &[game(&roster, "Anna Boris", &[1], &[])]), "1 Boris 2, 2 Anna 0");
}

#[test]
fn a_game_that_nobody_wins_or_everybody_does_moves_nobody() {
    let roster = company("Anna Boris Vera", 1);
    let games = [game(&roster, "Anna Boris", &[], &[]), game(&roster, "Boris Vera", &[0, 1], &[])];
    assert_eq!(table(&roster, &games), "1 Anna 2, 1 Boris 2, 1 Vera 2");
}

#[test]
fn bots_have_no_standing_and_what_one_does_with_a_leavers_seat_is_not_theirs() {
    let roster = company("Anna Boris Vera", 1);
    let mut players = [seats(&roster, "Anna Boris Vera"), vec![Player::bot(Level::Easy)]].concat();
    (players[0].bot, players[2].bot) = (Some(Level::Plain), Some(Level::Plain));
    let mut ending = finished(players, &[0], &[1], 0);
    ending.left = vec![Seat(0)];
    let played = Played::new("durak", ending, START, START);
    let games = [with(with(played, HEIGHT, 0, 20, ""), QUICK, 3, 5, "")];
    assert_eq!(table(&roster, &games), "1 Anna 1, 2 Boris 0");
    assert_eq!(titles(&roster, &games), [""; 0]);
}

#[test]
fn a_guest_stands_in_the_evening_but_has_no_figures() {
    let (roster, mut guest) = (company("Anna", 1), Player::default());
    guest.avatar = "frog".into();
    let played = ended("durak", vec![person(&roster, "Anna"), guest], &[1], &[0], 0, START);
    let games = [played.clone(), played];
    assert_eq!(table(&roster, &games), "1 ? 4, 2 Anna 0");
    let anna = (person(&roster, "Anna"), Figures { games: 2, wins: 0, lasts: 2 });
    assert_eq!(history::figures(&roster, &games, Some("durak")), [anna]);
    assert_eq!(history::figures(&roster, &games, Some("tower")), []);
}

#[test]
fn games_follow_a_new_name_and_outlast_being_forgotten_and_namesakes_stay_apart() {
    let mut roster = company("Anna Boris Sasha", 1);
    let other = roster.add(Player::named("Sasha"), 2);
    let games = [ended("durak", roster.seated.clone(), &[0, 3], &[2], 0, START)];
    roster.rename(&person(&roster, "Anna").id, "Anya");
    roster.forget(&person(&roster, "Boris").id);
    roster.forget(&other);
    assert_eq!(table(&roster, &games), "1 Anya 2, 1 Sasha 2, 3 Boris 1, 4 Sasha 0");
}

#[test]
fn two_phones_on_one_evening_add_up_by_name() {
    let phone = |names: &str, seed: u64| -> Records {
        let roster = company(names, seed);
        let phone = Phone::with(&[("players", &record(&roster))]);
        History::record(&phone.storage, ended("durak", roster.seated, &[0], &[1], seed, START + seed));
        phone.disk.contents()
    };
    let merged = restored(&phone("Anna Boris", 2), &phone("anna Vera", 1));
    assert_eq!(table(&roster_of(&merged), history_of(&merged).tonight(START)), "1 Anna 4, 2 Vera 1, 2 Boris 1");
    assert_eq!(History::latest(&Phone::holding(&merged).storage).tonight(START).len(), 2);
}

#[test]
fn titles_go_to_the_most_often_the_most_and_the_least() {
    let roster = company("Anna Boris Vera", 1);
    let one = || game(&roster, "Anna Boris Vera", &[0], &[2]);
    let games = [
        with(with(one(), FOOL, 1, 9, ""), HEIGHT, 0, 25, ""),
        with(with(one(), FOOL, 2, 1, ""), HEIGHT, 1, 21, ""),
        with(with(one(), FOOL, 2, 1, ""), QUICK, 0, 40, "Sit"),
        with(one(), QUICK, 1, 12, "Wave"),
    ];
    assert_eq!(titles(&roster, &games), ["fool Vera 1 Some((2, 4))", "height Anna 25 None", "quick Boris 12 None"]);
    assert_eq!(titles(&roster, &games[..1]), ["fool Boris 9 None", "height Anna 25 None"]);
}

#[test]
fn a_tie_shares_a_title_but_a_quoted_word_stays_with_the_first_and_titles_are_spread() {
    let roster = company("Anna Boris Vera", 1);
    let one = || game(&roster, "Anna Boris Vera", &[0], &[2]);
    let games = [
        with(with(with(one(), FOOL, 0, 1, ""), HEIGHT, 0, 20, ""), QUICK, 2, 9, "Sit"),
        with(with(with(one(), FOOL, 1, 1, ""), HEIGHT, 1, 20, ""), QUICK, 1, 9, "Wave"),
    ];
    let expected = ["fool Anna Boris 1 Some((1, 2))", "quick Vera 9 None", "height Anna Boris 20 None"];
    assert_eq!(titles(&roster, &games), expected);
}
