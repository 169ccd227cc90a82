//! Finding a player's turning points in a finished game.
//!
//! Each of their moves is a question for the bots' worker, which gets their view and events and nothing else. All are
//! screened on a small budget. The most suspect are then judged on the full one, in fresh worlds, and a move is marked
//! only if the strong bot's is [clearly](crate::Comparison::is_clear) better.

use crate::bot::{self, Task, Verdict};
use crate::{Game, PromptKind, Referee, Replay, Seat, Viewer, json};

/// The most turning points that are marked, and the most moves that are judged in full to find them.
const MARKED: usize = 3;
const SUSPECTS: usize = 5;
/// Screening shares out the budget of this many full judgements, as far as these limits on its haste allow.
const SCREENING: usize = 3;
const LEAST_HASTE: usize = 6;
const MOST_HASTE: usize = 24;
/// In a long match, only so many of a player's latest moves are looked at.
const LATEST: usize = 150;

/// `seat`'s choices in a finished match, each at its step of the journal.
pub fn decisions<G: Game>(replay: &Replay<G>, seat: Seat) -> Vec<Decision> {
    let (journal, mut decisions) = (replay.journal(), Vec::new());
    let actions: Vec<Option<(Viewer, G::Action)>> = (0..journal.len()).map(|at| journal.action(at)).collect();
    let is_own = |&at: &usize| matches!(actions[at], Some((by, _)) if by == Viewer::Seat(seat));
    let first = (0..actions.len()).rev().filter(is_own).nth(LATEST - 1).unwrap_or(0);
    let mut referee = replay.at(first);
    for (at, action) in actions.iter().enumerate().skip(first) {
        decisions.extend(action.as_ref().and_then(|(by, action)| Decision::of(&referee, seat, *by, action, at)));
        referee.follow(journal, at);
    }
    decisions
}

/// A choice that a player made.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// Where in the game it was made, as the caller counts.
    pub at: usize,
    question: String,
}

impl Decision {
    /// `seat`'s choice, if that is what `by` is about to do: a move of theirs to which there is an alternative.
    pub fn of<G: Game>(referee: &Referee<G>, seat: Seat, by: Viewer, action: &G::Action, at: usize) -> Option<Self> {
        let own = Viewer::Seat(seat);
        // A move that needs no hand may have been made from the table.
        let has_turn =
            || referee.waiting().prompts().iter().any(|it| it.seat == Some(seat) && it.kind == PromptKind::Turn);
        let is_theirs = referee.bot(seat).is_none() && (by == own || by == Viewer::Table && has_turn());
        let is_choice = is_theirs && G::actions(&referee.view(own)).iter().any(|other| other != action);
        Some(Decision { at, question: is_choice.then(|| bot::consult(referee, seat, Some(action)))?? })
    }
}

/// A move that cost a player some of their chances.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// Its [`Decision::at`].
    pub at: usize,
    /// What was better, and by how much.
    pub verdict: Verdict,
}

/// A review under way. Put each [`Review::question`] to the worker, and give it the reply.
pub struct Review {
    decisions: Vec<Decision>,
    haste: usize,
    screened: usize,
    /// Positions in `decisions`, each with how bad it looked, the worst first.
    suspects: Vec<(usize, f32)>,
    judged: usize,
    found: Vec<TurningPoint>,
}

impl Review {
    /// A review of one player's `decisions`.
    pub fn new(decisions: Vec<Decision>) -> Review {
        let haste = (decisions.len() / SCREENING).clamp(LEAST_HASTE, MOST_HASTE);
        Review { decisions, haste, screened: 0, suspects: Vec::new(), judged: 0, found: Vec::new() }
    }

    /// What to ask next; `None` once the review is done.
    pub fn question(&self) -> Option<String> {
        let (decision, haste) = match self.decisions.get(self.screened) {
            Some(decision) => (decision, self.haste as u32),
            None => (&self.decisions[self.suspects.get(self.judged)?.0], 1),
        };
        Task::Judge { haste }.about(&decision.question)
    }

    /// Takes the reply to [`Review::question`].
    pub fn take(&mut self, reply: &str) {
        let verdict: Option<Verdict> = json::parse(reply).ok();
        if self.screened < self.decisions.len() {
            if let Some(seen) = verdict.map(|verdict| verdict.comparison).filter(|seen| seen.gap() >= seen.least / 2.0)
            {
                let badness = seen.gap() - seen.error;
                self.suspects.insert(self.suspects.partition_point(|it| it.1 >= badness), (self.screened, badness));
                self.suspects.truncate(SUSPECTS);
            }
            self.screened += 1;
        } else if let Some(&(index, _)) = self.suspects.get(self.judged) {
            if let Some(verdict) = verdict.filter(|verdict| verdict.comparison.is_clear()) {
                self.mark(TurningPoint { at: self.decisions[index].at, verdict });
            }
            self.judged += 1;
        }
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let spared = if self.screened < self.decisions.len() { 0 } else { SUSPECTS - self.suspects.len() };
        let done = self.screened + (self.judged + spared) * self.haste;
        done as f32 / (self.decisions.len() + SUSPECTS * self.haste) as f32
    }

    /// What has been found, in the order of play.
    pub fn turning_points(self) -> Vec<TurningPoint> {
        self.found
    }

    fn mark(&mut self, point: TurningPoint) {
        self.found.insert(self.found.partition_point(|other| other.at < point.at), point);
        let gap = |index: &usize| self.found[*index].verdict.comparison.gap();
        let least = (0..self.found.len()).min_by(|one, other| gap(one).total_cmp(&gap(other)));
        if let Some(index) = least.filter(|_| self.found.len() > MARKED) {
            self.found.remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Comparison;

    /// Reviews moves that each have a gap at screening, and a gap and an error in full.
    fn marked(moves: &[(f32, f32, f32)]) -> Vec<usize> {
        let mut review = Review::new((0..moves.len()).map(|at| Decision { at, question: at.to_string() }).collect());
        while let Some(question) = review.question() {
            let (task, at) = question.split_once('\n').unwrap();
            let (glimpse, gap, error) = moves[at.parse::<usize>().unwrap()];
            let gap = if matches!(json::parse(task), Ok(Task::Judge { haste: 1 })) { gap } else { glimpse };
            let comparison = Comparison { chances: [0.0, gap], error, least: 0.1 };
            let before = review.progress();
            review.take(&serde_json::to_string(&Verdict { advice: String::new(), comparison }).unwrap());
            assert!(review.progress() > before);
        }
        assert_eq!(review.progress(), 1.0);
        review.turning_points().iter().map(|point| point.at).collect()
    }

    #[test]
    fn the_three_widest_gaps_are_marked_in_the_order_of_play() {
        assert_eq!(marked(&[0.3, 0.2, 0.9, 0.0, 0.5, 0.15, 0.12].map(|gap| (gap, gap, 0.01))), [0, 2, 4]);
    }

    #[test]
    fn a_gap_that_is_a_fluke_or_slight_or_within_the_noise_is_not_marked() {
        assert_eq!(marked(&[(0.5, 0.0, 0.01), (0.08, 0.08, 0.001), (0.2, 0.2, 0.07), (0.2, 0.2, 0.06)]), [3]);
    }
}
