//! A game's options, most of which are folded away.

use engine::{OptionKind, OptionSpec, OptionValue, Pace, Setup};
use leptos::prelude::*;

use crate::contract::Entry;
use crate::shell::content::children;
use crate::shell::option_words::{self, label};
use crate::ui::controls::{Segments, Switch};
use crate::ui::screen::after_paint;

/// The options that the preset doesn't feature. The lid says how many have been changed.
#[component]
pub fn Folded(game: &'static Entry, setup: RwSignal<Setup>, children: Children) -> impl IntoView {
    let featured = Memo::new(move |_| game.meta.preset(&setup.read().preset).map_or(&[][..], |preset| preset.featured));
    let folded = move || game.meta.options.iter().filter(move |option| !featured.get().contains(&option.id));
    let changed = move || {
        let setup = setup.read();
        let usual = game.meta.values(&setup.preset);
        let differs = |option: &&OptionSpec| {
            option.applies(&game.meta, &setup.options) && setup.options.get(option.id) != usual.get(option.id)
        };
        folded().filter(differs).count() + usize::from(setup.pace != Pace::default())
    };
    let controls = move || folded().map(|option| control(game, option, setup)).collect_view();
    view! {
        <details class="panel options">
            <summary><span>{t!("setup-options")} <small>{move || t!("setup-changed", count = changed())}</small></span></summary>
            {after_paint(move || controls.into_any())}
            {children()}
        </details>
    }
}

pub fn control(game: &'static Entry, option: &'static OptionSpec, setup: RwSignal<Setup>) -> impl IntoView {
    let value = move || setup.read().options.get(option.id).cloned();
    let set = move |value: &OptionValue| _ = setup.write().options.insert(option.id.into(), value.clone());
    let control = move || match option.kind {
        OptionKind::Switch => view! {
            <Switch
                label=label(game, option)
                hint=game.word(&format!("option-{}-hint", option.id))
                on=Signal::derive(move || value() == Some(OptionValue::ON))
                on_change=move |on: bool| set(&OptionValue::Flag(on))
            />
        }
        .into_any(),
        _ => choice(game, option, setup),
    };
    view! { <Show when=move || option.applies(&game.meta, &setup.read().options)>{control}</Show> }
}

/// With children, only what they can be dealt is on offer.
fn choice(game: &'static Entry, option: &'static OptionSpec, setup: RwSignal<Setup>) -> AnyView {
    let offered: Vec<_> = option.values().iter().filter(|&value| children::dealt(game, value) == *value).collect();
    let choices: Vec<_> = offered.iter().map(|value| option_words::value(game, option, value)).collect();
    let offered = StoredValue::new(offered);
    let chosen = Signal::derive(move || {
        let dealt = children::dealt(game, setup.read().options.get(option.id)?);
        offered.read_value().iter().position(|&value| *value == dealt)
    });
    let choose =
        move |index: usize| _ = setup.write().options.insert(option.id.into(), offered.get_value()[index].clone());
    view! {
        <div class="choice">
            <span>{label(game, option)}</span>
            {game.optional_word(&format!("option-{}-hint", option.id)).map(|hint| view! { <small>{hint}</small> })}
            <Segments label=label(game, option) choices chosen on_choose=choose />
        </div>
    }
    .into_any()
}
