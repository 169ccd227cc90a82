//! The first deal, and the refill after every turn.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Board, Event, HAND, Merchant, Options, Phase, Pile, Place, PublicHand, State, Target, Turn};
use crate::kit::cards::Card;
use crate::{BadSetup, Cx, Seat, Setup};

/// The first hands of a guided game, in the order of play. The first player has points to double and a
/// King left over for a deal, the second a Jack to raid with and a Queen, and the third a Joker.
const LESSONS: [&str; 6] = [
    "KH 9H 3H KS 6S 4S",
    "QD JC 5C 8C 2S 3D",
    "10C 9C KD 8D 5S RedJoker",
    "AD 4D 7H 6H 3S 2C",
    "10S 8S 4H 5D 3C JH",
    "9D 7D 8H 4C 2H AS",
];
/// The Dummy's hand in a guided game: clubs to raid, and a King to deal with.
const DUMMYS_LESSON: &str = "KD 10C 7C 6D 7S 2H";

pub(super) fn deal(setup: &Setup, options: Options, cx: &mut Cx<Merchant>) -> Result<State, BadSetup> {
    let seats = setup.players.len();
    options.fit(seats)?;
    // Whoever came last starts the rematch, and a lesson starts with a person.
    let loser = setup.previous().and_then(|outcome| outcome.losers.first().copied());
    let pupil = Seat::all(seats).find(|seat| options.guide && setup.players[seat.index()].bot.is_none());
    let first = loser.or(pupil).unwrap_or_else(|| Seat(cx.rng.random_range(0..seats as u8)));
    let board = Board {
        options,
        places: vec![Place::default(); seats],
        dummy: PublicHand::default(),
        stock: 0,
        discard: Pile::NONE,
        turn: Turn::new(first, 0),
        phase: Phase::Move,
        windows: 0,
    };

    // The prepared hands are always the same, so a lesson that follows another is shuffled.
    let is_prepared = options.guide && (setup.previous().is_none() || setup.carried == false);
    let lesson = |(index, who): (usize, Target)| {
        let names = if who == Target::Dummy { Some(DUMMYS_LESSON) } else { LESSONS.get(index).copied() };
        (who, names.filter(|_| is_prepared).and_then(|names| names.parse().ok()).unwrap_or_default())
    };
    let lessons: Vec<(Target, Pile)> = board.holders().enumerate().map(lesson).collect();
    let mut stock: Vec<Card> = (Pile::packs() - lessons.iter().map(|lesson| lesson.1).sum::<Pile>()).iter().collect();
    stock.shuffle(&mut cx.rng);

    let mut state = State { board, hidden: vec![Pile::NONE; seats + 1], stock, named: vec![None; seats] };
    cx.announce(Event::Dealt { first });
    for (who, lesson) in lessons {
        let cards = lesson + state.draw(HAND - lesson.len());
        state.give_unseen(who, cards, cx);
    }
    Ok(state)
}

impl State {
    pub(super) fn refill(&mut self, cx: &mut Cx<Merchant>) {
        for who in self.board.holders() {
            let cards = self.draw(self.shortfall(who));
            if !cards.is_empty() {
                cx.announce(Event::Drew { who, count: cards.len() as u8 });
                self.give_unseen(who, cards, cx);
            }
        }
    }

    /// How many cards this hand would draw now.
    pub(super) fn shortfall(&self, who: Target) -> usize {
        HAND.saturating_sub(self.board.hand(who).count()).min(self.stock.len())
    }

    /// The cards that the mover has been shown.
    pub(super) fn coming(&self) -> Pile {
        self.stock.iter().rev().take(self.board.turn.coming.into()).copied().sum()
    }

    fn draw(&mut self, count: usize) -> Pile {
        let cards = self.stock.drain(self.stock.len() - count..).sum();
        self.board.stock = self.stock.len() as u8;
        cards
    }
}
