//! Why a hint's move is good, and what a review calls a move.

use engine::games::cheat::{Action, Reason};

use super::words::claim;
use crate::ui::avatar::Players;
use crate::ui::card_words::all_written;

pub fn why(reason: Reason, players: &Players) -> String {
    match reason {
        Reason::LastTruth => t!("cheat-why-last"),
        Reason::Truth => t!("cheat-why-truth"),
        Reason::Padded(some, all) => t!("cheat-why-padded", some = some, all = all),
        Reason::NoTruth => t!("cheat-why-no-truth"),
        Reason::KeepsTruth(count) => t!("cheat-why-keeps-truth", count = count),
        Reason::TooMany(count, most) => t!("cheat-why-too-many", count = count, most = most),
        Reason::AboutToGoOut(seat) => t!("cheat-why-going-out", name = players.name(seat)),
        Reason::Claimed(count, most) => t!("cheat-why-claimed", count = count, most = most),
        Reason::Stack(_, count, most) => t!("cheat-why-stack", count = count, most = most),
        Reason::Pile(count) => t!("cheat-why-pile", count = count),
    }
}

pub fn name(action: Action, players: &Players) -> Option<String> {
    Some(match action {
        Action::Open(cards, rank) => {
            t!("cheat-move-open", cards = all_written(cards), claim = claim(rank, cards.len()))
        }
        Action::Believe(cards) => t!("cheat-move-believe", cards = all_written(cards)),
        Action::Pass => t!("cheat-move-pass"),
        Action::Doubt => t!("cheat-move-doubt"),
        Action::Turn(spot) => t!("cheat-move-turn", name = players.name(spot.0)),
        Action::Proceed => return None,
    })
}
