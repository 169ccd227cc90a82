//! Dealing, and carrying out a move that has been judged.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::sight::fitting;
use super::{
    Action, Board, Calling, Card, Choice, Claim, Event, Options, PAUSE_MS, Pause, Phase, Pile, Round, Sheet, Sign,
    Silence, State, Uno,
};
use crate::kit::memory::Kind;
use crate::{Cx, Seat, Viewer};

pub(super) const HAND: usize = 7;
/// What a caught silence costs, and a wrong challenge on top of the +4.
const FINE: u8 = 2;

impl State {
    pub(super) fn begin(options: Options, seats: usize, cx: &mut Cx<Uno>) -> State {
        let dealer = Seat(cx.rng.random_range(0..seats as u8));
        let board = Board {
            options,
            seats: seats as u8,
            dealer,
            turn: dealer,
            clockwise: true,
            colour: None,
            phase: Phase::Play,
            pause: None,
            silence: None,
            rounds: Sheet::default(),
        };
        let mut state = State { board, hands: Vec::new(), stock: Pile::default(), pile: Pile::default() };
        state.deal(cx);
        state
    }

    /// `by` is `None` for the table.
    pub(super) fn carry_out(&mut self, by: Option<Seat>, action: Action, cx: &mut Cx<Uno>) {
        // Only what the table says about a call shows no card and can be taken back.
        let aloud = self.board.options.calling == Calling::Aloud;
        if !(aloud && matches!(action, Action::Catch | Action::Verdict { said: true })) {
            cx.cut_undo();
        }
        match action {
            Action::Call | Action::Catch | Action::Overlook | Action::Verdict { .. } => self.on_silence(by, action, cx),
            Action::Finish => self.board.phase = Phase::Over,
            Action::Deal => {
                self.board.dealer = self.board.dealer.left(self.hands.len());
                self.deal(cx);
            }
            _ => self.take_turn(action, cx),
        }
    }

    fn deal(&mut self, cx: &mut Cx<Uno>) {
        let mut deck = Pile::deck();
        deck.shuffle(&mut cx.rng);
        self.deal_from(deck, cx);
    }

    /// Deals from the end of `deck`. The card that opens the pile counts as the dealer's play.
    pub(super) fn deal_from(&mut self, mut deck: Pile, cx: &mut Cx<Uno>) {
        self.hands = self.board.all().map(|_| (0..HAND).filter_map(|_| deck.pop()).collect()).collect();
        while deck.last() == Some(&Card::WILD_FOUR) {
            deck.rotate_right(1);
        }
        let Some(top) = deck.pop() else { return };
        (self.stock, self.pile) = (deck, Pile::from_iter([top]));

        let dealer = self.board.dealer;
        (self.board.turn, self.board.clockwise, self.board.colour) = (dealer, true, top.colour());
        cx.announce(Event::Dealt { dealer, top });
        self.board.all().for_each(|seat| self.tell_hand(seat, cx));
        match top.sign() {
            Sign::Reverse => (self.board.clockwise, self.board.phase) = (false, Phase::Play),
            Sign::Wild => (self.board.turn, self.board.phase) = (self.board.after(dealer), Phase::Name),
            _ => self.take_effect(top, 0, None, cx),
        }
    }

    fn take_turn(&mut self, action: Action, cx: &mut Cx<Uno>) {
        let seat = self.board.turn;
        self.board.silence = None;
        let (at_stake, claim) = match self.board.phase {
            Phase::Facing { cards, claim } => (cards, claim),
            _ => (0, None),
        };
        match (action, claim) {
            (Action::Play { card, choice, call }, _) => self.play(card, choice, call, at_stake, cx),
            (Action::Name(colour), _) => {
                (self.board.colour, self.board.phase) = (Some(colour), Phase::Play);
                cx.announce(Event::Named(seat, colour));
            }
            (Action::Draw, _) => self.draw_for_turn(cx),
            (Action::Keep, _) => {
                cx.announce(Event::Kept(seat));
                self.pass_turn();
            }
            (Action::Challenge, Some(claim)) => self.challenge(claim, at_stake, cx),
            _ => self.hit(at_stake, cx),
        }
    }

