//! Carrying out a move that has been judged, and passing the turn on.

use super::{Action, Event, Lay, Merchant, Move, Phase, Pile, PublicHand, Reply, State, Target, Turn};
use crate::kit::cards::{Card, Rank};
use crate::{Cx, Seat, Viewer};

impl State {
    pub(super) fn play(&mut self, seat: Seat, action: Action, cx: &mut Cx<Merchant>) {
        // Only a refusal can be undone: every other move shows a card or shows that none is coming.
        if action != Action::Refuse {
            cx.cut_undo();
        }
        match action {
            Action::Lay(cards) => self.lay(seat, cards, cx),
            Action::Raid(card, at) => {
                self.spend(seat, card);
                self.board.turn.raid = Some(card);
                cx.announce(Event::Raided { seat, card, at });
                self.put_forward(Move::Raid { card, at });
            }
            Action::Offer(king, to) => self.offer(seat, king, to, cx),
            Action::Accept(other) => self.accept(other, cx),
            Action::Refuse => {
                cx.announce(Event::Refused { seat });
                self.board.turn.refused.push(seat);
                self.board.phase = Phase::Move;
            }
            Action::Queen { card, keep } => self.reply(Reply { seat, card, keep }, cx),
            Action::Joker(card) => self.reply(Reply { seat, card, keep: false }, cx),
            Action::Pass => self.pass(seat, cx),
            Action::Settle => self.settle(cx),
            Action::Thank(named) => self.thank(seat, named, cx),
        }
    }

    fn lay(&mut self, seat: Seat, cards: Pile, cx: &mut Cx<Merchant>) {
        let lay = Lay::of(cards);
        self.take(Target::Player(seat), cards);
        self.board.discard += lay.discards;
        cx.reveal(Viewer::Table, Event::Laid { seat, lay });
        if lay.points.is_empty() {
            return self.end_turn(cx);
        }
        self.put_forward(Move::Bank { points: lay.points, king: lay.king });

        // The mover draws first, so their cards are settled already. Seeing them now saves fetching
        // the phone back to learn whether a Queen has come.
        let count = self.shortfall(Target::Player(seat));
        if count > 0 && !self.board.options.open {
            self.board.turn.coming = count as u8;
            cx.emit(Viewer::Seat(seat), Event::Coming { cards: self.coming() });
        }
    }

    fn offer(&mut self, seat: Seat, king: Card, to: Target, cx: &mut Cx<Merchant>) {
        cx.reveal(Viewer::Table, Event::Offered { seat, king, to });
        self.turn_up(Target::Player(seat), king.into());
        self.board.phase = Phase::Offer(king, to);
        if to == Target::Dummy && self.show(to, cx).of_rank(Rank::King).is_empty() {
            self.take(Target::Player(seat), king.into());
            self.board.discard += king;
            cx.reveal(Viewer::Table, Event::FellThrough { seat, king });
            self.end_turn(cx);
        }
    }

    fn accept(&mut self, other: Card, cx: &mut Cx<Merchant>) {
        let Phase::Offer(king, with) = self.board.phase else { return };
        cx.announce(Event::Accepted { who: with, king: other });
        for (who, king) in [(Target::Player(self.board.turn.mover), king), (with, other)] {
            self.take(who, king.into());
            self.show(who, cx);
        }
        self.put_forward(Move::Deal { king, with, other });
    }

    fn thank(&mut self, seat: Seat, named: Seat, cx: &mut Cx<Merchant>) {
        let Phase::Goodwill(seats) = &mut self.board.phase else { return };
        seats.retain(|&other| other != seat);
        self.named[seat.index()] = Some(named);
        cx.announce(Event::Thanked { seat });
        if seats.is_empty() {
            self.named.iter().flatten().for_each(|named| self.board.places[named.index()].goodwill += 1);
            self.board.places.iter_mut().zip(&self.named).for_each(|(place, &named)| place.named = named);
            self.board.phase = Phase::Over;
        }
    }

