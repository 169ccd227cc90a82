//! The part of a referee that takes and gives its game's own types.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use rand::SeedableRng;

use super::{AnyReferee, Refused, Verdict};
use crate::erased::{Erased, boxed, unbox};
use crate::log::Line;
use crate::{BadSetup, Extras, Game, Happening, Input, Journal, Rng, Seat, Setup, Viewer, rules};

/// Runs one match. The state never leaves it: callers get views and events. Most of its methods are those of
/// [`AnyReferee`].
pub struct Referee<G: Game>(AnyReferee, PhantomData<fn() -> G>);

impl<G: Game> Referee<G> {
    /// Deals a new match. The same set-up, seed and inputs always give the same game.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, BadSetup> {
        const { Extras::<G>::assert_paired() };
        AnyReferee::new(rules::of::<G>(), setup, seed).map(Self::of)
    }

    /// The journal's match after its first `steps`, if today's rules allow them.
    pub fn after(journal: &Journal, steps: usize) -> Option<Self> {
        AnyReferee::after(rules::of::<G>(), journal, steps).map(Self::of)
    }

    /// What `viewer` knows now. A seat that doesn't exist knows what the table does.
    pub fn view(&self, viewer: Viewer) -> G::View {
        G::view(self.state.get(), if viewer.fits(self.seats()) { viewer } else { Viewer::Table })
    }

    /// All that `viewer` has been told, oldest first, as far back as it is kept: see [`Meta::whole_history`](crate::Meta::whole_history).
    pub fn history(&self, viewer: Viewer) -> impl Iterator<Item = &Happening<G::Event>> {
        self.lines_for(viewer).map(Line::happening)
    }

    /// What `viewer` has been told since [`AnyReferee::told`] gave `count`.
    pub fn told_since(&self, viewer: Viewer, count: usize) -> impl Iterator<Item = &Happening<G::Event>> {
        self.history(viewer).skip(count.saturating_sub(self.log.forgotten(viewer)))
    }

    /// What `seat` has been told since they last acted or put the phone down.
    pub fn recap(&self, seat: Seat) -> impl Iterator<Item = &Happening<G::Event>> {
        self.log.told(Viewer::Seat(seat), self.log.seen(seat)).map(Line::happening)
    }

    /// Carries out an input, or changes nothing. Only a person's action or leaving starts an undo
    /// step: what follows from it is undone with it.
    pub fn apply(&mut self, input: Input<G::Action>) -> Result<(), Refused<G::Refusal>> {
        Self::verdict(self.apply_having_looked(input.map(boxed), true))
    }

    /// What `seat` keeps for themselves.
    pub fn note(&self, seat: Seat) -> G::Note {
        self.notes.get(seat.index()).map(Erased::get).cloned().unwrap_or_default()
    }

    /// Replaces what `seat` keeps for themselves.
    pub fn set_note(&mut self, seat: Seat, note: G::Note) {
        if let Some(slot) = self.0.notes.get_mut(seat.index()) {
            // A deal in which somebody has written something down is no longer one to throw away.
            self.0.untouched &= note == G::Note::default();
            *slot = Erased::new(note);
        }
    }

    /// Rearranges everything that `viewer` doesn't know; see [`Game::scramble`].
    pub fn scramble(&mut self, viewer: Viewer, seed: u64) {
        (self.0.rng, self.0.journal) = (Rng::seed_from_u64(seed), None);
        G::scramble(self.0.state.get_mut(), viewer, &mut self.0.rng);
    }

    /// A journal for a finished match that has none; see [`Recall`](crate::Recall).
    pub(crate) fn recall(&self) -> Option<Journal> {
        let recall = G::EXTRAS.recall.filter(|_| self.is_over() && self.journal.is_none())?;
        let told: Vec<_> = self.log.lines().filter_map(|line| line.happening().event()).collect();
        let mut setup = self.setup.clone();
        let moves = recall(self.state.get(), &told, &mut setup);
        let mut recalled = Self::new(setup, 0).ok()?.0;
        for (seat, action) in moves {
            _ = recalled.act_for(Viewer::Seat(seat), boxed(action));
        }
        recalled.journal.filter(|_| (G::EXTRAS.is_recalled)(recalled.state.get(), self.state.get()))
    }

    /// Gives a refusal its type back.
    pub(crate) fn verdict(verdict: Verdict) -> Result<(), Refused<G::Refusal>> {
        verdict.map_err(|refused| match refused {
            Refused::Rule(refusal) => Refused::Rule(unbox(refusal)),
            Refused::Unasked => Refused::Unasked,
        })
    }

    pub(crate) fn of(referee: AnyReferee) -> Self {
        Referee(referee, PhantomData)
    }
}

/// Deriving it would ask that the rulebook be `Clone` too.
impl<G: Game> Clone for Referee<G> {
    fn clone(&self) -> Self {
        Self::of(self.0.clone())
    }
}

impl<G: Game> Deref for Referee<G> {
    type Target = AnyReferee;

    fn deref(&self) -> &AnyReferee {
        &self.0
    }
}

impl<G: Game> DerefMut for Referee<G> {
    fn deref_mut(&mut self) -> &mut AnyReferee {
        &mut self.0
    }
}
