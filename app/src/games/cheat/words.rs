//! Events, refusals and the state of the round, in words.

use engine::games::cheat::{Action, Event, Phase, Refusal, View};
use engine::kit::cards::Rank;

use crate::ui::avatar::Players;
use crate::ui::card_words::{all_written, written};

/// "Sevens".
pub fn ranks(rank: Rank) -> String {
    t!("cheat-ranks", rank = format!("{rank:?}"))
}

/// "2 sevens".
pub fn claim(rank: Rank, count: usize) -> String {
    t!("cheat-claim", rank = format!("{rank:?}"), count = count)
}

/// What the pile is waiting for, or what became of it.
pub fn caption(view: &View, players: &Players) -> String {
    let (board, name) = (&view.board, players.name(view.board.turn));
    // A round that is settled keeps its last words for as long as it is on show.
    match view.last_round().map_or(board.phase, |settled| Phase::Settle(settled.taker)) {
        Phase::Settle(Some(seat)) => t!("cheat-goes-to", name = players.name(seat)),
        Phase::Settle(None) => t!("cheat-goes-out"),
        Phase::Answer if board.closes_lap() => t!("cheat-last-of-lap", name = name),
        Phase::Answer => t!("cheat-believe-or-not", name = name),
        Phase::Pick => t!("cheat-turn-one", name = name),
        Phase::Turning(_) => t!("cheat-turning"),
        Phase::Showdown => t!("cheat-showdown"),
        Phase::Open | Phase::Over => t!("cheat-opens", name = name),
    }
}

pub fn tell(event: &Event, players: &Players) -> Option<String> {
    let name = |seat| players.name(seat);
    Some(match *event {
        Event::Dealt { dealer } => t!("cheat-news-dealt", name = name(dealer)),
        Event::Opened { seat, rank, count } => {
            t!("cheat-news-opened", name = name(seat), claim = claim(rank, count.into()))
        }
        Event::Believed { seat, rank, count } => {
            t!("cheat-news-believed", name = name(seat), claim = claim(rank, count.into()))
        }
        Event::Passed { seat } => t!("cheat-news-passed", name = name(seat)),
        Event::Doubted { seat } => t!("cheat-news-doubted", name = name(seat)),
        Event::Turned { card, honest: true } => t!("cheat-news-true", card = written(card)),
        Event::Turned { card, honest: false } => t!("cheat-news-false", card = written(card)),
        Event::Showdown => t!("cheat-news-showdown"),
        Event::Shown { seat, cards, honest: true } => {
            t!("cheat-news-shown-true", name = name(seat), cards = all_written(cards))
        }
        Event::Shown { seat, cards, honest: false } => {
            t!("cheat-news-shown-false", name = name(seat), cards = all_written(cards))
        }
        Event::PickedUp { seat, count } => t!("cheat-news-picked-up", name = name(seat), count = count),
        Event::Discarded { count, seen: true } => t!("cheat-news-discarded", count = count),
        Event::Discarded { count, seen: false } => t!("cheat-news-discarded-unseen", count = count),
        Event::Four { seat, rank } => t!("cheat-news-four", name = name(seat), claim = claim(rank, 4)),
        Event::Out { seat, place } => t!("cards-news-out", name = name(seat), place = place),
        Event::Got { .. } | Event::Chose { .. } => return None,
    })
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow | Refusal::NotInPile => t!("not-your-move"),
        Refusal::NotInHand => t!("cards-pick-first"),
        Refusal::TooMany => t!("cheat-no-too-many"),
        Refusal::NoSuchRank => t!("cheat-no-such-rank"),
        Refusal::NoPassing => t!("cheat-no-passing"),
        Refusal::OwnCard => t!("cheat-no-own-card"),
        Refusal::NotTheLast => t!("cheat-no-not-the-last"),
    }
}

pub fn advise(action: Action, players: &Players) -> Option<String> {
    Some(match action {
        Action::Open(cards, rank) => {
            t!("cheat-hint-open", cards = all_written(cards), claim = claim(rank, cards.len()))
        }
        Action::Believe(cards) => t!("cheat-hint-believe", cards = all_written(cards)),
        Action::Pass => t!("cheat-hint-pass"),
        Action::Doubt => t!("cheat-hint-doubt"),
        Action::Turn(spot) => t!("cheat-hint-turn", name = players.name(spot.0)),
        Action::Proceed => return None,
    })
}
