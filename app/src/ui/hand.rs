//! A hand of cards that can be tapped, dragged or flicked. It is told how each card looks, and reports gestures.

use engine::kit::cards::{Card, Suit};
use icondata_lu::LuZap;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Button;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::card::Face;
use super::controls::Icon;
use super::hand_order::{BySuit, HandOrder, Ranked, arranged};
use super::pull::{Landing, Pull};
use super::screen::has_secrets;
use crate::platform::page;
use crate::store::hands::Order;

/// The most cards in a row, so that each has 32 px to be tapped on: at 320 px, and on a [`WIDE`] screen.
const NARROW_ROW: usize = 8;
const WIDE_ROW: usize = 10;
const WIDE: &str = "(min-width: 390px) and (min-height: 541px)";

#[derive(Clone, Copy, Default, PartialEq)]
pub struct CardLook {
    /// Raised, ready to be played.
    pub picked: bool,
    /// Tapping it carries the game forward.
    pub playable: bool,
    /// Greyed, since the card is no use now.
    pub idle: bool,
    /// The card has come since the player last looked.
    pub fresh: bool,
    /// The player's standing order would play this card for them.
    pub ordered: bool,
}

/// A card that was dragged or flicked out of the hand.
pub struct Dropped<C = Card> {
    pub card: C,
    pub landing: Landing,
}

/// How a hand lies. It is a fan, unless the context says otherwise.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Fan,
    /// Rows of small corners, to be tapped.
    Corners,
    /// Small corners, for a finger to slide along (`public/js/slide.js`). Each has a place of its own across the
    /// screen, so in a long hand they go up and down the rows.
    Staggered,
}

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    spread: Spread,
    count: usize,
    rows: usize,
}

/// No two of `cards` may be equal: `engine::kit::twins` tells copies apart.
#[component]
pub fn Hand<C: Ranked>(
    /// In order of suit.
    #[prop(into)]
    cards: Signal<Vec<C>>,
    look: Callback<C, CardLook>,
    on_tap: Callback<C>,
    on_drop: Callback<Dropped<C>>,
    /// Their order until the player chooses one.
    #[prop(default = Order::Suit)]
    usual: Order,
    /// Whether everybody may see the hand, so that it isn't marked as a secret.
    #[prop(optional)]
    open: bool,
    /// Set while a card is being dragged.
    #[prop(optional)]
    dragging: RwSignal<bool>,
) -> impl IntoView {
    let order = use_context::<HandOrder>();
    let cards = Memo::new(move |_| arranged(cards.get(), order.map_or(usual, |order| order.or(usual))));
    let (layout, tab_stop) = (layout(Signal::derive(move || cards.read().len())), RwSignal::new(0));
    let one = move |card: C| {
        let index = Signal::derive(move || cards.read().iter().position(|held| *held == card).unwrap_or(0));
        card_button(
            view! { <Face card /> }.into_any(),
            Place { index, layout, tab_stop, dragging },
            Memo::new(move |_| look.run(card)),
            Callback::new(move |()| on_tap.run(card)),
            Callback::new(move |landing| on_drop.run(Dropped { card, landing })),
        )
    };
    let buttons = view! { <For each=move || cards.get() key=|card| *card children=one /> };
    frame(buttons.into_any(), layout, open, order.map(|order| (order, usual, C::BY_SUIT)))
}

/// Cards in order of suit, with trumps and then Jokers on the right.
pub fn sorted(mut cards: Vec<Card>, trumps: Option<Suit>) -> Vec<Card> {
    cards.sort_by_key(|&card| (card.is_joker(), card.suit() == trumps, card.suit(), card));
    cards
}

fn layout(count: Signal<usize>) -> Memo<Layout> {
    let (spread, resized) = (use_context().unwrap_or(Spread::Fan), Trigger::new());
    StoredValue::new_local(page::listen("resize", move |_| resized.notify()));
    Memo::new(move |_| {
        resized.track();
        Layout { spread, count: count.get(), rows: spread.rows(count.get()) }
    })
}

impl Spread {
    /// How many rows `count` cards take.
    pub fn rows(self, count: usize) -> usize {
        let per_row = match self {
            Spread::Fan if page::matches(WIDE) => WIDE_ROW,
            Spread::Fan | Spread::Corners => NARROW_ROW,
            Spread::Staggered => WIDE_ROW,
        };
        count.div_ceil(per_row).max(1)
    }
}

impl Layout {
    /// Where the stylesheet puts the card at `index`.
    fn style(self, index: usize) -> String {
        let per_row = self.count.div_ceil(self.rows).max(1);
        let (row, column, in_row, widest) = match self.spread {
            Spread::Staggered => (index % self.rows, index, self.count, self.count),
            _ => (index / per_row, index % per_row, per_row.min(self.count - index / per_row * per_row), per_row),
        };
        let from_middle = column as f32 - (in_row as f32 - 1.0) / 2.0;
        format!("--row:{row};--n:{from_middle};--gaps:{};--index:{}", widest.max(2) - 1, row * self.count + column)
    }
}

