//! Cheat (верю — не верю), as its rules page tells it: a doubter turns over one card,
//! believing means adding cards, and a full lap ends in a showdown.
//!
//! `board` holds the public facts, `view` says what may be played, and `rules` carries it out.

mod board;
mod bot;
mod check;
mod highlights;
mod memory;
mod moves;
mod options;
mod reason;
mod review;
mod rules;
mod strong;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use board::{Board, Phase, Pile, Place, Settled, Spot, Stack};
pub use moves::{Action, Event, Refusal};
pub use options::{Deck, Options};
pub use reason::Reason;
pub use view::View;

use crate::kit::cards::{Card, Cards};
use crate::kit::search::Model;
use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, ForcedMoves, Game, Guessing, Input, Meta, Rng, Seat, Setup, Viewer,
    Waiting,
};

/// The most cards that are laid at once.
pub const MOST_LAID: usize = 4;

/// The game.
pub struct Cheat;

/// The public facts, and the cards that lie face down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    hands: Vec<Cards>,
    /// Each seat's cards in the pile, in the order they lie.
    laid: Vec<Vec<Card>>,
    discard: Cards,
    /// All that each seat has ever laid, for them to remember. The rules never read it.
    #[serde(default)]
    lays: Vec<Vec<Cards>>,
}

impl Game for Cheat {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> =
        Extras::NONE.with_bots().with_reviews().with_guessing().with_forced_moves().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        Ok(State::deal(setup, options, cx))
    }

    fn waiting(state: &State) -> Waiting {
        state.board.waiting()
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        let Input::Act { by, action } = input else { return Err(Refusal::NotNow) };
        Self::view(state, by).judge(action)?;
        state.play(action, cx);
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let seat = viewer.seat();
        View {
            board: state.board.clone(),
            seat,
            hand: seat.map_or(Cards::NONE, |seat| state.hands[seat.index()]),
            laid: seat.map_or(Cards::NONE, |seat| state.laid[seat.index()].iter().copied().collect()),
            lays: seat.and_then(|seat| state.lays.get(seat.index())).cloned().unwrap_or_default(),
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

impl Bots for Cheat {
    fn bot(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(view, events, context)
    }

    fn is_out(table: &View, seat: Seat) -> bool {
        table.board.places[seat.index()].out.is_some()
    }
}

impl Guessing for Cheat {
    fn imagine(view: &View, events: &[Event], rng: &mut Rng) -> Option<State> {
        Some(strong::Guess::new(view, events, 1, rng)?.sample(rng))
    }
}

impl ForcedMoves for Cheat {
    fn idle(view: &View) -> Option<Action> {
        view.board.forced().filter(|&action| view.allows(action))
    }
}
