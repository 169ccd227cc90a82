//! The suggested deal gives the staff a fair chance at every size.

use super::*;
use crate::Game;
use crate::testing::role_model::honest_wins;

fn staff_wins(seats: usize, changes: Changes) -> f64 {
    honest_wins::<OfficeMafia>(seats, changes)
}

#[test]
fn with_the_suggested_deal_the_staff_win_35_to_65_games_in_a_hundred_at_every_size() {
    let results: Vec<(usize, f64)> = OfficeMafia::META.seats.map(|seats| (seats, staff_wins(seats, &[]))).collect();
    println!("{results:.1?}");
    assert!(results.iter().all(|(_, wins)| (35.0..=65.0).contains(wins)));
}

#[test]
fn a_lopsided_deal_falls_outside_that_range() {
    assert!(staff_wins(7, &[("corrupt", Number(3))]) < 35.0);
    assert!(staff_wins(12, &[("corrupt", Number(1)), ("raiders", Number(0))]) > 65.0);
}