/// All of a hand but its cards.
fn frame(cards: AnyView, layout: Memo<Layout>, open: bool, order: Option<(HandOrder, Order, BySuit)>) -> AnyView {
    let is_fan = layout.read_untracked().spread == Spread::Fan;
    let (rows, has_order) = (move || layout.read().rows, Memo::new(move |_| layout.read().count > 1));
    view! {
        <div class="hand" class:fanned=is_fan class:deep={move || rows() > 3} data-secret={!open && has_secrets()} role="group" aria-label=t!("hand") style=move || format!("--rows:{}", rows())>
            {cards}
        </div>
        {move || order.filter(|_| has_order.get()).map(|(order, usual, by_suit)| order.button(usual, by_suit))}
    }
    .into_any()
}

/// A card's place in its hand. Tab stops only at the card focused last, and the arrows reach the rest.
#[derive(Clone, Copy)]
struct Place {
    index: Signal<usize>,
    layout: Memo<Layout>,
    tab_stop: RwSignal<usize>,
    dragging: RwSignal<bool>,
}

/// One card's button. It knows nothing of the card, so that it is compiled once.
fn card_button(
    face: AnyView,
    Place { index, layout, tab_stop, dragging }: Place,
    look: Memo<CardLook>,
    on_tap: Callback<()>,
    on_drop: Callback<Landing>,
) -> AnyView {
    let (button, is_fan) = (NodeRef::<Button>::new(), layout.read_untracked().spread == Spread::Fan);
    let pull = StoredValue::new_local(None::<Pull>);
    let pulled = RwSignal::new(None::<(i32, i32)>);
    // A drag ends in a click as well, which mustn't count as a tap.
    let dragged = StoredValue::new(false);

    let press = move |event: PointerEvent| {
        pull.set_value(is_fan.then(|| Pull::new(&event)));
        dragged.set_value(false);
        button.get_untracked().map(|button| button.set_pointer_capture(event.pointer_id()));
    };
    let follow = move |event: PointerEvent| {
        if let Some(offset) = pull.try_update_value(|pull| pull.as_mut()?.follow(&event)).flatten() {
            dragging.maybe_update(|dragging| !std::mem::replace(dragging, true));
            dragged.set_value(true);
            pulled.set(Some(offset));
        }
    };
    let let_go = move |up: Option<&PointerEvent>| {
        let landing = pull.try_update_value(Option::take).flatten().and_then(|pull| pull.end(up));
        pulled.try_set(None);
        dragging.try_set(false);
        landing.into_iter().for_each(|landing| on_drop.run(landing));
    };
    let tap = move |event: MouseEvent| {
        let by_keyboard = event.detail() == 0;
        if by_keyboard || dragged.try_get_value() == Some(false) {
            on_tap.try_run(());
        }
    };
    let style = move || {
        let (dx, dy) = pulled.get().unwrap_or_default();
        format!("{};--pull:{dx}px {dy}px", layout.get().style(index.get()))
    };
    let tabindex =
        move || if index.get() == tab_stop.get().min(layout.read().count.saturating_sub(1)) { "0" } else { "-1" };

    view! {
        <button
            node_ref=button
            type="button"
            class="held"
            class:idle=move || look.get().idle
            class:drawn=move || look.get().fresh
            class:pulled=move || pulled.read().is_some()
            style=style
            tabindex=tabindex
            aria-pressed=move || look.get().picked.to_string()
            data-move=move || look.get().playable.then_some("card")
            on:pointerdown=press
            on:pointermove=follow
            on:pointerup=move |up| let_go(Some(&up))
            on:pointercancel=move |_| let_go(None)
            on:flick=move |_: Event| on_drop.run(Landing { on: None, is_flick: true })
            on:click=tap
            on:focus=move |_| tab_stop.set(index.get_untracked())
            on:keydown=move |event| _ = move_focus(&event)
        >
            {face}
            {move || look.get().fresh.then(|| view! { <span class="fresh" role="img" aria-label=t!("card-new") /> })}
            {move || (is_fan && look.get().ordered).then(|| view! { <span class="ordered" role="img" aria-label=t!("card-ordered")><Icon icon=LuZap /></span> })}
        </button>
    }
    .into_any()
}

fn move_focus(event: &KeyboardEvent) -> Option<()> {
    let card: Element = event_target(event);
    let next = match event.key().as_str() {
        "ArrowLeft" => card.previous_element_sibling(),
        "ArrowRight" => card.next_element_sibling(),
        "Home" => card.parent_element()?.first_element_child(),
        "End" => card.parent_element()?.last_element_child(),
        _ => None,
    }?;
    event.prevent_default();
    next.unchecked_into::<HtmlElement>().focus().ok()
}
