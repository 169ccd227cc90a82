//! One player's screen: their hand, and the gestures that turn it into moves.

use engine::games::durak::{Action, Durak, Event, Phase, Refusal, View};
use engine::kit::cards::{Card, Cards};
use leptos::prelude::*;

use super::board::Felt;
use super::orders::Orders;
use crate::contract::{Actions, Choices, Lifted, Play};
use crate::ui::card_words::{Sentence, written};
use crate::ui::controls::Move;
use crate::ui::hand::{CardLook, Dropped, Hand, sorted};

/// The cards that a player has picked, and not yet played.
#[derive(Clone, Copy)]
struct Turn {
    play: Play<Durak>,
    picked: RwSignal<Cards>,
    chosen: Memo<Cards>,
    /// Whether a card with several uses has been flicked, and waits for one to be chosen.
    asking: RwSignal<bool>,
}

impl Turn {
    fn new(play: Play<Durak>) -> Turn {
        let picked = RwSignal::new(Cards::NONE);
        let chosen = Memo::new(move |_| picked.get() & play.view.read().hand);
        let turn = Turn { play, picked, chosen, asking: RwSignal::new(false) };
        // Any move, even one made by a standing order, clears the picked cards.
        Effect::watch(move || play.view.track(), move |_, _, _| turn.pick(Cards::NONE), false);
        turn
    }

    fn pick(self, cards: Cards) {
        self.picked.set(cards);
        self.asking.set(false);
    }

    fn is_defending(self) -> bool {
        self.play.view.read().allows(Action::Take)
    }

    fn tap(self, card: Card) {
        let (view, chosen) = (self.play.view.get(), self.chosen.get());
        match why_not(&view, card) {
            _ if chosen.contains(card) => self.pick(chosen - card),
            _ if !self.play.asked.get() => self.play.refuse(&Refusal::NotNow),
            Some(refusal) => self.play.refuse(&refusal),
            None => self.pick(joined(&view, chosen, card)),
        }
    }

    fn throw(self, Dropped { card, landing }: Dropped) {
        let (play, view) = (self.play, self.play.view.get());
        let defences: Vec<Action> = view.defences(card).collect();
        let can_pass_on = defences.iter().any(|action| !matches!(action, Action::Beat { .. }));
        let target = landing.on.and_then(|name| name.parse().ok()).filter(|_| self.is_defending() && !can_pass_on);
        // A flick may happen to end on a card that it wasn't meant for.
        let target = target.filter(|&target| !landing.is_flick || view.allows(Action::Beat { card, target }));
        match (target, defences.as_slice()) {
            _ if !play.live.get() => play.refuse(&Refusal::NotNow),
            (Some(target), _) => play.act(Action::Beat { card, target }),
            (None, [only]) => play.act(*only),
            // The dropped card has several uses, or none: a tap on it offers them, or says why not.
            _ if self.is_defending() => {
                self.pick(Cards::NONE);
                self.tap(card);
                self.asking.set(true);
            }
            _ => play.act(attack(&view, joined(&view, self.chosen.get(), card))),
        }
    }

    fn hand(self) -> AnyView {
        let play = self.play;
        let cards =
            Signal::derive(move || play.view.with(|view| sorted(view.hand.iter().collect(), view.board.trump.suit())));
        let fresh = Memo::new(move |_| fresh_cards(&play.view.read(), &play.recap.read()));
        let look = Callback::new(move |card: Card| {
            let view = play.view.read();
            let (picked, useful) = (self.chosen.get().contains(card), why_not(&view, card).is_none());
            CardLook {
                picked,
                playable: play.live.get() && useful && !picked,
                idle: play.asked.get() && !useful,
                fresh: fresh.get().contains(card),
                // Face to face, standing orders are off.
                ordered: play.face_to_face.is_none() && play.note.read().covers(&view).contains(card),
            }
        });
        let (on_tap, on_drop) = (Callback::new(move |card| self.tap(card)), Callback::new(move |it| self.throw(it)));
        view! { <Hand cards look on_tap on_drop /> }.into_any()
    }

    /// Every use of the picked cards.
    fn choices(self) -> Option<Choices> {
        let (view, chosen) = (self.play.view.get(), self.chosen.get());
        let mut uses: Vec<Action> = view.defences(chosen.lowest()?).collect();
        uses.extend((!self.is_defending()).then(|| attack(&view, chosen)));
        let answer = |action| {
            let (name, text) = label(&view, action, true);
            self.play.answer(name, view! { <span><Sentence text /></span> }.into_any(), action)
        };
        Some(Choices {
            title: None,
            answers: uses.into_iter().map(answer).collect(),
            is_question: self.asking.get(),
            cancel: Some(Callback::new(move |()| self.pick(Cards::NONE))),
        })
    }
}

pub fn screen(play: Play<Durak>) -> AnyView {
    let turn = Turn::new(play);
    let chosen = turn.chosen;
    view! {
        {super::board::rivals_hand(play)}
        <Felt play aim=Signal::derive(move || chosen.get().lowest().filter(|_| turn.is_defending())) />
        {turn.hand()}
        <Actions>
            <Orders play />
            <Show when=move || play.asked.get()>
                <Buttons play chosen />
            </Show>
        </Actions>
    }
    .into_any()
}

pub fn lifted(play: Play<Durak>) -> Lifted {
    let turn = Turn::new(play);
    Lifted { hand: Callback::new(move |()| turn.hand()), choices: Callback::new(move |()| turn.choices()) }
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
