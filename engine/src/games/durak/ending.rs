//! Two players and no stock: nothing is hidden from one who has counted, so the game can be solved.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::strong::{candidates, mover};
use super::{Action, Durak, Phase, State};
use crate::kit::cards::Cards;
use crate::{Cx, Game, Rng, Seat, Viewer};

/// The most positions that one move may look at.
pub(super) const STEPS: u32 = 600_000;
/// The search's depth limit. With transfers a line can be very long, and must not overflow the stack.
const DEEPEST: u32 = 300;

/// One of `moves` that wins by force; or else all that draw; or else all of them. `None` if `steps`
/// weren't enough to tell.
pub(super) fn best_moves(world: &State, seat: Seat, moves: &[Action], steps: u32) -> Option<Vec<Action>> {
    let cx = Cx::new(Rng::new(0, 0), 0);
    let mut solver = Solver { seat, draw_will_do: false, known: FxHashMap::default(), steps, cx };
    for &action in moves {
        if solver.succeeds_after(world, seat, action, 0)? {
            return Some(vec![action]);
        }
    }
    solver.draw_will_do = true;
    solver.known.clear();
    let mut drawing = Vec::new();
    for &action in moves {
        drawing.extend(solver.succeeds_after(world, seat, action, 0)?.then_some(action));
    }
    Some(if drawing.is_empty() { moves.to_vec() } else { drawing })
}

/// Both hands, the table, its unbeaten part, the attacker, whether it is being taken, and whether it is the first bout.
type Position = ([Cards; 4], Seat, bool, bool);

struct Solver {
    seat: Seat,
    draw_will_do: bool,
    known: FxHashMap<Position, bool>,
    steps: u32,
    cx: Cx<Durak>,
}

impl Solver {
    fn succeeds_after(&mut self, world: &State, seat: Seat, action: Action, depth: u32) -> Option<bool> {
        self.steps = self.steps.checked_sub(1).filter(|_| depth < DEEPEST)?;
        let mut world = world.clone();
        world.play(seat, action, &mut self.cx);
        if world.board.phase == Phase::Clear {
            world.play(seat, Action::Clear, &mut self.cx);
        }
        self.cx.forget_events();
        self.succeeds(&world, depth + 1)
    }

    /// Whether the seat gets what it wants, whatever the other player does.
    fn succeeds(&mut self, world: &State, depth: u32) -> Option<bool> {
        let Some(mover) = mover(world) else {
            let fool = world.board.playing_from(self.seat).next();
            return Some(fool.map_or(self.draw_will_do, |fool| fool != self.seat));
        };
        let bout = &world.board.bout;
        let hand = |seat: Seat| world.hands[seat.index()];
        let cards = [hand(bout.attacker), hand(bout.defender), bout.cards(), bout.unbeaten().collect()];
        let position = (cards, bout.attacker, bout.taking, world.board.first_bout);
        // Transfers can bring a position round again, and going round for ever is a draw.
        match self.known.entry(position) {
            Entry::Occupied(known) => return Some(*known.get()),
            Entry::Vacant(new) => new.insert(self.draw_will_do),
        };
        let wanted = mover == self.seat;
        let mut result = !wanted;
        for action in candidates(&Durak::view(world, Viewer::Seat(mover))) {
            if self.succeeds_after(world, mover, action, depth)? == wanted {
                result = wanted;
                break;
            }
        }
        self.known.insert(position, result);
        Some(result)
    }
}

/// What `action` comes to against the best play: 1 for a win, a half for a draw and 0 for a loss. `None` if `steps`
/// weren't enough to tell.
pub(super) fn verdict(world: &State, seat: Seat, action: Action, steps: u32) -> Option<f32> {
    let cx = Cx::new(Rng::new(0, 0), 0);
    let mut solver = Solver { seat, draw_will_do: false, known: FxHashMap::default(), steps, cx };
    if solver.succeeds_after(world, seat, action, 0)? {
        return Some(1.0);
    }
    solver.draw_will_do = true;
    solver.known.clear();
    Some(if solver.succeeds_after(world, seat, action, 0)? { 0.5 } else { 0.0 })
}
