//! What speaks for a move, as far as counting the cards proves it.

use serde::{Deserialize, Serialize};

use super::strong::Guess;
use super::{Action, Durak, Event, State, View, ending};
use crate::kit::cards::{Card, Cards, Suit};
use crate::kit::search::Model;
use crate::{Reasons, Rng, Seat};

/// The most positions that are looked at to prove a win. A player could hardly check a longer proof.
const SOLVED: u32 = 4000;

/// Why a move is good. A Joker counts among the trumps that are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It empties the hand, and there is no stock.
    LastCards,
    /// With two players and no stock, it wins against any play.
    Wins,
    /// The defender has given up.
    Taking(Seat),
    /// The defender can have nothing that beats this card.
    Unbeatable(Seat, Card),
    /// The defender can have no higher card of the suit.
    NoHigher(Seat, Suit),
    /// The hand has this many of the rank that is led.
    Several(u8),
    /// No card in the hand is cheaper.
    Cheapest,
    /// It spends no trump where one could go, and the hand has this many.
    KeepsTrumps(u8),
    /// The defender can have at most this many cards that beat it.
    FewBeat(u8),
    /// No other card in the hand beats the target.
    OnlyDefence,
    /// No cheaper card in the hand beats the target.
    CheapestDefence,
    /// The card's rank is on the table already.
    NoNewRank,
    /// Nobody else can have a card of its rank.
    NoneOfRank,
    /// This card, which could go instead, stays in the hand.
    Keeps(Card),
    /// This player defends instead.
    PassesOn(Seat),
    /// Nothing in the hand beats this card.
    CantBeat(Card),
    /// Each card can be beaten, but not all of them.
    CantBeatAll,
    /// Nothing in the hand can be thrown in.
    NothingFits,
}

impl Reasons for Durak {
    type Reason = Reason;

    fn reason(view: &View, events: &[Event], &action: &Action) -> Option<Reason> {
        let (board, seat) = (&view.board, view.seat?);
        let laid = match action {
            Action::Lead(cards) | Action::ThrowIn(cards) => cards,
            Action::Beat { card, .. } if board.bout.unbeaten().count() == 1 => card.into(),
            _ => Cards::NONE,
        };
        if board.stock == 0 && laid == view.hand && !laid.is_empty() {
            return Some(Reason::LastCards);
        }
        if counted(view, events).and_then(|world| ending::verdict(&world, seat, action, SOLVED)) == Some(1.0) {
            return Some(Reason::Wins);
        }
        match action {
            Action::Lead(_) | Action::ThrowIn(_) if board.bout.taking => Some(Reason::Taking(board.bout.defender)),
            Action::Lead(cards) | Action::ThrowIn(cards) => attack(view, events, cards),
            Action::Beat { card, target } => defence(view, events, card, target),
            Action::Transfer(_) => board.receiver(1).ok().map(Reason::PassesOn),
            Action::ShowTrump(_) => board.receiver(0).ok().map(Reason::PassesOn),
            Action::Take => taking(view),
            Action::Pass => Some(keeping(view, view.hand & board.matching()).unwrap_or(Reason::NothingFits)),
            Action::Clear => None,
        }
    }
}

/// The true state, where counting gives it: with two players, no stock, and a history that is whole.
pub(super) fn counted(view: &View, events: &[Event]) -> Option<State> {
    let (board, seat) = (&view.board, view.seat?);
    let others: Vec<Seat> = board.playing_from(seat).filter(|&other| other != seat).collect();
    let is_known =
        board.stock == 0 && matches!(others[..], [other] if may_hold(view, events, None).len() == board.held(other));
    Some(is_known.then(|| Guess::new(view, events))??.sample(&mut Rng::new(0, 0)))
}

fn attack(view: &View, events: &[Event], cards: Cards) -> Option<Reason> {
    let (board, defender) = (&view.board, view.board.bout.defender);
    let theirs = may_hold(view, events, Some(defender));
    let beaters = |target| theirs.iter().filter(move |&card| board.beats(card, target));
    let topped = |&card: &Card| beaters(card).all(|beater| beater.suit() != card.suit());
    let (first, is_lead) = (cheapest(view, cards)?, board.bout.pairs.is_empty());
    let of_rank = (view.hand & Cards::of_rank(first.rank())).len();
    Some(if let Some(card) = cards.iter().find(|&card| beaters(card).next().is_none()) {
        Reason::Unbeatable(defender, card)
    } else if let Some(suit) = cards.iter().filter(|&card| !board.is_trump(card)).find(topped).and_then(Card::suit) {
        Reason::NoHigher(defender, suit)
    } else if is_lead && of_rank > 1 {
        Reason::Several(of_rank as u8)
    } else if cheapest(view, view.hand).map(|card| price(view, card)) == Some(price(view, first)) {
        Reason::Cheapest
    } else if is_lead && trumps(view) > 0 && view.non_trumps().contains(cards) {
        Reason::KeepsTrumps(trumps(view))
    } else {
        Reason::FewBeat(cards.iter().map(|card| beaters(card).count()).min()? as u8)
    })
}