    pub(super) fn end_turn(&mut self, cx: &mut Cx<Merchant>) {
        let seats = self.board.places.len();
        for who in Seat::all(seats).map(Target::Player) {
            let shown = self.board.hand(who).up;
            if !shown.is_empty() {
                self.take(who, shown);
                self.give(who, shown);
            }
        }
        self.refill(cx);

        let Turn { mover, number, .. } = self.board.turn;
        let next = mover.left(seats).lap(seats).find(|&seat| self.board.hand(Target::Player(seat)).count() > 0);
        self.board.turn = Turn::new(next.unwrap_or(mover), number.saturating_add(1));
        match next {
            Some(seat) => self.begin_turn(seat),
            None if self.board.has_goodwill() => {
                cx.announce(Event::Closed);
                self.board.phase = Phase::Goodwill(mover.lap(seats).collect());
            }
            None => self.board.phase = Phase::Over,
        }
    }

    /// A last card that can be played only one way is turned up, and then plays itself. That gives
    /// nothing away, since a last card is shown in this turn whatever it is.
    fn begin_turn(&mut self, seat: Seat) {
        self.board.phase = Phase::Move;
        let hand = self.hidden[seat.index()];
        if hand.len() == 1 && self.board.only_choice(hand).is_some() {
            self.turn_up(Target::Player(seat), hand);
        }
    }

    /// Moves a card from a hand to those that cost their player.
    pub(super) fn spend(&mut self, seat: Seat, card: Card) {
        self.take(Target::Player(seat), card.into());
        self.board.places[seat.index()].bank.used += card;
    }

    /// Turns a whole hand face up, and returns it.
    pub(super) fn show(&mut self, who: Target, cx: &mut Cx<Merchant>) -> Pile {
        let (hidden, cards) = (self.board.hand(who).down, self.whole_hand(who));
        self.turn_up(who, cards);
        if hidden > 0 {
            cx.reveal(Viewer::Table, Event::Showed { who, cards });
        }
        cards
    }

    #[inline]
    pub(super) fn whole_hand(&self, who: Target) -> Pile {
        self.board.hand(who).up + self.hidden[self.slot(who)]
    }

    /// Takes cards out of a hand, those that lie face up first.
    pub(super) fn take(&mut self, who: Target, cards: Pile) {
        let up = self.board.hand(who).up;
        self.set_hand(who, up - cards, self.hidden[self.slot(who)] - (cards - up));
    }

    /// Puts cards into a hand, face down unless hands are open.
    pub(super) fn give(&mut self, who: Target, cards: Pile) {
        self.set_hand(who, self.board.hand(who).up, self.hidden[self.slot(who)] + cards);
        if self.board.options.open {
            self.turn_up(who, self.whole_hand(who));
        }
    }

    /// Gives cards that the table hasn't seen, and tells their new owner what they are.
    pub(super) fn give_unseen(&mut self, who: Target, cards: Pile, cx: &mut Cx<Merchant>) {
        self.give(who, cards);
        if let (Target::Player(seat), false) = (who, self.board.options.open) {
            cx.emit(Viewer::Seat(seat), Event::Got { cards });
        }
    }

    fn turn_up(&mut self, who: Target, cards: Pile) {
        self.take(who, cards);
        self.set_hand(who, self.board.hand(who).up + cards, self.hidden[self.slot(who)]);
    }

    #[inline]
    fn set_hand(&mut self, who: Target, up: Pile, hidden: Pile) {
        let (slot, hand) = (self.slot(who), PublicHand { up, down: hidden.len() as u8 });
        self.hidden[slot] = hidden;
        match who {
            Target::Player(seat) => self.board.places[seat.index()].hand = hand,
            Target::Dummy => self.board.dummy = hand,
        }
    }

    /// Where a hand is in `hidden`.
    #[inline]
    pub(super) fn slot(&self, who: Target) -> usize {
        match who {
            Target::Player(seat) => seat.index(),
            Target::Dummy => self.board.places.len(),
        }
    }
}
