//! The options that change the play.

use super::*;

fn plus_four_from(anna: &str) -> Table {
    let mut table = Position::of(&[anna, "Y1 Y2", "Y3 Y4"]).on("challenge").stock("R8 R9").start();
    table.act(ANNA, wild("W+4", Green));
    table
}

#[test]
fn a_caught_bluffer_draws_four_and_the_challenger_plays() {
    let mut table = plus_four_from("W+4 R1 G1");
    assert_eq!((table.act(BORIS, Challenge).counts(), table.turn()), (vec![6, 2, 2], BORIS));
    assert_eq!(table.view().board.colour, Some(Green));
}

#[test]
fn a_wrong_challenger_draws_six_and_a_matching_number_is_no_bluff() {
    let mut table = plus_four_from("W+4 B5 W");
    assert_eq!((table.act(BORIS, Challenge).counts(), table.turn()), (vec![2, 8, 2], VERA));
}

#[test]
fn a_challenge_cannot_be_undone_whether_right_or_wrong() {
    for anna in ["W+4 R1 G1", "W+4 B5 W"] {
        assert!(!plus_four_from(anna).act(BORIS, Challenge).referee().can_undo(), "{anna}");
    }
}

#[test]
fn a_plus_four_is_accepted_or_challenged_on_the_table() {
    let mut table = plus_four_from("W+4 R1 G1");
    assert_eq!(table.phone.hand_off(), HandOff::Turn(vec![]));
    table.phone.act_as(BORIS, Accept).unwrap();
    assert_eq!((table.counts(), table.turn()), (vec![2, 6, 2], VERA));
}

#[test]
fn only_the_challenger_sees_the_hand() {
    let mut table = plus_four_from("W+4 R1 G1");
    table.act(BORIS, Challenge);
    let shown = Event::Shown { seat: ANNA, cards: pile("R1 G1") };
    let sees = |viewer| table.told(viewer).contains(&shown);
    assert_eq!([Viewer::Seat(BORIS), Viewer::Seat(VERA), Viewer::Table].map(sees), [true, false, false]);
}

#[test]
fn cards_drawn_for_a_silence_are_no_evidence_of_a_bluff() {
    let mut table = plus_four_from("W+4 G1");
    assert_eq!(table.act_at_table(Catch).hand(ANNA), pile("G1 R8 R9"));
    assert_eq!(table.act(BORIS, Challenge).counts(), [3, 8, 2]);
}

#[test]
fn with_two_players_reverse_can_skip() {
    let turn = |hands: &[&str]| Position::of(hands).on("reverse-skips").start().act(ANNA, lay("RR")).turn();
    assert_eq!(turn(&["RR G1 G2", "G3"]), ANNA);
    assert_eq!(turn(&["RR G1 G2", "G3", "G4"]), VERA);
}

#[test]
fn plus_two_stacks_on_plus_two_and_the_last_player_draws_them_all() {
    let mut table = Position::of(&["R+2 G1 G2", "B+2 W+4 R1", "Y1 Y2"]).on("stacking").start();
    table.act(ANNA, lay("R+2"));
    assert_eq!(table.refusal(BORIS, lay("R1")), MustAnswer(2));
    assert_eq!(table.refusal(BORIS, wild("W+4", Red)), MustAnswer(2));
    assert_eq!(table.refusal(BORIS, Challenge), NotNow);
    table.act(BORIS, lay("B+2"));
    assert_eq!(table.phone.act_as(VERA, Accept), Ok(()), "she needn't look");
    assert_eq!((table.counts(), table.turn()), (vec![2, 2, 6], ANNA));
}

#[test]
fn plus_four_stacks_on_plus_four_and_a_challenge_is_for_the_whole_stack() {
    let stacked = |boris| {
        let mut table = Position::of(&["W+4 G1 G2", boris, "Y1 Y+2"]).on("stacking").on("challenge").start();
        table.act(ANNA, wild("W+4", Green)).act(BORIS, wild("W+4", Yellow));
        assert_eq!(table.refusal(VERA, lay("Y+2")), MustAnswer(8));
        table.act(VERA, Challenge).counts()
    };
    assert_eq!(stacked("W+4 G3 B1"), [2, 10, 2]);
    assert_eq!(stacked("W+4 R3 B1"), [2, 2, 12]);
}

#[test]
fn drawing_can_go_on_until_a_card_fits() {
    let mut table = Position::of(&["G1", "G2"]).on("draw-until").stock("B1 Y2 B5 R1").start();
    assert_eq!(table.act(ANNA, Draw).hand(ANNA), pile("G1 B1 Y2 B5"));
    assert_eq!(table.act(ANNA, lay("B5")).turn(), BORIS);
}

#[test]
fn a_seven_swaps_hands_with_a_chosen_player_and_nobody_has_to_call() {
    let swap = |seat| Play { card: card("R7"), choice: Some(Choice::Swap(seat)), call: false };
    let mut table = Position::of(&["R7 G1", "B1 B2", "Y1"]).on("seven-zero").start();
    assert_eq!([lay("R7"), swap(ANNA)].map(|action| table.refusal(ANNA, action)), [BadChoice; 2]);
    table.act(ANNA, swap(VERA));
    assert_eq!((table.hand(ANNA), table.hand(VERA)), (pile("Y1"), pile("G1")));
    assert_eq!(table.refusal(BORIS, Catch), NobodyToCatch);
}

#[test]
fn a_zero_passes_every_hand_on_in_the_order_of_play() {
    for (clockwise, hands) in [(true, ["Y1", "G1", "B1"]), (false, ["B1", "Y1", "G1"])] {
        let position = Position::of(&["R0 G1", "B1", "Y1"]).on("seven-zero");
        let mut table = position.start_after(|state| state.board.clockwise = clockwise);
        table.act(ANNA, lay("R0"));
        assert_eq!([ANNA, BORIS, VERA].map(|seat| table.hand(seat)), hands.map(pile));
    }
}

#[test]
fn a_last_seven_wins_without_a_swap() {
    assert_eq!(Position::of(&["R7", "B1"]).on("seven-zero").start().act(ANNA, lay("R7")).totals(), [0, 1]);
}

#[test]
fn the_official_preset_is_the_challenge_the_two_player_skip_and_the_winner_scoring() {
    let mut setup = people(2);
    setup.choose(&Uno::META, "official");
    let options = Table::dealt(&setup, 0).view().board.options;
    assert!(options.challenge && options.reverse_skips && options.winner_scores);
    assert!(!options.stacking && !options.draw_until && !options.seven_zero);
}
