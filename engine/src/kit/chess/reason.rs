//! What speaks for a move on a board that is in full view.

use serde::{Deserialize, Serialize};

use super::{Colour, Kind, Move, Position, Square, Squares, attacks};

/// What each piece is worth in pawns, by [`Kind::index`]. The king is dearer than anything.
const WORTH: [u8; 6] = [1, 3, 3, 5, 9, 100];

/// Why a move is good, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It mates.
    Mates,
    /// It mates next move, whatever the reply.
    MatesInTwo,
    /// It takes this piece, and nothing can take back.
    Wins(Kind),
    /// It takes this piece with a cheaper one.
    WinsExchange(Kind),
    /// The king was in check.
    EscapesCheck,
    /// The opponent had a mate in one, and no longer has.
    StopsMate,
    /// A pawn becomes this.
    Promotes(Kind),
    /// The piece attacks these two, each of them dearer or undefended.
    Forks(Kind, Kind),
    /// It takes this piece, and can be taken back.
    Takes(Kind),
    /// This piece was attacked by a cheaper one or undefended, and no longer is.
    Saves(Kind),
    /// It gives check.
    Checks,
    /// The piece attacks this one, which is dearer or undefended.
    Attacks(Kind),
    /// It is castling.
    Castles,
    /// A knight or a bishop leaves the first rank.
    Develops,
    /// A pawn goes to one of the four middle squares.
    TakesCentre,
    /// A pawn that no enemy pawn can stop has this many steps to go.
    Runs(u8),
    /// A rook goes to a file that has none of its own pawns.
    OpensFile,
    /// The king comes nearer the middle, and the opponent has no queen.
    KingComesOut,
    /// The piece defends this one, which is attacked.
    Defends(Kind),
    /// The mover's other pieces gain this many squares to go to.
    Frees(u8),
    /// The piece attacks or defends this many squares.
    Covers(u8),
    /// For an answer about a draw: the lead in pieces, in pawns.
    Material(i8),
}

impl Reason {
    /// For a move that doesn't mate, from the positions `before` and `after` it.
    pub(crate) fn of(before: &Position, played: Move, after: &Position) -> Option<Reason> {
        let (us, to) = (before.turn(), played.to);
        let (piece, from) = (after.at(to)?, played.source());
        let worth = |kind: Kind| WORTH[kind.index()];
        let count = |position: &Position, kind| position.pieces(!us, kind).len();
        let taken = Kind::SPARE.into_iter().find(|&kind| count(after, kind) < count(before, kind));
        let reach = attacks(piece, to, after.occupied());
        let is_prey = |square| {
            let is_dearer = after.at(square).is_some_and(|prey| worth(prey.kind) > worth(piece.kind));
            is_dearer || after.attackers(square, !us, after.occupied()).is_empty()
        };
        let prey = dearest_first(after, (reach & after.side(!us)).such_that(is_prey));
        let still_hanging = hanging(after, us);
        let is_safe = |square| !still_hanging.has(if Some(square) == from { to } else { square });
        let saved = dearest_first(before, hanging(before, us).such_that(is_safe));
        let can_take_back = after.moves().iter().any(|reply| reply.to == to);

        Some(match (taken, played.promotion, &prey[..], saved.first()) {
            (Some(kind), ..) if !can_take_back => Reason::Wins(kind),
            (Some(kind), ..) if worth(kind) > worth(piece.kind) => Reason::WinsExchange(kind),
            _ if !before.checkers(us).is_empty() => Reason::EscapesCheck,
            (_, Some(kind), ..) => Reason::Promotes(kind),
            (_, _, &[first, second, ..], _) if !still_hanging.has(to) => Reason::Forks(first, second),
            (Some(kind), ..) => Reason::Takes(kind),
            (.., Some(&kind)) => Reason::Saves(kind),
            _ if !after.checkers(!us).is_empty() => Reason::Checks,
            _ if piece.kind == Kind::King && from.is_some_and(|from| from.distance(to) == 2) => Reason::Castles,
            (_, _, &[kind, ..], _) => Reason::Attacks(kind),
            _ => Reason::of_quiet(before, played, after, piece.kind, reach),
        })
    }

    fn of_quiet(before: &Position, played: Move, after: &Position, kind: Kind, reach: Squares) -> Reason {
        let (us, from, to) = (before.turn(), played.source(), played.to);
        let (file, ahead) = (Squares::file_of(to), Squares::beyond(us, to));
        let off_centre = |square: Square| (2 * square.file() - 7).abs().max((2 * square.rank() - 7).abs());
        let is_attacked = |square| !after.attackers(square, !us, after.occupied()).is_empty();
        let wards = dearest_first(after, ((reach & after.side(us)) - after.all(Kind::King)).such_that(is_attacked));
        let room = |position: &Position| -> usize {
            let others = (before.side(us) & after.side(us)) - after.all(Kind::Pawn);
            let reach = |square| Some(attacks(position.at(square)?, square, position.occupied()) - position.side(us));
            others.iter().filter_map(reach).map(Squares::len).sum()
        };
        let freed = room(after).saturating_sub(room(before));
        match kind {
            Kind::Knight | Kind::Bishop if from.is_some_and(|from| us.advance(from) == 0) => Reason::Develops,
            Kind::Pawn if !after.pieces(!us, Kind::Pawn).meets(file.widened() & ahead) => {
                Reason::Runs(7 - us.advance(to) as u8)
            }
            Kind::Pawn if off_centre(to) == 1 => Reason::TakesCentre,
            Kind::Rook if !from.is_some_and(|from| file.has(from)) && !after.pieces(us, Kind::Pawn).meets(file) => {
                Reason::OpensFile
            }
            Kind::King
                if from.is_some_and(|from| off_centre(to) < off_centre(from))
                    && after.pieces(!us, Kind::Queen).is_empty() =>
            {
                Reason::KingComesOut
            }
            _ if !wards.is_empty() => Reason::Defends(wards[0]),
            _ if freed > 1 => Reason::Frees(freed as u8),
            _ => Reason::Covers(reach.len() as u8),
        }
    }

    /// For an answer about a draw, from each board on which the side has a colour.
    pub(crate) fn material(boards: &[(&Position, Colour)]) -> Reason {
        let lead =
            |&(position, colour): &(&Position, Colour)| position.lead(colour) as i32 - position.lead(!colour) as i32;
        Reason::Material(boards.iter().map(lead).sum::<i32>().clamp(-127, 127) as i8)
    }
}

/// The pieces of `colour` that are attacked by a cheaper one, or attacked and undefended.
fn hanging(position: &Position, colour: Colour) -> Squares {
    let worth = |square| position.at(square).map_or(0, |piece| WORTH[piece.kind.index()]);
    (position.side(colour) - position.all(Kind::King)).such_that(|square| {
        let is_defended = !position.attackers(square, colour, position.occupied()).is_empty();
        position
            .attackers(square, !colour, position.occupied())
            .iter()
            .any(|by| !is_defended || worth(by) < worth(square))
    })
}

fn dearest_first(position: &Position, squares: Squares) -> Vec<Kind> {
    let each = |kind| std::iter::repeat_n(kind, (squares & position.all(kind)).len());
    Kind::ALL.into_iter().rev().flat_map(each).collect()
}
