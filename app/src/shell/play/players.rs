//! The sheets from which people leave a game, come back to it or join it late.

use conductor::{Control, Status};
use engine::kit::talk::fold;
use engine::{Effect, HandOff, Player, Seat, Viewer};
use icondata_lu::{LuEye, LuPlus, LuUserPlus, LuX};
use leptos::prelude::*;
use records::latecomers;
use records::limits::LONGEST_NAME;
use records::rematch::is_lent;
use records::roster::Roster;

use super::Handle;
use crate::contract::{Entry, Panel, Stage};
use crate::shell::saves::saves;
use crate::store::roster;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::{Confirm, Icon};
use crate::ui::reveal::Reveal;
use crate::ui::sheet::Sheet;

/// How many known people are offered as latecomers. The rest are found by typing their names.
const MOST_OFFERED: usize = 12;

/// Every person at the table, and whoever waits for a seat.
pub fn everybody(game: &'static Entry, stage: Stage, handle: Handle) -> AnyView {
    let status = &stage.status.get_untracked();
    let (seats, away) = (status.setup.players.len(), away(status));
    let players = Players::new(with_latecomers(status));

    let seated = Seat::all(seats).filter(|seat| players.is_person(*seat) || away.contains(seat)).map(|seat| {
        let state = match (away.contains(&seat), status.seats.departure(seat)) {
            (true, _) if players.is_person(seat) => Some(t!("seat-left")),
            (true, _) => Some(t!("seat-lent")),
            (false, None) => Some(t!("seat-out")),
            (false, Some(_)) => None,
        };
        // A game of words shows no seats, so this is its way to a look out of turn.
        let lets_look = state.is_none() && !game.meta.packs.is_empty();
        portrait(&players, seat, state, Callback::new(move |()| stage.open(Panel::Seat(seat, lets_look))))
    });
    let waiting = Seat::all(players.0.len()).skip(seats).map(|seat| {
        let words = t!("latecomer-waits", name = players.name(seat), when = status.seats.joining.id());
        let label = t!("latecomer-goes", name = players.name(seat));
        let go = move |_| take_back(stage, handle, Control::StopWaiting(seat.index() - seats));
        view! {
            <p class="latecomer">
                <Avatar player=players.get(seat) />
                <span>{words}</span>
                <button type="button" class="round" aria-label=label on:click=go><Icon icon=LuX /></button>
            </p>
        }
    });
    let (seated, waiting) = (seated.collect_view(), waiting.collect_view());
    let invite = status.seats.has_room.then(|| {
        view! {
            <button type="button" class="button" on:click=move |_| stage.open(Panel::Latecomer)>
                <span><Icon icon=LuUserPlus /> " " {t!("latecomer")}</span>
            </button>
        }
    });
    view! {
        <Sheet title=t!("players") on_close=move || stage.close()>
            <div class="seat-sheet">
                <p>{t!("players-hint")}</p>
                <ul class="portraits">{seated}</ul>
                {waiting}
                {invite}
            </div>
        </Sheet>
    }
    .into_any()
}

/// From here a player leaves or comes back, and looks out of turn if the game `lets_look` now.
pub fn one(game: &Entry, stage: Stage, seat: Seat, lets_look: bool) -> AnyView {
    let status = stage.status.get_untracked();
    let (players, viewer) = (stage.players.get_untracked(), Viewer::Seat(seat));
    let called = match &status.hand_off {
        HandOff::Turn(viewers) => viewers.contains(&viewer),
        HandOff::Window(seats) => seats.contains(&seat),
    };
    let peek = (lets_look && game.meta.secrets && status.ends.is_none() && players.is_person(seat)).then(|| {
        view! {
            <Reveal class="button main" testid="peek" explained=true on_open=move || stage.control(Control::PickUp(viewer))>
                <span><Icon icon=LuEye /> " " {t!("peek")}</span>
                <small>{if called { t!("lift-hint") } else { t!("peek-hint") }}</small>
            </Reveal>
        }
    });
    let choice = if let Some(departure) = status.seats.departure(seat) {
        let forecast = game.word(&format!("leave-{}", departure.effect.id()));
        let warning = departure.reveals.then(|| game.word("leave-reveals"));
        let label = if departure.effect == Effect::BotPlays { t!("leave-to-bot") } else { t!("leave") };
        let leave = move || reseat(stage, Control::Leave(seat));
        view! {
            <p data-testid="forecast">{forecast} " " <b>{warning}</b></p>
            <Confirm label question=t!("leave-sure") on_confirm=leave />
        }
        .into_any()
    } else if status.seats.reclaimable.contains(&seat) {
        let (label, hint) = match players.is_person(seat) {
            true => (t!("come-back"), t!("latecomer-when", when = game.meta.joining.id())),
            false => (t!("take-seat-back"), t!("take-seat-back-hint")),
        };
        let come_back = move |_| reseat(stage, Control::ComeBack(seat));
        view! { <button type="button" class="button main" on:click=come_back>{label}</button> <p>{hint}</p> }.into_any()
    } else {
        view! { <p>{t!("seat-out-hint")}</p> }.into_any()
    };
    view! {
        <Sheet title=players.name(seat) on_close=move || stage.close()>
            <div class="seat-sheet">
                <Avatar player=players.get(seat) />
                {peek}
                {choice}
            </div>
        </Sheet>
    }
    .into_any()
}

