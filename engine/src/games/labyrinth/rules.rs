//! A turn: its step, what the ground does, walls, and who is next.

use rand::seq::IndexedRandom;

use super::things::Thing;
use super::{
    Action, BELT, Cell, Dir, End, Event, Ground, Heap, Item, Kit, Labyrinth, Masonry, Prize, Report, Side, Sight,
    State, Status, Terrain, Trace,
};
use crate::{Seat, Viewer};

pub(super) type Cx = crate::Cx<Labyrinth>;

impl State {
    /// Carries out an action that the view allows.
    pub(super) fn play(&mut self, action: Action, cx: &mut Cx) {
        let seat = self.board.turn;
        match action {
            Action::Draw => self.board.end = Some(End::Draw),
            Action::Name(cell) => {
                self.board.status[seat.index()] = Status::Walking;
                self.explorers[seat.index()].named = Some(cell);
                self.trace(seat, Trace::Named(cell));
                self.enter(seat, cell, Report::Placed(self.terrain(cell)), cx);
            }
            Action::Remain => {
                self.board.status[seat.index()] = Status::Walking;
                self.tell(seat, Report::Remained, cx);
                self.spread(self.at(seat), cx);
            }
            Action::Go { way: Some(dir), .. } => self.step(seat, dir, cx),
            Action::Go { way: None, .. } => self.stay(seat, cx),
            Action::End => {}
            Action::Shoot(dir) => self.shoot(seat, dir, cx),
            Action::Throw(dir) => self.throw(seat, dir, cx),
            Action::Build(dir) => self.build(seat, dir, cx),
            Action::Take(item) => self.take(seat, item, cx),
            Action::Drop(item) => self.drop_one(seat, item, cx),
        }

        let kit = self.kit(seat);
        let done = match action {
            Action::Name(_) | Action::End => true,
            Action::Go { linger, .. } => !linger || !kit.is_fit() || kit.outside.is_some(),
            _ => self.board.status(seat) == Status::Dead,
        };
        self.kit_mut(seat).stepped = !done && (kit.stepped || matches!(action, Action::Go { .. }));
        self.count_the_living();
        if done && self.board.end.is_none() {
            self.run_fever(seat, cx);
            self.count_the_living();
            self.pass_turn(cx);
        }
        if self.board.end.is_none() && !self.board.is_naming() {
            self.look_down(self.board.turn, cx);
        }
    }

    fn step(&mut self, seat: Seat, dir: Dir, cx: &mut Cx) {
        let here = self.at(seat);
        if self.kit_mut(seat).outside.take().is_some() {
            self.trace(seat, Trace::Walked(here));
            return self.enter(seat, here, Report::Returned(dir, self.terrain(here)), cx);
        }
        match (self.map.side(here, dir), self.map.beside(here, dir)) {
            (Side::Open, Some(next)) => {
                self.trace(seat, Trace::Walked(next));
                self.enter(seat, next, Report::Moved(dir, self.terrain(next)), cx);
            }
            (Side::Open, None) => self.leave(seat, dir, cx),
            (Side::Wall | Side::Door, _) => {
                self.trace(seat, Trace::Bumped(dir));
                match self.terrain(here) {
                    Terrain::River => self.enter(seat, here, Report::Blocked(dir, Terrain::River), cx),
                    terrain => self.tell(seat, Report::Blocked(dir, terrain), cx),
                }
            }
        }
    }

    fn stay(&mut self, seat: Seat, cx: &mut Cx) {
        let here = self.at(seat);
        match self.terrain(here) {
            terrain @ (Terrain::River | Terrain::Pit) => self.enter(seat, here, Report::Stayed(terrain), cx),
            terrain => {
                self.tell(seat, Report::Stayed(terrain), cx);
                self.use_ground(seat, cx);
            }
        }
    }

    /// A river, pit or forest moves them once, and everything else happens where they land.
    fn enter(&mut self, seat: Seat, cell: Cell, report: Report, cx: &mut Cx) {
        let landings: Vec<Cell> = self.map.landings(cell).iter().collect();
        let landing = *landings.choose(&mut cx.rng).unwrap_or(&cell);
        if landing != cell {
            self.trace(seat, Trace::Swept(landing));
        }
        self.explorers[seat.index()].at = landing;
        self.tell(seat, report, cx);
        self.use_ground(seat, cx);

        let heap = self.heap(landing);
        self.kit_mut(seat).underfoot = heap;
        if !heap.is_empty() {
            self.tell(seat, Report::Found(heap), cx);
        }
        if self.map.ground(landing) == Ground::Tick {
            self.meet_tick(seat, cx);
        }
        self.spread(landing, cx);

        let kit = self.kit(seat);
        if heap.count(Item::Treasure) > 0 && kit.is_fit() && kit.load.is_none() {
            self.lift(seat, Item::Treasure);
            self.tell(seat, Report::Lifted, cx);
        }
    }

