//! One match of any game: its state, generator, time, history, notes and undo.

mod first_looks;
mod journal;
mod practice;
mod seats;
mod stored;
mod typed;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::erased::{Boxed, Erased};
use crate::journal::Step;
use crate::log::{Line, Log};
use crate::rules::{AnyCx, Rules};
use crate::{
    BadSetup, Broken, Finished, Happening, Highlight, Input, Journal, Level, Meta, Millis, Outcome, Player, Rng, Seat,
    Setup, Standing, Viewer, Waiting,
};
use seats::Seating;
pub use typed::Referee;

/// Undo mends slips, so a few steps are enough, and the save stays small.
const UNDO_DEPTH: usize = 8;
/// Past this many lines of history the oldest quarter is forgotten, so that a long match stays small and quick.
const REMEMBERED: usize = 1000;
/// The same for a game that packs them instead. Recaps and undo reach back only through the rest.
const UNPACKED: usize = 400;

/// All of a [`Referee`] that doesn't name its game's types. It is compiled once for all games.
#[derive(Clone, Serialize)]
pub struct AnyReferee {
    #[serde(skip)]
    pub(crate) rules: &'static dyn Rules,
    setup: Setup,
    state: Erased,
    rng: Rng,
    time: Millis,
    log: Log,
    notes: Vec<Erased>,
    undo: Vec<Snapshot>,
    untouched: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left: Vec<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    latecomers: Vec<Player>,
    /// Whose first look is still to come. Undo leaves it alone: a hand can't be unseen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    yet_to_look: Vec<Seat>,
    /// A save has it beside the match, which never depends on it.
    #[serde(skip)]
    journal: Option<Journal>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Snapshot<S = Erased> {
    state: S,
    rng: Rng,
    time: Millis,
    log_len: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    journal_len: Option<usize>,
    #[serde(default)]
    untouched: bool,
    /// Only for a step in which somebody came or went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seating: Option<Seating>,
}

/// A match from outside: all that may be known of it without taking a seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The players and the options in force.
    pub setup: Setup,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// See [`AnyReferee::is_untouched`].
    pub is_untouched: bool,
    /// See [`AnyReferee::carried`].
    pub carried: serde_json::Value,
}

/// Why an input changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused<R> {
    /// The game's rules don't allow it.
    #[error("against the rules")]
    Rule(R),
    /// Nobody asked for it: the game is over, the seat doesn't exist, the deadline hasn't come.
    #[error("nobody asked for that")]
    Unasked,
}

/// The answer to an input, with its refusal's type erased.
pub(crate) type Verdict = Result<(), Refused<Boxed>>;

impl AnyReferee {
    fn new(rules: &'static dyn Rules, mut setup: Setup, seed: u64) -> Result<Self, BadSetup> {
        let mut cx = AnyCx::new(Rng::seed_from_u64(seed), 0, non_readers(&setup.players, &[]));
        let state = rules.setup(&mut setup, &mut cx)?;
        let seats = setup.players.len();
        let (log, notes) = (Log::new(seats), vec![rules.blank_note(); seats]);
        let (undo, left, latecomers, yet_to_look) = Default::default();
        let mut referee = AnyReferee {
            rules,
            journal: rules.meta().replays.then(|| Journal::new(setup.clone(), seed)),
            setup,
            state,
            rng: cx.rng.clone(),
            time: 0,
            log,
            notes,
            undo,
            untouched: true,
            left,
            latecomers,
            yet_to_look,
        };
        Seat::all(seats).for_each(|seat| referee.owe_first_look(seat));
        referee.record(cx);
        Ok(referee)
    }

