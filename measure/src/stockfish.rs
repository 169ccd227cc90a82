//! Stockfish as an outside program, spoken to in UCI. None of it is linked.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::ops::RangeInclusive;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use engine::kit::chess::Move;

/// The values that its `UCI_Elo` takes.
pub const RATINGS: RangeInclusive<u64> = 1350..=2850;
/// Debian puts it where not everybody's PATH looks.
const PROGRAMS: [&str; 2] = ["stockfish", "/usr/games/stockfish"];
/// Later releases map ratings to skill in another way, so their figures can't be compared with ours.
const NAME: &str = "Stockfish 15.1";
const HOW_TO_GET: &str = "On Debian 12, run: sudo apt-get install stockfish\n\
    Elsewhere, put that release on PATH as `stockfish`: https://stockfishchess.org/download";

/// Stockfish at one rating. It is limited by nodes, so that it plays as well on a busy machine.
pub struct Stockfish {
    process: Child,
    commands: ChildStdin,
    replies: Lines<BufReader<ChildStdout>>,
    /// The depth at which its limit on strength picks the move.
    pub depth: u32,
    /// What it may search for each move: about ten times what that depth usually takes.
    pub nodes: u64,
    /// How many moves it has made.
    pub moves: u64,
    /// For how many of them the nodes ran out before the search was past that depth.
    pub cut_short: u64,
}

impl Stockfish {
    pub fn start(rating: u64) -> Result<Stockfish, String> {
        let spawn = |program| Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok();
        let missing = || format!("this match needs {NAME}, which isn't installed.\n{HOW_TO_GET}");
        let mut process = PROGRAMS.into_iter().find_map(spawn).ok_or_else(missing)?;
        let (commands, replies) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let (replies, depth) = (BufReader::new(replies).lines(), picking_depth(rating));
        let mut stockfish =
            Stockfish { process, commands, replies, depth, nodes: 500 << depth, moves: 0, cut_short: 0 };

        let greeting = stockfish.ask("uci", "uciok")?;
        let name = greeting.iter().find_map(|line| line.strip_prefix("id name ")).unwrap_or("another program");
        if name != NAME {
            return Err(format!("this match needs {NAME}, but `stockfish` is {name}.\n{HOW_TO_GET}"));
        }
        let limit = format!("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {rating}");
        stockfish.ask(&format!("{limit}\nisready"), "readyok")?;
        Ok(stockfish)
    }

    pub fn new_game(&mut self) -> Result<(), String> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// Its move after these, from the starting position.
    pub fn choose(&mut self, moves: &[Move]) -> Result<Move, String> {
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        let question = format!("position startpos moves {}\ngo nodes {}", moves.join(" "), self.nodes);
        let lines = self.ask(&question, "bestmove")?;
        let depths = lines.iter().filter_map(|line| word_after("info depth ", line)?.parse::<u32>().ok());
        self.cut_short += u64::from(depths.max().is_none_or(|deepest| deepest <= self.depth));
        self.moves += 1;
        let last = lines.last().map_or("", String::as_str);
        word_after("bestmove ", last).and_then(|word| word.parse().ok()).ok_or(format!("Stockfish answered `{last}`"))
    }

    /// Sends commands, and reads as far as the line that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Result<Vec<String>, String> {
        let stopped = |error: io::Error| format!("Stockfish stopped: {error}");
        writeln!(self.commands, "{commands}").map_err(stopped)?;
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.replies.next().unwrap_or(Err(io::ErrorKind::UnexpectedEof.into())).map_err(stopped)?);
        }
        Ok(lines)
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Stockfish turns a rating into a skill level by this published fit, and picks among its four best moves one ply
/// deeper than the level. What it finds after that doesn't change the move.
fn picking_depth(rating: u64) -> u32 {
    1 + ((rating as f64 - 1346.6) / 143.4).powf(1.0 / 0.806).min(20.0) as u32
}

fn word_after<'a>(start: &str, line: &'a str) -> Option<&'a str> {
    line.strip_prefix(start)?.split(' ').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_higher_rating_picks_its_move_deeper() {
        assert_eq!([1350, 1800, 2100, 2850].map(picking_depth), [1, 5, 8, 19]);
    }
}
