//! Easy and plain bots.

use rand::seq::IndexedRandom;

use super::{Action, Event, Phase, View, strong};
use crate::kit::cards::{Card, Cards, Rank, Suit};
use crate::{BotContext, Level};

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let action = match context.level {
        Level::Easy => view.actions().choose(&mut context.rng).copied(),
        Level::Plain => plain(view),
        Level::Strong => strong::choose(view, events, context),
    };
    action.filter(|&action| view.allows(action))
}

/// Takes a trick whenever it is likely to, as cheaply as it can, and otherwise throws its worst card.
pub(super) fn plain(view: &View) -> Option<Action> {
    let board = &view.board;
    if board.phase == Phase::Name {
        let of = |suit| view.hand & Cards::of_suit(suit);
        return Suit::ALL.into_iter().max_by_key(|&suit| (of(suit).len(), of(suit).iter().last())).map(Action::Name);
    }
    let is_trump = |card: Card| card.suit() == board.trumps;
    let worth = |card: &Card| (is_trump(*card), *card);
    let best = board.trick.best(board.trumps);
    let would_take = |card: &Card| {
        best.is_none_or(|(_, best)| if card.suit() == best.suit() { *card > best } else { is_trump(*card) })
    };
    // Nobody is left to beat it, or probably nobody can.
    let would_hold = |card: &Card| {
        let ruffs = is_trump(*card) && board.trick.led().is_some_and(|led| Some(led) != board.trumps);
        board.queue.len() == 1 || ruffs || card.rank() >= Rank::King
    };
    let allowed = board.allowed(view.hand).iter();
    let takers = allowed.clone().filter(would_take);
    let safest = takers.clone().filter(would_hold).min_by_key(worth);
    if safest.is_none() && board.may_wait() {
        return Some(Action::Wait);
    }
    let best_plain = takers.clone().filter(|&card| !is_trump(card)).max();
    safest.or(best_plain).or_else(|| takers.max()).or_else(|| allowed.min_by_key(worth)).map(Action::Play)
}
