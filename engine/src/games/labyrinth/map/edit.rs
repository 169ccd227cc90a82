//! What the editor's taps do. Each leaves the map valid.

use super::{CELLS, Cell, Dir, Ground, Map, Prize, Side, Terrain};

/// A tool of the editor. Using it again on the same place takes its work away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Raises an inner wall. On the edge it goes round: open exit, walled exit, outer wall.
    Wall,
    /// Lays this ground. A river grows from a mouth next to it, and a pit takes the first free number.
    Ground(Terrain),
    /// Lays a treasure. There is only one true one, so that moves.
    Prize(Prize),
}

/// Why a tap changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadEdit {
    /// No wall cuts a river's flow.
    WallAcrossRiver,
    /// Pits are numbered from 1 to 9.
    TooManyPits,
}

impl Map {
    /// Uses `brush` on a cell; a wall goes on its side `dir`. A cell off the map is left alone.
    pub fn paint(&mut self, brush: Brush, cell: Cell, dir: Dir) -> Result<(), BadEdit> {
        match brush {
            _ if !cell.fits(self.size) => {}
            Brush::Wall if self.flows(cell, dir) => return Err(BadEdit::WallAcrossRiver),
            Brush::Wall => {
                let side = match (self.side(cell, dir), self.beside(cell, dir)) {
                    (Side::Wall, _) => Side::Open,
                    (Side::Open, None) => Side::Door,
                    _ => Side::Wall,
                };
                self.set_side(cell, dir, side);
            }
            Brush::Ground(terrain) => self.lay(terrain, cell)?,
            Brush::Prize(prize) => {
                let wanted = Some(prize).filter(|&prize| self.prize(cell) != Some(prize));
                for square in self.squares.iter_mut().filter(|_| prize == Prize::True) {
                    square.prize.take_if(|other| *other == Prize::True);
                }
                self.squares[cell.index()].prize = wanted;
            }
        }
        Ok(())
    }

    /// The same drawing on a larger or smaller grid, from the top left. Exits move with their wall.
    pub fn resized(&self, size: u8) -> Map {
        let mut map = Map::blank(size);
        for cell in self.cells().filter(|cell| cell.fits(size)) {
            map.squares[cell.index()].ground = self.ground(cell);
            map.squares[cell.index()].prize = self.prize(cell);
            for dir in Dir::ALL {
                if self.beside(cell, dir).is_some() && map.beside(cell, dir).is_some() {
                    map.set_side(cell, dir, self.side(cell, dir));
                }
            }
        }
        let last = i16::from(map.size) - 1;
        for (cell, dir) in self.edge() {
            let (x, y) = cell.xy();
            let (x, y) = (if dir == Dir::Right { last } else { x }, if dir == Dir::Down { last } else { y });
            if let Some(moved) = Cell::within(map.size, x, y) {
                map.set_side(moved, dir, self.side(cell, dir));
            }
        }
        map.mend_rivers();
        map
    }

    /// Undoes the shrinking of `larger` to this map's size, and keeps whatever has been drawn since.
    pub fn regrown(&self, larger: &Map) -> Map {
        let (shrunk, grown) = (larger.resized(self.size), self.resized(larger.size));
        let (untouched, mut map) = (shrunk.resized(larger.size), larger.clone());
        for cell in larger.cells() {
            if grown.ground(cell) != untouched.ground(cell) {
                map.squares[cell.index()].ground = grown.ground(cell);
            }
            if cell.fits(self.size) {
                map.squares[cell.index()].prize = grown.prize(cell);
            }
            for dir in Dir::ALL.into_iter().filter(|&dir| grown.side(cell, dir) != untouched.side(cell, dir)) {
                map.set_side(cell, dir, grown.side(cell, dir));
            }
        }
        // What comes back gives way to what was drawn since: a true treasure, a pit's number, a river's course.
        let returning = || larger.cells().filter(|cell| !cell.fits(self.size));
        let has_treasure = self.cells().any(|cell| self.prize(cell) == Some(Prize::True));
        for cell in returning() {
            map.squares[cell.index()].prize.take_if(|prize| has_treasure && *prize == Prize::True);
            if matches!(map.ground(cell), Ground::Pit(_)) && !self.all_of(map.ground(cell)).is_empty() {
                let free = (1..=9).map(Ground::Pit).find(|&pit| map.all_of(pit).is_empty());
                map.squares[cell.index()].ground = free.unwrap_or_default();
            }
        }
        map.mend_rivers();
        for cell in returning() {
            let downstream =
                |&at: &Cell| if let Ground::River(Some(flow)) = map.ground(at) { map.beside(at, flow) } else { None };
            if std::iter::successors(downstream(&cell), downstream).take(CELLS).any(|at| at == cell) {
                map.squares[cell.index()].ground = Ground::River(None);
            }
        }
        map
    }

    fn lay(&mut self, terrain: Terrain, cell: Cell) -> Result<(), BadEdit> {
        let ground = match terrain {
            _ if self.ground(cell).terrain() == terrain => Ground::Plain,
            Terrain::Plain => Ground::Plain,
            Terrain::Arsenal => Ground::Arsenal,
            Terrain::Hospital => Ground::Hospital,
            Terrain::Forest => Ground::Forest,
            Terrain::Hill => Ground::Hill,
            Terrain::Tick => Ground::Tick,
            Terrain::Pit => {
                let free = (1..=9).map(Ground::Pit).find(|&pit| self.all_of(pit).is_empty());
                free.ok_or(BadEdit::TooManyPits)?
            }
            Terrain::River => {
                let mut around = Dir::ALL.into_iter().filter_map(|dir| Some((dir, self.beside(cell, dir)?)));
                if let Some((dir, mouth)) = around.find(|&(_, next)| self.ground(next) == Ground::River(None)) {
                    self.squares[mouth.index()].ground = Ground::River(Some(dir.back()));
                    self.set_side(cell, dir, Side::Open);
                }
                Ground::River(None)
            }
        };
        self.squares[cell.index()].ground = ground;
        if terrain == Terrain::Plain {
            self.squares[cell.index()].prize = None;
        }
        self.mend_rivers();
        Ok(())
    }

    /// Ends a river wherever the cell that it flowed into is gone.
    fn mend_rivers(&mut self) {
        for cell in self.cells() {
            if let Ground::River(Some(flow)) = self.ground(cell)
                && self.beside(cell, flow).is_none_or(|next| self.ground(next).terrain() != Terrain::River)
            {
                self.squares[cell.index()].ground = Ground::River(None);
            }
        }
    }
}
