//! The suggested deal gives the town a fair chance.

use super::*;
use crate::Game;
use crate::testing::role_model::honest_wins;

fn town_wins(seats: usize, changes: Changes) -> f64 {
    honest_wins::<TownMafia>(seats, changes)
}

#[test]
fn with_the_suggested_deal_the_town_wins_35_to_65_games_in_a_hundred_at_every_size() {
    let results: Vec<(usize, f64)> = TownMafia::META.seats.map(|seats| (seats, town_wins(seats, &[]))).collect();
    println!("{results:.1?}");
    assert!(results.iter().all(|(_, wins)| (35.0..=65.0).contains(wins)));
}

#[test]
fn two_mafia_are_too_many_for_seven_or_eight_and_one_too_few_for_twelve() {
    let [seven, eight] = [7, 8].map(|seats| town_wins(seats, &[("mafia", Number(2))]));
    println!("{seven:.1} {eight:.1}");
    assert!(seven < 35.0 && eight < 35.0);
    assert!(town_wins(12, &[("mafia", Number(1))]) > 65.0);
}
