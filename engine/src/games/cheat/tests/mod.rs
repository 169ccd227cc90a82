//! Cheat in scenes that a player could check against the rules page. Anna opens, and sevens are named.

mod advice;
mod bots;
mod house_rules;
mod phone;
mod round;
mod strong;

use super::Action::*;
use super::Refusal::*;
use super::{Board, Cheat, Event, Phase, Place, Spot, State};
use crate::kit::cards::Cards;
use crate::kit::cards::Rank::{self, Seven};
use crate::testing::scene::Scene;
use crate::{Game, OptionValue, Player, Seat, Setup, Viewer};

type Table = Scene<Cheat>;

const ANNA: Seat = Seat(0);
const BORIS: Seat = Seat(1);
const VERA: Seat = Seat(2);
const GLEB: Seat = Seat(3);

fn cards(names: &str) -> Cards {
    names.parse().unwrap()
}

/// The full rules for this many people, with these switches on as well.
fn people(count: usize, switches: &[&str]) -> Setup {
    let mut setup = Setup::new(&Cheat::META, vec![Player::default(); count]);
    setup.options.extend(switches.iter().map(|&switch| (switch.into(), OptionValue::ON)));
    setup
}

/// Hands by seat from the 54-card deck; a player with none is already out. The rest is discarded.
fn seated(mut setup: Setup, hands: &[&str]) -> Table {
    setup.options.insert("deck".into(), OptionValue::word("54"));
    Table::arranged(&setup, |state: &mut State| {
        state.hands = hands.iter().map(|hand| cards(hand)).collect();
        state.discard = state.board.pack() - state.hands.iter().copied().collect::<Cards>();
        let mut places = 1..;
        let place =
            |hand: &Cards| Place { cards: hand.len() as u8, out: hand.is_empty().then(|| places.next().unwrap()) };
        state.board.places = state.hands.iter().map(place).collect();
        (state.board.turn, state.board.discarded) = (ANNA, state.discard.len() as u8);
        state.board.fours.clear();
    })
}

fn with(switches: &[&str], hands: &[&str]) -> Table {
    seated(people(hands.len(), switches), hands)
}

fn table(hands: &[&str]) -> Table {
    with(&[], hands)
}

impl Table {
    fn board(&self) -> Board {
        self.view().board
    }

    fn hand(&self, seat: Seat) -> Cards {
        self.view_of(seat).hand
    }

    #[track_caller]
    fn open(&mut self, names: &str) -> &mut Table {
        self.act(self.board().turn, Open(cards(names), Seven))
    }

    #[track_caller]
    fn believe(&mut self, names: &str) -> &mut Table {
        self.act(self.board().turn, Believe(cards(names)))
    }

    #[track_caller]
    fn pass(&mut self) -> &mut Table {
        self.act(self.board().turn, Pass)
    }

    /// Doubts, turns the first of `owner`'s cards, and lets the pile go where it goes.
    #[track_caller]
    fn doubt(&mut self, owner: Seat) -> &mut Table {
        let seat = self.board().turn;
        self.act(seat, Doubt).act(seat, Turn(Spot(owner, 0))).run(0)
    }
}
