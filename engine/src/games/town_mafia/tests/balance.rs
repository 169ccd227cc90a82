//! The suggested deal gives the town a fair chance. `docs/mafia.md` has the figures.

use super::*;
use crate::Game;
use crate::testing::role_model::honest_wins;

/// The sizes at which one mafioso is slightly too few for the range, and two are far too many.
const AWKWARD: [usize; 2] = [7, 8];

fn town_wins(seats: usize, changes: Changes) -> f64 {
    honest_wins::<TownMafia>(seats, changes)
}

#[test]
fn with_the_suggested_deal_the_town_wins_35_to_65_games_in_a_hundred_except_among_seven_or_eight() {
    let sizes = TownMafia::META.seats.filter(|seats| !AWKWARD.contains(seats));
    let results: Vec<(usize, f64)> = sizes.map(|seats| (seats, town_wins(seats, &[]))).collect();
    println!("{results:.1?}");
    assert!(results.iter().all(|(_, wins)| (35.0..=65.0).contains(wins)));
}

#[test]
fn among_seven_or_eight_the_suggested_deal_is_under_70_and_nearer_even_than_two_mafia() {
    for seats in AWKWARD {
        let (one, two) = (town_wins(seats, &[]), town_wins(seats, &[("mafia", Number(2))]));
        println!("{seats}: {one:.1} against one, {two:.1} against two");
        assert!((35.0..70.0).contains(&one) && (one - 50.0).abs() < (two - 50.0).abs());
    }
}
