//! The registry. A game listed here gets the shared checks and a place in the bots' worker.

use crate::{Game, games};

/// Something to do with each game, whatever its types.
pub trait Visitor {
    /// Called once for each game.
    fn game<G: Game>(&mut self);
}

/// Shows `visitor` every game.
pub fn visit(visitor: &mut impl Visitor) {
    visitor.game::<games::durak::Durak>();
    visitor.game::<games::mafia::Mafia>();
    visitor.game::<games::office_mafia::OfficeMafia>();
    visitor.game::<games::word_cards::WordCards>();
    visitor.game::<games::contact::Contact>();
    visitor.game::<games::pantomime::Pantomime>();
    visitor.game::<games::situations::Situations>();
    visitor.game::<games::training::Training>();
    visitor.game::<games::uno::Uno>();
    visitor.game::<games::whist::Whist>();
    visitor.game::<games::cheat::Cheat>();
    visitor.game::<games::merchant::Merchant>();
}
