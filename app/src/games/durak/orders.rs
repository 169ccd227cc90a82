//! The sheet on which a player sets a standing order.

use engine::games::durak::{Durak, Throwers};
use engine::kit::cards::Card;
use icondata_lu::LuZap;
use leptos::prelude::*;

use crate::shell::Play;
use crate::ui::card::Face;
use crate::ui::controls::{Icon, Switch};
use crate::ui::sheet::Sheet;

#[component]
pub fn Orders(play: Play<Durak>) -> impl IntoView {
    let open = RwSignal::new(false);
    let close = move || _ = open.try_set(false);
    let toggle = move |card: Card| {
        let marked = move || play.note.read().cards.contains(card);
        let flip = move |_| {
            let was = marked();
            play.change_note(|order| order.cards = if was { order.cards - card } else { order.cards | card });
        };
        view! { <button type="button" aria-pressed=move || marked().to_string() on:click=flip><Face card /></button> }
    };
    (play.view.read_untracked().board.options.throwers != Throwers::None).then(|| {
        view! {
            <div class="orders" data-secret>
                <button
                    type="button"
                    aria-label=t!("durak-order")
                    aria-pressed=move || play.note.read().is_set(&play.view.read()).to_string()
                    on:click=move |_| open.set(true)
                >
                    <Icon icon=LuZap />
                    <small>{t!("durak-order-short")}</small>
                </button>
                <Show when=move || open.get()>
                    <Sheet title=t!("durak-order") on_close=close>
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
                        <button type="button" class="button main" on:click=move |_| close()>{t!("done")}</button>
                    </Sheet>
                </Show>
            </div>
        }
    })
}
