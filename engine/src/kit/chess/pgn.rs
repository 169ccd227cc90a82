//! A game as Portable Game Notation.

use super::{Colour, Ending, Move, Position};

/// PGN's limit on the length of a line.
const LINE: usize = 79;

/// A game that is being written down, a move at a time.
pub(crate) struct Pgn {
    start: Position,
    position: Position,
    number: usize,
    /// Whether a move of Black's would need its number, as it does at the start and after a comment.
    is_interrupted: bool,
    movetext: String,
}

impl Pgn {
    pub fn new(start: Position) -> Pgn {
        Pgn { start, position: start, number: 1, is_interrupted: true, movetext: String::new() }
    }

    pub fn comment(&mut self, text: &str) {
        self.movetext += &format!(" {{{text}}}");
        self.is_interrupted = true;
    }

    /// The move must be legal.
    pub fn play(&mut self, played: Move) {
        match self.position.turn() {
            Colour::White => self.movetext += &format!(" {}.", self.number),
            Colour::Black if self.is_interrupted => self.movetext += &format!(" {}...", self.number),
            Colour::Black => {}
        }
        self.movetext += &format!(" {}", self.position.san(played));
        self.number += self.position.turn().index();
        self.position.play(played);
        self.is_interrupted = false;
    }

    /// The whole file. `date` is `2026.12.31`.
    pub fn finish(self, event: &str, [white, black]: [&str; 2], date: &str, ending: Option<Ending>) -> String {
        let result = match ending.map(Ending::loser) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(Colour::Black)) => "1-0",
            Some(Some(Colour::White)) => "0-1",
        };
        let fen = format!("{} 0 1", self.start);
        let mut tags = vec![
            ("Event", event),
            ("Site", "Igroteka"),
            ("Date", date),
            ("Round", "-"),
            ("White", white),
            ("Black", black),
            ("Result", result),
        ];
        if self.start != Position::START {
            tags.extend([("SetUp", "1"), ("FEN", &fen)]);
        }
        if matches!(ending, Some(Ending::Flag(_) | Ending::FlagDrawn)) {
            tags.push(("Termination", "time forfeit"));
        }
        let mut pgn = String::new();
        for (tag, value) in tags {
            let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
            pgn += &format!("[{tag} \"{value}\"]\n");
        }

        let mut line = LINE;
        for word in self.movetext.split_whitespace().chain([result]) {
            let fits = line + 1 + word.len() <= LINE;
            line = if fits { line + 1 + word.len() } else { word.len() };
            pgn.push(if fits { ' ' } else { '\n' });
            pgn += word;
        }
        pgn + "\n"
    }
}
