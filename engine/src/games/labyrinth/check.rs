//! The invariants, and the rearranging of secrets for the leak test.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::things::Thing;
use super::{BELT, Cell, End, Explorer, Item, Kit, Prize, State, Status};
use crate::{Broken, Rng, Seat, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let (board, size) = (&state.board, state.map.size());
    let seated = |seat: Seat| seat.index() < seats;
    Broken::unless(board.status.len() == seats && state.explorers.len() == seats, "every seat has a player")?;
    Broken::unless(seated(board.turn) && seated(board.first), "the turn is a player's")?;
    Broken::unless(board.options.size == size && state.replay.map.size() == size, "the map has one size")?;
    Broken::unless(board.eventful <= board.round && board.round < u32::MAX / 2, "rounds are counted from 0")?;
    Broken::unless(state.things.iter().all(|(cell, _)| cell.fits(size)), "things lie on the map")?;

    for (Explorer { kit, at, load, .. }, status) in state.explorers.iter().zip(&board.status) {
        Broken::unless(at.fits(size), "players are on the map")?;
        let fits = kit.bullets <= board.options.bullets() && kit.grenades <= BELT && kit.bricks <= 1;
        Broken::unless(fits, "no belt is overfull")?;
        let bulky = matches!(kit.load, None | Some(Item::Treasure | Item::Body));
        Broken::unless(bulky && kit.load == load.map(Thing::item), "a load is a treasure or a body")?;
        let empty_handed = load.is_none() && kit.bullets + kit.grenades + kit.bricks == 0;
        Broken::unless(kit.is_fit() || empty_handed, "the wounded and the infected carry nothing")?;
        Broken::unless(kit.outside.is_none() || !kit.stepped, "leaving ends the turn")?;
        let naming = matches!(status, Status::Arriving | Status::Fleeing);
        Broken::unless(kit.outside.is_none() || !naming, "nobody names a cell from outside")?;
    }
    let carried = state.explorers.iter().filter_map(|explorer| explorer.load);
    let all = state.things.iter().map(|&(_, thing)| thing).chain(carried);
    Broken::unless(all.filter(|&thing| thing == Thing::Treasure(Prize::True)).count() == 1, "one treasure is true")?;

    match board.end {
        Some(End::Treasure(winner) | End::Survivor(winner)) => Broken::unless(seated(winner), "a player won"),
        Some(End::Draw) => Ok(()),
        None => {
            let living = board.status.iter().filter(|&&status| status != Status::Dead).count();
            Broken::unless(
                (living > 1 || seats == 1) && board.status(board.turn) != Status::Dead,
                "the living play on",
            )?;
            let kit = state.kit(board.turn);
            let looked =
                board.is_naming() || kit.outside.is_some() || kit.underfoot == state.heap(state.at(board.turn));
            Broken::unless(looked, "the player to move knows what is at their feet")
        }
    }
}

/// Another map, with everybody and everything somewhere else, and another treasure the true one.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    if state.board.end.is_some() || viewer == Viewer::Host {
        return;
    }
    if let Some(map) = state.board.options.recipe().generate(rng) {
        state.fever = map.longest_way_to_hospital() + super::GRACE;
        (state.replay.map, state.map) = (map.clone(), map);
    }
    state.replay.trail.clear();
    state.woken.clear();

    // Heaps move whole, and the player to move goes with theirs, since they have seen it.
    let cells: Vec<Cell> = state.map.cells().collect();
    let mut shuffled = cells.clone();
    shuffled.shuffle(rng);
    let moved = |cell: Cell| cells.iter().position(|&other| other == cell).map_or(cell, |index| shuffled[index]);
    state.things.iter_mut().for_each(|(cell, _)| *cell = moved(*cell));
    for (seat, explorer) in Seat::all(state.explorers.len()).zip(&mut state.explorers) {
        let anywhere = cells[rng.random_range(0..cells.len())];
        explorer.at = if seat == state.board.turn { moved(explorer.at) } else { anywhere };
        if viewer == Viewer::Seat(seat) {
            continue;
        }
        explorer.named = explorer.named.map(moved);
        if state.board.options.private && explorer.kit.is_fit() {
            let (bullets, grenades) = (rng.random_range(0..=state.board.options.bullets()), rng.random_range(0..=BELT));
            explorer.kit = Kit { bullets, grenades, immune: rng.random(), ..explorer.kit };
        }
    }

    let carried = state.explorers.iter_mut().filter_map(|explorer| explorer.load.as_mut());
    let mut prizes = Vec::new();
    for thing in state.things.iter_mut().map(|(_, thing)| thing).chain(carried) {
        match thing {
            Thing::Treasure(prize) => prizes.push(prize),
            Thing::Body { infectious } => *infectious = rng.random(),
            Thing::Bullet | Thing::Grenade => {}
        }
    }
    prizes.shuffle(rng);
    for (index, prize) in prizes.into_iter().enumerate() {
        *prize = if index == 0 { Prize::True } else { Prize::False };
    }
}
