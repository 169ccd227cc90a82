//! Options that suit a table of this size, as switches in plain view.

use engine::{OptionSpec, Setup};
use leptos::prelude::*;

use super::seating::Seating;
use crate::ui::controls::Switch;

pub fn show(Seating { game, table, .. }: Seating, setup: RwSignal<Setup>) -> AnyView {
    let suggestion = move |option: &'static OptionSpec| {
        let value = move || setup.read().options.get(option.id).cloned();
        let suggested = Memo::new(move |_| option.suggestion(table.read().seats.len(), &value()?));
        move || {
            let suggested = suggested.get()?;
            let choose = move |on: bool| {
                let chosen = if on { suggested.clone() } else { option.default_value() };
                setup.write().options.insert(option.id.into(), chosen);
            };
            Some(view! {
                <section class="panel suggestion">
                    <Switch
                        label=game.word(&format!("suggest-{}", option.id))
                        hint=game.word(&format!("suggest-{}-hint", option.id))
                        on=Signal::derive(move || value().as_ref() == Some(suggested))
                        on_change=choose
                    />
                </section>
            })
        }
    };
    game.meta.options.iter().filter(|option| option.suggested.is_some()).map(suggestion).collect_view().into_any()
}
