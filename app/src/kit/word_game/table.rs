//! The table, from the blind number to the verdict.

use engine::kit::word_game::{Action, Board, CARD, Form, Phase};
use engine::{Millis, Viewer};
use icondata_lu::{LuBellRing, LuFlag, LuUsers};
use leptos::prelude::*;

use super::{Moves, gallery, list, pad, pictures, teams, words};
use crate::kit::talk::{Scene, heading};
use crate::ui::art;
use crate::ui::controls::{Icon, Move};
use crate::ui::timer::Countdown;

/// More names than this wouldn't fit on a line or two.
const MOST_NAMED: usize = 3;

pub fn scene(play: Moves, scene: Scene, board: &Board) -> AnyView {
    let finish = || {
        let label = if board.is_ending() { t!("word-game-stop") } else { t!("talk-finish") };
        Vec::from_iter((board.turns > 0).then(|| scene.extra("finish", LuFlag, label, play.tap(Action::Finish))))
    };
    let left = Some(words::progress(board));
    let (class, parts, buttons) = match board.phase {
        Phase::Hat(_) => ("hat", vec![art::picture("talk", "hat"), heading(t!("word-game-hat"), left)], Vec::new()),
        Phase::Form => {
            let title = t!("word-game-which-form", name = scene.name(board.performer()));
            ("choosing", vec![heading(title, left), forms(play, scene)], finish())
        }
        Phase::Call => ("choosing", vec![performer(scene, board, left), numbers(play, scene, board)], finish()),
        Phase::Perform(until) if !board.is_blitz() => return performing(play, scene, board, until),
        Phase::Perform(_) => ("no-news", vec![performer(scene, board, Some(t!("word-game-paused")))], Vec::new()),
        Phase::TimeUp => {
            let miss = scene.other("miss", t!("talk-not-guessed"), play.tap(Action::Miss));
            ("time-up no-news", time_up(play, scene, board), vec![miss, guesses(play, scene, board)])
        }
        Phase::Review => {
            let title = heading(t!("word-game-review"), Some(t!("word-game-review-hint")));
            ("no-news", vec![title, list::words(play, scene, board)], vec![list::confirm(play, scene)])
        }
        Phase::Read | Phase::LineUp | Phase::Over => {
            let above = pictures::rounds(board).into_iter().chain(open_round(board));
            let below = [performer(scene, board, left)].into_iter().chain(only_guessing(scene, board));
            ("next-up", above.chain(below).collect(), finish())
        }
    };
    let is_between_turns = matches!(board.phase, Phase::Form | Phase::Call | Phase::Read);
    let drawing = is_between_turns.then(|| gallery::last(board, &scene.players.read_untracked())).flatten();
    let class = if drawing.is_some() { "choosing unveiling" } else { class };
    (strip(board), scene.show(class, drawing.into_iter().chain(parts).collect(), buttons)).into_any()
}

fn strip(board: &Board) -> AnyView {
    let on_turn = (!matches!(board.phase, Phase::Hat(_))).then_some(board.turn.team);
    view! { <div class="standing">{teams::scores(board, on_turn)}</div> }.into_any()
}

/// Blitz's last word may have come up just before the bell, so its performer can look again.
fn time_up(play: Moves, scene: Scene, board: &Board) -> Vec<AnyView> {
    if board.options.is_race() && board.is_open() {
        let hint = t!("word-game-last-word-hint", name = scene.name(board.performer()));
        let peek = scene.peek("peek-word", Viewer::Seat(board.performer()), t!("talk-peek-word"));
        let bell = view! { <Icon icon=LuBellRing /> }.into_any();
        return vec![
            bell,
            heading(t!("word-game-last-word"), Some(hint)),
            view! { <div class="peeks">{peek}</div> }.into_any(),
        ];
    }
    let title = heading(t!("talk-time-up"), Some(t!("talk-time-up-hint")));
    [title].into_iter().chain(board.has_pad().then(|| pad::picture(play))).collect()
}

fn performer(scene: Scene, board: &Board, hint: Option<String>) -> AnyView {
    let title = t!("word-game-performs", name = scene.name(board.performer()), form = board.turn.form.id());
    view! {
        <div class="lead">
            <span class="performer">{scene.portrait(board.performer())} {pictures::form_icon(board.turn.form)}</span>
            {heading(title, hint)}
        </div>
    }
    .into_any()
}

