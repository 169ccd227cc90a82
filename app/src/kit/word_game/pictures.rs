//! The forms' signs, and the Hat's three rounds.

use engine::kit::word_game::{Board, Form, ROUNDS};
use icondata_lu::{LuDrama, LuMessageCircle, LuPencil, LuWholeWord};
use leptos::prelude::*;

use crate::ui::controls::Icon;

pub fn form_icon(form: Form) -> AnyView {
    let icon = match form {
        Form::Explain => LuMessageCircle,
        Form::Mime => LuDrama,
        Form::Draw => LuPencil,
        Form::Clue => LuWholeWord,
    };
    view! { <Icon icon /> }.into_any()
}

/// In the Hat, which round it is.
pub fn rounds(board: &Board) -> Option<AnyView> {
    let round = |(round, form): (u8, Form)| {
        let label = t!("word-game-form", form = form.id());
        view! { <li aria-current=(round == board.round).then_some("step")>{form_icon(form)} {label}</li> }
    };
    let rounds = || view! { <ol class="hat-rounds">{(0..).zip(ROUNDS).map(round).collect_view()}</ol> }.into_any();
    board.options.has_rounds().then(rounds)
}
