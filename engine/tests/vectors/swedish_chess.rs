use std::collections::BTreeSet;

use engine::games::swedish_chess::{Action, Refusal, Side, State, SwedishChess};
use engine::kit::chess::{Kind, Move, Position, Squares};
use engine::{Cx, Game, Input, Rng, Viewer};
use rand::SeedableRng;
use serde::Deserialize;
use serde_json::json;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Vector {
    fen: Position,
    status: String,
    moves: BTreeSet<String>,
    mating_drops: BTreeSet<String>,
}

#[test]
fn moves_mates_and_mating_drops_are_those_of_python_chess() {
    let options = serde_json::from_value(json!(SwedishChess::META.values("swedish"))).unwrap();
    for (line, expected) in super::lines::<Vector>("swedish-chess.jsonl") {
        let state =
            State::at(options, [expected.fen, Position::START]).unwrap_or_else(|why| panic!("line {line}: {why}"));
        let seat = SwedishChess::view(&state, Viewer::Table).table.mover(Side::A);
        let (by, waiting) = (Viewer::Seat(seat), SwedishChess::waiting(&state));
        let answer = |action| {
            SwedishChess::apply(&mut state.clone(), Input::Act { by, action }, &mut Cx::new(Rng::seed_from_u64(0), 0))
        };

        let mut moves = BTreeSet::new();
        for action in SwedishChess::actions(&SwedishChess::view(&state, by)) {
            let (Action::Move(listed) | Action::Steal(listed, _)) = action else { panic!("{action:?} isn't a move") };
            assert_eq!(answer(action), Ok(()), "line {line}: {listed}");
            moves.insert(listed.to_string());
        }
        // A player whose only drops would mate has to wait, and is told so; the boards still know why.
        let boards = SwedishChess::view(&state, by).table.boards;
        let mut mating_drops = BTreeSet::new();
        for drop in Squares::ALL.iter().flat_map(|to| Kind::SPARE.map(|kind| Move::drop(kind, to))) {
            let verdict = answer(Action::Move(drop));
            assert_eq!(verdict.is_ok(), moves.contains(&drop.to_string()), "line {line}: {drop}");
            if (if moves.is_empty() { boards.judge_without_theft(Side::A, drop) } else { verdict })
                == Err(Refusal::MatingDrop)
            {
                mating_drops.insert(drop.to_string());
            }
        }
        let status = match waiting.outcome() {
            Some(outcome) if !outcome.winners.is_empty() && !outcome.winners.contains(&seat) => "mate",
            Some(_) => "over",
            None if waiting.prompts().iter().any(|prompt| prompt.seat == Some(seat)) => "play",
            None => "waiting",
        };
        assert_eq!(Vector { fen: expected.fen, status: status.into(), moves, mating_drops }, expected, "line {line}");
    }
}
