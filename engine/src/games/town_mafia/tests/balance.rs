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
    for seats in [7, 8] {
        println!(
            "{seats}: {:?}",
            [&[("mafia", Number(2))][..], &[("don", OUT)], &[("doctor", OUT)]].map(|c| town_wins(seats, c))
        );
    }
    assert!(results.iter().all(|(_, wins)| (35.0..=65.0).contains(wins)));
}
