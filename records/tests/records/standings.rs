//! Adding an evening up: points, places, figures and titles.

use engine::{Best, HighlightKind, Level, Player, Seat};
use records::history::{self, Figures, History, PAR, Played};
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
fn a_game_gives_the_share_of_the_table_beaten_and_the_middle_is_as_good_as_sitting_out() {
    let roster = company("Anna Boris Vera Gleb", 1);
    let games = [game(&roster, "Anna Boris Vera", &[0], &[2]), game(&roster, "Gleb Vera", &[1], &[0])];
    assert_eq!(table(&roster, &games), "1 Anna 15, 2 Vera 10, 3 Boris 10, 4 Gleb 5");

    let mut four = game(&roster, "Anna Boris Vera Gleb", &[0], &[3]);
    four.parts[2].place = 3;
    assert_eq!(history::points(&four), [10, 7, 3, 0]);
}

#[test]
fn sitting_out_is_worth_the_tables_average_however_many_win_or_lose() {
    for size in 2..=30 {
        for (first, last) in (0..=size).flat_map(|first| (0..=size - first).map(move |last| (first, last))) {
            let (winners, losers): (Vec<u8>, Vec<u8>) = ((0..first).collect(), (size - last..size).collect());
            let played = ended("durak", vec![Player::default(); size.into()], &winners, &losers, 0, START);
            let (points, size) = (history::points(&played), usize::from(size));
            // Rounding moves each player by half a point at most.
            assert!(2 * points.iter().sum::<usize>().abs_diff(PAR * size) <= size, "{first}, {last}: {points:?}");
        }
    }
}

#[test]
fn a_team_shares_its_points_and_its_place_whatever_its_size() {
    let roster = company("Anna Boris Vera Gleb Dina", 1);
    let mafia = game(&roster, "Anna Boris Vera Gleb Dina", &[1, 3], &[0, 2, 4]);
    assert_eq!(table(&roster, &[mafia]), "1 Boris 9, 1 Gleb 9, 3 Anna 3, 3 Vera 3, 3 Dina 3");
    // In Durak for pairs, the first to go out may be the fool's partner.
    let mut pairs = game(&roster, "Anna Boris Vera Gleb", &[1, 3], &[0, 2]);
    pairs.parts.iter_mut().zip([1, 2, 4, 3]).for_each(|(part, place)| part.place = place);
    assert_eq!(history::points(&pairs), [2, 8, 2, 8]);
    // Where a game names no losers, whoever is in its last place is last.
    assert_eq!(table(&roster, &[game(&roster, "Anna Boris", &[1], &[])]), "1 Boris 10, 2 Anna 0");
}

#[test]
fn a_game_that_nobody_wins_or_everybody_does_moves_nobody() {
    let roster = company("Anna Boris Vera", 1);
    let games = [game(&roster, "Anna Boris", &[], &[]), game(&roster, "Boris Vera", &[0, 1], &[])];
    assert_eq!(table(&roster, &games), "1 Anna 10, 1 Boris 10, 1 Vera 10");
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
    assert_eq!(table(&roster, &games), "1 Anna 5, 2 Boris 0");
    assert_eq!(titles(&roster, &games), [""; 0]);
}

#[test]
fn a_guest_stands_in_the_evening_but_has_no_figures() {
    let (roster, mut guest) = (company("Anna", 1), Player::default());
    guest.avatar = "frog".into();
    let played = ended("durak", vec![person(&roster, "Anna"), guest], &[1], &[0], 0, START);
    let games = [played.clone(), played];
    assert_eq!(table(&roster, &games), "1 ? 20, 2 Anna 0");
    let anna = (person(&roster, "Anna"), Figures { games: 2, wins: 0, lasts: 2, points: 0 });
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
    assert_eq!(table(&roster, &games), "1 Anya 8, 1 Sasha 8, 3 Boris 3, 4 Sasha 0");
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
    assert_eq!(table(&roster_of(&merged), history_of(&merged).tonight(START)), "1 Anna 20, 2 Vera 5, 2 Boris 5");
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
fn a_personal_best_is_of_the_first_measured_kind_that_the_person_has() {
    let roster = company("Anna Boris Vera", 1);
    let one = || game(&roster, "Anna Boris Vera", &[0], &[2]);
    let games = [
        with(with(one(), HEIGHT, 0, 21, ""), QUICK, 1, 40, "Sit"),
        with(with(one(), HEIGHT, 0, 25, ""), QUICK, 1, 12, "Wave"),
        with(with(one(), FOOL, 2, 9, ""), QUICK, 0, 3, "Nod"),
    ];
    let best = |game, name| {
        history::personal_best(&roster, &games, game, &[FOOL, HEIGHT, QUICK], &person(&roster, name).id)
            .map(|highlight| highlight.number)
    };
    assert_eq!(["Anna", "Boris", "Vera"].map(|name| best("durak", name)), [Some(25), Some(12), None]);
    assert_eq!(best("tower", "Anna"), None);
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
