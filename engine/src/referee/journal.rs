//! Keeping a match's [`Journal`], and playing one again.

use super::Referee;
use crate::journal::Step;
use crate::{Game, Input, Journal, Millis, Viewer, json};

impl<G: Game> Referee<G> {
    /// How the match went, if that was kept. It tells every secret, so there is none until the game is over.
    pub fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref().filter(|_| self.is_over())
    }

    /// The journal's match as it was dealt.
    pub fn dealt_from(journal: &Journal) -> Option<Self> {
        Referee::new(journal.setup().clone(), journal.seed()).ok()
    }

    /// The journal's match after its first `steps`, if today's rules allow them.
    pub fn after(journal: &Journal, steps: usize) -> Option<Self> {
        let mut referee = Referee::dealt_from(journal)?;
        (0..steps).all(|index| referee.follow(journal, index)).then_some(referee)
    }

    /// Makes the journal's step at `index`, in a match that has made those before it. Returns whether it could.
    pub fn follow(&mut self, journal: &Journal, index: usize) -> bool {
        let Some((step, time)) = journal.step(index).filter(|_| G::META.replays) else { return false };
        self.time = time.unwrap_or(self.time);
        let input = match step {
            Step::Act(by, action) => match json::parse(&action) {
                Ok(action) => Input::Act { by, action },
                Err(_) => return false,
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

    /// A journal for a finished match that has none; see [`Recall`](crate::Recall).
    pub(crate) fn recall(&self) -> Option<Journal> {
        let recall = G::EXTRAS.recall.filter(|_| self.is_over() && self.journal.is_none())?;
        let (mut setup, told) = (self.setup.clone(), self.log.events().collect::<Vec<_>>());
        let moves = recall(&self.state, &told, &mut setup);
        let mut recalled = Referee::<G>::new(setup, 0).ok()?;
        for (seat, action) in moves {
            _ = recalled.act_for(Viewer::Seat(seat), action);
        }
        recalled.journal.filter(|_| (G::EXTRAS.is_recalled)(&recalled.state, &self.state))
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
        self.journal = Journal::read(text, Some(&self.setup)).filter(|_| G::META.replays);
    }

    /// What the journal would say of an input.
    pub(super) fn step_of(&self, input: &Input<G::Action>) -> Option<Step> {
        if !G::META.replays || self.journal.is_none() {
            return None;
        }
        match input {
            Input::Act { by, action } => Some(Step::Act(*by, serde_json::to_string(action).ok()?)),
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
