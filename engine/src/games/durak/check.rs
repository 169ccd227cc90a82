//! The invariants, and the scramble that the leak test needs.

use rand::seq::SliceRandom;

use super::{Board, Bout, Phase, State};
use crate::kit::cards::{Card, Cards};
use crate::{Broken, Rng, Seat, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let board = &state.board;
    let Bout { attacker, defender, .. } = board.bout;
    Broken::unless(state.hands.len() == seats && board.places.len() == seats, "every seat has a hand")?;
    Broken::unless(attacker.index() < seats && defender.index() < seats, "the bout is between seats")?;
    Broken::unless(board.options.pack().len() == usize::from(board.options.deck), "the deck is a known one")?;
    Broken::unless(board.options.fit(seats).is_ok(), "the options fit the table")?;
    check_cards(state)?;
    check_bout(board)
}

fn check_cards(state: &State) -> Result<(), Broken> {
    let board = &state.board;
    let pairs = &board.bout.pairs;
    let on_table = pairs.len() + pairs.iter().filter(|pair| pair.cover.is_some()).count();
    Broken::unless(board.bout.cards().len() == on_table, "no card lies on the table twice")?;

    // The last bout stays on show after its cards have gone.
    let table = if board.phase == Phase::Over { Cards::NONE } else { board.bout.cards() };
    let piles =
        state.hands.iter().copied().chain([table, state.discard]).chain(state.stock.iter().map(|&card| card.into()));
    let pack = board.options.pack();
    let count: usize = piles.clone().map(Cards::len).sum();
    Broken::unless(count == pack.len() && piles.collect::<Cards>() == pack, "every card is in one place")?;

    Broken::unless(pack.contains(board.trump) && !board.trump.is_joker(), "the trump card has a suit")?;
    Broken::unless(state.stock.first().is_none_or(|&card| card == board.trump), "the trump card is drawn last")?;
    Broken::unless(state.stock.len() == usize::from(board.stock), "the stock's count is true")?;
    Broken::unless(state.discard.len() == usize::from(board.discarded), "the discard's count is true")?;
    for (hand, place) in state.hands.iter().zip(&board.places) {
        Broken::unless(hand.len() == usize::from(place.cards), "each hand's count is true")?;
        Broken::unless(place.out.is_none() || (hand.is_empty() && board.stock == 0), "those out hold nothing")?;
    }
    Ok(())
}

fn check_bout(board: &Board) -> Result<(), Broken> {
    let bout = &board.bout;
    Broken::unless(board.is_decided() == (board.phase == Phase::Over), "the game ends when one side is left")?;
    if board.phase == Phase::Over {
        return Ok(());
    }
    let is_in = |seat: Seat| board.places[seat.index()].out.is_none();
    let unbeaten = bout.unbeaten().count();
    let beaten_fairly = bout.pairs.iter().all(|pair| pair.cover.is_none_or(|cover| board.beats(cover, pair.attack)));
    Broken::unless(
        is_in(bout.attacker) && board.rivals_of(bout.attacker).any(|seat| seat == bout.defender),
        "the bout is between opponents",
    )?;
    Broken::unless(beaten_fairly, "every cover beats its card")?;
    Broken::unless(unbeaten <= board.held(bout.defender), "the defender faces no more cards than they hold")?;

    let answered = !bout.pairs.is_empty() && bout.taking == (unbeaten > 0);
    let fits_phase = match &board.phase {
        Phase::Lead => {
            bout.pairs.is_empty() && !bout.taking && board.playing_from(Seat(0)).all(|seat| board.held(seat) > 0)
        }
        Phase::Defend => {
            let one_rank = bout.unbeaten().all(|card| card.rank() == bout.pairs[0].attack.rank());
            unbeaten > 0 && !bout.taking && (one_rank || unbeaten < bout.pairs.len())
        }
        Phase::Window(listed) => {
            answered
                && !listed.is_empty()
                && listed.iter().eq(board.throwers().iter().filter(|seat| listed.contains(seat)))
        }
        Phase::Clear | Phase::Over => answered,
    };
    Broken::unless(fits_phase, "the cards on the table fit the phase")
}

/// Redeals every face-down card but the viewer's own: other hands, the stock and the discard.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    let State { hands, stock, discard, .. } = state;
    let others = Seat::all(hands.len()).zip(hands).filter(|(seat, _)| viewer.seat() != Some(*seat));
    let mut piles: Vec<&mut Cards> = others.map(|(_, hand)| hand).chain([discard]).collect();
    let face_down = stock.get_mut(1..).unwrap_or_default();

    let mut pool: Vec<Card> = piles.iter().flat_map(|pile| pile.iter()).chain(face_down.iter().copied()).collect();
    pool.shuffle(rng);
    for pile in &mut piles {
        **pile = pool.drain(..pile.len()).collect();
    }
    face_down.copy_from_slice(&pool);
}
