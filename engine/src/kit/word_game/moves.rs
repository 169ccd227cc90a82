//! What a viewer sees, can do, and is told.

use serde::{Deserialize, Serialize};

use super::{Badge, Board, CARD, Drawing, Form, INKS, Phase, Played, Stroke};
use crate::{Seat, Viewer};

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Who is looking.
    pub viewer: Viewer,
    /// For the performer, while reading it: the whole card.
    pub card: Vec<String>,
    /// For the performer, and for a rival who judges fouls: the word in play.
    pub word: Option<String>,
    /// Once the game is over: all that was put in the hat.
    pub hat: Vec<String>,
}

/// A team is named by its position in [`Board::teams`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// This player goes over to the next team.
    Move(Seat),
    /// The teams are drawn at random.
    Shuffle,
    /// A team gets a name, or loses it.
    Name(u8, String),
    /// This team starts.
    First(u8),
    /// The teams are settled.
    Begin,
    /// A player's words for the hat; there may be none.
    Add(Vec<String>),
    /// The table makes this lap the last. In the last lap, or a tie-break, it stops the game where it is.
    Finish,
    /// The form for this turn.
    Choose(Form),
    /// The rivals' number, from 0.
    Call(u8),
    /// The performer wants another card, or another word from the hat. Once a turn.
    Swap,
    /// The performer starts the clock.
    Start,
    /// A line is drawn.
    Draw(Stroke),
    /// Another pencil is taken.
    Pencil(u8),
    /// The last line is rubbed out.
    Erase,
    /// The whole drawing is rubbed out.
    Wipe,
    /// On a blank pad, the drawing that was last rubbed out comes back.
    Unwipe,
    /// This team guessed the word.
    Guess(u8),
    /// Nobody guessed the word.
    Miss,
    /// The performer broke a rule.
    Foul,
    /// In a blitz, on to the next word: this one was guessed, or is skipped.
    Next(bool),
    /// The verdict on this word of the list was wrong.
    Correct(u16),
    /// In Blitz, the last word goes to the next team instead, and after the last team to nobody.
    CorrectLast,
    /// The list is right.
    Confirm,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// This player put so many words in the hat.
    Added(Seat, u8),
    /// The rivals called this number, from 0.
    Called(u8),
    /// To the performer alone: the word.
    Word(String),
    /// This performer asked for another.
    Swapped(Seat),
    /// This performer started the clock.
    Began(Seat, Form),
    /// The time is up.
    TimeUp,
    /// A turn is over.
    Played(Played),
    /// The table has called time.
    LastLap,
    /// The leaders are level.
    TieBreak,
    /// This player has gone.
    Left(Seat),
    /// This player has joined this team.
    Joined(Seat, Badge),
    /// Too few have stayed for two teams, and play on as one.
    Merged,
    /// This was on the pad at the verdict. The gallery is made of these.
    Drawn(Drawing),
    /// In Blitz, this word was in hand at the bell, and these rivals guessed it.
    Snatched(String, Badge),
    /// In Blitz the leaders are level, so everybody plays one more lap.
    ExtraLap,
    /// The Hat's words all return, to be put across in this form.
    NextRound(Form),
}

/// A turn in which something was guessed, for the highlights.
pub(crate) struct Success<'a> {
    pub performer: Seat,
    pub form: Form,
    pub count: usize,
    /// Empty after a turn of many words.
    pub word: &'a str,
}

/// Those turns, among the events that were `told`.
pub(crate) fn successes<'a>(told: &[&'a Event]) -> Vec<Success<'a>> {
    let (mut turn, mut successes) = (None, Vec::new());
    for event in told {
        let (count, word) = match event {
            Event::Began(seat, form) => {
                turn = Some((*seat, *form));
                continue;
            }
            Event::Played(Played::Won(word, _)) => (1, word.as_str()),
            Event::Played(Played::Scored(count, _)) => (usize::from(*count), ""),
            _ => continue,
        };
        successes.extend(turn.map(|(performer, form)| Success { performer, form, count, word }));
    }
    successes
}

