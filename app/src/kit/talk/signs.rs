//! The signs on the buttons that carry a game forward, for those who can't read them.

use icondata_lu::{LuBan, LuCheck, LuEye, LuFlag, LuPlay, LuSkipForward, LuX};
use leptos::prelude::*;

use crate::ui::controls::Icon;

/// `label` after the sign of the move with this `name`, if it has one. A move has the same sign in every game.
pub fn signed(name: &str, label: String) -> AnyView {
    let icon = match name {
        "begin" | "start" => LuPlay,
        "guess" | "solve" | "succeed" | "typed" => LuCheck,
        "miss" => LuX,
        "give-up" => LuFlag,
        "reveal" => LuEye,
        "foul" => LuBan,
        "pass" => LuSkipForward,
        _ => return label.into_any(),
    };
    view! { <span class="signed"><Icon icon /> {label}</span> }.into_any()
}
