//! Office Mafia: staff against one or two hostile clans, as its rules page tells it. The roles' order is the
//! original's, and their abilities are this edition's own. It is played by [`crate::kit::night::role_game`].

mod highlights;
mod options;
#[cfg(test)]
mod tests;

pub use options::Options;

use crate::kit::night::Hosting;
use crate::kit::night::role_game::{Action, Event, Refusal, RoleGame, Setting, State, View};
use crate::{BadSetup, Broken, Cx, Departure, Extras, Game, Input, Leaving, Meta, Rng, Seat, Setup, Viewer, Waiting};

/// The game.
pub struct OfficeMafia;

impl RoleGame for OfficeMafia {
    const SETTING: Setting = Setting::Office;
}

impl Game for OfficeMafia {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        Ok(State::deal(options.board(Hosting::of(setup), setup.players.len())?, &mut cx.rng))
    }

    fn waiting(state: &State) -> Waiting {
        state.waiting()
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        state.apply(input, cx)
    }

    fn view(state: &State, viewer: Viewer) -> View {
        state.view(viewer)
    }

    fn actions(view: &View) -> Vec<Action> {
        view.actions()
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        state.check(Self::SETTING, seats)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        state.scramble(viewer, rng);
    }
}

impl Leaving for OfficeMafia {
    fn departure(table: &View, seat: Seat) -> Option<Departure> {
        table.board.departure(seat)
    }
}
