//! The invariants, and rearranging what a viewer can't see.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::umpire::LONGEST_LULL;
use super::{Any, Report, State};
use crate::kit::chess::{Kind, Move, Piece, Position, Squares};
use crate::{Broken, Rng, Viewer};

/// How many changes a scramble tries.
const SHUFFLES: usize = 12;

pub(super) fn check(state: &State) -> Result<(), Broken> {
    let State { board, position, refused, earlier } = state;
    position.check()?;
    Broken::unless(board.white.0 < 2, "one of the two has White")?;
    Broken::unless(board.turn == position.turn(), "the umpire says whose move it is")?;
    Broken::unless(earlier.len() <= LONGEST_LULL, "a lull ends at fifty moves")?;
    if board.ending.is_some() {
        return Ok(());
    }
    let threats = position.threats();
    Broken::unless(position.steps(&threats).any(|(_, targets)| !targets.is_empty()), "the mover has a legal move")?;
    Broken::unless(!refused.iter().any(|&tried| position.allows(tried)), "only an illegal try is refused")?;
    let is_true = match board.any {
        Any::Unasked => true,
        any => (any == Any::No) == (state.pawn_captures(&threats) == 0),
    };
    Broken::unless(is_true, "the answer to \"Any?\" is true")
}

/// Moves and changes hidden pieces one at a time, keeping each change of which the umpire would say the same.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    if viewer == Viewer::Host || state.board.ending.is_some() {
        return;
    }
    let own = viewer.seat().map(|seat| state.board.colour(seat));
    let seen = own.map_or(Squares::NONE, |colour| state.position.side(colour));
    let outlook = |state: &State| -> Report { state.outlook(&state.position.threats()) };
    state.earlier = (0..rng.random_range(0..4)).map(|_| rng.random()).collect();
    for _ in 0..SHUFFLES {
        let mut other = state.clone();
        shuffle(&mut other.position, seen, rng);
        if own != Some(state.board.turn) {
            other
                .refused
                .iter_mut()
                .for_each(|tried| *tried = Move::step(tried.to, tried.source().unwrap_or(tried.to)));
        }
        if check(&other).is_ok() && outlook(&other) == outlook(state) {
            *state = other;
        }
    }
}

fn shuffle(position: &mut Position, seen: Squares, rng: &mut Rng) -> Option<()> {
    let (from, to) = ((position.occupied() - seen).iter().choose(rng)?, (!position.occupied()).iter().choose(rng)?);
    let piece = position.lift(from)?;
    let kind = if piece.kind == Kind::King { Kind::King } else { *Kind::SPARE.choose(rng)? };
    position.put(Piece { kind, ..piece }, to);
    Some(())
}
