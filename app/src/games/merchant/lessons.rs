//! Teaching the game as it is played: what each card does, and the guide's advice.

use engine::games::merchant::{Action, Jokers, Lay, Merchant, Options, Phase, Target, View};
use engine::kit::cards::{Card, Rank};
use leptos::prelude::*;

use super::choice::{Choice, is_deciding};
use super::words;
use crate::contract::Play;
use crate::ui::avatar::Players;
use crate::ui::card_words::written;

/// What the tapped card does; or else what the guide has to say, or what an offer means to the viewer.
pub fn hint(play: Play<Merchant>, choice: Choice) -> Memo<Option<String>> {
    Memo::new(move |_| {
        let view = play.view.read();
        let advice =
            || is_deciding(play).then(|| guide(&view, &play.players.read()).or_else(|| offer(&view))).flatten();
        match choice.aims().first().filter(|_| choice.aiming.get()) {
            Some((Action::Offer(..), _)) => Some(t!("merchant-aim-offer")),
            Some(_) => Some(t!("merchant-aim-raid")),
            None => choice.tapped.get().map(|card| about(card, view.board.options)).or_else(advice),
        }
    })
}

/// With open hands nobody is handed the phone, so the table says whose choice it is, unless its other words do.
pub fn chooser(play: Play<Merchant>, choice: Choice) -> Memo<Option<String>> {
    Memo::new(move |_| {
        let (view, players) = (play.view.read(), play.players.read());
        let seat = view.actor().filter(|_| view.seat.is_none() && view.board.options.open && is_deciding(play))?;
        let (name, is_picking) = (players.name(seat), choice.tapped.get().is_some() || choice.aiming.get());
        match view.board.phase {
            _ if is_picking => Some(t!("merchant-whose-choice", name = name)),
            _ if view.advice().is_some() => None,
            Phase::Window(_) => Some(t!("merchant-whose-window", name = name)),
            Phase::Offer(_, Target::Player(_)) => Some(t!("merchant-whose-offer", name = name)),
            _ => None,
        }
    })
}

/// On the screen of a player who is offered a deal: what it is, and whether they can take it.
fn offer(view: &View) -> Option<String> {
    let Phase::Offer(king, Target::Player(seat)) = view.board.phase else { return None };
    let has_king = !view.hand().of_rank(Rank::King).is_empty();
    (view.seat == Some(seat)).then(|| match has_king {
        true => t!("merchant-offer-open", card = written(king)),
        false => t!("merchant-offer-no-king"),
    })
}

/// While the guide lasts, what it would play and why; and then that it is over.
fn guide(view: &View, players: &Players) -> Option<String> {
    match view.advice() {
        Some(action) => Some(advise(view, action, players)),
        None => view.is_guide_ending().then(|| t!("merchant-guide-over", name = players.name(view.board.turn.mover))),
    }
}

fn about(card: Card, options: Options) -> String {
    let name = written(card);
    match (card.rank(), options.jokers) {
        (Rank::Jack, _) => t!("merchant-about-jack", card = name),
        (Rank::Queen, _) if options.queen_suit => t!("merchant-about-queen-suit", card = name),
        (Rank::Queen, _) => t!("merchant-about-queen", card = name),
        (Rank::King, _) => t!("merchant-about-king", card = name),
        (Rank::Ace, _) => t!("merchant-about-ace", card = name),
        (Rank::Joker, Jokers::Cancel) => t!("merchant-about-joker-cancel"),
        (Rank::Joker, Jokers::Raid) => t!("merchant-about-joker-raid"),
        (Rank::Joker, Jokers::Both) => t!("merchant-about-joker-both"),
        _ => t!("merchant-about-points", card = name),
    }
}

fn advise(view: &View, action: Action, players: &Players) -> String {
    let board = &view.board;
    let name = players.name(view.actor().unwrap_or(board.turn.mover));
    let who = |target| words::who(target, players);
    match action {
        Action::Lay(cards) => match (cards.lowest().map(written), Lay::of(cards)) {
            (None, _) => t!("merchant-guide-end", name = name),
            (Some(card), lay) if lay.points.is_empty() => t!("merchant-guide-discard", name = name, card = card),
            (Some(card), lay) if lay.king.is_some() => {
                t!("merchant-guide-double", name = name, card = card, points = lay.points.value(), worth = lay.worth())
            }
            (Some(card), lay) => t!("merchant-guide-bank", name = name, card = card, points = lay.points.value()),
        },
        Action::Raid(card, at) if card.is_joker() => t!("merchant-guide-seize", name = name, target = who(at)),
        Action::Raid(card, at) => {
            let points = view.raid_gain(card, at);
            t!("merchant-guide-raid", name = name, card = written(card), target = who(at), points = points)
        }
        Action::Offer(king, to) => t!("merchant-guide-offer", name = name, card = written(king), target = who(to)),
        Action::Accept(king) if matches!(board.phase, Phase::Offer(_, Target::Dummy)) => {
            t!("merchant-guide-choose", name = name, card = written(king))
        }
        Action::Accept(king) => t!("merchant-guide-accept", name = name, card = written(king)),
        Action::Refuse => t!("merchant-guide-refuse", name = name),
        Action::Queen { card, .. } => {
            t!("merchant-guide-queen", name = name, card = written(card), points = board.prey(card).value())
        }
        Action::Joker(_) => t!("merchant-guide-joker", name = name),
        Action::Pass | Action::Settle | Action::Thank(_) => t!("merchant-guide-pass", name = name),
    }
}
