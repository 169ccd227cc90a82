//! What Say, Show, Draw adds to the screens in [`word_game`](crate::kit::word_game).

use engine::Viewer;
use engine::games::word_cards::Rules;
use engine::kit::word_game::{Board, Form, Phase};
use leptos::prelude::*;

use crate::kit::talk;
use crate::kit::word_game::{Looks, form_icon};

impl Looks for Rules {
    fn diagram() -> AnyView {
        let card = |red: u8, called: u8| {
            let line = |number: u8| view! { <b class:red={number == red} class:called={number == called}>{number}</b> };
            view! { <span class="little-card">{(1..=6).map(line).collect_view()}</span> }.into_any()
        };
        let forms = view! { <span class="little-forms">{Form::ALL.map(form_icon)}</span> };
        talk::diagram(vec![
            (card(0, 3), t!("word-cards-diagram-number")),
            (forms.into_any(), t!("word-cards-diagram-forms")),
            (card(5, 5), t!("word-cards-diagram-red")),
        ])
    }

    fn coaching(board: &Board, viewer: Viewer) -> Option<&'static str> {
        match board.phase {
            Phase::Call => Some("word-cards-coach-call"),
            // The pad needs the room, and an open round has the teams' buttons instead of the one that the line names.
            Phase::Perform(_) if board.has_pad() || board.is_open() => None,
            Phase::Perform(_) if viewer == Viewer::Table => Some("word-cards-coach-guess"),
            _ => None,
        }
    }
}
