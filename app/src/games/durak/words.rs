//! Events and refusals, in words.

use engine::games::durak::{Action, Board, Event, Opening, Refusal};
use engine::kit::cards::Rank;

use crate::ui::avatar::Players;
use crate::ui::card_words::{all_written, index, suit_word, written};

pub fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
    // The discard can't be looked through, so neither can the news of a bout that went into it.
    let ending = later.iter().find(|event| matches!(event, Event::BeatOff { .. } | Event::PickedUp { .. }));
    let in_sight = ending.is_none();
    let name = |seat| players.name(seat);
    Some(match *event {
        Event::Dealt { dealer, trump, kept: true } => {
            t!("durak-news-dealer-keeps", name = name(dealer), card = written(trump))
        }
        Event::Opens { seat, why } => match why {
            Opening::LowestTrump => t!("durak-news-lowest-trump", name = name(seat)),
            Opening::Lot => t!("durak-news-lot", name = name(seat)),
            Opening::AfterFool => t!("durak-news-after-fool", name = name(seat)),
        },
        Event::Led { seat, cards, .. } if in_sight => {
            t!("durak-news-led", name = name(seat), cards = all_written(cards))
        }
        Event::Beat { seat, card, target } if in_sight => {
            t!("durak-news-beat", name = name(seat), card = written(card), target = written(target))
        }
        Event::Transferred { seat, card, shown: true, .. } if in_sight => {
            t!("durak-news-showed", name = name(seat), card = written(card))
        }
        Event::Transferred { seat, card, .. } if in_sight => {
            t!("durak-news-transferred", name = name(seat), card = written(card))
        }
        Event::ThrewIn { seat, cards } if in_sight => {
            t!("durak-news-threw", name = name(seat), cards = all_written(cards))
        }
        Event::Takes { seat } if in_sight => t!("durak-news-takes", name = name(seat)),
        Event::PickedUp { seat, cards } => {
            let discarded_since = later.iter().any(|event| matches!(event, Event::BeatOff { .. }));
            if discarded_since || cards.len() > 4 {
                t!("durak-news-picked-up-count", name = name(seat), count = cards.len())
            } else {
                t!("durak-news-picked-up", name = name(seat), cards = all_written(cards))
            }
        }
        Event::BeatOff { seat, count } => t!("durak-news-beat-off", name = name(seat), count = count),
        Event::Out { seat, place } => t!("cards-news-out", name = name(seat), place = place),
        _ => return None,
    })
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("not-your-move"),
        Refusal::NotInHand => t!("durak-no-not-in-hand"),
        Refusal::MixedRanks => t!("durak-no-mixed-ranks"),
        Refusal::TooMany(room) => t!("durak-no-too-many", count = room),
        Refusal::NotAttacking => t!("durak-no-not-attacking"),
        Refusal::TooWeak { target, .. } if target.is_joker() => t!("durak-no-joker"),
        Refusal::TooWeak { card, .. } if card.is_joker() => t!("durak-no-joker-colour"),
        Refusal::TooWeak { card, target } => t!("durak-no-too-weak", card = written(card), target = written(target)),
        Refusal::SuitFirst => t!("durak-no-suit-first"),
        Refusal::NoMatch(card) => t!("durak-no-match", card = written(card)),
        Refusal::NoTransfers => t!("durak-no-transfers"),
        Refusal::FirstBout => t!("durak-no-first-bout"),
        Refusal::AlreadyBeating => t!("durak-no-already-beating"),
        Refusal::WrongRank => t!("durak-no-wrong-rank"),
        Refusal::ReceiverShort => t!("durak-no-receiver-short"),
        Refusal::MustLay => t!("durak-no-must-lay"),
    }
}

pub fn advise(action: Action) -> Option<String> {
    Some(match action {
        Action::Lead(cards) => t!("durak-hint-lead", cards = all_written(cards)),
        Action::Beat { card, target } => t!("durak-hint-beat", card = written(card), target = written(target)),
        Action::Transfer(card) => t!("durak-hint-transfer", card = written(card)),
        Action::ShowTrump(card) => t!("durak-hint-show", card = written(card)),
        Action::Take => t!("durak-hint-take"),
        Action::ThrowIn(cards) => t!("durak-hint-throw", cards = all_written(cards)),
        Action::Pass => t!("durak-hint-pass"),
        Action::Clear => return None,
    })
}

/// What may be thrown in: "7, 10 or K".
pub fn wanted(board: &Board) -> String {
    let rank = |rank| if rank == Rank::Joker { t!("durak-window-joker") } else { index(rank) };
    let mut kinds: Vec<String> =
        board.ranks_to_throw().map(rank).chain(board.suits_to_throw().map(suit_word)).collect();
    let last = kinds.pop().unwrap_or_default();
    if kinds.is_empty() { last } else { t!("durak-window-or", first = kinds.join(", "), last = last) }
}
