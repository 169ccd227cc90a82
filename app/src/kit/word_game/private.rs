//! What one player sees: the card, the words of a blitz, and their turn at the hat.

use std::sync::Arc;

use engine::kit::packs::WORDS;
use engine::kit::word_game::{Action, Board, Phase, View};
use engine::{Millis, Viewer};
use icondata_lu::{LuCheck, LuRefreshCw, LuUsers, LuX};
use leptos::prelude::*;

use super::{Moves, pictures, swipe, table};
use crate::kit::talk::{self, Field, Scene, heading};
use crate::platform::sound::{self, Tone};
use crate::store::packs;
use crate::ui::controls::{Icon, Move};
use crate::ui::timer::Countdown;

pub fn scene(play: Moves, scene: Scene, View { board, viewer, word, .. }: &View) -> AnyView {
    let performs = *viewer == Viewer::Seat(board.performer());
    match board.phase {
        Phase::Hat(writer) if *viewer == Viewer::Seat(writer) => hat(play, scene, board),
        Phase::Read if performs && board.is_blitz() => ready(play, scene, board),
        Phase::Read if performs => reading(play, scene, board),
        Phase::Perform(until) if performs && board.is_blitz() => blitz(play, scene, board, until),
        _ => scene.reminder(if performs { t!("talk-your-word") } else { t!("word-game-their-word") }, word.clone()),
    }
}

/// What to do. Its sign is for those who can't read.
fn task(board: &Board) -> AnyView {
    let form = board.turn.form.id();
    let words = heading(t!("word-game-task", form = form), Some(t!("word-game-rule", form = form)));
    view! { <div class="word-task">{pictures::form_icon(board.turn.form)} {words}</div> }.into_any()
}

fn reading(play: Moves, scene: Scene, board: &Board) -> AnyView {
    let face = move || {
        let View { board, card, word, .. } = play.view.get();
        match card.len() > 1 && board.performer_reads() {
            true => Some(six_words(&card, board.turn.number, board.turn.red)),
            false => word.map(|word| scene.word(&word)),
        }
    };
    let (label, swap) = match board.card_size() {
        1 => (t!("talk-your-word"), t!("talk-swap-word")),
        _ => (t!("word-game-word-number", number = board.turn.number + 1), t!("word-game-swap")),
    };
    let (card, ready) = scene.hold(label, Signal::derive(move || play.view.read().word.clone()), face);
    let can_swap = Signal::derive(move || play.view.read().board.can_swap());
    let buttons = vec![
        ready.only_while(can_swap).extra("swap", LuRefreshCw, swap, play.tap(Action::Swap)),
        ready.main("start", t!("word-game-start-clock"), play.tap(Action::Start)),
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
                {is_red.then(|| view! { <span role="img" aria-label=t!("word-game-open")><Icon icon=LuUsers /></span> })}
            </li>
        }
    };
    view! { <ol class="six-words">{(0..).zip(card).map(row).collect_view()}</ol> }.into_any()
}

fn ready(play: Moves, scene: Scene, board: &Board) -> AnyView {
    // The first word is dealt once the clock runs, and mustn't wait for the pack to be read.
    wasm_bindgen_futures::spawn_local(async { drop(packs::open(&WORDS).await) });
    let seconds = board.turn_length().div_ceil(1000);
    let hint = match board.turn.time_left {
        Some(_) => t!("word-game-time-left", count = seconds),
        None => t!("word-game-blitz-hint", seconds = seconds, form = board.turn.form.id()),
    };
    let parts = vec![task(board), view! { <p>{hint}</p> }.into_any(), swipe::legend(board)];
    let dealt = scene.only_while(Signal::derive(move || play.view.read().board.words_to_deal().is_none()));
    scene.show("ready", parts, vec![dealt.main("start", t!("word-game-start-clock"), play.tap(Action::Start))])
}

/// There is no time to hold a card here, so the word lies open; but not while the clock is stopped.
fn blitz(play: Moves, scene: Scene, board: &Board, until: Millis) -> AnyView {
    let word = Memo::new(move |_| play.view.get().word.filter(|_| !scene.clock.is_paused()));
    let dealt = scene.only_while(Signal::derive(move || word.read().is_some())).live;
    let can_skip = Signal::derive(move || dealt.get() && play.view.read().board.can_skip());
    let next = move |guessed: bool, is_tap: bool| {
        let action = Action::Next(guessed);
        if is_tap {
            play.act(action)
        } else {
            play.act_without_tap(action)
        }
        if guessed {
            sound::play(Tone::Right);
        }
    };
    let count = move || {
        let board = &play.view.read().board;
        let left = board.options.has_rounds().then(|| t!("word-game-in-hat", count = board.in_hat));
        [t!("word-game-scored", count = board.guessed())].into_iter().chain(left).collect::<Vec<_>>().join(" · ")
    };
    let face = move || word.get().map(|word| scene.word(&word));
    let parts = vec![
        view! { <Countdown clock=scene.clock until /> }.into_any(),
        swipe::card(face.into_any(), [can_skip, dealt], Callback::new(move |guessed| next(guessed, false))),
        view! { <small>{count}</small> }.into_any(),
    ];
    let foul = view! {
        <Move name="foul" rapid=true enabled=dealt on_tap=move || play.act(Action::Foul)>{t!("word-game-foul")}</Move>
    };
    let label = swipe::skip_label(board);
    let skip = view! {
        <Move name="skip" rapid=true enabled=can_skip on_tap=move || next(false, true)>
            <span><Icon icon=LuX /> " " {label}</span>
        </Move>
    };
    let guess = view! {
        <Move name="guess" main=true rapid=true enabled=dealt on_tap=move || next(true, true)>
            <span><Icon icon=LuCheck /> " " {t!("talk-guessed")}</span>
        </Move>
    };
    let has_foul = !board.options.is_race();
    let others =
        has_foul.then(|| foul.into_any()).into_iter().chain(board.options.has_skips().then(|| skip.into_any()));
    scene.show("reading rushing", parts, others.chain([guess.into_any()]).collect())
}

fn hat(play: Moves, scene: Scene, board: &Board) -> AnyView {
    let field = |number: u8| Field { label: t!("word-game-word-number", number = number), long: false };
    let fields: Vec<Field> = (1..=board.options.hat_words).map(field).collect();
    let submit = Arc::new(move |words| play.try_act(Action::Add(words)));
    scene.typing(t!("word-game-hat-type"), &fields, t!("word-game-hat-add"), submit, None)
}
