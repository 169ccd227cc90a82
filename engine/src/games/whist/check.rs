//! The invariants, and the scramble that the leak test needs.

use rand::seq::SliceRandom;

use super::{Board, HAND, Phase, State};
use crate::kit::cards::{Card, Cards, Rank};
use crate::{Broken, Rng, Seat, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let board = &state.board;
    let played = || board.trick.0.iter().chain(board.last.0.iter());
    let mut named = played().map(|(seat, _)| seat).chain(board.queue.iter()).chain([&board.dealer]);
    Broken::unless(state.hands.len() == seats && board.places.len() == seats, "every seat has a hand")?;
    Broken::unless(named.all(|seat| seat.index() < seats), "everybody named has a seat")?;
    Broken::unless((1..=HAND).contains(&board.size), "a deal is of one to seven cards")?;

    let piles = state.hands.iter().copied().chain(played().map(|(_, card)| *card).chain(board.turned).map(Cards::from));
    let (count, all) = (piles.clone().map(Cards::len).sum::<usize>(), piles.collect::<Cards>());
    Broken::unless(count == all.len() && Cards::pack_from(Rank::Two).contains(all), "no card is in two places")?;
    Broken::unless(board.turned.is_none_or(|card| card.suit() == board.trumps), "the turned card is a trump")?;
    Broken::unless(board.trumps.is_none() == (board.phase == Phase::Name), "there are trumps once they are named")?;
    let counts_true =
        state.hands.iter().zip(board.places.iter()).all(|(hand, place)| hand.len() == usize::from(place.cards));
    Broken::unless(counts_true, "each hand's count is true")?;

    let taken: usize = board.places.iter().map(|place| usize::from(place.tricks)).sum();
    let playing = board.playing_from(Seat(0));
    Broken::unless(taken <= board.size.into(), "no more tricks are taken than were dealt")?;
    Broken::unless(playing.clone().any(|seat| !board.place(seat).dog), "somebody has a full hand")?;
    Broken::unless((playing.count() == 1) == (board.phase == Phase::Over), "the last player left has won")?;
    if matches!(board.phase, Phase::Between | Phase::Over) {
        let is_played_out = board.tricks_left() == 0 && board.queue.is_empty() && board.trick.0.is_empty();
        return Broken::unless(
            is_played_out && state.hands.iter().all(|hand| hand.is_empty()),
            "the deal is played out",
        );
    }
    check_trick(board)?;
    let is_forced = |seat: Seat| board.allowed(state.hands[seat.index()]).len() == 1 || board.is_walkover();
    Broken::unless(
        board.phase != Phase::Forced || board.mover().is_some_and(is_forced),
        "a forced card leaves nothing to decide",
    )
}

fn check_trick(board: &Board) -> Result<(), Broken> {
    let left = board.tricks_left();
    Broken::unless(left > 0 && !board.queue.is_empty(), "somebody has a card to play")?;
    for (seat, place) in Seat::all(board.places.len()).zip(board.places.iter()) {
        let laid = board.trick.0.iter().filter(|(player, _)| *player == seat).count();
        let queued = board.queue.iter().filter(|&&player| player == seat).count();
        let held = usize::from(place.cards);
        let fits = match place.out {
            Some(_) => held + laid + queued == 0 && place.tricks == 0,
            None if board.phase == Phase::Name => laid == 0 && held == if place.dog { 1 } else { left.into() },
            None if place.dog => held + laid <= 1 && queued <= held && (left > 1 || queued == held),
            None => laid + queued == 1 && held + laid == usize::from(left),
        };
        Broken::unless(fits, "everybody plays one card to each trick")?;
    }
    Ok(())
}

/// Redeals the other hands from all the cards that the viewer can't see. A hand whose card is playing
/// itself stays, since the table has been told something of it.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    let State { board, hands } = state;
    let is_known = |seat| viewer.seat() == Some(seat) || (board.phase == Phase::Forced && board.mover() == Some(seat));
    let (known, hidden): (Vec<_>, Vec<_>) = Seat::all(hands.len()).zip(hands).partition(|(seat, _)| is_known(*seat));
    let seen = known.iter().map(|(_, hand)| **hand).chain(board.turned.map(Cards::from)).collect::<Cards>();
    let unseen = Cards::pack_from(Rank::Two) - seen - board.trick.cards() - board.last.cards();

    let mut pool: Vec<Card> = unseen.iter().collect();
    pool.shuffle(rng);
    for (_, hand) in hidden {
        *hand = pool.drain(..hand.len()).collect();
    }
}
