//! The contract between a game and everything else.

pub mod extras;

use std::cell::Cell;
use std::fmt::Debug;

use serde::de::DeserializeOwned;

use crate::{BadSetup, Broken, Data, Meta, Millis, Rng, Seat, Setup, Viewer, Waiting};
use extras::Extras;

/// A rulebook. `docs/adding-a-game.md` says where its files go. Whatever is saved must suit [`crate::json`].
pub trait Game: Sized + 'static {
    /// What the catalogue and the set-up form need to know.
    const META: Meta;
    /// Which of the optional traits it implements.
    const EXTRAS: Extras<Self>;

    /// The values of [`Meta::options`], with a field for each id.
    type Options: DeserializeOwned;
    /// Everything, secrets included. Only the rules read it.
    type State: Data;
    /// Something that a player, the table or the host does.
    type Action: Data;
    /// Something that happened, for the app to word.
    type Event: Data;
    /// What one viewer knows now, built up from nothing.
    type View: Data;
    /// Why an input isn't allowed, for the app to word.
    type Refusal: Debug + PartialEq;
    /// What a player keeps for themselves, such as a standing order. The rules never read it.
    type Note: Data + Default;

    /// Deals a new game. The seat count is already within [`Meta::seats`], and all chance comes from [`Cx::rng`].
    /// Options that don't fit the table are a [`BadSetup::Misfit`].
    fn setup(setup: &Setup, options: Self::Options, cx: &mut Cx<Self>) -> Result<Self::State, BadSetup>;

    /// Who may act, or how it ended. Anybody may learn this, so it rests on public facts alone.
    fn waiting(state: &Self::State) -> Waiting;

    /// Judges an input and carries it out. A refusal changes nothing, and depends only on the
    /// actor's view.
    fn apply(state: &mut Self::State, input: Input<Self::Action>, cx: &mut Cx<Self>) -> Result<(), Self::Refusal>;

    /// What `viewer` knows now. Never copy the state and blank some of it.
    fn view(state: &Self::State, viewer: Viewer) -> Self::View;

    /// What this viewer may do: all of it where that is small, and a sample where it isn't.
    fn actions(view: &Self::View) -> Vec<Self::Action>;

    /// Whether the state could come from a game of `seats`. Once it passes, nothing else here may
    /// panic: this is all that stands between a damaged save and the rules.
    fn check(state: &Self::State, seats: usize) -> Result<(), Broken>;

    /// Rearranges everything that `viewer` doesn't know. The shared checks find leaks with it. If there
    /// is never anything, turn [`Meta::secrets`] off.
    fn scramble(state: &mut Self::State, viewer: Viewer, rng: &mut Rng);
}

/// Anything that moves a game on.
#[derive(Clone, Debug, PartialEq)]
pub enum Input<A> {
    /// Somebody acts.
    Act {
        /// A seat, the table or the host.
        by: Viewer,
        /// What they do.
        action: A,
    },
    /// [`Waiting::deadline`] has come.
    Deadline,
    /// The entries that [`Waiting::request`] asked for.
    Supply(Vec<crate::pack::Entry>),
    /// A player has to go, as [`Leaving::departure`](extras::Leaving::departure) foretold. A game with bots
    /// never gets this: a bot takes the seat.
    Leave(Seat),
}

impl<A> Input<A> {
    pub(crate) fn map<B>(self, change: fn(A) -> B) -> Input<B> {
        match self {
            Input::Act { by, action } => Input::Act { by, action: change(action) },
            Input::Deadline => Input::Deadline,
            Input::Supply(entries) => Input::Supply(entries),
            Input::Leave(seat) => Input::Leave(seat),
        }
    }
}

/// An event as the rules gave it to [`Cx`].
#[derive(Clone, Debug, PartialEq)]
pub struct Emitted<E> {
    /// Who is told.
    pub audience: Viewer,
    /// What they are told.
    pub event: E,
    /// Whether it came through [`Cx::reveal`].
    pub is_reveal: bool,
}

/// What the rules may use besides their state.
pub struct Cx<G: Game> {
    /// The match's generator.
    pub rng: Rng,
    now: Millis,
    /// Whether the rules asked the time. Only then does the journal keep it.
    pub(crate) was_timed: Cell<bool>,
    pub(crate) non_readers: Vec<Seat>,
    pub(crate) events: Vec<Emitted<G::Event>>,
    pub(crate) undo_cut: bool,
}

impl<G: Game> Cx<G> {
    /// A context for running the rules without a referee.
    pub fn new(rng: Rng, now: Millis) -> Self {
        Cx { rng, now, was_timed: Cell::new(false), non_readers: Vec::new(), events: Vec::new(), undo_cut: false }
    }

    /// Game time at this input.
    pub fn now(&self) -> Millis {
        self.was_timed.set(true);
        self.now
    }

    /// Who [can't read yet](crate::Player::cant_read), counting latecomers by the seats that they are to take.
    pub fn non_readers(&self) -> impl Iterator<Item = Seat> {
        self.non_readers.iter().copied()
    }

    /// Tells `audience` of an event. It may say only what they knew or their view now shows: the leak test checks.
    #[inline]
    pub fn emit(&mut self, audience: Viewer, event: G::Event) {
        self.events.push(Emitted { audience, event, is_reveal: false });
    }

    /// Tells everybody of an event.
    #[inline]
    pub fn announce(&mut self, event: G::Event) {
        self.emit(Viewer::Table, event);
    }

    /// Shows `audience` something hidden that their view won't keep, such as a hand that is shown and taken back,
    /// or a choice that is made known. The leak test excuses this one event, and no other of the same input. In play
    /// it is just [`Cx::emit`].
    #[inline]
    pub fn reveal(&mut self, audience: Viewer, event: G::Event) {
        self.events.push(Emitted { audience, event, is_reveal: true });
    }

    /// The events so far, oldest first.
    #[inline]
    pub fn events(&self) -> &[Emitted<G::Event>] {
        &self.events
    }

    /// Drops the events so far, where there is no referee to take them.
    #[inline]
    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    /// Makes this input and all before it final, because a secret was drawn or shown.
    #[inline]
    pub fn cut_undo(&mut self) {
        self.undo_cut = true;
    }
}
