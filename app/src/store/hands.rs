//! The order in which each person holds their cards in a game.

use std::collections::BTreeMap;

use engine::Player;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Suit,
    Rank,
    /// A neighbour who sees where the finger goes learns nothing from it.
    Mixed,
}

/// `None` until they have chosen.
pub fn order(game: &str, player: &Player) -> Option<Order> {
    all(game).get(owner(player)).copied()
}

pub fn keep_order(game: &str, player: &Player, order: Order) {
    let mut all = all(game);
    all.insert(owner(player).into(), order);
    super::write(&key(game), &all);
}

fn all(game: &str) -> BTreeMap<String, Order> {
    super::read(&key(game)).unwrap_or_default()
}

/// A guest has no id, and goes by their picture.
fn owner(player: &Player) -> &str {
    if player.id.is_empty() { &player.avatar } else { &player.id }
}

fn key(game: &str) -> String {
    format!("hands:{game}")
}
