//! Easy and plain bots. Both sometimes forget to call, and sometimes miss a silence.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::sight::Sight;
use super::{Action, Card, Choice, Colour, Event, Phase, Sign, View, strong};
use crate::{BotContext, Level, Seat};

/// A player with this few cards is about to go out.
pub(super) const DANGER: u8 = 2;

/// How often a bot does each thing that it only sometimes does.
struct Habits {
    forgets: f64,
    notices: f64,
    challenges: f64,
}

const EASY: Habits = Habits { forgets: 0.35, notices: 0.3, challenges: 0.1 };
const PLAIN: Habits = Habits { forgets: 0.12, notices: 0.6, challenges: 0.3 };

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    if context.level == Level::Strong {
        return strong::choose(view, events, context);
    }
    choose_with(view.sight(), |seat| view.counts[seat.index()], context).filter(|&action| view.allows(action))
}

/// `count` says how many cards a player holds. A playout calls it without building a view.
pub(super) fn choose_with(view: Sight, count: impl Fn(Seat) -> u8, context: &mut BotContext) -> Option<Action> {
    let habits = if context.level == Level::Easy { EASY } else { PLAIN };
    let BotContext { level, rng, .. } = context;
    if view.seat.is_some_and(|seat| view.board.is_watching(seat)) {
        let catches = view.allows(Action::Catch) && rng.random_bool(habits.notices);
        return Some(if catches { Action::Catch } else { Action::Overlook });
    }
    let outlook = || Outlook::of(view, &count);
    if view.board.phase == Phase::Name {
        return Some(Action::Name(outlook().longest_colour()));
    }

    let play = match level {
        Level::Easy => view.playable().choose(rng).and_then(|card| Some((card, *view.choices(card).choose(rng)?))),
        _ => outlook().best_play(),
    };
    let action = match (play, view.board.phase) {
        (Some((card, choice)), _) => {
            Action::Play { card, choice, call: view.is_call_due(card) && !rng.random_bool(habits.forgets) }
        }
        // The bot challenges only a long hand, since a short one probably did lack the colour.
        (None, Phase::Facing { claim: Some(claim), .. })
            if claim.held > DANGER && rng.random_bool(habits.challenges) =>
        {
            Action::Challenge
        }
        (None, Phase::Facing { .. }) => Action::Accept,
        (None, Phase::Drawn) => Action::Keep,
        (None, _) => Action::Draw,
    };
    Some(action)
}

/// What the plain bot weighs its cards by.
struct Outlook<'a, F> {
    view: Sight<'a>,
    count: F,
    /// How many cards it holds of each colour, and how many Wilds.
    held: [u8; 5],
}

impl<'a, F: Fn(Seat) -> u8> Outlook<'a, F> {
    fn of(view: Sight<'a>, count: F) -> Self {
        let mut held = [0; 5];
        view.hand.iter().for_each(|card| held[card.group()] += 1);
        Outlook { view, count, held }
    }

    fn best_play(&self) -> Option<(Card, Option<Choice>)> {
        self.view.playable().max_by_key(|&card| self.merit(card)).map(|card| (card, self.best_choice(card)))
    }

    /// Keeps Wilds for last and sheds dear cards in its long colours, unless somebody is about to go out.
    fn merit(&self, card: Card) -> i32 {
        let board = self.view.board;
        let stops_next = || card.penalty() > 0 || matches!(card.sign(), Sign::Skip | Sign::Reverse);
        let is_bluff = || {
            card == Card::WILD_FOUR
                && board.options.challenge
                && board.colour.is_some_and(|colour| self.held[colour as usize] > 0)
        };
        let attack =
            if (self.count)(board.after(board.turn)) <= DANGER && stops_next() && !is_bluff() { 200 } else { 0 };
        let swap = match board.options.seven_zero.then(|| self.best_choice(card)) {
            Some(Some(Choice::Swap(other))) => 20 * (self.view.hand.len() as i32 - 1 - i32::from((self.count)(other))),
            _ => 0,
        };
        let shed = match card.colour() {
            Some(colour) => i32::from(card.points()) + 8 * i32::from(self.held[colour as usize]),
            None => -i32::from(card.penalty()),
        };
        attack + swap + shed
    }

    fn best_choice(&self, card: Card) -> Option<Choice> {
        if !self.view.needs_choice(card) {
            None
        } else if card.colour().is_none() {
            Some(Choice::Colour(self.longest_colour()))
        } else {
            let others = self.view.board.all().filter(|&seat| Some(seat) != self.view.seat);
            others.min_by_key(|&seat| (self.count)(seat)).map(Choice::Swap)
        }
    }

    fn longest_colour(&self) -> Colour {
        Colour::ALL.into_iter().max_by_key(|&colour| self.held[colour as usize]).unwrap_or(Colour::Red)
    }
}
