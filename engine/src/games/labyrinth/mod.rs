//! Labyrinth, with the app as its host, as its rules page tells it.
//!
//! `map` is what only the host knows, `view` says what may be done, and `rules`, `things` and `harm`
//! carry it out. The `sketch` pad and the bots work from reports alone.

mod bot;
mod challenge;
mod check;
mod drawn;
mod harm;
mod highlights;
mod line;
mod map;
mod map_file;
mod moves;
mod news;
mod note;
mod options;
mod reason;
mod recall;
mod replay;
mod rules;
mod sketch;
mod strong;
#[cfg(test)]
mod tests;
mod things;
mod view;

use serde::{Deserialize, Serialize};

pub use challenge::walk as par_walk;
pub use drawn::{leave_out_drawn_map, options_of_drawn_map};
pub use line::{FINE, Point, spot_of};
pub use map::{
    BadEdit, BadMap, Brush, Cell, Cells, Dir, Goal, Ground, LARGEST, Lack, Map, Prize, Recipe, SMALLEST, Side, Terrain,
};
pub use map_file::{BadFile, MapFile};
pub use moves::{Action, Event, Heap, Item, Masonry, Refusal, Report, Sight, Victims};
pub use news::casualties;
pub use note::{Laid, Note, Pad, ScrapId};
pub use options::Options;
pub use reason::{Aim, Reason};
pub use replay::{Frame, Leg, Replay, Trace, Walker};
use sketch::sketch;
pub use sketch::{Edge, Patch, Scrap, Spot};
pub use view::{Board, End, Kit, Status, View};

use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, ForcedMoves, Game, Input, Meta, Notes, Rng, Seat, Setup, Viewer,
    Waiting,
};
use things::Thing;

/// The most bullets that anybody carries, and the most grenades.
const BELT: u8 = 3;
const MOST_SEATS: usize = 8;
/// The turns that the infected get beyond the longest way to a Hospital.
const GRACE: u8 = 3;

/// The game.
pub struct Labyrinth;

/// The public facts, and the host's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// With its walls as they are now.
    map: Map,
    explorers: Vec<Explorer>,
    /// What lies where, in the order that it was put down.
    things: Vec<(Cell, Thing)>,
    /// The ticks that are awake.
    woken: Vec<Cell>,
    /// How many turns a fever lasts.
    fever: u8,
    replay: Replay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Explorer {
    kit: Kit,
    /// For somebody outside, the cell that they left from.
    at: Cell,
    named: Option<Cell>,
    /// What `kit.load` really is.
    load: Option<Thing>,
}

impl Game for Labyrinth {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE
        .with_bots()
        .with_reasons()
        .with_forced_moves()
        .with_notes()
        .with_highlights()
        .with_recall()
        .with_challenges();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = Note;

    /// [`Setup::brought`] is a drawn map's rows; without it the map is generated.
    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        let map = if setup.brought.is_null() {
            options.recipe().generate(&mut cx.rng).ok_or(BadSetup::Misfit("too-crowded"))?
        } else {
            drawn::map(setup).filter(Map::is_playable).ok_or(BadSetup::Misfit("unplayable-map"))?
        };
        let seats = setup.players.len();
        let first = Seat((setup.series.len() % seats) as u8);
        let kit = Kit { bullets: options.bullets(), grenades: BELT, bricks: options.building.into(), ..Kit::default() };
        let mut state = State {
            board: Board {
                options: Options { size: map.size(), ..options },
                status: Seat::all(seats).map(|_| Status::Arriving).collect(),
                first,
                turn: first,
                round: 0,
                eventful: 0,
                end: None,
            },
            explorers: vec![Explorer { kit, ..Explorer::default() }; seats],
            things: map.cells().filter_map(|cell| Some((cell, Thing::Treasure(map.prize(cell)?)))).collect(),
            woken: Vec::new(),
            fever: map.longest_way_to_hospital() + GRACE,
            replay: Replay { map: map.clone(), trail: Vec::new() },
            map,
        };
        if let Some(start) = &setup.challenge {
            challenge::enter(&mut state, start, cx)?;
        }
        Ok(state)
    }

    fn waiting(state: &State) -> Waiting {
        state.board.waiting(&state.explorers[state.board.turn.index()].kit)
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        let Input::Act { by, action } = input else { return Err(Refusal::NotNow) };
        Self::view(state, by).judge(action)?;
        // Nothing can be undone: every answer tells something of the map, and a draw shows all of it.
        cx.cut_undo();
        state.play(action, cx);
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let (board, seat) = (state.board.clone(), viewer.seat());
        let known = |other: Seat| !board.options.private || seat == Some(other) || viewer == Viewer::Host;
        let kits = Seat::all(state.explorers.len()).map(|other| known(other).then_some(state.kit(other))).collect();
        let named = seat.and_then(|seat| state.explorers[seat.index()].named);
        // Nobody takes the phone as the host: that view is only for a replay.
        let replay = (board.end.is_some() || viewer == Viewer::Host).then(|| Box::new(state.replay.clone()));
        View { board, seat, kits, named, replay }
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

impl Bots for Labyrinth {
    fn bot(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(view, events, context)
    }

    fn is_out(table: &View, seat: Seat) -> bool {
        table.board.status(seat) == Status::Dead
    }

    /// Hides the named cell from a hint: with public reports the turn is taken on the table, where it is a secret.
    fn veil_for_hint(view: &mut View) {
        view.named = view.named.filter(|_| view.board.options.private || view.board.is_naming());
    }
}

impl ForcedMoves for Labyrinth {
    fn idle(view: &View) -> Option<Action> {
        view.way_back()
    }
}

impl Notes for Labyrinth {
    fn notes_are_open(table: &View) -> bool {
        !table.board.options.private
    }
}
