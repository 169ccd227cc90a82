//! The daily challenge: an ending for two with both hands open, in which exactly one lead wins.
//!
//! It has a solver of its own, for the classic rules alone, so that no change to the bots can change a day's puzzle.

use rand::RngExt;
use rustc_hash::FxHashMap;

use super::{Action, Board, Bout, Durak, Event, HAND, Options, Phase, Place, State, View};
use crate::challenge::{Attempt, Challenge, SOLVER, Verdict};
use crate::kit::cards::{Card, Cards, Rank, Suit};
use crate::{BadSetup, Challenges, Cx, Game, Level, Player, Rng, Seat, Setup, Viewer, json};

const RIVAL: Seat = Seat(1);
/// Hands are drawn from this many ranks in a row, so that there is plenty to throw in.
const RANKS: u8 = 6;

impl Challenges for Durak {
    fn challenge(rng: &mut Rng) -> Setup {
        let (hands, trumps) = loop {
            let (hands, trumps) = draw(rng);
            if is_worth_solving(hands, trumps) {
                break (hands, trumps);
            }
        };
        let mut setup = Setup::new(&Self::META, vec![Player::default(), Player::bot(Level::Strong)]);
        setup.challenge = Some(Challenge { position: serde_json::json!((hands[0], hands[1], trumps)), par: None });
        setup
    }

    fn defend(view: &View, events: &[Event]) -> Option<Action> {
        let (ending, mut solver) = (Ending::of(&view.board, events)?, Solver::new(view.board.trumps()));
        ending.moves(solver.trumps).min_by_key(|&action| solver.ease(ending.after(action)))
    }

    fn attempt(table: &View, events: &[Event]) -> Attempt {
        let is_own = |event: &&Event| matches!(event, Event::Led { seat, .. } | Event::ThrewIn { seat, .. } | Event::Beat { seat, .. } if *seat == SOLVER);
        let board = &table.board;
        let verdict = match Ending::of(board, events) {
            _ if board.phase == Phase::Over && board.held(RIVAL) > 0 => Verdict::Solved,
            Some(ending) if Solver::new(board.trumps()).wins(ending) => Verdict::Open,
            _ => Verdict::Failed,
        };
        Attempt { moves: events.iter().filter(is_own).count() as u32, verdict }
    }
}

/// What `seat` holds now, if their hand was [shown](Event::Shown).
pub fn open_hand(events: &[Event], seat: Seat) -> Option<Cards> {
    events.iter().fold(None, |hand, event| match *event {
        Event::Shown { seat: by, cards } if by == seat => Some(cards),
        Event::PickedUp { seat: by, cards } if by == seat => Some(hand? | cards),
        Event::Led { cards, .. } | Event::ThrewIn { cards, .. } => Some(hand? - cards),
        Event::Beat { card, .. } => Some(hand? - card),
        _ => hand,
    })
}

/// The challenge's position, with the rest of the pack discarded.
pub(super) fn lay_out(challenge: &Challenge, options: Options, cx: &mut Cx<Durak>) -> Result<State, BadSetup> {
    let unknown = || BadSetup::Unknown("such an ending".into());
    let (own, rival, trumps): (Cards, Cards, Suit) = json::read(&challenge.position).map_err(|_| unknown())?;
    let discard = options.pack() - own - rival;
    let board = Board {
        options,
        places: [own, rival].into_iter().map(|hand| Place { cards: hand.len() as u8, out: None }).collect(),
        trump: Card::new(Rank::Ace, trumps),
        stock: 0,
        discarded: discard.len() as u8,
        bout: Bout::new(SOLVER, RIVAL),
        phase: Phase::Lead,
        first_bout: false,
        windows: 0,
    };
    cx.reveal(Viewer::Table, Event::Shown { seat: SOLVER, cards: own });
    cx.reveal(Viewer::Table, Event::Shown { seat: RIVAL, cards: rival });
    let state = State { board, hands: [own, rival].into_iter().collect(), stock: Default::default(), discard };
    Durak::check(&state, 2).map(|()| state).map_err(|_| unknown())
}

/// Four or five cards each.
fn draw(rng: &mut Rng) -> ([Cards; 2], Suit) {
    let lowest = Rank::Six as u8 + rng.random_range(0..4u8);
    let suit = |rng: &mut Rng| Suit::ALL[usize::from(rng.random_range(0..4u8))];
    let mut hands = [Cards::NONE; 2];
    for seat in 0..2 {
        let size = usize::from(rng.random_range(4..=5u8));
        while hands[seat].len() < size {
            let card = Card::new(Rank::ALL[usize::from(lowest + rng.random_range(0..RANKS))], suit(rng));
            hands[seat] = (hands[seat] | card) - hands[1 - seat];
        }
    }
    (hands, suit(rng))
}

/// One lead wins. It isn't the cheapest card, which anybody would try first, nor one that can only be picked up.
fn is_worth_solving(hands: [Cards; 2], trumps: Suit) -> bool {
    let (start, mut solver) = (Ending::new(hands, SOLVER), Solver::new(trumps));
    let mut winning = hands[0].iter().filter(|&card| solver.wins(start.after(Action::Lead(card.into()))));
    let (Some(key), None) = (winning.next(), winning.next()) else { return false };
    let price = |card: Card| (card.suit() == Some(trumps), card.rank());
    hands[0].iter().any(|card| price(card) < price(key)) && !(hands[1] & covers(key, trumps)).is_empty()
}

