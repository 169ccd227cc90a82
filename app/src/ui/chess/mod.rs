//! A chess board that knows no rules: it is given a [`Picture`] and an [`Offer`], and reports [`Gesture`]s.

mod board;
mod input;
mod picture;
mod plate;
mod reserve;
mod words;

use engine::kit::chess::{Colour, Piece};

pub use board::{Board, Diagram};
pub use input::{BoardInput, Gesture, Offer, Tap, is_echo};
pub use picture::Picture;
pub use plate::{Plate, Time};
pub use reserve::Reserve;
pub use words::{
    colour_word, ending_words, kind_as_object, kind_word, move_words, piece_words, played_words, reason_words,
};

/// A piece from `pieces.svg`.
pub fn drawing(piece: Piece) -> String {
    figure(colour_class(piece.colour), "data-piece", piece)
}

/// The outline of a piece that a player only guesses at.
pub fn guess_drawing(piece: Piece) -> String {
    figure("guess", "data-guess", piece)
}

fn figure(class: &str, attribute: &str, piece: Piece) -> String {
    let (letter, shape) = (piece.letter(), piece.kind.letter());
    format!(
        r##"<svg class="chessman {class}" {attribute}="{letter}" aria-hidden="true"><use href="#chess-{shape}"/></svg>"##
    )
}

fn colour_class(colour: Colour) -> &'static str {
    ["white", "black"][colour.index()]
}
