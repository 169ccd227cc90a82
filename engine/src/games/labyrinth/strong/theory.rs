//! One way that the labyrinth might be, filled in only as far as the reports have needed.

use super::super::map::CELLS;
use super::super::{Cell, Dir, MOST_SEATS, Side, Terrain};

/// What a side may still be: a bit for each [`Side`].
pub type Sides = u8;
pub const OPEN: Sides = 1 << Side::Open as u8;
pub const WALL: Sides = 1 << Side::Wall as u8;
pub const DOOR: Sides = 1 << Side::Door as u8;

/// How likely something is that no generated map has, though a drawn one may.
pub const ODD: f32 = 0.02;

/// What a theory says of one cell.
#[derive(Clone, Copy)]
pub struct Plot {
    pub terrain: Option<Terrain>,
    /// Where its river or pit leaves whoever enters.
    pub leads: Option<Cell>,
    /// Whether another cell's river or pit leads here.
    pub fed: bool,
    pub treasures: Option<u8>,
    pub sides: [Sides; 4],
}

/// A method that takes in a fact multiplies the weight by its chance, which is nil if it can't be so.
#[derive(Clone)]
pub struct Theory {
    pub weight: f32,
    pub size: u8,
    /// By seat.
    pub at: [Cell; MOST_SEATS],
    /// How many open exits it has.
    pub exits: u8,
    plots: [Plot; CELLS],
    /// How many cells it has of each terrain.
    census: [u8; 8],
    has_mouth: bool,
    /// The chance that a wall or a treasure has changed unheard.
    doubt: f32,
}

impl Theory {
    pub fn blank(size: u8, doubt: f32) -> Theory {
        let plot = Plot { terrain: None, leads: None, fed: false, treasures: None, sides: [OPEN | WALL | DOOR; 4] };
        let at = [Cell::default(); MOST_SEATS];
        Theory { weight: 1.0, size, at, exits: 0, plots: [plot; CELLS], census: [0; 8], has_mouth: false, doubt }
    }

    pub fn plot(&self, cell: Cell) -> &Plot {
        &self.plots[cell.index()]
    }

    pub fn beside(&self, cell: Cell, dir: Dir) -> Option<Cell> {
        let ((x, y), (dx, dy)) = (cell.xy(), dir.delta());
        Cell::within(self.size, x + dx, y + dy)
    }

    /// The chance that a side is one of `wanted`.
    pub fn chance_of_side(&self, cell: Cell, dir: Dir, wanted: Sides) -> f32 {
        let exit = 0.3 / f32::from(self.size);
        let usual = match self.beside(cell, dir) {
            Some(_) => [0.67, 0.33, 0.0],
            None if self.plot(cell).terrain.is_some_and(Terrain::bewilders) => [ODD * exit, 1.0, ODD * exit],
            None => [if self.exits == 0 { exit } else { ODD * exit }, 1.0, exit],
        };
        let share = |sides: Sides| (0..3).filter(|&bit| (sides >> bit) & 1 == 1).map(|bit| usual[bit]).sum::<f32>();
        let possible = self.plot(cell).sides[dir as usize];
        share(possible & wanted) / share(possible).max(f32::MIN_POSITIVE)
    }

    pub fn learn_side(&mut self, cell: Cell, dir: Dir, found: Sides) {
        let (chance, possible) = (self.chance_of_side(cell, dir, found), self.plot(cell).sides[dir as usize]);
        if chance > 0.0 {
            self.weight *= chance;
            self.set_side(cell, dir, possible & found);
        } else {
            self.weight *= if found == 0 { 0.0 } else { self.doubt };
            self.set_side(cell, dir, found);
        }
    }

    pub fn set_side(&mut self, cell: Cell, dir: Dir, sides: Sides) {
        let before = std::mem::replace(&mut self.plots[cell.index()].sides[dir as usize], sides);
        match self.beside(cell, dir) {
            Some(next) => self.plots[next.index()].sides[dir.back() as usize] = sides,
            None => self.exits = self.exits.saturating_add(u8::from(sides == OPEN && before != OPEN)),
        }
    }

    /// The chance that a cell is of this kind.
    pub fn chance_of_terrain(&self, cell: Cell, terrain: Terrain) -> f32 {
        match self.plot(cell).terrain {
            Some(known) => f32::from(u8::from(known == terrain)),
            None => {
                let known: u8 = self.census.iter().sum();
                (self.still_to_find(terrain) / f32::from(self.size * self.size - known)).min(1.0)
            }
        }
    }

