//! The hand that never takes a turn.

use super::*;
use crate::{BadSetup, Referee};

fn facing(dummy: &str) -> Position {
    Position::of(&["AH JH BlackJoker KC 9C 2D", "3S 4S"]).dummy(dummy)
}

#[test]
fn the_dummy_has_six_hidden_cards_by_default_and_two_players_cannot_do_without_it() {
    assert_eq!(Table::dealt(&people(4), 0).board().dummy.down, 6);
    let without = |seats| {
        let mut setup = people(seats);
        setup.options.insert("dummy".into(), OptionValue::OFF);
        Referee::<Merchant>::new(setup, 0).map(|referee| referee.view(Viewer::Table).board.stock)
    };
    assert_eq!((without(2), without(3)), (Err(BadSetup::Misfit("needs-dummy")), Ok(108 - 18)));
}

#[test]
fn the_dummy_never_takes_a_turn() {
    let mut table = facing("5D").start();
    assert_eq!(table.act(ANNA, lay("2D")).let_go().act(BORIS, lay("3S")).let_go().board().turn.mover, ANNA);
}

#[test]
fn a_raid_turns_its_cards_up_for_good_and_new_ones_come_face_down() {
    let mut table = facing("8H 5D 6D").stock("2S 2C 3C 4C 5C 6C 7C").start();
    let dummy = table.act(ANNA, Raid(card("JH"), Dummy)).let_go().act(ANNA, lay("8H")).let_go().board().dummy;
    assert_eq!((dummy.up, dummy.down), (cards("5D 6D"), 2));
}

#[test]
fn a_joker_takes_the_dummys_whole_hand() {
    let mut table = facing("8H 5D").start();
    assert!(table.act(ANNA, Raid(card("BlackJoker"), Dummy)).let_go().hand(ANNA).contains(cards("8H 5D")));
}

#[test]
fn its_joker_cancels_any_raid_in_every_mode_and_is_spent_while_the_raid_still_costs_ten() {
    for (mode, name) in [("cancel", "AH"), ("raid", "JH"), ("raid", "BlackJoker"), ("both", "BlackJoker")] {
        let mut table = facing("8H RedJoker").jokers(mode).start();
        table.act(ANNA, Raid(card(name), Dummy)).let_go();
        assert_eq!((table.board().dummy.up, table.score(ANNA)), (cards("8H"), -10), "{name} with {mode}");
    }
}

#[test]
fn a_deal_fails_if_it_has_no_king_which_costs_the_king_and_the_turn() {
    let mut table = facing("8C 5D").start();
    let board = table.act(ANNA, Offer(card("KC"), Dummy)).board();
    assert_eq!((board.dummy.up, board.turn.mover, table.score(ANNA)), (cards("8C 5D"), BORIS, 0));
    assert!(board.discard.contains(cards("KC KC")));
}

#[test]
fn with_its_king_the_player_banks_both_suits_tripled_whatever_its_joker() {
    let mut table = facing("KD 8C 5D 7S RedJoker").start();
    table.act(ANNA, Offer(card("KC"), Dummy)).run(0).let_go();
    assert_eq!((table.score(ANNA), table.board().dummy.up), (3 * (17 + 7), cards("7S RedJoker")));
}

#[test]
fn a_king_of_the_same_suit_triples_that_suit_once() {
    assert_eq!(facing("KC 8C").start().act(ANNA, Offer(card("KC"), Dummy)).run(0).let_go().score(ANNA), 3 * 17);
}

#[test]
fn the_player_picks_among_several_kings_and_cannot_back_out() {
    let mut table = facing("KD KS 5D 7S").start();
    assert_eq!(table.act(ANNA, Offer(card("KC"), Dummy)).run(0).refusal(ANNA, Refuse), NotNow);
    assert_eq!(table.act(ANNA, Accept(card("KS"))).let_go().score(ANNA), 3 * (9 + 7));
}

#[test]
fn a_queen_takes_both_suits_of_a_deal_with_the_dummy_or_with_the_option_just_her_own() {
    let scores = |own_suit| {
        let position = Position::of(&["KC 9C 2S", "QD 4S 5S"]).dummy("KD 8D");
        let mut table = position.with("queen-suit", OptionValue::Flag(own_suit)).start();
        table.act(ANNA, Offer(card("KC"), Dummy)).run(0).act(BORIS, queen("QD")).let_go();
        (table.score(ANNA), table.score(BORIS))
    };
    assert_eq!((scores(false), scores(true)), ((0, 17 - 10), (27, 8 - 10)));
}
