//! Telling the history when an open match ends, and when its ending is taken back.

use super::{GameEntry, Saves, open_key};
use crate::history::{self, History, Played};

/// Follows one open match. Only an ending that it sees happen is recorded, so opening a result records nothing.
#[derive(Clone, Copy, Debug)]
pub struct Endings {
    /// The match's [`history::fingerprint`], while it is over.
    ended: Option<u64>,
}

impl Endings {
    /// For a match that is about to be played, as it was loaded.
    pub fn of<G: GameEntry>(game: &G, opened: &G::Match) -> Endings {
        Endings { ended: G::finished(opened).map(|finished| history::fingerprint(game.id(), &finished)) }
    }

    /// Takes in whether the match is over, once its save says so too.
    pub fn follow<G: GameEntry>(&mut self, saves: &Saves<G>, game: &G, is_over: bool) {
        match self.ended {
            None if is_over => {
                let Some(finished) = saves.load(game, &open_key(game)).as_ref().and_then(G::finished) else { return };
                let played = Played::new(game.id(), finished, saves.last_dealt(game), saves.now);
                self.ended = Some(played.id.deal);
                History::record(saves.storage, played);
            }
            Some(deal) if !is_over => {
                self.ended = None;
                History::change(saves.storage, saves.now, &mut |history| history.retract(deal));
            }
            _ => {}
        }
    }
}
