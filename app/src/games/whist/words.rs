//! Events and refusals, in words.

use engine::games::whist::{Action, Event, Refusal};

use crate::ui::avatar::Players;
use crate::ui::card_words::{suit_word, written};

pub fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
    // A deal that has been dealt over is no longer news.
    if later.iter().any(|event| matches!(event, Event::Dealt { .. })) {
        return None;
    }
    let name = |seat| players.name(seat);
    Some(match *event {
        Event::Dealt { dealer, size, .. } => t!("whist-news-dealt", name = name(dealer), count = size),
        Event::Chosen { seat, by_lot: true } => t!("whist-news-lot", name = name(seat)),
        Event::Chosen { seat, by_lot: false } => t!("whist-news-most", name = name(seat)),
        Event::Named(seat, suit) => t!("whist-news-named", name = name(seat), suit = suit_word(suit)),
        Event::Played(seat, card) => t!("whist-news-played", name = name(seat), card = written(card)),
        Event::Waited(seat) => t!("whist-news-waited", name = name(seat)),
        Event::Took(seat, card) => t!("whist-news-took", name = name(seat), card = written(card)),
        Event::Spared(seat) => t!("whist-news-spared", name = name(seat)),
        Event::Out(seat) => t!("whist-news-out", name = name(seat)),
        Event::Got(_) => return None,
    })
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("not-your-move"),
        Refusal::NotInHand => t!("whist-pick"),
        Refusal::MustFollow(suit) => t!("whist-no-follow", suit = suit_word(suit)),
        Refusal::MustFollowOrTrump(suit) => t!("whist-no-follow-or-trump", suit = suit_word(suit)),
    }
}

pub fn advise(action: Action) -> Option<String> {
    Some(match action {
        Action::Play(card) => t!("whist-hint-play", card = written(card)),
        Action::Wait => t!("whist-hint-wait"),
        Action::Name(suit) => t!("whist-hint-name", suit = suit_word(suit)),
        Action::Deal => return None,
    })
}
