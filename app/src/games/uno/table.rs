//! What needs no hand: catching, calling late, answering a +2 or +4, and going on to the next round.

use engine::games::uno::{Action, Calling, Event, Phase, Refusal, Uno};
use engine::{Happening, Seat};
use icondata_lu::{LuMegaphone, LuPointer};
use leptos::prelude::*;

use super::board::felt;
use crate::contract::{Actions, Play};
use crate::ui::controls::{Confirm, Icon, Move};

pub fn screen(play: Play<Uno>) -> AnyView {
    let is_person = move |seat: &Seat| play.players.read().is_person(*seat);
    let call_late = move || {
        let silent = play.view.read().board.silence.as_ref().map(|silence| silence.seat);
        match silent.filter(is_person) {
            Some(_) => play.act(Action::Call),
            None => play.refuse(&Refusal::NoCallDue),
        }
    };
    let facing = Memo::new(move |_| {
        let board = &play.view.read().board;
        let Phase::Facing { cards, claim } = board.phase else { return None };
        Some((board.mover().filter(is_person)?, cards, claim.is_some()))
    });
    let answers = move |(seat, count, can_challenge): (Seat, u8, bool)| {
        let challenge = move || play.act_as(seat, Action::Challenge);
        view! {
            <div class="buttons">
                {can_challenge.then(|| view! { <Move name="challenge" enabled=play.steady on_tap=challenge>{t!("uno-challenge")}</Move> })}
                <Move name="accept" main={!play.view.read_untracked().board.options.stacking} enabled=play.steady on_tap=move || play.act_as(seat, Action::Accept)>
                    {t!("uno-accept-for", name = play.players.read_untracked().name(seat), count = count)}
                </Move>
            </div>
        }
    };
    view! {
        {felt(play, || None)}
        <Actions>
            {shouts(play, Signal::stored(false), None, Callback::new(move |()| call_late()))}
            {move || facing.get().map(answers)}
            {for_everybody(play)}
        </Actions>
    }
    .into_any()
}

/// The call and the catch. They look the same whether or not anybody has forgotten. Face to face they are
/// those of the person at an `end`.
pub fn shouts(play: Play<Uno>, armed: Signal<bool>, end: Option<Seat>, on_call: Callback<()>) -> AnyView {
    let calling = play.view.read_untracked().board.options.calling;
    let shown = move || {
        let board = &play.view.read().board;
        calling != Calling::Automatic && !board.is_between_rounds() && board.accused().is_none()
    };
    let catch = move |_| {
        if let Some(seat) = end {
            return play.act_as(seat, Action::Catch);
        }
        let verdict = play.view.read().judge(Action::Catch);
        verdict.map_or_else(|refusal| play.refuse(&refusal), |()| play.act(Action::Catch));
    };
    // On the table the call is made in a player's name, which a rival who means to catch them must see.
    let caller = move || {
        let view = play.view.read();
        let history = if view.seat.or(end).is_none() && view.counts.contains(&1) { play.history() } else { Vec::new() };
        let seat = history.iter().rev().find_map(|line| match line {
            Happening::Game(Event::Played { seat, .. }) => Some(*seat),
            _ => None,
        })?;
        let players = play.players.read();
        (view.counts[seat.index()] == 1 && players.is_person(seat))
            .then(|| view! { <small>{players.short_name(seat)} ":"</small> })
    };
    let call = move || {
        view! {
            <button type="button" class="button" data-testid="call" aria-pressed=move || armed.get().to_string() on:click=move |_| on_call.run(())>
                <Icon icon=LuMegaphone />
                <span>{caller} {t!("uno-call")}</span>
            </button>
        }
    };
    view! {
        <Show when=shown>
            <div class="shouts">
                {(calling == Calling::Button).then(call)}
                <button type="button" class="button" data-testid="catch" on:click=catch>
                    <Icon icon=LuPointer />
                    <span>{t!("uno-catch")}</span>
                </button>
            </div>
        </Show>
    }
    .into_any()
}

/// The questions that are put to the whole table, or to a lone person in its stead.
pub fn for_everybody(play: Play<Uno>) -> AnyView {
    let asked = Memo::new(move |_| {
        let board = &play.view.read().board;
        play.asked.get().then(|| (board.accused(), board.phase == Phase::Scored))
    });
    let verdict = move |said| move || play.act(Action::Verdict { said });
    let buttons = move || {
        match asked.get()? {
        (Some(seat), _) => Some(
            view! {
                <p class="uno-ask">{t!("uno-was-it-said", name = play.players.read_untracked().name(seat))}</p>
                <div class="buttons">
                    <Move name="said" enabled=play.steady on_tap=verdict(true)>{t!("uno-said")}</Move>
                    <Move name="not-said" enabled=play.steady on_tap=verdict(false)>{t!("uno-not-said")}</Move>
                </div>
            }
            .into_any(),
        ),
        (None, true) => Some(
            view! {
                <Confirm name="finish" label=t!("uno-finish") question=t!("uno-finish-sure") on_confirm=move || play.act(Action::Finish) />
                <Move name="deal" main=true enabled=play.steady on_tap=move || play.act(Action::Deal)>{t!("uno-next-round")}</Move>
            }
            .into_any(),
        ),
        (None, false) => None,
    }
    };
    buttons.into_any()
}
