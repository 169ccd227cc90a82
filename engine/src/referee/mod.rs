//! One match of any game: its state, generator, time, history, notes and undo.

mod first_looks;
mod journal;
mod seats;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::journal::Step;
use crate::log::Log;
use crate::{
    BadSetup, Broken, Cx, Emitted, Extras, Finished, Game, Happening, Highlight, Input, Journal, Level, Millis,
    Outcome, Player, Rng, Seat, Setup, Viewer, Waiting,
};
use seats::Seating;

/// Undo mends slips, so a few steps are enough, and the save stays small.
const UNDO_DEPTH: usize = 8;
/// Past this many lines of history the oldest quarter is forgotten, so that a long match stays small and quick.
const REMEMBERED: usize = 1000;
/// The same for a game that packs them instead. Recaps and undo reach back only through the rest.
const UNPACKED: usize = 400;

/// Runs one match. The state never leaves it: callers get views and events.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Referee<G: Game> {
    setup: Setup,
    state: G::State,
    rng: Rng,
    time: Millis,
    log: Log<G::Event>,
    notes: Vec<G::Note>,
    undo: Vec<Snapshot<G::State>>,
    #[serde(default)]
    untouched: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    latecomers: Vec<Player>,
    /// Whose first look is still to come. Undo leaves it alone: a hand can't be unseen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    yet_to_look: Vec<Seat>,
    /// A save has it beside the match, which never depends on it.
    #[serde(skip)]
    journal: Option<Journal>,
}

