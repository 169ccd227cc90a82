//! Picking names at night, on a player's own screen or when the phone has called them: one question a step.
//! Only a call shows the role's own words openly, since every other eye is closed. On a passed phone they must be held.

use engine::Seat;
use engine::kit::night::role_game::{Action, Role};
use leptos::prelude::*;

use super::card_words::questions;
use super::play::RolePlay;
use super::words::question;
use crate::contract::Actions;
use crate::kit::night::private::{Board, CHOOSING_MS, DelayedButton, Names};
use crate::ui::hold::HoldToSee;
use crate::ui::screen::keyed;

/// A name, or nobody.
type Pick = Option<Seat>;

/// A call that the phone times.
#[derive(Clone, Copy)]
pub struct Call {
    pub seconds: Memo<u64>,
    /// Raised once the last answer is confirmed.
    pub answered: RwSignal<bool>,
}

pub fn steps(play: RolePlay, call: Option<Call>) -> AnyView {
    let mut earlier = play.view.read_untracked().ticked.clone();
    let (ticked, earlier) = (RwSignal::new(earlier.pop()), RwSignal::new(earlier));
    keyed(move || earlier.read().len(), move |_| step(play, call, earlier, ticked))
}

fn step(play: RolePlay, call: Option<Call>, earlier: RwSignal<Vec<Pick>>, ticked: RwSignal<Option<Pick>>) -> AnyView {
    let (view, players, before) = (play.view.get_untracked(), play.players.get_untracked(), earlier.get_untracked());
    let Some(duty) = view.asks.get(before.len()).map(|ask| ask.duty) else { return ().into_any() };
    let (number, count, candidates) = (before.len() + 1, view.asks.len(), view.board.present);
    let asked = match (duty, before.first()) {
        (Role::Commercial, Some(&Some(first))) => t!("office-mafia-question-with", name = players.name(first)),
        (Role::Commercial, _) => t!("office-mafia-question-first"),
        _ if call.is_some() => question(duty),
        _ => questions(&view, &players).swap_remove(before.len()),
    };

    let refused = RwSignal::new(None::<Pick>);
    let reason = move || own!(duty.setting(), "not-them", role = duty.id());
    let note = move || match refused.get() {
        Some(_) if call.is_none() => t!("night-pick-again"),
        Some(_) => reason(),
        None => t!("night-pick"),
    };
    let asked = match call {
        Some(call) => view! { <p class="task">{asked} " " <b role="timer">{call.seconds}</b></p> }.into_any(),
        None => view! {
            <HoldToSee label=t!("night-your-question", number = number, count = count)>
                <p class="task">{if refused.get_untracked().is_some() { reason() } else { asked.clone() }}</p>
            </HoldToSee>
        }
        .into_any(),
    };
    let picks = move || earlier.get().into_iter().chain(ticked.get()).collect::<Vec<Pick>>();
    let mark = Callback::new(move |pick| (ticked.get() == Some(pick)).then(|| "✓".into()));
    let on_tap = Callback::new(move |pick| {
        let fits = play.view.read().judge_pick(&earlier.read(), pick).is_ok();
        refused.set((!fits).then_some(pick));
        if fits {
            ticked.set(Some(pick));
            if call.is_some() {
                play.act_without_tap(Action::Tick(picks()));
            }
        }
    });
    let confirm = move || {
        let picks = picks();
        if number < count {
            ticked.set(None);
            earlier.set(picks);
        } else if play.try_act(Action::Pick(picks)) {
            call.inspect(|call| _ = call.answered.try_set(true));
        }
    };

    let awaited = Signal::derive(move || ticked.get().is_none());
    let enabled = Signal::derive(move || play.live.get() && !awaited.get());
    // A call lasts as long whatever is done in it, so nothing is gained by slowing its picks.
    let millis = if call.is_some() { 0 } else { CHOOSING_MS / count as u32 };
    view! {
        <Board class="choosing">
            <div class="night-question" data-secret>
                {asked}
                <small role="status" class:barred=move || refused.get().is_some()>{note}</small>
            </div>
            <Names players candidates nobody=Some(t!("night-pick-nobody")) mark refused enabled=play.live awaited on_tap />
        </Board>
        <Actions>
            <DelayedButton name="confirm" millis enabled on_tap=confirm>{if number < count { t!("night-next") } else { t!("done") }}</DelayedButton>
        </Actions>
    }
    .into_any()
}
