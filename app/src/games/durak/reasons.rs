//! Why a hint's move is good, and what a review calls a move.

use engine::games::durak::{Action, Reason};

use crate::ui::avatar::Players;
use crate::ui::card_words::{all_written, suit_word, written};

pub fn why(reason: Reason, players: &Players) -> String {
    let name = |seat| players.name(seat);
    match reason {
        Reason::LastCards => t!("durak-why-last"),
        Reason::Wins => t!("durak-why-wins"),
        Reason::Taking(seat) => t!("durak-why-taking", name = name(seat)),
        Reason::Unbeatable(seat, card) => t!("durak-why-unbeatable", name = name(seat), card = written(card)),
        Reason::NoHigher(seat, suit) => t!("durak-why-no-higher", name = name(seat), suit = suit_word(suit)),
        Reason::Several(count) => t!("durak-why-several", count = count),
        Reason::Cheapest => t!("durak-why-cheapest"),
        Reason::KeepsTrumps(count) => t!("durak-why-trumps", count = count),
        Reason::FewBeat(count) => t!("durak-why-few-beat", count = count),
        Reason::OnlyDefence => t!("durak-why-only"),
        Reason::CheapestDefence => t!("durak-why-cheapest-defence"),
        Reason::NoNewRank => t!("durak-why-no-new-rank"),
        Reason::NoneOfRank => t!("durak-why-none-of-rank"),
        Reason::Keeps(card) => t!("durak-why-keeps", card = written(card)),
        Reason::PassesOn(seat) => t!("durak-why-passes-on", name = name(seat)),
        Reason::CantBeat(card) => t!("durak-why-cant-beat", card = written(card)),
        Reason::CantBeatAll => t!("durak-why-cant-beat-all"),
        Reason::NothingFits => t!("durak-why-nothing-fits"),
    }
}

pub fn name(action: Action) -> Option<String> {
    Some(match action {
        Action::Lead(cards) | Action::ThrowIn(cards) => all_written(cards),
        Action::Beat { card, target } => t!("durak-move-beat", card = written(card), target = written(target)),
        Action::Transfer(card) | Action::ShowTrump(card) => t!("durak-move-transfer", card = written(card)),
        Action::Take => t!("durak-move-take"),
        Action::Pass => t!("durak-move-pass"),
        Action::Clear => return None,
    })
}
