//! The button that shares a picture, and what the picture is made from. `public/js/picture` draws it.

use engine::Player;
use icondata_lu::LuShare2;
use leptos::prelude::*;
use serde::Serialize;

use super::avatar;
use super::controls::{Icon, Round};
use crate::platform::files;

/// It leaves the phone, so it must hold only what the whole table knows. An empty text is left out.
#[derive(Default, Serialize)]
pub struct Picture {
    /// At the top: the game, or the evening. It also names the file.
    pub title: String,
    /// In large letters: who has won, or the word that was drawn.
    pub headline: String,
    /// In small letters under that.
    pub caption: String,
    pub scene: Scene,
    /// Everybody who played, best first.
    pub rows: Vec<Row>,
    /// Cards under the rows, such as the evening's titles.
    pub awards: Vec<Award>,
}

/// What a picture leads with.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    /// The winners in crowns and the losers in fools' caps, on the screen's felt.
    Result(Vec<Face>, Vec<Face>),
    /// The rows in the first three places stand on steps, at night.
    Podium {
        /// Whether first place has been won, and not merely shared by everybody.
        crowned: bool,
    },
    /// A sheet of paper.
    Drawing(Lines),
    /// Many sheets, each over its word and who drew it.
    Gallery(Vec<(Lines, String, String)>),
}

/// A drawing on a square with a side of 1,000. Each line is a pencil's number and its points.
pub type Lines = Vec<(u8, Vec<[u16; 2]>)>;

impl Default for Scene {
    fn default() -> Scene {
        Scene::Result(Vec::new(), Vec::new())
    }
}

#[derive(Serialize)]
pub struct Face {
    name: String,
    image: String,
    tint: &'static str,
    bot: bool,
}

impl Face {
    pub fn new(player: &Player, name: String) -> Face {
        let (image, tint) = avatar::look(player);
        Face { name, image, tint, bot: player.bot.is_some() }
    }
}

#[derive(Serialize)]
pub struct Row {
    pub face: Face,
    /// From 1; or 0, where there are no places.
    pub place: usize,
    /// Under the name.
    pub note: String,
    pub score: String,
}

#[derive(Serialize)]
pub struct Award {
    pub face: Option<Face>,
    /// "Fool of the evening: Egor".
    pub title: String,
    /// "Three games out of four".
    pub note: String,
}

/// Sends the picture through the share sheet, or saves it where there is none. Call it within a tap.
pub fn send(picture: &Picture) {
    files::send_picture(&serde_json::to_string(picture).unwrap_or_default());
}

/// `picture` is asked for at the tap.
#[component]
pub fn ShareButton(
    picture: Callback<(), Picture>,
    /// Only an icon, for a bar.
    #[prop(optional)]
    round: bool,
    /// Whether it is the screen's main button, which is gold.
    #[prop(optional)]
    main: bool,
) -> AnyView {
    let tap = move || send(&picture.run(()));
    if round {
        return view! { <Round icon=LuShare2 label=t!("share") testid="share" on_tap=tap /> }.into_any();
    }
    view! {
        <button type="button" class="button" class:main=main data-testid="share" on:click=move |_| tap()>
            <span><Icon icon=LuShare2 /> " " {t!("share")}</span>
        </button>
    }
    .into_any()
}