/// Asks who has come: somebody whom the phone knows, or somebody new.
pub fn latecomer(game: &'static Entry, stage: Stage, handle: Handle) -> AnyView {
    let mut known = latecomers::known(&roster::stored_or(0), &with_latecomers(&stage.status.read_untracked()));
    known.truncate(MOST_OFFERED);
    let known = Players::new(known);
    let offered = Seat::all(known.0.len()).map(|seat| {
        let id = known.get(seat).id;
        portrait(&known, seat, None, Callback::new(move |()| arrive(game, stage, handle, &|_, _| id.clone())))
    });
    let offered = offered.collect_view();

    let name = RwSignal::new(String::new());
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let (name, status) = (name.get(), stage.status.get_untracked());
        let is_them =
            |&seat: &Seat| !name.trim().is_empty() && fold(&stage.players.read().get(seat).name) == fold(&name);
        match away(&status).into_iter().find(is_them) {
            Some(seat) => stage.open(Panel::Seat(seat, false)),
            None => arrive(game, stage, handle, &|roster, players| {
                latecomers::named(roster, players, &name, roster::seed())
            }),
        }
    };
    let when = t!("latecomer-when", when = stage.status.read_untracked().seats.joining.id());
    view! {
        <Sheet title=t!("latecomer-who") on_close=move || stage.close()>
            <div class="seat-sheet">
                <p>{when}</p>
                <ul class="portraits">{offered}</ul>
                <form class="latecomer" on:submit=submit>
                    <input
                        class="field"
                        autocomplete="off"
                        autocapitalize="words"
                        enterkeyhint="done"
                        spellcheck="false"
                        maxlength=LONGEST_NAME
                        aria-label=t!("latecomer-name")
                        placeholder=t!("latecomer-name")
                        on:input=move |event| name.set(event_target_value(&event))
                    />
                    <button type="submit" class="round" aria-label=t!("latecomer-add")><Icon icon=LuPlus /></button>
                </form>
            </div>
        </Sheet>
    }
    .into_any()
}

/// Brings in the person whose id `who` finds or makes. They are of the company from now on.
fn arrive(game: &'static Entry, stage: Stage, handle: Handle, who: &dyn Fn(&mut Roster, &[Player]) -> String) {
    let (mut roster, players) = (roster::stored_or(0), with_latecomers(&latest(handle)));
    let id = who(&mut roster, &players);
    let Some(player) = latecomers::welcome(&mut roster, &players, &id) else { return };
    roster::store(&roster);
    // Records are kept by who plays, so those set so far go to the table as it was.
    saves().series(game).store();
    reseat(stage, Control::Arrive(player));
    if !latest(handle).seats.latecomers.is_empty() {
        stage.open(Panel::Players);
    }
}

/// Changes who plays, and closes the panel that asked for it.
fn reseat(stage: Stage, control: Control) {
    stage.close();
    stage.moved();
    stage.control(control);
}

/// Sends a command that may take an arrival back, and then whoever it brought into the company leaves that too.
pub fn take_back(stage: Stage, handle: Handle, control: Control) {
    let before = with_latecomers(&latest(handle));
    stage.control(control);
    let mut roster = roster::stored_or(0);
    if latecomers::take_back(&mut roster, &before, &with_latecomers(&latest(handle))) {
        roster::store(&roster);
    }
}

/// Who has left, or gave their seat to a bot before the deal.
fn away(status: &Status) -> Vec<Seat> {
    let (roster, players, left) = (roster::stored_or(0), &status.setup.players, &status.seats.left);
    Seat::all(players.len()).filter(|seat| left.contains(seat) || is_lent(&roster, &players[seat.index()])).collect()
}

fn with_latecomers(status: &Status) -> Vec<Player> {
    [&*status.setup.players, &status.seats.latecomers].concat()
}

/// A change of seats may put the phone down, after which the screen's own status stands still.
fn latest(handle: Handle) -> Status {
    untrack(|| handle.get_value().frames.status())
}

/// A `state` is why they aren't playing.
fn portrait(players: &Players, seat: Seat, state: Option<String>, on_tap: Callback<()>) -> AnyView {
    view! {
        <li>
            <button type="button" class:away=state.is_some() on:click=move |_| on_tap.run(())>
                <Avatar player=players.get(seat) />
                <b>{players.name(seat)}</b>
                <small>{state.clone()}</small>
            </button>
        </li>
    }
    .into_any()
}
