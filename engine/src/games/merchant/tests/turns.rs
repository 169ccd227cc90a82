//! The deal, banking, raids, Kings, costs and the refill.

use super::*;
use crate::kit::cards::Suit;

#[test]
fn two_packs_with_four_jokers_are_dealt_six_each() {
    assert_eq!((Pile::packs().len(), Pile::packs().of_suit(None).len()), (108, 4));
    for seats in 2..=6 {
        let table = Table::dealt(&people(seats), 1);
        assert!(Seat::all(seats).all(|seat| table.hand(seat).len() == 6));
        assert_eq!(usize::from(table.board().stock), 108 - 6 * (seats + 1));
    }
}

#[test]
fn points_are_banked_at_face_value_in_sight_of_all() {
    let mut table = table(&["2H 10H 10H 5S", "3C 4C"]);
    assert_eq!(table.act(ANNA, lay("2H 10H 10H")).let_go().score(ANNA), 22);
    assert_eq!(table.board().places[0].bank.piles[0], cards("2H 10H 10H"));
}

#[test]
fn a_turn_uses_one_suit_and_at_least_one_card_but_not_all_of_them() {
    let mut table = table(&["2H 9H 5S KS", "3C 4C"]);
    assert_eq!(table.refusal(ANNA, lay("2H 5S")), OneSuit);
    assert_eq!(table.refusal(ANNA, lay("2H KS")), OneSuit);
    assert_eq!(table.refusal(ANNA, lay("")), NotInHand);
    assert_eq!(table.refusal(ANNA, lay("2H 2H")), NotInHand);
    assert_eq!(table.refusal(BORIS, lay("3C")), NotNow);
    assert_eq!(table.act(ANNA, lay("2H")).let_go().hand(ANNA), cards("9H 5S KS"));
}

#[test]
fn an_ace_takes_every_card_of_its_suit() {
    let mut table = table(&["AH 2S", "3H QH KH 4C"]);
    table.act(ANNA, raid("AH", BORIS)).let_go();
    assert_eq!((table.hand(ANNA), table.hand(BORIS)), (cards("2S 3H QH KH"), cards("4C")));
}

#[test]
fn a_jack_takes_only_the_points_of_its_suit() {
    let mut table = table(&["JH 2S", "3H 10H KH 4C"]);
    table.act(ANNA, raid("JH", BORIS)).let_go();
    assert_eq!((table.hand(ANNA), table.hand(BORIS)), (cards("2S 3H 10H"), cards("KH 4C")));
}

#[test]
fn a_raided_hand_is_shown_to_the_table_until_the_turn_ends() {
    let mut table = table(&["JH 2S", "3H KH 4C", "5D QD"]);
    assert_eq!(table.act(ANNA, raid("JH", BORIS)).shown(BORIS), cards(""), "a Joker might yet stop it");
    assert_eq!(table.let_go().act(ANNA, lay("3H")).shown(BORIS), cards("KH 4C"));
    assert_eq!(table.let_go().shown(BORIS), cards(""));
}

#[test]
fn a_captured_king_can_be_used_at_once() {
    let mut table = table(&["AH 9H", "3H KH 4C"]);
    assert_eq!(table.act(ANNA, raid("AH", BORIS)).let_go().act(ANNA, lay("3H 9H KH")).let_go().score(ANNA), 24 - 10);
}

#[test]
fn a_raid_fixes_the_suit_and_is_the_turns_only_one() {
    let mut table = table(&["AH JH RedJoker KH 9S", "3H 4C", "5H"]);
    table.act(ANNA, raid("AH", BORIS)).let_go();
    assert_eq!(table.refusal(ANNA, lay("9S")), TurnSuit(Suit::Hearts));
    for second in [raid("JH", VERA), raid("RedJoker", VERA), offer("KH", VERA)] {
        assert_eq!(table.refusal(ANNA, second), AlreadyRaided);
    }
}

