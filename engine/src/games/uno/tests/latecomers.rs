//! Joining a match that is under way.

use rand::SeedableRng;

use super::*;
use crate::games::uno::Round;
use crate::{Guessing, Rng};

const LATE: Seat = Seat(3);

fn arrive(table: &mut Table) -> &mut Table {
    assert_eq!(table.phone.referee_mut().arrive(Player::named("Late")), Ok(()));
    assert_eq!(table.referee().check(), Ok(()));
    table
}

fn ending() -> Position {
    Position::of(&["R1", "G9", "G8"])
}

#[test]
fn a_latecomer_waits_out_the_round_and_is_dealt_into_the_next_with_the_worst_total() {
    let mut table = ending().start();
    assert_eq!(arrive(&mut table).counts().len(), 3);
    assert_eq!(table.act(ANNA, lay("R1")).totals(), [0, 9, 8, 9]);
    assert!(table.view().board.is_newcomer(LATE) && !table.view().board.rounds[0].is_loser(LATE));
    assert!(table.act_at_table(Deal).hand(LATE).len() >= 7 && !table.view().board.is_newcomer(LATE));
    assert_eq!(table.totals(), [0, 9, 8, 9]);
}

#[test]
fn between_rounds_they_are_seated_at_once_and_that_can_be_undone() {
    let mut table = ending().start();
    assert_eq!(arrive(table.act(ANNA, lay("R1"))).counts(), [0, 1, 1, 0]);
    assert!(table.phone.undo());
    assert_eq!(table.totals(), [0, 9, 8]);
}

#[test]
fn where_the_winner_scores_the_worst_total_is_the_lowest() {
    let mut table = Position::of(&["R1", "G9"])
        .on("winner-scores")
        .start_after(|state| state.board.rounds.push(Round { winner: BORIS, held: vec![30, 0] }));
    assert_eq!(arrive(&mut table).act(ANNA, lay("R1")).totals(), [9, 30, 9]);
}

#[test]
fn each_latecomer_adds_their_own_rounds_to_the_total_that_they_came_in_on() {
    let mut table = ending().start_after(|state| state.board.rounds.push(Round { winner: BORIS, held: vec![40, 0] }));
    assert_eq!(table.totals(), [40, 0, 40]);
    assert_eq!(arrive(&mut table).act(ANNA, lay("R1")).totals(), [40, 9, 48, 48]);
}

#[test]
fn one_who_was_never_dealt_in_neither_wins_nor_loses() {
    let outcome = arrive(&mut ending().start()).act(ANNA, lay("R1")).act_at_table(Finish).outcome();
    assert_eq!((outcome.winners, outcome.losers, outcome.places), (vec![ANNA], vec![BORIS], vec![1, 3, 2, 3]));
}

#[test]
fn if_the_round_ends_the_match_they_wait_for_the_rematch() {
    let mut table = Position::of(&["R1", "W W"]).with("target", OptionValue::Number(100)).start();
    assert_eq!(arrive(&mut table).act(ANNA, lay("R1")).outcome().places, [1, 2]);
    assert_eq!(table.referee().rematch().unwrap().players.len(), 3);
}

#[test]
fn every_seat_imagines_the_larger_table_though_its_history_began_at_a_smaller_one() {
    let mut table = ending().start();
    arrive(&mut table).act(ANNA, lay("R1")).act_at_table(Deal);
    for seat in Seat::all(4) {
        let (view, told) = (table.view_of(seat), table.told(Viewer::Seat(seat)));
        let world = Uno::imagine(&view, &told, &mut Rng::seed_from_u64(0)).unwrap();
        assert_eq!((Uno::check(&world, 4), Uno::view(&world, Viewer::Seat(seat))), (Ok(()), view));
    }
}
