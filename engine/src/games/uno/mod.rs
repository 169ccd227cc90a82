//! Last Card, played by UNO rules in a house version: whoever reaches 500 loses, and a +4 goes on
//! anything. Its rules page tells them.
//!
//! `board` holds the public facts, `sight` says what may be played, and `rules` carries it out.

mod board;
mod bot;
mod check;
mod deck;
mod highlights;
mod moves;
mod options;
mod reason;
mod review;
mod rules;
mod score;
mod sight;
mod strong;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use board::{Board, Claim, PAUSE_MS, Pause, Phase, Silence};
pub use deck::{Card, Colour, Pile, Sign};
pub use moves::{Action, Choice, Event, Refusal};
pub use options::{Calling, Options, Target};
pub use reason::Reason;
pub use score::{Round, Sheet};
pub use view::View;

use crate::kit::row::Row;
use crate::kit::search::Model;
use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, Game, Guessing, Input, Latecomers, Meta, Rng, Seat, Setup, Viewer,
    Waiting,
};

/// How many cards of the pile can be seen at its edges.
const PILE_IN_SIGHT: usize = 3;
const MOST_SEATS: usize = 10;

/// The game.
pub struct Uno;

/// The public facts, and the cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// The hands by seat, each in the order its cards came.
    hands: Vec<Pile>,
    /// Drawn from the end.
    stock: Pile,
    /// The top card is last.
    pile: Pile,
}

impl State {
    #[inline]
    fn sight(&self, seat: Option<Seat>) -> sight::Sight<'_> {
        sight::Sight { board: &self.board, top: self.pile.last().copied(), seat, hand: self.hand(seat) }
    }

    #[inline]
    fn hand(&self, seat: Option<Seat>) -> &Pile {
        seat.map_or(&Pile::NONE, |seat| &self.hands[seat.index()])
    }
}

impl Game for Uno {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> =
        Extras::NONE.with_bots().with_reviews().with_guessing().with_latecomers().with_highlights();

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
        match input {
            Input::Act { by, action } => {
                state.sight(by.seat()).judge(action)?;
                state.carry_out(by.seat(), action, cx);
            }
            Input::Deadline => state.board.pause = None,
            Input::Supply(_) | Input::Leave(_) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    #[inline]
    fn view(state: &State, viewer: Viewer) -> View {
        let buried = state.pile.len().saturating_sub(PILE_IN_SIGHT);
        View {
            board: state.board.clone(),
            counts: Row::of(&state.hands, |hand| hand.len() as u8),
            stock: state.stock.len() as u8,
            buried: buried as u8,
            pile: Row::of(&state.pile[buried..], |&card| card),
            laid_down: if state.board.is_between_rounds() { state.hands.clone() } else { Vec::new() },
            seat: viewer.seat(),
            hand: state.hand(viewer.seat()).clone(),
        }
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

impl Bots for Uno {
    fn bot(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(view, events, context)
    }
}

impl Guessing for Uno {
    fn imagine(view: &View, events: &[Event], rng: &mut Rng) -> Option<State> {
        Some(strong::Guess::new(view, events)?.sample(rng))
    }
}

impl Latecomers for Uno {
    /// A latecomer can join only between rounds, so that the next deal includes them.
    fn join(state: &mut State, seat: Seat, _cx: &mut Cx<Self>) -> bool {
        let seats = state.hands.len();
        let may = state.board.phase == Phase::Scored && seat.index() == seats && seats < MOST_SEATS;
        if may {
            state.board.seats += 1;
            state.hands.push(Pile::default());
        }
        may
    }
}
