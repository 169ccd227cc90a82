//! A bot's picture of its surroundings, and its way through them.

use std::collections::VecDeque;

use rand::RngExt;

use super::super::sketch::towards;
use super::super::{Cell, Dir, Edge, Item, Patch, Scrap, Spot, Terrain};
use crate::Rng;

/// Spots are kept modulo this, which is over twice any map's side.
const SPAN: usize = 32;
/// How many earlier scraps are tried against the current one, newest first.
const SCRAPS_TRIED: usize = 12;
/// How much two scraps must have in common before they are taken for the same place.
const LIKENESS: i16 = 8;

/// What a bot is looking for.
#[derive(Clone, Copy, PartialEq)]
pub enum Objective {
    Treasure,
    Exit,
    Hospital,
}

/// The current scrap, with any earlier ones that seem to fit it. A wrong guess lasts until a report
/// contradicts it.
pub struct Memory {
    size: i16,
    here: Spot,
    /// The current scrap's come first.
    patches: Vec<Patch>,
    certain: usize,
    /// Where the map's top left cell is, if the bot can tell.
    corner: Option<Spot>,
    /// For each slot, its patch's position plus one.
    grid: [u8; SPAN * SPAN],
}

fn slot((x, y): Spot) -> usize {
    y as usize % SPAN * SPAN + x as usize % SPAN
}

fn is_wall(edge: Edge) -> bool {
    matches!(edge, Edge::Wall | Edge::Tough)
}

impl Memory {
    /// `anchor` is where the latest scrap that began on a named cell began.
    pub fn new(size: u8, mut anchor: Option<Cell>, current: &Scrap, earlier: &[Scrap]) -> Memory {
        let (size, here) = (size.into(), current.here());
        let mut memory = Memory { size, here, patches: Vec::new(), certain: 0, corner: None, grid: [0; SPAN * SPAN] };
        let earlier = earlier.iter().rev().filter(|scrap| scrap.named || scrap.patches.len() > 3).take(SCRAPS_TRIED);
        for (age, scrap) in [current].into_iter().chain(earlier).enumerate() {
            let start = anchor.take_if(|_| scrap.named).map(Cell::xy);
            if let Some(shift) = if age == 0 { Some((0, 0)) } else { memory.fit(scrap) } {
                memory.add(scrap, shift);
                let corner = start.map(|(x, y)| (shift.0.wrapping_sub(x), shift.1.wrapping_sub(y)));
                memory.corner = memory.corner.or(corner);
            }
            if age == 0 {
                memory.certain = memory.patches.len();
            }
        }
        memory
    }

    /// The first step towards the objective if it is in sight, and else towards the nearest thing untried.
    /// `Some(None)` stays put, to go on to the next pit. `lost` is any number that differs from scrap to
    /// scrap: it varies which river or pit is tried once all else has been.
    pub fn next_step(&self, objective: Objective, immune: bool, lost: usize, rng: &mut Rng) -> Option<Option<Dir>> {
        let (low, high) = self.bounds();
        let avoided = |terrain: Terrain| terrain.bewilders() || (terrain == Terrain::Tick && !immune);
        let leap = |spot: Spot| 3000 + (slot(spot) + 1) * (lost % 89 + 7) % 97;
        let mut best: Option<(usize, Option<Dir>)> = None;
        let mut seen = [false; SPAN * SPAN];
        seen[slot(self.here)] = true;
        let mut queue = VecDeque::from([(self.here, 0, None)]);
        while let Some((spot, steps, first)) = queue.pop_front() {
            let edges = self.patches[self.find(spot)?].edges;
            for dir in Dir::ALL {
                let (edge, next, first) = (edges[dir as usize], towards(spot, dir), first.unwrap_or(dir));
                let known = self.find(next).map(|index| (index, &self.patches[index]));
                let cost = match (edge, known) {
                    (Edge::Wall | Edge::Tough, _) => None,
                    (Edge::Exit, _) => (objective == Objective::Exit).then_some(steps),
                    (_, Some((_, patch))) if avoided(patch.terrain) => Some(leap(next)),
                    (_, Some((_, patch))) if objective.is_at(patch) => Some(steps),
                    (_, Some((index, patch))) => {
                        if edge != Edge::Unknown && !std::mem::replace(&mut seen[slot(next)], true) {
                            queue.push_back((next, steps + 1, Some(first)));
                        }
                        match edge {
                            Edge::Unknown if !patch.trodden => Some(1000 + steps),
                            Edge::Unknown if index >= self.certain => Some(3020 + steps),
                            _ => None,
                        }
                    }
                    (_, None) => {
                        let beyond = next.0 < low.0 || next.0 > high.0 || next.1 < low.1 || next.1 > high.1;
                        let span = if dir.delta().0 == 0 { high.1 - low.1 } else { high.0 - low.0 };
                        // Where the drawing is as wide as the map, its rim is the outer wall.
                        let outer = beyond && span + 1 >= self.size;
                        match objective {
                            Objective::Exit => Some(
                                1000 + steps
                                    + if outer {
                                        0
                                    } else if beyond {
                                        1
                                    } else {
                                        3
                                    },
                            ),
                            _ if outer => None,
                            _ => Some(1000 + steps),
                        }
                    }
                };
                if let Some(cost) = cost.map(|cost| cost * 16 + rng.random_range(0..16))
                    && best.is_none_or(|(least, _)| cost < least)
                {
                    best = Some((cost, Some(first)));
                }
            }
        }
        let in_pit = self.patches[self.find(self.here)?].terrain == Terrain::Pit;
        let staying = in_pit.then_some((leap(self.here) * 16, None));
        best.into_iter().chain(staying).min_by_key(|&(cost, _)| cost).map(|(_, way)| way)
    }