/// Deriving it would ask that the rulebook be `Clone` too.
impl<G: Game> Clone for Referee<G> {
    fn clone(&self) -> Self {
        Referee {
            setup: self.setup.clone(),
            state: self.state.clone(),
            rng: self.rng.clone(),
            log: self.log.clone(),
            notes: self.notes.clone(),
            undo: self.undo.clone(),
            left: self.left.clone(),
            latecomers: self.latecomers.clone(),
            yet_to_look: self.yet_to_look.clone(),
            journal: self.journal.clone(),
            ..*self
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Snapshot<S> {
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
    /// See [`Referee::is_untouched`].
    pub is_untouched: bool,
    /// See [`Referee::carried`].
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

impl<G: Game> Referee<G> {
    /// Deals a new match. The same set-up, seed and inputs always give the same game.
    pub fn new(mut setup: Setup, seed: u64) -> Result<Self, BadSetup> {
        const { Extras::<G>::assert_paired() };
        let options = setup.resolve(&G::META)?;
        let mut cx = Cx::new(Rng::seed_from_u64(seed), 0);
        cx.non_readers = non_readers(&setup.players, &[]);
        let state = G::setup(&setup, options, &mut cx)?;
        let seats = setup.players.len();
        let (log, notes) = (Log::new(seats), vec![G::Note::default(); seats]);
        let (undo, left, latecomers, yet_to_look) = Default::default();
        let mut referee = Referee {
            journal: G::META.replays.then(|| Journal::new(setup.clone(), seed)),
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
        let told: Vec<_> = self.history(Viewer::Host).filter_map(Happening::event).collect();
        let highlights = (G::EXTRAS.highlights)(&self.view(Viewer::Table), &told, &outcome);
        Some(finished(&self.setup, outcome, self.left(), highlights, &self.rng))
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
        (G::EXTRAS.carry)(&self.state)
    }

    /// Who may act, or how the game ended.
    pub fn waiting(&self) -> Waiting {
        G::waiting(&self.state)
    }

    /// What `viewer` knows now. A seat that doesn't exist knows what the table does.
    pub fn view(&self, viewer: Viewer) -> G::View {
        G::view(&self.state, if viewer.fits(self.seats()) { viewer } else { Viewer::Table })
    }

    /// All that `viewer` has been told, oldest first, as far back as it is kept: see [`Meta::whole_history`](crate::Meta::whole_history).
    pub fn history(&self, viewer: Viewer) -> impl Iterator<Item = &Happening<G::Event>> {
        self.log.told_long_ago(viewer).chain(self.log.told(viewer, 0))
    }

    /// A count of what `viewer` has been told, which forgetting doesn't lower. It isn't saved, so only
    /// counts from the same referee can be compared.
    pub fn told(&self, viewer: Viewer) -> usize {
        self.log.forgotten(viewer) + self.history(viewer).count()
    }

    /// What `viewer` has been told since [`Referee::told`] gave `count`.
    pub fn told_since(&self, viewer: Viewer, count: usize) -> impl Iterator<Item = &Happening<G::Event>> {
        self.history(viewer).skip(count.saturating_sub(self.log.forgotten(viewer)))
    }

    /// What `seat` has been told since they last acted or put the phone down.
    pub fn recap(&self, seat: Seat) -> impl Iterator<Item = &Happening<G::Event>> {
        self.log.told(Viewer::Seat(seat), self.log.seen(seat))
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

    /// Carries out an input, or changes nothing. Only a person's action or leaving starts an undo
    /// step: what follows from it is undone with it.
    pub fn apply(&mut self, input: Input<G::Action>) -> Result<(), Refused<G::Refusal>> {
        self.apply_having_looked(input, true)
    }

    /// The same. A seat that acts without having `looked` at its screen keeps its recap.
    pub(crate) fn apply_having_looked(
        &mut self,
        input: Input<G::Action>,
        looked: bool,
    ) -> Result<(), Refused<G::Refusal>> {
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
    pub(crate) fn act_for(&mut self, by: Viewer, action: G::Action) -> Result<(), Refused<G::Refusal>> {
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

    /// What `seat` keeps for themselves.
    pub fn note(&self, seat: Seat) -> G::Note {
        self.notes.get(seat.index()).cloned().unwrap_or_default()
    }

    /// Replaces what `seat` keeps for themselves.
    pub fn set_note(&mut self, seat: Seat, note: G::Note) {
        if let Some(slot) = self.notes.get_mut(seat.index()) {
            // A deal in which somebody has written something down is no longer one to throw away.
            self.untouched &= note == G::Note::default();
            *slot = note;
        }
    }

    /// Whether every invariant holds, of the game and of the record around it.
    pub fn check(&self) -> Result<(), Broken> {
        let seats = self.seats();
        Broken::unless(self.setup.check(&G::META).is_ok(), "the set-up is one that the game offers")?;
        Broken::unless(self.notes.len() == seats, "every seat has a note")?;
        self.log.check(seats)?;
        Broken::unless(self.setup.takes(&G::META, seats + self.latecomers.len()), "every latecomer has room")?;
        let mut earlier = self.setup.clone();
        for snapshot in self.undo.iter().rev() {
            if let Some(seating) = &snapshot.seating {
                earlier.players.clone_from(&seating.players);
                earlier.series.clear();
                Broken::unless(earlier.check(&G::META).is_ok(), "an earlier table is one that the game offers")?;
            }
            G::check(&snapshot.state, earlier.players.len())?;
        }
        G::check(&self.state, seats)
    }

    /// Rearranges everything that `viewer` doesn't know; see [`Game::scramble`].
    pub fn scramble(&mut self, viewer: Viewer, seed: u64) {
        (self.rng, self.journal) = (Rng::seed_from_u64(seed), None);
        G::scramble(&mut self.state, viewer, &mut self.rng);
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

    pub(crate) fn announce(&mut self, happening: Happening<G::Event>) {
        self.log.push(Viewer::Table, happening);
        self.shorten_log();
    }

    pub(crate) fn cut_undo(&mut self) {
        self.undo.clear();
    }

    fn shorten_log(&mut self) {
        let most = if G::META.whole_history { UNPACKED } else { REMEMBERED };
        if self.log.len() > most {
            let count = self.log.len() - most / 4 * 3;
            if G::META.whole_history {
                self.log.pack(count)
            } else {
                self.log.forget(count)
            }
            self.undo.iter_mut().for_each(|snapshot| snapshot.log_len = snapshot.log_len.saturating_sub(count));
        }
    }

    fn cx(&self) -> Cx<G> {
        let mut cx = Cx::new(self.rng.clone(), self.time);
        cx.non_readers = non_readers(&self.setup.players, &self.latecomers);
        cx
    }

    fn snapshot(&self) -> Snapshot<G::State> {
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

    fn begin_step(&mut self, before: Snapshot<G::State>, seating: Option<Seating>) {
        self.undo.push(Snapshot { seating, ..before });
        if self.undo.len() > UNDO_DEPTH {
            self.undo.remove(0);
        }
    }

    fn is_over(&self) -> bool {
        self.waiting().outcome().is_some()
    }

    fn carry_out(
        &mut self,
        input: Input<G::Action>,
        before: Option<Snapshot<G::State>>,
    ) -> Result<(), Refused<G::Refusal>> {
        if !self.expects(&input) {
            return Err(Refused::Unasked);
        }
        let step = self.step_of(&input);
        if let Input::Leave(seat) = input {
            return self.leave(seat).map(|()| self.write_down(step, Some(self.time)));
        }
        let mut cx = self.cx();
        G::apply(&mut self.state, input, &mut cx).map_err(Refused::Rule)?;
        before.into_iter().for_each(|before| self.begin_step(before, None));
        let is_timed = cx.was_timed.get() || matches!(step, Some(Step::Deadline));
        self.write_down(step, is_timed.then_some(self.time));
        self.record(cx);
        self.seat_latecomers();
        Ok(())
    }

    fn expects(&self, input: &Input<G::Action>) -> bool {
        let waiting = self.waiting();
        waiting.outcome().is_none()
            && match input {
                Input::Act { by, .. } => by.fits(self.seats()),
                Input::Deadline => waiting.deadline().is_some_and(|deadline| deadline <= self.time),
                Input::Supply(_) => waiting.request().is_some(),
                Input::Leave(_) => true,
            }
    }

    fn record(&mut self, cx: Cx<G>) {
        self.rng = cx.rng;
        for Emitted { audience, event, .. } in cx.events {
            self.log.push(audience, Happening::Game(event));
        }
        for (seat, note) in Seat::all(self.notes.len()).zip(&mut self.notes) {
            if *note != G::Note::default() {
                (G::EXTRAS.tidy_note)(&G::view(&self.state, Viewer::Seat(seat)), note);
            }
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
        .zip(0..)
        .filter(|(player, _)| player.cant_read)
        .map(|(_, seat)| Seat(seat))
        .collect()
}

/// Not generic, so that the app has one copy for all its games.
fn finished(setup: &Setup, outcome: Outcome, left: Vec<Seat>, found: [Option<Highlight>; 2], rng: &Rng) -> Finished {
    let is_seated = |highlight: &Highlight| highlight.seats.iter().all(|seat| seat.index() < setup.players.len());
    let highlights = found.into_iter().flatten().filter(is_seated).collect();
    // The generator's increment comes from the seed, and never changes.
    let deal = serde_json::json!(rng)["increment"].as_u64().unwrap_or_default();
    Finished { setup: setup.clone(), outcome, left, highlights, deal }
}
