//! Matching, drawing and the action cards.

use super::*;

#[test]
fn a_card_matches_by_colour_number_or_symbol() {
    let mut table = Position::of(&["R9 G5 G9 GS B1", "BS Y1 Y2", "YS Y3 Y4"]).start();
    assert_eq!(table.view_of(ANNA).playable().collect::<Pile>(), pile("R9 G5"));
    assert_eq!(table.refusal(ANNA, lay("G9")), NoMatch(Red));

    let mut table = Position::of(&["RS G1 G2", "Y1 Y2", "YS Y3 Y4"]).start();
    table.act(ANNA, lay("RS")).act(VERA, lay("YS"));
    assert_eq!(table.view().board.colour, Some(Yellow));
}

#[test]
fn only_the_mover_plays_and_only_their_own_cards() {
    let mut table = Position::of(&["R1 R2", "R3 R4"]).start();
    assert_eq!(table.refusal(BORIS, lay("R3")), NotNow);
    assert_eq!(table.refusal(ANNA, lay("R3")), NotInHand);
}

#[test]
fn both_wilds_go_on_anything_whatever_is_in_the_hand_and_name_the_colour() {
    for name in ["W", "W+4"] {
        let mut table = Position::of(&["W W+4 R1 R2", "G1 G2", "G3 G4"]).start();
        assert_eq!(table.refusal(ANNA, lay(name)), BadChoice);
        assert_eq!(table.refusal(ANNA, wild("R1", Blue)), BadChoice);
        assert_eq!(table.act(ANNA, wild(name, Blue)).view().board.colour, Some(Blue));
    }
}

#[test]
fn one_of_two_copies_is_played_and_the_other_stays() {
    assert_eq!(Position::of(&["R1 G2 R1", "G1"]).start().act(ANNA, lay("R1")).hand(ANNA), pile("R1 G2"));
}

#[test]
fn a_drawn_card_that_fits_may_be_played_at_once_and_no_other() {
    let mut table = Position::of(&["R1 G2", "G1"]).stock("R8").start();
    table.act(ANNA, Draw);
    assert_eq!(table.refusal(ANNA, lay("R1")), OnlyDrawn);
    assert_eq!(table.refusal(ANNA, Draw), NotNow);
    assert_eq!(table.act(ANNA, lay("R8")).turn(), BORIS);
}

#[test]
fn a_draw_cannot_be_undone() {
    assert!(!Position::of(&["G2 G3", "G1"]).start().act(ANNA, Draw).referee().can_undo());
}

#[test]
fn the_table_cannot_tell_whether_a_kept_card_would_have_fitted() {
    let seen = |stock| {
        let mut table = Position::of(&["G2 G3", "G1"]).stock(stock).start();
        let midway = (table.act(ANNA, Draw).view(), table.referee().waiting());
        assert_eq!(table.act(ANNA, Keep).turn(), BORIS);
        (midway, table.view(), table.told(Viewer::Table))
    };
    assert_eq!(seen("R8"), seen("B8"));
}

#[test]
fn plus_two_and_plus_four_make_the_next_player_draw_and_miss_the_turn() {
    for (action, count) in [(lay("R+2"), 3), (wild("W+4", Green), 5)] {
        let mut table = Position::of(&["R+2 W+4 G1", "G+2", "G3"]).start();
        table.act(ANNA, action);
        assert_eq!((table.counts()[1], table.turn()), (count, VERA));
        assert_eq!(table.phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(VERA)]), "Boris needn't take the phone");
    }
}

#[test]
fn skip_makes_the_next_player_miss_the_turn() {
    assert_eq!(Position::of(&["RS G1 G2", "G3", "G4"]).start().act(ANNA, lay("RS")).turn(), VERA);
}

#[test]
fn reverse_turns_the_order() {
    let mut table = Position::of(&["RR G1 G2", "G3", "R1 G4 G5"]).start();
    assert_eq!(table.act(ANNA, lay("RR")).turn(), VERA);
    assert_eq!(table.act(VERA, lay("R1")).turn(), BORIS);
}

#[test]
fn between_two_players_reverse_simply_passes_the_turn() {
    assert_eq!(Position::of(&["RR G1 G2", "G3"]).start().act(ANNA, lay("RR")).turn(), BORIS);
}

#[test]
fn a_player_who_moves_again_keeps_the_phone() {
    let mut phone = Position::of(&["RS G1 G2", "G3"]).start().phone;
    phone.pick_up(Viewer::Seat(ANNA));
    phone.act(lay("RS")).unwrap();
    assert_eq!(phone.hold_reason(), HoldReason::Asked);
}

/// Boris holds all that would have been the stock.
fn no_stock(position: Position) -> Table {
    position.start_after(|state| {
        let stock = std::mem::take(&mut state.stock);
        state.hands[1].extend(stock.iter().copied());
    })
}

#[test]
fn an_empty_stock_is_rebuilt_from_under_the_top_card_and_wilds_forget_their_colour() {
    let mut table = no_stock(Position::of(&["W G1 G2", "B1"]));
    table.act(ANNA, wild("W", Blue)).act(BORIS, lay("B+2"));
    assert_eq!((table.hand(ANNA).sorted(), table.view().pile.to_vec()), (pile("R5 G1 G2 W"), vec![card("B+2")]));
    assert!(table.told(Viewer::Table).contains(&Event::Rebuilt));
    table.act(BORIS, lay("B1")).act(ANNA, wild("W", Green));
    assert_eq!(table.view().board.colour, Some(Green));
}

#[test]
fn with_nothing_to_rebuild_from_the_draw_is_skipped() {
    let mut table = no_stock(Position::of(&["G1 G2", "B1"]));
    table.act(ANNA, Draw);
    assert_eq!((table.counts()[0], table.turn()), (2, BORIS));
    assert_eq!(table.act(BORIS, wild("W+4", Red)).counts()[0], 3, "only the red 5 could be drawn");
}

#[test]
fn a_round_with_nothing_left_to_draw_still_ends() {
    for seed in 0..5 {
        let position = Position::of(&["G1 G2", "B1"]).with("calling", OptionValue::word("automatic"));
        let mut table = no_stock(position.bot(ANNA, Level::Plain).bot(BORIS, Level::Easy));
        let told = table.run(seed).told(Viewer::Table);
        assert_eq!(told[0], Event::Drew(ANNA, 0));
        assert!(matches!(told.last(), Some(Event::Won(_))), "seed {seed}");
    }
}
