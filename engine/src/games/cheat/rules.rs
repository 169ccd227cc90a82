//! The deal, and carrying out a move that has been judged.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Action, Board, Cheat, Event, Options, Phase, Pile, Place, Settled, Spot, Stack, State};
use crate::kit::cards::{Card, Cards, Rank};
use crate::{Cx, Seat, Setup, Viewer};

impl State {
    /// The last game's loser deals; in a first game, anybody.
    pub(super) fn deal(setup: &Setup, options: Options, cx: &mut Cx<Cheat>) -> State {
        let seats = setup.players.len();
        let loser = setup.previous().and_then(|outcome| outcome.losers.first().copied());
        let dealer = loser.unwrap_or_else(|| Seat(cx.rng.random_range(0..seats as u8)));
        let opener = dealer.left(seats);
        let board = Board {
            options,
            places: vec![Place { cards: 0, out: None }; seats],
            turn: opener,
            phase: Phase::Open,
            pile: Pile::default(),
            settled: None,
            discarded: 0,
            fours: Vec::new(),
        };
        let mut deck: Vec<Card> = board.pack().iter().collect();
        deck.shuffle(&mut cx.rng);

        let (hands, laid) = (vec![Cards::NONE; seats], vec![Vec::new(); seats]);
        let mut state = State { board, hands, laid, discard: Cards::NONE, lays: Vec::new() };
        cx.announce(Event::Dealt { dealer });
        for (offset, seat) in opener.lap(seats).enumerate() {
            state.give(seat, deck.iter().copied().skip(offset).step_by(seats).collect(), cx);
        }
        let emptied = std::mem::take(&mut state.board.pile.emptied);
        state.next_round(&emptied, opener, cx);
        state
    }

    pub(super) fn play(&mut self, action: Action, cx: &mut Cx<Cheat>) {
        // Only a pass can be undone: every other move shows a card or draws an answer to a bluff.
        if action != Action::Pass {
            cx.cut_undo();
        }
        let seat = self.board.turn;
        match action {
            Action::Open(cards, rank) => {
                (self.board.pile.rank, self.board.settled) = (Some(rank), None);
                cx.announce(Event::Opened { seat, rank, count: cards.len() as u8 });
                self.lay(cards, cx);
            }
            Action::Believe(cards) => {
                let Some(rank) = self.board.pile.rank else { return };
                cx.announce(Event::Believed { seat, rank, count: cards.len() as u8 });
                self.lay(cards, cx);
            }
            Action::Pass => {
                cx.announce(Event::Passed { seat });
                self.board.pile.passes += 1;
                if usize::from(self.board.pile.passes) + 1 == self.board.playing_from(seat).count() {
                    self.board.phase = Phase::Settle(None);
                } else {
                    self.pass_turn();
                }
            }
            Action::Doubt => {
                cx.announce(Event::Doubted { seat });
                self.board.phase = Phase::Pick;
            }
            Action::Turn(spot) => {
                cx.announce(Event::Chose { seat, owner: spot.0 });
                self.board.phase = Phase::Turning(spot);
            }
            Action::Proceed => match self.board.phase {
                Phase::Turning(spot) => self.turn_over(spot, cx),
                Phase::Settle(taker) => self.settle(taker, cx),
                _ => self.show_next_stack(cx),
            },
        }
    }

    fn lay(&mut self, cards: Cards, cx: &mut Cx<Cheat>) {
        let (seat, closes_lap) = (self.board.turn, self.board.closes_lap());
        self.set_hand(seat, self.hands[seat.index()] - cards);
        self.lays.resize(self.hands.len(), Vec::new());
        self.lays[seat.index()].push(cards);
        let laid = &mut self.laid[seat.index()];
        laid.extend(cards.iter());
        // The stack is shuffled, or a card's place in it would tell of its rank.
        laid.shuffle(&mut cx.rng);

        let pile = &mut self.board.pile;
        pile.stacks.retain(|stack| stack.seat != seat);
        pile.stacks.push(Stack { seat, cards: vec![None; laid.len()] });
        pile.passes = 0;
        if closes_lap {
            cx.announce(Event::Showdown);
            self.board.phase = Phase::Showdown;
        } else {
            self.pass_turn();
        }
    }

    fn pass_turn(&mut self) {
        let next = self.board.playing_from(self.board.turn).nth(1);
        (self.board.turn, self.board.phase) = (next.unwrap_or(self.board.turn), Phase::Answer);
    }

