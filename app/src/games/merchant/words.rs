//! Events, refusals and the state of the turn, in words.

use engine::Seat;
use engine::games::merchant::{Action, Board, Event, Lay, Move, Phase, Pile, Refusal, Target, View};
use engine::kit::cards::Rank;

use crate::ui::avatar::Players;
use crate::ui::card_words::written;

/// A longer list of cards is only counted, so that the news stays on one line.
const MOST_NAMED: usize = 4;

/// A hand's short name, for a narrow place.
pub fn tag(target: Target, players: &Players) -> String {
    if let Target::Player(seat) = target { players.short_name(seat) } else { who(target, players) }
}

pub fn who(target: Target, players: &Players) -> String {
    match target {
        Target::Player(seat) => players.name(seat),
        Target::Dummy => t!("merchant-dummy"),
    }
}

/// An amount with its sign, which is a true minus for a loss.
pub fn signed(amount: i32) -> String {
    amount.to_string().replace('-', "−")
}

pub fn named(cards: Pile) -> String {
    cards.iter().map(written).collect::<Vec<_>>().join(" ")
}

fn named_or_counted(cards: Pile) -> String {
    if cards.len() > MOST_NAMED { t!("cards", count = cards.len()) } else { named(cards) }
}

fn sum(points: Pile, times: u8) -> String {
    if times == 1 { points.value().to_string() } else { format!("{}\u{a0}×\u{a0}{times}", points.value()) }
}

/// What the table is waiting for, or what will happen if nobody steps in.
pub fn caption(board: &Board, players: &Players) -> String {
    let (turn, name) = (&board.turn, players.name(board.turn.mover));
    match (turn.pending, turn.standing_reply(), &board.phase) {
        (_, Some(reply), _) if reply.card.rank() == Rank::Queen => {
            t!("merchant-now-queen", name = players.name(reply.seat), points = board.prey(reply.card).value())
        }
        (Some(Move::Raid { .. }), Some(_), _) => t!("merchant-now-raid-cancelled"),
        (Some(Move::Bank { .. }), Some(_), _) => t!("merchant-now-king-cancelled"),
        (Some(Move::Deal { .. }), Some(_), _) => t!("merchant-now-deal-cancelled"),
        (Some(Move::Raid { at, .. }), ..) => t!("merchant-now-raid", name = name, target = who(at, players)),
        (Some(Move::Bank { points, king }), ..) => {
            t!("merchant-now-bank", name = name, sum = sum(points, 1 + u8::from(king.is_some())))
        }
        (Some(Move::Deal { .. }), ..) => {
            let lots = board.lots();
            let side = |seat: Seat| {
                let points: Pile = lots.iter().filter(|lot| lot.seat == seat).map(|lot| lot.points).sum();
                format!("{}\u{a0}{}", players.name(seat), sum(points, 3))
            };
            let partner = lots.iter().map(|lot| lot.seat).find(|&seat| seat != turn.mover);
            let sides = [turn.mover].into_iter().chain(partner).map(side);
            t!("merchant-now-deal", sides = sides.collect::<Vec<_>>().join(", "))
        }
        (.., Phase::Offer(_, Target::Dummy)) => t!("merchant-now-choose", name = name),
        (.., Phase::Offer(_, to)) => t!("merchant-now-offer", name = name, target = who(*to, players)),
        _ if turn.raid.is_some() => t!("merchant-now-after-raid", name = name),
        _ => t!("merchant-now-move", name = name),
    }
}

