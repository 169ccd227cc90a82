//! For the tests of the word games: what the table sees of one.

use serde_json::Value;

use super::talk::{TABLE, deal};
use crate::kit::word_game::{Action, Board, Variant, WordGame};
use crate::{Referee, Viewer};

/// A game whose teams are settled. With four seats, Anna and Vera play Boris and Gleb.
pub fn begun<V: Variant>(seats: usize, options: Value) -> Referee<WordGame<V>> {
    let mut game = deal(seats, options);
    game.does(TABLE, Action::Begin);
    game
}

pub fn board<V: Variant>(game: &Referee<WordGame<V>>) -> Board {
    game.view(TABLE).board
}

pub fn performer<V: Variant>(game: &Referee<WordGame<V>>) -> Viewer {
    Viewer::Seat(board(game).performer())
}

/// Each team's score.
pub fn cards<V: Variant>(game: &Referee<WordGame<V>>) -> Vec<u16> {
    board(game).teams.iter().map(|team| team.cards).collect()
}

/// The performer's word.
pub fn word<V: Variant>(game: &Referee<WordGame<V>>) -> String {
    game.view(performer(game)).word.unwrap()
}
