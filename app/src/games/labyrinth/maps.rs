//! Set-up's choice of map: a generated one, or one that was drawn here or came in a file.

use engine::games::labyrinth::{BadFile, Map, MapFile, leave_out_drawn_map, options_of_drawn_map};
use engine::{OptionValue, Setup};
use icondata_lu::LuPencil;
use leptos::prelude::*;
use serde_json::Value;

use super::{editor, map_words, shelf};
use crate::contract::Brought;
use crate::platform::files;
use crate::ui::controls::Round;
use crate::ui::narrator::SoundCheck;
use crate::ui::picker::picker;

/// The side of a new map.
const NEW_SIZE: u8 = 4;

pub const BROUGHT: Brought = Brought {
    chosen: || rows(shelf::chosen()),
    options: options_of_drawn_map,
    leave_out: leave_out_drawn_map,
    receive,
    title: || t!("labyrinth-drawn-title"),
    hint: || t!("labyrinth-drawn-hint"),
    again: || t!("labyrinth-drawn-again"),
    without: || t!("labyrinth-drawn-without"),
};

fn rows(file: Option<MapFile>) -> Value {
    file.map_or(Value::Null, |file| file.map.rows().into())
}

pub fn panel(setup: RwSignal<Setup>) -> AnyView {
    let (chosen, editing) = (RwSignal::new(shelf::chosen()), RwSignal::new(None::<MapFile>));
    let problem = RwSignal::new(None::<String>);
    Effect::new(move || setup.write().brought = rows(chosen.get()));
    Effect::watch(move || chosen.get(), |file, _, _| shelf::choose(file.as_ref()), false);

    let row = move |file: MapFile| {
        let hint = t!("labyrinth-map-hint", size = file.map.size(), verdict = map_words::verdict(&file.map));
        let (label, name, file) =
            (t!("labyrinth-map-edit", name = &file.name), file.name.clone(), StoredValue::new(file));
        view! {
            <div class="own-list">
                <Round icon=LuPencil label on_tap=move || editing.set(Some(file.get_value())) />
                {choice(name, hint, chosen, Some(file.get_value()))}
            </div>
        }
    };
    let new = move |_| {
        editing.set(Some(MapFile { name: shelf::free_name(&t!("labyrinth-map-new-name")), map: Map::blank(NEW_SIZE) }))
    };
    let opened = move |file: files::File| {
        let trouble = match file.bytes.map(|bytes| MapFile::read(&bytes)) {
            None => Some(t!("file-unreadable")),
            Some(Err(bad)) => Some(map_words::bad_file(bad)),
            Some(Ok(file)) => chosen.try_set(Some(shelve(file))).and(None),
        };
        problem.try_set(trouble);
    };
    let summary = move || chosen.get().map_or_else(|| t!("labyrinth-map-generated"), |file| file.name);
    let is_on = move |option| setup.read().options.get(option) == Some(&OptionValue::ON);

    view! {
        <details class="panel options lab-shelf">
            <summary><span>{t!("labyrinth-map")} <small>{summary}</small></span></summary>
            {choice(t!("labyrinth-map-generated"), t!("labyrinth-map-generated-hint"), chosen, None)}
            {move || shelf::get().into_iter().map(row).collect_view()}
            <Show when=move || chosen.read().is_some()><small>{t!("labyrinth-map-drawn-hint")}</small></Show>
            <div class="buttons">
                <button type="button" class="button" data-testid="new-map" on:click=new>{t!("labyrinth-map-new")}</button>
                {picker(t!("labyrinth-map-import"), MapFile::MOST_BYTES, Callback::new(opened))}
            </div>
            {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
        </details>
        <Show when=move || is_on("aloud") && !is_on("private")>
            <section class="panel"><SoundCheck sample=t!("labyrinth-say-welcome") /></section>
        </Show>
        {move || editing.get().map(|file| editor::sheet(file, chosen, Callback::new(move |()| _ = editing.try_set(None))))}
    }
    .into_any()
}

fn receive(bytes: &[u8]) -> Option<Result<String, String>> {
    match MapFile::read(bytes) {
        Err(BadFile::Empty | BadFile::TooLarge | BadFile::NotAMap) => None,
        Err(bad) => Some(Err(map_words::bad_file(bad))),
        Ok(file) => {
            let file = shelve(file);
            shelf::choose(Some(&file));
            Some(Ok(t!("labyrinth-map-received", name = file.name)))
        }
    }
}

/// Keeps a map that came in a file, unless that drawing is here already. It may be here under another name,
/// having been renamed or numbered.
fn shelve(mut file: MapFile) -> MapFile {
    let same = untrack(shelf::get).into_iter().filter(|kept| kept.map == file.map);
    if let Some(kept) = same.min_by_key(|kept| kept.name != file.name) {
        return kept;
    }
    let stem = if file.name.is_empty() { t!("labyrinth-map-new-name") } else { file.name };
    file.name = shelf::free_name(&stem);
    shelf::replace(None, Some(file.clone()));
    file
}

fn choice(name: String, hint: String, chosen: RwSignal<Option<MapFile>>, file: Option<MapFile>) -> AnyView {
    let file = StoredValue::new(file);
    view! {
        <label class="switch">
            <span>{name} <small>{hint}</small></span>
            <input type="radio" name="map" prop:checked=move || chosen.get() == file.get_value() on:change=move |_| chosen.set(file.get_value()) />
        </label>
    }
    .into_any()
}
