//! The map editor. Every stroke is saved at once, and it says as it goes what the map lacks.

use engine::games::labyrinth::{BadEdit, Brush, Cell, Dir, LARGEST, Map, MapFile, Prize, SMALLEST, Terrain};
use icondata_lu::{LuCircleCheck, LuDownload, LuMinus, LuPlus, LuShare2, LuTriangleAlert, LuUndo2};
use leptos::prelude::*;

use super::chart::{self, Look};
use super::{ink, map_words, shelf};
use crate::platform::files;
use crate::ui::controls::{Confirm, Icon, Round};
use crate::ui::screen::keyed;
use crate::ui::sheet::Sheet;

const BRUSHES: [(Brush, &str); 11] = [
    (Brush::Wall, "wall"),
    (Brush::Prize(Prize::True), "treasure"),
    (Brush::Prize(Prize::False), "fake"),
    (Brush::Ground(Terrain::Arsenal), "arsenal"),
    (Brush::Ground(Terrain::Hospital), "hospital"),
    (Brush::Ground(Terrain::River), "river"),
    (Brush::Ground(Terrain::Pit), "pit"),
    (Brush::Ground(Terrain::Forest), "forest"),
    (Brush::Ground(Terrain::Hill), "hill"),
    (Brush::Ground(Terrain::Tick), "tick"),
    (Brush::Ground(Terrain::Plain), "rubber"),
];

