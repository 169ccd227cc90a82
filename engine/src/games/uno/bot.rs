//! Easy and plain bots. Both sometimes forget to call, and sometimes miss a silence.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Action, Card, Choice, Colour, Event, Phase, Sign, View, strong};
use crate::{BotContext, Level, Seat};

/// A player with this few cards is about to go out.
const DANGER: u8 = 2;

/// How often a bot does each thing that it only sometimes does.
struct Habits {
    forgets: f64,
    notices: f64,
    challenges: f64,
}

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let habits = match context.level {
        Level::Easy => Habits { forgets: 0.35, notices: 0.3, challenges: 0.1 },
        Level::Plain => Habits { forgets: 0.12, notices: 0.6, challenges: 0.3 },
        Level::Strong => return strong::choose(view, events, context),
    };
    let BotContext { level, rng, .. } = context;
    if view.allows(Action::Overlook) {
        let catches = view.allows(Action::Catch) && rng.random_bool(habits.notices);
        return Some(if catches { Action::Catch } else { Action::Overlook });
    }
    if view.allows(Action::Name(Colour::Red)) {
        return Some(Action::Name(longest_colour(view)));
    }

    let play = match level {
        Level::Easy => view.playable().choose(rng).and_then(|card| Some((card, *view.choices(card).choose(rng)?))),
        _ => view.playable().max_by_key(|&card| merit(view, card)).map(|card| (card, best_choice(view, card))),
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
    view.allows(action).then_some(action)
}

/// Keeps Wilds for last and sheds dear cards in its long colours, unless somebody is about to go out.
fn merit(view: &View, card: Card) -> i32 {
    let next = view.board.after(view.board.turn);
    let stops_next = card.penalty() > 0 || matches!(card.sign(), Sign::Skip | Sign::Reverse);
    let is_bluff = card == Card::WILD_FOUR
        && view.board.options.challenge
        && view.board.colour.is_some_and(|colour| held_of(view, colour) > 0);
    let attack = if stops_next && !is_bluff && view.counts[next.index()] <= DANGER { 200 } else { 0 };
    let swap = match best_choice(view, card) {
        Some(Choice::Swap(other)) => 20 * (view.hand.len() as i32 - 1 - i32::from(view.counts[other.index()])),
        _ => 0,
    };
    let shed = match card.colour() {
        Some(colour) => i32::from(card.points()) + 8 * held_of(view, colour) as i32,
        None => -i32::from(card.penalty()),
    };
    attack + swap + shed
}

fn best_choice(view: &View, card: Card) -> Option<Choice> {
    let shortest = |seat: &Seat| view.counts[seat.index()];
    match (*view.choices(card).first()?)? {
        Choice::Colour(_) => Some(Choice::Colour(longest_colour(view))),
        Choice::Swap(_) => {
            view.board.all().filter(|&seat| Some(seat) != view.seat).min_by_key(shortest).map(Choice::Swap)
        }
    }
}

fn longest_colour(view: &View) -> Colour {
    Colour::ALL.into_iter().max_by_key(|&colour| held_of(view, colour)).unwrap_or(Colour::Red)
}

fn held_of(view: &View, colour: Colour) -> usize {
    view.hand.iter().filter(|card| card.colour() == Some(colour)).count()
}
