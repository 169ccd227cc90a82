//! The show: who is on, the clock, and a charade's two parts.

use std::sync::Arc;

use engine::Viewer;
use engine::games::pantomime::{Action, Board, Pantomime, Phase};
use icondata_lu::LuCheck;
use leptos::prelude::*;

use crate::contract::Play;
use crate::kit::talk::{self, Interval, Scene, heading, tap};
use crate::ui::controls::Icon;
use crate::ui::timer::Countdown;

pub fn scene(play: Play<Pantomime>, scene: Scene, board: &Board) -> AnyView {
    let (performer, name) = (board.circle.lead, scene.name(board.circle.lead));
    let mut parts = Vec::new();
    let reveal = tap(play, Action::GiveUp);
    let mut buttons = vec![
        match board.phase {
            Phase::TimeUp => scene.other("give-up", t!("talk-not-guessed"), reveal),
            _ => scene.give_up(reveal),
        },
        scene.main(
            "guess",
            t!("talk-guessed"),
            scene.pick(t!("pantomime-who-guessed"), board.guessers().collect(), move |seat| {
                play.act(Action::Guess(seat))
            }),
        ),
    ];
    match board.phase {
        Phase::Compose | Phase::Read => return interval(play, scene, board),
        Phase::Show(until) => {
            let hint = match board.setter_present() {
                Some(setter) => t!("pantomime-setter-silent", name = scene.name(setter)),
                None => t!("pantomime-no-sound"),
            };
            let title = heading(t!("pantomime-shows", name = name), Some(hint));
            parts.push(view! { <div class="lead">{scene.portrait(performer)} {title}</div> }.into_any());
            parts.extend(until.map(|until| view! { <Countdown clock=scene.clock until /> }.into_any()));
            buttons.insert(0, scene.peek("peek-word", Viewer::Seat(performer), t!("talk-peek-word")));
            if board.is_charade() {
                parts.push(charade(play, scene, board));
            }
        }
        Phase::TimeUp => parts.push(heading(t!("talk-time-up"), Some(t!("talk-time-up-hint")))),
    }
    let class = match board.phase {
        Phase::TimeUp => "time-up no-news",
        _ if board.is_charade() => "crowded no-news",
        Phase::Show(Some(_)) => "timed no-news",
        _ => "on-stage no-news",
    };
    (scene.standing(&board.circle), scene.show(class, parts, buttons)).into_any()
}

fn interval(play: Play<Pantomime>, scene: Scene, board: &Board) -> AnyView {
    let hint = match board.setter.filter(|_| board.phase == Phase::Compose) {
        Some(setter) => t!("pantomime-setter-types", name = scene.name(setter)),
        None => t!("pantomime-others-guess"),
    };
    let interval = Interval {
        last: board.last.as_ref().map(|round| super::last_word(round, &play.players.get())),
        title: t!("pantomime-shows", name = scene.name(board.circle.lead)),
        hint,
        question: t!("pantomime-who-shows"),
        lead: Arc::new(move |seat| play.act(Action::Lead(seat))),
        finish: tap(play, Action::Finish),
    };
    scene.interval(&board.circle, interval)
}

/// A tap on the part that is on marks it as solved, and a tap on the other turns to it.
fn charade(play: Play<Pantomime>, scene: Scene, board: &Board) -> AnyView {
    let part = |(part, solved): (u8, &Option<String>)| {
        let (is_on, title) = (board.on == Some(part), t!("pantomime-part", number = part + 1));
        if let Some(text) = solved {
            return view! { <div class="part solved"><small><Icon icon=LuCheck /> " " {title}</small> {talk::big(text)}</div> }.into_any();
        }
        let action = if is_on { Action::Solve(part) } else { Action::Turn(Some(part)) };
        view! {
            <button
                type="button"
                class="part"
                aria-current=is_on.then_some("step")
                data-move=move || (is_on && scene.live.get()).then_some("part")
                disabled=move || !scene.live.get()
                on:click=move |_| play.act(action.clone())
            >
                <b>{title}</b>
                <small>{if is_on { t!("pantomime-part-on") } else { t!("pantomime-part-waiting") }}</small>
            </button>
        }
        .into_any()
    };
    let is_whole = board.on.is_none();
    view! {
        <div class="charade">
            {(0..).zip(&board.solved).map(part).collect_view()}
            <button
                type="button"
                class="part whole"
                aria-current=is_whole.then_some("step")
                disabled=move || is_whole || !scene.live.get()
                on:click=move |_| play.act(Action::Turn(None))
            >
                <b>{if is_whole { t!("pantomime-whole-on") } else { t!("pantomime-whole") }}</b>
            </button>
        </div>
    }
    .into_any()
}
