//! Easy and plain bots. The plain one's choice is also the guide's advice.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::regard::Regard;
use super::{Action, COST, Event, Jokers, Lay, Move, Phase, Pile, Target, View, strong};
use crate::kit::cards::{Card, Rank, Suit};
use crate::{BotContext, Level, Rng, Seat};

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let action = match view.board.phase {
        _ if context.level == Level::Strong => strong::choose(view, events, context),
        Phase::Goodwill(_) => favourite(view, events, &mut context.rng).map(Action::Thank),
        _ if context.level == Level::Easy => easy(view, &mut context.rng),
        _ => plain(view),
    };
    action.filter(|&action| view.allows(action))
}

/// Banks any suit, and plays its picture cards on a whim, whatever they cost.
fn easy(view: &View, rng: &mut Rng) -> Option<Action> {
    let actions = view.actions();
    let is_calm = |action: &&Action| match action {
        Action::Lay(cards) => cards.lowest().is_some_and(|card| *cards == view.hand().of_suit(card.suit())),
        other => matches!(other, Action::Pass | Action::Accept(_)),
    };
    let calm = actions.iter().filter(is_calm).choose(rng).filter(|_| rng.random_bool(0.7));
    calm.or_else(|| actions.choose(rng)).copied()
}

pub(super) fn plain(view: &View) -> Option<Action> {
    match view.board.phase {
        Phase::Move => best(view, lays(view).into_iter().chain(other_moves(view))),
        Phase::Offer(offered, with) => {
            let partner = if with == Target::Dummy { with } else { Target::Player(view.board.turn.mover) };
            let worth = |action: &Action| match *action {
                Action::Accept(king) => {
                    let given = if king == offered { 0 } else { points(view.hand(), offered) };
                    3 * (points(view.hand(), king) + expected(view, partner, king)) - given
                }
                _ => COST,
            };
            view.actions().into_iter().max_by_key(worth)
        }
        Phase::Window(_) => {
            let queen = view.best_queen().filter(|&(_, value)| value > COST + 2).map(|(action, _)| action);
            queen.or(view.joker().filter(|_| saved_by_joker(view) > COST + 2)).or(Some(Action::Pass))
        }
        Phase::Goodwill(_) | Phase::Over => None,
    }
}

/// The first of the most gainful moves.
pub(super) fn best(view: &View, moves: impl IntoIterator<Item = Action>) -> Option<Action> {
    let mut best = (i32::MIN, None);
    moves.into_iter().for_each(|action| {
        let gain = gain(view, action);
        if gain > best.0 && view.allows(action) {
            best = (gain, Some(action));
        }
    });
    best.1
}

/// The moves that could gain more than all of [`lays`], in the order of the listed actions. Some may be refused.
fn other_moves(view: &View) -> impl Iterator<Item = Action> {
    let hand = view.hand();
    let pictures = hand - hand.points();
    let suits = Suit::ALL.into_iter().map(Some).chain([None]).map(move |suit| hand.of_suit(suit));
    let with_pictures = suits.filter(|cards| *cards != cards.points());
    let lays = pictures.kinds().map(Pile::from).chain(with_pictures).chain([Pile::NONE]).map(Action::Lay);
    let aimed = if view.board.turn.raid.is_none() { pictures - pictures.of_rank(Rank::Queen) } else { Pile::NONE };
    lays.chain(aimed.kinds().flat_map(|card| {
        let play = if card.rank() == Rank::King { Action::Offer } else { Action::Raid };
        view.board.targets().map(move |target| play(card, target))
    }))
}

/// Each suit's points, with the King if they are worth him, and its Aces and Jacks to make room.
pub(super) fn lays(view: &View) -> [Action; 4] {
    let lay = |suit| {
        let cards = view.hand().of_suit(Some(suit));
        let king = cards.of_rank(Rank::King).lowest().filter(|_| cards.value() >= 7 || view.board.stock == 0);
        Action::Lay(cards.points() + king + cards.of_rank(Rank::Jack) + cards.of_rank(Rank::Ace))
    };
    Suit::ALL.map(lay)
}

