//! Bots that explore as a person with the sketch pad would. Plain also fits its old scraps to the new
//! one, and counts from the cell that it named; easy does neither, and often strays. Strong plays as
//! plain does when it has no theory of the map.

mod memory;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::sketch::lost_on;
use super::{Action, Cell, Dir, Edge, Event, Item, Kit, Report, Scrap, Status, Terrain, View, sketch, strong};
use crate::{BotContext, Level, Rng, Seat};
use memory::{Memory, Objective};

/// How many of its latest scraps plain remembers.
const SCRAPS_KEPT: usize = 30;
/// After this many idle rounds, bots who have the labyrinth to themselves give it up.
const PATIENCE: u32 = 250;

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let (board, seat) = (&view.board, view.seat.filter(|&seat| seat == view.board.turn)?);
    let (kit, size, plain) = (view.kit(seat)?, board.options.size, context.level != Level::Easy);
    if board.idle_rounds() > PATIENCE && context.people.iter().all(|&seat| board.status(seat) == Status::Dead) {
        return Some(Action::Draw);
    }
    if context.level == Level::Strong
        && let Some(action) =
            view.way_back().or_else(|| loot(view, kit)).or_else(|| strong::choose(view, events, context))
    {
        return Some(action);
    }
    let rng = &mut context.rng;
    if board.is_naming() {
        let fleeing = plain && board.status(seat) == Status::Fleeing;
        let hospital =
            anchor(view, events).filter(|_| fleeing).and_then(|at| hospital(at, size, &sketch(seat, events)));
        return hospital.or_else(|| Cell::all(size).collect::<Vec<_>>().choose(rng).copied()).map(Action::Name);
    }
    if let Some(action) = view.way_back().or(kit.stepped.then_some(Action::End)).or_else(|| loot(view, kit)) {
        return Some(action);
    }

    let (lost, recent) = recent(seat, events, if plain { SCRAPS_KEPT } else { 1 });
    let scraps = sketch(seat, recent);
    let anywhere = Dir::ALL[rng.random_range(0..4)];
    let Some((current, earlier)) = scraps.split_last() else { return Some(Action::step(anywhere)) };
    if let Some(dir) = aim(view, kit, current, rng) {
        return Some(Action::Shoot(dir));
    }
    // Walls fall and rise behind a bot's back, so even plain tries something else now and then.
    if rng.random_ratio(if plain { 1 } else { 10 }, 32) {
        return Some(Action::step(anywhere));
    }
    let faces_wall = edges(current)[anywhere as usize] == Edge::Wall;
    let blast = (faces_wall && kit.grenades > 0).then_some(Action::Throw(anywhere));
    if plain && board.offers_draw() && blast.is_some() {
        return blast;
    }
    let objective = match kit.load {
        _ if !kit.is_fit() => Objective::Hospital,
        Some(Item::Treasure) => Objective::Exit,
        _ => Objective::Treasure,
    };
    let memory = match plain {
        true => Memory::new(size, anchor(view, events), current, earlier),
        false => Memory::new(size, None, current, &[]),
    };
    let step = memory.next_step(objective, kit.immune, lost, rng);
    Some(step.map(|way| Action::Go { way, linger: false }).or(blast).unwrap_or(Action::step(anywhere)))
}

/// Where among `events` the player last lost their bearings, and the events of their latest `scraps`.
fn recent(seat: Seat, events: &[Event], scraps: usize) -> (usize, &[Event]) {
    let starts = events.iter().enumerate().rev().filter(|(_, event)| event.0 == seat && lost_on(event.1).is_some());
    let starts: Vec<usize> = starts.take(scraps).map(|(index, _)| index).collect();
    (starts.first().copied().unwrap_or(0), &events[starts.last().copied().unwrap_or(0)..])
}

/// The cell that the bot last named, unless a river, pit or forest took it straight off that.
fn anchor(view: &View, events: &[Event]) -> Option<Cell> {
    let stayed = events.iter().rev().find_map(|event| match *event {
        Event(seat, Report::Placed(terrain)) if Some(seat) == view.seat => Some(!terrain.bewilders()),
        _ => None,
    });
    view.named.filter(|_| stayed == Some(true))
}

fn edges(scrap: &Scrap) -> [Edge; 4] {
    scrap.patch(scrap.here()).map(|patch| patch.edges).unwrap_or_default()
}

/// A Hospital that the bot walked to from the cell that it last named, without losing its bearings.
fn hospital(named: Cell, size: u8, scraps: &[Scrap]) -> Option<Cell> {
    let scrap = scraps.iter().rfind(|scrap| scrap.named)?;
    let (x, y) = scrap.patches.iter().find(|patch| patch.terrain == Terrain::Hospital)?.spot;
    Cell::within(size, named.xy().0.saturating_add(x), named.xy().1.saturating_add(y))
}

fn loot(view: &View, kit: Kit) -> Option<Action> {
    let wanted = [Item::Treasure, Item::Bullet, Item::Grenade].into_iter();
    let wanted = wanted.filter(|&item| item != Item::Treasure || kit.load != Some(Item::Treasure));
    wanted.map(Action::Take).find(|&action| view.allows(action).is_ok())
}

/// A shot, now and then. The bot doesn't know where anybody is, so it fires down an open way on the off chance:
/// often if a rival is known to have a treasure, and otherwise hardly ever.
fn aim(view: &View, kit: Kit, scrap: &Scrap, rng: &mut Rng) -> Option<Dir> {
    let has_treasure = |kit: &Kit| kit.load == Some(Item::Treasure);
    let chasing = !has_treasure(&kit) && view.kits.iter().flatten().any(has_treasure);
    let sheltered = matches!(scrap.patch(scrap.here())?.terrain, Terrain::Arsenal | Terrain::Hospital);
    if kit.bullets == 0 || sheltered || !rng.random_ratio(1, if chasing { 5 } else { 60 }) {
        return None;
    }
    let open: Vec<Dir> = Dir::ALL.into_iter().filter(|&dir| edges(scrap)[dir as usize] == Edge::Open).collect();
    open.choose(rng).copied()
}
