//! The daily challenge: one explorer, a given first cell, and a par.
//!
//! The par is what a methodical walker needs. It is no bot, so that no change to the bots can change a day's puzzle.

use std::collections::VecDeque;

use rand::RngExt;

use super::{Action, Cell, Cells, Dir, End, Event, Ground, Labyrinth, Map, Recipe, Side, State, Terrain, View};
use crate::challenge::{Attempt, Challenge, Verdict};
use crate::{BadSetup, Challenges, Cx, Game, OptionValue, Player, Rng, Setup, json};

/// Long enough to need the pad, and short enough for a few minutes.
const PARS: std::ops::RangeInclusive<usize> = 20..=40;
/// No walk may be shorter, or luck would decide too much.
const SHORTEST_WALK: usize = 14;

/// From a cell: a step, or staying put.
type Move = (Cell, Option<Dir>);

impl Challenges for Labyrinth {
    fn challenge(rng: &mut Rng) -> Setup {
        let (size, river) = (rng.random_range(4..=5u8), rng.random_range(0..3u8) > 0);
        let recipe = Recipe { size, river, pits: !river, ..Recipe::default() };
        let (map, start, par) = loop {
            if let Some(found) = draw(recipe, rng) {
                break found;
            }
        };
        let mut setup = Setup::new(&Self::META, vec![Player::default()]);
        setup.options.insert("peaceful".into(), OptionValue::ON);
        setup.brought = serde_json::json!(map);
        setup.challenge = Some(Challenge { position: serde_json::json!(start), par: Some(par as u32) });
        setup
    }

    fn attempt(table: &View, _events: &[Event]) -> Attempt {
        let round = table.board.round;
        match table.board.end {
            Some(End::Treasure(_)) => Attempt { moves: round, verdict: Verdict::Solved },
            Some(_) => Attempt { moves: round, verdict: Verdict::Failed },
            None => Attempt { moves: round.saturating_sub(1), verdict: Verdict::Open },
        }
    }
}

/// Puts the explorer on the challenge's first cell.
pub(super) fn enter(state: &mut State, challenge: &Challenge, cx: &mut Cx<Labyrinth>) -> Result<(), BadSetup> {
    let start = json::read::<Cell>(&challenge.position).ok().filter(|cell| cell.fits(state.map.size()));
    state.play(Action::Name(start.ok_or_else(|| BadSetup::Unknown("such a cell".into()))?), cx);
    Ok(())
}

/// A map, a first cell and their par, if they make a good challenge.
fn draw(recipe: Recipe, rng: &mut Rng) -> Option<(Map, Cell, usize)> {
    let map = recipe.generate(rng)?;
    let start = map.cells().nth(rng.random_range(0..recipe.size.pow(2)).into())?;
    if map.ground(start) != Ground::Plain || map.prize(start).is_some() {
        return None;
    }
    let lengths: Option<Vec<usize>> = Dir::ALL.iter().map(|&first| Some(walk(&map, start, first)?.len())).collect();
    let lengths = lengths.filter(|lengths| lengths.iter().all(|&length| length >= SHORTEST_WALK))?;
    let par = lengths.iter().sum::<usize>().div_ceil(lengths.len());
    PARS.contains(&par).then_some((map, start, par))
}

/// The moves of a walker who sees no wall before meeting it and throws no grenade, but never loses their place. They
/// make for the nearest new cell, and with the treasure for the outer wall too, trying sides clockwise from `first`.
pub fn walk(map: &Map, start: Cell, first: Dir) -> Option<Vec<Action>> {
    let ways: Vec<_> = (0..4).map(|turn| Some(Dir::ALL[(first as usize + turn) % 4])).chain([None]).collect();
    let (mut at, mut seen, mut has_treasure) = (start, Cells::of(start), false);
    let (mut tried, mut actions) = (Vec::<Move>::new(), Vec::new());
    loop {
        let is_promising = |(cell, way): Move| {
            way.is_some_and(|dir| map.beside(cell, dir).map_or(has_treasure, |next| !seen.has(next)))
        };
        let is_inner = |(cell, way): Move| match way {
            Some(dir) => map.beside(cell, dir).is_some(),
            None => map.ground(cell).terrain().bewilders(),
        };
        let route_to = |wanted: &dyn Fn(Move) -> bool| route(map, at, &ways, &tried, wanted);
        let route = route_to(&is_promising).or_else(|| route_to(&is_inner))?;
        actions.extend(route.iter().map(|&(_, way)| Action::Go { way, linger: false }));
        let (cell, way) = *route.last()?;
        let Some(landing) = outcome(map, (cell, way)) else { return Some(actions) };
        tried.push((cell, way));
        if let Some((dir, next)) = way.and_then(|dir| Some((dir, map.beside(cell, dir)?))) {
            tried.push((next, Some(dir.back())));
            if map.side(cell, dir) == Side::Open {
                seen = seen.with(Cells::of(next));
            }
        }
        (at, seen) = (landing, seen.with(Cells::of(landing)));
        has_treasure |= route.iter().filter_map(|&step| outcome(map, step)).any(|cell| map.prize(cell).is_some());
    }
}

/// The fewest `tried` moves that lead to a new one which is `wanted`, and then that one.
fn route(
    map: &Map,
    from: Cell,
    ways: &[Option<Dir>],
    tried: &[Move],
    wanted: &dyn Fn(Move) -> bool,
) -> Option<Vec<Move>> {
    let (mut queue, mut reached) = (VecDeque::from([(from, Vec::new())]), Cells::of(from));
    while let Some((cell, route)) = queue.pop_front() {
        for step in ways.iter().map(|&way| (cell, way)) {
            let longer = || [&route[..], &[step]].concat();
            if !tried.contains(&step) {
                if wanted(step) {
                    return Some(longer());
                }
            } else if let Some(next) = outcome(map, step).filter(|&next| !reached.has(next)) {
                reached = reached.with(Cells::of(next));
                queue.push_back((next, longer()));
            }
        }
    }
    None
}

/// Where a move ends; `None` is outside. The map has no forest, so nothing is left to chance.
fn outcome(map: &Map, (cell, way): Move) -> Option<Cell> {
    let entered = match way {
        Some(dir) if map.side(cell, dir) == Side::Open => map.beside(cell, dir)?,
        Some(_) if map.ground(cell).terrain() != Terrain::River => return Some(cell),
        _ => cell,
    };
    map.landings(entered).iter().next()
}
