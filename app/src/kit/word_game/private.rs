//! What one player sees: the card, the words of a blitz, and their turn at the hat.

use std::sync::Arc;

use engine::games::word_cards::{Action, Board, Phase, View, WordCards};
use engine::{Millis, Viewer};
use icondata_lu::{LuRefreshCw, LuUsers};
use leptos::prelude::*;

use super::{pictures, table};
use crate::contract::Play;
use crate::kit::talk::{self, Field, Scene, Tap, heading, tap};
use crate::platform::sound::{self, Tone};
use crate::ui::controls::{Icon, Move};
use crate::ui::timer::Countdown;

pub fn scene(play: Play<WordCards>, scene: Scene, View { board, viewer, word, .. }: &View) -> AnyView {
    let performs = *viewer == Viewer::Seat(board.performer());
    match board.phase {
        Phase::Hat(writer) if *viewer == Viewer::Seat(writer) => hat(play, scene, board),
        Phase::Read if performs && board.is_blitz() => ready(play, scene, board),
        Phase::Read if performs => reading(play, scene, board),
        Phase::Perform(until) if performs && board.is_blitz() => blitz(play, scene, until),
        _ => scene.reminder(if performs { t!("talk-your-word") } else { t!("word-cards-their-word") }, word.clone()),
    }
}

fn task(board: &Board) -> AnyView {
    let form = board.turn.form.id();
    heading(t!("word-cards-task", form = form), Some(t!("word-cards-rule", form = form)))
}

fn reading(play: Play<WordCards>, scene: Scene, board: &Board) -> AnyView {
    let face = move || {
        let View { board, card, word, .. } = play.view.get();
        match card.len() {
            1 => word.map(|word| talk::big(&word)),
            _ => Some(six_words(&card, board.turn.number, board.turn.red)),
        }
    };
    let dealt = scene.only_while(Signal::derive(move || play.view.read().word.is_some()));
    let (label, swap) = match board.card_size() {
        1 => (t!("talk-your-word"), t!("talk-swap-word")),
        _ => (t!("word-cards-word-number", number = board.turn.number + 1), t!("word-cards-swap")),
    };
    let (card, ready) = dealt.hold(label, face);
    let can_swap = Signal::derive(move || play.view.read().board.can_swap());
    let buttons = vec![
        ready.only_while(can_swap).extra("swap", LuRefreshCw, swap, tap(play, Action::Swap)),
        ready.main("start", t!("word-cards-start-clock"), tap(play, Action::Start)),
    ];
    scene.show("reading", [task(board)].into_iter().chain(table::open_round(board)).chain([card]).collect(), buttons)
}

fn six_words(card: &[String], called: u8, red: Option<u8>) -> AnyView {
    let row = |(number, word): (u8, &String)| {
        let is_red = red == Some(number);
        view! {
            <li class:red=is_red aria-current=(number == called).then_some("true")>
                <b>{number + 1}</b>
                {talk::big(word)}
                {is_red.then(|| view! { <span role="img" aria-label=t!("word-cards-open")><Icon icon=LuUsers /></span> })}
            </li>
        }
    };
    view! { <ol class="six-words">{(0..).zip(card).map(row).collect_view()}</ol> }.into_any()
}

fn ready(play: Play<WordCards>, scene: Scene, board: &Board) -> AnyView {
    let hint = t!("word-cards-blitz-hint", seconds = board.options.seconds, form = board.turn.form.id());
    let parts = vec![pictures::form_icon(board.turn.form), task(board), view! { <p>{hint}</p> }.into_any()];
    scene.show("ready", parts, vec![scene.main("start", t!("word-cards-start-clock"), tap(play, Action::Start))])
}

/// There is no time to hold a card here, so the word lies open; but not while the clock is stopped.
fn blitz(play: Play<WordCards>, scene: Scene, until: Millis) -> AnyView {
    let word = Memo::new(move |_| play.view.get().word.filter(|_| !scene.clock.is_paused()));
    let count = move || play.view.read().board.turn.list.iter().filter(|(_, guessed)| *guessed).count();
    let dealt = scene.only_while(Signal::derive(move || word.read().is_some()));
    let parts = vec![
        view! { <Countdown clock=scene.clock until /> }.into_any(),
        view! { <div class="secret-card" data-secret aria-live="polite">{move || word.get().map(|word| talk::big(&word))}</div> }.into_any(),
        view! { <small>{move || t!("word-cards-scored", count = count())}</small> }.into_any(),
    ];
    let guessed = Arc::new(move || {
        if play.try_act(Action::Next(true)) {
            sound::play(Tone::Right);
        }
    });
    let verdict = |name, label: String, tap: Tap| {
        view! { <Move name main={name == "guess"} rapid=true enabled=dealt.live on_tap=move || tap()>{label}</Move> }
            .into_any()
    };
    let buttons = vec![
        verdict("foul", t!("word-cards-foul"), tap(play, Action::Foul)),
        verdict("skip", t!("word-cards-skip"), tap(play, Action::Next(false))),
        verdict("guess", t!("talk-guessed"), guessed),
    ];
    scene.show("reading", parts, buttons)
}

fn hat(play: Play<WordCards>, scene: Scene, board: &Board) -> AnyView {
    let field = |number: u8| Field { label: t!("word-cards-word-number", number = number), long: false };
    let fields: Vec<Field> = (1..=board.options.hat_words).map(field).collect();
    let submit = Arc::new(move |words| play.try_act(Action::Add(words)));
    scene.typing(t!("word-cards-hat-type"), &fields, t!("word-cards-hat-add"), submit, None)
}
