//! The order of the cards in a hand, and the button with which its player chooses it.

use std::cell::LazyCell;

use engine::Player;
use engine::kit::cards::Card;
use engine::kit::twins::Twin;
use icondata_lu::{LuArrowUp01, LuClub, LuShuffle};
use leptos::prelude::*;

use super::card::Drawn;
use super::controls::Icon;
use crate::platform::page;
use crate::store::hands::{self, Order};

thread_local! {
    /// Decides the mixed order, which so stays put for as long as the app is open.
    static MIX: LazyCell<u64> = const { LazyCell::new(page::seed) };
}

/// See [`Ranked::BY_SUIT`].
pub type BySuit = (icondata_core::Icon, &'static str);

/// A kind of card that can be held.
pub trait Ranked: Drawn {
    /// The sign and the message for a hand in order of suit, which another deck may call something else.
    const BY_SUIT: BySuit = (LuClub, "hand-order-suit");

    /// Its place in order of rank, whatever its suit.
    fn rank_order(self) -> u8;
}

impl Ranked for Card {
    fn rank_order(self) -> u8 {
        self.rank() as u8
    }
}

impl<C: Ranked> Ranked for Twin<C> {
    const BY_SUIT: BySuit = C::BY_SUIT;

    fn rank_order(self) -> u8 {
        self.card.rank_order()
    }
}

/// One player's choice in one game. A hand finds it in the context, unless it is open to everybody.
#[derive(Clone, Copy)]
pub struct HandOrder {
    chosen: RwSignal<Option<Order>>,
    keep: Callback<Order>,
}

impl HandOrder {
    pub fn of(game: &'static str, player: Player) -> HandOrder {
        HandOrder {
            chosen: RwSignal::new(hands::order(game, &player)),
            keep: Callback::new(move |order| hands::keep_order(game, &player, order)),
        }
    }

    /// Reactive.
    pub fn or(self, usual: Order) -> Order {
        self.chosen.get().unwrap_or(usual)
    }

    /// Shows the order, and goes on to the next.
    pub fn button(self, usual: Order, (suit_sign, suit_key): BySuit) -> AnyView {
        let look = move || match self.or(usual) {
            Order::Suit => (suit_sign, t!(suit_key), Order::Rank),
            Order::Rank => (LuArrowUp01, t!("hand-order-rank"), Order::Mixed),
            Order::Mixed => (LuShuffle, t!("hand-order-mixed"), Order::Suit),
        };
        let next = move |_| {
            let (.., next) = look();
            self.keep.run(next);
            self.chosen.set(Some(next));
        };
        view! {
            <button type="button" class="hand-order" data-secret data-rapid data-testid="hand-order" aria-label=move || t!("hand-order", order = look().1) on:click=next>
                {move || view! { <Icon icon=look().0 /> <small>{look().1}</small> }}
            </button>
        }
        .into_any()
    }
}

/// Rearranges cards that are in order of suit.
pub fn arranged<C: Ranked>(cards: Vec<C>, order: Order) -> Vec<C> {
    let key = |card: &C| match order {
        Order::Suit => 0,
        Order::Rank => card.rank_order().into(),
        Order::Mixed => mixed(&card.name()),
    };
    places(cards.iter().map(key).collect()).into_iter().map(|index| cards[index]).collect()
}

/// The indexes of `keys` in sorted order. It knows no card, so that the sort is compiled once.
fn places(keys: Vec<u64>) -> Vec<usize> {
    let mut places: Vec<usize> = (0..keys.len()).collect();
    places.sort_unstable_by_key(|&index| (keys[index], index));
    places
}

fn mixed(name: &str) -> u64 {
    let stir = |mix: u64, byte: u8| (mix ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
    name.bytes().chain([0]).fold(MIX.with(|mix| **mix), stir)
}
