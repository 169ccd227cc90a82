//! What a review needs of a finished match, with its game's types erased.

use engine::review::{self, Decision, TurningPoint};
use engine::{Replay, Seat, Viewer};

use super::Screens;
use crate::ui::avatar::Players;

/// A turning point in words.
#[derive(Clone)]
pub struct Told {
    /// The move that was played, and the better one.
    pub moves: [String; 2],
    /// What is plainly wrong with the first, or else what speaks for the second.
    pub reason: String,
}

pub trait Reviewing {
    /// See [`review::decisions`].
    fn decisions(&self, seat: Seat) -> Vec<Decision>;
    fn tell(&self, seat: Seat, point: &TurningPoint, players: &Players) -> Option<Told>;
    /// The save of a practice match for `seat`, from just before the step `at`.
    fn practice(&self, seat: Seat, at: usize, label: &str, seed: u64) -> String;
}

impl<G: Screens> Reviewing for Replay<G> {
    fn decisions(&self, seat: Seat) -> Vec<Decision> {
        review::decisions(self, seat)
    }

    fn tell(&self, seat: Seat, point: &TurningPoint, players: &Players) -> Option<Told> {
        let (view, (_, played)) = (self.at(point.at).view(Viewer::Seat(seat)), self.journal().action(point.at)?);
        let (better, reason) = (const { G::SCREEN_EXTRAS.read_advice })(&point.verdict.advice, players)?;
        let reason = (const { G::SCREEN_EXTRAS.flaw })(&played, &better, &view).unwrap_or(reason);
        let name = |action| (const { G::SCREEN_EXTRAS.name_move })(action, &view, players);
        Some(Told { moves: [name(played)?, name(better)?], reason })
    }

    fn practice(&self, seat: Seat, at: usize, label: &str, seed: u64) -> String {
        let mut referee = self.at(at);
        referee.make_practice(seat, label, seed);
        referee.save()
    }
}
