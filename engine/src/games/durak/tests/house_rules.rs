//! Jokers, and the options of set-up.

use super::*;

fn with_jokers(hands: &[&str]) -> Position {
    Position::of(hands).preset("jokers")
}

#[test]
fn twos_are_lowest() {
    let mut table = with_jokers(&["3S 6C", "2S 4S"]).start();
    assert_eq!(table.lead("3S").actions(BORIS), [beat("4S", "3S"), Take]);
}

#[test]
fn a_joker_beats_even_the_ace_of_trumps() {
    let mut table = with_jokers(&["AH 6C", "BlackJoker 2S"]).start();
    assert_eq!(table.lead("AH").actions(BORIS), [beat("BlackJoker", "AH"), Take]);
}

#[test]
fn nothing_beats_a_joker() {
    let mut table = with_jokers(&["BlackJoker 6C", "RedJoker AH"]).start();
    assert_eq!(table.lead("BlackJoker").actions(BORIS), [Take]);
}

#[test]
fn jokers_are_a_rank_of_their_own_for_leads_throw_ins_and_transfers() {
    let mut led = with_jokers(&["RedJoker BlackJoker AS", "2S 3S"]).start();
    assert_eq!(led.refusal(ANNA, Lead(cards("RedJoker AS"))), MixedRanks);
    led.lead("RedJoker BlackJoker");

    let mut thrown = with_jokers(&["7S BlackJoker", "RedJoker 3S"]).start();
    thrown.lead("7S").beat("RedJoker", "7S").throw_in(ANNA, "BlackJoker");

    let mut passed_on = with_jokers(&["RedJoker 2S 3S", "BlackJoker 4S"]).on("transfer").start();
    assert_eq!(passed_on.lead("RedJoker").transfer("BlackJoker").sides(), (BORIS, ANNA));
}

#[test]
fn jokers_have_no_suit() {
    let mut table = with_jokers(&["RedJoker 7H 7D", "2S 3S"]).on("throw-by-suit").start();
    assert_eq!(table.lead("RedJoker").take().actions(ANNA), [Pass]);
    let position = with_jokers(&["BlackJoker 2S 3S", "RedJoker 4S"]).on("transfer").on("trump-pass");
    let mut table = position.stock("6H").start();
    assert_eq!(table.lead("BlackJoker").refusal(BORIS, ShowTrump(card("RedJoker"))), MustLay);
}

#[test]
fn by_colour_a_joker_beats_only_its_own() {
    for (led, joker) in [("7S", "BlackJoker"), ("7C", "BlackJoker"), ("7D", "RedJoker"), ("7H", "RedJoker")] {
        let mut table = with_jokers(&[led, "RedJoker BlackJoker"]).on("joker-colour").start();
        assert_eq!(table.lead(led).actions(BORIS), [beat(joker, led), Take]);
    }
}

#[test]
fn throwing_in_by_suit_allows_the_rank_too() {
    let mut table = with_jokers(&["7S KS 7D KD", "8S 2C 3C"]).on("throw-by-suit").start();
    table.lead("7S").beat("8S", "7S");
    assert_eq!(table.refusal(ANNA, ThrowIn(cards("KD"))), NoMatch(card("KD")));
    table.throw_in(ANNA, "KS 7D");
}

#[test]
fn a_card_thrown_by_suit_gives_those_who_passed_another_chance() {
    let mut table = with_jokers(&["7S KD", "2C 3C 4C", "KS 5C"]).on("throw-by-suit").start();
    table.lead("7S").take().play(ANNA, Pass).throw_in(VERA, "KS");
    assert_eq!(table.listed(), [ANNA, VERA]);
}

#[test]
fn throw_ins_are_by_all_by_the_defenders_neighbours_or_by_nobody() {
    let listed = |throwers| {
        let position = Position::of(&["7S 6C", "8S 9C", "", "6D", "7D", "10C"]);
        position.with("throwers", OptionValue::word(throwers)).start().lead("7S").take().listed()
    };
    assert_eq!(listed("all"), [ANNA, GLEB, DINA, EGOR]);
    assert_eq!(listed("neighbours"), [ANNA, GLEB]);
    assert_eq!(listed("none"), []);
}

#[test]
fn suit_first_forbids_trumping_while_the_suit_can_beat() {
    let mut table = with_jokers(&["9S 9C", "10S 8C 6H RedJoker"]).on("suit-first").start();
    table.lead("9S 9C");
    assert_eq!(table.refusal(BORIS, beat("6H", "9S")), SuitFirst);
    table.beat("RedJoker", "9S").beat("6H", "9C");
}

#[test]
fn the_limit_can_be_five_until_the_first_discard() {
    let hands = ["6S 7S 8S 9S 10S JS", "QS KS AS 6C 7C 8C"];
    assert_eq!(Position::of(&hands).first_bout().start().board().room(), 6);
    let mut table = Position::of(&hands).first_bout().on("first-bout-five").start();
    assert_eq!(table.board().room(), 5);
    assert_eq!(table.lead("6S").take().end_bout().board().room(), 5, "a take discards nothing");
    assert_eq!(table.lead("7S").beat("QS", "7S").end_bout().board().room(), 6);
}

#[test]
fn epaulettes_are_the_attacking_sixes_that_the_fool_took_in_the_last_bout() {
    let hands = ["6S 6C", "6H 8C 9D"];
    let start = || Position::of(&hands).on("epaulettes").start();
    assert_eq!(start().lead("6S 6C").beat("6H", "6S").take().end_bout().board().epaulettes(), 2);
    assert_eq!(start().lead("6S 6C").beat("6H", "6S").beat("8C", "6C").end_bout().board().epaulettes(), 0);
    assert_eq!(start().lead("6S").take().board().epaulettes(), 0, "the game isn't over");
    assert_eq!(Position::of(&hands).start().lead("6S 6C").take().end_bout().board().epaulettes(), 0);
}