    fn find(&self, spot: Spot) -> Option<usize> {
        usize::from(self.grid[slot(spot)]).checked_sub(1)
    }

    /// The box around all that is drawn, and around the whole map if its corner is known.
    fn bounds(&self) -> (Spot, Spot) {
        let whole = |(x, y): Spot| ((x, y), (x.saturating_add(self.size - 1), y.saturating_add(self.size - 1)));
        self.patches
            .iter()
            .fold(self.corner.map_or((self.here, self.here), whole), |(low, high), &Patch { spot: (x, y), .. }| {
                ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
            })
    }

    /// Adds an earlier scrap's patches. Those already here are newer, so they stand.
    fn add(&mut self, scrap: &Scrap, (dx, dy): Spot) {
        for patch in &scrap.patches {
            let spot = (patch.spot.0.wrapping_add(dx), patch.spot.1.wrapping_add(dy));
            match self.find(spot) {
                Some(index) => {
                    let unknown = self.patches[index].edges.iter_mut().zip(patch.edges);
                    unknown.filter(|(edge, _)| **edge == Edge::Unknown).for_each(|(edge, old)| *edge = old);
                }
                None if self.patches.len() < u8::MAX.into() => {
                    self.patches.push(Patch { spot, ..*patch });
                    self.grid[slot(spot)] = self.patches.len() as u8;
                }
                None => {}
            }
        }
    }

    /// How far to slide `scrap` so that it agrees with what is here, if one way is clearly the best.
    fn fit(&self, scrap: &Scrap) -> Option<Spot> {
        let shift = |ours: &Patch, theirs: &Patch| {
            (ours.spot.0.wrapping_sub(theirs.spot.0), ours.spot.1.wrapping_sub(theirs.spot.1))
        };
        let (mut votes, mut likely) = ([0_i16; SPAN * SPAN], Vec::new());
        for ours in &self.patches {
            for theirs in &scrap.patches {
                let vote = &mut votes[slot(shift(ours, theirs))];
                let before = *vote;
                *vote = before.saturating_add(likeness(ours, theirs));
                if before < LIKENESS && *vote >= LIKENESS {
                    likely.push(shift(ours, theirs));
                }
            }
        }
        let best = likely.iter().copied().max_by_key(|&shift| votes[slot(shift)])?;
        let rival = |&shift: &Spot| shift != best && votes[slot(shift)] >= votes[slot(best)].saturating_sub(2);
        (votes[slot(best)] >= LIKENESS && !likely.iter().any(rival)).then_some(best)
    }
}

impl Objective {
    fn is_at(self, patch: &Patch) -> bool {
        match self {
            Objective::Treasure => patch.heap.count(Item::Treasure) > 0,
            Objective::Hospital => patch.terrain == Terrain::Hospital,
            Objective::Exit => false,
        }
    }
}

/// The evidence that two patches are the same cell; far below zero if they can't be.
fn likeness(ours: &Patch, theirs: &Patch) -> i16 {
    const NEVER: i16 = -1000;
    let mut likeness = match ours.terrain {
        terrain if terrain != theirs.terrain => return NEVER,
        Terrain::Plain => 0,
        Terrain::River | Terrain::Pit | Terrain::Forest => 2,
        _ => 6,
    };
    for side in 0..4 {
        likeness += match (ours.edges[side], theirs.edges[side]) {
            (Edge::Unknown, _) | (_, Edge::Unknown) => 0,
            (Edge::Exit, Edge::Exit) => LIKENESS,
            (ours, theirs) if is_wall(ours) != is_wall(theirs) => return NEVER,
            (edge, _) if is_wall(edge) => 2,
            _ => 1,
        };
    }
    likeness
}
