//! The easy and plain bots. Both look one move ahead.
//!
//! Easy likes captures and checks, and doesn't notice what it leaves hanging. Plain weighs each exchange,
//! crowds the enemy king, never misses a mate, and keeps out of a mate in one.

use std::cmp::Reverse;

use rand::RngExt;

use super::{Action, Boards, Side, Table, strong};
use crate::kit::chess::{Colour, Kind, Move, Origin, Piece, Position, Square, attacks};
use crate::{BotContext, Level, Seat};

/// What each piece is worth, by [`Kind::index`]. Where pieces come back, the values lie closer together than in chess.
pub(super) const WORTH: [i32; 6] = [100, 260, 240, 320, 600, 0];
const MATE: i32 = 100_000;
/// How many of its best moves Plain tests for a mating reply.
const MATE_CHECKED_MOVES: usize = 12;

pub(super) fn choose(table: &Table, seat: Seat, context: &mut BotContext) -> Option<Action> {
    if wants_a_draw(table, seat) {
        return Some(Action::Draw);
    }
    let (boards, side) = (&table.boards, table.may_move(seat).then_some(Side::of(seat))?);
    if context.level == Level::Strong
        && let Some(action) = strong::choose(boards, side, context)
    {
        return Some(action);
    }
    let careful = context.level != Level::Easy;
    let whim = if careful { 25 } else { 350 };
    let mut scored: Vec<(i32, Action)> = Vec::new();
    for action in boards.moves(side) {
        scored.push((score(boards, side, action, careful)? + context.rng.random_range(0..whim), action));
    }
    let mut best = || {
        let index = (0..scored.len()).min_by_key(|&index| Reverse(scored[index].0))?;
        Some(scored.swap_remove(index))
    };
    let (score, first) = best()?;
    if !careful || score >= MATE {
        return Some(first);
    }
    let mut candidates =
        [first].into_iter().chain(std::iter::from_fn(best).map(|(_, action)| action)).take(MATE_CHECKED_MOVES);
    Some(candidates.find(|&action| !allows_mate(boards, side, action)).unwrap_or(first))
}

/// Whether a bot agrees to a draw. It goes along with its partner, and takes the other team's offer unless its
/// own is ahead.
fn wants_a_draw(table: &Table, seat: Seat) -> bool {
    let material = |seat: Seat| -> i32 {
        let (position, colour) = (&table.boards[Side::of(seat)], table.colour(seat));
        let count = |kind| position.pieces(colour, kind).len() as i32 + i32::from(position.spare(colour, kind));
        Kind::SPARE.into_iter().map(|kind| count(kind) * WORTH[kind.index()]).sum()
    };
    let (team, agreed) = ([seat, Table::partner(seat)], |seat: Seat| table.agreed[seat.index()]);
    let lead =
        || Seat::all(4).map(|seat| if team.contains(&seat) { material(seat) } else { -material(seat) }).sum::<i32>();
    !agreed(seat) && (agreed(team[1]) || Seat::all(4).any(agreed) && lead() <= 0)
}

pub(super) fn parts(action: Action) -> Option<(Move, Option<Square>)> {
    match action {
        Action::Move(played) => Some((played, None)),
        Action::Steal(played, loot) => Some((played, Some(loot))),
        Action::Draw | Action::Resign => None,
    }
}

fn score(boards: &Boards, side: Side, action: Action, careful: bool) -> Option<i32> {
    let (before, mut boards, (played, loot)) = (&boards[side], *boards, parts(action)?);
    let (played, took) = boards.play(side, played, loot);
    let (after, colour, to) = (&boards[side], before.turn(), played.to);
    let checks = !after.checkers(!colour).is_empty();
    if checks && boards.is_mate(side) || loot.is_some() && boards.is_mate(!side) {
        return Some(if careful { MATE } else { 300 });
    }
    let worth = |kind: Option<Kind>| kind.map_or(0, |kind| WORTH[kind.index()]);
    let gain = worth(took) + worth(played.promotion);
    if !careful {
        return Some(gain / 3 + 40 * i32::from(checks));
    }

    let piece = after.at(to)?;
    let leaving = match played.from {
        Origin::Square(from) if piece.kind == Kind::King => {
            if from.distance(to) == 2 {
                40
            } else {
                -40
            }
        }
        Origin::Square(from) => risk(before, colour, from) - posting(before, piece, from),
        // A piece in hand is a threat everywhere, so it isn't put down for nothing.
        Origin::Reserve(_) => -45,
    };
    Some(gain + leaving + posting(after, piece, to) - risk(after, colour, to) + 30 * i32::from(checks))
}

/// What `colour` stands to lose on a square.
fn risk(position: &Position, colour: Colour, square: Square) -> i32 {
    let attackers = position.attackers(square, !colour, position.occupied());
    let Some(cheapest) = Kind::ALL.into_iter().find(|&kind| attackers.meets(position.all(kind))) else { return 0 };
    let worth = position.at(square).map_or(0, |piece| WORTH[piece.kind.index()]);
    match position.attackers(square, colour, position.occupied()).is_empty() {
        true => worth,
        false if cheapest == Kind::King => 0,
        false => (worth - WORTH[cheapest.index()]).max(0),
    }
}

/// How well a piece stands: central, near the enemy king, and bearing on it and on enemy pieces.
fn posting(position: &Position, piece: Piece, square: Square) -> i32 {
    if piece.kind == Kind::King {
        return 0;
    }
    let (king, reach) = (position.king(!piece.colour), attacks(piece, square, position.occupied()));
    let around_king = attacks(Piece { kind: Kind::King, ..piece }, king, position.occupied());
    let prey = position.side(!piece.colour) - position.all(Kind::Pawn);
    let central = square.file().min(7 - square.file()) + square.rank().min(7 - square.rank());
    4 * i32::from(central) - 5 * i32::from(square.distance(king))
        + 12 * (reach & around_king).len() as i32
        + 10 * (reach & prey).len() as i32
}

fn allows_mate(boards: &Boards, side: Side, action: Action) -> bool {
    let after = |mut boards: Boards, action| {
        parts(action).map(|(played, loot)| boards.play(side, played, loot));
        boards
    };
    let boards = after(*boards, action);
    boards.moves(side).into_iter().any(|reply| after(boards, reply).is_mate(side))
}
