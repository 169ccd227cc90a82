//! A game's [`Cx`] without the game's type.

use super::{Event, RoleGame};
use crate::{Cx, Millis, Rng};

/// The parts of [`Cx`] that these rules use.
pub(crate) trait Context {
    fn rng(&mut self) -> &mut Rng;
    fn now(&self) -> Millis;
    fn announce(&mut self, event: Event);
    fn cut_undo(&mut self);
}

impl<G: RoleGame> Context for Cx<G> {
    fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    fn now(&self) -> Millis {
        Cx::now(self)
    }

    fn announce(&mut self, event: Event) {
        Cx::announce(self, event);
    }

    fn cut_undo(&mut self) {
        Cx::cut_undo(self);
    }
}