/// Whose a result reached together is: those who stayed, and any who left after the clock was first started.
pub(super) fn took_part(board: &Board, told: &[&Event]) -> Vec<Seat> {
    let in_play = told.iter().skip_while(|event| !matches!(event, Event::Began(..)));
    let has_left = |seat: Seat| in_play.clone().any(|event| matches!(event, Event::Left(leaver) if *leaver == seat));
    Seat::all(board.seats.into()).filter(|&seat| board.team_of(seat).is_some() || has_left(seat)).collect()
}

impl View {
    pub(super) fn actions(&self) -> Vec<Action> {
        let board = &self.board;
        match (board.phase, self.viewer) {
            (_, Viewer::Table) => table_actions(board),
            (Phase::Hat(writer), Viewer::Seat(seat)) if seat == writer => {
                vec![Action::Add(vec![format!("hat {}", seat.0), "cap".into()]), Action::Add(Vec::new())]
            }
            (_, viewer) if viewer != Viewer::Seat(board.performer()) => Vec::new(),
            _ if board.words_to_deal().is_some() => Vec::new(),
            (Phase::Read, _) if board.is_blitz() => vec![Action::Start],
            (Phase::Read, _) if self.word.is_some() => {
                [Action::Start].into_iter().chain(board.can_swap().then_some(Action::Swap)).collect()
            }
            (Phase::Perform(_), _) if board.is_blitz() && self.word.is_some() => {
                let (skip, foul) = (board.can_skip(), !board.options.is_race());
                let others = skip.then_some(Action::Next(false)).into_iter().chain(foul.then_some(Action::Foul));
                [Action::Next(true)].into_iter().chain(others).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether the action is this viewer's to make now. What is typed or drawn is judged later.
    pub(crate) fn allows(&self, action: &Action) -> bool {
        let (board, on_table) = (&self.board, self.viewer == Viewer::Table);
        let lining_up = on_table && board.phase == Phase::LineUp;
        match action {
            Action::Name(team, _) | Action::First(team) => lining_up && usize::from(*team) < board.teams.len(),
            Action::Move(seat) => lining_up && board.team_of(*seat).is_some(),
            Action::Begin => lining_up,
            Action::Add(words) => {
                words.len() <= board.options.hat_words.into() && self.actions().contains(&Action::Add(Vec::new()))
            }
            // A line that the bell cuts short is handed in after it.
            Action::Draw(_) => on_table && board.is_in_play() && board.has_pad(),
            Action::Pencil(ink) => on_table && board.is_in_play() && board.has_pad() && *ink < INKS,
            _ => self.actions().contains(action),
        }
    }
}

fn table_actions(board: &Board) -> Vec<Action> {
    let verdicts = || board.guessers().into_iter().map(Action::Guess).chain([Action::Miss]);
    match board.phase {
        Phase::LineUp => {
            let ready = board.teams.iter().all(|team| team.members.len() >= 2);
            let stray = board.teams.iter().find_map(|team| team.members.last().filter(|_| team.members.len() > 2));
            let sample = [Action::Shuffle, Action::First(1), Action::Name(0, "Owls".into())];
            sample.into_iter().chain(stray.copied().map(Action::Move)).chain(ready.then_some(Action::Begin)).collect()
        }
        Phase::Form => Form::ALL.map(Action::Choose).into_iter().chain([Action::Finish]).collect(),
        Phase::Call => (0..CARD as u8).map(Action::Call).chain([Action::Finish]).collect(),
        Phase::Read => vec![Action::Finish],
        Phase::Perform(_) if !board.is_blitz() => {
            let mut actions: Vec<Action> = verdicts().chain([Action::Foul]).collect();
            if !board.turn.sketch.is_empty() {
                actions.extend([Action::Erase, Action::Wipe]);
            } else if board.has_pad() {
                actions.push(Action::Draw(Stroke { ink: 0, points: vec![[100, 100], [900, 500]] }));
                actions.extend(board.turn.wiped.last().map(|_| Action::Unwipe));
            }
            actions
        }
        Phase::TimeUp => verdicts().collect(),
        Phase::Review => {
            let last = board.turn.last_word.as_ref().map(|_| Action::CorrectLast);
            (0..board.turn.list.len() as u16).map(Action::Correct).chain(last).chain([Action::Confirm]).collect()
        }
        Phase::Hat(_) | Phase::Perform(_) | Phase::Over => Vec::new(),
    }
}
