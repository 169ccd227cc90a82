use super::*;
use crate::games::kriegspiel::{Ending, Refusal};
use crate::kit::chess::Colour;

fn ending(scene: &Scene) -> Option<Ending> {
    scene.view().board.ending
}

#[test]
fn mate_wins() {
    let mut scene = start();
    assert_eq!(ending(scene.tries("f2f3 e7e5 g2g4 d8h4")), Some(Ending::Mate(Colour::White)));
    assert_eq!((scene.outcome().winners, scene.outcome().places), (vec![BLACK], vec![2, 1]));
}

#[test]
fn stalemate_is_a_draw() {
    let mut scene = at("7k/8/8/8/8/8/8/K5Q1 w - -");
    assert_eq!(ending(scene.tries("g1g6")), Some(Ending::Stalemate));
    assert_eq!(scene.outcome().winners, []);
}

#[test]
fn dead_material_is_a_draw() {
    assert_eq!(ending(at("7k/8/8/8/8/8/r7/KN6 w - -").tries("a1a2")), Some(Ending::Dead));
}

#[test]
fn the_third_repetition_is_a_draw() {
    let mut scene = start();
    assert_eq!(ending(scene.tries("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1")), None);
    assert_eq!(ending(scene.tries("f6g8")), Some(Ending::Repetition));
}

#[test]
fn fifty_moves_without_a_capture_or_a_pawn_move_are_a_draw_unless_the_last_one_mates() {
    let after = |lull: u64, tried| {
        let position = "7k/8/6K1/8/8/8/1P6/R7 w - -".parse().unwrap();
        let arrange =
            |state: &mut super::super::State| (state.position, state.earlier) = (position, (0..lull).collect());
        ending(Scene::arranged(&table(&[]), arrange).tries(tried))
    };
    assert_eq!(after(98, "a1a2"), None);
    assert_eq!(after(99, "a1a2"), Some(Ending::FiftyMoves));
    assert_eq!(after(99, "b2b3"), None);
    assert_eq!(after(99, "a1a8"), Some(Ending::Mate(Colour::Black)));
}

#[test]
fn a_player_can_resign_at_any_time() {
    assert_eq!(start().act(BLACK, Action::Resign).outcome().winners, [WHITE]);
}

#[test]
fn a_draw_is_on_offer_until_the_opponent_moves() {
    let mut scene = start();
    assert_eq!(scene.act(WHITE, Action::Draw).refusal(WHITE, Action::Draw), Refusal::AlreadyOffered);
    assert_eq!(scene.tries("e2e4 e7e5").view().board.offer, None);
    scene.act(WHITE, Action::Draw).tries("d2d3 e5d4").act(BLACK, Action::Draw);
    assert_eq!(ending(&scene), Some(Ending::Agreed));
}
