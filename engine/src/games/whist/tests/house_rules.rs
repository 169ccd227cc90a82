//! The options.

use super::*;

#[test]
fn the_player_with_most_tricks_names_trumps_after_seeing_their_hand() {
    let mut table = deal(&["2S 2C AD", "AS AC 3D"], &["name-trumps"]);
    table.play("2S AS AC 2C").run(0).act_at_table(Deal);
    let view = table.view_of(BORIS);
    assert_eq!((table.mover(), view.hand.len(), view.board.turned), (BORIS, 2, None));
    assert_eq!(table.refusal(BORIS, Play(view.hand.lowest().unwrap())), NotNow);
    assert_eq!(table.refusal(ANNA, Name(Clubs)), NotNow);
    assert_eq!(table.act(BORIS, Name(Clubs)).view().board.trumps, Some(Clubs));
}

#[test]
fn a_tie_for_naming_trumps_is_settled_by_lot() {
    let namer = |seed| {
        let mut table = deal(&["AS 2C", "2S AC", "3S 3C"], &["name-trumps"]);
        table.play("AS 2S 3S").run(0).phone.referee_mut().scramble(Viewer::Table, seed);
        let seat = table.act_at_table(Deal).mover();
        assert!(table.told(Viewer::Table).contains(&Event::Chosen { seat, by_lot: true }));
        seat
    };
    assert_eq!((0..20).map(namer).collect::<std::collections::BTreeSet<_>>(), [ANNA, BORIS].into());
}

#[test]
fn the_first_players_without_a_trick_get_a_dogs_life_of_one_card() {
    let mut table = deal(&["AS AC AD", "2S 2C 2D", "3S 3C 3D"], &["dogs-life"]);
    assert_eq!(table.play("AS 2S 3S AC 2C 3C").run(0).act_at_table(Deal).counts(), [2, 1, 1]);
}

#[test]
fn a_dog_chooses_the_trick_and_winning_it_brings_them_back_with_the_lead_passing_left() {
    let mut table = deal(&["AS 2C 2D", "AC", "3S 3C 3D"], &["dogs-life"]);
    assert_eq!(table.refusal(ANNA, Wait), NotNow);
    assert_eq!(table.play("AS").phone.act_as(BORIS, Wait), Ok(()), "he needn't take the phone");
    let played = crate::Happening::Game(Event::Played(ANNA, card("AS")));
    assert!(table.referee().recap(BORIS).any(|line| *line == played), "and keeps his recap");
    assert_eq!(table.play("3S 2C AC 3C").mover(), VERA);
    assert_eq!(table.run(0).act_at_table(Deal).counts(), [2, 2, 2]);
}

#[test]
fn a_dog_may_pass_the_lead_but_must_play_to_the_last_trick() {
    let mut table = deal(&["2D", "AS AC", "3S 3C"], &["dogs-life"]);
    assert_eq!(table.act(ANNA, Wait).play("AS 3S AC 3C").refusal(ANNA, Wait), NotNow);
    assert_eq!(table.phone.next_step(), NextStep::Automatic);
}

#[test]
fn once_the_dogs_have_played_a_lone_hand_plays_itself_out() {
    let mut table = deal(&["2S AC 2C 3D", "AS"], &["dogs-life"]);
    assert_eq!(table.play("2S AS").run(0).tricks(), [3, 1]);
}

#[test]
fn there_is_no_second_dogs_life_for_anybody() {
    let mut table = deal(&["AS AC", "2D", "3S 3C"], &["dogs-life"]);
    assert_eq!(table.play("AS 2D 3S").run(0).outcome().winners, [ANNA]);
}

#[test]
fn a_deal_of_one_card_gives_no_dogs_life() {
    assert_eq!(deal(&["AS", "2S"], &["dogs-life"]).play("AS 2S").outcome().winners, [ANNA]);
}

#[test]
fn every_deal_can_be_of_seven_cards() {
    let mut table = deal(&["AS 2C", "2S AC"], &["always-seven"]);
    assert_eq!(table.play("AS 2S").run(0).act_at_table(Deal).counts(), [7, 7]);
}

#[test]
fn trumping_can_be_allowed_while_holding_the_suit() {
    let mut table = deal(&["AS 2C 3C", "2S 2H AC"], &["free-trumping"]);
    assert_eq!(table.play("AS").refusal(BORIS, Play(card("AC"))), MustFollowOrTrump(Spades));
    assert_eq!(table.play("2H").tricks(), [0, 1]);
}

#[test]
fn any_card_that_is_the_only_one_allowed_can_play_itself() {
    let mut table = deal(&["KS 5C 6C", "AS 3C 4C", "2S 3S 2C"], &["quick"]);
    assert_eq!(table.play("KS").run(0).mover(), VERA);
}
