//! Why a hint's move is good, and what a review calls a move.

use engine::games::merchant::{Action, COST, Lay, Reason};

use super::words::{named, who};
use crate::ui::avatar::Players;
use crate::ui::card_words::written;

pub fn why(reason: Reason, players: &Players) -> String {
    match reason {
        Reason::Doubles(points) => t!("merchant-why-doubles", points = points),
        Reason::Richest(points) => t!("merchant-why-richest", points = points),
        Reason::Banks(points) => t!("merchant-why-banks", points = points),
        Reason::FreeDiscard => t!("merchant-why-discard"),
        Reason::Holds(points) => t!("merchant-why-holds", points = points),
        Reason::Loot(points) => t!("merchant-why-loot", points = points),
        Reason::WholeHand(count) => t!("merchant-why-whole-hand", count = count),
        Reason::Adds(points, count) => t!("merchant-why-adds", points = points, count = count),
        Reason::Triples(points) => t!("merchant-why-triples", points = points),
        Reason::NoKing => t!("merchant-why-no-king"),
        Reason::Feeds(seat) => t!("merchant-why-feeds", name = players.name(seat)),
        Reason::Takes(points) => t!("merchant-why-takes", points = points, cost = COST),
        Reason::Cancels(seat, card) => t!("merchant-why-cancels", name = players.name(seat), card = written(card)),
        Reason::NoReply => t!("merchant-why-no-reply"),
        Reason::Costs => t!("merchant-why-costs", cost = COST),
        Reason::Lowest => t!("merchant-why-lowest"),
        Reason::Score(points) => t!("merchant-why-score", points = points),
    }
}

pub fn name(action: Action, players: &Players) -> Option<String> {
    Some(match action {
        Action::Lay(cards) if cards.is_empty() => t!("merchant-move-end"),
        Action::Lay(cards) if Lay::of(cards).points.is_empty() => t!("merchant-move-discard", cards = named(cards)),
        Action::Lay(cards) => t!("merchant-move-bank", cards = named(cards)),
        Action::Raid(card, at) => t!("merchant-move-raid", card = written(card), target = who(at, players)),
        Action::Offer(king, to) => t!("merchant-move-offer", card = written(king), target = who(to, players)),
        Action::Accept(king) => t!("merchant-move-accept", card = written(king)),
        Action::Refuse => t!("merchant-move-refuse"),
        Action::Queen { card, keep: true } => t!("merchant-move-keep", card = written(card)),
        Action::Queen { card, .. } | Action::Joker(card) => written(card),
        Action::Pass => t!("merchant-move-pass"),
        Action::Thank(_) | Action::Settle => return None,
    })
}
