//! Easy and plain bots.

use rand::seq::IndexedRandom;

use super::{Action, Board, Event, Phase, Trick, View, strong};
use crate::kit::cards::{Card, Cards, Rank, Suit};
use crate::{BotContext, Level};

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let action = match context.level {
        Level::Easy => view.actions().choose(&mut context.rng).copied(),
        Level::Plain => plain(view),
        Level::Strong => strong::choose(view, events, context),
    };
    action.filter(|&action| view.allows(action))
}

pub(super) fn plain(view: &View) -> Option<Action> {
    plain_with(&view.board, view.hand)
}

/// Takes a trick whenever it is likely to, as cheaply as it can, and otherwise throws its worst card. A playout
/// calls it without building a view.
pub(super) fn plain_with(board: &Board, hand: Cards) -> Option<Action> {
    if board.phase == Phase::Name {
        let of = |suit| hand & Cards::of_suit(suit);
        return Suit::ALL.into_iter().max_by_key(|&suit| (of(suit).len(), of(suit).highest())).map(Action::Name);
    }
    let (odds, allowed) = (Odds::of(&board.trick, board.trumps, board.queue.len() == 1), board.allowed(hand));
    if board.may_wait() && (allowed & odds.holding).is_empty() {
        return Some(Action::Wait);
    }
    odds.pick(allowed).map(Action::Play)
}

/// Which cards of the pack would do what in a trick.
pub(super) struct Odds {
    trumps: Cards,
    /// Those that beat all so far.
    taking: Cards,
    /// Those of them that nobody is left to beat, or probably nobody can.
    holding: Cards,
}

impl Odds {
    #[inline]
    pub(super) fn of(trick: &Trick, trumps: Option<Suit>, is_last: bool) -> Odds {
        let (pack, trumps) = (Cards::pack_from(Rank::Two), trumps.map_or(Cards::NONE, Cards::of_suit));
        let (cards, led) = (trick.cards(), trick.0.first().map(|&(_, led)| Cards::suit_of(led)));
        let above = |suit: Cards| (cards & suit).highest().map_or(suit, |best| suit & Cards::above(best));
        let taking = match led {
            None => pack,
            Some(led) if (cards & trumps).is_empty() => above(led) | trumps,
            Some(_) => above(trumps),
        };
        let ruffing = led.map_or(Cards::NONE, |led| trumps - led);
        Odds { trumps, taking, holding: taking & if is_last { pack } else { Cards::pack_from(Rank::King) | ruffing } }
    }

    /// The plain bot's choice among `allowed`.
    #[inline]
    pub(super) fn pick(&self, allowed: Cards) -> Option<Card> {
        let (holders, takers) = (allowed & self.holding, allowed & self.taking);
        if holders.is_empty() && !takers.is_empty() {
            self.sparing_trumps(takers).highest()
        } else {
            self.cheapest(if holders.is_empty() { allowed } else { holders })
        }
    }

    #[inline]
    pub(super) fn cheapest(&self, cards: Cards) -> Option<Card> {
        self.sparing_trumps(cards).lowest()
    }

    #[inline]
    fn sparing_trumps(&self, cards: Cards) -> Cards {
        if self.trumps.contains(cards) { cards } else { cards - self.trumps }
    }
}
