//! What games deal from: the "with children" switch, the language of the words, their themes, and players' lists.

pub mod children;
pub mod editor;
mod preview;
pub mod shortage;
mod themes;

use engine::pack::Pack;
use engine::{OptionValues, Setup};
use icondata_lu::{LuPencil, LuPlus};
use leptos::prelude::*;

use crate::contract::Entry;
use crate::store::{lists, packs, settings};
use crate::text::Language;
use crate::ui::controls::{Icon, Round, Segments, Switch};
use crate::ui::screen::after_paint;
use editor::EditorSheet;

const LANGUAGES: [Language; 2] = [Language::Ru, Language::En];

/// For the set-up of a game that asks for packs. `readers` goes under the With children switch.
pub fn panels(game: &'static Entry, setup: RwSignal<Setup>, readers: AnyView) -> Option<AnyView> {
    let (wanted, editor) = (game.meta.packs, EditorSheet::new());
    let is_used = move |pack: &Pack| (game.meta.uses_pack)(&setup.read().options, pack);
    let summary = move || {
        let lists = lists::get();
        let on = wanted.iter().flat_map(|pack| lists.of(pack)).filter(|(_, list)| list.on).count();
        let source = t!("content-summary", language = packs::language().code(), lists = on);
        let themes = wanted.iter().filter(|pack| is_used(pack)).filter_map(|pack| themes::chosen(pack));
        themes.fold(source, |line, themes| format!("{line} · {themes}"))
    };
    let themes = move |pack: &'static Pack| view! { <Show when=move || is_used(pack)>{themes::choice(pack)}</Show> };
    let folded = move || {
        let lists = wanted.iter().map(|pack| pack_lists(pack, editor)).collect_view();
        (language_choice(), wanted.iter().copied().map(themes).collect_view(), lists).into_any()
    };
    let panels = |main: &&Pack| {
        view! {
            <section class="panel">{children_switch()} {readers} {move || children::caveat(wanted).map(|words| view! { <small>{words}</small> })}</section>
            <details class="panel options content">
                <summary><span>{t!("content-title", pack = main.id)} <small>{summary}</small></span></summary>
                {after_paint(folded)}
            </details>
            {editor.view()}
        }
        .into_any()
    };
    wanted.first().map(panels)
}

/// What "Rules in force" says of where a game's words come from.
pub fn in_force(game: &Entry, options: &OptionValues) -> Vec<String> {
    let (packs, lists) = (game.meta.packs_in_use(options), lists::get());
    let alone = packs.iter().filter(|pack| lists.stand_alone(pack));
    let mut lines: Vec<String> = alone.map(|pack| t!("lists-alone-in-force", pack = pack.id)).collect();
    let themes = packs.iter().filter_map(|pack| themes::chosen(pack));
    lines.extend(themes.map(|themes| t!("option-is", option = t!("themes-title"), value = themes)));
    lines.extend(children::are_here(game).then(|| t!("content-children-in-force")));
    lines.extend(children::caveat(&packs));
    lines
}

pub fn children_switch() -> AnyView {
    view! {
        <Switch
            label=t!("content-children")
            hint=t!("content-children-hint")
            on=Signal::derive(|| settings::get().children)
            on_change=|on: bool| settings::change(|settings| settings.children = on)
        />
    }
    .into_any()
}

fn language_choice() -> AnyView {
    // The app's own language is stored as no choice, so that the words go on following it.
    let choose = |index: usize| {
        let language = Some(LANGUAGES[index]).filter(|&language| language != crate::text::language());
        settings::change(|settings| settings.words_language = language);
    };
    view! {
        <div class="choice">
            <span>{t!("content-language")}</span>
            <Segments
                label=t!("content-language")
                choices=vec![t!("content-russian"), t!("content-english")]
                chosen=Signal::derive(|| LANGUAGES.iter().position(|&language| language == packs::language()))
                on_choose=choose
            />
        </div>
    }
    .into_any()
}

/// One pack's lists, each with its switch.
fn pack_lists(pack: &'static Pack, editor: EditorSheet) -> AnyView {
    let positions = move || lists::get().of(pack).map(|(index, _)| index).collect::<Vec<_>>();
    let row = move |index: usize| {
        // The switch keeps the keyboard's focus as it flips.
        let words = Memo::new(move |_| {
            let lists = lists::get();
            let list = lists.lists.get(index)?;
            let count = t!("list-count", pack = pack.id, count = list.items.len());
            let is_edited = editor.has_draft(pack, Some(index));
            Some((list.name.clone(), if is_edited { t!("list-edited", count = count) } else { count }))
        });
        let flip = move |on: bool| lists::change(|lists| lists.switch(index, on));
        move || {
            words.get().map(|(name, hint)| {
                view! {
                    <div class="own-list">
                        <Round icon=LuPencil label=t!("list-edit", name = &name) on_tap=move || editor.open(pack, Some(index)) />
                        <Switch
                            label=name.clone()
                            hint
                            on=Signal::derive(move || lists::get().lists.get(index).is_some_and(|list| list.on))
                            on_change=flip
                        />
                    </div>
                }
            })
        }
    };
    let new_label = move || {
        let is_begun = editor.has_draft(pack, None);
        if is_begun { t!("list-new-begun") } else { t!("list-new") }
    };
    view! {
        <div class="choice">
            <span>{t!("lists-title", pack = pack.id)}</span>
            <For each=positions key=|index| *index children=row />
            <Show when=move || lists::get().in_play(pack).next().is_some()>
                <Switch
                    label=t!("lists-alone")
                    hint=t!("lists-alone-hint")
                    on=Signal::derive(move || lists::get().stand_alone(pack))
                    on_change=move |on: bool| lists::change(|lists| lists.set_alone(pack, on))
                />
            </Show>
            <button type="button" class="chip" data-testid=format!("new-{}", pack.id) on:click=move |_| editor.open(pack, None)>
                <Icon icon=LuPlus />
                {new_label}
            </button>
        </div>
    }
    .into_any()
}
