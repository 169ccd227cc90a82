//! The invariants, and the scramble that the leak test needs.

use rand::seq::{IteratorRandom, SliceRandom};

use super::{Board, HAND, Move, Phase, Pile, Place, State, Target};
use crate::kit::cards::{Card, Rank};
use crate::{Broken, Rng, Seat, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let board = &state.board;
    let lists = [board.places.len(), state.named.len(), state.hidden.len().wrapping_sub(1)];
    Broken::unless(lists == [seats; 3], "every seat has a hand")?;
    Broken::unless(board.options.fit(seats).is_ok(), "the options fit the table")?;
    let repliers = board.turn.replies.iter().map(|reply| reply.seat);
    let mut named = repliers.chain(state.named.iter().flatten().copied()).chain([board.turn.mover]);
    Broken::unless(named.all(|seat| seat.index() < seats), "every seat that is named is at the table")?;
    check_cards(state)?;
    check_move(board)?;
    check_phase(state)
}

fn check_cards(state: &State) -> Result<(), Broken> {
    let board = &state.board;
    let piles = board.in_sight().chain(state.hidden.iter().copied()).chain(state.stock.iter().map(|&card| card.into()));
    let count: usize = piles.clone().map(Pile::len).sum();
    Broken::unless(count == Pile::packs().len() && piles.sum::<Pile>() == Pile::packs(), "every card is in one place")?;
    Broken::unless(state.stock.len() == usize::from(board.stock), "the stock's count is true")?;
    for who in Seat::all(board.places.len()).map(Target::Player).chain([Target::Dummy]) {
        let down = usize::from(board.hand(who).down);
        Broken::unless(down == state.hidden[state.slot(who)].len(), "each hand's count is true")?;
        Broken::unless(down == 0 || !board.options.open, "open hands hide nothing")?;
    }
    Broken::unless(board.options.dummy || board.dummy.count() == 0, "only a Dummy that plays has cards")?;
    Broken::unless(usize::from(board.turn.coming) <= HAND.min(state.stock.len()), "the mover is shown their own draw")
}

fn check_move(board: &Board) -> Result<(), Broken> {
    let turn = &board.turn;
    let is_other = |who| board.holders().skip(1).any(|other| other == who);
    let is_king = |card: Card| card.rank() == Rank::King;
    let well_formed = match turn.pending {
        None => turn.replies.is_empty(),
        Some(Move::Raid { card, at }) => {
            turn.raid == Some(card) && is_other(at) && turn.replies.iter().all(|reply| reply.card.is_joker())
        }
        Some(Move::Bank { points, king }) => points == points.points() && king.is_none_or(is_king),
        Some(Move::Deal { king, with, other }) => is_king(king) && is_king(other) && is_other(with),
    };
    Broken::unless(well_formed, "the move on the table is one that can be made")
}

fn check_phase(state: &State) -> Result<(), Broken> {
    let board = &state.board;
    let (turn, seats) = (&board.turn, board.places.len());
    let own = board.hand(Target::Player(turn.mover));
    let played_out = board.places.iter().all(|place| place.hand.count() == 0);
    let fits = match &board.phase {
        Phase::Move => own.count() > 0 || turn.raid.is_some(),
        Phase::Offer(king, to) => {
            let can_answer = *to != Target::Dummy || !board.dummy.up.of_rank(Rank::King).is_empty();
            own.up.of_rank(Rank::King).contains(*king) && board.targets().any(|who| who == *to) && can_answer
        }
        Phase::Window(listed) => listed.iter().eq(board.repliers().iter().filter(|seat| listed.contains(seat))),
        Phase::Goodwill(waiting) => {
            played_out && !waiting.is_empty() && waiting.iter().all(|seat| state.named.get(seat.index()) == Some(&None))
        }
        Phase::Over => played_out,
    };
    Broken::unless(fits, "the hands fit the phase")?;
    Broken::unless(turn.pending.is_some() == matches!(board.phase, Phase::Window(_)), "a window is about a move")?;
    Broken::unless(
        matches!(board.phase, Phase::Goodwill(_) | Phase::Over) || state.named.iter().all(Option::is_none),
        "goodwill comes last",
    )?;
    let most = if board.phase == Phase::Over { seats } else { 0 };
    let is_counted_last =
        |place: &Place| usize::from(place.goodwill) <= most && place.named.is_none_or(|named| named.index() < most);
    Broken::unless(board.places.iter().all(is_counted_last), "goodwill is shown and counted last")
}

/// Redeals every face-down card that the viewer hasn't seen, and changes the others' sealed choices.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    let State { board, hidden, stock, named } = state;
    let is_other = |index: usize| viewer.seat().is_none_or(|seat| seat.index() != index);
    let shown = if is_other(board.turn.mover.index()) { 0 } else { board.turn.coming.into() };
    let unseen = stock.len() - shown;
    let others = hidden.iter_mut().enumerate().filter(|(index, _)| is_other(*index));
    let mut hands: Vec<&mut Pile> = others.map(|(_, hand)| hand).collect();

    let mut pool: Vec<Card> =
        hands.iter().flat_map(|hand| hand.iter()).chain(stock[..unseen].iter().copied()).collect();
    pool.shuffle(rng);
    for hand in &mut hands {
        **hand = pool.drain(..hand.len()).sum();
    }
    stock[..unseen].copy_from_slice(&pool);

    let seats = named.len();
    for (index, named) in named.iter_mut().enumerate().filter(|(index, named)| is_other(*index) && named.is_some()) {
        *named = Seat::all(seats).filter(|seat| seat.index() != index).choose(rng);
    }
}
