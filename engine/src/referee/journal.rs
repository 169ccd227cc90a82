//! Keeping a match's [`Journal`], and playing one again.

use super::AnyReferee;
use crate::erased::Boxed;
use crate::journal::Step;
use crate::rules::Rules;
use crate::{Input, Journal, Millis};

impl AnyReferee {
    /// How the match went, if that was kept. It tells every secret, so there is none until the game is over.
    pub fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref().filter(|_| self.is_over())
    }

    pub(super) fn after(rules: &'static dyn Rules, journal: &Journal, steps: usize) -> Option<Self> {
        let mut referee = AnyReferee::new(rules, journal.setup().clone(), journal.seed()).ok()?;
        (0..steps).all(|index| referee.follow(journal, index)).then_some(referee)
    }

    /// Makes the journal's step at `index`, in a match that has made those before it. Returns whether it could.
    pub fn follow(&mut self, journal: &Journal, index: usize) -> bool {
        let Some((step, time)) = journal.step(index).filter(|_| self.meta().replays) else { return false };
        self.time = time.unwrap_or(self.time);
        let input = match step {
            Step::Act(by, action) => match self.rules.read_action(&action) {
                Some(action) => Input::Act { by, action },
                None => return false,
            },
            Step::Deadline => Input::Deadline,
            Step::Leave(seat) => Input::Leave(seat),
            Step::ComeBack(seat) => return self.come_back(seat).is_ok(),
            Step::Arrive(player) => return self.arrive(player).is_ok(),
            Step::StopWaiting(place) => {
                self.stop_waiting(place);
                return true;
            }
        };
        let followed = self.carry_out(input, None).is_ok();
        self.shorten_log();
        self.yet_to_look.clear();
        self.cut_undo();
        followed
    }

    /// Whether the two have come to the same position.
    pub(crate) fn is_level_with(&self, other: &Self) -> bool {
        self.state == other.state && self.rng == other.rng && self.seats() == other.seats()
    }

    /// Changes whenever anybody is told anything.
    pub(crate) fn lines(&self) -> usize {
        self.log.len()
    }

    /// The journal as a save holds it.
    pub(crate) fn journal_text(&self) -> Option<String> {
        Some(self.journal.as_ref()?.write(Some(&self.setup)))
    }

    /// Takes that back. One that can't be read is done without.
    pub(crate) fn read_journal(&mut self, text: &str) {
        self.journal = Journal::read(text, Some(&self.setup)).filter(|_| self.meta().replays);
    }

    /// What the journal would say of an input.
    pub(super) fn step_of(&self, input: &Input<Boxed>) -> Option<Step> {
        if !self.meta().replays || self.journal.is_none() {
            return None;
        }
        match input {
            Input::Act { by, action } => Some(Step::Act(*by, self.rules.write_action(action)?)),
            Input::Deadline => Some(Step::Deadline),
            Input::Leave(seat) => Some(Step::Leave(*seat)),
            Input::Supply(_) => None,
        }
    }

    /// Adds a step that was made. With `None`, or with no room, the journal is given up.
    pub(super) fn write_down(&mut self, step: Option<Step>, time: Option<Millis>) {
        self.journal.take_if(|journal| !step.is_some_and(|step| journal.push(&step, time)));
    }
}
