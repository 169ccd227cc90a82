//! Seating a large table from a pasted list of names.

use icondata_lu::LuClipboardList;
use leptos::prelude::*;
use records::limits::LONGEST_NAME;

use super::seating::Seating;
use crate::platform::storage;
use crate::store::{self, roster::seed};
use crate::ui::controls::Icon;
use crate::ui::sheet::Sheet;

const DRAFT: &str = "draft:names";

#[component]
pub fn PasteNames(most: usize, seating: Seating) -> impl IntoView {
    let (open, text) = (RwSignal::new(false), RwSignal::new(store::read::<String>(DRAFT).unwrap_or_default()));
    let type_in = move |event| {
        text.set(event_target_value(&event));
        store::write(DRAFT, &text.get_untracked());
    };
    let names = Memo::new(move |_| names_in(&text.read()));
    let problem = Memo::new(move |_| {
        let names = names.read();
        if names.len() > most {
            return Some(t!("setup-paste-too-many", count = names.len(), most = most));
        }
        let long = names.iter().find(|name| name.chars().count() > LONGEST_NAME)?;
        Some(t!("setup-paste-too-long", start = long.chars().take(16).collect::<String>(), most = LONGEST_NAME))
    });
    let seat = move |_| {
        seating.regroup(|roster| roster.seat_names(&names.read(), seed()));
        storage::set(DRAFT, None);
        open.set(false);
    };
    view! {
        <button type="button" class="chip" on:click=move |_| open.set(true)><Icon icon=LuClipboardList /> {t!("setup-paste")}</button>
        <Show when=move || open.get()>
            <Sheet title=t!("setup-paste") on_close=move || _ = open.try_set(false)>
                <small>{t!("setup-paste-hint")}</small>
                <textarea
                    class="field"
                    rows="6"
                    autocapitalize="words"
                    spellcheck="false"
                    aria-label=t!("setup-paste")
                    prop:value=text
                    on:input=type_in
                />
                {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
                <button type="button" class="button main" disabled=move || names.read().is_empty() || problem.read().is_some() on:click=seat>
                    {move || t!("setup-paste-seat", count = names.read().len())}
                </button>
            </Sheet>
        </Show>
    }
}

/// Lists come from chats and notes, with their numbers and bullets.
fn names_in(text: &str) -> Vec<String> {
    let bare = |item: &str| {
        let item = item.trim();
        let unnumbered = item.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
        unnumbered.unwrap_or(item).trim_start_matches(['-', '–', '—', '•', '*']).trim().to_owned()
    };
    text.split(['\n', '\r', '\t', ',', ';']).map(bare).filter(|name| !name.is_empty()).collect()
}
