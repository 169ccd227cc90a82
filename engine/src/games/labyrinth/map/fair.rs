//! Who can get where without a grenade, and what makes a map unfair.

use super::{CELLS, Cell, Cells, Dir, Ground, Map, Prize, Side};

/// Something that every player must be able to walk to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The true treasure.
    Treasure,
    /// The open exit.
    Exit,
    /// Any Arsenal.
    Arsenal,
    /// Any Hospital.
    Hospital,
}

/// One reason why a map is unfair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// The map has none.
    Missing(Goal),
    /// From these cells there is no way to it.
    CutOff(Goal, Cells),
    /// More than one exit is open, from these cells.
    SpareExits(Cells),
    /// These Hospitals adjoin an Arsenal.
    HospitalByArsenal(Cells),
    /// The only pit has nowhere to lead.
    LonePit(Cells),
}

impl Lack {
    /// Where the trouble is.
    pub fn cells(self) -> Cells {
        match self {
            Lack::Missing(_) => Cells::default(),
            Lack::CutOff(_, cells)
            | Lack::SpareExits(cells)
            | Lack::HospitalByArsenal(cells)
            | Lack::LonePit(cells) => cells,
        }
    }
}

/// For each cell, where one turn can end.
pub struct MoveGraph {
    landings: [Cells; CELLS],
    next: [Cells; CELLS],
    /// Everywhere but a river's source, which nobody is left on.
    pub(super) footing: Cells,
}

impl MoveGraph {
    pub fn of(map: &Map) -> MoveGraph {
        let none = [Cells::default(); CELLS];
        let mut graph = MoveGraph { landings: none, next: none, footing: Cells::default() };
        for cell in map.cells() {
            graph.landings[cell.index()] = map.landings(cell);
            graph.footing = graph.footing.with(graph.landings[cell.index()]);
        }
        map.cells().for_each(|cell| graph.refresh(map, cell));
        graph
    }

    /// Takes in a change to the walls of `cell`.
    pub(super) fn refresh(&mut self, map: &Map, cell: Cell) {
        let open = Dir::ALL.into_iter().filter(|&dir| map.side(cell, dir) == Side::Open);
        let staying = matches!(map.ground(cell), Ground::River(_) | Ground::Pit(_)).then_some(cell);
        let entered = open.filter_map(|dir| map.beside(cell, dir)).chain(staying);
        self.next[cell.index()] = entered.fold(Cells::default(), |all, cell| all.with(self.landings[cell.index()]));
    }

    /// Whether a player on `start` can get to each of `goals`.
    pub(super) fn leads(&self, start: Cell, goals: Cells) -> bool {
        let (mut reached, mut fresh) = (Cells::of(start), Cells::of(start));
        while !fresh.is_empty() && !goals.without(reached).is_empty() {
            fresh = fresh.iter().fold(Cells::default(), |all, cell| all.with(self.next[cell.index()])).without(reached);
            reached = reached.with(fresh);
        }
        goals.without(reached).is_empty()
    }

    pub(super) fn after(&self, cell: Cell) -> Cells {
        self.next[cell.index()]
    }

    /// The cells from which one of `goals` can be reached, and how many turns the farthest needs.
    pub(crate) fn towards(&self, goals: Cells) -> (Cells, u8) {
        let (mut reaching, mut turns) = (goals.within(self.footing), 0);
        loop {
            let rest = self.footing.without(reaching).iter();
            let fresh: Cells = rest.filter(|cell| self.next[cell.index()].meets(reaching)).collect();
            if fresh.is_empty() {
                return (reaching, turns);
            }
            (reaching, turns) = (reaching.with(fresh), turns + 1);
        }
    }
}

impl Map {
    /// All that makes the map unfair; nothing, for a fair one.
    pub fn lacks(&self) -> Vec<Lack> {
        let (graph, mut lacks) = (MoveGraph::of(self), Vec::new());
        for goal in [Goal::Treasure, Goal::Exit, Goal::Arsenal, Goal::Hospital] {
            let goals = self.goal(goal);
            let stranded = graph.footing.without(graph.towards(goals).0);
            if goals.is_empty() {
                lacks.push(Lack::Missing(goal));
            } else if !stranded.is_empty() {
                lacks.push(Lack::CutOff(goal, stranded));
            }
        }
        if self.open_exits().count() > 1 {
            lacks.push(Lack::SpareExits(self.goal(Goal::Exit)));
        }
        let by_arsenal = |&cell: &Cell| self.neighbours(cell).any(|next| self.ground(next) == Ground::Arsenal);
        let crowded: Cells = self.goal(Goal::Hospital).iter().filter(by_arsenal).collect();
        if !crowded.is_empty() {
            lacks.push(Lack::HospitalByArsenal(crowded));
        }
        if self.pits().count() == 1 {
            lacks.push(Lack::LonePit(self.pits().map(|(cell, _)| cell).collect()));
        }
        lacks
    }

    /// Whether the map has a true treasure and an open exit. A host may want any other unfairness.
    pub fn is_playable(&self) -> bool {
        !self.goal(Goal::Treasure).is_empty() && !self.goal(Goal::Exit).is_empty()
    }

    /// The most turns that the shortest way to a Hospital takes, from anywhere that has one.
    pub fn longest_way_to_hospital(&self) -> u8 {
        MoveGraph::of(self).towards(self.goal(Goal::Hospital)).1
    }

    /// Whether a new wall here would cut no river and no exit, and take from nobody their way to an
    /// Arsenal, a Hospital, an exit or any of `treasures`.
    pub(crate) fn can_spare(&self, cell: Cell, dir: Dir, treasures: &[Cell]) -> bool {
        if self.beside(cell, dir).is_none() || self.flows(cell, dir) {
            return false;
        }
        let mut walled = self.clone();
        walled.set_side(cell, dir, Side::Wall);
        let (before, after) = (MoveGraph::of(self), MoveGraph::of(&walled));
        let places = [Goal::Exit, Goal::Arsenal, Goal::Hospital].map(|goal| self.goal(goal));
        let mut goals = places.into_iter().chain(treasures.iter().copied().map(Cells::of));
        goals.all(|goal| before.towards(goal).0 == after.towards(goal).0)
    }

    fn goal(&self, goal: Goal) -> Cells {
        match goal {
            Goal::Treasure => self.cells().filter(|&cell| self.prize(cell) == Some(Prize::True)).collect(),
            Goal::Exit => self.open_exits().collect(),
            Goal::Arsenal => self.all_of(Ground::Arsenal),
            Goal::Hospital => self.all_of(Ground::Hospital),
        }
    }
}
