//! Pantomime (крокодил) and Charades, as its rules page tells them.

mod highlights;
mod pack;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use pack::CHARADES;

use crate::OptionValue::{self, Number};
use crate::kit::circle::{Circle, MOST_SEATS};
use crate::kit::packs::WORDS;
use crate::kit::talk::{self, Difficulty, Refusal};
use crate::{
    BadSetup, Broken, Cx, Departure, Effect, Extras, Game, Input, Joining, Latecomers, Leaving, Meta, Millis,
    OptionSpec, Passing, Preset, Prompt, Rng, Seat, Setup,
};
use crate::{PromptKind, Viewer, Waiting};

const FEWEST: usize = 2;
/// One to type the word, one to show it and one to guess.
const FEWEST_TO_TYPE: usize = 3;

/// The game.
pub struct Pantomime;

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// Each word is shown in two parts.
    pub charades: bool,
    /// How many words are played.
    pub rounds: u8,
    /// The difficulty of the words that the app gives.
    pub level: Difficulty,
    /// Another player types the word.
    pub typed: bool,
    /// A show is against the clock.
    pub timer: bool,
    /// How long it lasts, if it is.
    pub seconds: u16,
    /// A point each to the performer and the guesser.
    pub score: bool,
}

/// The public facts, and the word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// The word, or a charade's two parts; nothing until it is dealt or typed.
    parts: Vec<String>,
}

/// What everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// Its lead is the performer.
    pub circle: Circle,
    /// Where the round has got to.
    pub phase: Phase,
    /// Who types this word, and so can't guess it, even after leaving and coming back.
    pub setter: Option<Seat>,
    /// The part of a charade being shown; `None` for the word as a whole.
    pub on: Option<u8>,
    /// The parts of a charade that have been guessed.
    pub solved: [Option<String>; 2],
    /// How many words have been guessed.
    pub guessed: u8,
    /// The round before this one.
    pub last: Option<Round>,
}

/// Where a round has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    /// The setter types a word.
    Compose,
    /// The performer reads it.
    Read,
    /// They show it, until this time if there is a timer.
    Show(Option<Millis>),
    /// The time is up, and the table says whether it was guessed first.
    TimeUp,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The word, or its two parts.
    pub parts: Vec<String>,
    /// Who guessed it, if anybody did.
    pub guesser: Option<Seat>,
}

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Who is looking.
    pub viewer: Viewer,
    /// For the performer and the setter: the word, or its two parts.
    pub parts: Vec<String>,
}

/// The word is typed and read in private; everything else is done on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Somebody else is to perform.
    Lead(Seat),
    /// No more rounds.
    Finish,
    /// The setter's word; a charade's parts are joined by `+`.
    Type(String),
    /// The setter leaves it to the app.
    Pass,
    /// The performer wants another word.
    Swap,
    /// The performer is ready.
    Start,
    /// The performer turns to this part, or to the whole word.
    Turn(Option<u8>),
    /// This part has been guessed.
    Solve(u8),
    /// This player guessed the word.
    Guess(Seat),
    /// Nobody guessed the word.
    GiveUp,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// To the performer alone: the word, or its two parts.
    Word(Vec<String>),
    /// This player has typed a word.
    Typed(Seat),
    /// This performer asked for another.
    Swapped(Seat),
    /// This performer has begun.
    Began(Seat),
    /// A part of the charade was guessed.
    Solved(String),
    /// The time is up.
    TimeUp,
    /// The round is over.
    Ended(Round),
    /// This player has gone.
    Left(Seat),
}

impl Board {
    /// Those who don't know the word.
    pub fn guessers(&self) -> impl Iterator<Item = Seat> {
        self.circle.others().filter(|&seat| Some(seat) != self.setter)
    }

    /// Whether this round's word is in two parts. A performer who can't read is dealt a picture instead.
    pub fn is_charade(&self) -> bool {
        self.options.charades && self.circle.can_read(self.circle.lead)
    }

    /// The setter, unless they have left.
    pub fn setter_present(&self) -> Option<Seat> {
        self.setter.filter(|setter| self.circle.present.contains(setter))
    }

    fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Show(_) | Phase::TimeUp)
    }

    fn knows(&self, viewer: Viewer) -> bool {
        viewer.seat().is_some_and(|seat| seat == self.circle.lead || Some(seat) == self.setter)
    }
}