    fn play(&mut self, card: Card, choice: Option<Choice>, call: bool, at_stake: u8, cx: &mut Cx<Uno>) {
        let (seat, options) = (self.board.turn, self.board.options);
        let hand = &mut self.hands[seat.index()];
        if let Some(index) = hand.last_place(card) {
            hand.remove(index);
        }
        let held = hand.len() as u8;
        let claim = self.board.colour.filter(|_| options.challenge && card == Card::WILD_FOUR);
        self.pile.push(card);
        self.board.colour = if let Some(Choice::Colour(named)) = choice { Some(named) } else { card.colour() };
        cx.reveal(Viewer::Table, Event::Played { seat, card, choice });

        if held == 0 {
            if card.penalty() > 0 {
                self.pass_turn();
                self.hit(at_stake.saturating_add(card.penalty()), cx);
            }
            return self.score(seat, cx);
        }
        if options.moves_hands(card) {
            self.move_hands(choice, cx);
        } else if held == 1 {
            self.reach_last_card(call, cx);
        }
        self.take_effect(card, at_stake, claim.map(|colour| Claim { seat, colour, held }), cx);
    }

    /// Moves the turn on as `card` demands.
    #[inline]
    fn take_effect(&mut self, card: Card, at_stake: u8, claim: Option<Claim>, cx: &mut Cx<Uno>) {
        let options = self.board.options;
        self.board.clockwise ^= card.sign() == Sign::Reverse;
        self.pass_turn();
        let cards = at_stake.saturating_add(card.penalty());
        let reverse_skips = options.reverse_skips && self.board.seats == 2;
        if card.sign() == Sign::Skip || (card.sign() == Sign::Reverse && reverse_skips) {
            cx.announce(Event::Skipped(self.board.turn));
            self.pass_turn();
        } else if cards > 0 && (options.stacking || claim.is_some()) {
            self.board.phase = Phase::Facing { cards, claim };
        } else if cards > 0 {
            self.hit(cards, cx);
        }
    }

    fn move_hands(&mut self, choice: Option<Choice>, cx: &mut Cx<Uno>) {
        let seat = self.board.turn;
        if let Some(Choice::Swap(other)) = choice {
            self.hands.swap(seat.index(), other.index());
            return [seat, other].into_iter().for_each(|seat| self.tell_hand(seat, cx));
        }
        if self.board.clockwise {
            self.hands.rotate_right(1)
        } else {
            self.hands.rotate_left(1)
        }
        cx.announce(Event::Rotated);
        self.board.all().for_each(|seat| self.tell_hand(seat, cx));
    }

    fn reach_last_card(&mut self, call: bool, cx: &mut Cx<Uno>) {
        let (seat, automatic) = (self.board.turn, self.board.options.calling == Calling::Automatic);
        if call || automatic {
            cx.announce(Event::Called(seat));
        } else {
            self.board.silence = Some(Silence { seat, overlooked: Vec::new(), disputed: false });
        }
        self.board.pause = (!automatic).then(|| Pause { seat, until: cx.now().saturating_add(PAUSE_MS) });
    }

    fn on_silence(&mut self, by: Option<Seat>, action: Action, cx: &mut Cx<Uno>) {
        let Some(silence) = &mut self.board.silence else { return };
        let seat = silence.seat;
        match action {
            Action::Overlook => silence.overlooked.extend(by),
            Action::Catch if self.board.options.calling == Calling::Aloud => {
                silence.disputed = true;
                cx.announce(Event::Accused(seat));
            }
            Action::Call | Action::Verdict { said: true } => {
                self.board.silence = None;
                cx.announce(Event::Called(seat));
            }
            _ => {
                (self.board.silence, self.board.pause) = (None, None);
                let cards = self.draw(FINE, cx);
                cx.announce(Event::Caught { seat, by, count: cards.len() as u8 });
                self.give(seat, cards, cx);
            }
        }
    }

