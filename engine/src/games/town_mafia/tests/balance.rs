//! The suggested deal gives the town a fair chance. `docs/games.md` has the figures.

use super::*;
use crate::Game;
use crate::testing::role_model::honest_wins;

#[test]
fn with_the_suggested_deal_the_town_wins_35_to_65_games_in_a_hundred() {
    let results: Vec<_> = TownMafia::META.seats.map(|seats| (seats, honest_wins::<TownMafia>(seats, &[]))).collect();
    println!("{results:.1?}");
    assert!(results.iter().all(|(_, wins)| (35.0..=65.0).contains(wins)));
}
