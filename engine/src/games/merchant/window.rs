//! Queens and Jokers out of turn, and what is left of a move when they are done.

use super::{Event, Lot, Merchant, Move, Phase, Pile, Reply, State, Target};
use crate::kit::cards::{Card, Rank};
use crate::{Cx, Seat, Viewer};

impl State {
    /// Lays a move on the table for the others to answer.
    pub(super) fn put_forward(&mut self, pending: Move) {
        self.board.turn.pending = Some(pending);
        self.open_window();
    }

    pub(super) fn reply(&mut self, reply: Reply, cx: &mut Cx<Merchant>) {
        let Reply { seat, card, .. } = reply;
        let against = self.board.turn.replies.last().map_or(self.board.turn.mover, |last| last.seat);
        self.spend(seat, card);
        self.board.turn.replies.push(reply);
        cx.announce(Event::Replied { seat, card, against });
        self.open_window();
    }

    pub(super) fn pass(&mut self, seat: Seat, cx: &mut Cx<Merchant>) {
        if let Phase::Window(listed) = &mut self.board.phase {
            listed.retain(|&other| other != seat);
            if listed.is_empty() {
                self.settle(cx);
            }
        }
    }

    /// Nobody has anything more to say. Points that a Joker has saved or only stripped of their King
    /// are still on their way, so they get a fresh window.
    pub(super) fn settle(&mut self, cx: &mut Cx<Merchant>) {
        let turn = &mut self.board.turn;
        let (Some(pending), mover, standing) = (turn.pending, turn.mover, turn.standing_reply()) else { return };
        let first = std::mem::take(&mut turn.replies).first().copied();
        if let (Some(Reply { seat, card, .. }), None) = (first, standing) {
            cx.announce(Event::Cancelled { seat, card });
        }
        match (pending, standing) {
            (_, Some(joker)) if joker.card.is_joker() => self.cancel(mover, pending, cx),
            (Move::Raid { card, at }, _) => {
                self.plunder(mover, card, at, cx);
                self.resume_turn();
            }
            (_, None) if first.is_some() => self.open_window(),
            (_, queen) => self.bank(queen, cx),
        }
    }

    fn open_window(&mut self) {
        self.board.windows = self.board.windows.wrapping_add(1);
        self.board.phase = Phase::Window(self.board.repliers());
    }

    fn resume_turn(&mut self) {
        (self.board.turn.pending, self.board.phase) = (None, Phase::Move);
    }

    fn cancel(&mut self, seat: Seat, pending: Move, cx: &mut Cx<Merchant>) {
        if let Some((_, card)) = self.board.turn.top() {
            cx.announce(Event::Cancelled { seat, card });
        }
        match pending {
            Move::Raid { .. } => self.resume_turn(),
            Move::Bank { points, king } => {
                self.board.discard += king;
                self.put_forward(Move::Bank { points, king: None });
            }
            Move::Deal { king, other, .. } => {
                self.board.discard += Pile::from(king) + other;
                self.end_turn(cx);
            }
        }
    }

    fn plunder(&mut self, seat: Seat, card: Card, from: Target, cx: &mut Cx<Merchant>) {
        if let (Target::Player(victim), true) = (from, card.is_joker()) {
            let cards = self.whole_hand(from);
            self.take(from, cards);
            cx.announce(Event::Seized { seat, from: victim, count: cards.len() as u8 });
            return self.give_unseen(Target::Player(seat), cards, cx);
        }
        let shown = self.show(from, cx);
        if let (Target::Dummy, Some(joker)) = (from, shown.of_rank(Rank::Joker).lowest()) {
            self.take(from, joker.into());
            self.board.discard += joker;
            return cx.announce(Event::Foiled { seat, joker });
        }
        let cards = shown.loot(card);
        self.take(from, cards);
        self.give(Target::Player(seat), cards);
        cx.reveal(Viewer::Table, Event::Looted { seat, from, cards });
    }

    fn bank(&mut self, queen: Option<Reply>, cx: &mut Cx<Merchant>) {
        let (lots, mover) = (self.board.lots(), self.board.turn.mover);
        if let Some(Move::Deal { king, with, other }) = self.board.turn.pending {
            for who in [Target::Player(mover), with] {
                let points = self.board.hand(who).up.points();
                self.take(who, points.of_suit(king.suit()));
                self.take(who, self.board.hand(who).up.points().of_suit(other.suit()));
            }
        }
        for lot in lots {
            let Lot { seat, points, kings, times } = lot;
            let Some(Reply { seat: thief, keep, .. }) = queen.filter(|queen| self.board.is_prey(queen.card, &lot))
            else {
                self.board.places[seat.index()].bank.piles[usize::from(times) - 1] += points + kings;
                cx.announce(Event::Banked { seat, points, times });
                continue;
            };
            self.board.discard += kings;
            if keep {
                self.give(Target::Player(thief), points);
            } else {
                self.board.places[thief.index()].bank.piles[0] += points;
            }
            cx.announce(Event::Intercepted { seat: thief, from: mover, points, keep });
        }
        self.end_turn(cx);
    }
}

impl Pile {
    /// What a raid with `card` takes from this hand.
    pub fn loot(self, card: Card) -> Pile {
        match card.rank() {
            Rank::Joker => self,
            Rank::Jack => self.of_suit(card.suit()).points(),
            _ => self.of_suit(card.suit()),
        }
    }
}
