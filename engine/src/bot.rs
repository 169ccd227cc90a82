//! Asking a bot for a move. Questions and answers are text, so that they can cross to a worker,
//! and a question holds a view and its events: the state never gets there.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::catalog::{self, Visitor};
use crate::{Game, Level, Referee, Rng, Seat, Viewer, json};

/// What a bot brings to a decision, besides what it knows.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mind {
    /// How well to play.
    pub level: Level,
    /// Its own generator, unrelated to the match's.
    pub rng: Rng,
    /// The seats that people hold now. A state can't say, since they leave and come back.
    pub people: Vec<Seat>,
    /// How many times less than its usual budget it may spend.
    haste: u32,
}

impl Mind {
    /// A bot whose choices follow from `seed`.
    pub fn new(level: Level, seed: u64) -> Mind {
        Mind { level, rng: Rng::seed_from_u64(seed), people: Vec::new(), haste: 1 }
    }

    /// The same bot at a table where `people` hold these seats.
    pub fn among(self, people: Vec<Seat>) -> Mind {
        Mind { people, ..self }
    }

    /// The same bot on a budget this many `times` smaller, for tests that play many games.
    pub fn hurried(self, times: u32) -> Mind {
        Mind { haste: times.max(1), ..self }
    }

    /// What it may spend of a `usual` budget. Budgets count steps and never time, so a bot plays as
    /// well on a slow phone.
    pub fn steps(&self, usual: u32) -> u32 {
        usual.div_ceil(self.haste)
    }
}

#[derive(Serialize, Deserialize)]
struct Question<V, E> {
    level: Level,
    seed: u64,
    #[serde(default)]
    people: Vec<Seat>,
    view: V,
    events: Vec<E>,
}

/// What the bot in `seat` is asked; `None` if a person sits there.
pub fn question<G: Game>(referee: &Referee<G>, seat: Seat, seed: u64) -> Option<String> {
    ask(referee, seat, referee.bot(seat)?, seed)
}

/// What a strong bot is asked, to give `seat` a hint; `None` if the game has none. Asking again
/// before anything has happened gets the same answer.
pub fn hint<G: Game>(referee: &Referee<G>, seat: Seat) -> Option<String> {
    let level = G::META.bots.iter().copied().find(|&level| level == Level::Strong)?;
    let mut view = referee.view(Viewer::Seat(seat));
    G::veil_for_hint(&mut view);
    pose(referee, seat, level, 0, view)
}

/// What a bot of `level` would be asked in `seat`, whoever sits there.
pub fn ask<G: Game>(referee: &Referee<G>, seat: Seat, level: Level, seed: u64) -> Option<String> {
    pose(referee, seat, level, seed, referee.view(Viewer::Seat(seat)))
}

fn pose<G: Game>(referee: &Referee<G>, seat: Seat, level: Level, seed: u64, view: G::View) -> Option<String> {
    let events = referee.history(Viewer::Seat(seat)).filter_map(|happening| happening.event()).collect();
    serde_json::to_string(&Question { level, seed, people: people(referee), view, events }).ok()
}

pub(crate) fn people<G: Game>(referee: &Referee<G>) -> Vec<Seat> {
    Seat::all(referee.seats()).filter(|&seat| referee.bot(seat).is_none()).collect()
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
    let Question::<G::View, G::Event> { level, seed, people, view, events } = json::parse(question).ok()?;
    serde_json::to_string(&G::bot(&view, &events, &mut Mind::new(level, seed).among(people))?).ok()
}
