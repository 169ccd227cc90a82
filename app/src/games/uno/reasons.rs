//! Why a hint's move is good, and what a review calls a move.

use engine::games::uno::{Action, Choice, Reason};

use super::deck::{written, written_colour};
use crate::ui::avatar::Players;

pub fn why(reason: Reason, players: &Players) -> String {
    let name = |seat| players.name(seat);
    match reason {
        Reason::GoesOut => t!("uno-why-out"),
        Reason::PassesOn(seat) => t!("uno-why-passes-on", name = name(seat)),
        Reason::HoldsUp(seat, count) => t!("uno-why-holds-up", name = name(seat), count = count),
        Reason::Swaps(count, got) => t!("uno-why-swaps", count = count, got = got),
        Reason::DrewOn(seat, colour) => t!("uno-why-drew-on", name = name(seat), colour = written_colour(colour)),
        Reason::OnlyCard => t!("uno-why-only"),
        Reason::KeepsWild => t!("uno-why-keeps-wild"),
        Reason::Follows(colour, count) => t!("uno-why-follows", colour = written_colour(colour), count = count),
        Reason::Sheds(points) => t!("uno-why-sheds", points = points),
        Reason::NothingFits => t!("uno-why-nothing-fits"),
        Reason::Keeps(card) => t!("uno-why-keeps", card = written(card)),
        Reason::RiskyChallenge => t!("uno-why-risky"),
        Reason::MayBluff(seat, count, colour) => {
            t!("uno-why-may-bluff", name = name(seat), count = count, colour = written_colour(colour))
        }
        Reason::Uncalled => t!("uno-why-uncalled"),
        Reason::Silent(seat) => t!("uno-why-silent", name = name(seat)),
    }
}

pub fn name(action: Action, players: &Players) -> Option<String> {
    Some(match action {
        Action::Play { card, choice, .. } => match choice {
            None => written(card),
            Some(Choice::Colour(colour)) => t!("uno-move-wild", card = written(card), colour = written_colour(colour)),
            Some(Choice::Swap(other)) => t!("uno-move-swap", card = written(card), name = players.name(other)),
        },
        Action::Name(colour) => written_colour(colour),
        Action::Draw | Action::Accept => t!("uno-move-draw"),
        Action::Keep => t!("uno-move-keep"),
        Action::Challenge => t!("uno-move-challenge"),
        _ => return None,
    })
}
