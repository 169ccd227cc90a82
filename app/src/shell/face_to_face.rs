//! The switch with which two people lay the phone flat between them. It is one choice for every game.

use leptos::prelude::*;

use crate::contract::{Entry, FaceToFace};
use crate::store::settings;
use crate::ui::controls::Switch;

/// Shown while the game can be played so, and has `two_people`.
#[component]
pub fn FaceToFaceSwitch(game: &'static Entry, #[prop(into)] two_people: Signal<bool>) -> impl IntoView {
    let way = Memo::new(move |_| game.face_to_face.filter(|_| two_people.get()));
    let switch = |way| {
        let hint = match way {
            FaceToFace::TurnsWords | FaceToFace::TurnsScreen => t!("face-to-face-turns"),
            FaceToFace::HasEnds => t!("face-to-face-ends"),
        };
        view! {
            <div class="face-to-face">
                <Switch
                    label=t!("face-to-face")
                    hint
                    testid="face-to-face"
                    on=Signal::derive(|| settings::get().face_to_face)
                    on_change=|on: bool| settings::change(|settings| settings.face_to_face = on)
                />
            </div>
        }
    };
    move || way.get().map(switch)
}