fn defence(view: &View, events: &[Event], card: Card, target: Card) -> Option<Reason> {
    let (board, plain) = (&view.board, view.non_trumps());
    let others: Cards = (view.hand - card).iter().filter(|&other| board.beats(other, target)).collect();
    let (rank, by_rank) = (Cards::of_rank(card.rank()), !board.options.throw_by_suit);
    Some(if others.is_empty() {
        Reason::OnlyDefence
    } else if by_rank && !(board.bout.cards() & rank).is_empty() {
        Reason::NoNewRank
    } else if by_rank && (may_hold(view, events, None) & rank).is_empty() {
        Reason::NoneOfRank
    } else if plain.contains(card) && (others & plain).is_empty() {
        Reason::KeepsTrumps(trumps(view))
    } else if cheapest(view, others | card) == Some(card) {
        Reason::CheapestDefence
    } else {
        Reason::Keeps(cheapest(view, others)?)
    })
}

fn taking(view: &View) -> Option<Reason> {
    let targets: Vec<Card> = view.board.bout.unbeaten().collect();
    if let Some(&target) = targets.iter().find(|&&target| !can_cover(view, view.hand, &[target])) {
        Some(Reason::CantBeat(target))
    } else if !can_cover(view, view.hand, &targets) {
        Some(Reason::CantBeatAll)
    } else if !can_cover(view, view.non_trumps(), &targets) {
        Some(Reason::KeepsTrumps(trumps(view)))
    } else {
        let needed = |target| cheapest(view, view.hand.iter().filter(|&card| view.board.beats(card, target)).collect());
        targets.into_iter().filter_map(needed).max().map(Reason::Keeps)
    }
}

fn can_cover(view: &View, hand: Cards, targets: &[Card]) -> bool {
    let Some((&target, rest)) = targets.split_first() else { return true };
    hand.iter().any(|card| view.board.beats(card, target) && can_cover(view, hand - card, rest))
}

/// What is gained by playing none of `cards`.
fn keeping(view: &View, cards: Cards) -> Option<Reason> {
    let card = cheapest(view, cards)?;
    Some(if view.non_trumps().contains(card) { Reason::Keeps(card) } else { Reason::KeepsTrumps(trumps(view)) })
}

fn trumps(view: &View) -> u8 {
    (view.hand - view.non_trumps()).len() as u8
}

fn price(view: &View, card: Card) -> impl Ord + use<> {
    (card.is_joker(), view.board.is_trump(card), card.rank())
}

fn cheapest(view: &View, cards: Cards) -> Option<Card> {
    cards.iter().min_by_key(|&card| price(view, card))
}

/// Every card that can be in the hand of `other`, or with `None` of anybody else.
fn may_hold(view: &View, events: &[Event], other: Option<Seat>) -> Cards {
    let board = &view.board;
    let (mut known, mut table, mut gone) = (vec![Cards::NONE; board.places.len()], Cards::NONE, Cards::NONE);
    for event in events {
        match *event {
            Event::Led { cards, .. } | Event::ThrewIn { cards, .. } => table = table | cards,
            Event::Beat { card, .. } | Event::Transferred { card, shown: false, .. } => table = table | card,
            Event::BeatOff { .. } => gone = gone | std::mem::take(&mut table),
            Event::PickedUp { seat, cards } => {
                table = Cards::NONE;
                known.get_mut(seat.index()).into_iter().for_each(|held| *held = *held | cards);
            }
            _ => {}
        }
        known.iter_mut().for_each(|held| *held = *held - table);
    }
    let turned_up = Cards::from_iter(Some(board.trump).filter(|_| board.stock > 0));
    let out_of_sight = board.options.pack() - view.hand - board.bout.cards() - turned_up - gone;
    let Some(other) = other else { return out_of_sight };
    let own = known[other.index()];
    if own.len() == board.held(other) { own } else { own | (out_of_sight - known.into_iter().collect::<Cards>()) }
}
