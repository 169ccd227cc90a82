//! The options and the Quick preset.

use super::*;

#[test]
fn the_deck_can_be_chosen() {
    for (deck, count) in [("24", 24), ("36", 36), ("52", 52), ("54", 54)] {
        let mut setup = people(6, &[]);
        setup.options.insert("deck".into(), OptionValue::word(deck));
        let table = Table::dealt(&setup, 0);
        assert_eq!(Seat::all(6).map(|seat| table.hand(seat).len()).sum::<usize>(), count);
    }
}

#[test]
fn with_the_switch_off_a_joker_is_a_lie() {
    let mut setup = people(3, &[]);
    setup.options.insert("true-jokers".into(), OptionValue::OFF);
    let mut table = seated(setup, &["RedJoker 6S", "6H", "6C"]);
    assert_eq!(table.open("RedJoker").doubt(ANNA).hand(ANNA), cards("RedJoker 6S"));
}

#[test]
fn of_two_players_with_only_a_false_joker_each_the_first_to_be_caught_loses() {
    let mut setup = people(3, &[]);
    setup.options.insert("true-jokers".into(), OptionValue::OFF);
    let mut table = seated(setup, &["RedJoker", "BlackJoker", ""]);
    assert_eq!(table.open("RedJoker").doubt(ANNA).outcome().losers, [ANNA]);
}

#[test]
fn a_passer_adds_nothing_and_answers_for_nothing() {
    let mut table = with(&["passing"], &["8S 6S", "8H", "9H", "9C"]);
    table.open("8S").pass().doubt(ANNA);
    assert_eq!((table.hand(ANNA), table.hand(BORIS)), (cards("8S 6S"), cards("8H")));
}

#[test]
fn when_all_the_others_pass_in_a_row_the_pile_is_discarded_unseen() {
    let mut table = with(&["passing"], &["8S 6S", "8H", "9H 9C"]);
    assert_eq!(table.open("8S").pass().believe("9H").pass().board().phase, Phase::Answer, "not in a row yet");
    assert_eq!(table.pass().run(0).told(Viewer::Table).last(), Some(&Event::Discarded { count: 2, seen: false }));
    assert_eq!((table.board().settled.unwrap().pile.face_up(), table.board().turn), (Cards::NONE, VERA));
}

#[test]
fn an_empty_hand_may_doubt_or_pass_and_nobody_turns_their_own_card() {
    let mut table = with(&["passing"], &["8S", "8H", "9H 9C"]);
    assert_eq!(Cheat::actions(&table.open("8S").pass().believe("9H").view_of(ANNA)), [Doubt, Pass]);
    assert_eq!(table.act(ANNA, Doubt).refusal(ANNA, Turn(Spot(ANNA, 0))), OwnCard);
}

#[test]
fn with_passing_the_showdown_waits_until_everybody_has_laid_cards() {
    let mut table = with(&["passing"], &["7S 6S", "7H 8H", "7C 9C"]);
    assert_eq!(table.open("7S").pass().believe("7C").pass().believe("7H").board().phase, Phase::Showdown);
}

#[test]
fn only_the_previous_players_cards_may_be_turned() {
    let mut table = with(&["last-only"], &["8S 6S", "7H 7D 8H", "9H", "9C"]);
    table.open("8S").believe("7H 7D").act(VERA, Doubt);
    assert_eq!(table.refusal(VERA, Turn(Spot(ANNA, 0))), NotTheLast);
    assert_eq!(table.act(VERA, Turn(Spot(BORIS, 1))).run(0).hand(VERA), cards("8S 7H 7D 9H"));
}

#[test]
fn with_no_showdown_the_pile_goes_round_until_somebody_doubts() {
    let mut table = with(&["no-showdown"], &["7S 6S 5S", "7H 8H", "7C 9C"]);
    let board = table.open("7S").believe("7H").believe("7C").believe("6S").board();
    let stacks: Vec<_> = board.pile.stacks.iter().map(|stack| (stack.seat, stack.cards.len())).collect();
    assert_eq!((stacks, board.turn), (vec![(BORIS, 1), (VERA, 1), (ANNA, 2)], BORIS));
}

#[test]
fn four_of_a_kind_is_discarded_when_it_is_picked_up() {
    let hands = ["7S 6S", "7H 7C 7D 8H", "9H"];
    assert_eq!(table(&hands).open("7S").doubt(ANNA).hand(BORIS).len(), 5);
    let mut table = with(&["fours"], &hands);
    assert_eq!(table.open("7S").doubt(ANNA).hand(BORIS), cards("8H"));
    assert_eq!(table.told(Viewer::Table).last(), Some(&Event::Four { seat: BORIS, rank: Seven }));
}

#[test]
fn four_of_a_kind_is_discarded_from_the_deal_too() {
    let deals = (0..20).map(|seed| Table::dealt(&people(3, &["fours"]), seed));
    let fours = deals.map(|table| {
        let is_held = |rank| Seat::all(3).any(|seat| table.hand(seat).contains(Cards::of_rank(rank)));
        assert!(!table.board().ranks().any(is_held));
        table.board().fours.len()
    });
    assert!(fours.sum::<usize>() > 0);
}

#[test]
fn a_hand_emptied_by_four_of_a_kind_goes_out_after_those_that_emptied_earlier() {
    let outcome = with(&["fours"], &["7S", "7H 7C 7D", "9H"]).open("7S").doubt(ANNA).outcome();
    assert_eq!(outcome.places, [1, 2, 3]);
}

#[test]
fn the_quick_preset_has_passing_and_discards_fours() {
    let mut setup = people(3, &[]);
    setup.choose(&Cheat::META, "quick");
    let options = Table::dealt(&setup, 0).board().options;
    assert!(options.passing && options.fours && options.true_jokers && !options.last_only && !options.no_showdown);
}
