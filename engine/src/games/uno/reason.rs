//! What speaks for a move, from the hand and what the table has seen.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Choice, Colour, Event, Phase, Sign, Uno, View};
use crate::{Reasons, Seat};

/// A player with this few cards is about to go out.
const DANGER: u8 = 2;

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It is the last card.
    GoesOut,
    /// The penalty goes on to this player.
    PassesOn(Seat),
    /// It is a penalty or a Skip for the next player, who has only this many cards.
    HoldsUp(Seat, u8),
    /// A 7 gives away this many cards, and gets that many.
    Swaps(u8, u8),
    /// The next player's latest turn was a draw on this colour, which is now in force.
    DrewOn(Seat, Colour),
    /// No other card can be played.
    OnlyCard,
    /// A Wild stays in the hand.
    KeepsWild,
    /// This many cards that stay in the hand are of the colour now in force.
    Follows(Colour, u8),
    /// The card counts this many points against whoever is left with it.
    Sheds(u16),
    /// Nothing can be played.
    NothingFits,
    /// This card, which could be played, stays in the hand.
    Keeps(Card),
    /// A challenge that fails costs two more cards.
    RiskyChallenge,
    /// This player had so many other cards, and any of that colour makes their +4 a bluff.
    MayBluff(Seat, u8, Colour),
    /// The viewer's last card can still be caught.
    Uncalled,
    /// This player hasn't called their last card.
    Silent(Seat),
}

impl Reasons for Uno {
    type Reason = Reason;

    fn reason(view: &View, events: &[Event], action: &Action) -> Option<Reason> {
        let claim = if let Phase::Facing { claim, .. } = view.board.phase { claim } else { None };
        match *action {
            Action::Play { card, choice, .. } => play(view, events, card, choice),
            Action::Name(colour) => Some(Reason::Follows(colour, held(view, colour))),
            Action::Accept if claim.is_some() => Some(Reason::RiskyChallenge),
            Action::Draw | Action::Keep | Action::Accept => {
                Some(view.playable().next().map_or(Reason::NothingFits, Reason::Keeps))
            }
            Action::Challenge => claim.map(|claim| Reason::MayBluff(claim.seat, claim.held, claim.colour)),
            Action::Call => Some(Reason::Uncalled),
            Action::Catch => view.board.silence.as_ref().map(|silence| Reason::Silent(silence.seat)),
            Action::Overlook | Action::Verdict { .. } | Action::Deal | Action::Finish => None,
        }
    }
}

fn play(view: &View, events: &[Event], card: Card, choice: Option<Choice>) -> Option<Reason> {
    let (board, left) = (&view.board, view.hand.len() as u8 - 1);
    let (next, count) = (board.after(board.turn), |seat: Seat| view.counts[seat.index()]);
    let colour = if let Some(Choice::Colour(named)) = choice { Some(named) } else { card.colour() };
    let (stops, keeps_hand) = (card.penalty() > 0 || card.sign() == Sign::Skip, !board.options.moves_hands(card));
    let follows = colour.map_or(0, |colour| held(view, colour) - u8::from(card.colour().is_some()));
    let is_wild = |card: Card| card.colour().is_none();
    Some(match (choice, colour) {
        _ if left == 0 => Reason::GoesOut,
        _ if matches!(board.phase, Phase::Facing { .. }) => Reason::PassesOn(next),
        _ if stops && count(next) <= DANGER => Reason::HoldsUp(next, count(next)),
        (Some(Choice::Swap(other)), _) => Reason::Swaps(left, count(other)),
        (_, Some(colour))
            if keeps_hand && !stops && card.sign() != Sign::Reverse && drew_on(events, next) == Some(colour) =>
        {
            Reason::DrewOn(next, colour)
        }
        _ if !is_wild(card) && view.playable().count() == 1 => Reason::OnlyCard,
        _ if keeps_hand && !is_wild(card) && view.playable().all(|other| other == card || is_wild(other)) => {
            Reason::KeepsWild
        }
        (_, Some(colour)) if keeps_hand && follows > 0 => Reason::Follows(colour, follows),
        _ => Reason::Sheds(card.points()),
    })
}

fn held(view: &View, colour: Colour) -> u8 {
    view.hand.iter().filter(|card| card.colour() == Some(colour)).count() as u8
}

/// The colour on which `seat` drew and kept the card, if their hand hasn't changed since.
fn drew_on(events: &[Event], seat: Seat) -> Option<Colour> {
    let (mut colour, mut drew) = (None, None);
    for event in events {
        match *event {
            Event::Dealt { top, .. } => (colour, drew) = (top.colour(), None),
            Event::Named(_, named) => colour = Some(named),
            Event::Played { seat: by, card, choice } => {
                colour = if let Some(Choice::Colour(named)) = choice { Some(named) } else { card.colour() };
                drew = drew.filter(|_| by != seat && choice != Some(Choice::Swap(seat)));
            }
            Event::Drew(by, _) if by == seat => drew = colour,
            Event::Hit(by, _) | Event::Challenged { loser: by, .. } | Event::Caught { seat: by, .. } if by == seat => {
                drew = None
            }
            Event::Rotated => drew = None,
            _ => {}
        }
    }
    drew
}
