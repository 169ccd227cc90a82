//! Passing the defence on, and the trump pass.

use super::*;

fn position(hands: &[&str]) -> Position {
    Position::of(hands).preset("transfer")
}

#[test]
fn a_card_of_the_led_rank_passes_the_defence_on_round_the_table() {
    let mut table = position(&["7S 6C 6D 6S", "7C 8C", "7D 9C"]).start();
    table.lead("7S");
    assert_eq!(table.refusal(BORIS, Transfer(card("8C"))), WrongRank);
    assert_eq!(table.transfer("7C").sides(), (BORIS, VERA));
    assert_eq!(table.transfer("7D").sides(), (VERA, ANNA));
    assert_eq!(table.board().bout.unbeaten().count(), 3);
}

#[test]
fn classic_has_no_transfers() {
    let mut table = Position::of(&["7S 6C 6D", "7C 8C"]).start();
    assert_eq!(table.lead("7S").refusal(BORIS, Transfer(card("7C"))), NoTransfers);
}

#[test]
fn once_a_card_is_beaten_it_is_too_late_to_transfer() {
    let mut table = position(&["7S 7D 6C 6D 6S", "7C 8S 9C"]).start();
    assert_eq!(table.lead("7S 7D").beat("8S", "7S").refusal(BORIS, Transfer(card("7C"))), AlreadyBeating);
}

#[test]
fn a_card_that_could_beat_or_transfer_offers_both() {
    let mut table = position(&["7S 6C 6D", "7H 8C"]).start();
    let view = table.lead("7S").referee().view(Viewer::Seat(BORIS));
    assert_eq!(view.defences(card("7H")).collect::<Vec<_>>(), [beat("7H", "7S"), Transfer(card("7H"))]);
}

#[test]
fn the_receiver_must_hold_as_many_cards_as_they_would_face() {
    let mut table = position(&["7S 6C 6D", "7C 8C", "9C"]).start();
    assert_eq!(table.lead("7S").refusal(BORIS, Transfer(card("7C"))), ReceiverShort);
}

#[test]
fn after_a_transfer_the_limit_goes_by_the_receivers_hand() {
    let mut table = position(&["7S 7D 7H", "7C 8C 8D 8S 9S 9D", "9C 10C JC"]).start();
    table.lead("7S").transfer("7C").take();
    assert_eq!(table.refusal(ANNA, ThrowIn(cards("7D 7H"))), TooMany(1));
}

#[test]
fn whoever_transferred_throws_in_first_and_draws_first() {
    let mut table = position(&["7S 6C", "7C 8C", "9C 10C JC"]).stock("6H").start();
    assert_eq!(table.lead("7S").transfer("7C").take().listed(), [BORIS, ANNA]);
    assert_eq!(table.end_bout().hand(BORIS), cards("8C 6H"));
}

#[test]
fn the_first_bout_of_a_deal_cannot_be_transferred_but_the_second_can() {
    let mut table = position(&["7S 8S 8C", "7C 8D 7H"]).first_bout().start();
    table.lead("7S");
    assert_eq!(table.refusal(BORIS, Transfer(card("7C"))), FirstBout);
    assert_eq!(table.refusal(BORIS, ShowTrump(card("7H"))), FirstBout);
    assert_eq!(table.take().end_bout().lead("8S").transfer("8D").sides(), (BORIS, ANNA));
}

#[test]
fn a_transfer_skips_players_who_are_out_and_partners() {
    let hands = ["7S 6C 6D", "7C 8C", "", "9C 10C"];
    assert_eq!(position(&hands).start().lead("7S").transfer("7C").sides(), (BORIS, GLEB));
    assert_eq!(position(&hands).on("teams").start().lead("7S").transfer("7C").sides(), (BORIS, ANNA));
}

#[test]
fn a_transfer_skips_a_hand_that_emptied_in_this_bout() {
    let mut table = position(&["7S", "7C 8C 8D 8S", "7D 9C"]).start();
    assert_eq!(table.lead("7S").transfer("7C").transfer("7D").sides(), (VERA, BORIS));
}

#[test]
fn with_nobody_left_to_receive_it_there_is_no_transfer() {
    let mut table = position(&["7S", "7C 8C"]).start();
    assert_eq!(table.lead("7S").refusal(BORIS, Transfer(card("7C"))), ReceiverShort);
}

#[test]
fn a_trump_of_the_led_rank_may_be_shown_and_kept() {
    let mut table = position(&["7S 6C", "7H 7C"]).stock("6H").start();
    table.lead("7S").defend(ShowTrump(card("7H")));
    assert_eq!(table.sides(), (BORIS, ANNA), "one card is enough, since none was added");
    assert_eq!((table.hand(BORIS), table.board().bout.cards()), (cards("7H 7C"), cards("7S")));
}

#[test]
fn a_trump_that_was_shown_must_be_laid_when_the_attack_comes_back() {
    let mut table = position(&["7S 7D 6C 6D 6S", "7H 8C"]).stock("6H").start();
    table.lead("7S").defend(ShowTrump(card("7H"))).transfer("7D");
    assert_eq!(table.refusal(BORIS, ShowTrump(card("7H"))), MustLay);
    assert_eq!(table.transfer("7H").sides(), (BORIS, ANNA));
}

#[test]
fn showing_needs_a_trump_a_stock_and_the_option() {
    let hands = ["7S 6C 6D", "7H 7C"];
    let refusal = |position: Position, shown| position.start().lead("7S").refusal(BORIS, ShowTrump(card(shown)));
    assert_eq!(refusal(position(&hands).stock("6H"), "7C"), MustLay);
    assert_eq!(refusal(position(&hands), "7H"), MustLay);
    assert_eq!(refusal(position(&hands).stock("6H").with("trump-pass", OptionValue::OFF), "7H"), MustLay);
}