/// Who guesses, since nothing else after the line-up says who is in which team.
fn teammates(scene: Scene, board: &Board) -> Option<AnyView> {
    if board.is_open() || board.options.together {
        return None;
    }
    let seats: Vec<_> = board.team().members.iter().copied().filter(|&seat| seat != board.performer()).collect();
    let words = match seats.len() {
        count @ ..=MOST_NAMED => {
            t!("word-game-guessers", names = scene.players.read_untracked().names(&seats), count = count)
        }
        _ => t!("word-game-team-guesses", team = teams::name(&board.team().badge)),
    };
    Some(view! { <small data-testid="guessers">{words}</small> }.into_any())
}

/// Why the turn passes somebody by: they can't read, and came after the hat was filled with plain words.
fn only_guessing(scene: Scene, board: &Board) -> Option<AnyView> {
    let seats: Vec<_> = board.only_guess.iter().filter(|&seat| board.team_of(seat).is_some()).collect();
    let words =
        || t!("word-game-only-guess", names = scene.players.read_untracked().names(&seats), count = seats.len());
    (!seats.is_empty()).then(|| view! { <small data-testid="only-guess">{words()}</small> }.into_any())
}

pub fn open_round(board: &Board) -> Option<AnyView> {
    let words = if board.tie_break { t!("word-game-open-leaders") } else { t!("word-game-open") };
    board.is_open().then(|| view! { <p class="open-round"><Icon icon=LuUsers /> " " {words}</p> }.into_any())
}

/// One of a few large tiles that each make a move.
fn tile(play: Moves, scene: Scene, name: &'static str, action: Action, face: AnyView) -> AnyView {
    view! {
        <button type="button" data-move=move || scene.live.get().then_some(name) disabled=move || !scene.live.get() on:click=move |_| play.act(action.clone())>
            {face}
        </button>
    }
    .into_any()
}

fn forms(play: Moves, scene: Scene) -> AnyView {
    let form = |form: Form| {
        let face = (pictures::form_icon(form), t!("word-game-form", form = form.id()));
        tile(play, scene, "form", Action::Choose(form), face.into_any())
    };
    view! { <div class="forms">{Form::ALL.map(form)}</div> }.into_any()
}

/// The card, face down.
fn numbers(play: Moves, scene: Scene, board: &Board) -> AnyView {
    let number = |number: u8| tile(play, scene, "number", Action::Call(number), (number + 1).into_any());
    view! {
        <div class="blind-card">
            <p>{t!("word-game-call", team = teams::name(&board.rivals().badge))}</p>
            <div>{(0..CARD as u8).map(number).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn performing(play: Moves, scene: Scene, board: &Board, until: Millis) -> AnyView {
    let clock = view! { <Countdown clock=scene.clock until /> }.into_any();
    let peeks = view! {
        <div class="peeks">
            {scene.peek("peek-word", Viewer::Seat(board.performer()), t!("talk-peek-word"))}
            {board.judge().map(|seat| scene.peek("judge", Viewer::Seat(seat), t!("word-game-judge", name = scene.name(seat))))}
        </div>
    };
    let mut buttons =
        vec![scene.other("foul", t!("word-game-foul"), play.tap(Action::Foul)), scene.give_up(play.tap(Action::Miss))];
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
    parts.extend([performer(scene, board, Some(t!("word-game-rule", form = board.turn.form.id()))), clock]);
    parts.extend(teammates(scene, board));
    parts.push(peeks.into_any());
    (strip(board), scene.show("timed no-news", parts, buttons)).into_any()
}

/// In an open round, a button for each team that can take the card.
fn guesses(play: Moves, scene: Scene, board: &Board) -> AnyView {
    if !board.is_open() {
        return scene.main("guess", t!("talk-guessed"), play.tap(Action::Guess(board.turn.team)));
    }
    let button = |team: u8| {
        let badge = &board.teams[usize::from(team)].badge;
        let face = (teams::sign(badge), view! { <span>{teams::name(badge)}</span> });
        view! { <Move name="guess" main=true enabled=scene.live on_tap=move || play.act(Action::Guess(team))>{face}</Move> }
    };
    let buttons = board.guessers().into_iter().map(button).collect_view();
    view! { <fieldset class="who-guessed"><legend>{t!("word-game-who-guessed")}</legend> {buttons}</fieldset> }
        .into_any()
}
