//! The daily challenge: White mates in two, and only one first move does it.
//!
//! Nothing here depends on the bots, or on the order in which moves are listed.

use rand::RngExt;

use super::{Action, Chess, Event, Options, Table, View};
use crate::challenge::{Attempt, Challenge, SOLVER, Verdict};
use crate::kit::chess::{Colour, Kind, Move, Piece, Position, Square, Squares};
use crate::{BadSetup, Challenges, Game, Level, Player, Rng, Setup, json};

/// White's two moves, and the reply between them.
const PLIES: usize = 3;

impl Challenges for Chess {
    fn challenge(rng: &mut Rng) -> Setup {
        let position = loop {
            if let Some(position) = scatter(rng).filter(is_worth_solving) {
                break position;
            }
        };
        let mut setup = Setup::new(&Self::META, vec![Player::default(), Player::bot(Level::Strong)]);
        setup.challenge = Some(Challenge { position: serde_json::json!(position), par: None });
        setup
    }

    /// The reply that leaves the fewest mates, and among those the most material.
    fn defend(view: &View, _events: &[Event]) -> Option<Action> {
        if view.table.answerer() == view.seat {
            return Some(Action::Decline);
        }
        let position = view.table.line.position();
        let merit = |&reply: &Move| {
            let next = after(position, reply);
            (mates(&next).count(), next.side(Colour::White).len(), reply.to_string())
        };
        position.moves().into_iter().min_by_key(merit).map(Action::Move)
    }

    fn attempt(View { table, .. }: &View, _events: &[Event]) -> Attempt {
        let (plies, position) = (table.line.moves().len(), table.line.position());
        let verdict = match plies {
            PLIES if is_mate(position) => Verdict::Solved,
            _ if table.ending.is_some() => Verdict::Failed,
            0 | 1 => Verdict::Open,
            2 if mates(position).next().is_some() => Verdict::Open,
            _ => Verdict::Failed,
        };
        Attempt { moves: plies.div_ceil(2) as u32, verdict }
    }
}

pub(super) fn lay_out(challenge: &Challenge, options: Options) -> Result<Table, BadSetup> {
    let start = json::read::<Position>(&challenge.position).ok().filter(|start| start.check().is_ok());
    Ok(Table::new(options, SOLVER, start.ok_or_else(|| BadSetup::Unknown("such a position".into()))?))
}

/// An attack on a king that is near its own back rank and has some guards. `None` if it came out illegal.
fn scatter(rng: &mut Rng) -> Option<Position> {
    use Kind::{Bishop, King, Knight, Pawn, Queen, Rook};
    let king = Square::at(rng.random_range(0..8i8), 7 - rng.random_range(0..5i8) / 4)?;
    // Each piece that may come, its chance in six, and how far from the king it may stand.
    let black = [(Pawn, 6, 1), (Pawn, 4, 2), (Pawn, 3, 3), (Rook, 4, 4), (Bishop, 2, 3), (Knight, 2, 3), (Queen, 2, 7)];
    let white = [(Queen, 5, 4), (Rook, 5, 7), (Bishop, 4, 5), (Knight, 4, 3), (Pawn, 3, 3), (Pawn, 3, 7), (King, 6, 7)];
    let mut position = Position::bare(Colour::White, Squares::NONE);
    position.put(Piece { colour: Colour::Black, kind: King }, king);
    for (colour, army) in [(Colour::Black, black), (Colour::White, white)] {
        for (kind, chance, reach) in army {
            if rng.random_range(0..6u8) >= chance {
                continue;
            }
            let is_free = |square: &Square| {
                !position.occupied().has(*square) && (kind != Pawn || (1..7).contains(&square.rank()))
            };
            let mut near = || {
                Square::at(king.file() + rng.random_range(-reach..=reach), king.rank() + rng.random_range(-reach..=1i8))
            };
            let square = (0..32).find_map(|_| near().filter(is_free))?;
            position.put(Piece { colour, kind }, square);
        }
    }
    let is_calm = || position.checkers(Colour::White).is_empty();
    (position.check().is_ok() && is_calm()).then_some(position)
}

/// There is no mate in one, and one move mates in two. It neither takes nor promotes, and it is either quiet or
/// gives a piece away: a plain check is the first thing that anybody tries.
fn is_worth_solving(position: &Position) -> bool {
    if mates(position).next().is_some() {
        return false;
    }
    let mut keys = position.moves().into_iter().filter(|&key| is_doomed(&after(position, key)));
    let (Some(key), None) = (keys.next(), keys.next()) else { return false };
    let next = after(position, key);
    let (replies, is_quiet) = (next.moves(), next.checkers(Colour::Black).is_empty());
    let is_subtle = if is_quiet { replies.len() > 1 } else { replies.iter().any(|reply| reply.to == key.to) };
    is_subtle && key.promotion.is_none() && !position.occupied().has(key.to)
}

/// Whether the side to move has a move, and is mated after any.
fn is_doomed(position: &Position) -> bool {
    let replies = position.moves();
    !replies.is_empty() && replies.into_iter().all(|reply| mates(&after(position, reply)).next().is_some())
}

fn mates(position: &Position) -> impl Iterator<Item = Move> {
    position.moves().into_iter().filter(move |&played| is_mate(&after(position, played)))
}

fn is_mate(position: &Position) -> bool {
    !position.checkers(position.turn()).is_empty() && position.moves().is_empty()
}

fn after(position: &Position, played: Move) -> Position {
    let mut next = *position;
    next.play(played);
    next
}
