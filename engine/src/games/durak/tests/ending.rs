//! Going out, the fool, draws and teams.

use super::*;
use crate::Outcome;

#[test]
fn a_player_is_out_only_once_the_bout_ends() {
    let mut table = Position::of(&["7S", "8S 9C", "6D 6C"]).start();
    assert_eq!(table.lead("7S").beat("8S", "7S").board().places[0].out, None);
    assert_eq!(table.end_bout().board().places[0].out, Some(1));
}

#[test]
fn nobody_is_out_who_can_still_draw() {
    let mut table = Position::of(&["7S", "8S 9C"]).stock("6H").start();
    assert_eq!(table.lead("7S").beat("8S", "7S").end_bout().sides(), (BORIS, ANNA));
    assert_eq!(table.board().phase, Phase::Lead);
}

#[test]
fn places_are_recorded_and_the_last_player_with_cards_is_the_fool() {
    let mut table = Position::of(&["7S", "8S 9C", "6D 6C"]).start();
    table.lead("7S").beat("8S", "7S").end_bout().lead("9C").take().end_bout();
    assert_eq!(table.outcome(), Outcome::new(vec![1, 2, 3], vec![ANNA], vec![VERA]));
}

#[test]
fn players_who_go_out_together_share_a_place() {
    let mut table = Position::of(&["7S", "8S", "6D"]).start();
    table.lead("7S").beat("8S", "7S").end_bout();
    assert_eq!(table.outcome(), Outcome::new(vec![1, 1, 3], vec![ANNA, BORIS], vec![VERA]));
}

#[test]
fn if_the_last_hands_empty_in_one_bout_nobody_is_the_fool() {
    let mut two = Position::of(&["7S", "8S"]).start();
    assert_eq!(two.lead("7S").beat("8S", "7S").end_bout().outcome(), Outcome::new(vec![1, 1], vec![], vec![]));
    let mut three = Position::of(&["7S", "8S", ""]).start();
    three.lead("7S").beat("8S", "7S").end_bout();
    assert_eq!(three.outcome(), Outcome::new(vec![2, 2, 1], vec![VERA], vec![]));
}

#[test]
fn attacks_skip_players_who_are_out() {
    let mut table = Position::of(&["7S 6C", "", "8S", "9D 9C"]).start();
    assert_eq!(table.lead("7S").events()[0], Event::Led { seat: ANNA, at: VERA, cards: cards("7S") });
    assert_eq!(table.beat("8S", "7S").end_bout().sides(), (GLEB, ANNA));
}

#[test]
fn the_last_bout_stays_on_show() {
    let mut table = Position::of(&["7S", "8S 9C"]).start();
    let board = table.lead("7S").beat("8S", "7S").end_bout().board();
    assert_eq!((board.bout.cards(), board.phase), (cards("7S 8S"), Phase::Over));
}

#[test]
fn nobody_throws_in_against_a_partner() {
    let mut table = Position::of(&["7S 6C", "8S 9C", "6D", "7D", "10C", "7C"]).on("teams").start();
    assert_eq!(table.lead("7S").beat("8S", "7S").listed(), [ANNA, VERA, DINA]);
    assert_eq!(table.refusal(GLEB, ThrowIn(cards("7D"))), NotNow);
}

#[test]
fn nobody_attacks_a_partner() {
    let mut table = Position::of(&["7S 6C", "8S 9C", "", "7D"]).on("teams").start();
    assert_eq!(table.lead("7S").beat("8S", "7S").end_bout().sides(), (BORIS, ANNA));
}

#[test]
fn a_defender_who_beats_off_and_goes_out_hands_the_lead_to_their_partner() {
    let mut table = Position::of(&["7S 6C", "8S", "6D", "7D"]).on("teams").start();
    assert_eq!(table.lead("7S").beat("8S", "7S").end_bout().sides(), (GLEB, ANNA));
}

#[test]
fn a_defender_who_takes_hands_the_lead_to_their_next_opponent() {
    let mut table = Position::of(&["7S 6C", "8S", "", "7D"]).on("teams").start();
    assert_eq!(table.lead("7S").take().end_bout().sides(), (ANNA, BORIS));
}

#[test]
fn the_first_side_wholly_out_wins() {
    let mut table = Position::of(&["7S", "8S 9C", "", "7D"]).on("teams").start();
    table.lead("7S").beat("8S", "7S").end_bout();
    assert_eq!(table.outcome(), Outcome::new(vec![2, 3, 1, 3], vec![ANNA, VERA], vec![BORIS, GLEB]));
}

#[test]
fn teams_that_finish_in_one_bout_draw() {
    let mut table = Position::of(&["7S", "8S", "", ""]).on("teams").start();
    let outcome = table.lead("7S").beat("8S", "7S").end_bout().outcome();
    assert_eq!((outcome.winners, outcome.losers), (vec![], vec![]));
}
