//! Standing orders: the one that a first look offers, and the sheet on which a player sets their own.

use engine::games::merchant::{COST, Jokers, Merchant, Order, View};
use engine::kit::cards::{Card, Rank};
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::controls::{Segments, Switch};
use crate::ui::hand::sorted;
use crate::ui::orders::{Offer, StandingOrder};

const QUEEN_FROM: [Option<u8>; 5] = [None, Some(11), Some(Order::OFFERED_QUEEN), Some(20), Some(25)];

pub fn offer(view: &View) -> Offer {
    let jokers_cancel = view.board.options.jokers != Jokers::Raid;
    let is_covered = |card: Card| card.rank() == Rank::Queen || (jokers_cancel && card.is_joker());
    let about = match jokers_cancel {
        true => t!("merchant-first-look-about", least = Order::OFFERED_QUEEN, cost = COST),
        false => t!("merchant-first-look-about-queen", least = Order::OFFERED_QUEEN, cost = COST),
    };
    Offer {
        cards: sorted(view.hand().iter().collect(), None).into_iter().map(|card| (card, is_covered(card))).collect(),
        trumps: None,
        question: t!("merchant-first-look"),
        about,
        yes: t!("merchant-first-look-yes"),
        no: t!("merchant-first-look-no"),
    }
}

#[component]
pub fn Orders(play: Play<Merchant>) -> impl IntoView {
    let jokers_cancel = play.view.read_untracked().board.options.jokers != Jokers::Raid;
    let label = |least: Option<u8>| least.map_or_else(|| t!("merchant-order-never"), |least| format!("{least}+"));
    view! {
        <StandingOrder is_set=Signal::derive(move || play.note.read().is_set())>
            <p>{t!("merchant-order-about")}</p>
            <h3>{t!("merchant-order-queen")}</h3>
            <Segments
                label=t!("merchant-order-queen")
                choices=QUEEN_FROM.map(label).into()
                chosen=Signal::derive(move || QUEEN_FROM.iter().position(|&least| least == play.note.read().queen))
                on_choose=move |index: usize| play.change_note(|order| order.queen = QUEEN_FROM[index])
            />
            {jokers_cancel.then(|| view! {
                <Switch
                    label=t!("merchant-order-joker")
                    hint=t!("merchant-order-joker-hint")
                    on=Signal::derive(move || play.note.read().joker)
                    on_change=move |on: bool| play.change_note(|order| order.joker = on)
                />
            })}
        </StandingOrder>
    }
}
