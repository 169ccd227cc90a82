//! Scenario tests: one for each rule and option.

mod advice;
mod bots;
mod endings;
mod house_rules;
mod hunt;
mod secrecy;
mod strong;
mod tries;

use super::{Action, Event, Kriegspiel, Report};
use crate::kit::chess::{Move, Position, Square};
use crate::{Game, OptionValue, Player, Seat, Setup, Viewer};

type Scene = crate::testing::scene::Scene<Kriegspiel>;

const WHITE: Seat = Seat(0);
const BLACK: Seat = Seat(1);

fn table(options: &[(&str, OptionValue)]) -> Setup {
    let mut setup = Setup::new(&Kriegspiel::META, vec![Player::default(); 2]);
    setup.options.extend(options.iter().map(|(id, value)| (id.to_string(), value.clone())));
    setup
}

fn start() -> Scene {
    Scene::dealt(&table(&[]), 0)
}

fn at(fen: &str) -> Scene {
    at_table(&table(&[]), fen)
}

fn at_table(setup: &Setup, fen: &str) -> Scene {
    let position: Position = fen.parse().unwrap();
    Scene::arranged(setup, |state| (state.position, state.board.turn) = (position, position.turn()))
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn uci(text: &str) -> Move {
    text.parse().unwrap()
}

fn trying(text: &str) -> Action {
    Action::Try(uci(text))
}

impl Scene {
    fn mover(&self) -> Seat {
        let board = self.view().board;
        board.seat(board.turn)
    }

    /// Each is made by whoever is to move, and must reach the umpire.
    #[track_caller]
    fn tries(&mut self, tries: &str) -> &mut Self {
        for text in tries.split(' ') {
            self.act(self.mover(), trying(text));
        }
        self
    }

    fn report(&self) -> Report {
        self.view().board.report
    }

    fn last_said(&self) -> Event {
        self.told(Viewer::Table).pop().unwrap()
    }
}
