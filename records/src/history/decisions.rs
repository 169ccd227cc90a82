//! Ending and resuming evenings, and joining and splitting trips. Each decision is kept with its time, so that a
//! merge can make both phones' decisions again in order, and the later one stands.

use serde::{Deserialize, Serialize};

use super::{History, IDLE_MS, insert};

/// When it was made, what it was, and the first and last times that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Decision(pub u64, pub Verb, pub u64, pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verb {
    End,
    Resume,
    Join,
    Split,
}

impl History {
    /// Ends tonight, so that the next game begins another evening.
    pub fn end_evening(&mut self, now: u64) {
        if let Some(end) = self.tonight(now).last().map(|last| now.max(last.id.at)) {
            self.decide(Verb::End, end, end, now);
        }
    }

    /// Takes [`History::end_evening`] back, if the evening was [just ended](History::just_ended).
    pub fn resume_evening(&mut self, now: u64) {
        if let Some(last) = self.just_ended(now).last().map(|last| last.id.at) {
            self.decide(Verb::Resume, last, last + IDLE_MS - 1, now);
        }
    }

    /// Makes one trip of the evenings whose games ended `from` one time `to` another.
    pub fn join(&mut self, from: u64, to: u64, now: u64) {
        self.decide(Verb::Join, from, to, now);
    }

    /// Parts the evenings of the trip that has these times.
    pub fn split(&mut self, from: u64, to: u64, now: u64) {
        self.decide(Verb::Split, from, to, now);
    }

    fn decide(&mut self, verb: Verb, from: u64, to: u64, now: u64) {
        // It comes after every decision that it could overrule, even if the clock has stood still or been put back.
        let rivals = self.decisions.iter().filter(|&&Decision(_, _, start, end)| start <= to && from <= end);
        let made = rivals.fold(now, |made, rival| made.max(rival.0.saturating_add(1)));
        insert(&mut self.decisions, Decision(made, verb, from, to));
        self.apply_decisions();
    }

    /// Brings the ends and the trips into line with the decisions. A second time changes nothing.
    pub(super) fn apply_decisions(&mut self) {
        for &Decision(_, verb, from, to) in &self.decisions {
            match verb {
                Verb::End => insert(&mut self.ends, from),
                Verb::Resume => self.ends.retain(|end| !(from..=to).contains(end)),
                Verb::Join => insert(&mut self.trips, (from, to)),
                Verb::Split => self.trips.retain(|&(start, end)| end < from || to < start),
            }
        }
    }
}
