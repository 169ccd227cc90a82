//! The shell's buttons on a screen of play, and the sheets that they open.

use conductor::Control;
use icondata_lu::{LuChevronLeft, LuCircleHelp, LuUndo2, LuUsers};
use leptos::prelude::*;

use super::{Handle, players};
use crate::contract::{Entry, Panel, Stage};
use crate::shell::face_to_face::FaceToFaceSwitch;
use crate::shell::route::Route;
use crate::shell::rules::Rules;
use crate::ui::controls::{Round, RoundLink};
use crate::ui::narrator::SoundSwitch;
use crate::ui::screen::keyed;
use crate::ui::sheet::Sheet;

pub fn back_button() -> AnyView {
    let back = Route::previous();
    let label = if back == Route::Catalog { t!("to-catalog") } else { t!("review-return") };
    view! { <RoundLink icon=LuChevronLeft label href=back.href() /> }.into_any()
}

/// Shown while there is a slip to take back.
pub fn undo_button(stage: Stage, handle: Handle) -> AnyView {
    let undo = move || {
        stage.moved();
        players::take_back(stage, handle, Control::Undo);
    };
    view! { <Show when=move || stage.status.read().can_undo><Round icon=LuUndo2 label=t!("undo") on_tap=undo /></Show> }
        .into_any()
}

pub fn players_button(stage: Stage) -> AnyView {
    view! { <Round icon=LuUsers label=t!("players") testid="players" on_tap=move || stage.open(Panel::Players) /> }
        .into_any()
}

pub fn rules_button(stage: Stage) -> AnyView {
    view! { <Round icon=LuCircleHelp label=t!("rules") on_tap=move || stage.open(Panel::Rules) /> }.into_any()
}

/// Whichever sheet is open.
pub fn sheet(game: &'static Entry, stage: Stage, handle: Handle) -> AnyView {
    let panel = move |panel: Option<Panel>| {
        panel.map(|panel| match panel {
            Panel::Players => players::everybody(game, stage, handle),
            Panel::Seat(seat, lets_look) => players::one(game, stage, seat, lets_look),
            Panel::Latecomer => players::latecomer(game, stage, handle),
            Panel::Rules => view! {
                <Sheet title=t!("rules") on_close=move || stage.close()>
                    <SoundSwitch />
                    <FaceToFaceSwitch game two_people=stage.status.read_untracked().two_people.is_some() />
                    <Rules game setup=stage.status.get_untracked().setup />
                </Sheet>
            }
            .into_any(),
        })
    };
    let waiting = move || stage.status.read().seats.latecomers.len();
    keyed(move || (stage.panel.get(), waiting()), move |(open, _)| panel(open).into_any())
}
