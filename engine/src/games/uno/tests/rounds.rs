//! The deck, the deal and the score sheet.

use rand::SeedableRng;

use super::*;
use crate::games::uno::{Round, Sign};
use crate::{Cx, Rng};

/// Vera has dealt, and turned up these cards.
fn opened_with(names: &str) -> Table {
    Scene::arranged(&people(3), |state: &mut State| {
        let (rest, opening) = (without(pile(names).iter().copied()), pile(names));
        let (hands, stock) = rest.split_at(21);
        let deck = stock.iter().chain(opening.iter().rev()).chain(hands).copied().collect();
        state.board.dealer = VERA;
        state.deal_from(deck, &mut Cx::new(Rng::seed_from_u64(0), 0));
    })
}

/// Anna is about to go out, after a round that left these totals.
fn after_a_round(position: Position, held: [u16; 3]) -> Table {
    position.start_after(|state| state.board.rounds.push(Round { winner: VERA, held: held.into() }))
}

#[test]
fn it_is_for_ages_seven_and_up() {
    assert_eq!(Uno::META.age, 7);
}

#[test]
fn the_deck_has_108_cards() {
    let deck = Pile::deck();
    let count = |sign| deck.iter().filter(|card| card.sign() == sign).count();
    assert_eq!(deck.len(), 108);
    assert_eq!([Sign::Number(0), Sign::Wild, Sign::WildFour].map(count), [4; 3]);
    assert_eq!([Sign::Number(1), Sign::Number(9), Sign::Skip, Sign::Reverse, Sign::DrawTwo].map(count), [8; 5]);
    assert_eq!(deck.to_string().parse(), Ok(deck));
    assert!(["", "R", "W1", "R+4", "R10", "Я1"].iter().all(|text| text.parse::<Card>().is_err()));
}

#[test]
fn everybody_gets_seven_and_the_player_left_of_the_dealer_starts() {
    let table = opened_with("G4");
    assert_eq!((table.counts(), table.view().stock, table.turn()), (vec![7; 3], 86, ANNA));
}

#[test]
fn an_opening_skip_or_plus_two_hits_the_first_player() {
    assert_eq!(opened_with("GS").turn(), BORIS);
    let table = opened_with("G+2");
    assert_eq!((table.counts(), table.turn()), (vec![9, 7, 7], BORIS));
}

#[test]
fn an_opening_reverse_turns_the_order_so_the_dealer_starts() {
    let board = opened_with("GR").view().board;
    assert_eq!((board.turn, board.after(VERA)), (VERA, BORIS));
}

#[test]
fn an_opening_wild_lets_the_first_player_name_the_colour_and_then_play() {
    let mut table = opened_with("W");
    assert_eq!(table.refusal(ANNA, Draw), NotNow);
    let board = table.act(ANNA, Name(Blue)).view().board;
    assert_eq!((board.colour, board.turn, board.phase), (Some(Blue), ANNA, Phase::Play));
}

#[test]
fn an_opening_plus_four_is_buried() {
    let table = opened_with("W+4 W+4 G4");
    assert_eq!((table.view().pile.to_vec(), table.counts()), (vec![card("G4")], vec![7; 3]));
}

#[test]
fn the_first_empty_hand_wins_and_each_player_is_charged_for_their_own() {
    let mut table = Position::of(&["R1", "G0 G9 GS", "BR B+2 W W+4"]).start();
    assert!(table.view().laid_down.is_empty());
    let view = table.act(ANNA, lay("R1")).view();
    assert_eq!((view.board.phase, table.totals()), (Phase::Scored, vec![0, 29, 140]));
    assert_eq!([ANNA, BORIS, VERA].map(|seat| view.board.rounds[0].is_loser(seat)), [false, false, true]);
    assert_eq!(view.laid_down[1], pile("G0 G9 GS"));
}

#[test]
fn a_wild_may_be_the_last_card_and_needs_no_colour() {
    assert_eq!(Position::of(&["W", "G1"]).start().act(ANNA, lay("W")).view().board.rounds[0].winner, ANNA);
}

