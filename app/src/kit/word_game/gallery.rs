//! The drawings whose words are out: the last one at its verdict, and all of them at the end. Each can be shared.

use engine::kit::word_game::{Board, Drawing, Event, PAD};
use icondata_lu::LuShare2;
use leptos::prelude::*;

use super::pad;
use crate::kit::talk;
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;
use crate::ui::share::{self, Award, Face, Lines, Picture, Scene};

/// The last turn's drawing, if it had one.
pub fn last(board: &Board, players: &Players) -> Option<AnyView> {
    let drawing = board.last_drawing.as_ref().filter(|drawing| is_kept(drawing))?;
    Some(view! { <div class="easel">{exhibit(drawing, players)}</div> }.into_any())
}

/// Every drawing among the events that were `told`, if there is any.
pub fn all(told: &[Event], players: &Players) -> Option<AnyView> {
    let drawn = told.iter().filter_map(|event| if let Event::Drawn(drawing) = event { Some(drawing) } else { None });
    let drawings: Vec<&Drawing> = drawn.filter(|drawing| is_kept(drawing)).collect();
    let sheet = |drawing: &&Drawing| (lines(drawing), drawing.word.clone(), players.name(drawing.artist));
    let picture = Picture {
        title: t!("word-cards-name"),
        headline: t!("word-game-gallery"),
        scene: Scene::Gallery(drawings.iter().map(sheet).collect()),
        ..Picture::default()
    };
    let share_all = view! {
        <button type="button" class="button" data-testid="share-gallery" on:click=move |_| share::send(&picture)>
            <span><Icon icon=LuShare2 /> " " {t!("word-game-share-gallery")}</span>
        </button>
    };
    let gallery = view! {
        <section class="gallery" data-testid="gallery" aria-label=t!("word-game-gallery")>
            <div>{drawings.iter().map(|drawing| exhibit(drawing, players)).collect_view()}</div>
            {share_all}
        </section>
    };
    (!drawings.is_empty()).then(|| gallery.into_any())
}

/// Its lines may have been dropped to make room in the phone's storage.
fn is_kept(drawing: &Drawing) -> bool {
    !drawing.sketch().is_empty()
}

fn lines(drawing: &Drawing) -> Lines {
    drawing.sketch().into_iter().map(|stroke| (stroke.ink, stroke.points)).collect()
}

/// A drawing over its word, as the button that shares it.
fn exhibit(drawing: &Drawing, players: &Players) -> AnyView {
    let (word, name) = (&drawing.word, players.name(drawing.artist));
    let title = t!("word-game-drawn-by", name = &name);
    let label = t!("word-game-share-drawing", word = word, name = &name);
    let picture = Picture {
        title: t!("word-cards-name"),
        headline: t!("word-game-drawn-word", word = word),
        scene: Scene::Drawing(lines(drawing)),
        awards: vec![Award { face: Some(Face::new(&players.get(drawing.artist), name)), title, note: String::new() }],
        ..Picture::default()
    };
    view! {
        <button type="button" class="exhibit" data-testid="share-drawing" aria-label=label on:click=move |_| share::send(&picture)>
            <span inner_html=pad::svg(&drawing.sketch(), [PAD; 2]) />
            <b lang=talk::language(word)>{word.clone()}</b>
            <small>{players.short_name(drawing.artist)}</small>
            <Icon icon=LuShare2 />
        </button>
    }
    .into_any()
}
