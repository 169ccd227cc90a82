//! The letters, the count and the verdicts.

use std::sync::Arc;

use engine::games::contact::{Action, Board, Contact, Phase};
use engine::kit::seat_set::SeatSet;
use engine::{Millis, Seat, Viewer};
use icondata_lu::{LuEllipsis, LuPause, LuPlay};
use leptos::prelude::*;

use crate::contract::Play;
use crate::kit::talk::{self, Interval, Scene, heading, tap};
use crate::platform::sound::Tone;
use crate::ui::controls::Icon;
use crate::ui::narrator::{Line, narrate};

pub fn scene(play: Play<Contact>, scene: Scene, board: &Board) -> AnyView {
    let (circle, host) = (&board.circle, scene.name(board.circle.lead));
    let (lead, others) = (circle.lead, circle.others().collect::<SeatSet>());
    let who = move |question, action: fn(Seat) -> Action| {
        scene.pick(question, others.iter().collect(), move |seat| play.act(action(seat)))
    };
    let guess = move || scene.other("guess", t!("contact-guess"), who(t!("contact-who-guessed"), Action::Guess));
    let phase = board.phase;
    let more = scene.menu(LuEllipsis, t!("contact-more"), move || {
        let peek = scene.peek("peek-word", Viewer::Seat(lead), t!("talk-peek-word"));
        vec![peek, if phase == Phase::Clues { scene.give_up(tap(play, Action::GiveUp)) } else { guess() }]
    });
    let (class, below, buttons) = match board.phase {
        Phase::Choose => {
            let interval = Interval {
                last: board.last.as_ref().map(|round| super::last_word(round, &play.players.get())),
                title: t!("contact-hosts", name = host),
                hint: t!("contact-hosts-hint"),
                question: t!("contact-who-hosts"),
                lead: Arc::new(move |seat| play.act(Action::Lead(seat))),
                finish: tap(play, Action::Finish),
            };
            return scene.interval(circle, interval);
        }
        Phase::Clues => {
            let hint = if board.options.invented { t!("contact-clues-invented") } else { t!("contact-clues") };
            let title =
                if board.known.is_empty() { t!("contact-no-letters") } else { t!("contact-hosts", name = host) };
            let buttons = vec![guess(), more, scene.main("contact", t!("contact-call"), tap(play, Action::Contact))];
            ("contact clues", heading(title, Some(hint)), buttons)
        }
        Phase::Count(until) => {
            let buttons = vec![
                scene.other("recount", t!("contact-recount"), tap(play, Action::Recount)),
                more,
                scene.main("break", t!("contact-break"), tap(play, Action::Break)),
            ];
            ("contact counting", count(scene, until, board.options.count.into()), buttons)
        }
        Phase::Say => {
            // Only words that match can be the host's, so that is asked next.
            let hit = move || Some(scene.other("hit", t!("contact-hit"), who(t!("contact-who-hit"), Action::Hit)));
            let won = Arc::new(move |seat| play.act(Action::Match(seat)));
            let matched = scene.pick_or(t!("contact-who-began"), others.iter().collect(), won, Arc::new(hit));
            let buttons = vec![
                scene.other("differ", t!("contact-differ"), tap(play, Action::Differ)),
                more,
                scene.main("match", t!("contact-match"), matched),
            ];
            ("contact saying no-news", heading(t!("contact-say"), Some(t!("contact-say-hint"))), buttons)
        }
    };
    (scene.standing(circle), scene.show(class, vec![letters(&board.known), below], buttons)).into_any()
}

/// The known letters as tiles. The blank after them is the same however long the word is.
pub fn letters(known: &str) -> AnyView {
    let tiles = known.chars().map(|letter| view! { <b>{letter.to_uppercase().to_string()}</b> }).collect_view();
    let spelt = known.to_uppercase().chars().map(String::from).collect::<Vec<_>>().join(" ");
    view! {
        <div class="letters" role="img" aria-label=t!("contact-known", known = spelt) style=format!("--tiles:{}", known.chars().count() + 1)>
            <span lang=talk::language(known)>{tiles} <i>"?"</i></span>
        </div>
    }
    .into_any()
}

/// Counts up, aloud and on the screen. A tap pauses it.
fn count(scene: Scene, until: Millis, top: u64) -> AnyView {
    let clock = scene.clock;
    let left = clock.seconds_until(Signal::stored(until));
    let number = Memo::new(move |_| (top + 1).saturating_sub(left.get()).min(top).max(1));
    clock.set_alarm.run(until);
    narrate(move || {
        (!clock.is_paused()).then(|| Line { text: number.get().to_string(), tone: Tone::Tick, occasion: until })
    });
    view! {
        <button
            type="button"
            class="contact-dial"
            title=t!("timer-pause")
            style=move || format!("--done:{}", number.get() * 100 / top.max(1))
            aria-pressed=move || clock.is_paused().to_string()
            on:click=move |_| clock.pause.run(!clock.is_paused())
        >
            <span role="timer">{number}</span>
            {move || view! { <Icon icon=if clock.is_paused() { LuPlay } else { LuPause } /> }}
        </button>
    }
    .into_any()
}