    fn use_ground(&mut self, seat: Seat, cx: &mut Cx) {
        let (here, kit) = (self.at(seat), self.kit(seat));
        match self.map.ground(here) {
            Ground::Hospital => self.heal(seat, cx),
            Ground::Arsenal => {
                let options = self.board.options;
                let full = Kit { bullets: options.bullets(), grenades: BELT, bricks: options.building.into(), ..kit };
                if kit.is_fit() && kit != full {
                    *self.kit_mut(seat) = full;
                    self.tell(seat, Report::Refilled, cx);
                }
            }
            Ground::Hill => {
                let sight = |cell| Sight {
                    terrain: self.terrain(cell),
                    heap: self.heap(cell),
                    someone: !self.standing_on(cell).is_empty(),
                };
                self.tell(seat, Report::Saw(Dir::ALL.map(|dir| self.map.beside(here, dir).map(sight))), cx);
            }
            _ => {}
        }
    }

    fn leave(&mut self, seat: Seat, dir: Dir, cx: &mut Cx) {
        let kit = self.kit_mut(seat);
        (kit.outside, kit.underfoot) = (Some(dir), Heap::default());
        self.trace(seat, Trace::Left(dir));
        self.tell(seat, Report::Left(dir), cx);
        if let Some(Thing::Treasure(prize)) = self.explorers[seat.index()].load {
            self.tell(seat, Report::CarriedOut(prize), cx);
            self.board.eventful = self.board.round;
            match prize {
                Prize::True => self.board.end = Some(End::Treasure(seat)),
                Prize::False => {
                    self.set_load(seat, None);
                    self.trace(seat, Trace::Fooled);
                }
            }
        }
    }

    fn throw(&mut self, seat: Seat, dir: Dir, cx: &mut Cx) {
        self.kit_mut(seat).grenades -= 1;
        let here = self.at(seat);
        let falls = match self.map.side(here, dir) {
            Side::Open => false,
            Side::Wall => self.map.beside(here, dir).is_some(),
            Side::Door => true,
        };
        if falls {
            self.map.set_side(here, dir, Side::Open);
            self.trace(seat, Trace::Blasted(dir));
        }
        self.tell(seat, Report::Threw(dir, falls), cx);
    }

    fn build(&mut self, seat: Seat, dir: Dir, cx: &mut Cx) {
        self.kit_mut(seat).bricks -= 1;
        let here = self.at(seat);
        // A wall may not cut off a false treasure either, or the answer would tell which is true.
        let masonry = match self.map.side(here, dir) {
            Side::Wall | Side::Door => Masonry::Needless,
            Side::Open if self.map.can_spare(here, dir, &self.treasures()) => Masonry::Stands,
            Side::Open => Masonry::Crumbles,
        };
        if masonry == Masonry::Stands {
            self.map.set_side(here, dir, Side::Wall);
            self.trace(seat, Trace::Built(dir));
        }
        self.tell(seat, Report::Built(dir, masonry), cx);
    }

    fn count_the_living(&mut self) {
        let mut living = Seat::all(self.explorers.len()).filter(|&seat| self.board.status(seat) != Status::Dead);
        let end = match (living.next(), living.next()) {
            (None, _) => Some(End::Draw),
            (Some(last), None) if self.explorers.len() > 1 => Some(End::Survivor(last)),
            _ => None,
        };
        self.board.end = self.board.end.or(end);
    }

    fn pass_turn(&mut self, cx: &mut Cx) {
        let seats = self.explorers.len();
        if self.board.options.private {
            self.tell(self.board.turn, Report::Passed, cx);
        }
        let board = &mut self.board;
        for seat in board.turn.left(seats).lap(seats) {
            board.round = board.round.saturating_add((seat == board.first).into());
            board.turn = seat;
            if board.status(seat) != Status::Dead {
                break;
            }
        }
    }

    pub(super) fn tell(&self, seat: Seat, report: Report, cx: &mut Cx) {
        // Reports are how the map is learnt, and no view keeps them.
        let event = Event(seat, report);
        if !self.board.options.private || matches!(report, Report::CarriedOut(_)) {
            cx.reveal(Viewer::Table, event);
        } else if report.is_public() {
            cx.announce(event);
        } else {
            cx.reveal(Viewer::Seat(seat), event);
        }
    }

    pub(super) fn trace(&mut self, seat: Seat, trace: Trace) {
        self.replay.record(seat, trace);
    }

    pub(super) fn at(&self, seat: Seat) -> Cell {
        self.explorers[seat.index()].at
    }

    pub(super) fn kit(&self, seat: Seat) -> Kit {
        self.explorers[seat.index()].kit
    }

    pub(super) fn kit_mut(&mut self, seat: Seat) -> &mut Kit {
        &mut self.explorers[seat.index()].kit
    }

    /// Those who are fleeing or outside are on no cell.
    pub(super) fn standing_on(&self, cell: Cell) -> Vec<Seat> {
        let present = |&seat: &Seat| self.board.status(seat) == Status::Walking && self.kit(seat).outside.is_none();
        Seat::all(self.explorers.len()).filter(present).filter(|&seat| self.at(seat) == cell).collect()
    }

    fn terrain(&self, cell: Cell) -> Terrain {
        self.map.ground(cell).terrain()
    }
}
