//! Easy and plain bots. Both bluff: a table that never lies may never finish.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::view::first;
use super::{Action, Event, MOST_LAID, Phase, Spot, Stack, View, strong};
use crate::kit::cards::{Cards, Rank};
use crate::{BotContext, Level, Rng};

/// A rut is this many repeats among so many of a seat's latest lays.
const RUT_REPEATS: usize = 5;
const RUT_LAYS: usize = 16;

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    if context.level == Level::Strong && !is_in_a_rut(view) {
        return strong::choose(view, events, context);
    }
    let rng = &mut context.rng;
    let action = match (view.board.phase, context.level == Level::Easy) {
        (Phase::Open, true) => open_carelessly(view, rng),
        (Phase::Answer, true) => Some(answer_carelessly(view, rng)),
        (Phase::Pick, true) => view.board.spots().choose(rng).map(Action::Turn),
        (Phase::Open, false) => Some(open(view, rng)),
        (Phase::Answer, false) => Some(answer(view, gone(events), rng)),
        (Phase::Pick, false) => {
            let (suspect, _) = most_suspect(view, gone(events))?;
            view.board.spots().filter(|spot| spot.0 == suspect.seat).choose(rng).map(Action::Turn)
        }
        _ => None,
    };
    action.filter(|&action| view.allows(action))
}

/// Whether the bot keeps laying the same cards. A search of one round can't see that they always come back, so
/// the strong bot then plays as plain does, whose bluffs break the circle.
fn is_in_a_rut(view: &View) -> bool {
    let lately = &view.lays[view.lays.len().saturating_sub(RUT_LAYS)..];
    let repeats = (0..lately.len()).filter(|&index| lately[..index].contains(&lately[index]));
    repeats.count() >= RUT_REPEATS
}

fn open_carelessly(view: &View, rng: &mut Rng) -> Option<Action> {
    let (rank, cards) = view.groups().choose(rng).copied().unwrap_or((Rank::Ace, view.hand));
    let named = if panics(view, rng) { view.board.ranks().choose(rng)? } else { rank };
    Some(Action::Open(cards, named))
}

/// The easy bot's answer: it counts nothing, and doesn't see a showdown coming.
fn answer_carelessly(view: &View, rng: &mut Rng) -> Action {
    let truth = view.hand & view.board.true_as(view.board.pile.rank);
    if !view.hand.is_empty() && panics(view, rng) {
        Action::Believe(first(view.hand, rng.random_range(1..=2)))
    } else if !truth.is_empty() && rng.random_bool(0.8) {
        Action::Believe(first(truth, MOST_LAID))
    } else if view.board.options.passing && rng.random_bool(0.4) {
        Action::Pass
    } else {
        Action::Doubt
    }
}

/// The more of the cards a beginner holds, the likelier they are to lie.
fn panics(view: &View, rng: &mut Rng) -> bool {
    let in_play = view.board.pack().len() - usize::from(view.board.discarded);
    rng.random_bool(0.2) || rng.random_range(0..in_play.pow(2)) < view.hand.len().pow(2)
}

/// The bot's opening: its largest group, now and then with a stray card hidden in it or under another name.
/// Jokers are kept for last, when they can't be caught.
fn open(view: &View, rng: &mut Rng) -> Action {
    let groups = view.groups();
    let (rank, cards) = groups.first().copied().unwrap_or((Rank::Ace, view.hand));
    if view.hand.len() <= MOST_LAID && view.board.true_as(Some(rank)).contains(view.hand) {
        return Action::Open(view.hand, rank);
    }
    let stray = stray(view, cards);
    match rng.random_range(0..10) {
        0..3 if cards.len() < MOST_LAID => Action::Open(cards | stray, rank),
        // A Joker may replace one of a full four, or two players with only fours and a false Joker each would
        // trade the fours for ever.
        0..3 if stray.lowest().is_some_and(|card| card.is_joker()) => {
            Action::Open(first(cards, MOST_LAID - 1) | stray, rank)
        }
        // Naming a rank that it holds leaves the others less of it to add.
        3 if !stray.is_empty() => Action::Open(stray, rank),
        _ => Action::Open(cards, rank),
    }
}

