//! Playing on from the middle of a finished match.

use rand::SeedableRng;

use super::AnyReferee;
use crate::{Level, Rng, Seat};

impl AnyReferee {
    /// Makes this position [practice](crate::Setup::practice) for `seat`, with a plain bot for every other person.
    /// The cards lie as they did, and `seed` gives any luck that is still to come.
    pub fn make_practice(&mut self, seat: Seat, label: &str, seed: u64) {
        for (other, player) in Seat::all(self.seats()).zip(&mut self.setup.players) {
            if other != seat && player.bot.is_none() {
                // The bot borrows their name and face, but mustn't be taken for them in a rematch.
                (player.bot, player.id) = (Some(Level::Plain), String::new());
            }
        }
        (self.setup.practice, self.setup.challenge, self.setup.series) = (Some(label.into()), None, Vec::new());
        (self.rng, self.journal, self.untouched) = (Rng::seed_from_u64(seed), None, false);
        (self.undo, self.left, self.latecomers, self.yet_to_look) = Default::default();
        self.mark_looked(seat);
    }
}
