//! Kriegspiel: chess in which each player sees only their own pieces, as
//! its rules page tells it.
//!
//! `board` holds what the umpire has said, `view` what a player can work out alone, and `umpire`
//! judges the tries. The spectator is [`Viewer::Host`].

mod army;
mod board;
mod bot;
mod check;
mod highlights;
mod hunt;
mod moves;
mod options;
mod reason;
mod record;
mod strong;
#[cfg(test)]
mod tests;
mod umpire;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use crate::kit::chess::Ending;
pub use army::Army;
pub use board::{Any, Board};
pub use moves::{Action, Direction, Event, PawnCaptures, Refusal, Report, Taken};
pub use options::{CaptureCall, Options, PawnCall};
pub use reason::Reason;
pub use record::{Record, Turn};
pub use view::{Sight, View};

use crate::kit::chess::{Kind, Move, Position, Square};
use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, Game, Guessing, Input, Meta, Notes, Rng, Seat, Setup, Upgrades,
    Viewer, Waiting,
};

/// The game.
pub struct Kriegspiel;

/// What the umpire has said, and what only the umpire knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    position: Position,
    /// The mover's tries that were refused this turn.
    refused: Vec<Move>,
    /// The keys of the positions since the last capture or pawn move, without the present one.
    earlier: Vec<u64>,
}

/// A player's guesses at where enemy pieces stand.
pub type Markers = Vec<(Square, Kind)>;

impl Game for Kriegspiel {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE
        .with_bots()
        .with_reasons()
        .with_guessing()
        .with_notes()
        .with_upgrades()
        .with_highlights()
        .with_recall();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = Markers;

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        let white = Seat((setup.series.len() % 2) as u8);
        cx.announce(Event::Begun(white));
        Ok(State {
            board: Board::new(options, white),
            position: Position::START,
            refused: Vec::new(),
            earlier: Vec::new(),
        })
    }

    fn waiting(state: &State) -> Waiting {
        state.board.waiting()
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Act { by: Viewer::Seat(seat), action } => state.act(state.board.colour(seat), action, cx)?,
            Input::Deadline if state.board.clock.is_some() => state.flag(cx),
            _ => return Err(Refusal::NotNow),
        }
        // No try can be undone: even a "no" tells of the hidden pieces.
        cx.cut_undo();
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let sight = match viewer {
            Viewer::Seat(seat) => {
                let colour = state.board.colour(seat);
                let refused = if colour == state.board.turn { state.refused.clone() } else { Vec::new() };
                Sight::Own { army: Army::of(&state.position, colour), refused }
            }
            _ if viewer == Viewer::Host || state.board.ending.is_some() => Sight::All(state.position),
            _ => Sight::Nothing,
        };
        View { board: state.board.clone(), sight }
    }

    fn actions(view: &View) -> Vec<Action> {
        view.actions()
    }

    fn check(state: &State, _seats: usize) -> Result<(), Broken> {
        check::check(state)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        check::scramble(state, viewer, rng);
    }
}

impl Bots for Kriegspiel {
    fn bot(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(view, events, context)
    }
}

impl Guessing for Kriegspiel {
    fn imagine(view: &View, events: &[Event], rng: &mut Rng) -> Option<State> {
        strong::imagine(view, events, rng)
    }
}

impl Notes for Kriegspiel {
    /// Removes the markers on squares where the player's own pieces now stand.
    fn tidy_note(view: &View, markers: &mut Markers) {
        markers.retain(|&(square, _)| view.army().is_some_and(|army| !army.occupied().has(square)));
    }
}

impl Upgrades for Kriegspiel {
    /// Version 1 had no presets. Its options stay as they were chosen.
    fn upgrade(version: u32, save: &mut Value) -> Result<(), Broken> {
        Broken::unless(version == 1, "no such version was ever written")?;
        *save.pointer_mut("/match/setup/preset").ok_or(Broken("a set-up has a preset"))? = options::STANDARD.into();
        Ok(())
    }
}
