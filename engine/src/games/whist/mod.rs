//! Knockout Whist, as its rules page tells it.
//!
//! `board` holds the public facts, `view` says what may be played, and `rules` carries it out.

mod board;
mod bot;
mod check;
mod highlights;
mod moves;
mod options;
mod reason;
mod review;
mod rules;
mod strong;
#[cfg(test)]
mod tests;
mod view;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub use board::{Board, Phase, Place, Trick};
pub use moves::{Action, Event, Refusal};
pub use options::Options;
pub use reason::Reason;
pub use view::View;

use crate::kit::cards::Cards;
use crate::kit::search::Model;
use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, ForcedMoves, Game, Guessing, Input, Joining, Latecomers, Meta, Rng,
    Seat, Setup, Viewer, Waiting,
};

/// The size of the first deal.
const HAND: u8 = 7;
const MOST_SEATS: usize = 7;

/// The game.
pub struct Whist;

/// The public facts, and the hands. The cards that weren't dealt play no part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    hands: ArrayVec<Cards, MOST_SEATS>,
}

impl State {
    #[inline]
    fn hand(&self, viewer: Viewer) -> Cards {
        viewer.seat().map_or(Cards::NONE, |seat| self.hands[seat.index()])
    }
}

impl Game for Whist {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> =
        Extras::NONE.with_bots().with_reviews().with_guessing().with_forced_moves().with_latecomers().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        Ok(State::begin(options, setup.players.len(), cx))
    }

    #[inline]
    fn waiting(state: &State) -> Waiting {
        state.board.waiting()
    }

    #[inline]
    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        let Input::Act { by, action } = input else { return Err(Refusal::NotNow) };
        // The board and the hand are all that a view has, so the move is judged without building one.
        state.board.judge(by.seat(), state.hand(by), action)?;
        state.carry_out(action, cx);
        Ok(())
    }

    #[inline]
    fn view(state: &State, viewer: Viewer) -> View {
        View { board: state.board.clone(), seat: viewer.seat(), hand: state.hand(viewer) }
    }

    #[inline]
    fn actions(view: &View) -> Vec<Action> {
        view.actions()
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        check::check(state, seats)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        check::scramble(state, viewer, rng);
    }
}

impl Bots for Whist {
    fn bot(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(view, events, context)
    }

    fn is_out(table: &View, seat: Seat) -> bool {
        table.board.place(seat).out.is_some()
    }
}

impl Guessing for Whist {
    fn imagine(view: &View, events: &[Event], rng: &mut Rng) -> Option<State> {
        Some(strong::Guess::new(view, events)?.sample(rng))
    }
}

impl ForcedMoves for Whist {
    fn idle(view: &View) -> Option<Action> {
        view.actions().pop().filter(|_| view.board.phase == Phase::Forced)
    }
}

impl Latecomers for Whist {
    fn join(state: &mut State, seat: Seat, _cx: &mut Cx<Self>) -> bool {
        state.join(seat)
    }

    fn joining(table: &View) -> Joining {
        if table.board.next_size() > 1 { Joining::NextDeal } else { Joining::NextGame }
    }
}