/// Every card that beats `target`.
fn covers(target: Card, trumps: Suit) -> Cards {
    let (suit, trumps) = (target.suit().map_or(Cards::NONE, Cards::of_suit), Cards::of_suit(trumps));
    ((suit & Cards::pack_from(target.rank())) - target) | (trumps - suit)
}

/// All that matters of a game for two with no stock.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ending {
    hands: [Cards; 2],
    attacker: Seat,
    table: Cards,
    unbeaten: Cards,
    taking: bool,
}

impl Ending {
    fn new(hands: [Cards; 2], attacker: Seat) -> Ending {
        Ending { hands, attacker, table: Cards::NONE, unbeaten: Cards::NONE, taking: false }
    }

    /// `None` once the game is over, or if the hands aren't open.
    fn of(board: &Board, events: &[Event]) -> Option<Ending> {
        let (bout, hands) = (&board.bout, [open_hand(events, SOLVER)?, open_hand(events, RIVAL)?]);
        let (table, unbeaten) = (bout.cards(), bout.unbeaten().collect());
        // A save's log isn't checked, and large hands would take too long to solve.
        let is_solvable = board.phase != Phase::Over && hands[0].len() + hands[1].len() <= 2 * HAND;
        (is_solvable && board.places.len() == 2).then_some(Ending {
            hands,
            attacker: bout.attacker,
            table,
            unbeaten,
            taking: bout.taking,
        })
    }

    fn defender(self) -> Seat {
        self.attacker.left(2)
    }

    /// The card that the defender has to answer.
    fn target(self) -> Option<Card> {
        self.unbeaten.lowest().filter(|_| !self.taking)
    }

    fn mover(self) -> Seat {
        if self.target().is_some() { self.defender() } else { self.attacker }
    }

    /// Whether the solver has won, once the game is over. A draw is no win.
    fn result(self) -> Option<bool> {
        let [own, rival] = self.hands.map(Cards::is_empty);
        (self.table.is_empty() && (own || rival)).then_some(!rival)
    }

    /// Cards go one at a time, lowest first: whatever wins when they are laid together also wins that way.
    fn moves(self, trumps: Suit) -> impl Iterator<Item = Action> {
        let (hand, target, is_lead) = (self.hands[self.mover().index()], self.target(), self.table.is_empty());
        let beaten = (self.table - self.unbeaten).len() / 2;
        let has_room = beaten + self.unbeaten.len() < HAND.min(self.hands[self.defender().index()].len() + beaten);
        let (cards, last) = match target {
            Some(target) => (covers(target, trumps), Some(Action::Take)),
            None if is_lead => (hand, None),
            None if has_room => {
                (self.table.iter().map(|card| Cards::of_rank(card.rank())).collect(), Some(Action::Pass))
            }
            None => (Cards::NONE, Some(Action::Pass)),
        };
        let play = move |card: Card| match target {
            Some(target) => Action::Beat { card, target },
            None if is_lead => Action::Lead(card.into()),
            None => Action::ThrowIn(card.into()),
        };
        (hand & cards).iter().map(play).chain(last)
    }

    fn after(mut self, action: Action) -> Ending {
        let (mover, defender) = (self.mover().index(), self.defender());
        let (laid, unbeaten) = match action {
            Action::Lead(cards) | Action::ThrowIn(cards) => (cards, self.unbeaten | cards),
            Action::Beat { card, target } => (card.into(), self.unbeaten - target),
            Action::Take => return Ending { taking: true, ..self },
            _ if self.taking => {
                self.hands[defender.index()] = self.hands[defender.index()] | self.table;
                return Ending::new(self.hands, self.attacker);
            }
            _ => return Ending::new(self.hands, defender),
        };
        self.hands[mover] = self.hands[mover] - laid;
        Ending { table: self.table | laid, unbeaten, ..self }
    }
}

struct Solver {
    trumps: Suit,
    /// The answers for the starts of bouts.
    known: FxHashMap<Ending, bool>,
}

impl Solver {
    fn new(trumps: Suit) -> Solver {
        Solver { trumps, known: FxHashMap::default() }
    }

    /// Whether the solver's seat wins, whatever the rival does.
    fn wins(&mut self, ending: Ending) -> bool {
        let is_start = ending.table.is_empty();
        if let Some(wins) = ending.result().or_else(|| is_start.then(|| self.known.get(&ending).copied())?) {
            return wins;
        }
        let wanted = ending.mover() == SOLVER;
        let wins = ending.moves(self.trumps).any(|action| self.wins(ending.after(action)) == wanted) == wanted;
        if is_start {
            self.known.insert(ending, wins);
        }
        wins
    }

    /// The percentage of the solver's moves that win at their next real choice, if the rival makes it as small as
    /// possible. It is 0 exactly when they can't win.
    fn ease(&mut self, ending: Ending) -> usize {
        if let Some(wins) = ending.result() {
            return 100 * usize::from(wins);
        }
        let next: Vec<Ending> = ending.moves(self.trumps).map(|action| ending.after(action)).collect();
        if ending.mover() == SOLVER && next.len() > 1 {
            return 100 * next.iter().filter(|&&next| self.wins(next)).count() / next.len();
        }
        next.into_iter().map(|next| self.ease(next)).min().unwrap_or(0)
    }
}
