//! The rules of the games in which teams guess words against the clock: Say, Show, Draw, Blitz and the Hat. Each is a
//! [`Variant`], which turns its own options into [`Options`].
//!
//! `board` holds the public facts, `moves` says what may be done, and `rules` carries it out. `lists` has the turns of
//! many words, `hat` the words that are written or come round again, and `drawing` the pad. `turns` goes from one turn
//! to the next, `teams` keeps who plays with whom, and `seats` has them come and go.

mod board;
mod drawing;
mod game;
mod hat;
mod lists;
mod moves;
mod options;
mod rules;
mod seats;
mod teams;
mod turns;

use serde::{Deserialize, Serialize};

pub use board::{Badge, Board, Phase, Played, Team, Turn};
pub use drawing::{Drawing, INKS, LONGEST_SIDE, MOST_POINTS, PAD, Stroke, centred};
pub use game::{Variant, WordGame};
pub use hat::ROUNDS;
pub(crate) use moves::successes;
pub use moves::{Action, Event, View};
pub use options::{Form, Format, Forms, Length, Options};
pub(crate) use options::{HAT_WORDS, TEAMS};

use super::packs::WORDS;
use super::seat_set::SeatSet;
use super::talk;
use crate::{Broken, Millis, Prompt, PromptKind, Request, Rng, Seat, Viewer, Waiting};

/// How many words are on a card.
pub const CARD: usize = 6;
/// The most letters in a team's name.
pub const LONGEST_NAME: usize = 24;
pub(crate) const MOST_SEATS: usize = 24;

/// A [`Cx`](crate::Cx) of any of these games.
trait Context {
    fn rng(&mut self) -> &mut Rng;
    fn now(&self) -> Millis;
    fn non_readers(&self) -> SeatSet;
    fn emit(&mut self, audience: Viewer, event: Event);
    fn reveal(&mut self, audience: Viewer, event: Event);
    fn cut_undo(&mut self);

    fn announce(&mut self, event: Event) {
        self.emit(Viewer::Table, event);
    }
}

/// The public facts, and the words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// The card or single word in play; nothing until it is dealt.
    card: Vec<String>,
    /// All that was put in. The first [`Board::in_hat`] are still there, and are drawn from the end.
    hat: Vec<String>,
    /// These players' best results together, by [`Options::contest`].
    records: Vec<(String, u16)>,
    /// Who hasn't had their turn at the hat, present or not; `None` for its holder and every later seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unasked: Option<Vec<Seat>>,
}

impl State {
    fn waiting(&self) -> Waiting {
        let board = &self.board;
        let table = || Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]);
        let performer = || Waiting::on([Prompt::private(PromptKind::Turn, board.performer())]);
        let waiting = match board.phase {
            Phase::Over => Waiting::over(board.outcome()),
            Phase::Hat(seat) => Waiting::on([Prompt::private(PromptKind::Sealed, seat)]),
            Phase::Read => performer(),
            Phase::Perform(until) if board.is_blitz() => performer().until(until),
            Phase::Perform(until) => table().until(until),
            Phase::LineUp | Phase::Form | Phase::Call | Phase::TimeUp | Phase::Review => table(),
        };
        waiting.asking(self.request())
    }

    fn request(&self) -> Option<Request> {
        let board = &self.board;
        let (count, form, is_pictured) = match board.words_to_deal() {
            // Every word of the Hat will be mimed, and may fall to any player.
            Some(count) => (count.into(), Form::Mime, board.seats_a_non_reader()),
            None if self.needs_words() => (board.card_size(), board.turn.form, !board.performer_reads()),
            None => return None,
        };
        let called = (board.card_size() == CARD).then_some(board.turn.number.into());
        Some(board.options.level.request(&WORDS, count, Some(form.id())).pictured(is_pictured).playing(called))
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            board: self.board.clone(),
            viewer,
            card: if self.shows_card(viewer) { self.card.clone() } else { Vec::new() },
            word: self.word().filter(|_| self.shows_word(viewer)).cloned(),
            hat: if self.board.phase == Phase::Over && self.board.options.hat { self.hat.clone() } else { Vec::new() },
        }
    }

    fn check(&self, seats: usize) -> Result<(), Broken> {
        let board = &self.board;
        teams::check(board, seats)?;
        Broken::unless(usize::from(board.in_hat) <= self.hat.len(), "the hat holds what the table counts")?;
        Broken::unless(board.options.hat_words >= 2, "a hat takes some words from each")?;
        Broken::unless(usize::from(board.turn.number) < board.card_size(), "the number is on the card")?;
        let (whole, none) = (self.card.len() == board.card_size(), self.card.is_empty());
        let fits = match board.phase {
            Phase::Hat(seat) => none && board.team_of(seat).is_some(),
            Phase::Call => none && board.card_size() == CARD,
            Phase::LineUp => none && !board.options.together,
            Phase::Form | Phase::Review => none,
            Phase::Perform(_) if !board.is_blitz() => whole,
            Phase::TimeUp => whole,
            Phase::Read | Phase::Perform(_) | Phase::Over => whole || none,
        };
        Broken::unless(fits, "the card is out when it should be")?;
        Broken::unless(board.options.format == Format::Cards || board.is_blitz(), "its turns are of many words")?;
        self.check_rounds()
    }

    fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) {
        let (whole, called) = (self.shows_card(viewer), self.shows_word(viewer).then_some(self.board.turn.number));
        let card = (0..).zip(&mut self.card).filter(|(number, _)| !whole && called != Some(*number));
        let hat = self.hat.iter_mut().filter(|_| self.board.phase != Phase::Over);
        card.map(|(_, word)| word).chain(hat).for_each(|word| talk::disguise(word, rng));
    }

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
        let is_judged = board.is_in_play() && board.has_judge();
        viewer.seat().is_some_and(|seat| seat == board.performer() || (is_judged && is_rival(seat)))
    }
}
