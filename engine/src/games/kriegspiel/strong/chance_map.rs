//! Where the enemy's men probably are, supposing that any of their moves is as likely as another.

use super::super::Army;
use super::Facts;
use crate::kit::chess::{Colour, Kind, Move, Piece, Position, Square, Squares, attacks, between, pushes};

const KING: usize = Kind::King.index();
/// The least chance that a square keeps: none is ever ruled out by guesswork alone.
const LEAST_CHANCE: f32 = 1e-4;
/// What is left of a chance after evidence that only a pin could explain away.
const PIN_CHANCE: f32 = 0.03;
/// A king in check is this many times likelier to move than otherwise.
const IN_CHECK_FACTOR: f32 = 12.0;

/// For each kind and square, the chance that such a man stands there.
pub struct ChanceMap {
    enemy: Colour,
    chances: [[f32; 64]; 6],
    /// How many men there are likely to be, besides the king.
    pub men: f32,
}

impl ChanceMap {
    pub fn new(start: &Position, enemy: Colour) -> ChanceMap {
        let mut chances = [[0.0; 64]; 6];
        for kind in Kind::ALL {
            start.pieces(enemy, kind).iter().for_each(|square| chances[kind.index()][square.index()] = 1.0);
        }
        ChanceMap { enemy, chances, men: (start.side(enemy).len() - 1) as f32 }
    }

    pub fn chance(&self, kind: Kind, square: Square) -> f32 {
        self.chances[kind.index()][square.index()]
    }

    /// Outside check, a "no" nearly always means that something is in the way.
    pub fn refused(&mut self, army: &Army, tried: Move) {
        if army.is_pawn_capture(tried) {
            self.scale(tried.to.alone(), PIN_CHANCE);
        } else {
            self.expect_on(army.path(tried));
        }
    }

    /// What the umpire says of our pawns' captures.
    pub fn pawns_can_take(&mut self, army: &Army, can: bool) {
        let pawns = army.men().filter(|(_, piece)| piece.kind == Kind::Pawn);
        let prey = pawns.fold(Squares::NONE, |all, (from, pawn)| all | attacks(pawn, from, Squares::NONE));
        if can { self.expect_on(prey) } else { self.scale(prey, PIN_CHANCE) }
    }

    /// Takes in our move. `facts` are those after it, and `path` is the squares that it passed over.
    pub fn we_moved(&mut self, facts: &Facts, played: Move, path: Squares, checks: bool) {
        self.men -= self.occupancy(played.to).min(1.0);
        self.scale(path, 0.0);
        self.chances[KING] = self.kings_given(&facts.army, checks);
        self.settle(facts);
    }

    /// Takes in the enemy's move. `facts` are those after it, and `checked` is whether it answered a check.
    pub fn they_moved(&mut self, facts: &Facts, lost: Option<Square>, checked: bool) {
        let (ours, mut room) = (facts.army.occupied(), [0.0; 64]);
        Squares::ALL.iter().for_each(|square| room[square.index()] = (1.0 - self.occupancy(square)).max(0.0));
        let occupied = ours | Squares::ALL.such_that(|square| room[square.index()] < 0.4);
        let goals = lost.map_or(!ours, Square::alone);

        let (mut flow, mut moves) = ([[0.0; 64]; 6], 0.0);
        for kind in Kind::ALL {
            let (piece, is_king) = (Piece { colour: self.enemy, kind }, kind == Kind::King);
            let goals = if is_king { goals & facts.kings } else { goals };
            let zeal = if is_king && checked { IN_CHECK_FACTOR } else { 1.0 };
            for from in Squares::ALL.iter() {
                let chance = zeal * self.chance(kind, from);
                if chance < 10.0 * LEAST_CHANCE && lost.is_none() {
                    continue;
                }
                let reach = match kind {
                    Kind::Pawn if lost.is_none() => pushes(self.enemy, from, ours),
                    _ => attacks(piece, from, occupied),
                };
                for to in (reach & goals).iter() {
                    let becomes = if kind == Kind::Pawn && Squares::BACK_RANKS.has(to) { Kind::Queen } else { kind };
                    let share = chance * room[to.index()];
                    flow[kind.index()][from.index()] -= share;
                    flow[becomes.index()][to.index()] += share;
                    moves += share;
                }
            }
        }
        let pace = 1.0 / f32::max(moves, LEAST_CHANCE * LEAST_CHANCE);
        for (chance, flow) in self.chances.as_flattened_mut().iter_mut().zip(flow.as_flattened()) {
            *chance = (*chance + flow * pace).max(PIN_CHANCE * *chance);
        }
        self.chances[KING] = self.kings_given(&facts.army, false);
        self.settle(facts);
    }

    /// Makes the chances agree with the facts, and add up to the men that there are.
    pub fn settle(&mut self, facts: &Facts) {
        let most = facts.men as f32;
        self.men = if facts.counted { most } else { self.men.max(1.0).min(most) };
        for (kind, chances) in Kind::ALL.into_iter().zip(&mut self.chances) {
            let possible = match kind {
                Kind::King => facts.kings,
                Kind::Pawn => !(facts.army.occupied() | Squares::BACK_RANKS),
                _ => !facts.army.occupied(),
            };
            for (square, chance) in Squares::ALL.iter().zip(chances) {
                *chance = if possible.has(square) { chance.clamp(LEAST_CHANCE, 1.0) } else { 0.0 };
            }
        }
        let (men, king) = self.chances.split_at_mut(KING);
        for (chances, wanted) in [(men.as_flattened_mut(), self.men), (king.as_flattened_mut(), 1.0)] {
            let factor = wanted / chances.iter().sum::<f32>().max(LEAST_CHANCE);
            chances.iter_mut().for_each(|chance| *chance *= factor);
        }
    }

    /// The king's chances, given that it is or isn't in check: on our lines, that takes a shield or none.
    fn kings_given(&self, army: &Army, checked: bool) -> [f32; 64] {
        let mut shielded = [1.0_f32; 64];
        for (from, piece) in army.men() {
            for to in attacks(piece, from, army.occupied()).iter().filter(|&to| self.chance(Kind::King, to) > 0.0) {
                let clear: f32 =
                    between(from, to).iter().map(|square| (1.0 - self.occupancy(square)).max(0.0)).product();
                shielded[to.index()] *= 1.0 - clear;
            }
        }
        std::array::from_fn(|at| self.chances[KING][at] * if checked { 1.0 - shielded[at] } else { shielded[at] })
    }

    /// The chance that any man but the king stands on `square`.
    fn occupancy(&self, square: Square) -> f32 {
        self.chances[..KING].iter().map(|chances| chances[square.index()]).sum()
    }

    /// Takes in that an enemy man stands on one of `squares`.
    fn expect_on(&mut self, squares: Squares) {
        let chance: f32 = squares.iter().map(|square| self.occupancy(square) + self.chance(Kind::King, square)).sum();
        let factor = 1.0 / chance.clamp(LEAST_CHANCE, 1.0);
        self.scale(squares, factor);
        squares.iter().for_each(|square| self.chances[KING][square.index()] *= factor);
    }

    fn scale(&mut self, squares: Squares, factor: f32) {
        for square in squares.iter() {
            self.chances[..KING].iter_mut().for_each(|chances| chances[square.index()] *= factor);
        }
    }
}
