//! Durak face to face.

use engine::games::durak::{Action, Durak, Phase};
use engine::kit::cards::Card;
use leptos::prelude::*;

use super::{board, flights, private};
use crate::contract::{End, EndParts, Ends, OwnHand, Play};
use crate::ui::card::Drawn;
use crate::ui::card_words::written_suit;
use crate::ui::motion;

impl Ends for Durak {
    fn middle(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(flights::of(events, before)));
        view! { <board::Felt play aim=Signal::stored(None) /> }.into_any()
    }

    fn end(end: End<Self>) -> EndParts<OwnHand<Self>> {
        let view = end.table.view;
        let call = move || {
            let (board, name) = (&view.read().board, end.name());
            Some(match board.phase {
                Phase::Defend => t!("durak-end-defend", name = name),
                Phase::Window(_) if board.bout.taking => t!("durak-end-add", name = name),
                Phase::Window(_) => t!("durak-end-throw-in", name = name),
                _ => return None,
            })
        };
        let facts = move || {
            let board = &view.read().board;
            t!("durak-end-facts", suit = written_suit(board.trumps()), count = board.stock)
        };
        let offer = Memo::new(move |_| match (&view.read().board.phase, view.read().board.bout.taking) {
            _ if !end.asked.get() => None,
            (Phase::Defend, _) => Some(("take", t!("durak-take"), Action::Take)),
            (Phase::Window(_), true) => Some(("pass", t!("durak-end-enough"), Action::Pass)),
            (Phase::Window(_), false) => Some(("pass", t!("durak-end-beaten"), Action::Pass)),
            _ => None,
        });
        EndParts {
            cards: Signal::derive(move || view.read().board.places[end.seat.index()].cards.into()),
            back: Card::BACK,
            call: Signal::derive(call),
            facts: Signal::derive(facts),
            buttons: (move || offer.get().map(|(name, label, action)| end.button(name, label, action))).into_any(),
            hand: Box::new(private::lifted),
        }
    }
}
