//! Contact, as its rules page tells it. The clues are spoken: the phone keeps the
//! word, gives out its letters and counts.

mod highlights;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::OptionValue::Number;
use crate::kit::circle::{Circle, MOST_SEATS};
use crate::kit::packs::{SPELLABLE, WORDS};
use crate::kit::talk::{self, Difficulty, Refusal};
use crate::{
    BadSetup, Broken, Cx, Departure, Extras, Game, Input, Joining, Latecomers, Leaving, Meta, Millis, OptionSpec,
    Passing, Prompt, Rng, Seat, Setup,
};
use crate::{PromptKind, Viewer, Waiting};

const FEWEST: usize = 3;
/// How long each number of the count lasts.
pub(crate) const BEAT: Millis = 1000;

/// The game.
pub struct Contact;

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// How many words are played.
    pub rounds: u8,
    /// The difficulty of the words that the app offers.
    pub level: Difficulty,
    /// What the count goes up to.
    pub count: u8,
    /// Even the first letter has to be won.
    pub no_first_letter: bool,
    /// A contact may be on a made-up word. Only the players can judge that.
    pub invented: bool,
}

/// The public facts, and the host's word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// Empty until it is dealt or typed.
    word: String,
}

/// What everybody knows. The word's length isn't part of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// Its lead is the host.
    pub circle: Circle,
    /// Where the round has got to.
    pub phase: Phase,
    /// The letters given so far, with е for ё.
    pub known: String,
    /// Who began this round's last successful contact.
    pub last_contact: Option<Seat>,
    /// The round before this one.
    pub last: Option<Round>,
}

/// Where a round has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    /// The host settles on a word.
    Choose,
    /// The players trade clues.
    Clues,
    /// A contact is being counted, until this time.
    Count(Millis),
    /// The count is over, and the two say their words.
    Say,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The host's word.
    pub word: String,
    /// How it came out.
    pub end: End,
}

/// How a word came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// It was the word of this player's contact.
    Hit(Seat),
    /// This player simply said it.
    Guessed(Seat),
    /// Its last letter was won.
    Spelt,
    /// The table gave up.
    GivenUp,
    /// The host left, or too few stayed.
    Dropped,
}

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Who is looking.
    pub viewer: Viewer,
    /// For the host, once there is one.
    pub word: Option<String>,
}

/// The host chooses the word in private; everything else is done on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Somebody else is to host.
    Lead(Seat),
    /// No more rounds.
    Finish,
    /// The host wants another word from the app.
    Swap,
    /// The host takes the app's word.
    Start,
    /// The host starts with a word of their own.
    Type(String),
    /// Somebody has understood a clue.
    Contact,
    /// The host named the clued word in time.
    Break,
    /// The host named another word that fits the clue.
    Recount,
    /// The words matched, in a contact that this player began.
    Match(Seat),
    /// The words didn't match.
    Differ,
    /// They matched, and it was the host's word.
    Hit(Seat),
    /// This player said the host's word, with no contact.
    Guess(Seat),
    /// The table wants to be told.
    GiveUp,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// To the host alone: the word.
    Word(String),
    /// This host has a word, and clues may begin.
    Began(Seat),
    /// A contact was called.
    Called,
    /// The host broke it.
    Broken,
    /// The count starts again.
    Recounted,
    /// This player's contact won a letter; these are now known.
    Matched(Seat, String),
    /// The words differed.
    Differed,
    /// The round is over.
    Ended(Round),
    /// This player has gone.
    Left(Seat),
}

impl Game for Contact {
    const META: Meta = Meta {
        best_with: 4..=10,
        minutes: |plan| plan.number("rounds") * 6.0,
        length_options: &["rounds"],
        passing: |_| Passing::Rarely,
        age: 9,
        quiet: false,
        packs: &[&WORDS],
        largest_request: |_| Some(Difficulty::Mixed.request(&WORDS, 1, Some(SPELLABLE))),
        options: &[
            OptionSpec::choice("rounds", &[Number(1), Number(3), Number(5), Number(10), Number(20)], 2),
            talk::LEVEL,
            OptionSpec::choice("count", &[Number(3), Number(5), Number(10), Number(15), Number(20)], 2),
            OptionSpec::switch("no-first-letter"),
            OptionSpec::switch("invented"),
        ],
        joining: Joining::NextRound,
        ..Meta::new("contact", FEWEST..=MOST_SEATS)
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
        let circle = Circle::led_by_readers(setup, options.rounds);
        let board =
            Board { options, circle, phase: Phase::Choose, known: String::new(), last_contact: None, last: None };
        Ok(State { board, word: String::new() })
    }

    fn waiting(State { board, word }: &State) -> Waiting {
        let table = || Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]);
        match board.phase {
            _ if board.circle.is_over() => Waiting::over(board.circle.outcome()),
            Phase::Choose => Waiting::on([Prompt::private(PromptKind::Turn, board.circle.lead)])
                .asking(word.is_empty().then(|| board.options.level.request(&WORDS, 1, Some(SPELLABLE)))),
            Phase::Count(until) => table().until(until),
            Phase::Clues | Phase::Say => table(),
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        state.apply(input, cx)
    }

    fn view(State { board, word }: &State, viewer: Viewer) -> View {
        let knows = viewer == Viewer::Seat(board.circle.lead) && !word.is_empty();
        View { board: board.clone(), viewer, word: knows.then(|| word.clone()) }
    }

    fn actions(View { board, viewer, word }: &View) -> Vec<Action> {
        let others = || board.circle.others();
        match (board.phase, viewer) {
            _ if board.circle.is_over() => Vec::new(),
            (Phase::Choose, _) if word.is_some() => vec![Action::Start, Action::Swap, Action::Type("Own".into())],
            (Phase::Choose, Viewer::Table) => board.circle.heirs().map(Action::Lead).chain([Action::Finish]).collect(),
            (Phase::Clues, Viewer::Table) => {
                [Action::Contact, Action::GiveUp].into_iter().chain(others().map(Action::Guess)).collect()
            }
            (Phase::Count(_), Viewer::Table) => {
                [Action::Break, Action::Recount].into_iter().chain(others().map(Action::Guess)).collect()
            }
            (Phase::Say, Viewer::Table) => {
                let verdicts = |seat| [Action::Match(seat), Action::Hit(seat), Action::Guess(seat)];
                others().flat_map(verdicts).chain([Action::Differ]).collect()
            }
            _ => Vec::new(),
        }
    }

    fn check(State { board, word }: &State, seats: usize) -> Result<(), Broken> {
        board.circle.check(seats, FEWEST)?;
        Broken::unless(word.is_empty() || talk::one_word(word).as_ref() == Ok(word), "the secret is one word")?;
        let fits = match board.phase {
            Phase::Choose => board.known.is_empty(),
            _ => talk::fold(word).starts_with(&board.known) && word.len() > board.known.len(),
        };
        Broken::unless(fits, "the known letters begin the word, and some are left")
    }

    fn scramble(State { board, word }: &mut State, viewer: Viewer, rng: &mut Rng) {
        if viewer != Viewer::Seat(board.circle.lead) {
            talk::disguise(word, rng);
            word.insert_str(0, &board.known);
        }
    }
}

impl Leaving for Contact {
    fn departure(View { board, .. }: &View, seat: Seat) -> Option<Departure> {
        board.circle.departure(seat, FEWEST, board.phase != Phase::Choose)
    }
}

impl Latecomers for Contact {
    fn join(state: &mut State, seat: Seat, cx: &mut Cx<Self>) -> bool {
        state.board.circle.join(seat, cx);
        true
    }
}
