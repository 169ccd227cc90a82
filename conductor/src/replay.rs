//! A replay's frames: the same as a live match's, with nobody asked to do anything.

use engine::{Game, HandOff, Phone, Replay, Seat, Viewer};

use crate::Frame;
use crate::frame::events_since;

/// A finished match at one of its [stops](Replay::stops).
pub struct Moment<G: Game> {
    /// Its events and its recap are what the viewer was told since the stop before.
    pub frame: Frame<G>,
    /// What each seat knew.
    pub views: Vec<G::View>,
}

impl<G: Game> Moment<G> {
    /// Somebody who had yet to get a seat sees the table.
    pub fn of(replay: &Replay<G>, stop: usize, viewer: Viewer) -> Moment<G> {
        let at = |stop: usize| replay.at(replay.stops().get(stop).copied().unwrap_or(usize::MAX));
        let phone = Phone::new(at(stop));
        let (referee, before) = (phone.referee(), stop.checked_sub(1).map(at));
        let seats = referee.setup().players.len();
        let viewer = if viewer.seat().is_some_and(|seat| seat.index() >= seats) { Viewer::Table } else { viewer };
        let told = |viewer| before.as_ref().map_or(0, |before| before.told(viewer));

        let mut frame = Frame::seen_by(&phone, viewer);
        frame.events = events_since(referee, viewer, told(viewer));
        frame.announced = events_since(referee, Viewer::Table, told(Viewer::Table));
        frame.recap = referee.told_since(viewer, told(viewer)).cloned().collect();
        frame.status.stand_still();
        Moment { frame, views: Seat::all(seats).map(|seat| referee.view(Viewer::Seat(seat))).collect() }
    }
}

impl crate::Status {
    fn stand_still(&mut self) {
        self.is_replay = true;
        self.hand_off = HandOff::Turn(Vec::new());
        (self.closer, self.two_people, self.thinking) = (None, None, None);
        (self.is_asked, self.is_reading, self.is_settled, self.can_undo) = (false, false, false, false);
        (self.calls_to_look, self.is_first_look) = (false, false);
    }
}
