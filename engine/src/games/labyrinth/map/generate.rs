//! Fair maps at random: the landscape is laid on an open floor, and then walls go up one by one for
//! as long as every cell still leads to every other.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Cell, Cells, Dir, Ground, Map, MoveGraph, Prize, Side};
use crate::Rng;

/// Far more landscapes than the most crowded map needs before one fits.
const TRIES: usize = 5000;
/// The percentage of inner sides that get a wall. Many more would leave only corridors.
const WALLED: usize = 33;

/// What a generated map has on it, besides Arsenals, Hospitals, exits and the true treasure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Recipe {
    pub size: u8,
    pub river: bool,
    pub pits: bool,
    pub forest: bool,
    pub hill: bool,
    pub tick: bool,
    /// How many false treasures.
    pub fakes: u8,
}

impl Recipe {
    /// Whether there is room for it all, with a cell to spare.
    pub(crate) fn fits(&self) -> bool {
        let pairs = [self.river, self.pits, self.forest].into_iter().filter(|&on| on).count();
        let singles = 3 + usize::from(self.hill) + usize::from(self.tick) + usize::from(self.fakes);
        2 * pairs + singles < usize::from(self.size).pow(2)
    }

    /// A fair map, if there is room for one.
    pub fn generate(&self, rng: &mut Rng) -> Option<Map> {
        let tries = if self.fits() { TRIES } else { 0 };
        (0..tries).find_map(|_| self.attempt(rng))
    }

    fn attempt(&self, rng: &mut Rng) -> Option<Map> {
        let mut map = Map::blank(self.size);
        let size = map.size;
        if self.river {
            map.lay_river(rng.random_range(size - 1..=size + size / 3), rng)?;
        }
        if self.forest {
            map.plant_forest(2.max(size * 2 / 3), rng)?;
        }
        let pits = (1..=2 + size / 5).filter(|_| self.pits).map(Ground::Pit);
        let stores = [Ground::Arsenal, Ground::Hospital].repeat(if size < 8 { 1 } else { 2 });
        let extras = self.hill.then_some(Ground::Hill).into_iter().chain(self.tick.then_some(Ground::Tick));
        let mut floor = map.floor();
        floor.shuffle(rng);
        for ground in pits.chain(stores).chain(extras) {
            map.squares[floor.pop()?.index()].ground = ground;
        }
        let treasures = floor.get(..=self.fakes.into())?;
        for (index, cell) in treasures.iter().enumerate() {
            map.squares[cell.index()].prize = Some(if index == 0 { Prize::True } else { Prize::False });
        }
        map.cut_exits(rng)?;

        let mut graph = MoveGraph::of(&map);
        // Every cell must lead to every other: `lacks` checks the way to the true treasure, and `leads` the way
        // from it.
        if !graph.leads(treasures[0], graph.footing) || !map.lacks().is_empty() {
            return None;
        }
        map.raise_walls(&mut graph, rng);
        Some(map)
    }
}

impl Map {
    fn floor(&self) -> Vec<Cell> {
        self.all_of(Ground::Plain).iter().collect()
    }

    fn lay_river(&mut self, length: u8, rng: &mut Rng) -> Option<()> {
        let mut mouth = *self.floor().choose(rng)?;
        for _ in 1..length {
            // A river may not touch itself, or it would be a lake.
            let is_dry = |cell| self.ground(cell) == Ground::Plain;
            let onward = Dir::ALL.into_iter().filter_map(|dir| Some((dir, self.beside(mouth, dir)?)));
            let onward: Vec<_> =
                onward.filter(|&(_, next)| is_dry(next) && self.neighbours(next).all(is_dry)).collect();
            let &(flow, next) = onward.choose(rng)?;
            self.squares[mouth.index()].ground = Ground::River(Some(flow));
            mouth = next;
        }
        self.squares[mouth.index()].ground = Ground::River(None);
        Some(())
    }

    fn plant_forest(&mut self, trees: u8, rng: &mut Rng) -> Option<()> {
        let mut room = self.floor();
        for _ in 0..trees {
            self.squares[room.choose(rng)?.index()].ground = Ground::Forest;
            room = self.floor();
            room.retain(|&cell| self.neighbours(cell).any(|next| self.ground(next) == Ground::Forest));
        }
        Some(())
    }

    /// Makes the exits: one open and the rest walled, none beside a treasure or from ground that moves people.
    fn cut_exits(&mut self, rng: &mut Rng) -> Option<()> {
        let mut edge = self.edge();
        edge.retain(|&(cell, _)| self.prize(cell).is_none() && !self.ground(cell).terrain().bewilders());
        edge.retain(|&(cell, _)| self.ground(cell) != Ground::Tick);
        edge.shuffle(rng);
        for (index, &(cell, dir)) in edge.get(..=usize::from(self.size / 3))?.iter().enumerate() {
            self.set_side(cell, dir, if index == 0 { Side::Open } else { Side::Door });
        }
        Some(())
    }

    fn raise_walls(&mut self, graph: &mut MoveGraph, rng: &mut Rng) {
        let sides = self.cells().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]);
        let mut sides: Vec<_> = sides.filter_map(|(cell, dir)| Some((cell, dir, self.beside(cell, dir)?))).collect();
        let mut wanted = sides.len() * WALLED / 100;
        sides.shuffle(rng);
        for (cell, dir, next) in sides {
            let in_forest = [cell, next].iter().all(|&end| self.ground(end) == Ground::Forest);
            if wanted == 0 || in_forest || self.flows(cell, dir) {
                continue;
            }
            let before: [(Cell, Cells); 2] = [cell, next].map(|end| (end, graph.after(end)));
            let mut set = |side, graph: &mut MoveGraph| {
                self.set_side(cell, dir, side);
                [cell, next].into_iter().for_each(|end| graph.refresh(self, end));
            };
            set(Side::Wall, graph);
            // Nothing is cut off if there is a way round to wherever these two cells led.
            if before.into_iter().all(|(end, led_to)| graph.leads(end, led_to)) {
                wanted -= 1;
            } else {
                set(Side::Open, graph);
            }
        }
    }
}
