//! Knockout Whist face to face.

use engine::games::whist::{Action, Phase, Whist};
use engine::kit::cards::Card;
use leptos::prelude::*;

use super::{board, deal_button, flights, private};
use crate::contract::{End, EndParts, Ends, OwnHand, Play};
use crate::ui::card::Drawn;
use crate::ui::card_words::written_suit;
use crate::ui::motion;

impl Ends for Whist {
    fn middle(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(flights::of(events, before)));
        board::felt(play)
    }

    fn end(end: End<Self>) -> EndParts<OwnHand<Self>> {
        let view = end.table.view;
        let call = move || (view.read().board.phase == Phase::Name).then(|| t!("whist-end-name", name = end.name()));
        let facts = move || {
            let board = &view.read().board;
            let (suit, place) = (board.trumps.map_or("?".into(), written_suit), board.place(end.seat));
            let standing = if place.out.is_some() { t!("whist-out") } else { t!("whist-tricks", count = place.tricks) };
            t!("whist-end-facts", suit = suit, standing = standing)
        };
        let may_wait = Memo::new(move |_| end.asked.get() && view.read().board.may_wait());
        let wait = move || may_wait.get().then(|| end.button("wait", t!("whist-wait"), Action::Wait));
        EndParts {
            cards: Signal::derive(move || view.read().board.place(end.seat).cards.into()),
            back: Card::BACK,
            call: Signal::derive(call),
            facts: Signal::derive(facts),
            buttons: (wait, deal_button(end.table)).into_any(),
            hand: Box::new(private::lifted),
        }
    }
}
