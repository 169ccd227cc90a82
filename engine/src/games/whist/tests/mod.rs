//! Knockout Whist in scenes that a player could check against the rules page. Hearts are trumps, the
//! last seat has dealt and Anna leads, unless a test says otherwise.

mod advice;
mod bots;
mod deals;
mod house_rules;
mod latecomers;
mod strong;
mod tricks;

use super::Action::*;
use super::Refusal::*;
use super::{Event, Phase, State, Whist};
use crate::kit::cards::Suit::*;
use crate::kit::cards::{Card, Cards};
use crate::testing::scene::Scene;
use crate::{Game, HandOff, NextStep, OptionValue, Player, Seat, Setup, Viewer};

const ANNA: Seat = Seat(0);
const BORIS: Seat = Seat(1);
const VERA: Seat = Seat(2);

type Table = Scene<Whist>;

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn people(count: usize, switches: &[&str]) -> Setup {
    let mut setup = Setup::new(&Whist::META, vec![Player::default(); count]);
    setup.options.extend(switches.iter().map(|&switch| (switch.into(), OptionValue::ON)));
    setup
}

/// The start of a deal as large as the largest hand. A player with a smaller one is on a dog's life.
fn deal(hands: &[&str], switches: &[&str]) -> Table {
    Scene::arranged(&people(hands.len(), switches), |State { board, hands: dealt }: &mut State| {
        *dealt = hands.iter().map(|hand| hand.parse::<Cards>().unwrap()).collect();
        board.size = dealt.iter().map(|hand| hand.len() as u8).max().unwrap();
        for (place, hand) in board.places.iter_mut().zip(dealt) {
            place.cards = hand.len() as u8;
            place.dog = place.cards < board.size;
            board.dogs_spent |= place.dog;
        }
        (board.turned, board.trumps) = (None, Some(Hearts));
        (board.dealer, board.queue) = (Seat(hands.len() as u8 - 1), Seat::all(hands.len()).collect());
    })
}

impl Table {
    fn mover(&self) -> Seat {
        self.view().board.mover().unwrap()
    }

    /// Each card is played by whoever's move it is.
    #[track_caller]
    fn play(&mut self, names: &str) -> &mut Table {
        names.split(' ').fold(self, |table, name| table.act(table.mover(), Play(card(name))))
    }

    fn tricks(&self) -> Vec<u8> {
        self.view().board.places.iter().map(|place| place.tricks).collect()
    }

    fn counts(&self) -> Vec<u8> {
        self.view().board.places.iter().map(|place| place.cards).collect()
    }

    fn playing(&self) -> Vec<Seat> {
        self.view().board.playing_from(ANNA).collect()
    }
}
