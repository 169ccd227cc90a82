//! The button and sheet with which a player sets a standing order.

use icondata_lu::LuZap;
use leptos::prelude::*;

use super::controls::Icon;
use super::sheet::Sheet;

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
