//! A company that plays round after round, with one of them leading each: the host, the performer,
//! the narrator, or whoever has left the room.

use serde::{Deserialize, Serialize};

use super::seat_set::SeatSet;
use super::talk::Refusal;
use crate::{Broken, Cx, Departure, Effect, Game, Outcome, Seat, Setup};

/// The most people in a circle.
pub(crate) const MOST_SEATS: usize = 30;

/// Who plays, who leads, and how far they have got. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    /// Those who haven't left, clockwise.
    pub present: Vec<Seat>,
    /// Who leads this round.
    pub lead: Seat,
    /// How many rounds are over.
    pub played: u8,
    /// How many there are to be.
    pub rounds: u8,
    /// By seat.
    pub points: Vec<u8>,
    /// Those who can't read yet.
    #[serde(default, skip_serializing_if = "SeatSet::is_nobody")]
    pub non_readers: SeatSet,
    /// Whether the lead has to read, and so passes over them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lead_reads: bool,
}

impl Circle {
    /// The first lead moves on by a seat with each rematch.
    pub fn new(setup: &Setup, rounds: u8) -> Circle {
        let seats = setup.players.len();
        let lead = Seat((setup.series.len() % seats) as u8);
        let non_readers = Seat::all(seats).filter(|seat| setup.players[seat.index()].cant_read).collect();
        let (present, points) = (Seat::all(seats).collect(), vec![0; seats]);
        Circle { present, lead, played: 0, rounds, points, non_readers, lead_reads: false }
    }

    /// The same, for a game whose lead has to read.
    pub(crate) fn led_by_readers(setup: &Setup, rounds: u8) -> Circle {
        let circle = Circle { lead_reads: true, ..Circle::new(setup, rounds) };
        let leaders: Vec<Seat> = circle.present.iter().copied().filter(|&seat| circle.may_lead(seat)).collect();
        Circle { lead: leaders[setup.series.len() % leaders.len()], ..circle }
    }

    /// Whether the player in `seat` can read.
    pub fn can_read(&self, seat: Seat) -> bool {
        !self.non_readers.contains(seat)
    }

    /// Who else may lead, clockwise. Where nobody can read, a grown-up must be helping, so anybody may.
    pub fn heirs(&self) -> impl Iterator<Item = Seat> {
        self.others().filter(|&seat| self.may_lead(seat))
    }

    fn may_lead(&self, seat: Seat) -> bool {
        !self.lead_reads || self.can_read(seat) || !self.present.iter().any(|&other| self.can_read(other))
    }

    /// Whether the last round has been played.
    pub fn is_over(&self) -> bool {
        self.played >= self.rounds
    }

    /// Everybody but the lead, clockwise from them.
    pub fn others(&self) -> impl Iterator<Item = Seat> {
        self.lead.lap(self.points.len()).skip(1).filter(|seat| self.present.contains(seat))
    }

    /// Gives `seat` a point.
    pub fn score(&mut self, seat: Seat) {
        self.points[seat.index()] = self.points[seat.index()].saturating_add(1);
    }

    /// Ends a round. `heir` leads the next; without one, the lead passes clockwise.
    pub(crate) fn next_round(&mut self, heir: Option<Seat>) {
        self.played = self.played.saturating_add(1);
        let heir = heir.filter(|heir| self.present.contains(heir) && self.may_lead(*heir)).or(self.heirs().next());
        self.lead = heir.unwrap_or(self.lead);
    }

    /// Ends the game here.
    pub fn finish(&mut self) {
        self.rounds = self.played;
    }

    /// What [`Circle::leave`] would do. A round that is dropped while it is `in_play` gives up its secret.
    pub(crate) fn departure(&self, seat: Seat, fewest: usize, in_play: bool) -> Option<Departure> {
        let effect = if self.present.len() <= fewest {
            Effect::GameEnds
        } else if in_play && seat == self.lead {
            Effect::RoundEnds
        } else {
            Effect::PlayGoesOn
        };
        self.present.contains(&seat).then_some(Departure { effect, reveals: in_play && effect != Effect::PlayGoesOn })
    }

    /// Takes in a latecomer with no points, or somebody who left with theirs.
    pub(crate) fn join<G: Game>(&mut self, seat: Seat, cx: &Cx<G>) {
        self.non_readers = (self.non_readers - seat.into()) | cx.non_readers().filter(|&other| other == seat).collect();
        self.points.resize(self.points.len().max(seat.index() + 1), 0);
        if let Err(place) = self.present.binary_search(&seat) {
            self.present.insert(place, seat);
        }
    }

    /// Lets a player go, and ends the game if fewer than `fewest` stay. Returns whether the round
    /// has to be dropped.
    pub fn leave(&mut self, seat: Seat, fewest: usize) -> Result<bool, Refusal> {
        Refusal::unless(self.present.contains(&seat))?;
        let was_leading = seat == self.lead;
        self.present.retain(|&other| other != seat);
        if let Some(next) = { self.heirs().next() }.filter(|_| was_leading) {
            self.lead = next;
        }
        if self.present.len() < fewest {
            self.finish();
        }
        Ok(was_leading || self.is_over())
    }

    /// Places by points. Those with most win, unless everybody is level. Whoever left keeps what they earned.
    pub fn outcome(&self) -> Outcome {
        Outcome { losers: Vec::new(), ..Outcome::ranked(&self.points) }
    }

    /// Whether it could be a circle of `seats`, which stops when fewer than `fewest` stay.
    pub fn check(&self, seats: usize, fewest: usize) -> Result<(), Broken> {
        Broken::unless(self.points.len() == seats, "every seat has a score")?;
        let seated = self.present.is_sorted_by(|a, b| a < b) && self.present.iter().all(|seat| seat.index() < seats);
        Broken::unless(seated, "those present have a seat each")?;
        Broken::unless(self.present.contains(&self.lead), "the lead is present")?;
        Broken::unless(self.is_over() || self.present.len() >= fewest, "enough players are present")
    }
}
