//! Standing orders: the one that a first look offers, and the sheet on which a player sets their own.

use engine::Windows;
use engine::games::durak::{Durak, Throwers, View};
use engine::kit::cards::Card;
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::card::Face;
use crate::ui::controls::Switch;
use crate::ui::hand::sorted;
use crate::ui::orders::{Offer, StandingOrder};

pub fn offer(view: &View) -> Offer {
    let covered = view.seat.and_then(|seat| Durak::offered_order(view, seat)).unwrap_or_default().covers(view);
    let trumps = view.board.trump.suit();
    let hand = sorted(view.hand.iter().collect(), trumps);
    Offer {
        cards: hand.into_iter().map(|card| (card, covered.contains(card))).collect(),
        trumps,
        question: t!("durak-offer"),
        about: if view.board.options.deck == 54 { t!("durak-offer-about-jokers") } else { t!("durak-offer-about") },
        yes: t!("durak-offer-yes"),
        no: t!("durak-offer-no"),
    }
}

#[component]
pub fn Orders(play: Play<Durak>) -> impl IntoView {
    let toggle = move |card: Card| {
        let marked = move || play.note.read().cards.contains(card);
        let flip = move |_| {
            let was = marked();
            play.change_note(|order| order.cards = if was { order.cards - card } else { order.cards | card });
        };
        view! { <button type="button" aria-pressed=move || marked().to_string() on:click=flip><Face card /></button> }
    };
    let is_set = Signal::derive(move || play.note.read().is_set(&play.view.read()));
    (play.view.read_untracked().board.options.throwers != Throwers::None).then(|| {
        view! {
            <StandingOrder is_set>
                <p>{t!("durak-order-about")}</p>
                <Switch
                    label=t!("durak-order-non-trumps")
                    hint=t!("durak-order-non-trumps-hint")
                    on=Signal::derive(move || play.note.read().non_trumps)
                    on_change=move |on: bool| play.change_note(|order| (order.non_trumps, order.low) = (on, false))
                />
                <Switch
                    label=t!("durak-order-low")
                    hint=t!("durak-order-low-hint")
                    on=Signal::derive(move || play.note.read().low)
                    on_change=move |on: bool| play.change_note(|order| (order.non_trumps, order.low) = (false, on))
                />
                <h3>{t!("durak-order-cards")}</h3>
                <div class="order-cards">
                    <For each={move || play.view.read().hand.iter().collect::<Vec<_>>()} key=|card| *card children=toggle />
                </div>
            </StandingOrder>
        }
    })
}
