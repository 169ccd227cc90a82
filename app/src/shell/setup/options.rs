//! Presets, and the options under them.

use engine::{OptionKind, OptionSpec, OptionValue, OptionValues, Pace, Preset, Setup};
use leptos::prelude::*;

use crate::contract::Entry;
use crate::shell::content::children;
use crate::ui::controls::{Segments, Switch};

#[component]
pub fn Presets(game: &'static Entry, setup: RwSignal<Setup>) -> impl IntoView {
    let chosen = Memo::new(move |_| setup.read().preset.clone());
    let presets: &[Preset] = game.meta.presets;
    let own = StoredValue::new(OptionValues::new());
    let choose =
        move |index: usize| setup.write().choose_keeping(&game.meta, presets[index].id, &mut own.write_value());
    let details = move || {
        let preset = game.meta.preset(&chosen.get())?;
        let featured = game.meta.options.iter().filter(|option| preset.featured.contains(&option.id));
        let hint = move || match game.brought_to(&setup.read()) {
            Some(brought) => (brought.hint)(),
            None => game.word(&format!("preset-{}-hint", preset.id)),
        };
        Some(view! {
            <p>{hint}</p>
            {featured.map(|option| control(game, option, setup)).collect_view()}
        })
    };
    (!presets.is_empty()).then(|| {
        view! {
            <section class="panel presets">
                <Segments
                    label=t!("setup-preset")
                    choices={presets.iter().map(|preset| game.word(&format!("preset-{}", preset.id))).collect()}
                    chosen=Signal::derive(move || presets.iter().position(|preset| preset.id == chosen.get()))
                    on_choose=choose
                />
                {details}
            </section>
        }
    })
}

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
    view! {
        <details class="panel options">
            <summary><span>{t!("setup-options")} <small>{move || t!("setup-changed", count = changed())}</small></span></summary>
            {move || folded().map(|option| control(game, option, setup)).collect_view()}
            {children()}
        </details>
    }
}

/// The options as sentences: every choice, and the switches that are on.
pub fn in_force(game: &Entry, values: &OptionValues) -> Vec<String> {
    let sentence = |option: &OptionSpec| match values.get(option.id).filter(|_| option.applies(&game.meta, values))? {
        OptionValue::Flag(on) => on.then(|| label(game, option)),
        value => {
            let value = &children::dealt(game, value);
            Some(t!("option-is", option = label(game, option), value = value_label(game, option, value).to_lowercase()))
        }
    };
    game.meta.options.iter().filter_map(sentence).collect()
}

fn control(game: &'static Entry, option: &'static OptionSpec, setup: RwSignal<Setup>) -> impl IntoView {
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
    let choices: Vec<_> = offered.iter().map(|value| value_label(game, option, value)).collect();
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
            <Segments label=label(game, option) choices chosen on_choose=choose />
        </div>
    }
    .into_any()
}

fn label(game: &Entry, option: &OptionSpec) -> String {
    game.word(&format!("option-{}", option.id))
}

fn value_label(game: &Entry, option: &OptionSpec, value: &OptionValue) -> String {
    match value {
        OptionValue::Word(word) if word == "mixed" && children::are_here(game) => t!("content-level-children"),
        OptionValue::Word(word) => game.word(&format!("option-{}-{word}", option.id)),
        OptionValue::Number(number) => number.to_string(),
        _ => label(game, option),
    }
}
