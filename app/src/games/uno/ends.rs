//! Last Card face to face.

use engine::games::uno::{Action, Card, Phase, Refusal, Uno};
use leptos::prelude::*;

use super::table::{for_everybody, shouts};
use super::{board, deck, flights, private};
use crate::contract::{End, EndParts, Ends, OwnHand, Play};
use crate::ui::card::Drawn;
use crate::ui::motion;

impl Ends for Uno {
    fn middle(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(flights::of(events, before)));
        board::felt(play, || None)
    }

    fn end(end: End<Self>) -> EndParts<OwnHand<Self>> {
        let (table, view, seat) = (end.table, end.table.view, end.seat);
        let cards =
            Memo::new(
                move |_| {
                    if view.read().board.is_between_rounds() { 0 } else { view.read().counts[seat.index()].into() }
                },
            );
        let phase = Memo::new(move |_| end.asked.get().then(|| view.read().board.phase));

        // The call may be pressed ahead of the last card but one, and is then made with it.
        let armed = RwSignal::new(false);
        Effect::watch(move || (cards.get(), phase.get()), move |_, _, _| armed.set(false), false);
        let call = move |()| {
            let is_silent = view.read().board.silence.as_ref().is_some_and(|silence| silence.seat == seat);
            match is_silent {
                true => end.act(Action::Call),
                false if end.asked.get() && cards.get() == 2 => armed.update(|armed| *armed = !*armed),
                false => table.refuse(&Refusal::NoCallDue),
            }
        };
        let facts = move || {
            let board = &view.read().board;
            match board.colour.filter(|_| !board.is_between_rounds()) {
                Some(colour) => t!("uno-end-colour", colour = deck::written_colour(colour)),
                None => t!("points", count = board.total(seat)),
            }
        };
        let moves = move || phase.get().map(|phase| buttons(end, phase));
        EndParts {
            cards: cards.into(),
            back: Card::BACK,
            call: Signal::derive(move || {
                (phase.get() == Some(Phase::Name)).then(|| t!("uno-end-name", name = end.name()))
            }),
            facts: Signal::derive(facts),
            buttons: (shouts(table, armed.into(), Some(seat), Callback::new(call)), moves, for_everybody(table))
                .into_any(),
            hand: Box::new(move |play| private::lifted(play, armed)),
        }
    }
}

/// They are the same whether or not a card fits.
fn buttons(end: End<Uno>, phase: Phase) -> AnyView {
    match phase {
        Phase::Play => end.button("draw", t!("uno-draw"), Action::Draw),
        Phase::Drawn => end.button("keep", t!("uno-keep"), Action::Keep),
        Phase::Facing { cards, claim } => {
            let challenge = claim.map(|_| end.button("challenge", t!("uno-challenge"), Action::Challenge));
            (challenge, end.button("accept", t!("uno-accept", count = cards), Action::Accept)).into_any()
        }
        Phase::Name | Phase::Scored | Phase::Over => ().into_any(),
    }
}
