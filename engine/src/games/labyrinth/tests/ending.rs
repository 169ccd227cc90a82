//! The last one alive, draws, the replay and rematches.

use super::super::replay::LONGEST_TRAIL;
use super::*;

#[test]
fn the_last_player_alive_wins() {
    let mut game = game(HALLS, &["A1", "B1"]);
    game.act(ANNA, Action::Shoot(Right)).act(ANNA, STAY).does(ANNA, Action::Shoot(Right));
    assert_eq!((game.view().board.end, game.outcome().winners), (Some(End::Survivor(ANNA)), vec![ANNA]));
}

#[test]
fn the_table_may_agree_a_draw_at_any_time() {
    let mut game = game(HALLS, &["A1", "B1"]);
    let outcome = game.act_at_table(Action::Draw).outcome();
    assert_eq!((outcome.winners, outcome.places), (vec![], vec![1, 1]));
}

#[test]
fn a_draw_is_offered_after_as_many_idle_rounds_as_the_map_has_cells() {
    let mut game = game(HALLS, &["A1", "B1"]);
    for _ in 0..16 {
        assert!(!game.view().board.offers_draw());
        game.act(ANNA, STAY).act(BORIS, STAY);
    }
    assert!(game.view().board.offers_draw());
    assert!(!game.act(ANNA, Action::Shoot(Right)).view().board.offers_draw());
}

#[test]
fn the_true_map_and_every_path_appear_at_the_end_and_not_before() {
    let mut game = game(HALLS, &["C4", "B1"]);
    game.walks(ANNA, &[Left]);
    game.does(BORIS, Action::Throw(Down));
    game.walks(BORIS, &[Down]);
    game.does(ANNA, Action::Take(Item::Treasure));
    game.walks(ANNA, &[Left]);
    assert_eq!((game.view_of(ANNA).replay, game.view().replay), (None, None));
    assert!(game.referee().view(Viewer::Host).replay.is_some_and(|so_far| !so_far.trail.is_empty()));
    game.walks(ANNA, &[Left]);

    let replay = game.view().replay.unwrap();
    let (first, last) = (replay.frame(2, 0), replay.frame(2, replay.trail.len()));
    assert_eq!(first.map, map(HALLS));
    assert_eq!(first.treasures, [(cell("B4"), Prize::True), (cell("C4"), Prize::False)]);
    let path = |seat: Seat| last.walkers[seat.index()].path.iter().map(|leg| leg.to).collect::<Vec<_>>();
    assert_eq!((path(ANNA), path(BORIS)), (vec![(2, 3), (1, 3), (0, 3), (-1, 3)], vec![(1, 0), (1, 1)]));
    assert_eq!((last.map.side(cell("B1"), Down), &last.rubble[..]), (Side::Open, &[(cell("B1"), Down)][..]));
    assert_eq!((last.treasures, last.walkers[0].treasure), (vec![(cell("B4"), Prize::False)], Some(Prize::True)));
}

#[test]
fn a_rematch_after_a_generated_map_is_on_a_fresh_one_and_the_next_player_begins() {
    let mut game = Match::dealt(&Setup::new(&Labyrinth::META, vec![Player::default(); 2]), 1);
    let next = Match::dealt(&game.act_at_table(Action::Draw).referee().rematch().unwrap(), 2);
    assert_ne!(next.state().map, game.state().map);
    assert_eq!(next.view().board.turn, BORIS);
}

#[test]
fn a_very_long_replay_loses_early_steps_but_not_what_was_done_on_the_way() {
    let mut replay = Replay { map: map(HALLS), trail: Vec::new() };
    let pacing = [Trace::Walked(cell("A1")), Trace::Bumped(Up), Trace::Walked(cell("A2"))].repeat(LONGEST_TRAIL);
    let start = [Trace::Named(cell("C1")), Trace::Walked(cell("B1")), Trace::Blasted(Down)];
    start.into_iter().chain(pacing).for_each(|trace| replay.record(ANNA, trace));
    assert_eq!(replay.trail.len(), LONGEST_TRAIL);
    let last = replay.frame(1, LONGEST_TRAIL);
    assert_eq!(last.rubble, [(cell("B1"), Down)]);
    assert_eq!(last.walkers[0].path.last().map(|leg| leg.to), Some(cell("A2").xy()));
}
