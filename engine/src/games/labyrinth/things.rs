//! Picking things up and putting them down.

use serde::{Deserialize, Serialize};

use super::rules::Cx;
use super::{Cell, Heap, Item, Prize, Report, State, Trace};
use crate::Seat;

/// An [`Item`] as the host knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Thing {
    Treasure(Prize),
    Body { infectious: bool },
    Bullet,
    Grenade,
}

impl Thing {
    pub fn item(self) -> Item {
        match self {
            Thing::Treasure(_) => Item::Treasure,
            Thing::Body { .. } => Item::Body,
            Thing::Bullet => Item::Bullet,
            Thing::Grenade => Item::Grenade,
        }
    }
}

impl State {
    pub(super) fn heap(&self, cell: Cell) -> Heap {
        self.lying_on(cell).fold(Heap::default(), |heap, thing| heap.plus(thing.item(), 1))
    }

    pub(super) fn lying_on(&self, cell: Cell) -> impl Iterator<Item = Thing> {
        self.things.iter().filter(move |(place, _)| *place == cell).map(|&(_, thing)| thing)
    }

    /// Where each treasure is, lying or carried.
    pub(super) fn treasures(&self) -> Vec<Cell> {
        let carried = self.explorers.iter().filter_map(|explorer| Some((explorer.at, explorer.load?)));
        let all = self.things.iter().copied().chain(carried);
        all.filter(|(_, thing)| thing.item() == Item::Treasure).map(|(cell, _)| cell).collect()
    }

    /// Tells a player what is at their feet, if that has changed.
    pub(super) fn look_down(&mut self, seat: Seat, cx: &mut Cx) {
        let (heap, kit) = (self.heap(self.at(seat)), self.kit(seat));
        if kit.outside.is_none() && kit.underfoot != heap {
            self.kit_mut(seat).underfoot = heap;
            self.tell(seat, Report::Noticed(heap), cx);
        }
    }

    pub(super) fn take(&mut self, seat: Seat, item: Item, cx: &mut Cx) {
        if let Some(load) = self.kit(seat).load.filter(|_| matches!(item, Item::Treasure | Item::Body)) {
            self.drop_one(seat, load, cx);
        }
        self.lift(seat, item);
        self.tell(seat, Report::Took(item), cx);
    }

    /// Takes the one that has lain longest, so that swapping goes through every treasure in a heap.
    pub(super) fn lift(&mut self, seat: Seat, item: Item) {
        let here = self.at(seat);
        let Some(index) = self.things.iter().position(|&(cell, thing)| cell == here && thing.item() == item) else {
            return;
        };
        let (_, thing) = self.things.remove(index);
        match thing {
            Thing::Bullet => self.kit_mut(seat).bullets += 1,
            Thing::Grenade => self.kit_mut(seat).grenades += 1,
            Thing::Treasure(_) | Thing::Body { .. } => self.set_load(seat, Some(thing)),
        }
        if let Thing::Treasure(prize) = thing {
            self.trace(seat, Trace::Lifted(prize));
        }
        self.kit_mut(seat).underfoot = self.heap(here);
    }

    pub(super) fn drop_one(&mut self, seat: Seat, item: Item, cx: &mut Cx) {
        self.put_down(seat, item);
        self.kit_mut(seat).underfoot = self.heap(self.at(seat));
        self.tell(seat, Report::Dropped(item), cx);
    }

    /// The wall charge isn't a thing that can lie about, so it is just lost.
    pub(super) fn drop_everything(&mut self, seat: Seat) {
        for item in Item::ALL {
            (0..self.kit(seat).count(item)).for_each(|_| self.put_down(seat, item));
        }
        self.kit_mut(seat).bricks = 0;
    }

    pub(super) fn set_load(&mut self, seat: Seat, load: Option<Thing>) {
        self.explorers[seat.index()].load = load;
        self.kit_mut(seat).load = load.map(Thing::item);
    }

    fn put_down(&mut self, seat: Seat, item: Item) {
        let explorer = &mut self.explorers[seat.index()];
        let thing = match item {
            Item::Bullet => {
                explorer.kit.bullets -= 1;
                Some(Thing::Bullet)
            }
            Item::Grenade => {
                explorer.kit.grenades -= 1;
                Some(Thing::Grenade)
            }
            Item::Treasure | Item::Body => {
                explorer.kit.load = None;
                explorer.load.take()
            }
        };
        self.things.extend(thing.map(|thing| (explorer.at, thing)));
        if item == Item::Treasure {
            self.trace(seat, Trace::Dropped);
        }
    }
}
