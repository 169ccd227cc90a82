//! A player's own screen: their card, and their choice in the dark.

use engine::Seat;
use engine::games::mafia::{Action, Mafia, Phase, Three, View};
use engine::kit::seat_set::SeatSet;
use leptos::prelude::*;

use super::words::{in_order, side};
use crate::contract::{Actions, Play};
use crate::kit::night::private::{ANSWER_MS, Board, CHOOSING_MS, DelayedButton, Names, READING_MS, RoleFace};
use crate::kit::night::{names, toggle};
use crate::ui::avatar::Players;
use crate::ui::hold::HoldToSee;
use crate::ui::screen::keyed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    /// The role card, with nothing to choose after it.
    Card,
    /// The role card, ahead of a choice.
    Reminder,
    Order,
    Shot,
    Answer,
}

pub fn screen(play: Play<Mafia>) -> AnyView {
    let reminded = RwSignal::new(false);
    let step = Memo::new(move |_| {
        let view = play.view.read();
        let (orders, shoots) = (view.is_ordering(), view.allows(Action::Shoot(SeatSet::NONE)));
        match view.board.phase {
            _ if (orders || shoots) && !reminded.get() => Step::Reminder,
            _ if orders => Step::Order,
            _ if shoots => Step::Shot,
            Phase::Deal(lap) | Phase::Night(lap) | Phase::Eclipse(lap, _)
                if lap.chosen && view.allows(Action::Seen) =>
            {
                Step::Answer
            }
            _ => Step::Card,
        }
    });
    keyed(
        move || step.get(),
        move |step| match step {
            Step::Order => order(play),
            Step::Shot => shot(play),
            _ => card(play, step, reminded),
        },
    )
}

/// The screen with a role or an answer to hold. Before a shot everybody has to open the card: otherwise only
/// the mafia would, to reread their plan, and be given away by it.
fn card(play: Play<Mafia>, step: Step, reminded: RwSignal<bool>) -> AnyView {
    let (read, dealing) = (RwSignal::new(false), matches!(play.view.read_untracked().board.phase, Phase::Deal(_)));
    let (is_answer, leads_on) = (step == Step::Answer, step == Step::Reminder);
    let label = if is_answer { t!("night-your-answer") } else { t!("night-your-role") };
    let millis = if dealing && !is_answer { READING_MS } else { ANSWER_MS };
    let face = if is_answer { answer_face } else { role_face };
    let enabled = Signal::derive(move || play.live.get() && (read.get() || dealing || !leads_on));
    let go_on = move || if leads_on { reminded.set(true) } else { play.act(Action::Seen) };
    view! {
        <Board class="one-card">
            <HoldToSee label awaited=Signal::derive(move || play.live.get() && !read.get()) on_open=move || read.set(true)>
                {face(&play.view.read_untracked(), &play.players.read_untracked())}
            </HoldToSee>
        </Board>
        <Actions>
            <Show when=move || play.asked.get()>
                <DelayedButton name="seen" millis enabled on_tap=go_on>{if leads_on { t!("night-next") } else { t!("put-down") }}</DelayedButton>
            </Show>
        </Actions>
    }
    .into_any()
}

fn role_face(view: &View, players: &Players) -> Option<AnyView> {
    let (card, board) = (view.card?, &view.board);
    let allies = card.allies & board.living;
    let company = match (card.mafia, board.mafia_have_met()) {
        (false, _) if board.rules.strict && board.is_dark() => t!("mafia-card-hold-fire"),
        (false, _) => t!("mafia-card-honest"),
        (true, false) => t!("mafia-card-will-meet"),
        (true, true) => t!("mafia-card-allies", count = allies.len(), names = names(players, allies)),
    };
    let plan = match view.plan {
        Some(plan) => {
            let left: Vec<Seat> = plan.into_iter().filter(|&seat| board.living.contains(seat)).collect();
            Some(t!("mafia-card-plan", count = left.len(), names = in_order(players, &left)))
        }
        None => (card.mafia && view.is_ordering()).then(|| t!("mafia-card-planner")),
    };
    let picture = side(card.mafia);
    let lines = [t!("mafia-card", side = picture), company].into_iter().chain(plan).collect();
    Some(view! { <RoleFace picture title=t!("mafia-role", side = picture) lines /> }.into_any())
}

