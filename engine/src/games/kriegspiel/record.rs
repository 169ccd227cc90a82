//! A finished game, turn by turn: for a replay's captions, and as PGN.

use super::{Action, Ending, Event, Kriegspiel, State};
use crate::kit::chess::{Capture, Colour, Move, Pgn, Position};
use crate::{OptionValue, Recall, Seat, Setup};

/// Every turn of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// In order. The last has no move: it holds the final position.
    pub turns: Vec<Turn>,
    /// How it ended, if it has.
    pub ending: Option<Ending>,
}

/// One player's turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// The board as it began.
    pub position: Position,
    /// The tries that the umpire refused.
    pub refused: Vec<Move>,
    /// The try that stood.
    pub played: Option<Move>,
    /// What it took.
    pub capture: Option<Capture>,
}

impl Record {
    /// Builds the record from all that the spectator was told. Each try is judged afresh, so a damaged log
    /// can't put an illegal move in it.
    pub fn of(told: &[Event]) -> Record {
        let fresh = |position| Turn { position, refused: Vec::new(), played: None, capture: None };
        let (mut turns, mut turn, mut ending) = (Vec::new(), fresh(Position::START), None);
        for event in told {
            match *event {
                Event::Tried(tried) if turn.position.allows(tried) => {
                    let mut next = turn.position;
                    let capture = next.play(tried);
                    turns.push(Turn { played: Some(tried), capture, ..std::mem::replace(&mut turn, fresh(next)) });
                }
                Event::Tried(tried) => turn.refused.push(tried),
                Event::Over(how) => ending = Some(how),
                _ => {}
            }
        }
        turns.push(turn);
        Record { turns, ending }
    }

    /// The game as PGN, with each turn's refused tries in a comment before its move. `date` is `2026.12.31`.
    /// There is no `Variant` tag, since readers that don't know the variant would turn the file away.
    pub fn pgn(&self, white: &str, black: &str, date: &str) -> String {
        let mut pgn = Pgn::new(Position::START);
        for Turn { refused, played, .. } in &self.turns {
            if !refused.is_empty() {
                pgn.comment(&refused.iter().fold("refused:".to_owned(), |text, tried| format!("{text} {tried}")));
            }
            played.iter().for_each(|&played| pgn.play(played));
        }
        pgn.finish("Kriegspiel", [white, black], date, self.ending)
    }
}

impl Recall for Kriegspiel {
    fn recall(state: &State, told: &[&Event], setup: &mut Setup) -> Vec<(Seat, Action)> {
        setup.options.insert("clocks".into(), OptionValue::OFF);
        let mut mover = state.board.seat(Colour::White);
        let cause = |event: &&Event| match **event {
            Event::Tried(tried) => Some((mover, Action::Try(tried))),
            Event::Asked(seat, _) => Some((seat, Action::AskAny)),
            Event::Offered(seat) => Some((seat, Action::Draw)),
            Event::Moved(..) => {
                mover = mover.left(2);
                None
            }
            _ => None,
        };
        told.iter().filter_map(cause).collect()
    }

    fn is_recalled(recalled: &State, real: &State) -> bool {
        recalled.position == real.position
    }
}
