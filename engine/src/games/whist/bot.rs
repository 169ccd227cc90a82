//! Easy and plain bots.

use rand::seq::IndexedRandom;

use super::{Action, Phase, View};
use crate::Level;
use crate::bot::Mind;
use crate::kit::cards::{Card, Cards, Rank, Suit};

pub(super) fn choose(view: &View, mind: &mut Mind) -> Option<Action> {
    let action = match mind.level {
        Level::Easy => view.actions().choose(&mut mind.rng).copied(),
        Level::Plain => plain(view),
    };
    action.filter(|&action| view.allows(action))
}

/// Takes a trick whenever it is likely to, as cheaply as it can, and otherwise throws its worst card.
fn plain(view: &View) -> Option<Action> {
    let (board, seat) = (&view.board, view.seat?);
    if board.phase == Phase::Name {
        let of = |suit| view.hand & Cards::of_suit(suit);
        return Suit::ALL.into_iter().max_by_key(|&suit| (of(suit).len(), of(suit).iter().last())).map(Action::Name);
    }
    let is_trump = |card: Card| card.suit() == board.trumps;
    let worth = |card: &Card| (is_trump(*card), *card);
    let would_take = |card: &Card| {
        let mut trick = board.trick.clone();
        trick.0.push((seat, *card));
        trick.best(board.trumps) == Some((seat, *card))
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
