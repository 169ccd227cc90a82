//! One bout: the lead, the defence, throw-ins, the limit and the refill.

use super::*;

#[test]
fn the_attacker_leads_one_card_or_several_of_one_rank_at_the_next_player() {
    let mut table = Position::of(&["7S 7C 8S", "9S 9C 9D", "6D"]).start();
    assert_eq!(table.actions(ANNA), ["7S", "7C", "7S 7C", "8S"].map(|lead| Lead(cards(lead))));
    assert_eq!(table.refusal(ANNA, Lead(cards("7S 8S"))), MixedRanks);
    assert_eq!(table.refusal(ANNA, Lead(cards("7S 7D"))), NotInHand);
    assert_eq!(table.refusal(ANNA, Lead(cards(""))), NotInHand);
    assert_eq!(table.refusal(VERA, Lead(cards("6D"))), NotNow);
    assert_eq!(table.lead("7S 7C").events(), [Event::Led { seat: ANNA, at: BORIS, cards: cards("7S 7C") }]);
}

#[test]
fn a_lead_is_no_bigger_than_the_defenders_hand() {
    let mut table = Position::of(&["7S 7C 7D", "9S 9C"]).start();
    assert_eq!(table.refusal(ANNA, Lead(cards("7S 7C 7D"))), TooMany(2));
}

#[test]
fn a_card_is_beaten_by_a_higher_one_of_its_suit_or_by_any_trump() {
    let mut table = Position::of(&["9S 6C", "8S 10S AC 6H"]).start();
    assert_eq!(table.lead("9S").actions(BORIS), [beat("6H", "9S"), beat("10S", "9S"), Take]);
    assert_eq!(table.refusal(BORIS, beat("AC", "9S")), TooWeak { card: card("AC"), target: card("9S") });
    assert_eq!(table.refusal(BORIS, beat("JS", "9S")), NotInHand);
}

#[test]
fn a_trump_is_beaten_only_by_a_higher_trump() {
    let mut table = Position::of(&["9H 6C", "8H 10H AS"]).start();
    assert_eq!(table.lead("9H").actions(BORIS), [beat("10H", "9H"), Take]);
}

#[test]
fn the_defender_picks_which_card_covers_which_in_any_order() {
    let mut table = Position::of(&["7S 7C 6D", "8S 6H 7H"]).start();
    table.lead("7S 7C").beat("7H", "7C");
    assert_eq!(table.refusal(BORIS, beat("6H", "7C")), NotAttacking);
    let pairs = table.beat("6H", "7S").board().bout.pairs;
    assert_eq!([pairs[0].cover, pairs[1].cover], [Some(card("6H")), Some(card("7H"))]);
}

#[test]
fn only_the_defender_defends() {
    let mut table = Position::of(&["7S 9S", "8S", "10S"]).start();
    table.lead("7S");
    assert_eq!(table.refusal(VERA, beat("10S", "7S")), NotNow);
    assert_eq!(table.refusal(ANNA, Take), NotNow);
}

#[test]
fn throw_ins_match_the_rank_of_an_attacking_or_a_defending_card() {
    let mut table = Position::of(&["7S 7C JD 8S", "JS 6C 6D"]).start();
    table.lead("7S");
    assert_eq!(table.refusal(ANNA, ThrowIn(cards("7C"))), NotNow, "not until the table is beaten");
    table.beat("JS", "7S");
    assert_eq!(table.refusal(ANNA, ThrowIn(cards("7C 8S"))), NoMatch(card("8S")), "the suit isn't enough");
    assert_eq!(table.throw_in(ANNA, "7C JD").board().phase, Phase::Defend);
}

#[test]
fn the_attacker_has_first_say_and_then_the_others_clockwise() {
    let mut table = Position::of(&["6S 6C", "7S 7C", "8S 8C", "9S 9C"]).start();
    assert_eq!(table.lead("6S").beat("7S", "6S").listed(), [ANNA, VERA, GLEB]);
    assert_eq!(table.refusal(BORIS, ThrowIn(cards("7C"))), NotNow);
    table.end_bout().lead("7C").take();
    assert_eq!(table.listed(), [GLEB, ANNA], "Boris has nothing left to throw");
}

