//! The map, starting, turns, reports and grenades.

use super::*;
use crate::{HandOff, Prompt, PromptKind};

#[test]
fn inner_walls_and_walled_exits_can_be_blown_up_but_outer_walls_cannot() {
    let mut game = game(HALLS, &["B1", "D4"]);
    assert_eq!(game.does(ANNA, Action::Throw(Up)), [Report::Threw(Up, false)]);
    assert_eq!(game.does(ANNA, Action::Throw(Down)), [Report::Threw(Down, true)]);
    assert_eq!(game.walks(ANNA, &[Up]), [Report::Blocked(Up, Terrain::Plain)]);
    assert_eq!(game.walks(BORIS, &[Right]), [Report::Blocked(Right, Terrain::Plain)]);
    assert_eq!(game.walks(ANNA, &[Down])[0], Report::Moved(Down, Terrain::Arsenal));
    assert_eq!(game.does(BORIS, Action::Throw(Right)), [Report::Threw(Right, true)]);
    assert_eq!(game.walks(BORIS, &[Right]), [Report::Left(Right)]);
}

#[test]
fn players_name_their_cells_in_secret_and_start_with_three_bullets_and_three_grenades() {
    let mut game = Match::dealt(&table(HALLS, 2, &[]), 0);
    assert_eq!(game.phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(ANNA)]));
    assert_eq!(game.refusal(ANNA, Action::step(Up)), Refusal::NotNow);
    assert_eq!(game.refusal(ANNA, Action::Name(cell("E1"))), Refusal::OffTheMap);
    game.act(ANNA, Action::Name(cell("C1")));
    assert_eq!(game.view_of(ANNA).named, Some(cell("C1")));
    assert_eq!((game.view().named, game.view_of(BORIS).named), (None, None));
    assert_eq!(game.kit(ANNA), Kit { bullets: 3, grenades: 3, ..Kit::default() });
    game.act(BORIS, Action::Name(cell("A1")));
    assert_eq!(game.refusal(ANNA, Action::Name(cell("A1"))), Refusal::NotNow);
}

#[test]
fn the_starting_cell_acts_at_once() {
    let game = game(HALLS, &["B4", "A1"]);
    let found = Report::Found(heap(&[Item::Treasure]));
    assert_eq!(game.reports(ANNA), [Report::Placed(Terrain::Plain), found, Report::Lifted]);
}

#[test]
fn a_turn_is_one_step_with_shots_and_grenades_before_or_after_it() {
    let mut game = game(HALLS, &["A1", "D3"]);
    game.act(ANNA, Action::Shoot(Up)).act(ANNA, Action::Throw(Up));
    assert_eq!(game.refusal(ANNA, Action::End), Refusal::NotNow);
    game.act(ANNA, Action::Go { way: Some(Right), linger: true });
    assert_eq!(game.refusal(ANNA, Action::step(Right)), Refusal::Stepped);
    game.act(ANNA, Action::Shoot(Up)).act(ANNA, Action::Shoot(Up)).act(ANNA, Action::Throw(Down));
    assert_eq!(game.refusal(ANNA, Action::Shoot(Up)), Refusal::HaveNone);
    assert_eq!(game.refusal(BORIS, STAY), Refusal::NotNow);
    game.act(ANNA, Action::End);
    assert_eq!(game.view().board.turn, BORIS);
}

#[test]
fn a_step_ends_the_turn_and_so_does_staying_put() {
    let mut game = game(HALLS, &["A1", "D3"]);
    assert_eq!(game.act(ANNA, Action::step(Right)).view().board.turn, BORIS);
    assert_eq!(game.act(BORIS, STAY).view().board.turn, ANNA);
    assert_eq!([game.at(ANNA), game.at(BORIS)], [cell("B1"), cell("D3")]);
}

#[test]
fn a_wall_stops_the_step_and_its_kind_is_not_told() {
    let mut game = game(HALLS, &["C2", "D1", "D4"]);
    for seat in [ANNA, BORIS, VERA] {
        let before = game.at(seat);
        assert_eq!(game.walks(seat, &[Right]), [Report::Blocked(Right, Terrain::Plain)]);
        assert_eq!(game.at(seat), before);
    }
}

#[test]
fn every_result_is_told_at_once_and_is_the_same_wherever_it_happens() {
    let (mut here, mut there) = (game(HALLS, &["A1", "D1"]), game(HALLS, &["A3", "D3"]));
    for game in [&mut here, &mut there] {
        assert_eq!(game.walks(ANNA, &[Right]), [Report::Moved(Right, Terrain::Plain)]);
    }
    assert_eq!((here.view(), here.told(Viewer::Table)), (there.view(), there.told(Viewer::Table)));
}

#[test]
fn a_grenade_hurts_nobody_and_is_spent_even_where_there_is_no_wall() {
    let mut game = game(HALLS, &["C2", "D2", "C1"]);
    assert_eq!(game.does(ANNA, Action::Throw(Right)), [Report::Threw(Right, true)]);
    assert_eq!(game.does(ANNA, Action::Throw(Up)), [Report::Threw(Up, false)]);
    assert!(game.kit(BORIS).is_fit() && game.kit(VERA).is_fit());
    assert_eq!(game.kit(ANNA).grenades, 1);
    assert_eq!(game.walks(BORIS, &[Left]), [Report::Moved(Left, Terrain::Plain)]);
}

#[test]
fn nothing_can_be_undone_since_every_answer_tells_of_the_map() {
    let mut game = game(HALLS, &["A1", "D3"]);
    assert!(!game.act(ANNA, Action::step(Up)).referee().can_undo());
}

#[test]
fn public_reports_are_played_on_the_table_and_heard_by_all() {
    let mut game = game(HALLS, &["A1", "D3"]);
    assert_eq!(game.referee().waiting().prompts(), [Prompt::public(PromptKind::Turn, ANNA)]);
    game.act(ANNA, Action::Shoot(Up));
    assert_eq!(game.told(Viewer::Table), game.told(Viewer::Seat(ANNA)));
    assert_eq!(game.view().kit(ANNA).map(|kit| kit.bullets), Some(2));
}

#[test]
fn with_private_reports_the_others_hear_only_of_turns_wounds_deaths_and_treasures_carried_out() {
    let mut game = game_with(HALLS, &["A1", "D1"], &["private"]);
    assert_eq!(game.referee().waiting().prompts(), [Prompt::private(PromptKind::Turn, ANNA)]);
    game.act(ANNA, Action::Shoot(Right)).act(ANNA, Action::step(Down));
    let passed = |seat| Event(seat, Report::Passed);
    assert_eq!(game.told(Viewer::Table), [passed(ANNA), passed(BORIS), Event(BORIS, Report::Wounded), passed(ANNA)]);
    assert!(game.reports(ANNA).contains(&Report::Moved(Down, Terrain::Plain)));
    assert_eq!((game.view().kit(ANNA), game.view_of(BORIS).kit(ANNA)), (None, None));
}

#[test]
fn speech_and_paper_are_passed_on_to_the_screens_but_private_reports_are_never_spoken() {
    let options = |switches| game_with(HALLS, &["A1", "D1"], switches).view().board.options;
    assert!(options(&["aloud"]).aloud && options(&["paper"]).paper);
    assert!(!options(&["aloud", "private"]).aloud);
}