fn answer(view: &View, gone: Cards, rng: &mut Rng) -> Action {
    let board = &view.board;
    let truth = first(view.hand & board.true_as(board.pile.rank), MOST_LAID);
    let lie = most_suspect(view, gone).map_or(0.0, |(_, chance)| chance) + rng.random_range(-0.15..0.15);
    let about_to_win = board.pile.answerable().is_some_and(|seat| board.held(seat) == 0);
    let honest_pile: f32 = others(view).map(|stack| honesty(view, gone, stack)).product();
    let safe = !board.closes_lap() || honest_pile + rng.random_range(-0.15..0.15) > lie;

    if lie > 0.7 || (about_to_win && lie > 0.2) {
        Action::Doubt
    } else if !truth.is_empty() && safe {
        Action::Believe(truth)
    } else if !view.hand.is_empty() && !board.closes_lap() && lie < 0.5 && rng.random_bool(0.45) {
        Action::Believe(stray(view, Cards::NONE))
    } else if board.options.passing && lie < 0.55 {
        Action::Pass
    } else {
        Action::Doubt
    }
}

/// The card that the bot would most like to lose, apart from `kept`: one of its smallest group.
pub(super) fn stray(view: &View, kept: Cards) -> Cards {
    let dud_jokers = (view.hand & Cards::of_rank(Rank::Joker)) - view.board.true_as(None);
    let groups = view.groups().into_iter().rev().map(|(_, cards)| cards);
    let mut spare = [dud_jokers].into_iter().chain(groups).chain([view.hand]).map(|cards| cards - kept);
    first(spare.find(|cards| !cards.is_empty()).unwrap_or_default(), 1)
}

fn others(view: &View) -> impl Iterator<Item = &Stack> {
    view.board.pile.stacks.iter().filter(|stack| Some(stack.seat) != view.seat)
}

/// The stack in which a turned card is likeliest to be false, and that chance.
fn most_suspect(view: &View, gone: Cards) -> Option<(&Stack, f32)> {
    let turnable = others(view).filter(|stack| view.board.may_turn(Spot(stack.seat, 0)).is_ok());
    turnable.map(|stack| (stack, 1.0 - honesty(view, gone, stack))).max_by(|one, other| one.1.total_cmp(&other.1))
}

/// The chance that a card of this stack is true, from how many true cards its player could have had.
fn honesty(view: &View, gone: Cards, stack: &Stack) -> f32 {
    let board = &view.board;
    let about = (board.true_as(board.pile.rank) - view.hand - view.laid - gone).len() as f32;
    let claimed = others(view).map(|stack| stack.cards.len()).sum::<usize>() as f32;
    let unseen = board.pack().len() - usize::from(board.discarded) - view.hand.len() - view.laid.len();
    let share = (board.held(stack.seat) + stack.cards.len()) as f32 / unseen as f32;
    // An opener names what suits them; the rest have to make do.
    let opened = board.pile.stacks.first().is_some_and(|first| first.seat == stack.seat);
    let likely = if opened { 0.5 } else { 0.2 } + 0.5 * about * share / stack.cards.len() as f32;
    likely.min(0.85).min(about / claimed)
}

/// The cards that everybody saw leave the game.
fn gone(events: &[Event]) -> Cards {
    let (mut gone, mut shown) = (Cards::NONE, Cards::NONE);
    for event in events {
        match *event {
            Event::Four { rank, .. } => gone = gone | Cards::of_rank(rank),
            Event::Showdown => shown = Cards::NONE,
            Event::Shown { cards, .. } => shown = shown | cards,
            Event::Discarded { seen: true, .. } => gone = gone | shown,
            _ => {}
        }
    }
    gone
}
