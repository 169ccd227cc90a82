//! A chess board that knows no rules: it is given a [`Picture`] and an [`Offer`], and reports [`Gesture`]s.

mod board;
mod input;
mod picture;
mod plate;
mod reserve;

use engine::kit::chess::{Colour, Kind, Move, Piece};

pub use board::{Board, Diagram};
pub use input::{BoardInput, Gesture, Offer, Tap, is_echo};
pub use picture::Picture;
pub use plate::{Plate, Time};
pub use reserve::Reserve;

/// A kind of piece in words: "knight".
pub fn kind_word(kind: Kind) -> String {
    t!("chessboard-kind", letter = kind.letter().to_string())
}

/// "knight g1–f3", for a move of a piece of this kind.
pub fn move_words(kind: Kind, played: Move) -> String {
    let (piece, to) = (kind_word(kind), played.to.to_string());
    let Some(from) = played.source().map(|from| from.to_string()) else {
        return t!("chessboard-hint-drop", piece = piece, to = to);
    };
    match played.promotion {
        Some(new) => t!("chessboard-hint-promotion", from = from, to = to, piece = kind_word(new)),
        None => t!("chessboard-hint-step", piece = piece, from = from, to = to),
    }
}

/// A piece in words: "white knight".
pub fn piece_words(piece: Piece) -> String {
    t!("chessboard-piece", letter = piece.letter().to_string())
}

/// A side in words: "White".
pub fn colour_word(colour: Colour) -> String {
    if colour == Colour::White { t!("chessboard-white") } else { t!("chessboard-black") }
}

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
