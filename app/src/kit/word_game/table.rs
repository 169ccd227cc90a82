//! The table, from the blind number to the verdict.

use engine::games::word_cards::{Action, Board, CARD, Form, Phase, WordCards};
use engine::{Millis, Viewer};
use icondata_lu::{LuCheck, LuFlag, LuUsers, LuX};
use leptos::prelude::*;

use super::{keepsake, pad, pictures, teams};
use crate::contract::Play;
use crate::kit::talk::{self, Scene, heading, tap};
use crate::ui::art;
use crate::ui::controls::{Icon, Move};
use crate::ui::timer::Countdown;

pub fn scene(play: Play<WordCards>, scene: Scene, board: &Board) -> AnyView {
    let finish = || {
        let label = if board.is_ending() { t!("word-cards-stop") } else { t!("talk-finish") };
        Vec::from_iter((board.turns > 0).then(|| scene.extra("finish", LuFlag, label, tap(play, Action::Finish))))
    };
    let left = Some(super::progress(board));
    let (class, parts, buttons) = match board.phase {
        Phase::Hat(_) => ("hat", vec![art::picture("talk", "hat"), heading(t!("word-cards-hat"), left)], Vec::new()),
        Phase::Form => {
            let title = t!("word-cards-which-form", name = scene.name(board.performer()));
            ("choosing", vec![heading(title, left), forms(play, scene)], finish())
        }
        Phase::Call => ("choosing", vec![performer(scene, board, left), numbers(play, scene, board)], finish()),
        Phase::Perform(until) if !board.is_blitz() => return performing(play, scene, board, until),
        Phase::Perform(_) => {
            ("no-news", vec![performer(scene, board, Some(t!("word-cards-blitz-paused")))], Vec::new())
        }
        Phase::TimeUp => {
            let title = heading(t!("talk-time-up"), Some(t!("talk-time-up-hint")));
            let sketch = board.has_pad().then(|| pad::picture(play));
            let miss = scene.other("miss", t!("talk-not-guessed"), tap(play, Action::Miss));
            ("time-up no-news", [title].into_iter().chain(sketch).collect(), vec![miss, guesses(play, scene, board)])
        }
        Phase::Review => {
            let title = heading(t!("word-cards-review"), Some(t!("word-cards-review-hint")));
            let count = move || play.view.read().board.turn.list.iter().filter(|(_, guessed)| *guessed).count();
            let confirm = view! {
                <Move name="confirm" main=true enabled=scene.live on_tap=move || play.act(Action::Confirm)>
                    {move || t!("word-cards-confirm", count = count())}
                </Move>
            };
            ("no-news", vec![title, list(play, scene, board)], vec![confirm.into_any()])
        }
        Phase::Read | Phase::LineUp | Phase::Over => {
            ("next-up", open_round(board).into_iter().chain([performer(scene, board, left)]).collect(), finish())
        }
    };
    let is_between_turns = matches!(board.phase, Phase::Form | Phase::Call | Phase::Read);
    let drawing = is_between_turns.then(|| keepsake::button(board, &scene.players.read_untracked())).flatten();
    (strip(board, drawing), scene.show(class, parts, buttons)).into_any()
}

fn strip(board: &Board, drawing: Option<AnyView>) -> AnyView {
    let on_turn = (!matches!(board.phase, Phase::Hat(_))).then_some(board.turn.team);
    view! { <div class="standing">{teams::scores(board, on_turn)} {drawing}</div> }.into_any()
}

fn performer(scene: Scene, board: &Board, hint: Option<String>) -> AnyView {
    let title = t!("word-cards-performs", name = scene.name(board.performer()), form = board.turn.form.id());
    view! {
        <div class="lead">
            <span class="performer">{scene.portrait(board.performer())} {pictures::form_icon(board.turn.form)}</span>
            {heading(title, hint)}
        </div>
    }
    .into_any()
}

pub fn open_round(board: &Board) -> Option<AnyView> {
    let words = if board.tie_break { t!("word-cards-open-leaders") } else { t!("word-cards-open") };
    board.is_open().then(|| view! { <p class="open-round"><Icon icon=LuUsers /> " " {words}</p> }.into_any())
}

