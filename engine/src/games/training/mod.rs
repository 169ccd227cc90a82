//! Applause (дрессировка), as its rules page tells it. Nobody wins: the group teaches,
//! and the phone keeps the task and the stopwatch. A reward is only a sound, so the rules never hear it.

mod highlights;
mod pack;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use pack::ACTIONS;

use crate::OptionValue::{self, Number};
use crate::kit::circle::{Circle, MOST_SEATS};
use crate::kit::talk::{self, Difficulty, Place, Refusal};
use crate::{
    BadSetup, Broken, Cx, Departure, Extras, Game, Input, Joining, Latecomers, Leaving, Meta, Millis, Notes,
    OptionSpec, Passing, Preset, Prompt, Rng, Seat, Setup,
};
use crate::{PromptKind, Viewer, Waiting};

const FEWEST: usize = 2;
const REWARDS: &[OptionValue] =
    &[OptionValue::word("applause"), OptionValue::word("click"), OptionValue::word("flash")];
const ROOM: &[(&str, OptionValue)] = &[("place", OptionValue::word("room"))];
const TRAIN: &[(&str, OptionValue)] = &[("place", OptionValue::word("train")), ("reward", OptionValue::word("flash"))];
const OUTDOORS: &[(&str, OptionValue)] = &[("place", OptionValue::word("outdoors"))];

/// The game.
pub struct Training;

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Where the actions can be done.
    pub place: Place,
    /// The agreed signal.
    pub reward: Reward,
    /// How many times each player goes out.
    pub laps: u8,
    /// The difficulty of the actions that the app offers.
    pub level: Difficulty,
}

/// What the big button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    /// It claps.
    Applause,
    /// It clicks.
    Click,
    /// It lights the screen up, in silence.
    Flash,
}

/// The public facts, and the action to be taught.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// Empty until it is dealt or typed.
    task: String,
    /// The pupil of each round so far, and a latecomer once for each lap that they missed.
    #[serde(default)]
    taught: Vec<Seat>,
}

/// What everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// Its lead is the pupil, who leaves the room.
    pub circle: Circle,
    /// When the stopwatch started; `None` while the others agree on an action.
    pub since: Option<Millis>,
    /// Each seat's quickest success.
    pub best: Vec<Option<Millis>>,
    /// How many rounds were a success.
    pub learnt: u8,
    /// The round before this one.
    pub last: Option<Round>,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// Who was taught.
    pub pupil: Seat,
    /// What they were to do.
    pub task: String,
    /// How long it took; `None` if the group gave up.
    pub time: Option<Millis>,
}

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Who is looking.
    pub viewer: Viewer,
    /// For everybody but the pupil, once there is one.
    pub task: Option<String>,
    /// Whether nobody but the pupil has a turn to come.
    pub is_last_pupil: bool,
}

/// The group agrees on the action while the pupil is out; everything else is done on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Somebody else is to leave the room.
    Lead(Seat),
    /// No more rounds.
    Finish,
    /// The group wants another action from the app.
    Swap,
    /// The group takes an action of its own instead.
    Type(String),
    /// The pupil is called back.
    Start,
    /// The pupil has done it.
    Succeed,
    /// The group gives up.
    GiveUp,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// To all but the pupil: the action.
    Task(String),
    /// This pupil has come back.
    Began(Seat),
    /// The round is over.
    Ended(Round),
    /// This player has gone.
    Left(Seat),
}

impl Board {
    /// Everybody but the pupil.
    pub fn trainers(&self) -> Viewer {
        Viewer::AllBut(self.circle.lead)
    }
}

impl Game for Training {
    const META: Meta = Meta {
        best_with: 4..=10,
        minutes: |plan| plan.number("laps") * plan.players() * 5.0,
        length_options: &["laps"],
        passing: |_| Passing::Never,
        illustrated: true,
        age: 5,
        packs: &[&ACTIONS],
        options: &[
            talk::PLACE,
            OptionSpec::choice("reward", REWARDS, 0),
            OptionSpec::choice("laps", &[Number(1), Number(2), Number(3)], 0),
            talk::LEVEL,
        ],
        presets: &[
            Preset::new("room", ROOM).aloud(),
            Preset::new("train", TRAIN),
            Preset::new("outdoors", OUTDOORS).aloud(),
        ],
        joining: Joining::NextRound,
        ..Meta::new("training", FEWEST..=MOST_SEATS)
    };
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_latecomers().with_notes().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = talk::Draft;