#[test]
fn a_player_who_passed_is_asked_again_once_more_cards_are_beaten() {
    let mut table = Position::of(&["6S 8D", "7S 8C 9D", "6C AS"]).start();
    table.lead("6S").beat("7S", "6S").play(ANNA, Pass);
    assert_eq!(table.refusal(ANNA, Pass), NotNow);
    assert_eq!(table.throw_in(VERA, "6C").beat("8C", "6C").listed(), [ANNA, VERA]);
}

#[test]
fn a_bout_holds_at_most_six_attacking_cards() {
    let mut table = Position::of(&["6S 6C 6D 6H 7C 7D 7H", "7S 8C 8D 9S 9C 9D 10S 10C"]).start();
    table.lead("6S").beat("7S", "6S");
    assert_eq!(table.refusal(ANNA, ThrowIn(cards("6C 6D 6H 7C 7D 7H"))), TooMany(5));
    assert_eq!(table.throw_in(ANNA, "6C 6D 6H 7C 7D").take().board().phase, Phase::Clear);
}

#[test]
fn a_defender_with_two_cards_who_beats_the_first_faces_one_more() {
    let mut table = Position::of(&["7S 7C 7D", "8S 8C"]).start();
    table.lead("7S").beat("8S", "7S");
    assert_eq!(table.refusal(ANNA, ThrowIn(cards("7C 7D"))), TooMany(1));
    assert_eq!(table.throw_in(ANNA, "7C").beat("8C", "7C").board().phase, Phase::Clear);
}

#[test]
fn a_defender_with_two_cards_who_takes_the_first_gets_one_more_not_five() {
    let mut table = Position::of(&["7S 7C 7D", "8S 8C", "7H 6D"]).start();
    table.lead("7S").take();
    assert_eq!(table.refusal(ANNA, ThrowIn(cards("7C 7D"))), TooMany(1));
    table.throw_in(ANNA, "7C");
    assert_eq!(table.refusal(VERA, ThrowIn(cards("7H"))), NotNow);
}

#[test]
fn a_defender_who_takes_gets_the_whole_table_and_is_skipped() {
    let mut table = Position::of(&["7S 7C 6D", "8S AC 9D 10D", "8D 6C"]).start();
    table.lead("7S 7C").beat("8S", "7S").take().throw_in(VERA, "8D");
    assert_eq!(table.refusal(BORIS, beat("9D", "8D")), NotNow, "it is too late to defend");
    assert_eq!(table.end_bout().hand(BORIS), cards("7S 7C 8S 8D AC 9D 10D"));
    assert_eq!(table.sides(), (VERA, ANNA));
}

#[test]
fn a_bout_that_is_beaten_off_goes_face_down_and_the_defender_attacks_next() {
    let mut table = Position::of(&["7S 6D", "8S 9D", "6C"]).start();
    let discarded = table.board().discarded;
    table.lead("7S").beat("8S", "7S").end_bout();
    assert_eq!(table.sides(), (BORIS, VERA));
    assert_eq!(table.board().discarded, discarded + 2);
    let view = serde_json::to_string(&table.referee().view(Viewer::Seat(BORIS))).unwrap();
    assert!(view.contains("9D") && !view.contains("7S") && !view.contains("8S"), "{view}");
}

#[test]
fn hands_refill_to_six_the_attacker_first_and_the_defender_last_with_the_trump_card() {
    let hands = ["6S 7S 8S 9S 10S JS", "QS KS AS 6C 7C 8C", "9C 10C JC QC KC", "6D 7D 8D 9D 10D JD QD"];
    let mut table = Position::of(&hands).stock("KD AD 6H").start();
    table.lead("6S").beat("QS", "6S").end_bout();
    for (seat, drawn) in [(ANNA, "KD"), (VERA, "AD"), (BORIS, "6H")] {
        assert!(table.hand(seat).len() == 6 && table.hand(seat).contains(card(drawn)), "{seat:?}");
    }
    assert_eq!(table.hand(GLEB).len(), 7);
}

#[test]
fn only_their_owner_is_told_which_cards_were_drawn() {
    let mut table = Position::of(&["7S", "8S"]).stock("6H").start();
    table.lead("7S").take().end_bout();
    let got = Event::Got { cards: cards("6H") };
    let told = |viewer| table.referee().history(viewer).any(|happening| happening.event() == Some(&got));
    assert_eq!([Viewer::Seat(ANNA), Viewer::Seat(BORIS), Viewer::Table].map(told), [true, false, false]);
    assert!(table.events().contains(&Event::Drew { seat: ANNA, count: 1 }));
}
