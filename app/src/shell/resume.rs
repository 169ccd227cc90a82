//! The row of unfinished games: the way back into each, and the way to dismiss it.

use icondata_lu::{LuUndo2, LuX};
use leptos::prelude::*;
use records::saves::Dismissal;
use records::slots::Slot;

use super::past;
use super::route::Route;
use super::saves::{SavedMatch, saves};
use crate::contract::{AnyMatch, Entry};
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;

/// The pills, by index, that have been dismissed since the row was drawn. Only the last keeps its place, to offer undo.
#[derive(Clone, Copy)]
struct Dismissed {
    gone: RwSignal<Vec<usize>>,
    last: RwSignal<Option<(usize, Dismissal)>>,
}

/// `matches` are those in play of `only` this game, or of all.
pub fn row(only: Option<&'static Entry>, mut matches: Vec<SavedMatch>) -> Option<AnyView> {
    let had_past = matches.iter().any(SavedMatch::is_over) || saves().has_past(only);
    matches.retain(|saved| !saved.is_over());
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

fn pill(saved: &SavedMatch, index: usize, Dismissed { gone, last }: Dismissed) -> AnyView {
    let (game, key) = (saved.game, RwSignal::new(saved.key.clone()));
    let (title, summary) = (game.title(&saved.loaded.summary().setup.preset), summary(&*saved.loaded));
    let is_dismissed = Memo::new(move |_| last.read().as_ref().is_some_and(|(last, _)| *last == index));
    let toggle = move |_| match last.try_update(Option::take).flatten() {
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
        view! { <button type="button" class="resume" on:click=move |_| past::carry_on(game, &key.get())>{words}</button> }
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
            <button type="button" class="round" aria-label=label title=label on:click=toggle>
                {move || view! { <Icon icon=if is_dismissed.get() { LuUndo2 } else { LuX } /> }}
            </button>
        </li>
    }
    .into_any()
}

fn summary(saved: &dyn AnyMatch) -> String {
    let summary = saved.summary();
    let progress = if summary.is_untouched { t!("resume-untouched") } else { saved.progress() };
    match saved.turn() {
        Some(seat) => t!("resume-turn", name = Players::new(summary.setup.players).name(seat), progress = progress),
        None => progress,
    }
}