    fn draw_for_turn(&mut self, cx: &mut Cx<Uno>) {
        let (seat, top) = (self.board.turn, self.pile.last().copied());
        let mut cards = Pile::default();
        while let Some(card) = self.draw_one(cx) {
            cards.push(card);
            if !self.board.options.draw_until || fitting(top, self.board.colour) & card.kind() != 0 {
                break;
            }
        }
        cx.announce(Event::Drew(seat, cards.len() as u8));
        // The turn waits whether or not the card fits, so that the table can't tell.
        self.board.phase = Phase::Drawn;
        if cards.is_empty() {
            self.pass_turn();
        }
        self.give(seat, cards, cx);
    }

    /// The player whose turn it is draws, and misses it.
    fn hit(&mut self, count: u8, cx: &mut Cx<Uno>) {
        let (seat, cards) = (self.board.turn, self.draw(count, cx));
        cx.announce(Event::Hit(seat, cards.len() as u8));
        self.give(seat, cards, cx);
        self.pass_turn();
    }

    fn challenge(&mut self, claim: Claim, at_stake: u8, cx: &mut Cx<Uno>) {
        let seat = self.board.turn;
        let evidence: Pile = self.hands[claim.seat.index()].iter().copied().take(claim.held.into()).collect();
        let bluffed = evidence.iter().any(|card| card.colour() == Some(claim.colour));
        let (loser, count) = if bluffed { (claim.seat, at_stake) } else { (seat, at_stake.saturating_add(FINE)) };
        let cards = self.draw(count, cx);
        cx.announce(Event::Challenged { seat, loser, count: cards.len() as u8 });
        cx.reveal(Viewer::Seat(seat), Event::Shown { seat: claim.seat, cards: evidence.sorted() });
        self.give(loser, cards, cx);
        self.board.phase = Phase::Play;
        if !bluffed {
            self.pass_turn();
        }
    }

    fn score(&mut self, winner: Seat, cx: &mut Cx<Uno>) {
        self.board.rounds.push(Round { winner, held: self.hands.iter().map(Pile::points).collect() });
        self.board.phase = if self.board.is_target_reached() { Phase::Over } else { Phase::Scored };
        // The hands are about to lie open, and the order in which they came is nobody's business.
        self.hands.iter_mut().for_each(|hand| *hand = hand.sorted());
        cx.announce(Event::Won(winner));
    }

    #[inline]
    fn pass_turn(&mut self) {
        (self.board.turn, self.board.phase) = (self.board.after(self.board.turn), Phase::Play);
    }

    /// Draws `count` cards, or as many as there are.
    fn draw(&mut self, count: u8, cx: &mut Cx<Uno>) -> Pile {
        (0..count).filter_map(|_| self.draw_one(cx)).collect()
    }

    #[inline]
    fn draw_one(&mut self, cx: &mut Cx<Uno>) -> Option<Card> {
        if self.stock.is_empty() && self.pile.len() > 1 {
            let top = self.pile.pop();
            self.stock = std::mem::replace(&mut self.pile, Pile::from_iter(top));
            self.stock.shuffle(&mut cx.rng);
            cx.announce(Event::Rebuilt);
        }
        self.stock.pop()
    }

    #[inline]
    fn give(&mut self, seat: Seat, cards: Pile, cx: &mut Cx<Uno>) {
        if !cards.is_empty() {
            self.hands[seat.index()].extend(cards.iter().copied());
            cx.emit(Viewer::Seat(seat), Event::Got(cards));
        }
    }

    fn tell_hand(&self, seat: Seat, cx: &mut Cx<Uno>) {
        cx.emit(Viewer::Seat(seat), Event::Holds(self.hands[seat.index()].sorted()));
    }
}