impl Game for Pantomime {
    const META: Meta = Meta {
        best_with: 4..=15,
        minutes: |plan| {
            let word: f32 = if plan.is_on("charades") { 3.0 } else { 2.0 };
            plan.number("rounds")
                * if plan.is_on("timer") { word.min(plan.number("seconds") / 60.0 + 0.5) } else { word }
        },
        length_options: &["rounds"],
        passing: |_| Passing::EachRound,
        illustrated: true,
        age: 5,
        quiet: false,
        packs: &[&WORDS, &CHARADES],
        uses_pack: |options, pack| (pack.id == CHARADES.id) == (options.get("charades") == Some(&OptionValue::ON)),
        options: &[
            OptionSpec::switch("charades"),
            OptionSpec::choice("rounds", &[Number(3), Number(5), Number(10), Number(20), Number(40)], 2),
            talk::LEVEL,
            OptionSpec::switch("typed"),
            OptionSpec::switch("timer"),
            OptionSpec::choice("seconds", &[Number(30), Number(60), Number(90), Number(120), Number(180)], 2)
                .needing("timer", &[OptionValue::ON]),
            OptionSpec::switch("score"),
        ],
        presets: &[
            Preset::new("mime", &[("charades", OptionValue::OFF)]),
            Preset::new("charades", &[("charades", OptionValue::ON)]),
        ],
        joining: Joining::NextRound,
        ..Meta::new("pantomime", FEWEST..=MOST_SEATS)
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
        if options.typed && setup.players.len() < FEWEST_TO_TYPE {
            return Err(BadSetup::Misfit("nobody-to-guess"));
        }
        let (circle, phase) = (Circle::new(setup, options.rounds), Phase::Read);
        let board =
            Board { options, circle, phase, setter: None, on: None, solved: [None, None], guessed: 0, last: None };
        let mut state = State { board, parts: Vec::new() };
        state.clear();
        Ok(state)
    }

    fn waiting(State { board, parts }: &State) -> Waiting {
        let private = |seat| Waiting::on([Prompt::private(PromptKind::Turn, seat)]);
        let table = || Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]);
        let (pack, tag) = if board.is_charade() { (&CHARADES, None) } else { (&WORDS, Some("mime")) };
        match board.phase {
            _ if board.circle.is_over() => Waiting::over(board.circle.outcome()),
            Phase::Compose => private(board.setter.unwrap_or(board.circle.lead)),
            Phase::Read => {
                let performer = board.circle.lead;
                let request = || board.options.level.request(pack, 1, tag).pictured(!board.circle.can_read(performer));
                private(performer).asking(parts.is_empty().then(request))
            }
            Phase::Show(Some(until)) => table().until(until),
            Phase::Show(None) | Phase::TimeUp => table(),
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        state.apply(input, cx)
    }

    fn view(State { board, parts }: &State, viewer: Viewer) -> View {
        View { board: board.clone(), viewer, parts: if board.knows(viewer) { parts.clone() } else { Vec::new() } }
    }

    fn actions(View { board, viewer, parts }: &View) -> Vec<Action> {
        let verdicts = || board.guessers().map(Action::Guess).chain([Action::GiveUp]);
        match (board.phase, *viewer) {
            _ if board.circle.is_over() => Vec::new(),
            (Phase::Compose | Phase::Read, Viewer::Table) => {
                board.circle.others().map(Action::Lead).chain([Action::Finish]).collect()
            }
            (Phase::Compose, Viewer::Seat(seat)) if Some(seat) == board.setter => {
                vec![Action::Type(if board.is_charade() { "car+pet" } else { "carpet" }.into()), Action::Pass]
            }
            (Phase::Read, Viewer::Seat(seat)) if seat == board.circle.lead && !parts.is_empty() => {
                vec![Action::Start, Action::Swap]
            }
            (Phase::Show(_), Viewer::Table) if board.is_charade() => {
                let open = (0..2).filter(|&part| board.solved[usize::from(part)].is_none());
                let turns = open.clone().map(Some).chain([None]).filter(|&part| part != board.on).map(Action::Turn);
                turns.chain(open.map(Action::Solve)).chain(verdicts()).collect()
            }
            (Phase::Show(_) | Phase::TimeUp, Viewer::Table) => verdicts().collect(),
            _ => Vec::new(),
        }
    }

    fn check(State { board, parts }: &State, seats: usize) -> Result<(), Broken> {
        board.circle.check(seats, FEWEST)?;
        let whole = parts.len() == 1 + usize::from(board.is_charade());
        let fits = match board.phase {
            Phase::Compose => parts.is_empty() && board.setter_present().is_some(),
            Phase::Read => parts.is_empty() || whole,
            Phase::Show(_) | Phase::TimeUp => whole,
        };
        Broken::unless(fits, "the word is there when it should be, in the right number of parts")?;
        let seated = board.setter.is_none_or(|setter| setter != board.circle.lead && setter.index() < seats);
        Broken::unless(seated, "the setter is one of the others")?;
        Broken::unless(board.on.is_none_or(|part| part < 2), "a charade has two parts")
    }

    fn scramble(State { board, parts }: &mut State, viewer: Viewer, rng: &mut Rng) {
        let hidden = parts.iter_mut().zip(&board.solved).filter(|(_, solved)| solved.is_none() && !board.knows(viewer));
        hidden.for_each(|(part, _)| talk::disguise(part, rng));
    }
}

impl Leaving for Pantomime {
    fn departure(View { board, .. }: &View, seat: Seat) -> Option<Departure> {
        let departure = board.circle.departure(seat, FEWEST, board.is_in_play())?;
        let is_last_guesser = board.is_in_play() && board.guessers().all(|guesser| guesser == seat);
        Some(match departure.effect {
            Effect::PlayGoesOn if is_last_guesser => Departure { effect: Effect::RoundEnds, reveals: true },
            _ => departure,
        })
    }
}

impl Latecomers for Pantomime {
    fn join(state: &mut State, seat: Seat, cx: &mut Cx<Self>) -> bool {
        state.board.circle.join(seat, cx);
        true
    }
}
