//! Merchant (коммерсант), as its rules page tells it. The ending, the tie-break and
//! the goodwill vote are this edition's own.
//!
//! `board` holds the public facts, `view` says what may be played, `rules` carries out a turn, and
//! `window` the Queens and Jokers that interrupt it.

mod board;
mod bot;
mod check;
mod deal;
mod guide;
mod highlights;
mod moves;
mod options;
mod reason;
mod review;
mod order;
mod pile;
mod regard;
mod rules;
mod score;
mod strong;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod window;

use serde::{Deserialize, Serialize};

pub use board::{Board, Phase, Place, PublicHand, Target};
pub use moves::{Action, Event, Refusal};
pub use options::{Jokers, Options};
pub use order::Order;
pub use pile::Pile;
pub use reason::Reason;
pub use score::{Bank, COST, GOODWILL};
pub use turn::{Lay, Lot, Move, Reply, Turn};
pub use view::View;

use crate::kit::cards::Card;
use crate::kit::search::Model;
use crate::{
    BadSetup, BotContext, Bots, Broken, CarryOver, Cx, Extras, ForcedMoves, Game, Guessing, Input, Meta, Notes, Rng,
    Seat, Setup, Standing, Viewer, Waiting, Windows,
};

/// Hands refill to this many.
const HAND: usize = 6;
const MOST_SEATS: usize = 6;

/// The game.
pub struct Merchant;

/// The public facts, and what lies face down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// The face-down part of each hand, by seat, and last the Dummy's.
    hidden: Vec<Pile>,
    /// Drawn from the end.
    stock: Vec<Card>,
    /// Whom each seat has named for goodwill, sealed until all have.
    named: Vec<Option<Seat>>,
}

impl Game for Merchant {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE
        .with_bots()
        .with_reviews()
        .with_guessing()
        .with_windows()
        .with_notes()
        .with_carry_over()
        .with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = Order;

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        deal::deal(setup, options, cx)
    }

    fn waiting(state: &State) -> Waiting {
        state.board.waiting()
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        let Input::Act { by, action } = input else { return Err(Refusal::NotNow) };
        let view = Self::view(state, by);
        view.judge(action)?;
        state.play(view.actor().unwrap_or(view.board.turn.mover), action, cx);
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let seat = viewer.seat();
        View {
            board: state.board.clone(),
            seat,
            hidden: seat.map_or(Pile::NONE, |seat| state.hidden[seat.index()]),
            coming: if seat == Some(state.board.turn.mover) { state.coming() } else { Pile::NONE },
        }
    }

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

impl Bots for Merchant {
    fn bot(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(view, events, context)
    }
}

impl Guessing for Merchant {
    fn imagine(view: &View, events: &[Event], rng: &mut Rng) -> Option<State> {
        Some(strong::Guess::new(view, events)?.sample(rng))
    }
}

impl ForcedMoves for Merchant {
    fn idle(view: &View) -> Option<Action> {
        [Action::Pass].into_iter().chain(view.board.forced()).find(|&action| view.allows(action))
    }
}

impl Windows for Merchant {
    fn standing_order(view: &View, order: &Order) -> Standing<Action> {
        order.answer(view)
    }

    fn offered_order(table: &View, _seat: Seat) -> Option<Order> {
        let Board { options, phase, .. } = &table.board;
        let has_windows = !options.open && !matches!(phase, Phase::Goodwill(_));
        has_windows.then_some(Order { queen: Some(Order::OFFERED_QUEEN), joker: options.jokers != Jokers::Raid })
    }
}

impl Notes for Merchant {
    /// With open hands there are no standing orders, and a hint can be given on the table.
    fn notes_are_open(table: &View) -> bool {
        table.board.options.open
    }
}

impl CarryOver for Merchant {
    /// Whether this game was guided.
    fn carry(state: &State) -> serde_json::Value {
        state.board.options.guide.into()
    }
}
