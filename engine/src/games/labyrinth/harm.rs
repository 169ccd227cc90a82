//! Shots, wounds, the tick's fever, death and the Hospital.

use super::rules::Cx;
use super::things::Thing;
use super::{Cell, Dir, Ground, Report, Side, State, Status, Trace, Victims};
use crate::Seat;

const INFECTIOUS: Thing = Thing::Body { infectious: true };

impl State {
    /// A wasted shot is reported like any other miss.
    pub(super) fn shoot(&mut self, seat: Seat, dir: Dir, cx: &mut Cx) {
        self.kit_mut(seat).bullets -= 1;
        let mut cell = self.at(seat);
        let victims = loop {
            if matches!(self.map.ground(cell), Ground::Arsenal | Ground::Hospital) {
                break Vec::new();
            }
            let mut others = self.standing_on(cell);
            others.retain(|&other| other != seat);
            match self.map.beside(cell, dir) {
                Some(next) if others.is_empty() && self.map.side(cell, dir) == Side::Open => cell = next,
                _ => break others,
            }
        };
        self.trace(seat, Trace::Shot(dir, cell));
        self.tell(seat, Report::Shot(dir, Victims::of(&victims)), cx);
        victims.into_iter().for_each(|victim| self.wound(victim, cx));
        self.spread(cell, cx);
    }

    fn wound(&mut self, seat: Seat, cx: &mut Cx) {
        if !self.kit(seat).is_fit() {
            return self.die(seat, cx);
        }
        self.drop_everything(seat);
        self.kit_mut(seat).wounded = true;
        self.board.status[seat.index()] = Status::Fleeing;
        self.board.eventful = self.board.round;
        self.trace(seat, Trace::Wounded);
        self.tell(seat, Report::Wounded, cx);
        self.look_down(seat, cx);
    }

    pub(super) fn meet_tick(&mut self, seat: Seat, cx: &mut Cx) {
        let here = self.at(seat);
        if self.woken.contains(&here) {
            self.infect(seat, cx);
        } else {
            self.woken.push(here);
            self.tell(seat, Report::WokeTick, cx);
        }
    }

    /// An infectious body, lying or carried, infects everybody on its cell, unless that is a Hospital.
    pub(super) fn spread(&mut self, cell: Cell, cx: &mut Cx) {
        let present = self.standing_on(cell);
        let carried = present.iter().any(|seat| self.explorers[seat.index()].load == Some(INFECTIOUS));
        let infectious = carried || self.lying_on(cell).any(|thing| thing == INFECTIOUS);
        if infectious && self.map.ground(cell) != Ground::Hospital {
            present.into_iter().for_each(|seat| self.infect(seat, cx));
        }
    }

    fn infect(&mut self, seat: Seat, cx: &mut Cx) {
        let kit = self.kit(seat);
        if kit.immune || kit.fever.is_some() {
            return;
        }
        self.drop_everything(seat);
        // A player who is infected in their own turn gets one more, since the turn under way would use one up.
        self.kit_mut(seat).fever = Some(self.fever.saturating_add((seat == self.board.turn).into()));
        self.tell(seat, Report::Infected(self.fever), cx);
        if kit.wounded {
            self.die(seat, cx);
        }
    }

    /// At the end of each of a player's turns.
    pub(super) fn run_fever(&mut self, seat: Seat, cx: &mut Cx) {
        match self.kit(seat).fever.filter(|_| self.board.status(seat) != Status::Dead) {
            None => {}
            Some(0 | 1) => {
                self.die(seat, cx);
                self.spread(self.at(seat), cx);
            }
            Some(turns) => self.kit_mut(seat).fever = Some(turns - 1),
        }
    }

    pub(super) fn heal(&mut self, seat: Seat, cx: &mut Cx) {
        if std::mem::take(&mut self.kit_mut(seat).wounded) {
            self.trace(seat, Trace::Healed);
            self.tell(seat, Report::Healed, cx);
        }
        if self.kit_mut(seat).fever.take().is_some() {
            self.kit_mut(seat).immune = true;
            self.tell(seat, Report::Cured, cx);
        }
    }

    /// Only the wounded and the infected die, and they have nothing left to drop.
    fn die(&mut self, seat: Seat, cx: &mut Cx) {
        self.things.push((self.at(seat), Thing::Body { infectious: self.kit(seat).fever.is_some() }));
        self.board.status[seat.index()] = Status::Dead;
        self.board.eventful = self.board.round;
        self.trace(seat, Trace::Died);
        self.tell(seat, Report::Died, cx);
    }
}
