//! Scenarios on hand-made maps. Cells are named as on screen: `B3` is the second column, third row.

mod advice;
mod bots;
mod drawn;
mod editor;
mod ending;
mod extras;
mod files;
mod generator;
mod landscape;
mod news;
mod pad;
mod shooting;
mod strong;
mod things;
mod walking;

use serde_json::{Value, json};

use super::*;
use crate::testing::scene::Scene;
use crate::{ForcedMoves, OptionValue, Player};
use Dir::{Down, Left, Right, Up};

const ANNA: Seat = Seat(0);
const BORIS: Seat = Seat(1);
const VERA: Seat = Seat(2);
const STAY: Action = Action::Go { way: None, linger: false };

/// No river and no pits. The open exit is left of A4, and there is a walled one right of D4.
const HALLS: &[&str] = &[
    "+--+--+--+--+",
    "|.  .  .  . |",
    "+  +--+  +  +",
    "|.  A  . |. |",
    "+  +  +  +  +",
    "|.  .  H  . |",
    "+  +  +  +  +",
    " .  .$ .? . :",
    "+--+--+--+--+",
];

type Match = Scene<Labyrinth>;

fn cell(name: &str) -> Cell {
    let column = i16::from(name.as_bytes()[0] - b'A');
    Cell::within(LARGEST, column, name[1..].parse::<i16>().unwrap() - 1).unwrap()
}

fn map(rows: &[&str]) -> Map {
    Map::from_rows(rows).unwrap()
}

fn heap(items: &[Item]) -> Heap {
    items.iter().fold(Heap::default(), |heap, &item| heap.plus(item, 1))
}

/// A table on a drawn map, with these switches on.
fn table(rows: &[&str], seats: usize, switches: &[&str]) -> Setup {
    let mut setup = Setup::new(&Labyrinth::META, vec![Player::default(); seats]);
    setup.options.extend(switches.iter().map(|&id| (id.to_owned(), OptionValue::ON)));
    setup.brought = json!(rows);
    setup
}

/// A game in which everybody has named their cell.
fn game_with(rows: &[&str], starts: &[&str], switches: &[&str]) -> Match {
    let mut game = Match::dealt(&table(rows, starts.len(), switches), 1);
    for (seat, start) in Seat::all(starts.len()).zip(starts) {
        game.act(seat, Action::Name(cell(start)));
    }
    game
}

fn game(rows: &[&str], starts: &[&str]) -> Match {
    game_with(rows, starts, &[])
}

impl Match {
    fn state(&self) -> State {
        let mut save: Value = serde_json::from_str(&self.referee().save()).unwrap();
        serde_json::from_value(save["match"]["state"].take()).unwrap()
    }

    fn at(&self, seat: Seat) -> Cell {
        self.state().at(seat)
    }

    fn kit(&self, seat: Seat) -> Kit {
        self.view_of(seat).kit(seat).unwrap()
    }

    /// Everybody stays where they are until it is this player's turn.
    #[track_caller]
    fn until(&mut self, seat: Seat) -> &mut Self {
        while self.view().board.turn != seat {
            let board = self.view().board;
            let back = Labyrinth::idle(&self.view_of(board.turn));
            self.act(board.turn, back.unwrap_or(if board.is_naming() { Action::Remain } else { STAY }));
        }
        self
    }

    /// What a player is told of themselves when they do this on their next turn.
    #[track_caller]
    fn does(&mut self, seat: Seat, action: Action) -> Vec<Report> {
        let before = self.until(seat).reports(seat).len();
        self.act(seat, action).reports(seat).split_off(before)
    }

    /// A step a turn; returns what the last one told them.
    #[track_caller]
    fn walks(&mut self, seat: Seat, steps: &[Dir]) -> Vec<Report> {
        steps.iter().fold(Vec::new(), |_, &dir| self.does(seat, Action::step(dir)))
    }

    fn reports(&self, seat: Seat) -> Vec<Report> {
        self.told(Viewer::Seat(seat)).into_iter().filter(|event| event.0 == seat).map(|event| event.1).collect()
    }
}
