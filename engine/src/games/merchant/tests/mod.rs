//! Merchant in scenes that a player could check against the rules page. Anna moves first.

mod advice;
mod bots;
mod deals;
mod dummy;
mod ending;
mod guide;
mod phone;
mod replies;
mod strong;
mod turns;

use super::Action::{self, Accept, Joker, Offer, Pass, Raid, Refuse, Thank};
use super::Refusal::*;
use super::Target::{self, Dummy};
use super::{Board, Event, Merchant, Phase, Pile, State};
use crate::kit::cards::Card;
use crate::testing::scene::Scene;
use crate::{Game, Level, OptionValue, Player, Seat, Setup, Viewer};

type Table = Scene<Merchant>;

const ANNA: Seat = Seat(0);
const BORIS: Seat = Seat(1);
const VERA: Seat = Seat(2);
const GLEB: Seat = Seat(3);

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn cards(names: &str) -> Pile {
    names.parse().unwrap()
}

fn people(count: usize) -> Setup {
    Setup::new(&Merchant::META, vec![Player::default(); count])
}

fn lay(names: &str) -> Action {
    Action::Lay(cards(names))
}

fn raid(name: &str, seat: Seat) -> Action {
    Raid(card(name), Target::Player(seat))
}

fn offer(name: &str, seat: Seat) -> Action {
    Offer(card(name), Target::Player(seat))
}

fn queen(name: &str) -> Action {
    Action::Queen { card: card(name), keep: false }
}

fn joker() -> Action {
    Joker(card("RedJoker"))
}

/// The start of Anna's turn. Cards that aren't named have been discarded.
struct Position {
    setup: Setup,
    hands: Vec<Pile>,
    dummy: Pile,
    stock: Vec<Card>,
}

impl Position {
    fn of(hands: &[&str]) -> Position {
        let hands: Vec<Pile> = hands.iter().map(|hand| cards(hand)).collect();
        Position { setup: people(hands.len()), hands, dummy: Pile::NONE, stock: Vec::new() }
    }

    fn dummy(self, names: &str) -> Position {
        Position { dummy: cards(names), ..self }
    }

    /// In the order of drawing.
    fn stock(self, names: &str) -> Position {
        Position { stock: names.split_whitespace().rev().map(card).collect(), ..self }
    }

    fn with(mut self, option: &str, value: OptionValue) -> Position {
        self.setup.options.insert(option.into(), value);
        self
    }

    fn jokers(self, mode: &'static str) -> Position {
        self.with("jokers", OptionValue::word(mode))
    }

    fn bot(mut self, seat: Seat) -> Position {
        self.setup.players[seat.index()] = Player::bot(Level::Plain);
        self
    }

    fn start(self) -> Table {
        Table::arranged(&self.setup, |state: &mut State| {
            state.board.turn.mover = ANNA;
            let hands = self.hands.iter().copied().chain([self.dummy]);
            for (who, hand) in state.board.holders().zip(hands.clone()) {
                state.take(who, state.whole_hand(who));
                state.give(who, hand);
            }
            state.board.discard = Pile::packs() - hands.sum::<Pile>() - self.stock.iter().copied().sum::<Pile>();
            (state.board.stock, state.stock) = (self.stock.len() as u8, self.stock.clone());
        })
    }
}

fn table(hands: &[&str]) -> Table {
    Position::of(hands).start()
}

impl Table {
    fn board(&self) -> Board {
        self.view().board
    }

    fn hand(&self, seat: Seat) -> Pile {
        self.view_of(seat).hand()
    }

    fn score(&self, seat: Seat) -> i32 {
        self.board().places[seat.index()].score()
    }

    /// What the table can see of a player's hand.
    fn shown(&self, seat: Seat) -> Pile {
        self.board().places[seat.index()].hand.up
    }

    /// Who may step in, in order of priority.
    fn listed(&self) -> Vec<Seat> {
        self.referee().waiting().listed().collect()
    }

    /// Nobody steps in, in this window or in any that follows from it.
    #[track_caller]
    fn let_go(&mut self) -> &mut Table {
        while let Phase::Window(listed) = self.board().phase {
            match listed.first() {
                Some(&seat) => self.act(seat, Pass),
                None => self.act_at_table(Action::Settle),
            };
        }
        self
    }
}

#[test]
fn a_pile_counts_both_copies_of_a_card() {
    let pile = cards("7S 7S 9H");
    assert_eq!((pile.len(), pile.value(), pile.to_string()), (3, 23, "7S 7S 9H".into()));
    assert_eq!(pile - card("7S"), cards("7S 9H"));
    assert_eq!(pile - cards("7S 7S 9H 9H"), Pile::NONE);
    assert_eq!(cards("7S") + cards("7S 9H"), pile);
    assert!(!pile.contains(cards("9H 9H")) && "7S 7S 7S".parse::<Pile>().is_err());
}