/// `chosen` is the map that set-up will deal. It follows this one's changes, and "Play" points it here.
pub fn sheet(opened: MapFile, chosen: RwSignal<Option<MapFile>>, close: Callback<()>) -> AnyView {
    let (typed, fallback) = (opened.name.clone(), StoredValue::new(opened.name.clone()));
    let larger = StoredValue::new(shelf::larger(&opened));
    let (file, past) = (RwSignal::new(opened), RwSignal::new(Vec::<(Map, Vec<Map>)>::new()));
    let (brush, refusal) = (RwSignal::new(BRUSHES[0]), RwSignal::new(None::<BadEdit>));
    let map = Memo::new(move |_| file.read().map.clone());
    let (size, lacks) = (Memo::new(move |_| map.read().size()), Memo::new(move |_| map.read().lacks()));

    let store = move |new: Option<MapFile>| {
        let old = file.get_untracked();
        shelf::keep_larger(&old, new.as_ref(), larger.get_value());
        shelf::replace(Some(&old), new.clone());
        if chosen.get_untracked() == Some(old) {
            chosen.set(new.clone());
        }
        new.into_iter().for_each(|new| file.set(new));
    };
    let put = move |(map, cut_from): (Map, Vec<Map>)| {
        larger.set_value(cut_from);
        store(Some(MapFile { map, ..file.get_untracked() }));
    };
    let redraw = move |new: Map, cut_from: Vec<Map>| {
        if new != map.get_untracked() {
            past.write().push((map.get_untracked(), larger.get_value()));
            put((new, cut_from));
        }
    };
    let shrink = move || redraw(map.get().resized(size.get() - 1), [larger.get_value(), vec![map.get()]].concat());
    let grow = move || {
        let (map, mut cut_from) = (map.get(), larger.get_value());
        let before = cut_from.pop().filter(|before| before.size() > map.size());
        redraw(before.map_or_else(|| map.resized(map.size() + 1), |before| map.regrown(&before)), cut_from);
    };
    let paint = Callback::new(move |(cell, side): (Cell, Option<Dir>)| {
        let (mut new, brush) = (map.get_untracked(), brush.get_untracked().0);
        if let Some(side) = side.or((brush != Brush::Wall).then_some(Dir::Up)) {
            refusal.set(new.paint(brush, cell, side).err());
            redraw(new, larger.get_value());
        }
    });
    let look = Callback::new(move |cell: Cell| Look {
        label: map_words::square(&map.read(), cell),
        marked: lacks.read().first().is_some_and(|lack| lack.cells().has(cell)),
        is_move: false,
    });
    let tool = move |(tool, sprite): (Brush, &'static str)| {
        let name = t!("labyrinth-brush", brush = sprite);
        let pick = move |_| (brush.set((tool, sprite)), refusal.set(None)).1;
        view! {
            <button type="button" data-brush=sprite aria-label=name.clone() title=name aria-pressed=move || (brush.get().0 == tool).to_string() on:click=pick>
                {chart::sprite(sprite)}
            </button>
        }
    };
    let hint = move || match refusal.get() {
        Some(BadEdit::WallAcrossRiver) => t!("labyrinth-edit-wall-across-river"),
        Some(BadEdit::TooManyPits) => t!("labyrinth-edit-too-many-pits"),
        None => t!("labyrinth-brush-hint", brush = brush.get().1),
    };
    let verdict = move || match lacks.get() {
        lacks if lacks.is_empty() => {
            view! { <li class="fair"><Icon icon=LuCircleCheck /> {t!("labyrinth-fair")}</li> }.into_any()
        }
        lacks => lacks
            .into_iter()
            .map(|lack| view! { <li><Icon icon=LuTriangleAlert /> {map_words::lack(lack)}</li> })
            .collect_view()
            .into_any(),
    };
    let rename = move |event| {
        let name = Some(event_target_value(&event).trim().to_owned()).filter(|name| !name.is_empty());
        store(Some(MapFile { name: name.unwrap_or_else(|| fallback.get_value()), ..file.get_untracked() }));
    };
    let undo = move |_| past.try_update(Vec::pop).flatten().into_iter().for_each(put);
    let export = move |_| file.with(|file| files::download(&format!("{}.labyrinth.json", file.name), &file.write()));
    let send = move |_| {
        // The extra field is for whoever opens the file in a chat.
        let advice = format!("{{\n  \"about\": {},", serde_json::Value::from(t!("file-advice")));
        file.with(|file| files::send(&format!("{}.labyrinth.txt", file.name), &file.write().replacen('{', &advice, 1)));
    };
    let play = move |_| {
        chosen.set(Some(file.get()));
        close.run(());
    };
    let delete = move || {
        store(None);
        close.run(());
    };
    let cells = keyed(move || size.get(), move |size| chart::buttons(size, look, paint));

    view! {
        <Sheet title=t!("labyrinth-editor") on_close=close>
            <div class="lab-workshop lab-editor">
                <div class="lab-square" data-rapid role="group" aria-label=t!("labyrinth-editor-keys")>
                    {chart::whole_map(size.into(), Signal::derive(move || ink::fresh_map(&map.read())), cells)}
                </div>
                <div class="lab-tools">
                    <div class="lab-brushes" role="group" aria-label=t!("labyrinth-tool")>
                        {BRUSHES.map(tool).collect_view()}
                        <button type="button" aria-label=t!("undo") disabled=move || past.read().is_empty() on:click=undo><Icon icon=LuUndo2 /></button>
                    </div>
                    <p class="lab-hint" class:refused=move || refusal.read().is_some() role="status">
                        <b>{move || t!("labyrinth-brush", brush = brush.get().1)} ". "</b> {hint}
                    </p>
                    <ul class="lab-lacks" aria-live="polite">{verdict}</ul>
                    <div class="lab-size">
                        <input class="field" autocomplete="off" maxlength=MapFile::LONGEST_NAME aria-label=t!("labyrinth-map-name") value=typed on:input=rename />
                        <Round icon=LuMinus label=t!("labyrinth-smaller") disabled=Signal::derive(move || size.get() == SMALLEST) on_tap=shrink />
                        <b>{size} "×" {size}</b>
                        <Round icon=LuPlus label=t!("labyrinth-larger") disabled=Signal::derive(move || size.get() == LARGEST) on_tap=grow />
                    </div>
                    <button type="button" class="button main" data-testid="use-map" disabled=move || !map.read().is_playable() on:click=play>
                        {move || if lacks.read().is_empty() || !map.read().is_playable() { t!("labyrinth-map-use") } else { t!("labyrinth-map-use-unfair") }}
                    </button>
                    <button type="button" class="button" on:click=send><span><Icon icon=LuShare2 /> " " {t!("file-send")}</span></button>
                    <div class="buttons">
                        <button type="button" class="button" on:click=export><span><Icon icon=LuDownload /> " " {t!("labyrinth-map-export")}</span></button>
                        <Confirm label=t!("labyrinth-map-delete") question=t!("delete-sure") on_confirm=delete />
                    </div>
                </div>
            </div>
        </Sheet>
    }
    .into_any()
}
