//! Knockout Whist's screens.

mod board;
mod pictures;
mod private;
mod words;

use engine::games::whist::{Action, Event, Phase, Refusal, View, Whist};
use engine::{Outcome, Seat};
use leptos::prelude::*;

use super::Screens;
use crate::shell::{Actions, Play};
use crate::ui::avatar::Players;
use crate::ui::controls::Move;
use crate::ui::motion::{self, DEALT_IN_SIGHT, Flight, Spot};

impl Screens for Whist {
    fn art() -> AnyView {
        pictures::tile()
    }

    fn diagram() -> AnyView {
        pictures::diagram()
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(events.iter().flat_map(|event| flights(event, before)).collect()));
        if play.view.read_untracked().seat.is_some() { private::screen(play) } else { table(play) }
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        words::tell(event, later, players)
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn advise(action: Self::Action, _: &View, _: &Players) -> Option<String> {
        words::advise(action)
    }

    fn progress(table: &View) -> String {
        t!("whist-progress", number = table.board.deal)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        pictures::ending(&table.board, outcome, players)
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        let out = table.board.place(seat).out;
        Some(out.map_or_else(|| t!("whist-verdict-winner"), |deal| t!("whist-verdict-out", number = deal)))
    }
}

/// What everybody may see. A dog needs no hand to let a trick go by, so it can be done from here.
fn table(play: Play<Whist>) -> AnyView {
    let dog = Memo::new(move |_| {
        let board = &play.view.read().board;
        board.mover().filter(|&seat| board.may_wait() && play.players.read().get(seat).bot.is_none())
    });
    let wait = move |seat| {
        view! { <Move name="wait" enabled=play.steady on_tap=move || play.act_as(seat, Action::Wait)>{t!("whist-wait")}</Move> }
    };
    view! {
        {board::felt(play)}
        <Actions>{move || dog.get().map(wait)} {deal_button(play)}</Actions>
    }
    .into_any()
}

/// For the table, or a lone person in its stead.
fn deal_button(play: Play<Whist>) -> AnyView {
    view! {
        <Show when=move || play.asked.get() && play.view.read().board.phase == Phase::Between>
            <Move name="deal" main=true enabled=play.steady on_tap=move || play.act(Action::Deal)>{t!("whist-deal")}</Move>
        </Show>
    }
    .into_any()
}

/// `before` is the view as it was before the event.
fn flights(event: &Event, before: &View) -> Vec<Flight> {
    let board = &before.board;
    match *event {
        Event::Dealt { dealer, size, .. } => {
            let dealt = std::iter::repeat_n(board.playing_from(dealer), DEALT_IN_SIGHT.min(size.into())).flatten();
            dealt.map(|seat| Flight { card: None, from: Spot::Stock, to: Spot::Seat(seat) }).collect()
        }
        Event::Played(seat, card) => {
            // A lead sweeps the trick before it to one side.
            let swept = board.last.0.iter().filter(|_| board.trick.0.is_empty()).copied();
            let flight = |(seat, card)| Flight { card: Some(card), from: Spot::Seat(seat), to: Spot::Seat(seat) };
            swept.chain([(seat, card)]).map(flight).collect()
        }
        _ => Vec::new(),
    }
}