    fn setup(setup: &Setup, options: Options, _: &mut Cx<Self>) -> Result<State, BadSetup> {
        let seats = setup.players.len();
        let circle = Circle::new(setup, options.laps * seats as u8);
        let board = Board { options, circle, since: None, best: vec![None; seats], learnt: 0, last: None };
        Ok(State { board, task: String::new(), taught: Vec::new() })
    }

    fn waiting(State { board, task, .. }: &State) -> Waiting {
        let place = board.options.place.tag();
        match board.since {
            _ if board.circle.is_over() => Waiting::over(board.circle.outcome()),
            Some(_) => Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]),
            None => {
                // A voice would reach the pupil too, so a trainer who can't read needs a picture.
                let is_pictured = board.circle.others().any(|seat| !board.circle.can_read(seat));
                let request = || board.options.level.request(&ACTIONS, 1, Some(place)).pictured(is_pictured);
                Waiting::on([Prompt::shared(PromptKind::Turn, board.trainers())]).asking(task.is_empty().then(request))
            }
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Supply(items) => state.agree(talk::supplied(&items)?.text(), cx),
            Input::Deadline => Err(Refusal::NotNow),
            Input::Leave(seat) => state.leave(seat, cx),
            Input::Act { by, action } => {
                Refusal::unless(match action {
                    Action::Type(_) => by == state.board.trainers() && state.board.since.is_none(),
                    _ => Self::actions(&Self::view(state, by)).contains(&action),
                })?;
                state.play(action, cx)
            }
        }
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let State { board, task, .. } = state;
        let knows = viewer.hears(board.trainers()) && !task.is_empty();
        let is_last_pupil = board.circle.others().all(|seat| state.turns_left(seat) == 0);
        View { board: board.clone(), viewer, task: knows.then(|| task.clone()), is_last_pupil }
    }

    fn actions(View { board, viewer, task, .. }: &View) -> Vec<Action> {
        match (board.since, *viewer) {
            _ if board.circle.is_over() => Vec::new(),
            (None, Viewer::Table) => board.circle.others().map(Action::Lead).chain([Action::Finish]).collect(),
            (None, viewer) if viewer == board.trainers() && task.is_some() => {
                vec![Action::Start, Action::Swap, Action::Type("Wave".into())]
            }
            (Some(_), Viewer::Table) => vec![Action::Succeed, Action::GiveUp],
            _ => Vec::new(),
        }
    }

    fn check(State { board, task, .. }: &State, seats: usize) -> Result<(), Broken> {
        board.circle.check(seats, FEWEST)?;
        Broken::unless(board.best.len() == seats, "every seat has a best time")?;
        Broken::unless(board.since.is_none() || !task.is_empty(), "a pupil is taught something")
    }

    fn scramble(State { board, task, .. }: &mut State, viewer: Viewer, rng: &mut Rng) {
        if !viewer.hears(board.trainers()) {
            talk::disguise(task, rng);
        }
    }
}

impl Leaving for Training {
    fn departure(View { board, is_last_pupil, .. }: &View, seat: Seat) -> Option<Departure> {
        let needs_everybody = *is_last_pupil && seat == board.circle.lead;
        let fewest = if needs_everybody { board.circle.present.len() } else { FEWEST };
        board.circle.departure(seat, fewest, board.since.is_some())
    }
}

impl Latecomers for Training {
    fn join(state: &mut State, seat: Seat, cx: &mut Cx<Self>) -> bool {
        state.join(seat, cx);
        true
    }
}

impl Notes for Training {
    fn note_author(draft: &talk::Draft) -> Option<Viewer> {
        draft.as_ref().map(|typed| typed.by)
    }
}
