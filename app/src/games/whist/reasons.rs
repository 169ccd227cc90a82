//! Why a hint's move is good, and what a review calls a move.

use engine::games::whist::{Action, Reason};

use crate::ui::card_words::{suit_word, written, written_suit};

pub fn why(reason: Reason) -> String {
    match reason {
        Reason::Trumps(count) => t!("whist-why-trumps", count = count),
        Reason::StaysIn => t!("whist-why-stays-in"),
        Reason::SureTrick => t!("whist-why-sure"),
        Reason::OnlyCard => t!("whist-why-only"),
        Reason::NoHigher(suit) => t!("whist-why-no-higher", suit = suit_word(suit)),
        Reason::Ruffs(suit) => t!("whist-why-ruffs", suit = suit_word(suit)),
        Reason::CantTake => t!("whist-why-cant-take"),
        Reason::FewHigher(count) => t!("whist-why-few-higher", count = count),
        Reason::KeepsLastTrump => t!("whist-why-last-trump"),
        Reason::Keeps(card) => t!("whist-why-keeps", card = written(card)),
        Reason::TricksLeft(count) => t!("whist-why-tricks-left", count = count),
    }
}

pub fn name(action: Action) -> Option<String> {
    match action {
        Action::Play(card) => Some(written(card)),
        Action::Wait => Some(t!("whist-move-wait")),
        Action::Name(suit) => Some(written_suit(suit)),
        Action::Deal => None,
    }
}
