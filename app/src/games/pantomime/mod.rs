//! The screens of Pantomime and Charades.

mod table;

use std::sync::Arc;

use engine::games::pantomime::{Action, Board, Event, Pantomime, Phase, Round, View};
use engine::kit::talk::Refusal;
use engine::{OptionValue, Outcome, Seat, Setup, Viewer};
use icondata_lu::{LuDrama, LuLightbulb, LuRefreshCw};
use leptos::prelude::*;

use crate::contract::{Coaching, Play, ScreenExtras, Screens, Timed};
use crate::kit::talk::{self, Field, Revealed, Scene, tap};
use crate::platform::sound::{self, Tone};
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;

impl Screens for Pantomime {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE.with_timed().ending_on_a_verdict().with_coaching();

    fn diagram() -> AnyView {
        let halves = view! {
            <span class="halves"><b>{t!("pantomime-diagram-first")}</b> "+" <b>{t!("pantomime-diagram-second")}</b></span>
        };
        talk::diagram(vec![
            (view! { <Icon icon=LuDrama /> }.into_any(), t!("pantomime-diagram-show")),
            (halves.into_any(), t!("pantomime-diagram-charade")),
            (view! { <Icon icon=LuLightbulb /> }.into_any(), t!("pantomime-diagram-next")),
        ])
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(|events, _| {
            if matches!(events.last(), Some(Event::Solved(_) | Event::Ended(Round { guesser: Some(_), .. }))) {
                sound::play(Tone::Right);
            }
        });
        let key = |View { board, .. }: &View| {
            talk::key((
                board.phase,
                board.on,
                &board.solved,
                board.circle.lead,
                board.circle.played,
                &board.circle.present,
            ))
        };
        let has_left = |event: &Event| matches!(event, Event::Left(_));
        talk::scenes(play, key, has_left, |play, scene, View { board, viewer, parts }| {
            match (board.phase, viewer.seat()) {
                _ if *viewer == Viewer::Table => table::scene(play, scene, board),
                (Phase::Compose, seat) if seat == board.setter => composing(play, scene, board),
                (Phase::Read, seat) if seat == Some(board.circle.lead) => reading(play, scene, board),
                _ => scene.reminder(t!("talk-your-word"), (!parts.is_empty()).then(|| parts.join(" + "))),
            }
        })
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        Some(match event {
            _ if !later.is_empty() => return None,
            Event::Word(_) => return None,
            Event::Typed(seat) => t!("pantomime-typed", name = players.name(*seat)),
            Event::Swapped(seat) => t!("talk-swapped", name = players.name(*seat)),
            Event::Began(seat) => t!("pantomime-shows", name = players.name(*seat)),
            Event::Solved(part) => t!("pantomime-solved", part = part),
            Event::TimeUp => t!("talk-time-up"),
            Event::Ended(round) => t!("talk-word-was", word = round.parts.concat()),
            Event::Left(seat) => t!("news-left", name = players.name(*seat)),
        })
    }

    fn explain(refusal: &Refusal) -> String {
        talk::explain(refusal)
    }

    fn progress(table: &View) -> String {
        talk::progress(&table.board.circle)
    }

    fn ending(View { board, .. }: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let headline = (!board.options.score)
            .then(|| t!("pantomime-ending", guessed = board.guessed, played = board.circle.played));
        let podium = talk::podium("pantomime", players, &outcome.winners, headline);
        (podium, board.last.as_ref().map(|round| talk::revealed(last_word(round, players), players))).into_any()
    }

    fn verdict(View { board, .. }: &View, _: &Outcome, seat: Seat) -> Option<String> {
        board.options.score.then(|| t!("points", count = board.circle.points[seat.index()]))
    }
}

impl Coaching for Pantomime {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        (viewer == Viewer::Table && matches!(table.board.phase, Phase::Show(_))).then_some("pantomime-coach-guess")
    }
}

impl Timed for Pantomime {
    fn is_timed(setup: &Setup) -> bool {
        setup.options.get("timer") == Some(&OptionValue::ON)
    }
}

fn last_word(Round { parts, guesser }: &Round, players: &Players) -> Revealed {
    let caption = match guesser {
        Some(seat) => t!("talk-guessed-by", name = players.name(*seat)),
        None => t!("talk-nobody-guessed"),
    };
    Revealed { caption, text: parts.join(" + "), long: false }
}

fn composing(play: Play<Pantomime>, scene: Scene, board: &Board) -> AnyView {
    let labels = match board.is_charade() {
        true => vec![t!("pantomime-part", number = 1), t!("pantomime-part", number = 2)],
        false => vec![t!("pantomime-field")],
    };
    let fields: Vec<Field> = labels.into_iter().map(|label| Field { label, long: false }).collect();
    // A whole charade may be typed in one field, plus and all.
    let submit = Arc::new(move |mut typed: Vec<String>| {
        typed.retain(|part| !part.trim().is_empty());
        play.try_act(Action::Type(typed.join("+")))
    });
    let pass = scene.other("pass", t!("pantomime-pass"), tap(play, Action::Pass));
    scene.typing(t!("pantomime-type", name = scene.name(board.circle.lead)), &fields, t!("done"), submit, Some(pass))
}

fn reading(play: Play<Pantomime>, scene: Scene, board: &Board) -> AnyView {
    let face = move || {
        let parts = play.view.get().parts;
        let halves = (parts.len() > 1)
            .then(|| view! { <p class="split" lang=talk::language(&parts[0])>{parts.join(" + ")}</p> });
        Some((scene.word(&parts.concat()), halves).into_any())
    };
    let word = Signal::derive(move || Some(play.view.read().parts.concat()).filter(|word| !word.is_empty()));
    let (card, ready) = scene.hold(t!("talk-your-word"), word, face);
    let hint = if board.is_charade() { t!("pantomime-read-charade") } else { t!("pantomime-no-sound") };
    let buttons = vec![
        ready.extra("swap", LuRefreshCw, t!("talk-swap-word"), tap(play, Action::Swap)),
        ready.main("start", t!("pantomime-begin"), tap(play, Action::Start)),
    ];
    scene.show("reading", vec![talk::heading(t!("talk-memorise"), Some(hint)), card], buttons)
}
