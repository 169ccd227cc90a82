//! The contract between a game and everything else.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bot::Mind;
use crate::{BadSetup, Departure, Joining, Meta, Seat, Setup, Viewer, Waiting};

/// The one generator. It is named, so that a saved one means the same in every release.
pub type Rng = rand_pcg::Pcg32;

/// Game time: it starts at zero, and stands still while nobody plays.
pub type Millis = u64;

/// Plain data, which can be compared, saved and sent to a worker.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// A rulebook. `docs/adding-a-game.md` walks through it.
pub trait Game: Sized + 'static {
    /// What the catalogue and the set-up form need to know.
    const META: Meta;

    /// Whether screens or bots need every event since the deal, as for a replay. If not, a long match
    /// forgets all but the latest 750 or so. If they do, its older events are packed instead, which
    /// keeps the save small as long as the same ones keep coming.
    const WHOLE_HISTORY: bool = false;

    /// When a latecomer begins to play; see [`Game::join`].
    const JOINING: Joining = Joining::NextGame;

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

    /// Deals a new game. The seat count is already within [`Meta::seats`].
    fn setup(setup: &Setup, options: Self::Options, cx: &mut Cx<Self>) -> Result<Self::State, BadSetup>;

    /// Who may act, or how it ended. Anybody may learn this, so it rests on public facts alone.
    fn waiting(state: &Self::State) -> Waiting;

    /// Judges an input and carries it out. A refusal changes nothing, and depends only on the
    /// actor's view.
    fn apply(state: &mut Self::State, input: Input<Self::Action>, cx: &mut Cx<Self>) -> Result<(), Self::Refusal>;

    /// What `viewer` knows now.
    fn view(state: &Self::State, viewer: Viewer) -> Self::View;

    /// What this viewer may do: all of it where that is small, and a sample where it isn't.
    fn actions(view: &Self::View) -> Vec<Self::Action>;

    /// Whether the state could come from a game of `seats`. Once it passes, nothing else here may
    /// panic: this is all that stands between a damaged save and the rules.
    fn check(state: &Self::State, seats: usize) -> Result<(), Broken>;

    /// Rearranges everything that `viewer` doesn't know. The shared checks find leaks with it.
    fn scramble(state: &mut Self::State, viewer: Viewer, rng: &mut Rng);

    /// What [`Input::Leave`] would do, or `None` for a player who is out already. Only a game with no bots is asked.
    fn departure(_table: &Self::View, _seat: Seat) -> Option<Departure> {
        None
    }

    /// Takes a latecomer into `seat`: a new one after the last, or one whose player left. If it changes nothing and
    /// returns false, it is asked again after each input; with [`Joining::NextRound`] it never refuses.
    fn join(_state: &mut Self::State, _seat: Seat, _cx: &mut Cx<Self>) -> bool {
        false
    }

    /// The action that decides nothing: a forced move, or letting a window go by.
    fn idle(_view: &Self::View) -> Option<Self::Action> {
        None
    }

    /// What a player's standing order does in the window that is open.
    fn standing_order(_view: &Self::View, _note: &Self::Note) -> Standing<Self::Action> {
        Standing::Unset
    }

    /// Drops from a player's note what no longer applies, after each input.
    fn tidy_note(_view: &Self::View, _note: &mut Self::Note) {}

    /// A bot's move, from its own view and the events it was told.
    fn bot(_view: &Self::View, _events: &[Self::Event], _mind: &mut Mind) -> Option<Self::Action> {
        None
    }

    /// Takes out of a player's view what a hint mustn't rest on, because others may read the hint.
    fn veil_for_hint(_view: &mut Self::View) {}

    /// One way that the hidden things might lie, if the strong bot searches such worlds. It is asked
    /// only of a seat with a move to make, and the shared checks hold it to the view.
    fn imagine(_view: &Self::View, _events: &[Self::Event], _rng: &mut Rng) -> Option<Self::State> {
        None
    }

    /// What the same players' next game starts from, such as their teams. It holds no secret, and
    /// comes back as [`Setup::carried`], where it may no longer fit the options.
    fn carry(_state: &Self::State) -> serde_json::Value {
        serde_json::Value::Null
    }

    /// Rewrites what was carried for the same players in another order. `moved` has each old seat's new one.
    fn reseat_carried(_carried: &mut serde_json::Value, _moved: &[Seat]) {}

    /// Adds to what was carried whatever should outlast an `earlier` game of the same players, such as
    /// a better record. Several of their games may be under way at once, or on two phones.
    fn merge_carried(_carried: &mut serde_json::Value, _earlier: &serde_json::Value) {}

    /// Rewrites a save of `version` as one of `version + 1`.
    fn upgrade(_version: u32, _save: &mut serde_json::Value) -> Result<(), Broken> {
        Err(Broken("no such version was ever written"))
    }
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
    /// The items that [`Waiting::request`] asked for.
    Supply(Vec<serde_json::Value>),
    /// A player has to go, as [`Game::departure`] foretold. A game with bots never gets this: a bot takes the seat.
    Leave(Seat),
}

/// A standing order's answer to a window.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing<A> {
    /// There is no order, so those later in priority wait for this player.
    Unset,
    /// The order has nothing to do here, and holds nobody up.
    Silent,
    /// The order answers: it steps in or, with [`Game::idle`]'s move, passes.
    Acts(A),
}

/// An invariant that doesn't hold, in words for a developer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Broken(pub &'static str);

impl Broken {
    /// Fails with `rule` unless it `holds`.
    pub fn unless(holds: bool, rule: &'static str) -> Result<(), Broken> {
        if holds { Ok(()) } else { Err(Broken(rule)) }
    }
}

/// What the rules may use besides their state.
pub struct Cx<G: Game> {
    /// The match's generator.
    pub rng: Rng,
    now: Millis,
    pub(crate) events: Vec<(Viewer, G::Event)>,
    pub(crate) undo_cut: bool,
}

impl<G: Game> Cx<G> {
    /// A context for running the rules without a referee.
    pub fn new(rng: Rng, now: Millis) -> Self {
        Cx { rng, now, events: Vec::new(), undo_cut: false }
    }

    /// Game time at this input.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// Tells `audience` of an event.
    pub fn emit(&mut self, audience: Viewer, event: G::Event) {
        self.events.push((audience, event));
    }

    /// Tells everybody of an event.
    pub fn announce(&mut self, event: G::Event) {
        self.emit(Viewer::Table, event);
    }

    /// Drops the events so far, where there is no referee to take them.
    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    /// Makes this input and all before it final, because a secret was drawn or shown.
    pub fn cut_undo(&mut self) {
        self.undo_cut = true;
    }
}
