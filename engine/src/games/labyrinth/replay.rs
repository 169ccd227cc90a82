//! What really happened, for the replay over the true map.

use serde::{Deserialize, Serialize};

use super::{Cell, Dir, Map, Prize, Side};
use crate::Seat;

/// The most traces that are kept, which take about 75 KB of a save.
pub(super) const LONGEST_TRAIL: usize = 4000;

/// The map as it began, and all that was done on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// Before any wall fell or rose.
    pub map: Map,
    /// Oldest first.
    pub trail: Vec<(Seat, Trace)>,
}

/// One thing that a player did, or that befell them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trace {
    /// Started on, or fled to, this cell.
    Named(Cell),
    /// Stepped into this cell.
    Walked(Cell),
    /// A river, pit or forest took them on to this cell.
    Swept(Cell),
    /// Walked into a wall.
    Bumped(Dir),
    /// Went out through an exit.
    Left(Dir),
    /// Fired a bullet that got as far as this cell.
    Shot(Dir, Cell),
    /// Blew up a wall.
    Blasted(Dir),
    /// Built a wall.
    Built(Dir),
    /// Picked up a treasure.
    Lifted(Prize),
    /// Put their treasure down.
    Dropped,
    /// Carried out a false treasure.
    Fooled,
    /// Was wounded.
    Wounded,
    /// Had their wound healed.
    Healed,
    /// Died.
    Died,
}

/// The labyrinth at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// With its walls as they were then.
    pub map: Map,
    /// The treasures that lay on the floor.
    pub treasures: Vec<(Cell, Prize)>,
    /// Where walls had been blown up.
    pub rubble: Vec<(Cell, Dir)>,
    /// By seat.
    pub walkers: Vec<Walker>,
    /// What had just happened.
    pub latest: Option<(Seat, Trace)>,
}

/// One player in a [`Frame`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walker {
    /// Their way so far; they are at its end.
    pub path: Vec<Leg>,
    /// The treasure that they carried.
    pub treasure: Option<Prize>,
    /// Whether they were wounded.
    pub wounded: bool,
    /// Whether they were dead.
    pub dead: bool,
}

/// A stretch of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// The column and row where it ends, which are off the map for somebody outside.
    pub to: (i16, i16),
    /// Whether they walked it, rather than being carried or naming a cell.
    pub on_foot: bool,
}

impl Replay {
    /// A full trail loses its oldest trace that nothing later depends on.
    pub(super) fn record(&mut self, seat: Seat, trace: Trace) {
        self.trail.push((seat, trace));
        if self.trail.len() > LONGEST_TRAIL
            && let Some(index) = (0..self.trail.len()).find(|&index| self.can_forget(index))
        {
            self.trail.remove(index);
        }
    }

    fn can_forget(&self, index: usize) -> bool {
        let is_move = |trace| matches!(trace, Trace::Named(_) | Trace::Walked(_) | Trace::Swept(_));
        let (seat, trace) = self.trail[index];
        let next = self.trail[index + 1..].iter().find(|later| later.0 == seat);
        matches!(trace, Trace::Bumped(_) | Trace::Shot(..))
            || is_move(trace) && next.is_some_and(|next| is_move(next.1))
    }

    /// The labyrinth after the first `moment` traces.
    pub fn frame(&self, seats: usize, moment: usize) -> Frame {
        let treasures = self.map.cells().filter_map(|cell| Some((cell, self.map.prize(cell)?))).collect();
        let walkers = vec![Walker::default(); seats];
        let mut frame = Frame { map: self.map.clone(), treasures, rubble: Vec::new(), walkers, latest: None };
        for &(seat, trace) in self.trail.iter().take(moment) {
            frame.follow(seat, trace);
            frame.latest = Some((seat, trace));
        }
        frame
    }
}

impl Frame {
    /// A trace that makes no sense, as in a damaged save, is passed over.
    fn follow(&mut self, seat: Seat, trace: Trace) -> Option<()> {
        let walker = self.walkers.get_mut(seat.index())?;
        let here = walker.path.last().and_then(|leg| Cell::within(self.map.size(), leg.to.0, leg.to.1));
        match trace {
            Trace::Named(cell) | Trace::Swept(cell) => walker.path.push(Leg { to: cell.xy(), on_foot: false }),
            Trace::Walked(cell) => walker.path.push(Leg { to: cell.xy(), on_foot: true }),
            Trace::Left(dir) => {
                let ((x, y), (dx, dy)) = (here?.xy(), dir.delta());
                walker.path.push(Leg { to: (x + dx, y + dy), on_foot: true });
            }
            Trace::Blasted(dir) => {
                self.map.set_side(here?, dir, Side::Open);
                self.rubble.push((here?, dir));
            }
            Trace::Built(dir) => self.map.set_side(here?, dir, Side::Wall),
            Trace::Lifted(prize) => {
                let index = self.treasures.iter().position(|&(cell, other)| Some(cell) == here && other == prize)?;
                walker.treasure = Some(self.treasures.remove(index).1);
            }
            Trace::Dropped => self.treasures.push((here?, walker.treasure.take()?)),
            Trace::Fooled => walker.treasure = None,
            Trace::Wounded | Trace::Healed => walker.wounded = trace == Trace::Wounded,
            Trace::Died => walker.dead = true,
            Trace::Bumped(_) | Trace::Shot(..) => {}
        }
        Some(())
    }
}