    /// Which game it is.
    pub fn meta(&self) -> &'static Meta {
        self.rules.meta()
    }

    /// The players and the options in force.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The match from outside.
    pub fn summary(&self) -> Summary {
        let outcome = self.waiting().outcome().cloned();
        Summary { setup: self.setup.clone(), outcome, is_untouched: self.untouched, carried: self.carried() }
    }

    /// The match for the history; `None` until it is over.
    pub fn finished(&self) -> Option<Finished> {
        let outcome = self.waiting().outcome()?.clone();
        let told: Vec<_> = self.lines_for(Viewer::Host).collect();
        let found = self.rules.highlights(&self.state, &told, &outcome);
        let is_seated = |highlight: &Highlight| highlight.seats.iter().all(|seat| seat.index() < self.seats());
        let highlights = found.into_iter().flatten().filter(is_seated).collect();
        // The generator's increment comes from the seed, and never changes.
        let deal = serde_json::json!(self.rng)["increment"].as_u64().unwrap_or_default();
        Some(Finished { setup: self.setup.clone(), outcome, left: self.left(), highlights, deal })
    }

    /// The table as it was dealt and any latecomers, with this game's outcome added to the series; `None` until it
    /// is over.
    pub fn rematch(&self) -> Option<Setup> {
        let mut setup = self.setup.clone();
        setup.series.push(self.waiting().outcome()?.clone());
        if setup.practice.take().is_some() {
            setup.series.clear();
        }
        self.left().into_iter().for_each(|seat| setup.players[seat.index()].bot = None);
        setup.players.extend(self.latecomers.iter().cloned());
        seats::fit_series(&mut setup);
        setup.carried = self.carried();
        Some(setup)
    }

    /// What this game leaves for the same players' next, whether or not it is over.
    pub fn carried(&self) -> serde_json::Value {
        self.rules.carry(&self.state)
    }

    /// Who may act, or how the game ended.
    pub fn waiting(&self) -> Waiting {
        self.rules.waiting(&self.state)
    }

    /// A count of what `viewer` has been told, which forgetting doesn't lower. It isn't saved, so only
    /// counts from the same referee can be compared.
    pub fn told(&self, viewer: Viewer) -> usize {
        self.log.forgotten(viewer) + self.lines_for(viewer).count()
    }

    /// Whether no person has made a move yet, so that little is lost with this match.
    pub fn is_untouched(&self) -> bool {
        self.untouched
    }

    /// Game time.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// Lets game time run on.
    pub fn pass_time(&mut self, elapsed: Millis) {
        self.time = self.time.saturating_add(elapsed);
    }

    /// Lets it run on to `time`, if that is still to come.
    pub fn pass_time_until(&mut self, time: Millis) {
        self.time = self.time.max(time);
    }

    /// See [`Referee::apply`]. A seat that acts without having `looked` at its screen keeps its recap.
    pub(crate) fn apply_having_looked(&mut self, input: Input<Boxed>, looked: bool) -> Verdict {
        let by_person = matches!(input, Input::Act { by, .. } if by.seat().and_then(|seat| self.bot(seat)).is_none());
        let before = by_person.then(|| self.snapshot());
        let mark = self.log.len();
        let actor = match input {
            Input::Act { by, .. } if looked => by.seat(),
            _ => None,
        };
        self.carry_out(input, before)?;
        self.untouched &= !by_person;
        if let Some(seat) = actor {
            self.log.mark(seat, mark);
            self.end_first_look(seat);
        }
        self.shorten_log();
        Ok(())
    }

    /// Acts on somebody's behalf, so that they still have the recap to read.
    pub(crate) fn act_for(&mut self, by: Viewer, action: Boxed) -> Verdict {
        self.carry_out(Input::Act { by, action }, None)?;
        self.shorten_log();
        Ok(())
    }

    /// Whether there is a slip that can still be taken back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Takes back the last action that a person made. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(Snapshot { state, rng, time, log_len, journal_len, untouched, seating }) = self.undo.pop() else {
            return false;
        };
        self.journal.iter_mut().for_each(|journal| journal.rewind(journal_len.unwrap_or(0)));
        (self.state, self.rng, self.time, self.untouched) = (state, rng, time, untouched);
        self.log.rewind(log_len);
        seating.into_iter().for_each(|seating| self.restore_seating(seating));
        true
    }

    /// Whether every invariant holds, of the game and of the record around it.
    pub fn check(&self) -> Result<(), Broken> {
        let seats = self.seats();
        Broken::unless(self.setup.check(self.meta()).is_ok(), "the set-up is one that the game offers")?;
        Broken::unless(self.notes.len() == seats, "every seat has a note")?;
        self.log.check(seats)?;
        Broken::unless(self.setup.takes(self.meta(), seats + self.latecomers.len()), "every latecomer has room")?;
        let mut earlier = self.setup.clone();
        for snapshot in self.undo.iter().rev() {
            if let Some(seating) = &snapshot.seating {
                earlier.players.clone_from(&seating.players);
                earlier.series.clear();
                Broken::unless(earlier.check(self.meta()).is_ok(), "an earlier table is one that the game offers")?;
            }
            self.rules.check(&snapshot.state, earlier.players.len())?;
        }
        self.rules.check(&self.state, seats)
    }

    pub(crate) fn idle(&self, viewer: Viewer) -> Option<Boxed> {
        self.rules.idle(&self.state, viewer)
    }

    pub(crate) fn can_only_pass(&self, seat: Seat) -> bool {
        self.rules.can_only_pass(&self.state, seat)
    }

    pub(crate) fn standing_order(&self, seat: Seat, may_pass: bool) -> Standing<Boxed> {
        let order = |note| self.rules.standing_order(&self.state, seat, note, may_pass);
        self.notes.get(seat.index()).map_or(Standing::Unset, order)
    }

    pub(crate) fn seats(&self) -> usize {
        self.setup.players.len()
    }

    pub(crate) fn bot(&self, seat: Seat) -> Option<Level> {
        self.setup.players.get(seat.index())?.bot
    }

    pub(crate) fn mark_looked(&mut self, seat: Seat) {
        self.log.mark(seat, self.log.len());
    }

    pub(crate) fn announce(&mut self, happening: Happening<()>) {
        self.rules.line(happening).into_iter().for_each(|line| self.log.push(Viewer::Table, line));
        self.shorten_log();
    }

    pub(crate) fn cut_undo(&mut self) {
        self.undo.clear();
    }

    fn shorten_log(&mut self) {
        let most = if self.meta().whole_history { UNPACKED } else { REMEMBERED };
        if self.log.len() > most {
            let count = self.log.len() - most / 4 * 3;
            if self.meta().whole_history {
                self.log.pack(count)
            } else {
                self.log.forget(count)
            }
            self.undo.iter_mut().for_each(|snapshot| snapshot.log_len = snapshot.log_len.saturating_sub(count));
        }
    }

    fn lines_for(&self, viewer: Viewer) -> impl Iterator<Item = &Line> {
        self.log.told_long_ago(viewer).chain(self.log.told(viewer, 0))
    }

    fn cx(&self) -> AnyCx {
        AnyCx::new(self.rng.clone(), self.time, non_readers(&self.setup.players, &self.latecomers))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.state.clone(),
            rng: self.rng.clone(),
            time: self.time,
            log_len: self.log.len(),
            journal_len: self.journal.as_ref().map(Journal::len),
            untouched: self.untouched,
            seating: None,
        }
    }

    fn begin_step(&mut self, before: Snapshot, seating: Option<Seating>) {
        self.undo.push(Snapshot { seating, ..before });
        if self.undo.len() > UNDO_DEPTH {
            self.undo.remove(0);
        }
    }

    fn is_over(&self) -> bool {
        self.waiting().outcome().is_some()
    }

    fn carry_out(&mut self, input: Input<Boxed>, before: Option<Snapshot>) -> Verdict {
        if !self.expects(&input) {
            return Err(Refused::Unasked);
        }
        let step = self.step_of(&input);
        if let Input::Leave(seat) = input {
            return self.leave(seat).map(|()| self.write_down(step, Some(self.time)));
        }
        let mut cx = self.cx();
        self.rules.apply(&mut self.state, input, &mut cx).map_err(Refused::Rule)?;
        before.into_iter().for_each(|before| self.begin_step(before, None));
        let is_timed = cx.was_timed || matches!(step, Some(Step::Deadline));
        self.write_down(step, is_timed.then_some(self.time));
        self.record(cx);
        self.seat_latecomers();
        Ok(())
    }

    fn expects(&self, input: &Input<Boxed>) -> bool {
        let waiting = self.waiting();
        waiting.outcome().is_none()
            && match input {
                Input::Act { by, .. } => by.fits(self.seats()),
                Input::Deadline => waiting.deadline().is_some_and(|deadline| deadline <= self.time),
                Input::Supply(_) => waiting.request().is_some(),
                Input::Leave(_) => true,
            }
    }

    fn record(&mut self, cx: AnyCx) {
        self.rng = cx.rng;
        for (audience, line) in cx.events {
            self.log.push(audience, line);
        }
        for (seat, note) in Seat::all(self.notes.len()).zip(&mut self.notes) {
            self.rules.tidy_note(&self.state, seat, note);
        }
        if cx.undo_cut {
            self.undo.clear();
        }
    }
}

fn non_readers(players: &[Player], latecomers: &[Player]) -> Vec<Seat> {
    players
        .iter()
        .chain(latecomers)
        .zip(0..=u8::MAX)
        .filter(|(player, _)| player.cant_read)
        .map(|(_, seat)| Seat(seat))
        .collect()
}
