//! Carrying out a move that has been judged: the bout from its lead to the refill.

use super::{Action, Bout, Durak, Event, HAND, Pair, Phase, State};
use crate::kit::cards::{Card, Cards};
use crate::{Cx, Seat, Viewer};

impl State {
    pub(super) fn play(&mut self, seat: Seat, action: Action, cx: &mut Cx<Durak>) {
        // Only taking can be undone: every other move shows a card or shows that none is coming.
        if action != Action::Take {
            cx.cut_undo();
        }
        match action {
            Action::Lead(cards) => {
                self.attack_with(seat, cards);
                self.board.phase = Phase::Defend;
                cx.announce(Event::Led { seat, at: self.board.bout.defender, cards });
            }
            Action::Beat { card, target } => self.beat(seat, card, target, cx),
            Action::Transfer(card) => self.transfer(seat, card, false, cx),
            Action::ShowTrump(card) => self.transfer(seat, card, true, cx),
            Action::Take => {
                self.board.bout.taking = true;
                cx.announce(Event::Takes { seat });
                self.open_window();
            }
            Action::ThrowIn(cards) => self.throw_in(seat, cards, cx),
            Action::Pass => self.pass(seat, cx),
            Action::Clear => self.end_bout(cx),
        }
    }

    fn beat(&mut self, seat: Seat, card: Card, target: Card, cx: &mut Cx<Durak>) {
        self.set_hand(seat, self.hands[seat.index()] - card);
        for pair in self.board.bout.pairs.iter_mut().filter(|pair| pair.attack == target) {
            pair.cover = Some(card);
        }
        cx.announce(Event::Beat { seat, card, target });
        if self.board.bout.unbeaten().next().is_none() {
            self.open_window();
        }
    }

    fn transfer(&mut self, seat: Seat, card: Card, shown: bool, cx: &mut Cx<Durak>) {
        let Ok(to) = self.board.receiver(usize::from(!shown)) else { return };
        if shown {
            self.board.bout.shown = Some(card);
        } else {
            self.attack_with(seat, card.into());
        }
        (self.board.bout.attacker, self.board.bout.defender) = (seat, to);
        cx.announce(Event::Transferred { seat, to, card, shown });
    }

    fn throw_in(&mut self, seat: Seat, cards: Cards, cx: &mut Cx<Durak>) {
        let matched_before = self.board.matching();
        self.attack_with(seat, cards);
        cx.announce(Event::ThrewIn { seat, cards });
        if !self.board.bout.taking {
            self.board.phase = Phase::Defend;
        } else if !matched_before.contains(self.board.matching()) {
            // Matching by suit brought in new ranks, so those who passed get another chance.
            self.open_window();
        } else if let (throwers, Phase::Window(listed)) = (self.board.throwers(), &mut self.board.phase) {
            listed.retain(|seat| throwers.contains(seat));
            if listed.is_empty() {
                self.board.phase = Phase::Clear;
            }
        }
    }

    fn pass(&mut self, seat: Seat, cx: &mut Cx<Durak>) {
        if let Phase::Window(listed) = &mut self.board.phase {
            listed.retain(|other| *other != seat);
            if listed.is_empty() {
                self.end_bout(cx);
            }
        }
    }

    fn open_window(&mut self) {
        let throwers = self.board.throwers();
        self.board.windows = self.board.windows.wrapping_add(1);
        self.board.phase = if throwers.is_empty() { Phase::Clear } else { Phase::Window(throwers) };
    }

    fn end_bout(&mut self, cx: &mut Cx<Durak>) {
        let Bout { defender, taking, .. } = self.board.bout;
        let cards = self.board.bout.cards();
        if taking {
            self.set_hand(defender, self.hands[defender.index()] | cards);
            cx.announce(Event::PickedUp { seat: defender, cards });
        } else {
            self.discard = self.discard | cards;
            self.board.discarded = self.discard.len() as u8;
            cx.announce(Event::BeatOff { seat: defender, count: cards.len() as u8 });
        }
        self.refill(cx);
        self.retire_empty_hands(cx);

        self.board.first_bout = false;
        match self.next_bout() {
            Some(bout) => (self.board.bout, self.board.phase) = (bout, Phase::Lead),
            None => self.board.phase = Phase::Over,
        }
    }

    /// The attacker draws first, then the others clockwise, and the defender last.
    fn refill(&mut self, cx: &mut Cx<Durak>) {
        let Bout { attacker, defender, .. } = self.board.bout;
        for seat in attacker.lap(self.hands.len()).filter(|&seat| seat != defender).chain([defender]) {
            let hand = self.hands[seat.index()];
            let keep = self.stock.len().saturating_sub(HAND.saturating_sub(hand.len()));
            let cards: Cards = self.stock.drain(keep..).collect();
            if !cards.is_empty() {
                self.set_hand(seat, hand | cards);
                cx.announce(Event::Drew { seat, count: cards.len() as u8 });
                cx.emit(Viewer::Seat(seat), Event::Got { cards });
            }
        }
        self.board.stock = self.stock.len() as u8;
    }

    fn retire_empty_hands(&mut self, cx: &mut Cx<Durak>) {
        let place = self.board.next_place();
        for seat in Seat::all(self.hands.len()) {
            let player = &mut self.board.places[seat.index()];
            if player.cards == 0 && player.out.is_none() {
                player.out = Some(place);
                cx.announce(Event::Out { seat, place });
            }
        }
    }

    /// A successful defender leads next, or if they are out, the next of their side. One who took
    /// is skipped. `None` when nobody is left to attack.
    fn next_bout(&self) -> Option<Bout> {
        let board = &self.board;
        let Bout { defender, taking, .. } = board.bout;
        let attacker = if taking {
            board.rivals_of(defender).next()
        } else {
            board.playing_from(defender).find(|&seat| board.team(seat) == board.team(defender))
        }?;
        Some(Bout::new(attacker, board.rivals_of(attacker).next()?))
    }

    fn attack_with(&mut self, seat: Seat, cards: Cards) {
        self.set_hand(seat, self.hands[seat.index()] - cards);
        self.board.bout.pairs.extend(cards.iter().map(|attack| Pair { attack, cover: None }));
    }

    #[inline]
    fn set_hand(&mut self, seat: Seat, hand: Cards) {
        self.hands[seat.index()] = hand;
        self.board.places[seat.index()].cards = hand.len() as u8;
    }
}
