//! How many turns the bot's objective would take if one theory were true.

use super::super::map::CELLS;
use super::super::{Cell, Dir, Item, Kit, Terrain};
use super::theory::{DOOR, OPEN, Theory, WALL};

/// The cost of what can't be done. All costs are in turns.
pub const NEVER: f32 = 60.0;
/// What is left to do after one look at something untried, for each cell of the map's side.
const SEARCH: f32 = 2.0;
/// The extra cost of trying a side that may be a wall, and of spending a grenade.
const BUMP: f32 = 0.4;
const BLAST: f32 = 0.8;
/// What is left to do after catching up with a rival, and after reaching an Arsenal to that end.
const CHASE: f32 = 2.0;
const REARM: f32 = 4.0;
const FOREST: f32 = 2.0;
const TICK: f32 = 15.0;

pub struct Route<'a> {
    theory: &'a Theory,
    kit: Kit,
    /// The seats that are worth going after.
    quarry: &'a [usize],
    /// For each cell, the turns that are left from there.
    turns: [f32; CELLS],
}

impl<'a> Route<'a> {
    pub fn new(theory: &'a Theory, kit: Kit, quarry: &'a [usize]) -> Route<'a> {
        let mut route = Route { theory, kit, quarry, turns: [NEVER; CELLS] };
        let mut cells: Vec<Cell> = Cell::all(theory.size).collect();
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for &cell in &cells {
                let least = MOVES.into_iter().map(|way| route.cost(cell, way)).fold(NEVER, f32::min);
                improved |= least < route.turns[cell.index()];
                route.turns[cell.index()] = least;
            }
            cells.reverse();
        }
        route
    }

    /// The turns that are left if this one is spent going that way, or staying put.
    pub fn cost(&self, from: Cell, way: Option<Dir>) -> f32 {
        let (plot, armed) = (self.theory.plot(from), self.kit.grenades > 0);
        let wasted = 1.0 + self.turns[from.index()];
        let Some(dir) = way else {
            return if matches!(plot.terrain, Some(Terrain::River | Terrain::Pit)) { self.enter(from) } else { wasted };
        };
        let sides = plot.sides[dir as usize];
        match self.theory.beside(from, dir) {
            Some(next) if sides == OPEN => self.enter(next),
            Some(next) if sides & OPEN != 0 => BUMP + self.enter(next),
            Some(next) if armed => BLAST + self.enter(next),
            None if self.is_leaving() => {
                let unlikely = self.theory.exits > 0 || plot.terrain.is_some_and(Terrain::bewilders);
                let search = 1.0 + self.search() * if unlikely { 4.0 } else { 1.0 };
                match sides {
                    OPEN => 1.0,
                    WALL => wasted,
                    _ if sides & OPEN != 0 => search,
                    _ if sides & DOOR != 0 && armed => search + BLAST,
                    _ => wasted,
                }
            }
            _ => wasted,
        }
    }

    fn is_leaving(&self) -> bool {
        self.kit.load == Some(Item::Treasure)
    }

    fn search(&self) -> f32 {
        SEARCH * f32::from(self.theory.size)
    }

    fn enter(&self, cell: Cell) -> f32 {
        let plot = self.theory.plot(cell);
        1.0 + match (plot.terrain, plot.leads) {
            (_, Some(landing)) => self.land(landing),
            // Where an untried river or pit leads is worth knowing, but it may be anywhere.
            (Some(Terrain::River | Terrain::Pit), None) => self.search() + 3.0,
            (Some(Terrain::Forest), _) => FOREST + self.land(cell),
            (Some(Terrain::Tick), _) if !self.kit.immune => TICK + self.land(cell),
            _ => self.land(cell),
        }
    }

    fn land(&self, cell: Cell) -> f32 {
        let (plot, onward) = (self.theory.plot(cell), self.turns[cell.index()]);
        onward.min(match plot.terrain {
            None if self.is_leaving() => return onward + BUMP,
            _ if self.is_leaving() => NEVER,
            None => self.search(),
            Some(Terrain::Hospital) if !self.kit.is_fit() => 0.0,
            _ if !self.kit.is_fit() => NEVER,
            _ if plot.treasures.is_some_and(|count| count > 0) => 0.0,
            Some(Terrain::Arsenal) if self.kit.bullets == 0 && !self.quarry.is_empty() => REARM,
            _ if self.kit.bullets > 0 && self.quarry.iter().any(|&seat| self.theory.at[seat] == cell) => CHASE,
            _ => NEVER,
        })
    }
}

/// Each step, and staying put.
pub const MOVES: [Option<Dir>; 5] = [Some(Dir::Up), Some(Dir::Right), Some(Dir::Down), Some(Dir::Left), None];
