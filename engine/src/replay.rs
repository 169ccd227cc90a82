//! A finished match at any of its steps.

use crate::{Game, Journal, Referee};

/// The match is kept at every so many steps, so that going back never means starting from the deal.
const STRIDE: usize = 64;

/// A journal that has been played through, and leads to its match's snapshot.
pub struct Replay<G: Game> {
    journal: Journal,
    kept: Vec<Referee<G>>,
    stops: Vec<usize>,
    /// The snapshot, where a recalled journal stops short of it, as of a resignation.
    ending: Option<Referee<G>>,
}

impl<G: Game> Replay<G> {
    /// `None` if the match isn't over, has no journal and can't [recall](crate::Recall) one, or has one that today's
    /// rules take somewhere else.
    pub fn of(finished: &Referee<G>) -> Option<Self> {
        let is_recalled = finished.journal().is_none();
        let journal = finished.journal().cloned().or_else(|| finished.recall())?;
        let mut referee = Referee::<G>::after(&journal, 0)?;
        let (mut kept, mut stops) = (Vec::new(), vec![0]);
        for index in 0..=journal.len() {
            kept.extend((index % STRIDE == 0).then(|| referee.clone()));
            let lines = referee.lines();
            if index < journal.len() && !referee.follow(&journal, index) {
                return None;
            }
            stops.extend((referee.lines() != lines || index + 1 == journal.len()).then_some(index + 1));
        }
        let ending = referee.waiting().outcome().is_none().then(|| finished.clone());
        stops.extend(ending.is_some().then_some(journal.len() + 1));
        (is_recalled || referee.is_level_with(finished)).then_some(Replay { journal, kept, stops, ending })
    }

    /// Its steps.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// After how many steps there is something new to see: the deal, each step that told anybody anything, and the end.
    pub fn stops(&self) -> &[usize] {
        &self.stops
    }

    /// The match after this many steps, or after all of them.
    pub fn at(&self, steps: usize) -> Referee<G> {
        if let Some(ending) = self.ending.as_ref().filter(|_| steps > self.journal.len()) {
            return ending.clone();
        }
        let steps = steps.min(self.journal.len());
        let mut referee = self.kept[steps / STRIDE].clone();
        (steps / STRIDE * STRIDE..steps).for_each(|index| _ = referee.follow(&self.journal, index));
        referee
    }
}
