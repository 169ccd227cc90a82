//! What the Hat adds to the screens in [`word_game`](crate::kit::word_game).

use engine::Viewer;
use engine::games::hat::Rules;
use engine::kit::word_game::{Board, Phase, ROUNDS};
use leptos::prelude::*;

use crate::kit::talk;
use crate::kit::word_game::{Looks, awaits_first_swipe, form_icon};

impl Looks for Rules {
    fn diagram() -> AnyView {
        talk::diagram(ROUNDS.map(|form| (form_icon(form), t!("hat-diagram", form = form.id()))).into())
    }

    fn coaching(board: &Board, viewer: Viewer) -> Option<&'static str> {
        match board.phase {
            _ if awaits_first_swipe(board, viewer) => Some("hat-coach-swipe"),
            Phase::Review => Some("hat-coach-remember"),
            _ => None,
        }
    }
}
