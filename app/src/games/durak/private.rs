//! One player's screen: their hand, and the gestures that turn it into moves.

use engine::games::durak::{Action, Durak, Event, Phase, Refusal, View};
use engine::kit::cards::{Card, Cards};
use leptos::prelude::*;

use super::board::Felt;
use super::orders::Orders;
use crate::contract::{Actions, Play};
use crate::ui::card_words::written;
use crate::ui::controls::Move;
use crate::ui::hand::{CardLook, Dropped, Hand, sorted};

pub fn screen(play: Play<Durak>) -> AnyView {
    let picked = RwSignal::new(Cards::NONE);
    // Any move, even one made by a standing order, clears the picked cards.
    let chosen = Memo::new(move |_| picked.get() & play.view.read().hand);
    Effect::watch(move || play.view.track(), move |_, _, _| picked.set(Cards::NONE), false);
    let defending = Memo::new(move |_| play.view.read().allows(Action::Take));
    let cards =
        Signal::derive(move || play.view.with(|view| sorted(view.hand.iter().collect(), view.board.trump.suit())));
    let fresh = Memo::new(move |_| fresh_cards(&play.view.read(), &play.recap.read()));

    let look = Callback::new(move |card: Card| {
        let view = play.view.read();
        let (picked, useful) = (chosen.get().contains(card), why_not(&view, card).is_none());
        CardLook {
            picked,
            playable: play.live.get() && useful && !picked,
            idle: play.asked.get() && !useful,
            fresh: fresh.get().contains(card),
            ordered: play.note.read().covers(&view).contains(card),
        }
    });
    let on_tap = Callback::new(move |card: Card| {
        let view = play.view.get();
        match why_not(&view, card) {
            _ if chosen.get().contains(card) => picked.set(chosen.get() - card),
            _ if !play.asked.get() => play.refuse(&Refusal::NotNow),
            Some(refusal) => play.refuse(&refusal),
            None => picked.set(joined(&view, chosen.get(), card)),
        }
    });
    let on_drop = Callback::new(move |Dropped { card, on }| {
        let view = play.view.get();
        let defences: Vec<Action> = view.defences(card).collect();
        let can_pass_on = defences.iter().any(|action| !matches!(action, Action::Beat { .. }));
        match (on.filter(|_| defending.get() && !can_pass_on), defences.as_slice()) {
            _ if !play.live.get() => play.refuse(&Refusal::NotNow),
            (Some(target), _) => play.act(Action::Beat { card, target }),
            (None, [only]) => play.act(*only),
            // The dropped card has several uses, or none: a tap on it offers them, or says why not.
            _ if defending.get() => {
                picked.set(Cards::NONE);
                on_tap.run(card);
            }
            _ => play.act(attack(&view, joined(&view, chosen.get(), card))),
        }
    });

    view! {
        <Felt play aim=Signal::derive(move || chosen.get().lowest().filter(|_| defending.get())) />
        <Hand cards look on_tap on_drop />
        <Actions>
            <Orders play />
            <Show when=move || play.asked.get()>
                <Buttons play chosen />
            </Show>
        </Actions>
    }
    .into_any()
}

#[component]
fn Buttons(play: Play<Durak>, chosen: Memo<Cards>) -> impl IntoView {
    let offers = Memo::new(move |_| offers(&play.view.read(), chosen.get()));
    let button = move |(action, main): (Action, bool)| {
        let view = play.view.get_untracked();
        let (name, label) = label(&view, action, main);
        let allowed = view.allows(action);
        let other_way = move || {
            let words = if action == Action::Take { t!("durak-or-defend") } else { t!("durak-or-throw-in") };
            (!main && chosen.get().is_empty()).then(|| view! { <small>{words}</small> })
        };
        view! {
            <Move name main enabled=Signal::derive(move || allowed && play.live.get()) on_tap=move || play.act(action)>
                {label}
                {other_way}
            </Move>
        }
    };
    // The buttons are keyed, so that a tap meant for one never lands on another that took over its element.
    view! { <For each=move || offers.get() key=|offer| format!("{offer:?}") children=button /> }
}

/// The buttons for the cards that are picked, each with whether it is the main one.
fn offers(view: &View, chosen: Cards) -> Vec<(Action, bool)> {
    let hopeless = view.hand.iter().all(|card| why_not(view, card).is_some());
    match view.board.phase {
        Phase::Defend => {
            let Some(card) = chosen.lowest() else { return vec![(Action::Take, hopeless)] };
            let mut defences: Vec<Action> = view.defences(card).collect();
            defences.dedup_by(|next, first| matches!((first, next), (Action::Beat { .. }, Action::Beat { .. })));
            let take = (defences.len() == 1).then_some((Action::Take, false));
            take.into_iter().chain(defences.into_iter().map(|action| (action, true))).collect()
        }
        Phase::Window(_) if chosen.is_empty() => vec![(Action::Pass, hopeless)],
        Phase::Window(_) => vec![(Action::Pass, false), (Action::ThrowIn(chosen), true)],
        _ => vec![(Action::Lead(chosen), true)],
    }
}

/// A button's name for browser tests, and its words.
fn label(view: &View, action: Action, main: bool) -> (&'static str, String) {
    match action {
        Action::Lead(cards) => ("lead", t!("durak-lead", count = cards.len())),
        Action::Beat { target, .. } if view.board.bout.unbeaten().count() > 1 => {
            ("beat", t!("durak-beat-card", card = written(target)))
        }
        Action::Beat { .. } => ("beat", t!("durak-beat")),
        Action::Transfer(_) => ("transfer", t!("durak-transfer")),
        Action::ShowTrump(_) => ("show-trump", t!("durak-show-trump")),
        Action::Take => ("take", t!("durak-take")),
        Action::ThrowIn(_) => ("throw-in", t!("durak-throw-in")),
        Action::Pass if !main => ("pass", t!("durak-pass-short")),
        Action::Pass | Action::Clear => ("pass", t!("durak-pass")),
    }
}

fn attack(view: &View, cards: Cards) -> Action {
    if view.board.phase == Phase::Lead { Action::Lead(cards) } else { Action::ThrowIn(cards) }
}

/// The choice after `card` is tapped: it joins the others if they can go together, or replaces them.
fn joined(view: &View, chosen: Cards, card: Card) -> Cards {
    if view.allows(attack(view, chosen | card)) { chosen | card } else { card.into() }
}

/// Why a card is no use now, if it isn't.
fn why_not(view: &View, card: Card) -> Option<Refusal> {
    let Some(target) = view.board.bout.unbeaten().next().filter(|_| view.board.phase == Phase::Defend) else {
        return view.judge(attack(view, card.into())).err();
    };
    let meant_to_transfer = view.board.options.transfer && card.rank() == target.rank();
    let meant = if meant_to_transfer { Action::Transfer(card) } else { Action::Beat { card, target } };
    view.judge(meant).err().filter(|_| view.defences(card).next().is_none())
}

/// Cards that came since the player last looked. The deal doesn't count: all would be marked.
fn fresh_cards(view: &View, recap: &[Event]) -> Cards {
    let gained = recap.windows(2).map(|pair| match pair {
        [Event::Drew { .. }, Event::Got { cards }] => *cards,
        _ => Cards::NONE,
    });
    let picked_up = recap.iter().map(|event| match event {
        Event::PickedUp { seat, cards } if view.seat == Some(*seat) => *cards,
        _ => Cards::NONE,
    });
    gained.chain(picked_up).collect()
}
