//! Joining a game that is under way.

use rand::SeedableRng;

use super::*;
use crate::{Guessing, Joining, Rng};

const LATE: Seat = Seat(3);

fn arrive(table: &mut Table) -> &mut Table {
    assert_eq!(table.phone.referee_mut().arrive(Player::named("Late")), Ok(()));
    assert_eq!(table.referee().check(), Ok(()));
    table
}

/// A latecomer has come during a deal of three cards, which has knocked Anna out.
fn joined(switches: &[&str]) -> Table {
    let mut table = deal(&["2S 2C 2D", "AS AC 3D", "3S 3C AD"], switches);
    assert_eq!(arrive(&mut table).counts().len(), 3);
    table.play("2S AS 3S AC 3C 2C").run(0);
    table
}

#[test]
fn a_latecomer_waits_out_the_deal_and_gets_a_full_hand_in_the_next() {
    let mut table = joined(&[]);
    assert!(table.view().board.is_newcomer(LATE));
    assert_eq!(table.act_at_table(Deal).counts(), [0, 2, 2, 2]);
    assert!(!table.view().board.is_newcomer(LATE));
}

#[test]
fn they_have_taken_no_trick_so_they_do_not_name_trumps() {
    assert_eq!(joined(&["name-trumps"]).act_at_table(Deal).mover(), BORIS);
}

#[test]
fn nobody_joins_for_the_deciding_deal_of_one_card() {
    let mut table = deal(&["AS 2C", "2S AC"], &[]);
    assert_eq!(arrive(&mut table).play("AS 2S").run(0).act_at_table(Deal).run(0).outcome().places.len(), 2);
    assert_eq!(table.referee().rematch().unwrap().players.len(), 3);

    let mut table = deal(&["AS 2C", "2S AC"], &["always-seven"]);
    assert_eq!(arrive(&mut table).play("AS 2S").run(0).act_at_table(Deal).counts(), [7; 3]);
}

#[test]
fn they_are_promised_the_next_game_once_the_next_deal_is_the_decider() {
    let promise = |hands: &[&str], switches: &[&str]| deal(hands, switches).referee().joining();
    assert_eq!(promise(&["AS 2C 2D", "2S AC 3D"], &[]), Joining::NextDeal);
    assert_eq!(promise(&["AS 2C", "2S AC"], &[]), Joining::NextGame);
    assert_eq!(promise(&["AS 2C", "2S AC"], &["always-seven"]), Joining::NextDeal);
}

#[test]
fn the_pack_has_seven_cards_and_trumps_for_a_seventh_player() {
    let mut table = deal(&["AS 2C", "2S AC"], &["always-seven"]);
    table.play("AS 2S").run(0);
    (0..5).for_each(|_| _ = arrive(&mut table));
    assert!(table.phone.referee_mut().arrive(Player::named("Eighth")).is_err());
    assert_eq!(table.act_at_table(Deal).counts(), [7; 7]);
    assert!(table.view().board.turned.is_some());
}

#[test]
fn the_deals_that_they_missed_do_not_lift_them_above_those_knocked_out() {
    let mut table = Table::arranged(&people(4, &[]), |State { board, hands }: &mut State| {
        *hands = ["", "AS AC", "", "2S 3C"].iter().map(|hand| hand.parse::<Cards>().unwrap()).collect();
        board.places.iter_mut().zip(hands).for_each(|(place, hand)| place.cards = hand.len() as u8);
        (board.places[0].out, board.places[2].out, board.places[3].missed) = (Some(1), Some(3), 4);
        (board.deal, board.size, board.turned, board.trumps) = (6, 2, None, Some(Hearts));
        board.queue = [BORIS, LATE].into_iter().collect();
    });
    let outcome = table.play("AS 2S").run(0).outcome();
    assert_eq!((outcome.places, outcome.losers), (vec![4, 1, 2, 3], vec![ANNA]));
}

#[test]
fn every_seat_imagines_the_larger_table_though_its_history_began_at_a_smaller_one() {
    let mut table = joined(&[]);
    table.act_at_table(Deal);
    for seat in Seat::all(4) {
        let (view, told) = (table.view_of(seat), table.told(Viewer::Seat(seat)));
        let world = Whist::imagine(&view, &told, &mut Rng::seed_from_u64(0)).unwrap();
        assert_eq!((Whist::check(&world, 4), Whist::view(&world, Viewer::Seat(seat))), (Ok(()), view));
    }
}