pub fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
    let name = |seat| players.name(seat);
    Some(match *event {
        Event::Dealt { first } => t!("merchant-news-dealt", name = name(first)),
        Event::Laid { seat, lay } if !lay.discards.is_empty() => {
            t!("merchant-news-discarded", name = name(seat), cards = named_or_counted(lay.discards))
        }
        Event::Laid { seat, lay } if lay.points.is_empty() => t!("merchant-news-ended", name = name(seat)),
        // Laying points is news only until they are banked, which has a line of its own.
        Event::Laid { seat, lay }
            if !matches!(later, [Event::Banked { .. }, ..] | [Event::Coming { .. }, Event::Banked { .. }, ..]) =>
        {
            t!("merchant-news-laid", name = name(seat), cards = named_or_counted(lay.points + lay.king))
        }
        Event::Raided { seat, card, at } => {
            t!("merchant-news-raided", name = name(seat), card = written(card), target = who(at, players))
        }
        Event::Showed { who: Target::Player(seat), cards } if !cards.is_empty() => {
            t!("merchant-news-showed", name = name(seat), cards = named(cards))
        }
        Event::Looted { seat, cards, .. } if cards.is_empty() => t!("merchant-news-no-loot", name = name(seat)),
        Event::Looted { seat, cards, .. } => {
            t!("merchant-news-looted", name = name(seat), cards = named_or_counted(cards))
        }
        Event::Seized { seat, count, .. } => t!("merchant-news-seized", name = name(seat), count = count),
        Event::Foiled { .. } => t!("merchant-news-foiled"),
        Event::Offered { seat, king, to } => {
            t!("merchant-news-offered", name = name(seat), card = written(king), target = who(to, players))
        }
        Event::Refused { seat } => t!("merchant-news-refused", name = name(seat)),
        Event::Accepted { who: partner, king } => {
            t!("merchant-news-accepted", name = who(partner, players), card = written(king))
        }
        Event::FellThrough { king, .. } => t!("merchant-news-fell-through", card = written(king)),
        Event::Replied { seat, card, .. } if card.is_joker() => t!("merchant-news-joker", name = name(seat)),
        Event::Replied { seat, card, .. } => t!("merchant-news-queen", name = name(seat), card = written(card)),
        Event::Cancelled { card, .. } => t!("merchant-news-cancelled", card = written(card)),
        Event::Intercepted { seat, points, keep: true, .. } => {
            t!("merchant-news-kept", name = name(seat), cards = named_or_counted(points))
        }
        Event::Intercepted { seat, points, .. } => {
            t!("merchant-news-intercepted", name = name(seat), points = points.value())
        }
        Event::Banked { seat, points, times } => {
            t!("merchant-news-banked", name = name(seat), sum = sum(points, times))
        }
        Event::Closed => t!("merchant-news-closed"),
        Event::Thanked { seat } => t!("merchant-news-thanked", name = name(seat)),
        _ => return None,
    })
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("not-your-move"),
        Refusal::NotInHand => t!("cards-pick-first"),
        Refusal::OneSuit => t!("merchant-no-one-suit"),
        Refusal::TurnSuit(suit) => {
            t!("merchant-no-turn-suit", suit = t!("suit", suit = format!("{suit:?}").to_lowercase()))
        }
        Refusal::WrongCard => t!("merchant-no-wrong-card"),
        Refusal::AlreadyRaided => t!("merchant-no-already-raided"),
        Refusal::BadTarget => t!("merchant-no-bad-target"),
        Refusal::AlreadyOffered => t!("merchant-no-already-offered"),
        Refusal::NothingToTake => t!("merchant-no-nothing-to-take"),
        Refusal::QueenSuit => t!("merchant-no-queen-suit"),
        Refusal::NothingToCancel => t!("merchant-no-nothing-to-cancel"),
        Refusal::JokerMode => t!("merchant-no-joker-mode"),
    }
}

pub fn advise(action: Action, view: &View, players: &Players) -> Option<String> {
    Some(match action {
        Action::Lay(cards) if cards.is_empty() => t!("merchant-hint-end"),
        Action::Lay(cards) if Lay::of(cards).points.is_empty() => t!("merchant-hint-discard", cards = named(cards)),
        Action::Lay(cards) => t!("merchant-hint-bank", cards = named(cards)),
        Action::Raid(card, at) => t!("merchant-hint-raid", card = written(card), target = who(at, players)),
        Action::Offer(king, to) => t!("merchant-hint-offer", card = written(king), target = who(to, players)),
        Action::Accept(king) if matches!(view.board.phase, Phase::Offer(_, Target::Dummy)) => {
            t!("merchant-hint-choose", card = written(king))
        }
        Action::Accept(king) => t!("merchant-hint-accept", card = written(king)),
        Action::Refuse => t!("merchant-hint-refuse"),
        Action::Queen { card, keep: true } => t!("merchant-hint-queen-keep", card = written(card)),
        Action::Queen { card, keep: false } => t!("merchant-hint-queen-bank", card = written(card)),
        Action::Joker(_) => t!("merchant-hint-joker"),
        Action::Pass => t!("merchant-hint-pass"),
        Action::Thank(seat) => t!("merchant-hint-thank", name = players.name(seat)),
        Action::Settle => return None,
    })
}
