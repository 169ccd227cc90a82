//! Directions, cells and sets of cells.

use serde::{Deserialize, Serialize};

use super::{CELLS, LARGEST};

/// One of the four ways to step, shoot or throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise, in the order of any list of sides.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    /// The opposite way.
    pub fn back(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    /// The change in column and row.
    pub fn delta(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// A cell, saved as ten times its row plus its column, both counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Cell, Self::Error> {
        if usize::from(number) < CELLS { Ok(Cell(number)) } else { Err("no map has this cell") }
    }
}

impl Cell {
    /// The cell in this column and row, if a map of `size` has one.
    pub fn within(size: u8, x: i16, y: i16) -> Option<Cell> {
        let side = 0..i16::from(size.min(LARGEST));
        (side.contains(&x) && side.contains(&y)).then(|| Cell(y as u8 * LARGEST + x as u8))
    }

    /// Every cell of a map of `size`, row by row.
    pub fn all(size: u8) -> impl Iterator<Item = Cell> + Clone {
        let size = size.min(LARGEST);
        (0..size * size).map(move |index| Cell(index / size * LARGEST + index % size))
    }

    /// Its column and row.
    pub fn xy(self) -> (i16, i16) {
        ((self.0 % LARGEST).into(), (self.0 / LARGEST).into())
    }

    /// Whether a map of `size` has it.
    pub(crate) fn fits(self, size: u8) -> bool {
        self.0 % LARGEST < size && self.0 / LARGEST < size
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    /// The set of one.
    pub fn of(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }

    /// Whether `cell` is one of them.
    pub fn has(self, cell: Cell) -> bool {
        self.meets(Cells::of(cell))
    }

    /// Row by row.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn with(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }

    pub(super) fn within(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }

    pub(super) fn without(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().map(Cells::of).fold(Cells::default(), Cells::with)
    }
}
