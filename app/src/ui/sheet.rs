//! A panel that slides over the screen, without a navigation.

use icondata_lu::LuX;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::Round;

/// A modal dialog, open for as long as it is mounted.
#[component]
pub fn Sheet(title: String, #[prop(into)] on_close: Callback<()>, children: Children) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    // The dialog's content fills it, so only a tap on the backdrop has it as the target.
    let on_backdrop = move |event: leptos::ev::MouseEvent| {
        if event.target() == dialog.get_untracked().map(Into::into) {
            on_close.run(());
        }
    };
    view! {
        <dialog node_ref=dialog class="sheet" aria-label=title.clone() on:close=move |_| on_close.run(()) on:click=on_backdrop>
            <header>
                <h2>{title.clone()}</h2>
                <Round icon=LuX label=t!("close") on_tap=move || on_close.run(()) />
            </header>
            <div class="sheet-body" tabindex="0">
                {children()}
            </div>
        </dialog>
    }
}