    fn turn_over(&mut self, Spot(owner, index): Spot, cx: &mut Cx<Cheat>) {
        let card = self.laid[owner.index()][usize::from(index)];
        for stack in self.board.pile.stacks.iter_mut().filter(|stack| stack.seat == owner) {
            stack.cards[usize::from(index)] = Some(card);
        }
        let honest = self.board.true_as(self.board.pile.rank).contains(card);
        cx.announce(Event::Turned { card, honest });
        self.board.phase = Phase::Settle(if honest { Some(self.board.turn) } else { self.board.pile.answerable() });
    }

    fn show_next_stack(&mut self, cx: &mut Cx<Cheat>) {
        let truth = self.board.true_as(self.board.pile.rank);
        let pile = &mut self.board.pile;
        if let Some(stack) = pile.stacks.iter_mut().find(|stack| stack.cards.contains(&None)) {
            let laid = &self.laid[stack.seat.index()];
            stack.cards = laid.iter().copied().map(Some).collect();
            let cards: Cards = laid.iter().copied().collect();
            cx.announce(Event::Shown { seat: stack.seat, cards, honest: truth.contains(cards) });
        }
        if pile.face_up().len() == pile.count() {
            self.board.phase = Phase::Settle(pile.answerable().filter(|_| !truth.contains(pile.face_up())));
        }
    }

    fn settle(&mut self, taker: Option<Seat>, cx: &mut Cx<Cheat>) {
        let cards: Cards = self.laid.iter_mut().flat_map(std::mem::take).collect();
        let count = cards.len() as u8;
        let opener = if let Some(seat) = taker {
            cx.announce(Event::PickedUp { seat, count });
            self.give(seat, cards, cx);
            self.break_deadlock(seat, cx);
            seat.left(self.hands.len())
        } else {
            cx.announce(Event::Discarded { count, seen: !self.board.pile.face_up().is_empty() });
            self.throw_out(cards);
            self.board.pile.answerable().unwrap_or(self.board.turn)
        };
        let pile = std::mem::take(&mut self.board.pile);
        self.next_round(&pile.emptied, opener, cx);
        self.board.settled = Some(Settled { pile, taker });
    }

    /// Two players with nothing but a false Joker each would catch each other for ever, so the first to
    /// be caught takes both.
    fn break_deadlock(&mut self, caught: Seat, cx: &mut Cx<Cheat>) {
        let duds = Cards::of_rank(Rank::Joker) - self.board.true_as(None);
        let [_, other] = self.board.playing_from(caught).collect::<Vec<_>>()[..] else { return };
        let theirs = self.hands[other.index()];
        if !theirs.is_empty() && duds.contains(theirs | self.hands[caught.index()]) {
            cx.announce(Event::PickedUp { seat: caught, count: 1 });
            self.set_hand(other, Cards::NONE);
            self.give(caught, theirs, cx);
        }
    }

    /// Those who `emptied` their hands go out in that order, but for the last player left, who has lost.
    fn next_round(&mut self, emptied: &[Seat], opener: Seat, cx: &mut Cx<Cheat>) {
        let board = &mut self.board;
        for &seat in emptied {
            let playing = board.playing_from(seat).count();
            if playing > 1 {
                let place = (board.places.len() + 1 - playing) as u8;
                board.places[seat.index()].out = Some(place);
                cx.announce(Event::Out { seat, place });
            }
        }
        let playing: Vec<Seat> = board.playing_from(opener).collect();
        (board.turn, board.phase) = (playing[0], if playing.len() > 1 { Phase::Open } else { Phase::Over });
    }

    fn give(&mut self, seat: Seat, cards: Cards, cx: &mut Cx<Cheat>) {
        cx.emit(Viewer::Seat(seat), Event::Got { cards });
        let mut hand = self.hands[seat.index()] | cards;
        for rank in self.board.ranks() {
            let four = Cards::of_rank(rank);
            if self.board.options.fours && hand.contains(four) {
                hand = hand - four;
                self.throw_out(four);
                self.board.fours.push(rank);
                cx.announce(Event::Four { seat, rank });
            }
        }
        self.set_hand(seat, hand);
    }

    fn throw_out(&mut self, cards: Cards) {
        self.discard = self.discard | cards;
        self.board.discarded = self.discard.len() as u8;
    }

    fn set_hand(&mut self, seat: Seat, hand: Cards) {
        self.hands[seat.index()] = hand;
        self.board.places[seat.index()].cards = hand.len() as u8;
        let emptied = &mut self.board.pile.emptied;
        emptied.retain(|&other| other != seat);
        emptied.extend(hand.is_empty().then_some(seat));
    }
}
