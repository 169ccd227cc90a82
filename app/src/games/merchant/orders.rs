//! The sheet on which a player sets a standing order.

use engine::games::merchant::{Jokers, Merchant};
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::controls::{Segments, Switch};
use crate::ui::orders::StandingOrder;

const QUEEN_FROM: [Option<u8>; 5] = [None, Some(11), Some(15), Some(20), Some(25)];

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
