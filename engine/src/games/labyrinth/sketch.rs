//! The sketch pad's drawing. It is made from one player's reports and nothing else, so it can't know
//! a coordinate, a drift or which pit is which.

use super::{Dir, Event, Heap, Item, Masonry, Report, Terrain};
use crate::Seat;

/// A column and a row on a scrap, counted from the cell where the scrap began.
pub type Spot = (i16, i16);

/// What a player has learnt of one side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    /// Never tried.
    #[default]
    Unknown,
    /// Walked through.
    Open,
    /// Walked into, or built.
    Wall,
    /// Walked into, and a grenade did nothing to it.
    Tough,
    /// Blown up.
    Breach,
    /// Walked out through.
    Exit,
}

/// One cell of a scrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Where it is on its scrap.
    pub spot: Spot,
    /// What it was said to be.
    pub terrain: Terrain,
    /// Clockwise from the top.
    pub edges: [Edge; 4],
    /// What lay there when they last knew.
    pub heap: Heap,
    /// Whether they entered it, rather than just saw it from a hill.
    pub trodden: bool,
}

/// What a player drew between losing their bearings and losing them again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scrap {
    /// In the order that they were learnt.
    pub patches: Vec<Patch>,
    /// Each cell entered, in order. The first is where the scrap began.
    pub path: Vec<Spot>,
    /// Whether it began on a cell that they named, and that didn't move them.
    pub named: bool,
    /// The way that they left the labyrinth, while they are outside.
    pub outside: Option<Dir>,
}

/// All that `seat` has been told, as scraps. They are on the last one.
pub(crate) fn sketch(seat: Seat, events: &[Event]) -> Vec<Scrap> {
    let mut scraps: Vec<Scrap> = Vec::new();
    for &Event(_, report) in events.iter().filter(|event| event.0 == seat) {
        if let Some(scrap) = scraps.last_mut() {
            scrap.draw(report);
        }
        if let Some(terrain) = lost_on(report) {
            let named = matches!(report, Report::Placed(_)) && !terrain.bewilders();
            let mut scrap = Scrap { patches: Vec::new(), path: Vec::new(), named, outside: None };
            scrap.tread((0, 0), terrain);
            scraps.push(scrap);
        }
    }
    scraps
}

/// If a report takes a player's bearings away, what they now stand on.
pub(super) fn lost_on(report: Report) -> Option<Terrain> {
    match report {
        Report::Placed(terrain) | Report::Blocked(_, terrain @ Terrain::River) => Some(terrain),
        Report::Stayed(terrain @ (Terrain::River | Terrain::Pit)) => Some(terrain),
        Report::Moved(_, terrain) | Report::Returned(_, terrain) => terrain.bewilders().then_some(terrain),
        _ => None,
    }
}

pub(super) fn towards((x, y): Spot, dir: Dir) -> Spot {
    let (dx, dy) = dir.delta();
    (x.wrapping_add(dx), y.wrapping_add(dy))
}

impl Scrap {
    /// Where the player is on it, or was when they left it.
    pub fn here(&self) -> Spot {
        self.path.last().copied().unwrap_or_default()
    }

    /// The cell at `spot`, if it is drawn.
    pub fn patch(&self, spot: Spot) -> Option<&Patch> {
        self.patches.iter().find(|patch| patch.spot == spot)
    }

    /// Whether it shows nothing but a step or two of river, pit or forest.
    pub(crate) fn is_trifle(&self) -> bool {
        let bare = |patch: &Patch| patch.heap.is_empty() && !patch.edges.contains(&Edge::Exit);
        self.patches.iter().all(|patch| patch.terrain.bewilders() && bare(patch))
    }

    fn draw(&mut self, report: Report) {
        let here = self.here();
        match report {
            Report::Moved(dir, terrain) => {
                if self.edge(dir) != Edge::Breach {
                    self.set_edge(dir, Edge::Open);
                }
                self.tread(towards(here, dir), terrain);
            }
            Report::Blocked(dir, _) if self.edge(dir) != Edge::Tough => self.set_edge(dir, Edge::Wall),
            Report::Left(dir) => {
                self.set_edge(dir, Edge::Exit);
                self.outside = Some(dir);
            }
            Report::Returned(_, terrain) => {
                self.outside = None;
                if !terrain.bewilders() {
                    self.change_heap(|_| Heap::default());
                }
            }
            Report::Threw(dir, true) => self.set_edge(dir, Edge::Breach),
            Report::Threw(dir, false) if self.edge(dir) == Edge::Wall => self.set_edge(dir, Edge::Tough),
            Report::Built(dir, Masonry::Stands | Masonry::Needless) => self.set_edge(dir, Edge::Wall),
            Report::Found(heap) | Report::Noticed(heap) => self.change_heap(|_| heap),
            Report::Lifted => self.change_heap(|heap| heap.plus(Item::Treasure, -1)),
            Report::Took(item) => self.change_heap(|heap| heap.plus(item, -1)),
            Report::Dropped(item) => self.change_heap(|heap| heap.plus(item, 1)),
            Report::Saw(sights) => {
                for (dir, sight) in Dir::ALL.into_iter().zip(sights) {
                    if let Some(sight) = sight {
                        self.learn(towards(here, dir), sight.terrain).heap = sight.heap;
                    }
                }
            }
            _ => {}
        }
    }

    /// Whatever lies there is reported next, unless the ground moves them on before they can look.
    fn tread(&mut self, spot: Spot, terrain: Terrain) {
        self.path.push(spot);
        let patch = self.learn(spot, terrain);
        patch.trodden = true;
        if !terrain.bewilders() {
            patch.heap = Heap::default();
        }
    }

    /// The patch at `spot`. A new one shares the edges of those around it.
    fn learn(&mut self, spot: Spot, terrain: Terrain) -> &mut Patch {
        let index = self.patches.iter().rposition(|patch| patch.spot == spot).unwrap_or_else(|| {
            let shared = |dir: Dir| self.patch(towards(spot, dir)).map(|next| next.edges[dir.back() as usize]);
            let edges = Dir::ALL.map(|dir| shared(dir).unwrap_or_default());
            self.patches.push(Patch { spot, terrain, edges, heap: Heap::default(), trodden: false });
            self.patches.len() - 1
        });
        &mut self.patches[index]
    }

    fn edge(&self, dir: Dir) -> Edge {
        self.patch(self.here()).map_or(Edge::Unknown, |patch| patch.edges[dir as usize])
    }

    fn set_edge(&mut self, dir: Dir, edge: Edge) {
        let (here, next) = (self.here(), towards(self.here(), dir));
        for patch in &mut self.patches {
            if patch.spot == here {
                patch.edges[dir as usize] = edge;
            } else if patch.spot == next {
                patch.edges[dir.back() as usize] = edge;
            }
        }
    }

    fn change_heap(&mut self, change: impl FnOnce(Heap) -> Heap) {
        let here = self.here();
        if let Some(patch) = self.patches.iter_mut().find(|patch| patch.spot == here) {
            patch.heap = change(patch.heap);
        }
    }
}
