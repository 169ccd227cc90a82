//! The last turn's drawing, as a picture to share.

use engine::games::word_cards::{Board, Drawing};
use icondata_lu::LuShare2;
use leptos::prelude::*;

use super::pad;
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;
use crate::ui::share::{self, Award, Face, Picture, Scene};

/// The drawing in small, which is the button.
pub fn button(board: &Board, players: &Players) -> Option<AnyView> {
    let Drawing { artist, word, sketch } = board.last_drawing.as_ref()?;
    let name = players.name(*artist);
    let title = t!("word-cards-drawn-by", name = &name);
    let picture = Picture {
        title: t!("word-cards-name"),
        headline: t!("word-cards-drawn-word", word = word),
        scene: Scene::Drawing(sketch.iter().map(|stroke| (stroke.ink, stroke.points.clone())).collect()),
        awards: vec![Award { face: Some(Face::new(&players.get(*artist), name)), title, note: String::new() }],
        ..Picture::default()
    };
    let label = t!("word-cards-share-drawing");
    let button = view! {
        <button type="button" class="keepsake" data-testid="share-drawing" aria-label=label.clone() title=label on:click=move |_| share::send(&picture)>
            <span inner_html=pad::svg(sketch) />
            <Icon icon=LuShare2 />
        </button>
    };
    Some(button.into_any())
}
