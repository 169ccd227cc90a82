//! Easy and plain bots.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Action, Event, Phase, View, strong};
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

/// Spends its cheapest cards, and keeps trumps and Jokers for defence.
pub(super) fn plain(view: &View) -> Option<Action> {
    match view.board.phase {
        Phase::Lead => cheapest(view, view.hand.iter()).map(|card| Action::Lead(card.into())),
        Phase::Defend => free_transfer(view).or_else(|| cheapest_defence(view)).or(Some(Action::Take)),
        Phase::Window(_) => view.throw_of(view.non_trumps()).or(Some(Action::Pass)),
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
fn free_transfer(view: &View) -> Option<Action> {
    let laid = view.non_trumps().iter().map(Action::Transfer);
    laid.chain(view.hand.iter().map(Action::ShowTrump)).find(|&action| view.allows(action))
}

/// The first step of the cheapest way to beat the whole table. A defence that is bound to fail
/// isn't begun, since it would only offer more ranks to throw in.
fn cheapest_defence(view: &View) -> Option<Action> {
    let mut trial = view.clone();
    let mut first = None;
    for target in view.board.bout.unbeaten() {
        let card = cheapest(view, trial.hand.iter().filter(|&card| trial.allows(Action::Beat { card, target })))?;
        trial.hand = trial.hand - card;
        first.get_or_insert(Action::Beat { card, target });
    }
    first
}

fn cheapest(view: &View, cards: impl Iterator<Item = Card>) -> Option<Card> {
    cards.min_by_key(|&card| (card.is_joker(), view.board.is_trump(card), card))
}

fn is_in_a_rut(events: &[Event]) -> bool {
    let moved_on = |event: &&Event| matches!(event, Event::BeatOff { .. } | Event::Drew { .. } | Event::Out { .. });
    let since = events.iter().rev().take_while(|event| !moved_on(event));
    since.filter(|event| matches!(event, Event::PickedUp { .. })).count() >= TAKES_IN_A_RUT
}
