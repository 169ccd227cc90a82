//! A finished game, turn by turn: for the replay, and as PGN.

use super::{Ending, Event};
use crate::kit::chess::{Capture, Colour, Move, Position};

/// PGN's limit on the length of a line.
const LINE: usize = 79;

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
        let result = match self.ending.map(Ending::loser) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(Colour::Black)) => "1-0",
            Some(Some(Colour::White)) => "0-1",
        };
        let tags = [
            ("Event", "Kriegspiel"),
            ("Site", "Igroteka"),
            ("Date", date),
            ("Round", "-"),
            ("White", white),
            ("Black", black),
            ("Result", result),
        ];
        let on_time = matches!(self.ending, Some(Ending::Flag(_) | Ending::FlagDrawn));
        let mut pgn = String::new();
        for (tag, value) in tags.into_iter().chain(on_time.then_some(("Termination", "time forfeit"))) {
            let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
            pgn += &format!("[{tag} \"{value}\"]\n");
        }

        let mut line = LINE;
        for word in self.movetext().split_whitespace().chain([result]) {
            let fits = line + 1 + word.len() <= LINE;
            line = if fits { line + 1 + word.len() } else { word.len() };
            pgn.push(if fits { ' ' } else { '\n' });
            pgn += word;
        }
        pgn + "\n"
    }

    fn movetext(&self) -> String {
        let mut text = String::new();
        for (ply, Turn { position, refused, played, .. }) in self.turns.iter().enumerate() {
            if !refused.is_empty() {
                let tries: String = refused.iter().map(|tried| format!(" {tried}")).collect();
                text += &format!(" {{refused:{tries}}}");
            }
            let Some(played) = *played else { continue };
            match position.turn() {
                Colour::White => text += &format!(" {}.", ply / 2 + 1),
                Colour::Black if !refused.is_empty() => text += &format!(" {}...", ply / 2 + 1),
                Colour::Black => {}
            }
            text += &format!(" {}", position.san(played));
        }
        text
    }
}
