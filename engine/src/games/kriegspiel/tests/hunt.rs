//! Mating a bare king, from a view and its events alone.

use rand::{RngExt, SeedableRng};

use super::super::hunt::Trail;
use super::super::{Board, Ending, Options, State};
use super::*;
use crate::kit::chess::Colour;
use crate::{BotContext, Bots, Cx, Input, Level, Rng};

/// How much the bare king, which sees the whole board, likes a step. Chance decides between equals.
type Defence = fn(&Position, Square) -> i32;

const WANDERS: Defence = |_, _| 0;
/// It takes whatever it can, and keeps to the middle.
const FLEES: Defence = |position, to| {
    let from_edge = |line: i8| i32::from(line.min(7 - line));
    100 * i32::from(position.occupied().has(to)) + from_edge(to.file()) + from_edge(to.rank())
};

/// How plain's game ends. It is told nothing of where the king starts, and must never rule out the true square.
fn hunt(options: Options, board: impl Fn(&mut Board), fen: &str, defence: Defence, seed: u64) -> Option<Ending> {
    let position = fen.parse().unwrap();
    let mut state = State { board: Board::new(options, WHITE), position, refused: Vec::new(), earlier: Vec::new() };
    board(&mut state.board);
    let (mut cx, mut rng) = (Cx::new(Rng::seed_from_u64(0), 0), Rng::seed_from_u64(seed));
    let mut told = vec![Event::Begun(WHITE)];
    while state.board.ending.is_none() {
        let (by, position) = (Viewer::Seat(state.board.seat(state.board.turn)), state.position);
        let action = if position.turn() == Colour::White {
            let view = Kriegspiel::view(&state, by);
            let trail = Trail::follow(&view, &told);
            assert!(trail.is_none_or(|trail| trail.chase.kings.has(position.king(Colour::Black))), "{position}");
            Kriegspiel::bot(&view, &told, &mut BotContext::new(Level::Plain, rng.random()))
        } else {
            let liking = |step: &Move| (defence(&position, step.to), rng.random::<u32>());
            position.moves().into_iter().max_by_key(liking).map(Action::Try)
        };
        Kriegspiel::apply(&mut state, Input::Act { by, action: action.unwrap() }, &mut cx).unwrap();
        told.extend(cx.events.drain(..).filter(|it| Viewer::Seat(WHITE).hears(it.audience)).map(|it| it.event));
    }
    state.board.ending
}

#[track_caller]
fn assert_mates(fen: &str, seeds: u64) {
    for (defence, seed) in [FLEES, WANDERS].into_iter().flat_map(|it| (0..seeds).map(move |seed| (it, seed))) {
        let ending = hunt(start().view().board.options, |board| board.losses[1] = 15, fen, defence, seed);
        assert_eq!(ending, Some(Ending::Mate(Colour::Black)), "{fen}, seed {seed}");
    }
}

#[test]
fn plain_mates_with_a_queen() {
    assert_mates("8/8/8/4k3/8/8/8/3QK3 w - -", 5);
}

#[test]
fn plain_mates_with_a_rook() {
    assert_mates("8/8/8/4k3/8/8/8/3RK3 w - -", 1);
}

#[test]
fn plain_mates_with_pawns_to_queen_and_with_an_army_that_could_stalemate() {
    assert_mates("8/8/3k4/8/8/8/3PP3/4K3 w - -", 2);
    assert_mates("7k/8/8/8/2B5/2N5/PP4PP/R2QK2R w KQ -", 3);
}

#[test]
fn where_captures_are_silent_plain_hunts_a_king_that_has_long_seemed_bare() {
    let options = Scene::dealt(&table(&[("captures", OptionValue::word("silent"))]), 0).view().board.options;
    let ending = |seed| hunt(options, |board| board.number = 60, "8/8/8/4k3/8/8/8/R2QK3 w - -", WANDERS, seed);
    assert!((0..3).all(|seed| ending(seed) == Some(Ending::Mate(Colour::Black))));
}

#[test]
fn in_random_games_the_hunt_begins_with_the_last_capture_and_keeps_the_true_square() {
    let mut hunted = 0;
    for seed in 0..12 {
        let (mut board, mut told) = (start().view().board, vec![Event::Begun(WHITE)]);
        board.losses[1] = 13;
        let position = "4k3/3p4/2n5/8/8/8/PP4PP/RN1QK1NR w KQ -".parse().unwrap();
        let mut state = State { board, position, refused: Vec::new(), earlier: Vec::new() };
        let (mut cx, mut rng) = (Cx::new(Rng::seed_from_u64(0), 0), Rng::seed_from_u64(seed));
        while state.board.ending.is_none() {
            let (by, position) = (Viewer::Seat(state.board.seat(state.board.turn)), state.position);
            let view = Kriegspiel::view(&state, by);
            if position.turn() == Colour::White {
                let trail = Trail::follow(&view, &told);
                assert_eq!(trail.is_some(), position.side(Colour::Black).len() == 1, "{position}");
                hunted += usize::from(trail.is_some());
                assert!(trail.is_none_or(|trail| trail.chase.kings.has(position.king(Colour::Black))), "{position}");
            }
            let actions = Kriegspiel::actions(&view);
            let action = actions[rng.random_range(0..actions.len())];
            Kriegspiel::apply(&mut state, Input::Act { by, action }, &mut cx).unwrap();
            told.extend(cx.events.drain(..).filter(|it| Viewer::Seat(WHITE).hears(it.audience)).map(|it| it.event));
        }
    }
    assert!(hunted > 50, "only {hunted} tries were at a bare king");
}
