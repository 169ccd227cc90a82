//! Say, Show, Draw, as its rules page tells it: one word a turn, picked blind by the
//! rivals; or Blitz, Together and Our hat.
//!
//! `board` holds the public facts, `moves` says what may be done, `rules` carries it out, `turns` goes
//! from one turn to the next, `teams` keeps who plays with whom, and `seats` has them come and go.

mod board;
mod highlights;
mod moves;
mod options;
mod rules;
mod seats;
mod teams;
#[cfg(test)]
mod tests;
mod turns;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use board::{Badge, Board, Drawing, Phase, Played, Stroke, Team, Turn};
pub use moves::{Action, Event, View};
pub use options::{Form, Forms, Length, Options};

use crate::kit::packs::WORDS;
use crate::kit::talk::{self, Refusal};
use crate::{
    BadSetup, Broken, CarryOver, Cx, Departure, Extras, Game, Input, Latecomers, Leaving, Meta, Prompt, Rng, Seat,
    Setup,
};
use crate::{PromptKind, Viewer, Waiting};

/// How many words are on a card.
pub const CARD: usize = 6;
/// The most letters in a team's name.
pub const LONGEST_NAME: usize = 24;
/// The side of the drawing pad.
pub const PAD: u16 = 1000;
const MOST_SEATS: usize = 24;

/// The game.
pub struct WordCards;

/// The public facts, and the words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// The card or single word in play; nothing until it is dealt.
    card: Vec<String>,
    /// All that was put in. The first [`Board::in_hat`] are still there, and are drawn from the end.
    hat: Vec<String>,
    /// These players' best scores together, by [`Options::contest`].
    records: Vec<(String, u16)>,
    /// Who hasn't had their turn at the hat, present or not; `None` for its holder and every later seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unasked: Option<Vec<Seat>>,
}

impl Game for WordCards {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_latecomers().with_carry_over().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = talk::Draft;

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        options.fit(setup.players.len())?;
        Ok(teams::seat(setup, options, cx))
    }

    fn waiting(state: &State) -> Waiting {
        let board = &state.board;
        let table = || Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]);
        let performer = || Waiting::on([Prompt::private(PromptKind::Turn, board.performer())]);
        let words = || board.options.level.request(&WORDS, board.card_size(), Some(board.turn.form.id()));
        let waiting = match board.phase {
            Phase::Over => Waiting::over(board.outcome()),
            Phase::Hat(seat) => Waiting::on([Prompt::private(PromptKind::Sealed, seat)]),
            Phase::Read => performer(),
            Phase::Perform(until) if board.is_blitz() => performer().until(until),
            Phase::Perform(until) => table().until(until),
            Phase::LineUp | Phase::Form | Phase::Call | Phase::TimeUp | Phase::Review => table(),
        };
        waiting.asking(state.needs_words().then(words))
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        state.apply(input, cx)
    }

    fn view(state: &State, viewer: Viewer) -> View {
        View {
            board: state.board.clone(),
            viewer,
            card: if state.shows_card(viewer) { state.card.clone() } else { Vec::new() },
            word: state.word().filter(|_| state.shows_word(viewer)).cloned(),
            hat: if state.board.phase == Phase::Over { state.hat.clone() } else { Vec::new() },
        }
    }

    fn actions(view: &View) -> Vec<Action> {
        view.actions()
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        let board = &state.board;
        teams::check(board, seats)?;
        Broken::unless(usize::from(board.in_hat) <= state.hat.len(), "the hat holds what the table counts")?;
        Broken::unless(board.options.hat_words >= 2, "a hat takes some words from each")?;
        Broken::unless(usize::from(board.turn.number) < board.card_size(), "the number is on the card")?;
        let (whole, none) = (state.card.len() == board.card_size(), state.card.is_empty());
        let fits = match board.phase {
            Phase::Hat(seat) => none && board.team_of(seat).is_some(),
            Phase::Call => none && board.card_size() == CARD,
            Phase::LineUp => none && !board.options.together,
            Phase::Form | Phase::Review => none,
            Phase::Perform(_) if !board.is_blitz() => whole,
            Phase::TimeUp => whole,
            Phase::Read | Phase::Perform(_) | Phase::Over => whole || none,
        };
        Broken::unless(fits, "the card is out when it should be")
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        let (whole, called) = (state.shows_card(viewer), state.shows_word(viewer).then_some(state.board.turn.number));
        let card = (0..).zip(&mut state.card).filter(|(number, _)| !whole && called != Some(*number));
        let hat = state.hat.iter_mut().filter(|_| state.board.phase != Phase::Over);
        card.map(|(_, word)| word).chain(hat).for_each(|word| talk::disguise(word, rng));
    }
}

impl Leaving for WordCards {
    fn departure(table: &View, seat: Seat) -> Option<Departure> {
        seats::foretell(&table.board, seat)
    }
}

impl Latecomers for WordCards {
    fn join(state: &mut State, seat: Seat, cx: &mut Cx<Self>) -> bool {
        state.join(seat, cx);
        true
    }
}

impl CarryOver for WordCards {
    fn carry(state: &State) -> Value {
        teams::carry(state)
    }

    fn reseat_carried(carried: &mut Value, moved: &[crate::Seat]) {
        teams::reseat(carried, moved);
    }

    fn merge_carried(carried: &mut Value, earlier: &Value) {
        teams::keep_best(carried, earlier);
    }
}

impl State {
    fn word(&self) -> Option<&String> {
        self.card.get(usize::from(self.board.turn.number))
    }

    /// A blitz shows its first word only once the clock runs.
    fn needs_words(&self) -> bool {
        let is_due = match self.board.phase {
            Phase::Read => !self.board.is_blitz(),
            phase => matches!(phase, Phase::Perform(_)),
        };
        is_due && self.card.is_empty()
    }

    fn shows_card(&self, viewer: Viewer) -> bool {
        self.board.phase == Phase::Read && viewer == Viewer::Seat(self.board.performer())
    }

    fn shows_word(&self, viewer: Viewer) -> bool {
        let board = &self.board;
        let is_rival = |seat: Seat| board.team_of(seat).is_some_and(|team| team != usize::from(board.turn.team));
        let is_judged = board.is_in_play() && !board.is_open();
        viewer.seat().is_some_and(|seat| seat == board.performer() || (is_judged && is_rival(seat)))
    }
}
