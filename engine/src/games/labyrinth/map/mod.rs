//! The true map, which only the host knows.

mod edit;
mod fair;
mod generate;
mod grid;
mod rows;

use serde::{Deserialize, Serialize};

pub use edit::{BadEdit, Brush};
use fair::MoveGraph;
pub use fair::{Goal, Lack};
pub use generate::Recipe;
pub use grid::{Cell, Cells, Dir};
pub use rows::BadMap;

/// The shortest side that a map can have.
pub const SMALLEST: u8 = 3;
/// The longest side that a map can have.
pub const LARGEST: u8 = 10;
pub(super) const CELLS: usize = (LARGEST * LARGEST) as usize;

/// What a cell is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// Bare floor.
    #[default]
    Plain,
    /// Refills bullets, grenades and the wall charge.
    Arsenal,
    /// Heals wounds and fever.
    Hospital,
    /// Flows this way; the mouth flows nowhere.
    River(Option<Dir>),
    /// Leads to the pit with the next number, and the last to the first.
    Pit(u8),
    /// Forest cells that touch are one forest.
    Forest,
    /// Shows its four neighbours.
    Hill,
    /// Wakes at the first visit, and bites at the rest.
    Tick,
}

/// What a player is told that a cell is: no flow, and no pit's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Terrain {
    Plain,
    Arsenal,
    Hospital,
    River,
    Pit,
    Forest,
    Hill,
    Tick,
}

impl Ground {
    /// What the host calls it.
    pub fn terrain(self) -> Terrain {
        match self {
            Ground::Plain => Terrain::Plain,
            Ground::Arsenal => Terrain::Arsenal,
            Ground::Hospital => Terrain::Hospital,
            Ground::River(_) => Terrain::River,
            Ground::Pit(_) => Terrain::Pit,
            Ground::Forest => Terrain::Forest,
            Ground::Hill => Terrain::Hill,
            Ground::Tick => Terrain::Tick,
        }
    }
}

impl Terrain {
    /// Whether somebody who enters it no longer knows where they are.
    pub(crate) fn bewilders(self) -> bool {
        matches!(self, Terrain::River | Terrain::Pit | Terrain::Forest)
    }
}

/// One side of a cell. On the map's edge, an open side is an exit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    /// Nothing in the way.
    #[default]
    Open,
    /// A grenade breaks it, unless it is an outer one.
    Wall,
    /// An exit that is walled up, which a grenade opens.
    Door,
}

/// Which kind a treasure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    /// Carrying it out wins.
    True,
    /// It is gone once carried out.
    False,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Square {
    ground: Ground,
    prize: Option<Prize>,
    sides: [Side; 4],
}

/// A square grid with walls. It is always valid (rivers reach a mouth uncut, pits have numbers of their own),
/// though it may be unfair. It is saved as its [rows](Map::rows).
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Map {
    size: u8,
    squares: [Square; CELLS],
}

impl Map {
    /// Bare floor inside an unbroken outer wall, as near to `size` as a map can be.
    pub fn blank(size: u8) -> Map {
        let mut map = Map { size: size.clamp(SMALLEST, LARGEST), squares: [Square::default(); CELLS] };
        for (cell, dir) in map.edge() {
            map.set_side(cell, dir, Side::Wall);
        }
        map
    }

    /// How many cells long each side is.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size)
    }

    /// What `cell` is.
    pub fn ground(&self, cell: Cell) -> Ground {
        self.squares[cell.index()].ground
    }

    /// The treasure that lies on `cell` at the start.
    pub fn prize(&self, cell: Cell) -> Option<Prize> {
        self.squares[cell.index()].prize
    }

    /// One side of `cell`.
    pub fn side(&self, cell: Cell, dir: Dir) -> Side {
        self.squares[cell.index()].sides[dir as usize]
    }

    /// The next cell that way, whether or not a wall is between; `None` at the edge.
    pub fn beside(&self, cell: Cell, dir: Dir) -> Option<Cell> {
        let ((x, y), (dx, dy)) = (cell.xy(), dir.delta());
        Cell::within(self.size, x + dx, y + dy)
    }

    /// Where somebody who enters `cell` may end up: one place, unless it is a forest.
    pub(crate) fn landings(&self, cell: Cell) -> Cells {
        match self.ground(cell) {
            Ground::River(Some(flow)) => Cells::of(self.beside(cell, flow).unwrap_or(cell)),
            Ground::Pit(number) => {
                let next = self.pits().min_by_key(|&(_, other)| (other <= number, other));
                Cells::of(next.map_or(cell, |(pit, _)| pit))
            }
            Ground::Forest => self.forest(cell),
            _ => Cells::of(cell),
        }
    }

    /// Whether a river flows across this side, either way.
    pub(crate) fn flows(&self, cell: Cell, dir: Dir) -> bool {
        let from = |cell, dir| self.ground(cell) == Ground::River(Some(dir));
        from(cell, dir) || self.beside(cell, dir).is_some_and(|next| from(next, dir.back()))
    }

    pub(super) fn set_side(&mut self, cell: Cell, dir: Dir, side: Side) {
        self.squares[cell.index()].sides[dir as usize] = side;
        if let Some(next) = self.beside(cell, dir) {
            self.squares[next.index()].sides[dir.back() as usize] = side;
        }
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Dir::ALL.into_iter().filter_map(move |dir| self.beside(cell, dir))
    }

    fn all_of(&self, ground: Ground) -> Cells {
        self.cells().filter(|&cell| self.ground(cell) == ground).collect()
    }

    fn pits(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.cells().filter_map(|cell| match self.ground(cell) {
            Ground::Pit(number) => Some((cell, number)),
            _ => None,
        })
    }

    /// The outer sides.
    fn edge(&self) -> Vec<(Cell, Dir)> {
        let sides = self.cells().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)));
        sides.filter(|&(cell, dir)| self.beside(cell, dir).is_none()).collect()
    }

    fn open_exits(&self) -> impl Iterator<Item = Cell> {
        self.edge().into_iter().filter(|&(cell, dir)| self.side(cell, dir) == Side::Open).map(|(cell, _)| cell)
    }

    fn forest(&self, start: Cell) -> Cells {
        let (mut forest, mut fresh) = (Cells::default(), Cells::of(start));
        while !fresh.is_empty() {
            forest = forest.with(fresh);
            let around = fresh.iter().flat_map(|cell| self.neighbours(cell));
            fresh = around.filter(|&cell| self.ground(cell) == Ground::Forest && !forest.has(cell)).collect();
        }
        forest
    }
}
