//! What a board shows.

use engine::kit::chess::{Colour, Move, Piece, Position, Square, Squares};
use leptos::prelude::*;

use super::Diagram;

#[derive(Clone, PartialEq)]
pub struct Picture {
    /// The side whose first rank is nearest.
    pub bottom: Colour,
    /// By [`Square::index`].
    pub pieces: [Option<Piece>; 64],
    /// The markers that a player has put where they guess the other side's pieces to be.
    pub guesses: Vec<(Square, Piece)>,
    pub last: Option<Move>,
    /// Kings that are in check.
    pub checks: Squares,
    /// Where something has just been captured.
    pub capture: Option<Square>,
    /// Pieces that were pawns.
    pub promoted: Squares,
    /// Moves that were tried and refused.
    pub refused: Vec<Move>,
}

impl Picture {
    pub fn empty(bottom: Colour) -> Picture {
        Picture {
            bottom,
            pieces: [None; 64],
            guesses: Vec::new(),
            last: None,
            checks: Squares::NONE,
            capture: None,
            promoted: Squares::NONE,
            refused: Vec::new(),
        }
    }

    pub fn of(position: &Position, bottom: Colour, last: Option<Move>) -> Picture {
        let mut picture = Picture { last, promoted: position.promoted(), ..Picture::empty(bottom) };
        for square in position.occupied().iter() {
            picture.pieces[square.index()] = position.at(square);
        }
        if !position.checkers(position.turn()).is_empty() {
            picture.checks = position.king(position.turn()).alone();
        }
        picture
    }

    /// A board that is only decoration: whatever it shows is said in words nearby.
    pub fn still(self) -> AnyView {
        let picture = Memo::new(move |_| self.clone());
        view! { <div inert><Diagram picture label=String::new() /></div> }.into_any()
    }

    /// The square at a column and a row of the screen, counted from the top left.
    pub(super) fn square(&self, column: i8, row: i8) -> Option<Square> {
        if self.bottom == Colour::White { Square::at(column, 7 - row) } else { Square::at(7 - column, row) }
    }

    /// A square's column and row on the screen.
    pub(super) fn place(&self, square: Square) -> (i8, i8) {
        match self.bottom {
            Colour::White => (square.file(), 7 - square.rank()),
            Colour::Black => (7 - square.file(), square.rank()),
        }
    }

    /// The refused tries as lines that end in a cross, for an `svg` eight units wide.
    pub(super) fn crossings(&self) -> String {
        let line = |tried: &Move| {
            let ((x, y), (to_x, to_y)) = (self.place(tried.source()?), self.place(tried.to));
            let way = format!(r#"<path class="way" d="M{x}.5 {y}.5L{to_x}.5 {to_y}.5"/>"#);
            Some(format!(r#"<g data-refused="{tried}">{way}<path d="M{to_x}.34 {to_y}.34l.32.32m0-.32l-.32.32"/></g>"#))
        };
        format!(r#"<svg viewBox="0 0 8 8">{}</svg>"#, self.refused.iter().filter_map(line).collect::<String>())
    }
}
