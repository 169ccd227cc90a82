//! The row of unfinished games: the way back into each, and the way to dismiss it.

use icondata_lu::{LuUndo2, LuX};
use leptos::prelude::*;
use records::saves::Dismissal;
use records::slots::Slot;

use super::gate::{self, Needs};
use super::past;
use super::route::Route;
use super::saves::{self, Listed, saves};
use crate::contract::Entry;
use crate::ui::controls::Icon;
use crate::ui::screen::keyed;

/// The pills, by index, that have been dismissed since the row was drawn. Only the last keeps its place, to offer undo.
#[derive(Clone, Copy)]
struct Dismissed {
    gone: RwSignal<Vec<usize>>,
    last: RwSignal<Option<(usize, Dismissal)>>,
}

/// The row for `only` this game, or for all. `on_listed` is told whether any match is unfinished.
pub fn row(only: Option<&'static Entry>, on_listed: fn(bool)) -> AnyView {
    let show = move |matches: Vec<Listed>| {
        on_listed(!matches.iter().all(is_over));
        pills(only, matches).into_any()
    };
    let matches = saves::listed(only);
    let games: Vec<_> = matches.iter().filter(|saved| saved.loaded.is_none()).map(|saved| saved.game).collect();
    if games.is_empty() {
        return show(matches);
    }
    // A save with no brief may be of a finished match, so the row waits for the code that can tell.
    let has_tried = RwSignal::new(false);
    wasm_bindgen_futures::spawn_local(async move {
        Needs { pages: None, games }.fetch().await;
        has_tried.try_set(true);
    });
    keyed(
        move || has_tried.get(),
        move |has_tried| if has_tried { untrack(|| show(saves::listed(only))) } else { ().into_any() },
    )
}

fn is_over(saved: &Listed) -> bool {
    saved.loaded.as_ref().is_some_and(|brief| brief.is_over)
}

fn pills(only: Option<&'static Entry>, mut matches: Vec<Listed>) -> Option<AnyView> {
    let had_past = matches.iter().any(is_over) || saves().has_past(only);
    matches.retain(|saved| !is_over(saved));
    if matches.is_empty() {
        // Set-up keeps the room for its players.
        return (had_past && only.is_none())
            .then(|| view! { <div class="unfinished">{past::opener(only, true)}</div> }.into_any());
    }
    let dismissed = Dismissed { gone: RwSignal::new(Vec::new()), last: RwSignal::new(None) };
    let pills = matches.iter().enumerate().map(|(index, saved)| pill(saved, index, dismissed)).collect_view();
    let has_past = move || had_past || !dismissed.gone.read().is_empty();
    let row = view! {
        <div class="unfinished">
            // A pill that slides into the place of another is a different one, even under the same title.
            <ul aria-label=t!("resume") data-meaning=move || dismissed.gone.read().len()>{pills}</ul>
            <Show when=has_past>{past::opener(only, false)}</Show>
        </div>
    };
    Some(row.into_any())
}

fn pill(saved: &Listed, index: usize, Dismissed { gone, last }: Dismissed) -> AnyView {
    let (game, key) = (saved.game, RwSignal::new(saved.key.clone()));
    let (title, summary) =
        saved.loaded.clone().map_or_else(|| (game.word("name"), String::new()), |brief| (brief.title, brief.progress));
    let is_dismissed = Memo::new(move |_| last.read().as_ref().is_some_and(|(last, _)| *last == index));
    let toggle = move || match last.try_update(Option::take).flatten() {
        Some((last, dismissal)) if last == index => key.set(saves().undo_dismissal(&dismissal)),
        earlier => {
            gone.write().extend(earlier.map(|(earlier, _)| earlier));
            last.set(saves().dismiss(game, &key.read()).map(|dismissal| (index, dismissal)));
        }
    };
    let words = StoredValue::new((title, summary));
    let face = move || {
        let (title, summary) = words.get_value();
        if is_dismissed.get() {
            return view! { <p role="status"><b>{title}</b> " " <small>{t!("resume-dismissed")}</small></p> }
                .into_any();
        }
        let words = view! { <b>{title}</b> " " <small>{summary}</small> };
        if Slot::of(&key.read()).is_some_and(|(slot, _)| slot == Slot::Open) {
            return view! { <a class="resume" data-table=game.meta.id href=Route::Play(game).href()>{words}</a> }
                .into_any();
        }
        view! { <button type="button" class="resume" on:click=move |_| past::carry_on(game, key.get())>{words}</button> }
            .into_any()
    };
    let label = move || match (words.get_value().0, is_dismissed.get()) {
        (title, true) => t!("resume-undo", game = title),
        (title, false) => t!("resume-dismiss", game = title),
    };
    // One button for both, so that the keyboard's place isn't lost.
    view! {
        <li data-table=game.meta.id class:dismissed=is_dismissed hidden=move || gone.read().contains(&index)>
            {face}
            <button type="button" class="round" aria-label=label title=label on:click=move |_| gate::then(vec![game], toggle)>
                {move || view! { <Icon icon=if is_dismissed.get() { LuUndo2 } else { LuX } /> }}
            </button>
        </li>
    }
    .into_any()
}
