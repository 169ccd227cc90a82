//! Tower, as its rules page tells it. The rules keep the turns, the tasks and where the
//! blocks lie. Whether it stands is for the physics to say, or for the table if the tower is wooden.

mod board;
mod options;
mod pack;
mod rules;
mod stack;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use board::{Board, Phase};
pub use options::{Options, Tasks};
pub use pack::TASKS;
use stack::BLOCKS;
pub use stack::{Block, Motion, Stack};

use crate::{
    BadSetup, Broken, CarryOver, Cx, Departure, Effect, Extras, Game, Input, Latecomers, Leaving, Meta, Prompt,
    PromptKind, Rng, Seat, Setup, Viewer, Waiting,
};

/// The game.
pub struct Tower;

/// The whole game. Nothing in it is secret: a block gets its task when it first comes out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// What is written on the blocks that have been out and laid again.
    written: Vec<(Block, String)>,
}

/// What happens at the table, which speaks for whoever's turn it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// On screen: the blocks have moved.
    Shift(Motion),
    /// On screen: this block is out.
    Take(Block),
    /// On screen: the block goes into this slot of the top layer, or of a new one.
    Lay(u8),
    /// A wooden block is out, and wants a task.
    Draw,
    /// The player wants another task.
    Swap,
    /// The block is on top, and the tower stands.
    Stand,
    /// The tower falls.
    Fall,
    /// The players have seen the fall.
    Finish,
    /// The game goes on with a wooden tower.
    GoWooden,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The block in the hand says this.
    Task(String),
    /// This player's block is on top, and the tower is this many layers high.
    Placed(Seat, u16),
    /// This player brought it down.
    Fell(Seat),
    /// It came down after the player who had set it moving left.
    Collapsed,
    /// This player has gone.
    Left(Seat),
}

/// Why an input isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't to be done at this point.
    NotNow,
    /// The block is in the top layer.
    Top,
    /// The block is just under an unfinished top, and the option forbids that.
    UnderTop,
}

impl Game for Tower {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_latecomers().with_carry_over();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        let seats = setup.players.len();
        let board = Board {
            options,
            present: Seat::all(seats).collect(),
            turn: Seat(0),
            phase: Phase::Choosing,
            stack: (!options.wooden).then(|| Stack::build(&mut cx.rng)),
            task: None,
            placed: vec![0; seats],
            last: None,
            earlier: Vec::new(),
            loser: None,
            record: setup.carried["record"].as_u64().and_then(|record| record.try_into().ok()),
            abandoned: None,
            newcomers_wait: false,
        };
        Ok(State { board, written: Vec::new() })
    }

    fn waiting(State { board, .. }: &State) -> Waiting {
        if board.phase == Phase::Over {
            return Waiting::over(board.outcome());
        }
        // On screen the prompt is open, not a turn: the physics reports at any moment, and a turn's move would
        // briefly disable the buttons.
        let kind = if board.stack.is_some() { PromptKind::Open } else { PromptKind::Turn };
        Waiting::on([Prompt::shared(kind, Viewer::Table)]).asking(board.request())
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Act { by: Viewer::Table, action } => state.play(action, cx),
            Input::Supply(items) => state.write(&items, cx),
            Input::Leave(seat) => state.leave(seat, cx),
            Input::Act { .. } | Input::Deadline => Err(Refusal::NotNow),
        }
    }

    fn view(state: &State, viewer: Viewer) -> View {
        View { board: state.board.clone(), viewer }
    }

    fn actions(View { board, viewer }: &View) -> Vec<Action> {
        if *viewer != Viewer::Table {
            return Vec::new();
        }
        let mut actions = vec![Action::Draw, Action::Swap, Action::Stand, Action::Finish];
        if let Some(stack) = &board.stack {
            // A sample of the blocks, and of the ways that they may move.
            actions.extend((0..BLOCKS).step_by(5).map(Action::Take).chain((0..3).map(Action::Lay)));
            actions.push(Action::Shift(Motion { resting: true, ..stack.motion.clone() }));
        }
        // The physics may call a fall at any time. Leaving it out at first makes a random game worth reading.
        actions.extend((board.last.is_some() || board.stack.as_ref().is_none_or(Stack::hangs)).then_some(Action::Fall));
        actions.retain(|action| board.judge(action).is_ok());
        actions
    }

    fn check(State { board, .. }: &State, seats: usize) -> Result<(), Broken> {
        board.check(seats)
    }

    fn scramble(_: &mut State, _: Viewer, _: &mut Rng) {}
}

impl Leaving for Tower {
    fn departure(table: &View, seat: Seat) -> Option<Departure> {
        table.board.departure(seat).map(Effect::quietly)
    }
}

impl Latecomers for Tower {
    fn join(state: &mut State, seat: Seat, _: &mut Cx<Self>) -> bool {
        state.join(seat);
        true
    }
}

impl CarryOver for Tower {
    fn carry(State { board, .. }: &State) -> Value {
        let reached = board.is_for_record().then(|| board.height());
        reached.max(board.record).map_or(Value::Null, |record| json!({ "record": record }))
    }

    fn merge_carried(carried: &mut Value, earlier: &Value) {
        if earlier["record"].as_u64() > carried["record"].as_u64() {
            carried.clone_from(earlier);
        }
    }
}

/// What one viewer knows, which is all there is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Who is looking.
    pub viewer: Viewer,
}
