//! The moves of a game, the position that they lead to, and the draws that depend on the way there.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::Broken;
use crate::kit::chess::{Capture, Colour, Ending, Kind, Move, Pgn, Position};

/// After fifty moves by each side with no capture or pawn move a draw can be claimed.
pub(super) const CLAIMABLE_LULL: usize = 100;
/// After seventy-five the game is over.
const LONGEST_LULL: usize = 150;

/// A game so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    start: Position,
    /// Those that stand. Only a takeback, the replay and the PGN go through them.
    moves: Vec<Move>,
    position: Position,
    /// The keys of the positions since the last capture or pawn move, without the present one.
    earlier: Vec<u64>,
}

/// One player's move, with all that is said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ply {
    /// What moved.
    pub kind: Kind,
    /// How.
    pub played: Move,
    /// What it took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub capture: Option<Capture>,
    /// Whether it gives check.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub check: bool,
}

/// A draw that the mover may have for the asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// [`Ending::Repetition`] or [`Ending::FiftyMoves`].
    pub ending: Ending,
    /// The move that brings it about, unless it holds already.
    pub by_playing: Option<Move>,
}

impl Line {
    pub(super) fn new(start: Position) -> Line {
        Line { start, moves: Vec::new(), position: start, earlier: Vec::new() }
    }

    /// The board as the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The board now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn earlier(&self) -> &[u64] {
        &self.earlier
    }

    /// Each move with the position that it leaves. A damaged save's are cut short at the first that is illegal.
    pub fn plies(&self) -> Vec<(Ply, Position)> {
        let mut position = self.start;
        let legal = |&played: &Move| position.allows(played).then(|| (make(&mut position, played), position));
        self.moves.iter().map_while(legal).collect()
    }

    /// The draw that the mover may claim, if there is one.
    pub fn claim(&self) -> Option<Claim> {
        if let Some(ending) = claimable(&self.position, &self.earlier) {
            return Some(Claim { ending, by_playing: None });
        }
        // No position comes for the third time sooner than eight plies after the first.
        if self.earlier.len() < 7 {
            return None;
        }
        let earlier = [&self.earlier[..], &[self.position.key()]].concat();
        self.position.moves().into_iter().filter(|&played| !self.position.is_progress(played)).find_map(|played| {
            let mut next = self.position;
            next.play(played);
            let ending = claimable(&next, &earlier).filter(|_| Ending::of(&next, &next.threats()).is_none())?;
            Some(Claim { ending, by_playing: Some(played) })
        })
    }

    /// How many plies go if `colour`'s last move is taken back; `None` if they have made none.
    pub fn takeback(&self, colour: Colour) -> Option<usize> {
        Some(1 + usize::from(self.position.turn() == colour)).filter(|&plies| plies <= self.moves.len())
    }

    pub(super) fn pgn(&self) -> Pgn {
        let mut pgn = Pgn::new(self.start);
        self.plies().into_iter().for_each(|(ply, _)| pgn.play(ply.played));
        pgn
    }

    pub(super) fn judge(&self, played: Move) -> Result<(), Refusal> {
        let position = &self.position;
        if position.allows(played) {
            return Ok(());
        }
        let from = played.source().filter(|&from| position.reach(from).has(played.to)).ok_or(Refusal::Impossible)?;
        Err(if position.targets(&position.threats(), from).has(played.to) {
            Refusal::Impossible
        } else if position.all(Kind::King).has(from) && from.distance(played.to) == 2 {
            Refusal::CastlingUnderAttack
        } else {
            Refusal::KingInCheck
        })
    }

    /// The move must be legal.
    pub(super) fn play(&mut self, played: Move) -> Ply {
        if self.position.is_progress(played) {
            self.earlier.clear();
        } else {
            self.earlier.push(self.position.key());
        }
        self.moves.push(played);
        make(&mut self.position, played)
    }

    /// Plays the game again without its last `plies`. A damaged save's stops where it can't go on.
    pub(super) fn rewind(&mut self, plies: usize) {
        let moves = std::mem::replace(self, Line::new(self.start)).moves;
        for &played in &moves[..moves.len().saturating_sub(plies)] {
            if self.ending().is_some() || !self.position.allows(played) {
                break;
            }
            self.play(played);
        }
    }

    /// The ending that comes with nobody asking.
    pub(super) fn ending(&self) -> Option<Ending> {
        Ending::of(&self.position, &self.position.threats())
            .or((self.earlier.len() >= LONGEST_LULL).then_some(Ending::SeventyFiveMoves))
            .or_else(|| (occurrences(&self.position, &self.earlier) >= 5).then_some(Ending::Fivefold))
    }

    pub(super) fn check(&self) -> Result<(), Broken> {
        self.start.check()?;
        self.position.check()?;
        Broken::unless(self.earlier.len() <= LONGEST_LULL, "a lull ends at seventy-five moves")
    }
}

fn make(position: &mut Position, played: Move) -> Ply {
    let kind = played.source().and_then(|from| position.at(from)).map_or(Kind::Pawn, |piece| piece.kind);
    let capture = position.play(played);
    Ply { kind, played, capture, check: !position.checkers(position.turn()).is_empty() }
}

fn occurrences(position: &Position, earlier: &[u64]) -> usize {
    let key = position.key();
    1 + earlier.iter().filter(|&&seen| seen == key).count()
}

fn claimable(position: &Position, earlier: &[u64]) -> Option<Ending> {
    let repeated = (occurrences(position, earlier) >= 3).then_some(Ending::Repetition);
    repeated.or((earlier.len() >= CLAIMABLE_LULL).then_some(Ending::FiftyMoves))
}