/// Roughly the points that a move would bring this turn.
pub(super) fn gain(view: &View, action: Action) -> i32 {
    let (hand, board) = (view.hand(), &view.board);
    let doubled = |cards: Pile, like: Card| 1 + i32::from(!cards.of_suit(like.suit()).of_rank(Rank::King).is_empty());
    match action {
        Action::Lay(cards) => {
            let lay = Lay::of(cards);
            // Room for a fresh card is worth a little; a King, Queen or Joker is worth keeping.
            let junk = lay.discards.of_rank(Rank::Jack) + lay.discards.of_rank(Rank::Ace);
            lay.worth() + junk.len() as i32 - 3 * (lay.discards - junk).len() as i32
        }
        Action::Raid(_, Target::Dummy) if !board.dummy.up.of_rank(Rank::Joker).is_empty() => -COST,
        Action::Raid(card, at) if card.is_joker() => {
            let (known, unseen) = (hand + board.hand(at).up, i32::from(board.hand(at).down));
            let best = Suit::ALL.map(|suit| Lay::of(known.of_suit(Some(suit))).worth()).into_iter().max();
            // Cards that aren't banked at once stay for later turns; but a Joker spent on a raid can't guard them.
            let guard = if board.options.jokers == Jokers::Both { 4 } else { 0 };
            best.unwrap_or(0) + 2 * unseen + board.hand(at).up.value() / 4 - COST - guard
        }
        Action::Raid(card, at) => {
            (points(hand, card) + expected(view, at, card)) * doubled(hand + board.hand(at).up.loot(card), card) - COST
        }
        // One refusal is enough: going round the whole table would wear people out.
        Action::Offer(..) if !board.turn.refused.is_empty() => -COST,
        Action::Offer(king, to) => {
            let (theirs, own) = (board.hand(to), points(hand, king));
            let tripled = 3 * (own + expected(view, to, king));
            match (theirs.up.of_rank(Rank::King).lowest(), to) {
                (Some(other), Target::Dummy) if other != king => tripled + 3 * points(hand + theirs.up, other),
                (Some(other), _) if other == king => 3 * own,
                (Some(other), _) => tripled - points(hand, other),
                (None, Target::Player(_)) if theirs.down > 0 && own >= 8 => tripled,
                (None, _) => -COST,
            }
        }
        _ => 0,
    }
}

/// What this player would be spared if the last card were cancelled.
fn saved_by_joker(view: &View) -> i32 {
    let (board, hand) = (&view.board, view.hand());
    let lots = board.lots();
    let worth = |own: bool| -> i32 {
        lots.iter().filter(|lot| (Some(lot.seat) == view.actor()) == own).map(|lot| lot.worth()).sum()
    };
    match (board.turn.pending, board.turn.standing_reply()) {
        (Some(Move::Raid { card, .. }), _) if view.is_under_attack() => hand.loot(card).value() + 3,
        (Some(Move::Raid { .. }), _) => 0,
        (_, Some(_)) if view.is_under_attack() => worth(true),
        (Some(Move::Deal { .. }), Some(reply)) if reply.card.is_joker() => worth(true),
        // A rival's loss is shared with all the other rivals, who pay nothing for it.
        (_, None) if worth(true) == 0 => worth(false) / 2 / (board.places.len() as i32 - 1),
        _ => 0,
    }
}

/// The points in `cards` of the suit of `like`.
fn points(cards: Pile, like: Card) -> i32 {
    cards.of_suit(like.suit()).value()
}

/// The points of that suit expected in another's hand. A suit has 108 points in 108 cards, so a face-down card
/// counts as one.
fn expected(view: &View, who: Target, like: Card) -> i32 {
    let hand = view.board.hand(who);
    points(hand.up, like) + i32::from(hand.down)
}

/// The bot's choice for goodwill: whoever has done it most good and least harm.
fn favourite(view: &View, events: &[Event], rng: &mut Rng) -> Option<Seat> {
    let me = view.seat?;
    let (regard, seats) = (Regard::after(events), view.board.places.len());
    let liking: Vec<i32> = Seat::all(seats).map(|seat| rng.random_range(0..4) + regard.of(me, seat)).collect();
    Seat::all(seats).filter(|&seat| seat != me).max_by_key(|seat| liking[seat.index()])
}
