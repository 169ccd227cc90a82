//! An ending that can't be won by force can often be won against somebody who keeps to the rules of thumb.

use rustc_hash::FxHashSet;

use super::strong::{candidates, mover};
use super::{Action, Durak, State, bot};
use crate::kit::cards::Cards;
use crate::{Cx, Game, Rng, Seat, Viewer};

/// The most positions that one move may look at.
pub(super) const STEPS: u32 = 60_000;
/// With transfers a line can be very long, and must not overflow the stack.
const DEEPEST: u32 = 200;

/// The first of `moves` with which `seat` wins if the other player goes on as the plain bot would.
pub(super) fn find(world: &State, seat: Seat, moves: &[Action], steps: u32) -> Option<Action> {
    let mut hunt = Hunt { seat, tried: FxHashSet::default(), steps, cx: Cx::new(Rng::new(0, 0), 0) };
    moves.iter().copied().find(|&action| hunt.wins_with(world.clone(), action, 0))
}

struct Hunt {
    seat: Seat,
    /// Both hands, the table and its unbeaten part; the attacker; and whether the bout is being taken.
    tried: FxHashSet<([Cards; 4], Seat, bool)>,
    steps: u32,
    cx: Cx<Durak>,
}

impl Hunt {
    fn wins_with(&mut self, mut world: State, action: Action, depth: u32) -> bool {
        let mut next = (self.seat, action);
        loop {
            if self.steps == 0 || depth == DEEPEST {
                return false;
            }
            self.steps -= 1;
            world.play(next.0, next.1, &mut self.cx);
            self.cx.forget_events();
            let Some(seat) = mover(&world) else {
                return world.board.playing_from(self.seat).next().is_some_and(|fool| fool != self.seat);
            };
            match bot::plain_with(&world.board, world.hands[seat.index()]) {
                Some(_) if seat == self.seat => break,
                plain => next = (seat, plain.unwrap_or(Action::Clear)),
            }
        }
        let (bout, hand) = (&world.board.bout, |seat: Seat| world.hands[seat.index()]);
        let cards = [hand(bout.attacker), hand(bout.defender), bout.cards(), bout.unbeaten().collect()];
        self.tried.insert((cards, bout.attacker, bout.taking))
            && candidates(&Durak::view(&world, Viewer::Seat(self.seat)))
                .into_iter()
                .any(|action| self.wins_with(world.clone(), action, depth + 1))
    }
}
