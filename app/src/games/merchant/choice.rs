//! The hand, and the cards that a player has picked from it.

use engine::games::merchant::{Action, Event, Merchant, Phase, Pile, Refusal, Target, View};
use engine::kit::cards::{Card, Rank};
use engine::kit::twins::{Twin, twins};
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::hand::{self, CardLook, Dropped, Hand};

/// A move in the making. It lives in the screen alone, so a reload leaves every card in the hand.
#[derive(Clone, Copy)]
pub struct Choice {
    play: Play<Merchant>,
    /// In the order they were picked.
    picked: RwSignal<Vec<Twin<Card>>>,
    /// The card that was tapped last, which says what it does.
    pub tapped: RwSignal<Option<Card>>,
    /// Whether the raid or the deal only lacks its target.
    pub aiming: RwSignal<bool>,
    /// Whether a card with several uses has been flicked, and waits for one to be chosen.
    pub asking: RwSignal<bool>,
}

/// Whether the game waits for a person's decision on this screen.
pub fn is_deciding(play: Play<Merchant>) -> bool {
    let view = play.view.read();
    play.asked.get() && !view.is_forced() && view.actor().is_some_and(|seat| play.players.read().is_person(seat))
}

impl Choice {
    pub fn new(play: Play<Merchant>) -> Choice {
        let (picked, tapped, aiming, asking) = Default::default();
        let choice = Choice { play, picked, tapped, aiming, asking };
        Effect::watch(move || play.view.track(), move |_, _, _| choice.forget(), false);
        choice
    }

    pub fn forget(self) {
        self.picked.set(Vec::new());
        self.tapped.set(None);
        self.aiming.set(false);
        self.asking.set(false);
    }

    /// Every move that the picked cards could make.
    pub fn uses(self) -> Vec<Action> {
        let (view, cards) = (self.play.view.get(), self.cards());
        let Some(card) = cards.lowest() else { return Vec::new() };
        let [bank, keep] = [false, true].map(|keep| Action::Queen { card, keep });
        let own = [Action::Lay(cards), Action::Accept(card), Action::Joker(card), keep, bank];
        own.into_iter().filter(|&action| view.allows(action)).chain(self.aims().into_iter().map(|aim| aim.0)).collect()
    }

    /// A picked card leaves the hand. Points go to the bank, and any other card is played if it has one use.
    fn throw(self, card: Card) {
        match self.uses()[..] {
            _ if card.rank().number().is_some() => self.play.act(Action::Lay(self.cards())),
            [only] => self.play.act(only),
            _ => {
                self.aiming.set(!self.aims().is_empty());
                self.asking.set(true);
            }
        }
    }

    pub fn cards(self) -> Pile {
        self.picked.read().iter().map(|twin| twin.card).sum()
    }

    /// The picked card that could raid or deal, with each move that it could make.
    pub fn aims(self) -> Vec<(Action, Target)> {
        let (view, picked) = (self.play.view.read(), self.picked.read());
        let aims = |twin: &Twin<Card>| {
            let play = if twin.card.rank() == Rank::King { Action::Offer } else { Action::Raid };
            let moves = view.board.targets().map(|target| (play(twin.card, target), target));
            moves.filter(|&(action, _)| view.allows(action)).collect::<Vec<_>>()
        };
        picked.iter().rev().map(aims).find(|aims| !aims.is_empty()).unwrap_or_default()
    }

    pub fn hand(self) -> AnyView {
        let play = self.play;
        let held = Memo::new(move |_| on_show(&play.view.read()));
        let cards = Memo::new(move |_| sorted(held.get() + play.view.read().coming));
        let fresh = Memo::new(move |_| gained(&play.view.read(), &play.recap.read()));
        let deciding = Memo::new(move |_| is_deciding(play));

        let look = Callback::new(move |twin: Twin<Card>| {
            let (picked, coming) = (self.picked.read().contains(&twin), !is_among(twin, held.get()));
            let useful = !coming && why_not(&play.view.read(), twin.card).is_none();
            CardLook {
                picked,
                playable: deciding.get() && play.live.get() && useful && !picked,
                idle: deciding.get() && !useful,
                fresh: !is_among(twin, held.get() - fresh.get()),
                ordered: false,
            }
        });
        let on_tap = Callback::new(move |twin: Twin<Card>| {
            let was_picked = self.picked.read().contains(&twin);
            self.tapped.set((!was_picked).then_some(twin.card));
            self.aiming.set(false);
            self.asking.set(false);
            let refusal = why_not(&play.view.read(), twin.card);
            match refusal {
                _ if was_picked => self.picked.write().retain(|other| *other != twin),
                _ if !deciding.get() || !is_among(twin, held.get()) => {}
                Some(refusal) => play.refuse(&refusal),
                None => self.pick(twin),
            }
        });
        let on_drop = Callback::new(move |Dropped { card: twin, .. }: Dropped<Twin<Card>>| {
            if !self.picked.read().contains(&twin) {
                on_tap.run(twin);
            }
            if play.live.get() && deciding.get() && self.picked.read().contains(&twin) {
                self.throw(twin.card);
            }
        });
        let open = play.view.read_untracked().seat.is_none();
        view! { <Hand cards look on_tap on_drop open /> }.into_any()
    }

    /// A card joins the others if they can go together, and otherwise replaces them. The first points
    /// of a suit bring the rest along, and their King.
    fn pick(self, twin: Twin<Card>) {
        let (view, card) = (self.play.view.get(), twin.card);
        if !view.allows(Action::Lay(self.cards() + card)) {
            self.picked.set(Vec::new());
        }
        let had = self.cards();
        let mut more = vec![twin];
        if card.rank().number().is_some() && had.points().is_empty() {
            more = twins((view.picked_with(card) - had.of_rank(Rank::King)).iter());
        }
        self.picked.write().extend(more);
    }
}

/// The viewer's own hand; on an open table, that of whoever is to play.
fn on_show(view: &View) -> Pile {
    match view.actor() {
        Some(_) => view.hand(),
        None => view.board.hand(Target::Player(view.board.turn.mover)).up,
    }
}

pub fn sorted(cards: Pile) -> Vec<Twin<Card>> {
    twins(hand::sorted(cards.iter().collect(), None))
}

/// Whether any card in the hand is of use now.
pub fn holds_answer(view: &View) -> bool {
    view.hand().iter().any(|card| why_not(view, card).is_none())
}

fn is_among(twin: Twin<Card>, cards: Pile) -> bool {
    usize::from(twin.copy) < cards.iter().filter(|&card| card == twin.card).count()
}

/// Why a card is no use now, if it isn't.
fn why_not(view: &View, card: Card) -> Option<Refusal> {
    let action = match view.board.phase {
        Phase::Offer(_, Target::Player(_)) => Action::Accept(card),
        Phase::Window(_) if card.is_joker() => Action::Joker(card),
        Phase::Window(_) => Action::Queen { card, keep: false },
        _ => Action::Lay(card.into()),
    };
    view.judge(action).err()
}

/// Cards that came since the player last looked. The deal doesn't count: all would be marked.
fn gained(view: &View, recap: &[Event]) -> Pile {
    let unseen = recap.windows(2).map(|pair| match pair {
        [Event::Drew { .. } | Event::Seized { .. }, Event::Got { cards }] => *cards,
        _ => Pile::NONE,
    });
    let taken = recap.iter().map(|event| match *event {
        Event::Looted { seat, cards, .. } | Event::Intercepted { seat, points: cards, keep: true, .. }
            if view.seat == Some(seat) =>
        {
            cards
        }
        _ => Pile::NONE,
    });
    unseen.chain(taken).sum()
}
