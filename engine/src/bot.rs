//! Asking a bot for a move. Questions and answers are text, so that they can cross to a worker,
//! and a question holds a view and its events: the state never gets there.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::catalog::{self, Visitor};
use crate::{Game, Level, Referee, Rng, Seat, Viewer};

/// What a bot brings to a decision, besides what it knows.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mind {
    /// How well to play.
    pub level: Level,
    /// Its own generator, unrelated to the match's.
    pub rng: Rng,
}

impl Mind {
    /// A bot whose choices follow from `seed`.
    pub fn new(level: Level, seed: u64) -> Mind {
        Mind { level, rng: Rng::seed_from_u64(seed) }
    }
}

#[derive(Serialize, Deserialize)]
struct Question<V, E> {
    level: Level,
    seed: u64,
    view: V,
    events: Vec<E>,
}

/// What the bot in `seat` is asked; `None` if a person sits there.
pub fn question<G: Game>(referee: &Referee<G>, seat: Seat, seed: u64) -> Option<String> {
    let viewer = Viewer::Seat(seat);
    let events = referee.history(viewer).filter_map(|happening| happening.event()).collect();
    let question = Question { level: referee.bot(seat)?, seed, view: referee.view(viewer), events };
    serde_json::to_string(&question).ok()
}

/// The action, as JSON, with which a bot of the registered game `id` answers a [`question`].
pub fn answer(id: &str, question: &str) -> Option<String> {
    struct Thinker<'a> {
        id: &'a str,
        question: &'a str,
        answer: Option<String>,
    }

    impl Visitor for Thinker<'_> {
        fn game<G: Game>(&mut self) {
            if G::META.id == self.id {
                self.answer = think::<G>(self.question);
            }
        }
    }

    let mut thinker = Thinker { id, question, answer: None };
    catalog::visit(&mut thinker);
    thinker.answer
}

fn think<G: Game>(question: &str) -> Option<String> {
    let Question::<G::View, G::Event> { level, seed, view, events } = serde_json::from_str(question).ok()?;
    serde_json::to_string(&G::bot(&view, &events, &mut Mind::new(level, seed))?).ok()
}
