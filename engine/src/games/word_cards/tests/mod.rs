//! Scenarios for each rule and option. Unless a test says otherwise, Anna and Vera play Boris and Gleb.

mod ending;
mod presets;
mod seats;
mod teams;
mod turn;

use serde_json::{Value, json};

use super::*;
use crate::kit::talk::Refusal;
use crate::kit::word_game::Action::*;
use crate::kit::word_game::*;
use crate::testing::talk::{ANNA, BORIS, GLEB, TABLE, VERA, deal, deal_with_children, revealing, setup};
use crate::testing::word_game::{board, cards, performer, word};
use crate::{Game, Referee, Seat, Viewer};

type Table = Referee<WordCards>;

const WORDS: [&str; CARD] = ["apple", "bridge", "cloud", "drum", "eagle", "forest"];

fn begun(seats: usize, options: Value) -> Table {
    crate::testing::word_game::begun(seats, options)
}

fn members(game: &Table) -> Vec<Vec<Seat>> {
    board(game).teams.into_iter().map(|team| team.members).collect()
}

/// Calls a number that is red, or one that isn't, and returns it.
fn call(game: &mut Table, red: bool) -> usize {
    let mut trial = Table::load(&game.save()).unwrap();
    trial.does(TABLE, Call(0));
    let number = (board(&trial).turn.red.unwrap() + u8::from(!red)) % CARD as u8;
    game.does(TABLE, Call(number));
    number.into()
}

/// Takes the turn as far as the running clock.
fn start(game: &mut Table) {
    if board(game).phase == Phase::Call {
        call(game, false);
    }
    supply(game);
    game.does(performer(game), Start);
    supply(game);
}

fn supply(game: &mut Table) {
    if let Some(request) = game.waiting().request() {
        game.is_dealt(&WORDS[..request.count]);
    }
}

/// Plays a turn for each verdict: the performer's team guesses, or nobody does.
fn play(game: &mut Table, verdicts: &[bool]) {
    for &guessed in verdicts {
        start(game);
        game.does(TABLE, if guessed { Guess(board(game).turn.team) } else { Miss });
    }
}
