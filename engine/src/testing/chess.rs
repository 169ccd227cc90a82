//! A second opinion on a chess move's reason, from the legal moves where it can be.

use crate::kit::chess::{Colour, Kind, Move, Position, Reason, Square, Squares};

/// Whether `reason` holds of a move that doesn't mate.
pub fn is_true(reason: Reason, before: &Position, played: Move, after: &Position) -> bool {
    let (us, to, worth) = (before.turn(), played.to, |kind: Kind| [1, 3, 3, 5, 9, 100][kind.index()]);
    let kind = after.at(to).unwrap().kind;
    let then = |position: &Position, played| {
        let mut next = *position;
        next.play(played);
        next
    };
    let can_mate = |position: &Position| {
        let mut next = position.moves().into_iter().map(|played| then(position, played));
        next.any(|next| next.moves().is_empty() && !next.checkers(next.turn()).is_empty())
    };
    let took = |taken| after.pieces(!us, taken).len() + 1 == before.pieces(!us, taken).len();
    let attackers = |position: &Position, square, by: Colour| position.attackers(square, by, position.occupied());
    let hits = |squares: Squares| squares.iter().filter(|&square| attackers(after, square, us).has(to)).count();
    let is_attacked = |position: &Position, square: Square| !attackers(position, square, !us).is_empty();
    match reason {
        Reason::MatesInTwo => after.moves().into_iter().all(|reply| can_mate(&then(after, reply))),
        Reason::StopsMate => !can_mate(after),
        Reason::Wins(taken) => took(taken) && after.moves().into_iter().all(|it| then(after, it).side(us).has(to)),
        Reason::WinsExchange(taken) => took(taken) && worth(taken) > worth(kind),
        Reason::Takes(taken) => took(taken),
        Reason::EscapesCheck => !before.checkers(us).is_empty() && after.checkers(us).is_empty(),
        Reason::Promotes(new) => kind == new && before.all(Kind::Pawn).has(played.source().unwrap()),
        Reason::Forks(one, other) => hits(after.pieces(!us, one) | after.pieces(!us, other)) >= 2,
        Reason::Saves(saved) => before.pieces(us, saved).iter().any(|square| is_attacked(before, square)),
        Reason::Checks => !after.checkers(!us).is_empty(),
        Reason::Attacks(prey) => hits(after.pieces(!us, prey)) > 0,
        Reason::Castles => kind == Kind::King && before.pieces(us, Kind::Rook) != after.pieces(us, Kind::Rook),
        Reason::Develops => worth(kind) == 3 && us.advance(played.source().unwrap()) == 0 && us.advance(to) > 0,
        Reason::TakesCentre => kind == Kind::Pawn && ["d4", "e4", "d5", "e5"].contains(&to.to_string().as_str()),
        Reason::Runs(steps) => {
            let stops = |pawn: Square| (pawn.file() - to.file()).abs() <= 1 && us.advance(pawn) > us.advance(to);
            us.advance(to) + steps as i8 == 7 && !after.pieces(!us, Kind::Pawn).iter().any(stops)
        }
        Reason::OpensFile => kind == Kind::Rook && after.pieces(us, Kind::Pawn).iter().all(|it| it.file() != to.file()),
        Reason::KingComesOut => kind == Kind::King && after.pieces(!us, Kind::Queen).is_empty(),
        Reason::Defends(ward) => hits(after.pieces(us, ward).such_that(|square| is_attacked(after, square))) > 0,
        Reason::Frees(gain) => {
            let others = (before.side(us) & after.side(us)) - after.all(Kind::Pawn);
            let room =
                |at: &Position| (!at.side(us)).iter().map(|to| (attackers(at, to, us) & others).len()).sum::<usize>();
            room(after) == room(before) + usize::from(gain)
        }
        Reason::Covers(count) => hits(Squares::ALL) == usize::from(count),
        Reason::Mates | Reason::Material(_) => false,
    }
}
