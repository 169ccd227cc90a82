//! Yes-No Riddles (данетки), as its rules page tells them.

mod highlights;
mod pack;
mod riddle;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use pack::RIDDLES;
pub use riddle::{Reply, Riddle};

use crate::OptionValue::Number;
use crate::kit::circle::{Circle, MOST_SEATS};
use crate::kit::talk::{self, Difficulty, Refusal};
use crate::{
    BadSetup, Broken, Cx, Departure, Extras, Game, Input, Joining, Latecomers, Leaving, Meta, OptionSpec, Passing,
    Prompt, Rng, Seat, Setup,
};
use crate::{PromptKind, Viewer, Waiting};

const FEWEST: usize = 2;

/// The game.
pub struct Situations;

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// How many riddles are played.
    pub rounds: u8,
    /// The difficulty of the riddles that the app deals.
    pub level: Difficulty,
}

/// The public facts, and the narrator's riddle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    riddle: Option<Riddle>,
}

/// What everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// Its lead is the narrator.
    pub circle: Circle,
    /// The riddle in play; `None` while the narrator is choosing.
    pub told: Option<Told>,
    /// The round before this one, until the next is told.
    pub last: Option<Round>,
}

/// As much of a riddle as has been read out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Told {
    /// Its title, if it has one.
    pub title: String,
    /// The situation.
    pub text: String,
    /// The hints given so far.
    pub hints: Vec<String>,
    /// How many more there are.
    pub hints_left: u8,
    /// How often each of [`Reply::ALL`] has been tapped.
    pub tally: [u16; 5],
    /// It isn't for children.
    #[serde(default)]
    pub grim: bool,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// What really happened.
    pub solution: String,
    /// Who worked it out, if anybody did.
    pub solver: Option<Seat>,
    /// How many replies were tapped.
    pub questions: u16,
    /// It isn't for children.
    #[serde(default)]
    pub grim: bool,
}

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Who is looking.
    pub viewer: Viewer,
    /// For the narrator, once there is one.
    pub riddle: Option<Riddle>,
}

/// The narrator chooses in private; everything else is done on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Somebody else is to narrate.
    Lead(Seat),
    /// No more rounds.
    Finish,
    /// The narrator wants another riddle from the app; or the table does, in place of a grim one.
    Swap,
    /// The narrator takes this one instead, typed or picked from a list.
    Take(Riddle),
    /// The narrator reads the situation out.
    Start,
    /// The narrator answers a question.
    Reply(Reply),
    /// The next hint is read out.
    Hint,
    /// This player has worked it out.
    Solve(Seat),
    /// The narrator tells the solution.
    Reveal,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// To the narrator alone: the solution.
    Solution(String),
    /// This narrator has read a situation out.
    Began(Seat),
    /// The reply to the question with this number.
    Replied(u16, Reply),
    /// A hint was read out.
    Hinted,
    /// The round is over, with its solver if it had one.
    Ended(Option<Seat>),
    /// This player has gone.
    Left(Seat),
}

impl Told {
    /// How many replies have been tapped.
    pub(crate) fn questions(&self) -> u16 {
        self.tally.iter().fold(0, |sum, &count| sum.saturating_add(count))
    }
}

impl Game for Situations {
    const META: Meta = Meta {
        best_with: 3..=10,
        minutes: |plan| plan.number("rounds") * 10.0,
        length_options: &["rounds"],
        passing: |_| Passing::Rarely,
        age: 8,
        packs: &[&RIDDLES],
        options: &[OptionSpec::choice("rounds", &[Number(1), Number(3), Number(5), Number(10)], 1), talk::LEVEL],
        joining: Joining::NextRound,
        ..Meta::new("situations", FEWEST..=MOST_SEATS)
    };
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_latecomers().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = talk::Draft;

    fn setup(setup: &Setup, options: Options, _: &mut Cx<Self>) -> Result<State, BadSetup> {
        let board = Board { options, circle: Circle::led_by_readers(setup, options.rounds), told: None, last: None };
        Ok(State { board, riddle: None })
    }

