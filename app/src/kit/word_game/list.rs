//! The list that the table corrects after a turn of many words.

use engine::kit::word_game::{Action, Board};
use icondata_lu::{LuCheck, LuX};
use leptos::prelude::*;

use super::{Moves, teams};
use crate::kit::talk::{self, Scene};
use crate::ui::controls::{Icon, Move};

/// A tap changes a verdict.
pub fn words(play: Moves, scene: Scene, board: &Board) -> AnyView {
    let listed = |(index, (word, _)): (u16, &(String, bool))| {
        let guessed = move || play.view.read().board.turn.list.get(usize::from(index)).is_some_and(|entry| entry.1);
        row(play, scene, word, Signal::derive(guessed), Action::Correct(index), None)
    };
    let last = board.turn.last_word.as_ref().map(|(word, _)| last_word(play, scene, word));
    view! { <div class="word-list">{(0..).zip(&board.turn.list).map(listed).collect_view()} {last}</div> }.into_any()
}

/// Blitz's last word says whose it is.
fn last_word(play: Moves, scene: Scene, word: &str) -> AnyView {
    let taker = Memo::new(move |_| {
        let board = &play.view.read().board;
        board.last_word_taker().map(|team| board.teams[team].badge.clone())
    });
    let whose = move || match taker.get() {
        Some(badge) => (teams::sign(&badge), teams::name(&badge)).into_any(),
        None => t!("word-game-last-word").into_any(),
    };
    let note = view! { <small>{whose}</small> }.into_any();
    row(play, scene, word, Signal::derive(move || taker.read().is_some()), Action::CorrectLast, Some(note))
}

fn row(play: Moves, scene: Scene, word: &str, guessed: Signal<bool>, change: Action, note: Option<AnyView>) -> AnyView {
    view! {
        <button type="button" aria-pressed=move || guessed.get().to_string() disabled=move || !scene.live.get() on:click=move |_| play.act(change.clone())>
            {move || view! { <Icon icon=if guessed.get() { LuCheck } else { LuX } /> }}
            <span lang=talk::language(word)>{word.to_owned()}</span>
            {note}
        </button>
    }
    .into_any()
}

pub fn confirm(play: Moves, scene: Scene) -> AnyView {
    let points = move || format!("{:+}", play.view.read().board.points()).replace('-', "−");
    view! {
        <Move name="confirm" main=true enabled=scene.live on_tap=move || play.act(Action::Confirm)>
            {move || t!("word-game-confirm", points = points())}
        </Move>
    }
    .into_any()
}
