//! A fan of cards that can be tapped or dragged. It is told how each card looks, and reports gestures.

use engine::kit::cards::{Card, Suit};
use icondata_lu::LuZap;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Button;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::card::{Drawn, Face};
use super::controls::Icon;

/// The most cards in a row: as many as leave each card's corner readable at 320 px.
const PER_ROW: usize = 10;
/// A finger that moves less than this, in pixels, has tapped.
const SLOP: i32 = 10;
/// A card is played once it is pulled this far up.
const REACH: i32 = 56;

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

/// A card that was dragged out of the hand.
#[derive(Clone, Copy)]
pub struct Dropped<C = Card> {
    pub card: C,
    /// The card of the French pack named by the `[data-drop]` that it landed on.
    pub on: Option<Card>,
}

/// No two of `cards` may be equal: `engine::kit::twins` tells copies apart.
#[component]
pub fn Hand<C: Drawn>(
    #[prop(into)] cards: Signal<Vec<C>>,
    look: Callback<C, CardLook>,
    on_tap: Callback<C>,
    on_drop: Callback<Dropped<C>>,
    /// Whether everybody may see the hand, so that it isn't marked as a secret.
    #[prop(optional)]
    open: bool,
) -> impl IntoView {
    let tab_stop = RwSignal::new(0);
    let one = move |card: C| {
        let position =
            move || cards.with(|cards| (cards.iter().position(|held| *held == card).unwrap_or(0), cards.len()));
        card_button(
            view! { <Face card /> }.into_any(),
            Signal::derive(position),
            tab_stop,
            Memo::new(move |_| look.run(card)),
            Callback::new(move |()| on_tap.run(card)),
            Callback::new(move |on| on_drop.run(Dropped { card, on })),
        )
    };
    view! {
        <div class="hand" data-secret=!open role="group" aria-label=t!("hand") style=move || format!("--rows:{}", rows(cards.read().len()))>
            <For each=move || cards.get() key=|card| *card children=one />
        </div>
    }
}

/// Cards in order of suit, with trumps and then Jokers on the right.
pub fn sorted(mut cards: Vec<Card>, trumps: Option<Suit>) -> Vec<Card> {
    cards.sort_by_key(|&card| (card.is_joker(), card.suit() == trumps, card.suit(), card));
    cards
}

fn rows(count: usize) -> usize {
    count.div_ceil(PER_ROW).max(1)
}

/// Where the stylesheet puts the card at `index` in a hand of `count`.
fn position_style((index, count): (usize, usize)) -> String {
    let per_row = count.div_ceil(rows(count)).max(1);
    let row = index / per_row;
    let in_row = per_row.min(count - row * per_row);
    let from_middle = (index % per_row) as f32 - (in_row as f32 - 1.0) / 2.0;
    format!("--row:{row};--n:{from_middle};--gaps:{};--index:{index}", per_row.max(2) - 1)
}

/// One card's button. It knows nothing of the card, so that it is compiled once. `position` is its index
/// and the size of the hand. Tab stops only at the card focused last, and the arrows reach the rest.
fn card_button(
    face: AnyView,
    position: Signal<(usize, usize)>,
    tab_stop: RwSignal<usize>,
    look: Memo<CardLook>,
    on_tap: Callback<()>,
    on_drop: Callback<Option<Card>>,
) -> AnyView {
    let button = NodeRef::<Button>::new();
    let pressed_at = StoredValue::new(None::<(i32, i32)>);
    let pull = RwSignal::new(None::<(i32, i32)>);
    // A drag ends in a click as well, which mustn't count as a tap.
    let dragged = StoredValue::new(false);

    let press = move |event: PointerEvent| {
        pressed_at.set_value(Some((event.client_x(), event.client_y())));
        dragged.set_value(false);
        button.get_untracked().map(|button| button.set_pointer_capture(event.pointer_id()));
    };
    let follow = move |event: PointerEvent| {
        let Some((x, y)) = pressed_at.get_value() else { return };
        let (dx, dy) = (event.client_x() - x, event.client_y() - y);
        if dragged.get_value() || dx.abs().max(dy.abs()) > SLOP {
            dragged.set_value(true);
            pull.set(Some((dx, dy)));
        }
    };
    let let_go = move || {
        pressed_at.set_value(None);
        pull.try_update(Option::take).flatten()
    };
    let release = move |event: PointerEvent| {
        if let_go().is_some_and(|(_, dy)| dy < -REACH) {
            on_drop.run(target_at(&event));
        }
    };
    let tap = move |event: MouseEvent| {
        let by_keyboard = event.detail() == 0;
        if by_keyboard || dragged.try_get_value() == Some(false) {
            on_tap.try_run(());
        }
    };
    let style = move || {
        let (dx, dy) = pull.get().unwrap_or_default();
        format!("{};--pull:{dx}px {dy}px", position_style(position.get()))
    };
    let tabindex = move || {
        let (index, count) = position.get();
        if index == tab_stop.get().min(count.saturating_sub(1)) { "0" } else { "-1" }
    };

    view! {
        <button
            node_ref=button
            type="button"
            class="held"
            class:idle=move || look.get().idle
            class:pulled=move || pull.read().is_some()
            style=style
            tabindex=tabindex
            aria-pressed=move || look.get().picked.to_string()
            data-move=move || look.get().playable.then_some("card")
            on:pointerdown=press
            on:pointermove=follow
            on:pointerup=release
            on:pointercancel=move |_| _ = let_go()
            on:click=tap
            on:focus=move |_| tab_stop.set(position.get_untracked().0)
            on:keydown=move |event| _ = move_focus(&event)
        >
            {face}
            {move || look.get().fresh.then(|| view! { <span class="fresh" role="img" aria-label=t!("card-new") /> })}
            {move || look.get().ordered.then(|| view! { <span class="ordered" role="img" aria-label=t!("card-ordered")><Icon icon=LuZap /></span> })}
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

fn target_at(event: &PointerEvent) -> Option<Card> {
    let under = document().elements_from_point(event.client_x() as f32, event.client_y() as f32);
    under.iter().find_map(|element| element.dyn_ref::<Element>()?.get_attribute("data-drop")?.parse().ok())
}