/// The card that repeats a player's choice. It is the same for both sides, so it doesn't rely on their having
/// read their role.
fn answer_face(view: &View, players: &Players) -> Option<AnyView> {
    let lines = match view.board.phase {
        Phase::Deal(_) => vec![in_order(players, &view.orders.first()?.1), t!("mafia-order-hint")],
        _ => vec![names(players, view.shots.first().map_or(SeatSet::NONE, |shot| shot.at)), t!("mafia-answer-hint")],
    };
    Some(view! { <RoleFace picture="back" title=t!("mafia-answer") lines /> }.into_any())
}

/// Three names in order: the first mafioso's plan, and anybody else's suspects.
fn order(play: Play<Mafia>) -> AnyView {
    let view = play.view.read_untracked();
    let candidates = view.board.living - view.viewer.seat().into_iter().collect();
    let chosen = RwSignal::new(Vec::<Seat>::new());
    let three = move || Three::try_from(chosen.get()).ok();
    let mark = Callback::new(move |pick: Option<Seat>| {
        chosen.read().iter().position(|&seat| Some(seat) == pick).map(|place| (place + 1).to_string())
    });
    // A name tapped again is taken out, and a fourth takes the third's place.
    let on_tap = Callback::new(move |pick: Option<Seat>| {
        let mut chosen = chosen.write();
        if let Some(place) = chosen.iter().position(|&seat| Some(seat) == pick) {
            chosen.remove(place);
        } else {
            chosen.truncate(2);
            chosen.extend(pick);
        }
    });
    let awaited = Signal::derive(move || three().is_none());
    let names = view! { <Names players=play.players.get_untracked() candidates nobody=None mark enabled=play.live awaited on_tap /> };
    choice(play, t!("mafia-task-order"), names.into_any(), Signal::derive(move || three().map(Action::Order)))
}

fn shot(play: Play<Mafia>) -> AnyView {
    let board = play.view.get_untracked().board;
    let (candidates, many, task) = match board.phase {
        Phase::Eclipse(_, eclipse) => (eclipse.candidates, true, t!("mafia-task-eclipse")),
        _ if board.rules.strict => (board.living, false, t!("mafia-task-strict")),
        _ => (board.living, false, t!("mafia-task-night")),
    };
    // Holding fire takes a tap, like any name.
    let chosen = RwSignal::new(None::<SeatSet>);
    let mark = Callback::new(move |pick: Option<Seat>| {
        chosen.get().filter(|chosen| pick.map_or(chosen.is_empty(), |seat| chosen.contains(seat))).map(|_| "✓".into())
    });
    let on_tap = Callback::new(move |pick: Option<Seat>| {
        let mut targets = chosen.get().filter(|_| many && pick.is_some()).unwrap_or_default();
        pick.into_iter().for_each(|seat| toggle(&mut targets, seat));
        chosen.set(Some(targets));
    });
    let (nobody, awaited) = (Some(t!("night-pick-nobody")), Signal::derive(move || chosen.get().is_none()));
    let names = view! { <Names players=play.players.get_untracked() candidates nobody mark enabled=play.live awaited on_tap /> };
    choice(play, task, names.into_any(), Signal::derive(move || chosen.get().map(Action::Shoot)))
}

fn choice(play: Play<Mafia>, task: String, names: AnyView, action: Signal<Option<Action>>) -> AnyView {
    view! {
        <Board class="choosing">
            <p class="task">{task}</p>
            {names}
        </Board>
        <Actions>
            <DelayedButton
                name="confirm"
                millis=CHOOSING_MS
                enabled=Signal::derive(move || play.live.get() && action.get().is_some())
                on_tap=move || action.get().into_iter().for_each(|action| play.act(action))
            >
                {t!("done")}
            </DelayedButton>
        </Actions>
    }
    .into_any()
}
