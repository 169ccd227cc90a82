//! Standing orders: the question that offers one at a first look, and the button and sheet that change it.

use engine::kit::cards::{Card, Suit};
use icondata_lu::LuZap;
use leptos::prelude::*;

use super::card::{Face, SuitSign};
use super::controls::{Icon, Move};
use super::sheet::Sheet;

/// A hand, and the standing order that its player is offered.
pub struct Offer {
    /// In the order shown, each with whether the order would play it.
    pub cards: Vec<(Card, bool)>,
    pub trumps: Option<Suit>,
    pub question: String,
    /// What the order would do.
    pub about: String,
    /// On the two answers.
    pub yes: String,
    pub no: String,
}

/// `on_answer` gets whether the offer is accepted.
#[component]
pub fn FirstLook(offer: Offer, #[prop(into)] on_answer: Callback<(bool,)>) -> impl IntoView {
    let Offer { cards, trumps, question, about, yes, no } = offer;
    let card = |(card, is_covered): (Card, bool)| {
        let mark = is_covered.then(|| view! { <i role="img" aria-label=t!("card-ordered")><Icon icon=LuZap /></i> });
        view! { <li><Face card /> {mark}</li> }
    };
    let answer = move |name, accepts: bool, words: String, hint: String| {
        view! {
            <Move name main=accepts enabled=true on_tap=move || on_answer.run((accepts,))>{words} <small>{hint}</small></Move>
        }
    };
    view! {
        <section class="first-look" data-secret>
            <div tabindex="0">
                <h2>{t!("first-look-cards")} {trumps.map(|suit| view! { <b>{t!("cards-trumps")} <SuitSign suit /></b> })}</h2>
                <ul>{cards.into_iter().map(card).collect_view()}</ul>
                <h3>{question}</h3>
                <p>{about} " " {t!("first-look-later")}</p>
            </div>
            <footer>
                {answer("order-yes", true, yes, t!("first-look-yes-hint"))}
                {answer("order-no", false, no, t!("first-look-no-hint"))}
            </footer>
        </section>
    }
}

/// `children` are the game's own controls, inside the sheet.
#[component]
pub fn StandingOrder(is_set: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let open = RwSignal::new(false);
    let close = move || _ = open.try_set(false);
    let sheet = move || {
        let controls = open.get().then(&*children)?;
        Some(view! {
            <Sheet title=t!("order") on_close=close>
                {controls}
                <button type="button" class="button main" on:click=move |_| close()>{t!("done")}</button>
            </Sheet>
        })
    };
    view! {
        <div class="orders" data-secret>
            <button type="button" aria-label=format!("{}: {}", t!("order-short"), t!("order")) aria-pressed=move || is_set.get().to_string() on:click=move |_| open.set(true)>
                <Icon icon=LuZap />
                <small>{t!("order-short")}</small>
            </button>
            {sheet}
        </div>
    }
}
