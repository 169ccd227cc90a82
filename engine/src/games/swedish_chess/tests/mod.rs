//! Scenario tests: one for each rule and option.

mod advice;
mod bots;
mod bughouse;
mod drops;
mod endings;
mod order;
mod strong;
mod thefts;

use super::{Action, Ending, Event, Refusal, Side, State, SwedishChess};
use crate::kit::chess::{Colour, Kind, Position};
use crate::{Game, OptionValue, Player, Seat, Setup, Viewer};

type Scene = crate::testing::scene::Scene<SwedishChess>;

const WHITE_A: Seat = Seat(0);
const BLACK_A: Seat = Seat(1);
const WHITE_B: Seat = Seat(2);
const BLACK_B: Seat = Seat(3);

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
/// White has a pawn to promote on a8, which gives no check.
const PROMOTING: &str = "8/P7/7k/8/8/8/8/4K3 w - -";
/// White's rook can check along the last rank, and Black's king can't get off it.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

fn in_turn() -> Setup {
    Setup::new(&SwedishChess::META, vec![Player::default(); 4])
}

fn with(options: &[(&str, OptionValue)]) -> Setup {
    let mut setup = in_turn();
    setup.options.extend(options.iter().map(|(id, value)| (id.to_string(), value.clone())));
    setup
}

fn free() -> Setup {
    with(&[("order", OptionValue::word("free"))])
}

fn at(setup: &Setup, a: &str, b: &str) -> Scene {
    let positions = [a, b].map(|fen| fen.parse::<Position>().unwrap());
    Scene::arranged(setup, |state| *state = State::at(state.table.boards.options, positions).unwrap())
}

/// `e2e4`, `N@f3`, or `a7a8/d1` for a theft from d1.
fn action(text: &str) -> Action {
    match text.split_once('/') {
        Some((step, loot)) => Action::Steal(step.parse().unwrap(), loot.parse().unwrap()),
        None => Action::Move(text.parse().unwrap()),
    }
}

impl Scene {
    /// Each is made by whoever is to move on that board.
    #[track_caller]
    fn on(&mut self, side: Side, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.act(self.view().table.mover(side), action(text));
        }
        self
    }

    #[track_caller]
    fn why_not(&mut self, side: Side, text: &str) -> Refusal {
        let seat = self.view().table.mover(side);
        assert!(!SwedishChess::actions(&self.view_of(seat)).contains(&action(text)));
        self.refusal(seat, action(text))
    }

    fn fen(&self, side: Side) -> String {
        self.view().table.boards[side].to_string()
    }

    fn spare(&self, side: Side, colour: Colour, kind: Kind) -> u8 {
        self.view().table.boards[side].spare(colour, kind)
    }

    fn asked(&self) -> Vec<Seat> {
        self.referee().waiting().prompts().iter().filter_map(|prompt| prompt.seat).collect()
    }

    fn ending(&self) -> Option<Ending> {
        self.view().table.ending
    }
}
