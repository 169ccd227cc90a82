//! A set of seats, small enough to copy.

use std::fmt::{self, Debug};
use std::ops::{BitAnd, BitOr, Sub};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{Rng, Seat};

/// Any of the first 32 seats. A save holds it as a number, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSet(u32);

impl SeatSet {
    /// Nobody.
    pub const NONE: SeatSet = SeatSet(0);

    /// A whole table of `count`.
    pub fn all(count: usize) -> SeatSet {
        Seat::all(count).collect()
    }

    /// Whether `seat` is in the set.
    pub fn contains(self, seat: Seat) -> bool {
        !(self & seat.into()).is_empty()
    }

    /// Whether all of `others` are in the set.
    pub fn covers(self, others: SeatSet) -> bool {
        (others - self).is_empty()
    }

    /// How many seats the set has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no seat.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// [`SeatSet::is_empty`], as serde's `skip_serializing_if` needs it.
    pub fn is_nobody(&self) -> bool {
        self.is_empty()
    }

    /// Its one member, if it has just one.
    pub fn only(self) -> Option<Seat> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// The members, in seat order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..u32::BITS - self.0.leading_zeros()).map(|index| Seat(index as u8)).filter(move |&seat| self.contains(seat))
    }

    /// The first member clockwise from `seat`, counting `seat` itself.
    pub(crate) fn first_from(self, seat: Seat) -> Option<Seat> {
        self.iter().find(|&member| member >= seat).or(self.iter().next())
    }

    /// The next member clockwise after `seat`.
    pub fn after(self, seat: Seat) -> Option<Seat> {
        self.first_from(Seat(seat.0.wrapping_add(1)))
    }

    /// The next member anticlockwise before `seat`.
    pub fn before(self, seat: Seat) -> Option<Seat> {
        self.iter().rfind(|&member| member < seat).or(self.iter().next_back())
    }

    /// The members with the highest `score`, and that score.
    pub fn leaders(self, score: impl Fn(Seat) -> usize) -> (SeatSet, usize) {
        let top = self.iter().map(&score).max().unwrap_or(0);
        (self.iter().filter(|&seat| score(seat) == top).collect(), top)
    }

    /// The members in an order that only `seed` decides, so that a finger's place on a list tells nothing.
    pub fn shuffled(self, seed: u64) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.iter().collect();
        seats.shuffle(&mut Rng::seed_from_u64(seed));
        seats
    }
}

impl From<Seat> for SeatSet {
    fn from(seat: Seat) -> SeatSet {
        SeatSet(1u32.checked_shl(seat.0.into()).unwrap_or(0))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> SeatSet {
        seats.into_iter().fold(SeatSet::NONE, |seat_set, seat| seat_set | seat.into())
    }
}

impl BitAnd for SeatSet {
    type Output = SeatSet;

    fn bitand(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 & other.0)
    }
}

impl BitOr for SeatSet {
    type Output = SeatSet;

    fn bitor(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 | other.0)
    }
}

impl Sub for SeatSet {
    type Output = SeatSet;

    fn sub(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 & !other.0)
    }
}

impl Debug for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::hidden_roles::{ANNA, BORIS, DINA, EGOR, GLEB, VERA, seat_set};

    #[test]
    fn it_is_a_set_in_seat_order() {
        let (ours, theirs) = (seat_set(&[GLEB, ANNA, GLEB]), seat_set(&[GLEB, VERA]));
        assert_eq!((ours.iter().collect::<Vec<_>>(), ours.len()), (vec![ANNA, GLEB], 2));
        assert_eq!(
            [ours & theirs, ours - theirs, ours | theirs],
            [GLEB.into(), ANNA.into(), seat_set(&[ANNA, VERA, GLEB])]
        );
        assert!(ours.covers(GLEB.into()) && !ours.covers(theirs));
        assert_eq!([SeatSet::NONE, GLEB.into(), ours].map(SeatSet::only), [None, Some(GLEB), None]);
    }

    #[test]
    fn it_holds_thirty_two_seats_and_ignores_any_beyond() {
        assert_eq!(SeatSet::all(32).iter().next_back(), Some(Seat(31)));
        assert!(!SeatSet::all(32).contains(Seat(32)) && SeatSet::from(Seat(255)).is_empty());
    }

    #[test]
    fn neighbours_skip_the_gaps_and_go_round_the_table() {
        let ring = seat_set(&[BORIS, GLEB, DINA]);
        assert_eq!([BORIS, VERA, EGOR].map(|seat| ring.first_from(seat)), [BORIS, GLEB, BORIS].map(Some));
        assert_eq!([BORIS, DINA, Seat(255)].map(|seat| ring.after(seat)), [GLEB, BORIS, BORIS].map(Some));
        assert_eq!([BORIS, GLEB].map(|seat| ring.before(seat)), [DINA, BORIS].map(Some));
        assert_eq!((SeatSet::NONE.after(ANNA), SeatSet::NONE.before(ANNA)), (None, None));
    }

    #[test]
    fn the_leaders_are_all_the_members_who_share_the_top_score() {
        let score = |seat: Seat| [2, 1, 2, 9][seat.index()];
        assert_eq!(SeatSet::all(3).leaders(score), (seat_set(&[ANNA, VERA]), 2));
        assert_eq!(SeatSet::NONE.leaders(score), (SeatSet::NONE, 0));
    }

    #[test]
    fn a_shuffle_keeps_everybody_and_follows_its_seed() {
        let table = SeatSet::all(12);
        assert_eq!((seat_set(&table.shuffled(1)), table.shuffled(1).len()), (table, 12));
        assert_eq!(table.shuffled(1), table.shuffled(1));
        assert_ne!(table.shuffled(1), table.shuffled(2));
    }
}
