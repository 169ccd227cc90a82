//! How a game goes, in three pictures: the game's `intro/<number>.svg`, each with its `<id>-intro-<number>` message.

use leptos::prelude::*;

use crate::contract::Entry;
use crate::platform::page;

pub const PICTURES: usize = 3;

/// The picture at `index`, over its sentence. It is put into the page, where it can use the sprites and avatars.
pub fn figure(game: &'static Entry, index: usize, is_shown: Signal<bool>) -> AnyView {
    let (id, number) = (game.meta.id, index + 1);
    let drawing = RwSignal::new(String::new());
    leptos::task::spawn_local(async move {
        drawing.try_set(page::fetch_from("art/intro.json", &format!("{id}-{number}")).await.unwrap_or_default());
    });
    view! {
        <figure class="intro-figure" class:shown=is_shown>
            <div aria-hidden="true" inner_html=drawing />
            <figcaption>{t!(format!("{id}-intro-{number}"))}</figcaption>
        </figure>
    }
    .into_any()
}

/// For the rules: a button that unfolds all three.
pub fn folded(game: &'static Entry) -> AnyView {
    let is_open = RwSignal::new(false);
    let figures = move || (0..PICTURES).map(|index| figure(game, index, true.into())).collect_view();
    view! {
        <button type="button" class="button" data-testid="pictures" aria-expanded=move || is_open.get().to_string() on:click=move |_| *is_open.write() ^= true>
            {t!("intro-in-rules")}
        </button>
        {move || is_open.get().then(|| view! { <div class="intro-all">{figures()}</div> })}
    }
    .into_any()
}
