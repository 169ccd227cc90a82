//! What Blitz adds to the screens in [`word_game`](crate::kit::word_game).

use engine::Viewer;
use engine::games::blitz::Rules;
use engine::kit::word_game::{Board, Phase};
use icondata_lu::{LuArrowLeftRight, LuBellRing, LuTrophy};
use leptos::prelude::*;

use crate::kit::talk;
use crate::kit::word_game::{Looks, awaits_first_swipe};
use crate::ui::controls::Icon;

impl Looks for Rules {
    fn diagram() -> AnyView {
        let sign = |icon| view! { <Icon icon /> }.into_any();
        talk::diagram(vec![
            (sign(LuArrowLeftRight), t!("blitz-diagram-swipe")),
            (sign(LuBellRing), t!("blitz-diagram-bell")),
            (sign(LuTrophy), t!("blitz-diagram-target")),
        ])
    }

    fn coaching(board: &Board, viewer: Viewer) -> Option<&'static str> {
        match board.phase {
            _ if awaits_first_swipe(board, viewer) => Some("blitz-coach-swipe"),
            Phase::TimeUp if viewer == Viewer::Table && board.is_open() => Some("blitz-coach-last-word"),
            _ => None,
        }
    }
}
