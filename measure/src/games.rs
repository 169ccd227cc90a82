//! What is measured. A game joins the arena or the bench with one row here.

use engine::games::cheat::Cheat;
use engine::games::chess::Chess;
use engine::games::durak::Durak;
use engine::games::kriegspiel::Kriegspiel;
use engine::games::labyrinth::Labyrinth;
use engine::games::merchant::Merchant;
use engine::games::swedish_chess::{SwedishChess, Table};
use engine::games::uno::{self, Uno};
use engine::games::whist::Whist;
use engine::{Level, Seat};

use crate::contest::Contender::{Bot, Random};
use crate::contest::Contest;
use crate::reviews::Reviewer;
use crate::throughput::Race;

/// Seats, the opposition, how many games, and the share that the strong bot has to win.
pub fn contests() -> Vec<Contest> {
    let plain = Bot(Level::Plain);
    let first_round = |table: &uno::View| Some(table.board.rounds.first()?.winner);
    vec![
        Contest::of::<Durak>(2, plain, 1000, 0.87),
        Contest::of::<Whist>(4, plain, 2400, 0.33),
        Contest::until::<Uno>(2, Random, 200, 0.60, first_round),
        Contest::until::<Uno>(2, plain, 1000, 0.64, first_round),
        // Whoever is first out has won, and the rest only play for places.
        Contest::until::<Cheat>(4, plain, 400, 0.33, |table| {
            table.board.places.iter().position(|place| place.out == Some(1)).map(|seat| Seat(seat as u8))
        }),
        Contest::of::<Merchant>(4, plain, 400, 0.60),
        Contest::of::<Chess>(2, plain, 40, 0.85),
        Contest::of::<Kriegspiel>(2, Random, 200, 0.85),
        Contest::of::<SwedishChess>(4, plain, 200, 0.85).in_teams(Table::partner),
        Contest::of::<Labyrinth>(2, plain, 1000, 0.65),
    ]
}

/// Seats, and OpenSpiel's nearest game with how many times faster ours has to be.
pub fn races() -> Vec<Race> {
    vec![
        Race::of::<Durak>(2),
        Race::of::<Whist>(4).beside("oh_hell(players=4,num_tricks_fixed=7)", 8.0),
        Race::of::<Uno>(4).beside("crazy_eights(players=4,use_special_cards=true)", 5.0),
        Race::of::<Cheat>(4),
        Race::of::<Merchant>(4),
        Race::of::<Chess>(2),
        // A try that the umpire refuses counts as a move, both here and in OpenSpiel.
        Race::of::<Kriegspiel>(2).beside("kriegspiel", 12.0),
        Race::of::<SwedishChess>(4).beside("crazyhouse", 12.0),
        Race::of::<Labyrinth>(2),
    ]
}

/// Seats.
pub fn reviewers() -> Vec<Reviewer> {
    vec![
        Reviewer::of::<Durak>(2),
        Reviewer::of::<Whist>(4),
        Reviewer::of::<Uno>(2),
        Reviewer::of::<Cheat>(4),
        Reviewer::of::<Merchant>(4),
        Reviewer::of::<Chess>(2),
        Reviewer::of::<SwedishChess>(4),
    ]
}