#[test]
fn a_final_plus_two_or_plus_four_is_drawn_before_scoring() {
    for (last, total) in [("R+2", 1 + 2 + 3), ("W+4", 1 + 2 + 3 + 4 + 5)] {
        let mut table = Position::of(&[last, "G1"]).stock("B2 B3 B4 B5").on("challenge").on("stacking").start();
        assert_eq!(table.act(ANNA, lay(last)).totals(), [0, total]);
    }
}

#[test]
fn the_next_round_is_dealt_by_the_next_player_and_keeps_the_sheet() {
    let mut table = Position::of(&["R1", "G9", "G8"]).start();
    let dealer = table.act(ANNA, lay("R1")).view().board.dealer;
    assert_eq!(table.phone.hand_off(), HandOff::Turn(vec![]), "the table does it");
    let view = table.act_at_table(Deal).view();
    assert_eq!((view.board.dealer, table.totals()), (dealer.left(3), vec![0, 9, 8]));
    assert!(view.laid_down.is_empty() && view.counts.iter().all(|&count| count >= 7));
}

#[test]
fn whoever_reaches_500_loses_and_the_lowest_total_wins() {
    let position = || Position::of(&["R1", "G9", "G8"]);
    assert_eq!(after_a_round(position(), [50, 490, 0]).act(ANNA, lay("R1")).view().board.phase, Phase::Scored);
    let outcome = after_a_round(position(), [50, 491, 0]).act(ANNA, lay("R1")).outcome();
    assert_eq!((outcome.winners, outcome.losers, outcome.places), (vec![VERA], vec![BORIS], vec![2, 3, 1]));
}

#[test]
fn if_several_reach_500_the_highest_loses() {
    let mut table = after_a_round(Position::of(&["R1", "G9", "W"]), [50, 495, 460]);
    assert_eq!(table.act(ANNA, lay("R1")).outcome().losers, [VERA]);
}

#[test]
fn the_table_may_finish_after_any_round() {
    let outcome = Position::of(&["R1", "G9", "G8"]).start().act(ANNA, lay("R1")).act_at_table(Finish).outcome();
    assert_eq!((outcome.winners, outcome.losers), (vec![ANNA], vec![BORIS]));
}

#[test]
fn equal_totals_all_round_are_a_draw() {
    let outcome = Position::of(&["R1", "G0"]).start().act(ANNA, lay("R1")).act_at_table(Finish).outcome();
    assert_eq!((outcome.winners, outcome.losers, outcome.places), (vec![], vec![], vec![1, 1]));
}

#[test]
fn a_game_is_one_round_unless_set_up_says_otherwise() {
    for preset in Uno::META.presets {
        assert_eq!(Uno::META.values(preset.id)["target"], OptionValue::word("round"));
    }
    for scoring in [OptionValue::OFF, OptionValue::ON] {
        let position = Position::of(&["R1", "G9", "G0"]).with("target", OptionValue::word("round"));
        let outcome = position.with("winner-scores", scoring).start().act(ANNA, lay("R1")).outcome();
        assert_eq!((outcome.winners, outcome.losers, outcome.places), (vec![ANNA], vec![BORIS], vec![1, 3, 2]));
    }
}

#[test]
fn the_match_can_be_to_another_target() {
    let mut table = Position::of(&["R1", "W W"]).with("target", OptionValue::Number(100)).start();
    assert_eq!(table.act(ANNA, lay("R1")).outcome().losers, [BORIS]);
}

#[test]
fn when_the_winner_scores_they_get_the_others_cards_and_500_wins() {
    let mut table = after_a_round(
        Position::of(&["R1", "W W W W", "W+4 W+4 W+4 W+4 GS GS BS BS YS"]).on("winner-scores"),
        [7, 3, 0],
    );
    assert_eq!(table.act(ANNA, lay("R1")).totals(), [500, 0, 10]);
    assert_eq!(table.outcome().winners, [ANNA]);
}

#[test]
fn a_lone_person_deals_the_next_round_without_putting_the_phone_down() {
    let mut phone = Position::of(&["R1", "G9"]).bot(BORIS, Level::Plain).start().phone;
    phone.pick_up(Viewer::Seat(ANNA));
    phone.act(lay("R1")).unwrap();
    assert_eq!(phone.hold_reason(), HoldReason::Asked);
    assert_eq!(phone.act(Deal), Ok(()));
}