    pub fn learn_terrain(&mut self, cell: Cell, terrain: Terrain) {
        self.weight *= self.chance_of_terrain(cell, terrain);
        self.set_terrain(cell, terrain);
    }

    pub fn learn_treasures(&mut self, cell: Cell, count: u8) {
        self.weight *= match self.plots[cell.index()].treasures.replace(count) {
            Some(known) if known != count => self.doubt,
            None if count > 0 => 1.5 / f32::from(self.size * self.size),
            _ => 1.0,
        };
    }

    pub fn move_treasure(&mut self, cell: Cell, change: i8) {
        let treasures = &mut self.plots[cell.index()].treasures;
        *treasures = Some(treasures.unwrap_or(0).saturating_add_signed(change));
    }

    /// The chance that the river, pit or forest on `from` leaves somebody on `to`.
    pub fn chance_of_landing(&self, from: Cell, to: Cell, terrain: Terrain) -> f32 {
        if let Some(known) = self.plot(from).leads {
            return f32::from(u8::from(known == to));
        }
        let (there, odd_if) = (self.plot(to), |odd: bool| if odd { ODD } else { 1.0 });
        let steps = (from.xy().0 - to.xy().0).abs() + (from.xy().1 - to.xy().1).abs();
        // The chance for a cell that is known to be of this kind, and for each that isn't.
        let (known, fresh) = match terrain {
            _ if there.terrain.is_some_and(|other| other != terrain) => return 0.0,
            Terrain::River if steps == 0 => return odd_if(self.has_mouth) / f32::from(self.size),
            Terrain::River if steps > 1 || there.leads == Some(from) => return 0.0,
            Terrain::River => match self.way(from, to) {
                Some(dir) if self.plot(from).sides[dir as usize] & OPEN != 0 => (1.0, 0.25),
                _ => return 0.0,
            },
            Terrain::Pit if steps == 0 || there.fed => return 0.0,
            Terrain::Pit => (1.0, 1.5 / f32::from(self.size * self.size)),
            _ => (0.3, 0.3 / f32::from(1 + steps * steps * steps)),
        };
        odd_if(there.fed) * if there.terrain.is_some() { known } else { fresh * self.still_to_find(terrain).min(1.0) }
    }

    /// Takes it that the ground on `from` has left somebody on `to`. A forest needn't do so again.
    pub fn set_landing(&mut self, from: Cell, to: Cell, terrain: Terrain) {
        self.set_terrain(to, terrain);
        if terrain == Terrain::Forest {
            return;
        }
        self.plots[from.index()].leads = Some(to);
        self.plots[to.index()].fed |= from != to;
        self.has_mouth |= from == to;
        if let Some(dir) = self.way(from, to).filter(|_| terrain == Terrain::River) {
            self.set_side(from, dir, OPEN);
        }
    }

    /// The cells that a bullet may reach, each with the chance that it does.
    pub fn line_of_fire(&self, from: Cell, dir: Dir) -> impl Iterator<Item = (Cell, f32)> {
        let onward = move |&(cell, chance): &(Cell, f32)| {
            Some((self.beside(cell, dir)?, chance * self.chance_of_side(cell, dir, OPEN)))
        };
        std::iter::successors(Some((from, 1.0)), onward).take_while(|&(cell, chance)| {
            chance > 0.0 && !matches!(self.plot(cell).terrain, Some(Terrain::Arsenal | Terrain::Hospital))
        })
    }

    pub fn set_terrain(&mut self, cell: Cell, terrain: Terrain) {
        if self.plots[cell.index()].terrain.replace(terrain).is_none() {
            self.census[terrain as usize] += 1;
        }
    }

    fn way(&self, from: Cell, to: Cell) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.beside(from, dir) == Some(to))
    }

    /// How many more cells of a kind a generated map is likely to have.
    fn still_to_find(&self, terrain: Terrain) -> f32 {
        let size = self.size;
        let usual = match terrain {
            Terrain::Plain => size * size - size - 1,
            Terrain::River => size + size / 3,
            Terrain::Pit => 2 + size / 5,
            Terrain::Forest => 2.max(size * 2 / 3),
            Terrain::Arsenal | Terrain::Hospital => 1 + size / 8,
            Terrain::Hill | Terrain::Tick => 1,
        };
        f32::from(usual.saturating_sub(self.census[terrain as usize])).max(ODD)
    }
}
