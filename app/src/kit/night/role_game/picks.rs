//! Picking names at night, on a player's own screen or when the phone has called them: one question a step.
//! Only a call shows the role's own words openly, since every other eye is closed. On a passed phone they must be held,
//! and any name can be ticked and confirmed: a pick that the role can't make is owned up to only under a finger.

use engine::Seat;
use engine::kit::night::role_game::{Action, Role};
use leptos::prelude::*;

use super::card_words::questions;
use super::play::RolePlay;
use super::words::question;
use crate::contract::Actions;
use crate::kit::night::private::{Board, CHOOSING_MS, DelayedButton, Names};
use crate::platform::page;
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

/// `slips` gets a line for the answer card about each pick that didn't count.
pub fn steps(play: RolePlay, call: Option<Call>, slips: RwSignal<Vec<String>>) -> AnyView {
    let mut earlier = play.view.read_untracked().ticked.clone();
    let (ticked, earlier) = (RwSignal::new(earlier.pop()), RwSignal::new(earlier));
    keyed(move || earlier.read().len(), move |_| step(play, call, earlier, ticked, slips))
}

fn step(
    play: RolePlay,
    call: Option<Call>,
    earlier: RwSignal<Vec<Pick>>,
    ticked: RwSignal<Option<Pick>>,
    slips: RwSignal<Vec<String>>,
) -> AnyView {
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
    let fits = move |pick: Pick| play.view.read_untracked().judge_pick(&earlier.read_untracked(), pick).is_ok();
    let has_slipped = move || ticked.get().is_some_and(|pick| !fits(pick));
    let note = move || match refused.get() {
        Some(_) => reason(),
        None if call.is_none() && ticked.get().is_some() => t!("night-pick-check"),
        None => t!("night-pick"),
    };
    let asked = match call {
        Some(call) => view! { <p class="task">{asked} " " <b role="timer">{call.seconds}</b></p> }.into_any(),
        None => view! {
            <HoldToSee label=t!("night-your-question", number = number, count = count)>
                <p class="task">{if has_slipped() { reason() } else { asked.clone() }}</p>
            </HoldToSee>
        }
        .into_any(),
    };
    let picks = move || earlier.get().into_iter().chain(ticked.get()).collect::<Vec<Pick>>();
    let mark = Callback::new(move |pick| (ticked.get() == Some(pick)).then(|| "✓".into()));
    let on_tap = Callback::new(move |pick| {
        let is_taken = call.is_none() || fits(pick);
        refused.set((!is_taken).then_some(pick));
        if is_taken {
            ticked.set(Some(pick));
            if call.is_some() {
                play.act_without_tap(Action::Tick(picks()));
            }
        }
    });
    let confirm = move || {
        let mut picks = picks();
        if has_slipped() {
            picks.pop();
            let instead = play.view.read().stand_in(&picks, page::seed());
            picks.push(instead);
            let fate = if instead.is_some() { t!("night-slip-replaced") } else { t!("night-slip-void") };
            slips.write().push(format!("{fate} {}", reason()));
        }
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
