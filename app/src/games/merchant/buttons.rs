//! The buttons for the cards that are picked.

use engine::games::merchant::{Action, COST, Lay, Merchant, Phase, Pile, Target, View};
use engine::kit::cards::Rank;
use leptos::prelude::*;

use super::choice::{Choice, holds_answer, is_deciding};
use super::{stalls, words};
use crate::contract::Play;
use crate::ui::card_words::{Sentence, written};
use crate::ui::controls::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Button {
    /// Only asks for a card.
    Waits,
    Plays(Action),
    /// Asks against whom this move, a raid or a deal, is made.
    Aims(Action),
    Targets(Action, Target),
}

pub fn all(play: Play<Merchant>, choice: Choice) -> AnyView {
    let offers = Memo::new(move |_| if is_deciding(play) { offers(&play.view.read(), choice) } else { Vec::new() });
    let button = move |(button, main): (Button, bool)| {
        let (Button::Plays(action) | Button::Aims(action) | Button::Targets(action, _)) = button else {
            return view! { <Move name="wait" main enabled=false on_tap=|| ()>{t!("merchant-pick")}</Move> }.into_any();
        };
        let (name, content) = match button {
            Button::Targets(_, who) => {
                let players = play.players.get_untracked();
                (
                    "target",
                    view! { {stalls::face(who, &players)} <small>{words::tag(who, &players)}</small> }.into_any(),
                )
            }
            _ => {
                let (name, text, detail) = label(&play.view.read_untracked(), action);
                let detail = detail.map(|detail| view! { <small>{detail}</small> });
                (name, view! { <span><Sentence text /></span> {detail} }.into_any())
            }
        };
        let enabled = Signal::derive(move || play.live.get() && play.view.read().allows(action));
        let on_tap = move || if button == Button::Aims(action) { choice.aiming.set(true) } else { play.act(action) };
        let other_way = move || {
            let words = match action {
                Action::Refuse => t!("merchant-or-accept"),
                Action::Pass => t!("merchant-or-step-in"),
                _ => return None,
            };
            (!main && choice.cards().is_empty()).then(|| view! { <small>{words}</small> })
        };
        view! { <Move name main enabled on_tap>{content} {other_way}</Move> }.into_any()
    };
    // The buttons are keyed, so that a tap meant for one never lands on another that took over its element.
    let key = |offer: &(Button, bool)| format!("{offer:?}");
    view! {
        <div class="choices" class:targets=choice.aiming>
            <For each=move || offers.get() key children=button />
        </div>
    }
    .into_any()
}

/// Each button, with whether it is the main one.
fn offers(view: &View, choice: Choice) -> Vec<(Button, bool)> {
    let (cards, aims) = (choice.cards(), choice.aims());
    let plays = |actions: &[Action]| {
        let last = actions.len() - 1;
        actions.iter().enumerate().map(|(index, &action)| (Button::Plays(action), index == last)).collect()
    };
    match (&view.board.phase, cards.lowest(), aims.as_slice()) {
        (Phase::Move, ..) if choice.aiming.get() => {
            let advice = view.advice();
            aims.iter().map(|&(action, who)| (Button::Targets(action, who), Some(action) == advice)).collect()
        }
        (Phase::Move, None, _) if view.board.turn.raid.is_none() => vec![(Button::Waits, true)],
        (Phase::Move, _, []) => plays(&[Action::Lay(cards)]),
        (Phase::Move, _, [(action, _), ..]) => {
            let (lay, aim) = (Button::Plays(Action::Lay(cards)), Button::Aims(*action));
            if cards.points().is_empty() { vec![(lay, false), (aim, true)] } else { vec![(aim, false), (lay, true)] }
        }
        (Phase::Offer(_, Target::Dummy), ..) => view
            .board
            .dummy
            .up
            .of_rank(Rank::King)
            .kinds()
            .map(|king| (Button::Plays(Action::Accept(king)), true))
            .collect(),
        (Phase::Offer(..), None, _) => vec![(Button::Plays(Action::Refuse), !holds_answer(view))],
        (Phase::Offer(..), Some(king), _) => plays(&[Action::Refuse, Action::Accept(king)]),
        (Phase::Window(_), None, _) => vec![(Button::Plays(Action::Pass), !holds_answer(view))],
        (Phase::Window(_), Some(card), _) if card.is_joker() => plays(&[Action::Pass, Action::Joker(card)]),
        (Phase::Window(_), Some(card), _) => {
            plays(&[Action::Pass, Action::Queen { card, keep: true }, Action::Queen { card, keep: false }])
        }
        (Phase::Goodwill(_) | Phase::Over, ..) => Vec::new(),
    }
}

/// A button's name for browser tests, its words, and what it brings or costs.
pub fn label(view: &View, action: Action) -> (&'static str, String, Option<String>) {
    let cost = Some(format!("−{COST}"));
    match action {
        Action::Lay(Pile::NONE) => ("end", t!("merchant-end"), None),
        Action::Lay(cards) if cards.points().is_empty() => {
            ("discard", t!("merchant-discard"), Some(t!("merchant-free")))
        }
        Action::Lay(cards) => {
            let lay = Lay::of(cards);
            let discards = (!lay.discards.is_empty()).then(|| t!("merchant-and-discard", count = lay.discards.len()));
            let sum = lay.king.map(|_| format!("{} × 2", lay.points.value()));
            ("bank", t!("merchant-bank", worth = lay.worth()), discards.or(sum))
        }
        Action::Raid(..) => ("raid", t!("merchant-raid"), cost),
        Action::Offer(..) => ("offer", t!("merchant-offer"), Some("× 3".into())),
        Action::Accept(king) if matches!(view.board.phase, Phase::Offer(_, Target::Dummy)) => {
            ("accept", written(king), None)
        }
        Action::Accept(_) => ("accept", t!("merchant-accept"), Some("× 3".into())),
        Action::Refuse => ("refuse", t!("merchant-refuse"), None),
        Action::Queen { keep: true, .. } => ("queen-keep", t!("merchant-queen-keep"), cost),
        Action::Queen { card, .. } => {
            ("queen", t!("merchant-queen-bank"), Some(format!("+{} − {COST}", view.board.prey(card).value())))
        }
        Action::Joker(_) => ("joker", t!("merchant-cancel"), cost),
        Action::Pass | Action::Settle | Action::Thank(_) => ("pass", t!("merchant-pass"), None),
    }
}
