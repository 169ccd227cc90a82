//! The deal and the inputs of a match, from which it can be played again. `docs/replays.md` describes it.

mod text;

use serde::de::DeserializeOwned;

use crate::{Millis, Player, Seat, Setup, Viewer, json};

/// A longer match gives up its journal, so that its save stays small.
const LONGEST: usize = 10_000;

/// How a match came to be as it is. Steps that were undone aren't in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    setup: Setup,
    seed: u64,
    /// One of each step that was made, as text, in the order of their first use.
    phrases: Vec<String>,
    /// Each step's position in `phrases`, and the game time, if the rules looked at it.
    steps: Vec<(usize, Option<Millis>)>,
}

/// One thing that changed a match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    /// The action is JSON, so that one copy of this module serves every game.
    Act(Viewer, String),
    Deadline,
    Leave(Seat),
    ComeBack(Seat),
    Arrive(Player),
    StopWaiting(usize),
}

impl Journal {
    pub(crate) fn new(setup: Setup, seed: u64) -> Journal {
        Journal { setup, seed, phrases: Vec::new(), steps: Vec::new() }
    }

    /// The table as it was dealt.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many steps it has.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether it has only the deal.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Who acted at this step, counting from 0, and how; `None` if the step is no action.
    pub fn action<A: DeserializeOwned>(&self, index: usize) -> Option<(Viewer, A)> {
        let (Step::Act(by, action), _) = self.step(index)? else { return None };
        Some((by, json::parse(&action).ok()?))
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn step(&self, index: usize) -> Option<(Step, Option<Millis>)> {
        let &(phrase, time) = self.steps.get(index)?;
        Some((Step::parse(self.phrases.get(phrase)?)?, time))
    }

    /// Adds a step, and returns whether there was room for it.
    pub(crate) fn push(&mut self, step: &Step, time: Option<Millis>) -> bool {
        let phrase = step.phrase();
        let known = self.phrases.iter().position(|other| *other == phrase);
        self.steps.push((known.unwrap_or(self.phrases.len()), time));
        self.phrases.extend(known.is_none().then_some(phrase));
        self.len() <= LONGEST
    }

    /// Forgets all but the first `len` steps.
    pub(crate) fn rewind(&mut self, len: usize) {
        self.steps.truncate(len);
        self.phrases.truncate(self.steps.iter().map(|(phrase, _)| phrase + 1).max().unwrap_or(0));
    }
}
