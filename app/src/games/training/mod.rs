//! The screens of Applause.

use std::sync::Arc;

use engine::games::training::{Action, Board, Event, Reward, Round, Training, View};
use engine::kit::talk::{Place, Refusal};
use engine::{Millis, Outcome, Seat, Viewer};
use icondata_lu::{LuDoorOpen, LuFootprints, LuKeyboard, LuRefreshCw};
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use crate::contract::{Coaching, Play, ScreenExtras, Screens};
use crate::kit::talk::{self, Field, Interval, Revealed, Scene, heading, tap};
use crate::platform::sound::{self, Tone};
use crate::ui::art;
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;
use crate::ui::timer::{Stopwatch, minutes};

impl Screens for Training {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE.ending_on_a_verdict().with_coaching();

    fn diagram() -> AnyView {
        talk::diagram(vec![
            (view! { <Icon icon=LuDoorOpen /> }.into_any(), t!("training-diagram-leave")),
            (view! { <Icon icon=LuFootprints /> }.into_any(), t!("training-diagram-try")),
            (
                view! { <span class="reward">{art::picture("talk", "applause")}</span> }.into_any(),
                t!("training-diagram-clap"),
            ),
        ])
    }

    fn screen(play: Play<Self>) -> AnyView {
        let key = |View { board, .. }: &View| {
            talk::key((board.since, board.circle.lead, board.circle.played, &board.circle.present))
        };
        let has_left = |event: &Event| matches!(event, Event::Left(_));
        talk::scenes(play, key, has_left, |play, scene, View { board, viewer, task, .. }| {
            match (*viewer, board.since) {
                (Viewer::Table, Some(since)) => teaching(play, scene, board, since),
                (Viewer::Table, None) => interval(play, scene, board),
                (viewer, None) if viewer == board.trainers() => agreeing(play, scene, board),
                _ => {
                    let warning = t!("training-hide", name = scene.name(board.circle.lead));
                    scene.reminder_with(warning, t!("training-task"), task.clone())
                }
            }
        })
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        Some(match event {
            _ if !later.is_empty() => return None,
            Event::Task(_) => return None,
            Event::Began(seat) => t!("training-returns", name = players.name(*seat)),
            Event::Ended(round) => t!("training-task-was", task = &round.task),
            Event::Left(seat) => t!("news-left", name = players.name(*seat)),
        })
    }

    fn explain(refusal: &Refusal) -> String {
        talk::explain(refusal)
    }

    fn progress(table: &View) -> String {
        talk::progress(&table.board.circle)
    }

    fn ending(View { board, .. }: &View, _: &Outcome, players: &Players) -> AnyView {
        let headline = t!("training-ending", learnt = board.learnt, played = board.circle.played);
        let last = board.last.as_ref().map(|round| talk::revealed(last_task(round, players), players));
        (talk::podium("training", players, &[], Some(headline)), last).into_any()
    }

    fn verdict(table: &View, _: &Outcome, seat: Seat) -> Option<String> {
        table.board.best[seat.index()].map(|time| t!("training-best", time = minutes(time / 1000)))
    }
}

impl Coaching for Training {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        (viewer == Viewer::Table && table.board.since.is_some()).then_some("training-coach-reward")
    }
}

fn last_task(Round { pupil, task, time }: &Round, players: &Players) -> Revealed {
    let caption = match time {
        Some(time) => t!("training-done-in", name = players.name(*pupil), time = minutes(time / 1000)),
        None => t!("training-not-done"),
    };
    Revealed { caption, text: task.clone(), long: false }
}

/// The place, as messages select on it: their wording differs on a train, where nobody is sent out.
fn place(board: &Board) -> &'static str {
    if board.options.place == Place::Train { "train" } else { "other" }
}

fn interval(play: Play<Training>, scene: Scene, board: &Board) -> AnyView {
    let interval = Interval {
        last: board.last.as_ref().map(|round| last_task(round, &play.players.get())),
        title: t!("training-leaves", name = scene.name(board.circle.lead), place = place(board)),
        hint: t!("training-leaves-hint"),
        question: t!("training-who-leaves"),
        lead: Arc::new(move |seat| play.act(Action::Lead(seat))),
        finish: tap(play, Action::Finish),
    };
    scene.interval(&board.circle, interval)
}

/// The pupil is out of the room and everybody else reads it at once, so the action lies open.
fn agreeing(play: Play<Training>, scene: Scene, board: &Board) -> AnyView {
    let task = Memo::new(move |_| play.view.get().task);
    let dealt = scene.only_while(Signal::derive(move || task.read().is_some()));
    let own = scene.question(move |scene| {
        let field = Field { label: t!("training-task"), long: true };
        let submit = Arc::new(move |typed: Vec<String>| {
            let taken = play.try_act(Action::Type(typed.concat()));
            if taken {
                scene.back();
            }
            taken
        });
        scene.typing(t!("training-type"), &[field], t!("done"), submit, Some(scene.back_button()))
    });
    let card = view! { <div class="secret-card" data-secret aria-live="polite">{move || task.get().map(|task| scene.word(&task))}</div> };
    let buttons = vec![
        dealt.extra("swap", LuRefreshCw, t!("training-swap"), tap(play, Action::Swap)),
        scene.extra("own", LuKeyboard, t!("training-own"), own),
        dealt.main("start", t!("training-call-back", place = place(board)), tap(play, Action::Start)),
    ];
    let title = heading(t!("training-task"), Some(t!("training-task-hint", name = scene.name(board.circle.lead))));
    scene.show("reading", vec![title, card.into_any()], buttons)
}

fn teaching(play: Play<Training>, scene: Scene, board: &Board, since: Millis) -> AnyView {
    let reward = board.options.reward;
    let (picture, label) = match reward {
        Reward::Applause => ("applause", t!("training-option-reward-applause")),
        Reward::Click => ("click", t!("training-option-reward-click")),
        Reward::Flash => ("flash", t!("training-option-reward-flash")),
    };
    let give = move || match reward {
        Reward::Applause => sound::play(Tone::Applause),
        Reward::Click => sound::play(Tone::Click),
        Reward::Flash => sound::flash(),
    };
    // A reward that comes late teaches the wrong thing, so it doesn't wait for the finger to lift.
    let button = view! {
        <div class="reward-box">
            <button
                type="button"
                class="reward"
                data-testid="reward"
                on:pointerdown=move |_: PointerEvent| give()
                on:click=move |event: MouseEvent| (event.detail() == 0).then(give).unwrap_or_default()
            >
                {art::picture("talk", picture)}
                <b>{label}</b>
            </button>
        </div>
    };
    let unheard = reward != Reward::Flash && crate::store::settings::get().muted;
    let hint = if unheard { t!("training-muted") } else { t!("training-teach-hint") };
    let parts = vec![
        view! { <Stopwatch clock=scene.clock start=since /> }.into_any(),
        button.into_any(),
        view! { <small>{hint}</small> }.into_any(),
    ];
    let buttons = vec![
        scene.peek("peek-word", board.trainers(), t!("training-peek")),
        scene.give_up(tap(play, Action::GiveUp)),
        scene.main("succeed", t!("training-succeed"), tap(play, Action::Succeed)),
    ];
    (scene.standing(&board.circle), scene.show("teaching no-news", parts, buttons)).into_any()
}
