//! What one viewer knows, and what they may do.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Jokers, Phase, Pile, Refusal, Target};
use crate::Seat;
use crate::kit::cards::{Card, Rank, Suit};

/// The public facts, and the viewer's own cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// What everybody sees.
    pub board: Board,
    /// `None` for the table.
    pub seat: Option<Seat>,
    /// The face-down part of their hand.
    pub(super) hidden: Pile,
    /// What they will draw when their turn ends. It can't be played yet.
    pub coming: Pile,
}

impl View {
    /// Whose moves this viewer makes. The table speaks for whoever is asked.
    #[inline]
    pub fn actor(&self) -> Option<Seat> {
        self.seat.or(self.board.asked())
    }

    /// The cards that this viewer can play. The table has some only when hands are open.
    #[inline]
    pub fn hand(&self) -> Pile {
        let holder = self.seat.or(self.board.asked().filter(|_| self.board.options.open));
        holder.map_or(Pile::NONE, |seat| self.board.hand(Target::Player(seat)).up + self.hidden)
    }

    /// Why a move isn't allowed, if it isn't.
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        let board = &self.board;
        let Some(actor) = self.actor() else {
            let settles = action == Action::Settle && board.forced() == Some(action);
            return if settles { Ok(()) } else { Err(Refusal::NotNow) };
        };
        let has_the_floor = match &board.phase {
            Phase::Window(listed) if !board.options.open => listed.contains(&actor),
            Phase::Goodwill(seats) => seats.contains(&actor),
            _ => board.asked() == Some(actor),
        };
        match action {
            _ if !has_the_floor => Err(Refusal::NotNow),
            Action::Thank(seat) if seat == actor => Err(Refusal::BadTarget),
            _ => board.judge(self.hand(), action),
        }
    }

    /// Whether a move is allowed.
    pub fn allows(&self, action: Action) -> bool {
        self.judge(action).is_ok()
    }

    /// Whether the next move plays itself.
    pub fn is_forced(&self) -> bool {
        self.board.forced().is_some()
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let mut actions = self.board.candidates(self.hand());
        actions.retain(|&action| self.allows(action));
        actions
    }
}

impl Board {
    /// What a player who has the floor and holds `hand` must do, if they have no choice.
    pub(super) fn only_choice(&self, hand: Pile) -> Option<Action> {
        let mut allowed = self.candidates(hand).into_iter().filter(|&action| self.judge(hand, action).is_ok());
        allowed.next().filter(|&first| allowed.all(|other| other == first))
    }

    /// Every move worth judging, but of the ways to end a turn only these: one card, a suit's points,
    /// and a whole suit.
    fn candidates(&self, hand: Pile) -> Vec<Action> {
        let mut actions = Vec::new();
        match self.phase {
            Phase::Move => {
                let suits = Suit::ALL.into_iter().map(Some).chain([None]).map(|suit| hand.of_suit(suit));
                let several = suits.flat_map(|suit| [suit, suit.points()]).filter(|cards| cards.len() > 1);
                actions.extend(hand.kinds().map(Pile::from).chain(several).chain([Pile::NONE]).map(Action::Lay));
                actions.dedup();
                for card in (hand - hand.points()).kinds() {
                    let play = if card.rank() == Rank::King { Action::Offer } else { Action::Raid };
                    actions.extend(self.targets().map(|target| play(card, target)));
                }
            }
            Phase::Offer(_, to) => {
                let kings = if to == Target::Dummy { self.dummy.up } else { hand }.of_rank(Rank::King);
                actions.extend(kings.kinds().map(Action::Accept).chain([Action::Refuse]));
            }
            Phase::Window(_) => {
                for card in hand.of_rank(Rank::Queen).kinds() {
                    actions.extend([false, true].map(|keep| Action::Queen { card, keep }));
                }
                actions.extend(hand.of_rank(Rank::Joker).kinds().map(Action::Joker));
                actions.extend([Action::Pass, Action::Settle]);
            }
            Phase::Goodwill(_) => actions.extend(Seat::all(self.places.len()).map(Action::Thank)),
            Phase::Over => {}
        }
        actions
    }

    /// Judges the move of a player who has the floor and holds `hand`.
    fn judge(&self, hand: Pile, action: Action) -> Result<(), Refusal> {
        let unless = |fine: bool, refusal| if fine { Ok(()) } else { Err(refusal) };
        let holds = |from: Pile, card: Card, ranks: &[Rank]| {
            unless(from.contains(card), Refusal::NotInHand)?;
            unless(ranks.contains(&card.rank()), Refusal::WrongCard)
        };
        let may_aim = |target| {
            unless(self.turn.raid.is_none(), Refusal::AlreadyRaided)?;
            unless(self.targets().any(|known| known == target), Refusal::BadTarget)
        };
        match (&self.phase, action) {
            (Phase::Move, Action::Lay(cards)) => {
                unless(hand.contains(cards) && (self.turn.raid.is_some() || !cards.is_empty()), Refusal::NotInHand)?;
                let suited = cards - cards.of_rank(Rank::Joker);
                let suit = self.turn.suit().or(suited.lowest().and_then(Card::suit));
                unless(suited.of_suit(suit) == suited, self.turn.suit().map_or(Refusal::OneSuit, Refusal::TurnSuit))
            }
            (Phase::Move, Action::Raid(card, at)) => {
                holds(hand, card, &[Rank::Ace, Rank::Jack, Rank::Joker])?;
                unless(!card.is_joker() || self.options.jokers != Jokers::Cancel, Refusal::JokerMode)?;
                may_aim(at)
            }
            (Phase::Move, Action::Offer(king, to)) => {
                holds(hand, king, &[Rank::King])?;
                may_aim(to)?;
                unless(self.turn.refused.iter().all(|&seat| Target::Player(seat) != to), Refusal::AlreadyOffered)
            }
            (Phase::Offer(_, Target::Dummy), Action::Accept(king)) => holds(self.dummy.up, king, &[Rank::King]),
            (Phase::Offer(..), Action::Accept(king)) => holds(hand, king, &[Rank::King]),
            (Phase::Offer(_, Target::Player(_)), Action::Refuse) | (Phase::Window(_), Action::Pass) => Ok(()),
            (Phase::Window(_), Action::Queen { card, .. }) => {
                holds(hand, card, &[Rank::Queen]).and(self.may_reply(card))
            }
            (Phase::Window(_), Action::Joker(card)) => holds(hand, card, &[Rank::Joker]).and(self.may_reply(card)),
            (Phase::Goodwill(_), Action::Thank(seat)) => unless(seat.index() < self.places.len(), Refusal::BadTarget),
            _ => Err(Refusal::NotNow),
        }
    }
}
