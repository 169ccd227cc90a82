//! Dealing, and being knocked out.

use super::*;

#[test]
fn everybody_gets_seven_the_next_card_is_trumps_and_the_player_left_of_the_dealer_leads() {
    for seats in 2..=7 {
        let table = Table::dealt(&people(seats, &[]), seats as u64);
        let board = table.view().board;
        assert_eq!((table.counts(), table.mover()), (vec![7; seats], board.dealer.left(seats)));
        assert_eq!(board.trumps, board.turned.unwrap().suit());
    }
}

#[test]
fn everybody_without_a_trick_is_knocked_out() {
    let mut table = deal(&["AS 2C", "2S 3C", "3S AC", "4S 4C"], &[]);
    assert_eq!(table.play("AS 2S 3S 4S").run(0).playing(), [ANNA, VERA]);
}

#[test]
fn the_next_deal_is_one_card_smaller_with_the_next_dealer_and_new_trumps() {
    let mut table = deal(&["2S 2C 2D", "AS AC 3D", "3S 3C AD"], &[]);
    let board = table.play("2S AS 3S AC 3C 2C").run(0).act_at_table(Deal).view().board;
    assert_eq!((table.counts(), table.tricks()), (vec![0, 2, 2], vec![0; 3]));
    assert_eq!((board.dealer, table.mover()), (BORIS, VERA), "Anna is passed over");
    assert!(board.turned.is_some());
}

#[test]
fn a_deal_of_one_card_plays_itself_and_leaves_one_winner() {
    let mut table = deal(&["AS 2C", "2S 3C", "3S AC"], &[]);
    let outcome = table.play("AS 2S 3S").run(0).act_at_table(Deal).run(0).outcome();
    let places = if outcome.winners == [ANNA] { [1, 3, 2] } else { [2, 3, 1] };
    assert_eq!((outcome.places, outcome.losers), (places.into(), vec![BORIS]));
}

#[test]
fn taking_every_trick_wins_at_once_and_the_others_share_a_place() {
    let outcome = deal(&["AS AC", "2S 3C", "3S 2C"], &[]).play("AS 2S 3S").run(0).outcome();
    assert_eq!((outcome.winners, outcome.places), (vec![ANNA], vec![1, 2, 2]));
}
