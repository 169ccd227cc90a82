//! Swedish Chess and Bughouse: two teams on two boards, as its rules page tells it.
//!
//! `boards` says what may be played and what is mate, `table` who plays it, and `rules` runs the match.
//! Nothing is hidden.

mod advice;
mod boards;
mod bot;
mod highlights;
mod moves;
mod options;
mod rules;
mod strong;
mod table;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use boards::{Boards, Side};
pub use moves::{Action, Event, Refusal};
pub use options::{Options, Order};
pub use table::{Ending, Table};

use crate::kit::chess::Position;
use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, Game, Input, Meta, Millis, Rng, Seat, Setup, Viewer, Waiting,
};

/// The game.
pub struct SwedishChess;

/// The table, and what it takes to see a repetition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    table: Table,
    /// A key for each of the latest positions of the two boards. Captures don't clear it: the pieces come back.
    seen: VecDeque<u64>,
}

/// What one viewer knows now, which is everything.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The match.
    pub table: Table,
    /// Whose view it is.
    pub seat: Option<Seat>,
}

/// How long a bot takes over a move in free order. At its own speed, two on one board would finish
/// the match before the other board had begun.
const BOT_PACE: Millis = 3000;
/// Short of time, a bot spends one part in this many of what it has.
const MOVES_IN_HAND: Millis = 30;

impl Game for SwedishChess {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_bots().with_reviews().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        let mut state = State::at(options, [Position::START; 2]).expect("the starting position can be");
        state.table.swapped = setup.series.len() % 2 == 1;
        cx.announce(Event::Begun);
        Ok(state)
    }

    fn waiting(state: &State) -> Waiting {
        state.table.waiting()
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Act { by: Viewer::Seat(seat), action } => state.act(seat, action, cx),
            Input::Deadline => state.flag(cx),
            _ => Err(Refusal::NotNow),
        }
    }

    fn view(state: &State, viewer: Viewer) -> View {
        View { table: state.table, seat: viewer.seat() }
    }

    /// Every move. Resigning and draws are left out, so that random play is chess.
    fn actions(view: &View) -> Vec<Action> {
        let side = view.seat.filter(|&seat| view.table.may_move(seat)).map(Side::of);
        side.map_or_else(Vec::new, |side| view.table.boards.moves(side))
    }

    fn check(state: &State, _seats: usize) -> Result<(), Broken> {
        state.table.check()
    }

    fn scramble(_state: &mut State, _viewer: Viewer, _rng: &mut Rng) {}
}

impl Bots for SwedishChess {
    fn bot(view: &View, _events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(&view.table, view.seat?, context)
    }

    fn due(view: &View, seat: Seat) -> Millis {
        let table = &view.table;
        let Some(clocks) = table.clocks.filter(|_| table.moves > 0) else { return 0 };
        let clock = clocks[Side::of(seat).index()];
        clock.since.saturating_add(BOT_PACE.min(clock.left[table.colour(seat).index()] / MOVES_IN_HAND))
    }
}