/// One of a few large tiles that each make a move.
fn tile(play: Play<WordCards>, scene: Scene, name: &'static str, action: Action, face: AnyView) -> AnyView {
    view! {
        <button type="button" data-move=move || scene.live.get().then_some(name) disabled=move || !scene.live.get() on:click=move |_| play.act(action.clone())>
            {face}
        </button>
    }
    .into_any()
}

fn forms(play: Play<WordCards>, scene: Scene) -> AnyView {
    let form = |form: Form| {
        let face = (pictures::form_icon(form), t!("word-cards-form", form = form.id()));
        tile(play, scene, "form", Action::Choose(form), face.into_any())
    };
    view! { <div class="forms">{Form::ALL.map(form)}</div> }.into_any()
}

/// The card, face down.
fn numbers(play: Play<WordCards>, scene: Scene, board: &Board) -> AnyView {
    let number = |number: u8| tile(play, scene, "number", Action::Call(number), (number + 1).into_any());
    view! {
        <div class="blind-card">
            <p>{t!("word-cards-call", team = teams::name(&board.rivals().badge))}</p>
            <div>{(0..CARD as u8).map(number).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn performing(play: Play<WordCards>, scene: Scene, board: &Board, until: Millis) -> AnyView {
    let clock = view! { <Countdown clock=scene.clock until /> }.into_any();
    let judge = board.rivals().members.first().filter(|_| !board.is_open() && !board.options.together);
    let peeks = view! {
        <div class="peeks">
            {scene.peek("peek-word", Viewer::Seat(board.performer()), t!("talk-peek-word"))}
            {judge.map(|&seat| scene.peek("judge", Viewer::Seat(seat), t!("word-cards-judge", name = scene.name(seat))))}
        </div>
    };
    let mut buttons = vec![
        scene.other("foul", t!("word-cards-foul"), tap(play, Action::Foul)),
        scene.give_up(tap(play, Action::Miss)),
    ];
    buttons.push(guesses(play, scene, board));
    let mut parts = Vec::from_iter(open_round(board));
    if board.has_pad() {
        parts.push(pad::pad(play, scene));
        return (
            view! { <div class="standing drawing">{clock} {peeks}</div> },
            scene.show("drawing no-news", parts, buttons),
        )
            .into_any();
    }
    parts.extend([
        performer(scene, board, Some(t!("word-cards-rule", form = board.turn.form.id()))),
        clock,
        peeks.into_any(),
    ]);
    (strip(board, None), scene.show("timed no-news", parts, buttons)).into_any()
}

/// In an open round, a button for each team that can take the card.
fn guesses(play: Play<WordCards>, scene: Scene, board: &Board) -> AnyView {
    if !board.is_open() {
        return scene.main("guess", t!("talk-guessed"), tap(play, Action::Guess(board.turn.team)));
    }
    let button = |team: u8| {
        let badge = &board.teams[usize::from(team)].badge;
        let face = (teams::sign(badge), view! { <span>{teams::name(badge)}</span> });
        view! { <Move name="guess" main=true enabled=scene.live on_tap=move || play.act(Action::Guess(team))>{face}</Move> }
    };
    let buttons = board.guessers().into_iter().map(button).collect_view();
    view! { <fieldset class="who-guessed"><legend>{t!("word-cards-who-guessed")}</legend> {buttons}</fieldset> }
        .into_any()
}

/// The words of a blitz. A tap changes a verdict.
fn list(play: Play<WordCards>, scene: Scene, board: &Board) -> AnyView {
    let row = |(index, (word, _)): (u16, &(String, bool))| {
        let guessed =
            Memo::new(move |_| play.view.read().board.turn.list.get(usize::from(index)).is_some_and(|entry| entry.1));
        view! {
            <button type="button" aria-pressed=move || guessed.get().to_string() disabled=move || !scene.live.get() on:click=move |_| play.act(Action::Correct(index))>
                {move || view! { <Icon icon=if guessed.get() { LuCheck } else { LuX } /> }}
                <span lang=talk::language(word)>{word.clone()}</span>
            </button>
        }
    };
    view! { <div class="word-list">{(0..).zip(&board.turn.list).map(row).collect_view()}</div> }.into_any()
}
