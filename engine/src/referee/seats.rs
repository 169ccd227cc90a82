//! Players who leave a match, come back to it, or come late.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{AnyReferee, Refused, Verdict};
use crate::journal::Step;
use crate::{Departure, Effect, Happening, Input, Joining, Level, Player, Seat, Setup, Viewer};

/// Who was where before a step changed that, for undo.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Seating {
    pub players: Vec<Player>,
    left: Vec<Seat>,
    latecomers: Vec<Player>,
}

impl AnyReferee {
    /// Who has left this game and not come back, whether or not a bot took the seat.
    pub fn left(&self) -> Vec<Seat> {
        // A save from before `left` was kept names them only in its log.
        let was_replaced = |seat| self.lines_for(Viewer::Table).any(|line| line.kind == Happening::Replaced(seat));
        let has_left = |&seat: &Seat| self.left.contains(&seat) || (self.bot(seat).is_some() && was_replaced(seat));
        Seat::all(self.seats()).filter(has_left).collect()
    }

    /// Who is waiting for a seat, in the order in which they came.
    pub fn latecomers(&self) -> &[Player] {
        &self.latecomers
    }

    /// What [`Input::Leave`] would do, or `None` if it would be refused.
    pub fn departure(&self, seat: Seat) -> Option<Departure> {
        if self.is_over() || seat.index() >= self.seats() || self.bot(seat).is_some() || self.left.contains(&seat) {
            None
        } else if self.meta().bots.contains(&Level::Plain) {
            Some(Effect::BotPlays.quietly())
        } else {
            self.rules.departure(&self.state, seat)
        }
    }

    /// Whether a person can have `seat` again in this game: a bot plays it, or they left a game that lets them back.
    pub fn can_come_back(&self, seat: Seat) -> bool {
        !self.is_over()
            && (self.bot(seat).is_some() || (self.meta().joining == Joining::NextRound && self.left.contains(&seat)))
    }

    /// Gives `seat` back to the person whose it was.
    pub fn come_back(&mut self, seat: Seat) -> Result<(), Refused<Infallible>> {
        let (before, seating) = (self.snapshot(), self.seating());
        let mut cx = self.cx();
        if !self.can_come_back(seat) || (self.bot(seat).is_none() && !self.rules.join(&mut self.state, seat, &mut cx)) {
            return Err(Refused::Unasked);
        }
        self.begin_step(before, Some(seating));
        self.setup.players[seat.index()].bot = None;
        self.left.retain(|&other| other != seat);
        self.owe_first_look(seat);
        self.write_down(Some(Step::ComeBack(seat)), Some(self.time));
        self.announce(Happening::CameBack(seat));
        self.record(cx);
        Ok(())
    }

    /// Whether the game takes one more player.
    pub fn has_room(&self) -> bool {
        !self.is_over() && self.meta().seats.contains(&(self.seats() + self.latecomers.len() + 1))
    }

    /// When a latecomer would begin to play.
    pub fn joining(&self) -> Joining {
        self.rules.joining(&self.state)
    }

    /// Takes in a latecomer, who gets the next seat as soon as the rules allow: see [`AnyReferee::joining`].
    pub fn arrive(&mut self, mut player: Player) -> Result<(), Refused<Infallible>> {
        let is_here = |other: &Player| !player.id.is_empty() && other.id == player.id;
        if !self.has_room() || self.setup.players.iter().chain(&self.latecomers).any(is_here) {
            return Err(Refused::Unasked);
        }
        self.begin_step(self.snapshot(), Some(self.seating()));
        player.bot = None;
        self.write_down(Some(Step::Arrive(player.clone())), Some(self.time));
        self.latecomers.push(player);
        self.untouched = false;
        self.seat_latecomers();
        Ok(())
    }

    /// Lets the latecomer at this place in the queue go again.
    pub fn stop_waiting(&mut self, place: usize) {
        if place < self.latecomers.len() {
            self.begin_step(self.snapshot(), Some(self.seating()));
            self.latecomers.remove(place);
            self.write_down(Some(Step::StopWaiting(place)), None);
        }
    }

    /// Makes every change of seats so far final.
    pub(crate) fn settle_seats(&mut self) {
        if let Some(last) = self.undo.iter().rposition(|step| step.seating.is_some()) {
            self.undo.drain(..=last);
        }
    }

    pub(super) fn leave(&mut self, seat: Seat) -> Verdict {
        let departure = self.departure(seat).ok_or(Refused::Unasked)?;
        let (before, seating) = (self.snapshot(), self.seating());
        let mut cx = self.cx();
        if departure.effect == Effect::BotPlays {
            self.setup.players[seat.index()].bot = Some(Level::Plain);
            self.announce(Happening::Replaced(seat));
        } else {
            self.rules.apply(&mut self.state, Input::Leave(seat), &mut cx).map_err(Refused::Rule)?;
        }
        self.begin_step(before, Some(seating));
        self.left.push(seat);
        cx.undo_cut |= departure.reveals;
        self.record(cx);
        Ok(())
    }

    /// Seats as many of those who wait as the rules will take now.
    pub(super) fn seat_latecomers(&mut self) {
        while !self.latecomers.is_empty() && !self.is_over() {
            let (seat, mut cx) = (Seat(self.seats() as u8), self.cx());
            if !self.rules.join(&mut self.state, seat, &mut cx) {
                return;
            }
            let seating = self.seating();
            if let Some(step) = self.undo.last_mut() {
                step.seating.get_or_insert(seating);
            }
            let player = self.latecomers.remove(0);
            self.setup.players.push(player);
            self.fit_to_seats();
            self.owe_first_look(seat);
            self.announce(Happening::Joined(seat));
            self.record(cx);
        }
    }

    pub(super) fn restore_seating(&mut self, seating: Seating) {
        (self.setup.players, self.left, self.latecomers) = (seating.players, seating.left, seating.latecomers);
        self.fit_to_seats();
    }

    fn seating(&self) -> Seating {
        Seating { players: self.setup.players.clone(), left: self.left.clone(), latecomers: self.latecomers.clone() }
    }

    fn fit_to_seats(&mut self) {
        let seats = self.seats();
        self.notes.resize(seats, self.rules.blank_note());
        self.log.resize(seats);
        fit_series(&mut self.setup);
    }
}

/// Gives the earlier games a place for each of today's players, when the last seats have come or gone.
pub(super) fn fit_series(setup: &mut Setup) {
    let had: Vec<Option<Seat>> = Seat::all(setup.players.len()).map(Some).collect();
    setup.series.iter_mut().for_each(|outcome| *outcome = outcome.reseated(&had));
}
