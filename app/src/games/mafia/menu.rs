//! What the table or the host needs only now and then, and the record so far.

use engine::games::mafia::{Action, Mafia};
use engine::{Seat, Viewer};
use icondata_lu::{LuCrosshair, LuEye, LuMegaphone, LuMinus, LuZap};
use leptos::prelude::*;

use super::script::{InputMode, Tap};
use super::words;
use crate::contract::Play;
use crate::kit::night::names;
use crate::kit::night::private::RoleFace;
use crate::kit::night::table::MenuItem;
use crate::ui::hold::HoldToSee;
use crate::ui::sheet::Sheet;

#[component]
pub fn Menu(play: Play<Mafia>, open: RwSignal<bool>, on_choice: Callback<Tap>) -> impl IntoView {
    let (view, players) = (play.view.get_untracked(), play.players.get_untracked());
    let hosts = view.viewer == Viewer::Host;
    let choose = move |tap| {
        open.set(false);
        on_choice.run(tap);
    };
    let visit = move || if hosts { play.put_down() } else { choose(Tap::Begin(InputMode::Visit)) };
    let may_strike = view.board.living.iter().any(|seat| view.allows(Action::Strike(seat)));
    let spare_host = view.board.spare_host().filter(|_| view.allows(Action::TakeOver)).map(|seat| players.name(seat));
    let record = words::record(&view.board, &players).latest_first().view();

    let unblind = move || play.act(Action::ShowRoles);
    let roles = move || {
        let mafia = names(&play.players.read(), play.view.read().mafia?);
        Some(view! { <RoleFace picture="mafia" title=t!("mafia-role", side = "mafia") lines=vec![mafia] /> })
    };
    view! {
        <Sheet title=t!("menu") on_close=move || _ = open.try_set(false)>
            {hosts.then(|| view! {
                <HoldToSee label=t!("night-roles") on_open=unblind>{roles}</HoldToSee>
                <small>{t!("night-roles-hint")}</small>
            })}
            <MenuItem icon=LuEye label=t!("night-visit-item") on_tap=visit />
            {may_strike.then(|| view! { <MenuItem icon=LuZap label=t!("mafia-strike") on_tap=move || choose(Tap::Begin(InputMode::Strike)) /> })}
            {spare_host.map(|name| view! {
                <MenuItem icon=LuMegaphone label=t!("mafia-take-over", name = name) on_tap=move || choose(Tap::Act(Action::TakeOver)) />
            })}
            {record}
        </Sheet>
    }
}

/// For the host: the hands raised at each name so far, with those who were shot at first. A tap mends one.
#[component]
pub fn Hands(play: Play<Mafia>, open: RwSignal<bool>, on_choice: Callback<Tap>) -> impl IntoView {
    let (view, players) = (play.view.get_untracked(), play.players.get_untracked());
    let shot_at = view.board.everybody().iter().filter(|&seat| !view.hands_at(seat).is_empty());
    let spared = view.board.called().iter().filter(|&seat| view.hands_at(seat).is_empty());
    let row = |seat: Seat| {
        let by = view.hands_at(seat);
        let label = t!("mafia-hands-at", name = players.name(seat), count = by.len(), names = names(&players, by));
        let mend = move || {
            open.set(false);
            on_choice.run(Tap::Begin(InputMode::Mend(seat)));
        };
        view! { <MenuItem icon=if by.is_empty() { LuMinus } else { LuCrosshair } label on_tap=mend /> }
    };
    let rows = shot_at.chain(spared).map(row).collect_view();
    view! {
        <Sheet title=t!("mafia-hands-list") on_close=move || _ = open.try_set(false)>
            <small>{t!("mafia-all-shot-hint")}</small>
            {rows}
        </Sheet>
    }
}
