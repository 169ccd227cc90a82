//! The sheet on which a player sets a standing order.

use engine::games::durak::{Durak, Throwers};
use engine::kit::cards::Card;
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::card::Face;
use crate::ui::controls::Switch;
use crate::ui::orders::StandingOrder;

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
                    label=t!("durak-order-low")
                    hint=t!("durak-order-low-hint")
                    on=Signal::derive(move || play.note.read().low)
                    on_change=move |on: bool| play.change_note(|order| order.low = on)
                />
                <h3>{t!("durak-order-cards")}</h3>
                <div class="order-cards">
                    <For each={move || play.view.read().hand.iter().collect::<Vec<_>>()} key=|card| *card children=toggle />
                </div>
            </StandingOrder>
        }
    })
}
