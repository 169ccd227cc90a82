//! Last Card in scenes that a player could check against the rules page. It is Anna's turn, clockwise,
//! on a red 5, unless a test says otherwise.

mod advice;
mod bots;
mod calls;
mod house_rules;
mod latecomers;
mod rounds;
mod strong;
mod turns;

use super::Action::{self, *};
use super::Colour::{self, *};
use super::Refusal::*;
use super::{Card, Choice, Event, Phase, Pile, State, Uno};
use crate::testing::scene::Scene;
use crate::{Game, HandOff, HoldReason, Level, OptionValue, Player, Seat, Setup, Viewer};

const ANNA: Seat = Seat(0);
const BORIS: Seat = Seat(1);
const VERA: Seat = Seat(2);

type Table = Scene<Uno>;

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn pile(names: &str) -> Pile {
    names.parse().unwrap()
}

fn lay(name: &str) -> Action {
    Play { card: card(name), choice: None, call: false }
}

fn lay_and_call(name: &str) -> Action {
    Play { card: card(name), choice: None, call: true }
}

fn wild(name: &str, colour: Colour) -> Action {
    Play { card: card(name), choice: Some(Choice::Colour(colour)), call: false }
}

/// A match to 500.
fn people(count: usize) -> Setup {
    let mut setup = Setup::new(&Uno::META, vec![Player::default(); count]);
    setup.options.insert("target".into(), OptionValue::Number(500));
    setup
}

/// The deck without these cards.
fn without(named: impl IntoIterator<Item = Card>) -> Pile {
    let mut rest = Pile::deck();
    for card in named {
        let index = rest.iter().position(|&left| left == card).expect("the deck has that many");
        rest.remove(index);
    }
    rest
}

/// The middle of a round. Cards that aren't named lie at the bottom of the stock.
struct Position {
    setup: Setup,
    hands: Vec<Pile>,
    top: Card,
    stock: Pile,
}

impl Position {
    fn of(hands: &[&str]) -> Position {
        let hands: Vec<Pile> = hands.iter().map(|hand| pile(hand)).collect();
        Position { setup: people(hands.len()), hands, top: card("R5"), stock: Pile::default() }
    }

    /// In the order of drawing.
    fn stock(self, names: &str) -> Position {
        Position { stock: pile(names), ..self }
    }

    fn with(mut self, option: &str, value: OptionValue) -> Position {
        self.setup.options.insert(option.into(), value);
        self
    }

    fn on(self, switch: &str) -> Position {
        self.with(switch, OptionValue::ON)
    }

    fn bot(mut self, seat: Seat, level: Level) -> Position {
        self.setup.players[seat.index()] = Player::bot(level);
        self
    }

    fn start(self) -> Table {
        self.start_after(|_| {})
    }

    fn start_after(self, change: impl FnOnce(&mut State)) -> Table {
        Scene::arranged(&self.setup, |state: &mut State| {
            let named = self.hands.iter().chain([&self.stock]).flat_map(|pile| pile.iter().copied());
            state.stock = without(named.chain([self.top]));
            state.stock.extend(self.stock.iter().rev().copied());
            (state.hands, state.pile) = (self.hands, Pile::from_iter([self.top]));
            let board = &mut state.board;
            (board.turn, board.clockwise, board.colour, board.phase) = (ANNA, true, Some(Red), Phase::Play);
            change(state);
        })
    }
}

impl Table {
    fn turn(&self) -> Seat {
        self.view().board.turn
    }

    fn counts(&self) -> Vec<u8> {
        self.view().counts.to_vec()
    }

    fn hand(&self, seat: Seat) -> Pile {
        self.view_of(seat).hand
    }

    fn totals(&self) -> Vec<u32> {
        let board = self.view().board;
        board.all().map(|seat| board.total(seat)).collect()
    }
}
