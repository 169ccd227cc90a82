//! Shots, wounds, Arsenals and Hospitals.

use super::*;
use crate::HandOff;

fn hits(game: &mut Match, seat: Seat, dir: Dir) -> Vec<Seat> {
    match game.does(seat, Action::Shoot(dir))[0] {
        Report::Shot(_, victims) => victims.seats(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_shot_wounds_everybody_on_the_first_cell_with_anybody_in_it() {
    assert_eq!(hits(&mut game(HALLS, &["A1", "C1", "C1", "D1"]), ANNA, Right), [BORIS, VERA]);
}

#[test]
fn the_shooters_own_cell_counts_first() {
    assert_eq!(hits(&mut game(HALLS, &["A1", "D1", "A1"]), ANNA, Right), [VERA]);
}

#[test]
fn a_wall_stops_a_shot() {
    assert_eq!(hits(&mut game(HALLS, &["C2", "D2"]), ANNA, Right), []);
}

#[test]
fn a_shot_from_into_or_through_an_arsenal_or_a_hospital_is_wasted() {
    for starts in [["B2", "C2"], ["A2", "B2"], ["A2", "C2"], ["C3", "D3"], ["A3", "C3"], ["A3", "D3"], ["C3", "C3"]] {
        let mut game = game(HALLS, &starts);
        assert_eq!(hits(&mut game, ANNA, Right), [], "{starts:?}");
        assert_eq!(game.kit(ANNA).bullets, 2);
    }
    assert_eq!(hits(&mut game(HALLS, &["A3", "B3"]), ANNA, Right), [BORIS], "short of the Hospital");
}

#[test]
fn somebody_just_wounded_cannot_be_hit_again_before_their_turn_and_shields_nobody() {
    let mut game = game(HALLS, &["A1", "B1", "D1"]);
    assert_eq!(hits(&mut game, ANNA, Right), [BORIS]);
    assert_eq!(hits(&mut game, ANNA, Right), [VERA]);
    assert_eq!(hits(&mut game, ANNA, Right), []);
}

#[test]
fn a_second_wound_kills_and_leaves_a_body_and_the_dead_miss_their_turns() {
    let mut game = game(HALLS, &["A1", "B1", "D4"]);
    hits(&mut game, ANNA, Right);
    game.act(ANNA, STAY);
    assert_eq!(hits(&mut game, ANNA, Right), [BORIS]);
    assert_eq!(game.view().board.status(BORIS), Status::Dead);
    assert!(matches!(game.walks(ANNA, &[Right])[1], Report::Found(heap) if heap.count(Item::Body) == 1));
    assert_eq!(game.view().board.turn, VERA);
}

#[test]
fn the_wounded_drop_everything_where_they_stood_for_anybody_to_pick_up() {
    let mut game = game(HALLS, &["A4", "B4"]);
    hits(&mut game, ANNA, Right);
    assert_eq!((game.kit(BORIS).bullets, game.kit(BORIS).grenades, game.kit(BORIS).load), (0, 0, None));
    let dropped = heap(&[[Item::Treasure].as_slice(), &[Item::Bullet; 3], &[Item::Grenade; 3]].concat());
    assert_eq!(game.walks(ANNA, &[Right])[1..], [Report::Found(dropped), Report::Lifted]);
    game.does(ANNA, Action::Take(Item::Bullet));
    assert_eq!(game.kit(ANNA).bullets, 3);
}

#[test]
fn the_wounded_may_flee_once_in_secret_to_any_cell_as_their_turn_and_the_cell_acts() {
    let mut game = game(HALLS, &["A1", "B1"]);
    hits(&mut game, ANNA, Right);
    game.act(ANNA, STAY);
    assert_eq!(game.phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(BORIS)]));
    assert_eq!(game.does(BORIS, Action::Name(cell("C3"))), [Report::Placed(Terrain::Hospital), Report::Healed]);
    assert_eq!(game.view().board.turn, ANNA);
    assert_eq!(game.until(BORIS).refusal(BORIS, Action::Name(cell("A1"))), Refusal::NotNow);
}

#[test]
fn the_wounded_may_remain_and_take_an_ordinary_turn() {
    let mut game = game(HALLS, &["A1", "B1"]);
    hits(&mut game, ANNA, Right);
    game.does(BORIS, Action::Remain);
    assert_eq!(game.refusal(BORIS, Action::Name(cell("C3"))), Refusal::NotNow);
    assert_eq!(game.act(BORIS, Action::step(Right)).at(BORIS), cell("C1"));
}

#[test]
fn the_wounded_carry_nothing_until_a_hospital_heals_them() {
    let mut game = game(HALLS, &["A1", "B1"]);
    hits(&mut game, ANNA, Right);
    assert_eq!(game.does(BORIS, Action::Name(cell("B2"))), [Report::Placed(Terrain::Arsenal)]);
    assert!(!game.walks(BORIS, &[Down, Down]).contains(&Report::Lifted));
    assert_eq!(game.until(BORIS).refusal(BORIS, Action::Take(Item::Treasure)), Refusal::TooWeak);
    assert_eq!(game.walks(BORIS, &[Up, Right]), [Report::Moved(Right, Terrain::Hospital), Report::Healed]);
    assert!(game.walks(BORIS, &[Down]).contains(&Report::Lifted));
    assert_eq!(game.kit(BORIS).bullets, 0);
}

#[test]
fn any_arsenal_refills_bullets_and_grenades_up_to_three() {
    let mut rows = HALLS.to_vec();
    rows[1] = "|.  .  .  A |";
    for (start, dir) in [("A2", Right), ("C1", Right)] {
        let mut game = game(&rows, &[start, "D4"]);
        game.act(ANNA, Action::Shoot(Up)).act(ANNA, Action::Throw(Up)).act(ANNA, Action::Throw(Up));
        assert_eq!(game.walks(ANNA, &[dir]), [Report::Moved(dir, Terrain::Arsenal), Report::Refilled]);
        assert_eq!((game.kit(ANNA).bullets, game.kit(ANNA).grenades), (3, 3));
    }
}

#[test]
fn with_no_shooting_nobody_has_a_bullet_even_after_the_arsenal() {
    let mut game = game_with(HALLS, &["A2", "D3"], &["peaceful"]);
    assert_eq!(game.refusal(ANNA, Action::Shoot(Right)), Refusal::HaveNone);
    game.act(ANNA, Action::Throw(Left));
    assert!(game.does(ANNA, Action::step(Right)).contains(&Report::Refilled));
    assert_eq!((game.kit(ANNA).bullets, game.kit(ANNA).grenades), (0, BELT));
}
