//! The strong bot: its theories, and what it does with them.

use super::super::strong::{STEPS, Survey};
use super::*;
use crate::Level;

/// Anna is a strong bot, whose moves the test makes for her.
fn led(starts: [&str; 2]) -> Match {
    let mut setup = table(HALLS, 2, &[]);
    setup.players[0] = Player::bot(Level::Strong);
    let mut game = Match::dealt(&setup, 0);
    game.act(ANNA, Action::Name(cell(starts[0]))).act(BORIS, Action::Name(cell(starts[1])));
    game
}

fn always(game: &mut Match, action: Action) -> bool {
    game.until(ANNA);
    (0..10).all(|seed| game.thought(ANNA, seed) == Some(action))
}

/// Whether a theory says nothing untrue of the map and of who is where.
fn has_the_truth(survey: &Survey, state: &State) -> bool {
    survey.theories.iter().any(|theory| {
        let is_true = |cell: Cell| {
            let plot = theory.plot(cell);
            plot.terrain.is_none_or(|terrain| terrain == state.map.ground(cell).terrain())
                && plot.leads.is_none_or(|landing| state.map.landings(cell).has(landing))
                && plot.treasures.is_none_or(|count| count == state.heap(cell).count(Item::Treasure))
                && Dir::ALL.iter().all(|&dir| plot.sides[dir as usize] & (1 << state.map.side(cell, dir) as u8) != 0)
        };
        state.map.cells().all(is_true) && [ANNA, BORIS].iter().all(|&seat| theory.at[seat.index()] == state.at(seat))
    })
}

/// How many theories a survey keeps.
const KEPT: f64 = 1200.0;

/// The most that these reports can give rise to: each start but Anna's own, and each river, pit or forest,
/// may leave somebody on any cell.
fn most_theories(reports: &[Event], size: u8) -> f64 {
    let forks = |&Event(_, report): &Event| match report {
        Report::Placed(terrain) => 1 + i32::from(terrain.bewilders()),
        Report::Moved(_, terrain) | Report::Blocked(_, terrain) | Report::Stayed(terrain) => terrain.bewilders().into(),
        _ => 0,
    };
    f64::from(size * size).powi(reports.iter().map(forks).sum::<i32>() - 1)
}

#[test]
fn unless_theories_have_to_be_dropped_the_true_one_is_among_them() {
    let (mut surveys, mut true_ones) = (0, 0);
    for seed in 0..12 {
        let mut setup = Setup::new(&Labyrinth::META, vec![Player::bot(Level::Plain); 2]);
        setup.choose(&Labyrinth::META, ["first", "classic"][seed as usize % 2]);
        let mut game = Match::dealt(&setup, seed);
        for step in 0..60 {
            let board = game.view().board;
            if board.end.is_some() {
                break;
            }
            if step % 6 == 5 {
                let reports = game.told(Viewer::Seat(ANNA));
                let survey = Survey::new(&game.view_of(ANNA), &reports, 10 * STEPS);
                let is_true = survey.is_some_and(|survey| has_the_truth(&survey, &game.state()));
                assert!(is_true || most_theories(&reports, board.options.size) > KEPT, "seed {seed}: {reports:?}");
                (surveys, true_ones) = (surveys + 1, true_ones + usize::from(is_true));
            }
            let action = game.thought(board.turn, 100 * seed + step).unwrap();
            game.act(board.turn, action);
        }
    }
    println!("{true_ones} of {surveys} surveys held the truth");
    assert!(true_ones * 10 >= surveys * 8, "{true_ones} of {surveys}");
}

#[test]
fn it_carries_a_treasure_to_an_exit_that_a_rival_found() {
    let mut game = led(["B3", "A4"]);
    game.walks(BORIS, &[Left, Right, Up, Up, Right]);
    game.walks(BORIS, &[Up]);
    game.walks(ANNA, &[Up, Down, Down]);
    assert!(always(&mut game, Action::step(Left)));
}

#[test]
fn it_shoots_a_rival_whom_it_has_placed_by_their_reports() {
    let mut game = led(["B3", "B2"]);
    game.walks(ANNA, &[Up, Down]);
    game.walks(BORIS, &[Left, Down]);
    assert!(always(&mut game, Action::Shoot(Left)));
}

#[test]
fn with_a_treasure_and_no_exit_it_tries_a_grenade_on_the_outer_wall() {
    let mut game = led(["B4", "D1"]);
    assert!(always(&mut game, Action::Throw(Down)));
}

#[test]
fn it_flees_to_a_hospital_that_only_a_rival_has_seen() {
    let mut game = led(["B3", "C3"]);
    game.walks(ANNA, &[Up, Down]);
    game.walks(BORIS, &[Left]);
    game.does(BORIS, Action::Shoot(Up));
    game.walks(BORIS, &[Up]);
    assert!(always(&mut game, Action::Name(cell("C3"))));
}

#[test]
fn a_hint_that_the_table_may_read_does_not_rest_on_the_named_cell() {
    let question =
        |start, switches: &[&str]| crate::bot::hint(game_with(HALLS, &[start, "D1"], switches).referee(), ANNA);
    assert_eq!(question("A1", &[]), question("B3", &[]));
    assert_ne!(question("A1", &["private"]), question("B3", &["private"]));
}
