//! The invariants, and the scramble that the leak test needs.

use rand::seq::SliceRandom;

use super::{Board, Phase, State};
use crate::kit::cards::{Card, Cards};
use crate::{Broken, Rng, Seat, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let board = &state.board;
    let lists = [state.hands.len(), state.laid.len(), board.places.len()];
    Broken::unless(lists == [seats; 3], "every seat has a hand")?;
    let stacked = board.pile.stacks.iter().map(|stack| stack.seat);
    let mut named = stacked.chain(board.pile.emptied.iter().copied()).chain([board.turn]);
    Broken::unless(named.all(|seat| is_playing(board, seat)), "only those in the game take part in a round")?;
    check_cards(state)?;
    check_round(board)
}

fn is_playing(board: &Board, seat: Seat) -> bool {
    board.places.get(seat.index()).is_some_and(|place| place.out.is_none())
}

fn check_cards(state: &State) -> Result<(), Broken> {
    let board = &state.board;
    let laid = state.laid.iter().flatten().map(|&card| Cards::from(card));
    let parts = state.hands.iter().copied().chain([state.discard]).chain(laid);
    let count: usize = parts.clone().map(Cards::len).sum();
    let whole = count == board.pack().len() && parts.collect::<Cards>() == board.pack();
    Broken::unless(whole, "every card is in one place")?;
    Broken::unless(state.discard.len() == usize::from(board.discarded), "the discard's count is true")?;

    for (seat, laid) in Seat::all(state.laid.len()).zip(&state.laid) {
        let (place, hand) = (board.places[seat.index()], state.hands[seat.index()]);
        Broken::unless(hand.len() == usize::from(place.cards), "each hand's count is true")?;
        Broken::unless(place.out.is_none() || hand.is_empty(), "those out hold nothing")?;

        let shown = board.pile.stack(seat).map_or(&[][..], |stack| &stack.cards);
        let agree = shown.iter().zip(laid).all(|(shown, card)| shown.is_none_or(|shown| shown == *card));
        Broken::unless(shown.len() == laid.len() && agree, "each stack is what its player laid")?;

        let emptied = board.pile.emptied.iter().filter(|&&other| other == seat).count();
        let just_emptied = hand.is_empty() && place.out.is_none() && board.phase != Phase::Over;
        Broken::unless(emptied == usize::from(just_emptied), "an empty hand has its place in the order")?;
    }
    let contributors = state.laid.iter().filter(|laid| !laid.is_empty()).count();
    Broken::unless(board.pile.stacks.len() == contributors, "each contributor has one stack")
}

fn check_round(board: &Board) -> Result<(), Broken> {
    let (pile, playing) = (&board.pile, board.playing_from(board.turn).count());
    Broken::unless((playing == 1) == (board.phase == Phase::Over), "the game ends when one player is left")?;
    let gone = (board.places.len() - playing) as u8;
    let taken = |place| board.places.iter().any(|player| player.out == Some(place));
    Broken::unless((1..=gone).all(taken), "those out have the first places")?;

    let under_way = pile.count() > 0 && board.ranks().any(|rank| Some(rank) == pile.rank);
    let answering = under_way
        && pile.face_up().is_empty()
        && pile.answerable() != Some(board.turn)
        && usize::from(pile.passes) + 1 < playing;
    let fits_phase = match board.phase {
        Phase::Open | Phase::Over => pile.stacks.is_empty() && pile.emptied.is_empty(),
        Phase::Answer | Phase::Pick => {
            let from_last =
                pile.answerable().and_then(|last| board.playing_from(last).nth(usize::from(pile.passes) + 1));
            answering && from_last == Some(board.turn)
        }
        Phase::Turning(spot) => answering && board.may_turn(spot).is_ok(),
        Phase::Showdown => under_way,
        Phase::Settle(taker) => under_way && taker.is_none_or(|seat| is_playing(board, seat)),
    };
    Broken::unless(fits_phase, "the pile fits the phase")
}

/// Redeals every face-down card that isn't the viewer's, and reorders their own in the pile.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    let State { board, hands, laid, discard, .. } = state;
    let face_up = board.pile.face_up();
    let is_other = |index: usize| viewer.seat().is_none_or(|seat| seat.index() != index);
    let others = hands.iter_mut().enumerate().filter(|(index, _)| is_other(*index));
    let mut sets: Vec<&mut Cards> = others.map(|(_, hand)| hand).chain([discard]).collect();
    let mut slots: Vec<&mut Card> = Vec::new();
    for (index, stack) in laid.iter_mut().enumerate() {
        if is_other(index) {
            slots.extend(stack.iter_mut().filter(|card| !face_up.contains(**card)));
        } else if face_up.is_empty() {
            stack.shuffle(rng);
        }
    }

    let mut pool: Vec<Card> = sets.iter().flat_map(|set| set.iter()).chain(slots.iter().map(|slot| **slot)).collect();
    pool.shuffle(rng);
    for set in &mut sets {
        **set = pool.drain(..set.len()).collect();
    }
    slots.into_iter().zip(pool).for_each(|(slot, card)| *slot = card);
}
