//! Queens and Jokers out of turn.

use super::*;

#[test]
fn a_queen_of_any_suit_takes_the_points_into_her_owners_bank() {
    let mut table = table(&["9H 8H 2S", "QC 4C 5C"]);
    table.act(ANNA, lay("9H 8H")).act(BORIS, queen("QC")).let_go();
    assert_eq!((table.score(ANNA), table.score(BORIS)), (0, 17 - 10));
}

#[test]
fn a_queen_may_take_the_points_into_the_hand_instead() {
    let mut table = table(&["9H 8H 2S", "QC 4C"]);
    table.act(ANNA, lay("9H 8H")).act(BORIS, Action::Queen { card: card("QC"), keep: true }).let_go();
    assert_eq!((table.hand(BORIS), table.score(BORIS)), (cards("4C 9H 8H"), -10));
}

#[test]
fn points_that_a_queen_takes_count_singly_and_their_king_is_discarded() {
    let mut table = table(&["9H 8H KH 2S", "QC 4C 5C"]);
    table.act(ANNA, lay("9H 8H KH")).act(BORIS, queen("QC")).let_go();
    assert_eq!(table.score(BORIS), 17 - 10);
    assert!(table.board().discard.contains(cards("KH KH")));
}

#[test]
fn a_queen_cannot_take_from_a_queen_and_one_that_comes_too_late_stays_in_hand() {
    let mut table = table(&["9H 2S", "QC 4C", "QD RedJoker"]);
    table.act(ANNA, lay("9H")).act(BORIS, queen("QC"));
    assert_eq!(table.refusal(VERA, queen("QD")), NothingToTake);
    assert_eq!((table.let_go().hand(VERA), table.score(VERA)), (cards("QD RedJoker"), 0));
}

#[test]
fn a_queen_has_nothing_to_take_from_a_raid_or_from_her_own_player() {
    let mut table = table(&["AH QS 9H", "QC RedJoker 4H"]);
    assert_eq!(table.act(ANNA, raid("AH", BORIS)).refusal(BORIS, queen("QC")), NothingToTake);
    assert_eq!(table.let_go().act(ANNA, lay("9H")).refusal(ANNA, queen("QS")), NotNow);
}

#[test]
fn with_the_option_a_queen_takes_only_her_own_suit() {
    let mut table = Position::of(&["9H 2S", "QC QH 3C"]).with("queen-suit", OptionValue::ON).start();
    assert_eq!(table.act(ANNA, lay("9H")).refusal(BORIS, queen("QC")), QueenSuit);
    assert_eq!(table.act(BORIS, queen("QH")).let_go().score(BORIS), 9 - 10);
}

#[test]
fn a_joker_cancels_a_raid_on_anybody_and_both_cards_cost_ten() {
    for name in ["AH", "JH", "BlackJoker"] {
        let mut table = table(&["AH JH BlackJoker", "9H 4C", "RedJoker 2D"]);
        table.act(ANNA, raid(name, BORIS)).act(VERA, joker()).let_go();
        assert_eq!((table.hand(BORIS), table.shown(BORIS)), (cards("9H 4C"), cards("")));
        assert_eq!((table.score(ANNA), table.score(VERA), table.board().turn.mover), (-10, -10, ANNA));
    }
}

#[test]
fn a_cancelled_king_is_discarded_and_the_points_bank_singly() {
    let mut table = table(&["9H 8H KH 2S", "RedJoker 4C 5C"]);
    table.act(ANNA, lay("9H 8H KH")).act(BORIS, joker()).let_go();
    assert_eq!(table.board().places[0].bank.piles, [cards("9H 8H"), Pile::NONE, Pile::NONE]);
}

#[test]
fn points_with_no_king_cannot_be_cancelled() {
    assert_eq!(table(&["9H 2S", "RedJoker QC"]).act(ANNA, lay("9H")).refusal(BORIS, joker()), NothingToCancel);
}

#[test]
fn a_cancelled_queen_still_costs_ten_and_the_points_keep_their_king() {
    let mut table = table(&["9H KH RedJoker", "QC 4C 5C"]);
    table.act(ANNA, lay("9H KH")).act(BORIS, queen("QC")).act(ANNA, joker()).let_go();
    assert_eq!((table.score(ANNA), table.score(BORIS)), (18 - 10, -10));
}

#[test]
fn once_a_queen_is_cancelled_another_may_try() {
    let mut table = table(&["9H RedJoker", "QC 4C", "QD 4D"]);
    table.act(ANNA, lay("9H")).act(BORIS, queen("QC")).act(ANNA, joker()).run(0);
    assert_eq!(table.act(VERA, queen("QD")).let_go().score(VERA), 9 - 10);
}

#[test]
fn jokers_chain_and_each_cancels_the_one_before() {
    let hands = ["AH RedJoker 2S", "9H RedJoker 2C", "BlackJoker 2D"];
    let chained = || {
        let mut table = table(&hands);
        table.act(ANNA, raid("AH", BORIS)).act(BORIS, joker()).act(ANNA, joker());
        table
    };
    assert_eq!(chained().let_go().hand(ANNA), cards("9H 2S"));
    assert_eq!(chained().act(VERA, Joker(card("BlackJoker"))).let_go().hand(ANNA), cards("2S"));
}

#[test]
fn jokers_that_only_cancel_cannot_raid_and_those_that_only_raid_cannot_cancel() {
    let hands = ["9H KH RedJoker", "RedJoker QC"];
    let mut table = Position::of(&hands).jokers("cancel").start();
    assert_eq!(table.refusal(ANNA, raid("RedJoker", BORIS)), JokerMode);
    table.act(ANNA, lay("9H KH")).act(BORIS, joker());

    let mut table = Position::of(&hands).jokers("raid").start();
    assert_eq!(table.act(ANNA, lay("9H KH")).refusal(BORIS, joker()), JokerMode);
    let mut table = Position::of(&hands).jokers("raid").start();
    assert_eq!(table.act(ANNA, raid("RedJoker", BORIS)).listed(), []);
}

#[test]
fn everybody_gets_the_same_chance_clockwise_from_the_mover_whatever_they_hold() {
    let mut table = table(&["9H 2S", "4C", "QD RedJoker", "5D"]);
    assert_eq!(table.act(ANNA, lay("9H")).listed(), [BORIS, VERA, GLEB]);
    assert_eq!(table.act(VERA, queen("QD")).listed(), [ANNA, BORIS, GLEB]);
}

#[test]
fn nobody_is_listed_whom_the_cards_in_sight_rule_out() {
    assert_eq!(table(&["9H 2S", "4C", "5D"]).act(ANNA, lay("9H")).listed(), [], "every Queen has gone");
    let mut table = table(&["JH 2S", "9H 4C", "QD"]);
    assert_eq!(table.act(ANNA, raid("JH", BORIS)).let_go().act(ANNA, lay("9H")).listed(), [VERA]);
}
