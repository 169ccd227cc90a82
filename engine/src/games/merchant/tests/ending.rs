//! The last cards, the score and goodwill.

use super::*;

/// Three players who have banked 9, 5 and 2.
fn played_out(position: impl FnOnce(Position) -> Position) -> Table {
    let mut table = position(Position::of(&["9H", "5C", "2D"])).start();
    table.act(ANNA, lay("9H")).run(0);
    table
}

#[test]
fn with_no_stock_play_goes_on_and_empty_hands_are_skipped_and_cannot_be_targeted() {
    let mut table = table(&["AH KH 9H 2S", "", "2D 3D"]);
    for action in [raid("AH", BORIS), offer("KH", BORIS), Raid(card("AH"), Dummy)] {
        assert_eq!(table.refusal(ANNA, action), BadTarget);
    }
    assert_eq!(table.act(ANNA, lay("9H")).let_go().board().turn.mover, VERA);
    assert_eq!(table.act(VERA, lay("2D 3D")).let_go().act(ANNA, lay("2S")).let_go().board().turn.mover, ANNA);
}

#[test]
fn the_game_ends_when_the_players_hands_are_empty_whatever_the_dummy_holds() {
    let mut table = Position::of(&["9H KH", "5C"]).dummy("7S 8S").start();
    let outcome = table.act(ANNA, lay("9H KH")).run(0).outcome();
    assert_eq!((outcome.places, outcome.winners, outcome.losers), (vec![1, 2], vec![ANNA], vec![BORIS]));
}

#[test]
fn a_tie_goes_to_fewer_used_cards_and_otherwise_stands() {
    let mut table = table(&["AH 9H 6H", "5C"]);
    table.act(ANNA, raid("AH", BORIS)).let_go().act(ANNA, lay("9H 6H")).run(0);
    assert_eq!((table.score(ANNA), table.score(BORIS), table.outcome().winners), (5, 5, vec![BORIS]));

    let draw = super::table(&["5H", "5C"]).act(ANNA, lay("5H")).run(0).outcome();
    assert_eq!((draw.places, draw.winners, draw.losers), (vec![1, 1], vec![], vec![]));
}

#[test]
fn each_naming_for_goodwill_is_worth_ten() {
    let mut table = played_out(|position| position);
    assert_eq!(table.refusal(ANNA, Thank(ANNA)), BadTarget);
    assert_eq!(table.refusal(ANNA, Thank(GLEB)), BadTarget);
    assert_eq!(table.act(ANNA, Thank(VERA)).refusal(ANNA, Thank(BORIS)), NotNow);
    table.act(BORIS, Thank(VERA)).act(VERA, Thank(BORIS));
    assert_eq!([ANNA, BORIS, VERA].map(|seat| table.score(seat)), [9, 15, 22]);
    assert_eq!(table.outcome().places, [3, 2, 1]);
}

#[test]
fn a_naming_is_sealed_while_anybody_has_yet_to_choose() {
    let seen = |named| {
        let mut table = played_out(|position| position);
        (table.act(ANNA, Thank(named)).view_of(BORIS), table.told(Viewer::Table))
    };
    assert_eq!(seen(BORIS), seen(VERA));
}

#[test]
fn once_all_are_in_the_table_sees_who_named_whom() {
    let mut table = played_out(|position| position);
    let named = |table: &Table| table.board().places.iter().map(|place| place.named).collect::<Vec<_>>();
    assert_eq!(named(table.act(ANNA, Thank(VERA)).act(BORIS, Thank(VERA))), [None; 3]);
    assert_eq!(named(table.act(VERA, Thank(BORIS))), [VERA, VERA, BORIS].map(Some));
}

#[test]
fn there_is_no_goodwill_with_two_players_or_with_the_switch_off() {
    assert_eq!(played_out(|position| position.with("goodwill", OptionValue::OFF)).outcome().places, [1, 2, 3]);
    assert_eq!(table(&["9H", "5C"]).act(ANNA, lay("9H")).run(0).board().phase, Phase::Over);
}

#[test]
fn whoever_came_last_starts_the_rematch() {
    let rematch = table(&["9H", "5C"]).act(ANNA, lay("9H")).run(0).referee().rematch().unwrap();
    assert!((0..10).all(|seed| Table::dealt(&rematch, seed).board().turn.mover == BORIS));
}