    fn waiting(State { board, riddle }: &State) -> Waiting {
        match board.told {
            _ if board.circle.is_over() => Waiting::over(board.circle.outcome()),
            Some(_) => Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]),
            None => Waiting::on([Prompt::private(PromptKind::Turn, board.circle.lead)])
                .asking(riddle.is_none().then(|| board.options.level.request(&RIDDLES, 1, None))),
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Supply(items) if items.len() == 1 => state.take(&Riddle::of(&items[0]), cx),
            Input::Supply(_) | Input::Deadline => Err(Refusal::NotNow),
            Input::Leave(seat) => {
                if state.board.circle.leave(seat, FEWEST)? {
                    if state.board.told.is_some() {
                        state.reveal(None, cx);
                    }
                    state.riddle = None;
                }
                cx.announce(Event::Left(seat));
                Ok(())
            }
            Input::Act { by, action } => {
                Refusal::unless(match action {
                    Action::Take(_) => by == Viewer::Seat(state.board.circle.lead) && state.board.told.is_none(),
                    _ => Self::actions(&Self::view(state, by)).contains(&action),
                })?;
                state.play(action, cx)
            }
        }
    }

    fn view(State { board, riddle }: &State, viewer: Viewer) -> View {
        let riddle = riddle.as_ref().filter(|_| viewer == Viewer::Seat(board.circle.lead)).cloned();
        View { board: board.clone(), viewer, riddle }
    }

    fn actions(View { board, viewer, riddle }: &View) -> Vec<Action> {
        let others = || board.circle.others();
        match (&board.told, viewer) {
            _ if board.circle.is_over() => Vec::new(),
            (None, Viewer::Table) => board.circle.heirs().map(Action::Lead).chain([Action::Finish]).collect(),
            (None, _) if riddle.is_some() => {
                let own = Riddle { text: "Why?".into(), solution: "Because.".into(), ..Riddle::default() };
                vec![Action::Start, Action::Swap, Action::Take(own)]
            }
            (Some(told), Viewer::Table) => {
                let talk =
                    Reply::ALL.map(Action::Reply).into_iter().chain((told.hints_left > 0).then_some(Action::Hint));
                let endings = others().map(Action::Solve).chain([Action::Reveal]);
                talk.chain(endings).chain(told.grim.then_some(Action::Swap)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn check(State { board, riddle }: &State, seats: usize) -> Result<(), Broken> {
        board.circle.check(seats, FEWEST)?;
        let hints = riddle.as_ref().map(|riddle| riddle.hints.len());
        Broken::unless(hints.is_none_or(|hints| hints <= riddle::MOST_HINTS), "a riddle has two hints at most")?;
        let fits =
            board.told.as_ref().is_none_or(|told| hints == Some(told.hints.len() + usize::from(told.hints_left)));
        Broken::unless(fits, "the riddle in play has the hints that the table counts on")
    }

    fn scramble(State { board, riddle }: &mut State, viewer: Viewer, rng: &mut Rng) {
        let Some(riddle) = riddle.as_mut().filter(|_| viewer != Viewer::Seat(board.circle.lead)) else { return };
        let given = board.told.as_ref().map_or(0, |told| told.hints.len());
        let untold = [&mut riddle.title, &mut riddle.text].into_iter().filter(|_| board.told.is_none());
        let hidden = untold.chain([&mut riddle.solution]).chain(&mut riddle.hints[given..]).chain(&mut riddle.facts);
        hidden.for_each(|secret| talk::disguise(secret, rng));
    }
}

impl Leaving for Situations {
    fn departure(View { board, .. }: &View, seat: Seat) -> Option<Departure> {
        board.circle.departure(seat, FEWEST, board.told.is_some())
    }
}

impl Latecomers for Situations {
    fn join(state: &mut State, seat: Seat, cx: &mut Cx<Self>) -> bool {
        state.board.circle.join(seat, cx);
        true
    }
}

impl State {
    fn play(&mut self, action: Action, cx: &mut Cx<Situations>) -> Result<(), Refusal> {
        let board = &mut self.board;
        match (action, &mut board.told, &self.riddle) {
            (Action::Lead(seat), ..) => (board.circle.lead, self.riddle) = (seat, None),
            (Action::Finish, ..) => board.circle.finish(),
            (Action::Swap, told, _) => (*told, self.riddle) = (None, None),
            (Action::Take(riddle), ..) => self.take(&riddle, cx)?,
            (Action::Start, told, Some(Riddle { title, text, hints, grim, .. })) => {
                let (title, text, hints_left) = (title.clone(), text.clone(), hints.len() as u8);
                *told = Some(Told { title, text, hints: Vec::new(), hints_left, tally: [0; 5], grim: *grim });
                board.last = None;
                cx.announce(Event::Began(board.circle.lead));
                cx.cut_undo();
            }
            (Action::Reply(reply), Some(told), _) => {
                told.tally[reply as usize] = told.tally[reply as usize].saturating_add(1);
                cx.announce(Event::Replied(told.questions(), reply));
            }
            (Action::Hint, Some(told), Some(riddle)) => {
                told.hints.push(riddle.hints[told.hints.len()].clone());
                told.hints_left -= 1;
                cx.announce(Event::Hinted);
            }
            (Action::Solve(seat), ..) => self.end(Some(seat), cx),
            (Action::Reveal, ..) => self.end(None, cx),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn take(&mut self, riddle: &Riddle, cx: &mut Cx<Situations>) -> Result<(), Refusal> {
        let riddle = riddle.tidied()?;
        cx.emit(Viewer::Seat(self.board.circle.lead), Event::Solution(riddle.solution.clone()));
        self.riddle = Some(riddle);
        Ok(())
    }

    fn end(&mut self, solver: Option<Seat>, cx: &mut Cx<Situations>) {
        self.reveal(solver, cx);
        solver.into_iter().for_each(|seat| self.board.circle.score(seat));
        self.board.circle.next_round(solver);
    }

    fn reveal(&mut self, solver: Option<Seat>, cx: &mut Cx<Situations>) {
        let Riddle { solution, grim, .. } = self.riddle.take().unwrap_or_default();
        let questions = self.board.told.take().map_or(0, |told| told.questions());
        self.board.last = Some(Round { solution, solver, questions, grim });
        cx.announce(Event::Ended(solver));
    }
}
