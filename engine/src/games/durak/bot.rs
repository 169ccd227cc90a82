//! Easy and plain bots.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Action, Board, Event, Phase, View, strong};
use crate::kit::cards::{Card, Cards};
use crate::{BotContext, Level, Rng};

/// With three or more players, always leading the lowest card can send the same cards round the
/// table for ever. After this many takes in a row with no stock, a bot leads something else.
const TAKES_IN_A_RUT: usize = 12;

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let action = match context.level {
        Level::Plain | Level::Strong if view.board.phase == Phase::Lead && is_in_a_rut(events) => {
            lead_any(view.hand, &mut context.rng)
        }
        Level::Plain => plain(view),
        Level::Strong => strong::choose(view, events, context),
        Level::Easy => easy(view, &mut context.rng),
    };
    action.filter(|&action| view.allows(action))
}

pub(super) fn plain(view: &View) -> Option<Action> {
    plain_with(&view.board, view.hand)
}

/// Spends its cheapest cards, and keeps trumps and Jokers for defence. A playout calls it without building a view.
pub(super) fn plain_with(board: &Board, hand: Cards) -> Option<Action> {
    match board.phase {
        Phase::Lead => cheapest(board, hand).map(|card| Action::Lead(card.into())),
        Phase::Defend => free_transfer(board, hand).or_else(|| cheapest_defence(board, hand)).or(Some(Action::Take)),
        Phase::Window(_) => {
            let fitting = hand & board.non_trumps() & board.matching();
            let cards = if fitting.is_empty() { fitting } else { fitting.iter().take(board.room()).collect() };
            Some(if cards.is_empty() { Action::Pass } else { Action::ThrowIn(cards) })
        }
        Phase::Clear | Phase::Over => None,
    }
}

/// Makes sensible-looking moves with no thought of what the cards are worth.
fn easy(view: &View, rng: &mut Rng) -> Option<Action> {
    match view.board.phase {
        Phase::Lead => lead_any(view.non_trumps(), rng).or_else(|| lead_any(view.hand, rng)),
        Phase::Defend => view.hand.iter().flat_map(|card| view.defences(card)).choose(rng).or(Some(Action::Take)),
        Phase::Window(_) => {
            let noticed = (view.hand & view.board.matching()).iter().choose(rng).filter(|_| rng.random_bool(0.5));
            Some(noticed.map_or(Action::Pass, |card| Action::ThrowIn(card.into())))
        }
        Phase::Clear | Phase::Over => None,
    }
}

fn lead_any(cards: Cards, rng: &mut Rng) -> Option<Action> {
    cards.iter().choose(rng).map(|card| Action::Lead(card.into()))
}

/// A transfer that gives up no trump.
fn free_transfer(board: &Board, hand: Cards) -> Option<Action> {
    if !board.options.transfer {
        return None;
    }
    let alike = board.bout.unbeaten().fold(hand, |alike, led| alike & Cards::of_rank(led.rank()));
    let laid = (alike & board.non_trumps()).lowest().filter(|_| board.receiver(1).is_ok());
    let shown = (alike & Cards::of_suit(board.trumps())).lowest();
    let shown = shown.filter(|_| board.may_show_trump() && board.receiver(0).is_ok());
    laid.map(Action::Transfer).or(shown.map(Action::ShowTrump))
}

/// The first step of the cheapest way to beat the whole table. A defence that is bound to fail
/// isn't begun, since it would only offer more ranks to throw in.
fn cheapest_defence(board: &Board, mut hand: Cards) -> Option<Action> {
    let mut first = None;
    for target in board.bout.unbeaten() {
        let card = cheapest(board, hand & board.beating(target))?;
        hand = hand - card;
        first.get_or_insert(Action::Beat { card, target });
    }
    first
}

fn cheapest(board: &Board, cards: Cards) -> Option<Card> {
    (cards & board.non_trumps()).lowest().or(cards.lowest())
}

/// The cards that the plain bot would rather spend than `card`.
pub(super) fn cheaper_than(board: &Board, card: Card) -> Cards {
    let (plain, lower) = (board.non_trumps(), Cards::below(card));
    if plain.contains(card) { plain & lower } else { plain | lower }
}

fn is_in_a_rut(events: &[Event]) -> bool {
    let moved_on = |event: &&Event| matches!(event, Event::BeatOff { .. } | Event::Drew { .. } | Event::Out { .. });
    let since = events.iter().rev().take_while(|event| !moved_on(event));
    since.filter(|event| matches!(event, Event::PickedUp { .. })).count() >= TAKES_IN_A_RUT
}
