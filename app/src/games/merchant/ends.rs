//! Merchant face to face.

use engine::games::merchant::{Action, Merchant, Phase, Pile, Target, View};
use engine::kit::cards::{Card, Rank};
use leptos::prelude::*;

use super::buttons::label;
use super::choice::Choice;
use super::{counter, flights, goodwill, lessons, stalls, words};
use crate::contract::{Choices, End, EndParts, Ends, Lifted, OwnHand, Play};
use crate::ui::card::Drawn;
use crate::ui::card_words::Sentence;
use crate::ui::motion;

impl Ends for Merchant {
    fn middle(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(flights::of(events, before)));
        let nothing = Memo::new(|_| None);
        view! { <stalls::Market play><counter::Counter play hint=nothing chooser=nothing /></stalls::Market> }
            .into_any()
    }

    fn end(end: End<Self>) -> EndParts<OwnHand<Self>> {
        let view = end.table.view;
        let cards = move || match &view.read().board {
            // A vote lies face down like a card.
            board if matches!(board.phase, Phase::Goodwill(_)) => end.asked.get().into(),
            board => board.hand(Target::Player(end.seat)).count(),
        };
        let call = move || {
            Some(match view.read().board.phase {
                Phase::Window(_) => t!("merchant-whose-window", name = end.name()),
                Phase::Offer(_, Target::Player(_)) => t!("merchant-whose-offer", name = end.name()),
                Phase::Goodwill(_) => t!("merchant-end-goodwill", name = end.name()),
                _ => return None,
            })
        };
        let facts = move || match &view.read().board {
            board if matches!(board.phase, Phase::Goodwill(_)) => t!("merchant-goodwill"),
            board if board.turn.pending.is_none() => t!("cards-in-stock", count = board.stock),
            board => words::caption(board, &end.table.players.read()),
        };
        let offers = Memo::new(move |_| if end.asked.get() { blind(&view.read()) } else { Vec::new() });
        let button = move |action| {
            let (name, text, _) = label(&view.read_untracked(), action);
            end.button(name, text, action)
        };
        EndParts {
            cards: Signal::derive(cards),
            back: Card::BACK,
            call: Signal::derive(call),
            facts: Signal::derive(facts),
            buttons: (move || offers.get().into_iter().map(button).collect_view()).into_any(),
            hand: Box::new(lifted),
        }
    }
}

/// What the player who is asked can do with no look at their hand.
fn blind(table: &View) -> Vec<Action> {
    match table.board.phase {
        Phase::Window(_) => vec![Action::Pass],
        Phase::Offer(_, Target::Dummy) => {
            table.board.dummy.up.of_rank(Rank::King).kinds().map(Action::Accept).collect()
        }
        _ => [Action::Refuse, Action::Lay(Pile::NONE)].into_iter().filter(|&action| table.allows(action)).collect(),
    }
}

fn lifted(play: Play<Merchant>) -> Lifted {
    let (choice, others) = (Choice::new(play), goodwill::others(play));
    let (lesson, is_teaching) = (lessons::hint(play, choice), play.view.read_untracked().board.options.open);
    let choices = move |()| {
        let answers = |actions: Vec<Action>| actions.into_iter().map(|action| answer(play, action)).collect();
        if play.asked.get() && matches!(play.view.read().board.phase, Phase::Goodwill(_)) {
            let answers = answers(others.iter().copied().map(Action::Thank).collect());
            return Some(Choices {
                title: Some(t!("merchant-goodwill-ask")),
                answers,
                is_question: true,
                cancel: None,
            });
        }
        let uses = Some(choice.uses()).filter(|uses| !uses.is_empty())?;
        let cancel = Some(Callback::new(move |()| choice.forget()));
        let title = uses.iter().find_map(|action| match action {
            Action::Raid(..) => Some(t!("merchant-end-raid")),
            Action::Offer(..) => Some(t!("merchant-end-offer")),
            _ => None,
        });
        Some(Choices { title, answers: answers(uses), is_question: choice.asking.get(), cancel })
    };
    let tip = move || {
        let text = lesson.get().filter(|_| is_teaching && !choice.asking.get())?;
        Some(view! { <p class="lesson"><span><Sentence text /></span></p> })
    };
    Lifted { hand: Callback::new(move |()| (tip, choice.hand()).into_any()), choices: Callback::new(choices) }
}

fn answer(play: Play<Merchant>, action: Action) -> AnyView {
    let ((name, text, detail), players) = (label(&play.view.read(), action), play.players.get());
    let portrait = |who, text: String| view! { {stalls::face(who, &players)} <small>{text}</small> }.into_any();
    let (name, face) = match action {
        Action::Raid(_, who) | Action::Offer(_, who) => ("target", portrait(who, words::tag(who, &players))),
        Action::Thank(seat) => ("thank", portrait(Target::Player(seat), players.short_name(seat))),
        _ => (name, view! { <span>{text}</span> <small>{detail}</small> }.into_any()),
    };
    play.answer(name, face, action)
}
