//! The invariants, and the scramble that the leak test needs.

use rand::seq::SliceRandom;

use super::{Calling, Card, Phase, Pile, State};
use crate::{Broken, Rng, Seat, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let board = &state.board;
    let is_seat = |seat: Seat| seat.index() < seats;
    let holds = |seat: Seat| state.hands.get(seat.index()).map(|hand| hand.len());
    Broken::unless(state.hands.len() == seats && usize::from(board.seats) == seats, "every seat has a hand")?;
    Broken::unless(is_seat(board.dealer) && is_seat(board.turn), "the dealer and the mover are seats")?;

    let mut copies = [0; Card::KINDS];
    for pile in state.hands.iter().chain([&state.stock, &state.pile]) {
        pile.iter().for_each(|card| copies[card.index()] += 1);
    }
    Broken::unless(Card::all().all(|card| copies[card.index()] == card.copies()), "every card is in one place")?;
    let top = state.pile.last().ok_or(Broken("the pile has a top card"))?;
    Broken::unless(top.colour().is_none() || top.colour() == board.colour, "only a Wild changes the colour")?;

    let sizes = board.rounds.iter().map(|round| round.held.len()).chain([seats]);
    let sheet_fits = sizes.is_sorted() && board.rounds.iter().all(|round| round.had(round.winner));
    Broken::unless(sheet_fits, "every round scores all who had come by then")?;
    Broken::unless(board.phase == Phase::Over || !board.is_target_reached(), "the target ends the match")?;
    if board.is_between_rounds() {
        Broken::unless(board.pause.is_none() && board.silence.is_none(), "nothing is open between rounds")?;
        return Broken::unless(
            board.rounds.last().is_some_and(|round| holds(round.winner) == Some(0)),
            "a round is won with an empty hand",
        );
    }

    Broken::unless(state.hands.iter().all(|hand| !hand.is_empty()), "an empty hand ends the round")?;
    Broken::unless(board.colour.is_none() == (board.phase == Phase::Name), "there is a colour to match")?;
    if let Phase::Facing { cards, claim } = board.phase {
        Broken::unless(top.penalty() > 0 && cards >= top.penalty(), "it is a +2 or a +4 that is faced")?;
        let is_valid =
            claim.is_none_or(|claim| claim.seat != board.turn && holds(claim.seat) >= Some(claim.held.into()));
        Broken::unless(is_valid, "a challenge is about cards that another player holds")?;
    }
    Broken::unless(board.pause.is_none_or(|pause| holds(pause.seat) == Some(1)), "a pause is for a last card")?;
    let silence_fits = board.silence.as_ref().is_none_or(|silence| {
        holds(silence.seat) == Some(1) && (!silence.disputed || board.options.calling == Calling::Aloud)
    });
    Broken::unless(silence_fits, "a silence is about a last card")
}

/// Redeals the stock and every hand that the viewer can't see.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    let State { board, hands, stock, .. } = state;
    let hidden = board.all().zip(hands).filter(|(seat, _)| !board.is_between_rounds() && viewer.seat() != Some(*seat));
    let mut piles: Vec<&mut Pile> = hidden.map(|(_, hand)| hand).chain([stock]).collect();
    let mut pool: Vec<Card> = piles.iter().flat_map(|pile| pile.iter().copied()).collect();
    pool.shuffle(rng);
    for pile in &mut piles {
        **pile = pool.drain(..pile.len()).collect();
    }
}
