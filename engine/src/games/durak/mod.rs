//! Durak: Classic (подкидной), Transfer (переводной) and 54 cards, as its rules page
//! tells them.
//!
//! `board` holds the public facts, `view` says what may be played, and `rules` carries it out.

mod board;
mod bot;
mod challenge;
mod check;
mod deal;
mod ending;
mod highlights;
mod moves;
mod options;
mod reason;
mod review;
mod order;
mod rules;
mod strong;
mod swindle;
#[cfg(test)]
mod tests;
mod view;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub use board::{Board, Bout, Pair, Phase, Place};
pub use challenge::open_hand;
pub use moves::{Action, Event, Opening, Refusal};
pub use options::{Options, Throwers};
pub use order::Order;
pub use reason::Reason;
pub use view::View;

use crate::kit::cards::{Card, Cards};
use crate::kit::search::Model;
use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, ForcedMoves, Game, Guessing, Input, Meta, Notes, Rng, Seat, Setup,
    Standing, Viewer, Waiting, Windows,
};

/// Hands refill to this many, and a bout holds at most this many attacking cards.
const HAND: usize = 6;
const MOST_SEATS: usize = 6;

/// The game.
pub struct Durak;

/// The public facts, and the cards that lie face down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    hands: ArrayVec<Cards, MOST_SEATS>,
    /// Drawn from the end, so the card turned up for trumps is first.
    stock: ArrayVec<Card, 54>,
    discard: Cards,
}

impl Game for Durak {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE
        .with_bots()
        .with_reviews()
        .with_guessing()
        .with_windows()
        .with_notes()
        .with_highlights()
        .with_challenges();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = Order;

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        match &setup.challenge {
            Some(ending) if setup.players.len() == 2 => challenge::lay_out(ending, options, cx),
            Some(_) => Err(BadSetup::Seats),
            None => deal::deal(setup, options, cx),
        }
    }

    fn waiting(state: &State) -> Waiting {
        state.board.waiting()
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        let Input::Act { by, action } = input else { return Err(Refusal::NotNow) };
        Self::view(state, by).judge(action)?;
        state.play(by.seat().unwrap_or(state.board.bout.defender), action, cx);
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let hand = viewer.seat().map_or(Cards::NONE, |seat| state.hands[seat.index()]);
        View { board: state.board.clone(), seat: viewer.seat(), hand }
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

impl Bots for Durak {
    fn bot(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(view, events, context)
    }

    fn is_out(table: &View, seat: Seat) -> bool {
        table.board.places[seat.index()].out.is_some()
    }
}

impl Guessing for Durak {
    fn imagine(view: &View, events: &[Event], rng: &mut Rng) -> Option<State> {
        Some(strong::Guess::new(view, events)?.sample(rng))
    }
}

impl ForcedMoves for Durak {
    fn idle(view: &View) -> Option<Action> {
        view.idle()
    }
}

impl Windows for Durak {
    fn standing_order(view: &View, order: &Order) -> Standing<Action> {
        order.answer(view)
    }

    fn offered_order(table: &View, seat: Seat) -> Option<Order> {
        let may_throw = table.board.options.throwers != Throwers::None && !Self::is_out(table, seat);
        may_throw.then_some(Order { non_trumps: true, ..Order::default() })
    }
}

impl Notes for Durak {
    /// Unmarks the cards that have left the hand, so that one which comes back isn't thrown in by an old order.
    fn tidy_note(view: &View, order: &mut Order) {
        order.cards = order.cards & view.hand;
    }
}
