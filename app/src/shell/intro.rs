//! How a game goes, in three pictures: the game's `intro/<number>.svg`, each with its `<id>-intro-<number>` message.

use leptos::prelude::*;

use crate::contract::Entry;
use crate::platform::page;

pub const PICTURES: usize = 3;

/// Each picture over its sentence: the one at `shown` in sight, or else all. They are put into the page, where they
/// can use the sprites and avatars.
pub fn figures(game: &'static Entry, shown: Option<RwSignal<usize>>) -> Vec<AnyView> {
    let id = game.meta.id;
    let drawings = [(); PICTURES].map(|()| RwSignal::new(String::new()));
    leptos::task::spawn_local(async move {
        let drawing_of = page::fetch_texts("art/intro.json".into()).await;
        for (number, drawing) in (1..=PICTURES).zip(drawings) {
            drawing.try_set(drawing_of(&format!("{id}-{number}")).unwrap_or_default());
        }
    });
    let figure = |(index, drawing): (usize, RwSignal<String>)| {
        let is_shown = Signal::derive(move || shown.is_none_or(|shown| shown.get() == index));
        view! {
            <figure class="intro-figure" class:shown=is_shown>
                <div aria-hidden="true" inner_html=drawing />
                <figcaption>{t!(format!("{id}-intro-{}", index + 1))}</figcaption>
            </figure>
        }
        .into_any()
    };
    drawings.into_iter().enumerate().map(figure).collect()
}

/// For the rules: a button that unfolds all three.
pub fn folded(game: &'static Entry) -> AnyView {
    let is_open = RwSignal::new(false);
    view! {
        <button type="button" class="button" data-testid="pictures" aria-expanded=move || is_open.get().to_string() on:click=move |_| *is_open.write() ^= true>
            {t!("intro-in-rules")}
        </button>
        {move || is_open.get().then(|| view! { <div class="intro-all">{figures(game, None)}</div> })}
    }
    .into_any()
}