#[test]
fn a_raid_may_be_the_whole_turn() {
    let mut table = table(&["AH 9S", "3H 4C 5C"]);
    table.act(ANNA, raid("AH", BORIS)).let_go().act(ANNA, lay(""));
    assert_eq!((table.board().turn.mover, table.hand(ANNA)), (BORIS, cards("9S 3H")));
}

#[test]
fn only_aces_jacks_and_jokers_raid_and_never_their_own_player() {
    let mut table = table(&["AH QH 9S", "3H"]);
    assert_eq!(table.refusal(ANNA, raid("QH", BORIS)), WrongCard);
    assert_eq!(table.refusal(ANNA, raid("AH", ANNA)), BadTarget);
    assert_eq!(table.refusal(ANNA, raid("AH", GLEB)), BadTarget);
}

#[test]
fn a_king_doubles_his_suit_for_nothing_and_two_do_no_more() {
    for laid in ["9H 3H KH", "9H 3H KH KH"] {
        assert_eq!(table(&["9H 3H KH KH 2S", "4C 5C"]).act(ANNA, lay(laid)).let_go().score(ANNA), 24);
    }
}

#[test]
fn a_joker_in_turn_takes_a_whole_hand_unseen_and_then_any_one_suit_is_banked() {
    let mut table = table(&["RedJoker 9S", "3H 4C KC", "2D 3D"]);
    table.act(ANNA, raid("RedJoker", BORIS)).let_go();
    assert_eq!((table.hand(ANNA), table.hand(BORIS)), (cards("9S 3H 4C KC"), cards("")));
    assert_eq!(table.told(Viewer::Table).last(), Some(&Event::Seized { seat: ANNA, from: BORIS, count: 3 }));
    assert_eq!(table.refusal(ANNA, lay("9S 4C")), OneSuit);
    assert_eq!(table.act(ANNA, lay("4C KC")).let_go().score(ANNA), 8 - 10);
}

#[test]
fn a_used_card_costs_ten_even_if_it_takes_nothing() {
    assert_eq!(table(&["AH 9S", "4C 5C"]).act(ANNA, raid("AH", BORIS)).let_go().score(ANNA), -10);
}

#[test]
fn picture_cards_of_the_turns_suit_and_jokers_are_discarded_for_nothing() {
    let hands = ["9H AH JH QH RedJoker KS AS", "4C 5C"];
    assert_eq!(table(&hands).refusal(ANNA, lay("9H AS")), OneSuit);
    assert_eq!(table(&hands).act(ANNA, lay("9H AH JH QH RedJoker")).let_go().score(ANNA), 9);
    let mut table = table(&hands);
    table.act(ANNA, lay("KS AS"));
    assert_eq!((table.score(ANNA), table.board().turn.mover), (0, BORIS));
}

#[test]
fn every_hand_refills_to_six_the_mover_first_and_the_dummy_last_and_larger_hands_are_kept() {
    let hands = ["2H 3H 4H 5H 6H 7H", "2C 3C 4C 5C 6C", "2D 3D 4D 5D 6D 7D 8D"];
    let mut table = Position::of(&hands).dummy("2S 3S 4S 5S").stock("9S 9H 9C 9D").start();
    table.act(ANNA, lay("2H 3H")).let_go();
    assert_eq!(table.hand(ANNA), cards("4H 5H 6H 7H 9S 9H"));
    assert_eq!(table.hand(BORIS), cards("2C 3C 4C 5C 6C 9C"));
    assert_eq!((table.hand(VERA).len(), table.board().dummy.down), (7, 5));
}

#[test]
fn a_teaching_game_has_every_hand_open() {
    let mut setup = people(3);
    setup.choose(&Merchant::META, "teaching");
    let mut table = Table::dealt(&setup, 0);
    let board = table.act(ANNA, lay("9H 3H KH")).let_go().board();
    assert!(board.holders().all(|who| board.hand(who).up.len() == 6));
}
