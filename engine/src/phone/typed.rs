//! The part of a phone that takes and gives its game's own types.

use std::ops::{Deref, DerefMut};

use super::AnyPhone;
use crate::erased::boxed;
use crate::{Game, Referee, Refused, Seat, Viewer};

type Verdict<G> = Result<(), Refused<<G as Game>::Refusal>>;

/// A match as it is played on one phone. Nothing here is saved, so a match always reopens on the table. Most of its
/// methods are those of [`AnyPhone`].
pub struct Phone<G: Game>(AnyPhone<Referee<G>>);

impl<G: Game> Phone<G> {
    /// Lays a match on the table.
    pub fn new(referee: Referee<G>) -> Self {
        Phone(AnyPhone { referee, holder: Viewer::Table, secrets_seen: None, closed: None, wants_ends: false })
    }

    /// The match.
    pub fn referee(&self) -> &Referee<G> {
        &self.0.referee
    }

    /// The match, for what doesn't depend on who holds the phone: time, notes, deadlines, supplies.
    pub fn referee_mut(&mut self) -> &mut Referee<G> {
        &mut self.0.referee
    }

    /// An action by whoever is looking at the screen. The table may speak for a person, as when it
    /// takes in Durak, but never for a bot. A lone person who has no move of their own speaks for the
    /// table.
    pub fn act(&mut self, action: G::Action) -> Verdict<G> {
        Referee::<G>::verdict(self.deref_mut().act(boxed(action)))
    }

    /// An action by one of the people whom this screen prompts, as at a chess board on the table. Where
    /// nothing is hidden, one who isn't prompted may speak too, as to resign.
    pub fn act_as(&mut self, seat: Seat, action: G::Action) -> Verdict<G> {
        Referee::<G>::verdict(self.deref_mut().act_as(seat, boxed(action)))
    }

    /// An action by the person at one end. One who hasn't `looked` at their hand for it keeps their recap.
    pub fn act_at_end(&mut self, seat: Seat, action: G::Action, looked: bool) -> Verdict<G> {
        Referee::<G>::verdict(self.deref_mut().act_at_end(seat, boxed(action), looked))
    }

    /// Makes the move that [`NextStep::Automatic`](super::NextStep::Automatic) stands for.
    pub fn advance(&mut self) -> Verdict<G> {
        Referee::<G>::verdict(self.deref_mut().advance())
    }

    /// Makes a bot's move, if that bot is the one to move.
    pub fn answer(&mut self, seat: Seat, action: G::Action) -> Verdict<G> {
        Referee::<G>::verdict(self.deref_mut().answer(seat, boxed(action)))
    }
}

impl<G: Game> Deref for Phone<G> {
    type Target = AnyPhone;

    fn deref(&self) -> &AnyPhone {
        &self.0
    }
}

impl<G: Game> DerefMut for Phone<G> {
    fn deref_mut(&mut self) -> &mut AnyPhone {
        &mut self.0
    }
}
