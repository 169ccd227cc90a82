//! Dealing, and carrying out a move that has been judged.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Action, Board, Event, HAND, MOST_SEATS, Options, Phase, Place, State, Trick, Whist};
use crate::kit::cards::{Card, Cards};
use crate::kit::row::Row;
use crate::{Cx, Seat, Viewer};

impl State {
    pub(super) fn begin(options: Options, seats: usize, cx: &mut Cx<Whist>) -> State {
        let board = Board {
            options,
            places: Seat::all(seats).map(|_| Place::default()).collect(),
            deal: 1,
            size: HAND,
            dealer: Seat(cx.rng.random_range(0..seats as u8)),
            turned: None,
            trumps: None,
            trick: Trick::default(),
            last: Trick::default(),
            queue: Row::default(),
            phase: Phase::Play,
            dogs_spent: false,
        };
        let mut state = State { board, hands: Seat::all(seats).map(|_| Cards::NONE).collect() };
        state.deal(&[], cx);
        state
    }

    pub(super) fn carry_out(&mut self, action: Action, cx: &mut Cx<Whist>) {
        // No move can be undone: it shows a card, or the next prompt may tell of a hand.
        cx.cut_undo();
        let Some(seat) = self.board.mover() else { return self.deal_again(cx) };
        match action {
            Action::Name(suit) => {
                self.board.trumps = Some(suit);
                cx.announce(Event::Named(seat, suit));
                return self.start_trick(self.board.left_of(self.board.dealer));
            }
            Action::Play(card) => {
                self.hands[seat.index()] = self.hands[seat.index()] - card;
                self.board.places[seat.index()].cards -= 1;
                self.board.trick.0.push((seat, card));
                cx.announce(Event::Played(seat, card));
            }
            Action::Wait | Action::Deal => cx.announce(Event::Waited(seat)),
        }
        self.board.queue.remove_first();
        match self.board.queue.is_empty().then(|| self.board.trick.best(self.board.trumps)).flatten() {
            Some((winner, card)) => self.end_trick(winner, card, cx),
            None => self.prompt(),
        }
    }

    /// Seats a latecomer between deals, so that the next includes them; but not for a deal of one card, which
    /// is a mere lot that the others have played for. The pack has seven cards for each of seven.
    pub(super) fn join(&mut self, seat: Seat) -> bool {
        let (board, seats) = (&mut self.board, self.hands.len());
        let may = board.phase == Phase::Between && board.next_size() > 1 && seat.index() == seats && seats < MOST_SEATS;
        if may {
            board.places.push(Place { missed: board.deal, ..Place::default() });
            self.hands.push(Cards::NONE);
        }
        may
    }

    fn deal_again(&mut self, cx: &mut Cx<Whist>) {
        let board = &mut self.board;
        let most = board.places.iter().map(|place| place.tricks).max();
        let namers = board.playing_from(Seat(0)).filter(|&seat| Some(board.place(seat).tricks) == most);
        let namers: Vec<Seat> = namers.filter(|_| board.options.name_trumps).collect();
        board.deal = board.deal.saturating_add(1);
        board.size = board.next_size();
        board.dealer = board.left_of(board.dealer);
        self.deal(&namers, cx);
    }

    /// One of `namers` names trumps; with none, a card is turned up.
    fn deal(&mut self, namers: &[Seat], cx: &mut Cx<Whist>) {
        let board = &mut self.board;
        let mut pack = Card::pack();
        pack.shuffle(&mut cx.rng);
        let mut undealt = pack.iter().copied();
        for (place, hand) in board.places.iter_mut().zip(&mut self.hands) {
            place.tricks = 0;
            place.cards = match place {
                Place { out: Some(_), .. } => 0,
                Place { dog: true, .. } => 1,
                _ => board.size,
            };
            *hand = undealt.by_ref().take(place.cards.into()).collect();
        }
        board.turned = undealt.next_back().filter(|_| namers.is_empty());
        board.trumps = board.turned.and_then(Card::suit);
        board.last = Trick::default();

        cx.announce(Event::Dealt { dealer: board.dealer, size: board.size, turned: board.turned });
        for seat in board.playing_from(Seat(0)) {
            cx.emit(Viewer::Seat(seat), Event::Got(self.hands[seat.index()]));
        }
        match namers.choose(&mut cx.rng) {
            Some(&seat) => {
                (board.queue, board.phase) = (Row::from_iter([seat]), Phase::Name);
                cx.announce(Event::Chosen { seat, by_lot: namers.len() > 1 });
            }
            None => self.start_trick(self.board.left_of(self.board.dealer)),
        }
    }

    /// A dog who has played has no card, so the lead passes on from them.
    fn start_trick(&mut self, leader: Seat) {
        let Board { places, queue, .. } = &mut self.board;
        queue.truncate(0);
        leader.lap(places.len()).for_each(|seat| queue.push_if(places[seat.index()].cards > 0, seat));
        self.prompt();
    }

    /// A card that plays itself tells the table that there was no choice. That is known anyway of a
    /// last card, and is no use to anybody once the deal's last choice has been made.
    #[inline]
    fn prompt(&mut self) {
        let board = &mut self.board;
        board.phase = Phase::Play;
        let Some(seat) = board.mover().filter(|_| !board.may_wait()) else { return };
        // Whoever isn't a dog holds a card for each trick that is left.
        let place = board.place(seat);
        let left = if place.dog { board.tricks_left() } else { place.cards };
        let is_last = board.queue.len() == 1;
        let is_harmless = (left == 1) | ((left == 2) & is_last);
        let is_only = || board.allowed(self.hands[seat.index()]).len() == 1;
        if ((is_harmless || board.options.quick) && is_only())
            || (is_last & board.trick.0.is_empty() && board.is_walkover())
        {
            board.phase = Phase::Forced;
        }
    }

    fn end_trick(&mut self, winner: Seat, card: Card, cx: &mut Cx<Whist>) {
        self.board.places[winner.index()].tricks += 1;
        self.board.last = std::mem::take(&mut self.board.trick);
        cx.announce(Event::Took(winner, card));
        if self.board.tricks_left() > 0 { self.start_trick(winner) } else { self.end_deal(cx) }
    }

    fn end_deal(&mut self, cx: &mut Cx<Whist>) {
        let board = &mut self.board;
        // A deal of one card is the decider, so it spares nobody.
        let spares = board.options.dogs_life && !board.dogs_spent && board.size > 1;
        for (seat, place) in Seat::all(self.hands.len()).zip(board.places.iter_mut()) {
            let is_trickless = place.tricks == 0 && place.out.is_none();
            place.dog = is_trickless && spares;
            if place.dog {
                board.dogs_spent = true;
                cx.announce(Event::Spared(seat));
            } else if is_trickless {
                place.out = Some(board.deal);
                cx.announce(Event::Out(seat));
            }
        }
        board.phase = if board.playing_from(Seat(0)).count() > 1 { Phase::Between } else { Phase::Over };
    }
}
