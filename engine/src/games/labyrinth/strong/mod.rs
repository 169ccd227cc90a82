//! The strong bot. It fits everybody's reports into theories of the map and of who is where, takes the
//! step that is shortest on average, and shoots when a rival is likely to be in the way.

mod route;
mod survey;
mod theory;

use rand::RngExt;

use route::{MOVES, NEVER, Route};
pub(super) use survey::{STEPS, Survey};
use theory::{DOOR, Theory, WALL};

use super::{Action, Cell, Dir, Event, Item, Kit, Status, Terrain, View};
use crate::{BotContext, Seat};

/// How many cells' worth of theories a step is weighed in.
const PLANNED: u32 = 1600;
/// The chance of a hit that is worth a bullet: at a rival who has a treasure or a wound, and at any other.
const SHOOT_AT_QUARRY: f32 = 0.25;
const SHOOT_AT_OTHERS: f32 = 0.5;
/// The chance of a wall that is worth a grenade.
const WALLED: f32 = 0.45;

/// The strong bot's move; `None` if it has no theory, or none by which it can get anywhere.
pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let (board, seat) = (&view.board, view.seat?);
    // Theories that disagree can lead the bot to and fro, so in a long stalemate it sometimes plays as plain does.
    if board.status(seat) == Status::Arriving || board.offers_draw() && context.rng.random_ratio(1, 8) {
        return None;
    }
    let survey = Survey::new(view, events, context.steps(STEPS))?;
    let rivals = Seat::all(board.status.len())
        .filter(|_| !board.options.peaceful)
        .filter(|&other| other != seat && survey.placed[other.index()] && board.status(other) == Status::Walking)
        .filter_map(|other| Some((other.index(), view.kit(other).filter(|kit| kit.outside.is_none())?)));
    let plan = Plan { theories: &survey.theories, who: seat.index(), kit: view.kit(seat)?, rivals: rivals.collect() };
    if board.is_naming() {
        let chance = |cell| plan.mean(&|theory| theory.chance_of_terrain(cell, Terrain::Hospital));
        return greatest(Cell::all(board.options.size).map(|cell| (chance(cell), cell)))
            .map(|(_, cell)| Action::Name(cell));
    }
    match plan.aim(None) {
        Some(dir) => Some(Action::Shoot(dir)),
        None if plan.kit.stepped => Some(Action::End),
        None => plan.step(context),
    }
}

struct Plan<'a> {
    theories: &'a [Theory],
    who: usize,
    kit: Kit,
    /// The rivals who can be shot, each with their seat.
    rivals: Vec<(usize, Kit)>,
}

impl Plan<'_> {
    fn mean(&self, of: &dyn Fn(&Theory) -> f32) -> f32 {
        self.theories.iter().map(|theory| theory.weight * of(theory)).sum()
    }

    /// A way to shoot that is worth the bullet, from here or after a step.
    fn aim(&self, step: Option<Dir>) -> Option<Dir> {
        let promise = |theory: &Theory, dir| {
            let here = theory.at[self.who];
            let next = step.and_then(|step| theory.beside(here, step));
            let from = next.map_or(here, |next| theory.plot(next).leads.unwrap_or(next));
            let hit = theory.line_of_fire(from, dir).find_map(|(cell, chance)| {
                let (_, rival) = self.rivals.iter().find(|&&(seat, _)| theory.at[seat] == cell)?;
                Some(chance / if is_quarry(rival) { SHOOT_AT_QUARRY } else { SHOOT_AT_OTHERS })
            });
            hit.unwrap_or(0.0)
        };
        let dirs = Dir::ALL.into_iter().filter(|_| self.kit.bullets > 0 && !self.rivals.is_empty());
        let (promise, dir) = greatest(dirs.map(|dir| (self.mean(&|theory| promise(theory, dir)), dir)))?;
        // The bot lingers after a step for a slimmer chance, since the step may tell it more.
        (promise >= if step.is_some() { 0.4 } else { 1.0 }).then_some(dir)
    }

    fn step(&self, context: &mut BotContext) -> Option<Action> {
        let quarry: Vec<usize> = self.rivals.iter().filter(|(_, kit)| is_quarry(kit)).map(|&(seat, _)| seat).collect();
        let size = u32::from(self.theories.first()?.size);
        let (mut costs, mut total) = ([0.0; MOVES.len()], 0.0);
        for theory in self.theories.iter().take(context.steps(PLANNED).div_ceil(size * size) as usize) {
            let route = Route::new(theory, self.kit, &quarry);
            for (cost, way) in costs.iter_mut().zip(MOVES) {
                *cost += theory.weight * route.cost(theory.at[self.who], way);
            }
            total += theory.weight;
        }
        let merits = costs.into_iter().map(|cost| NEVER - 1.0 - cost / total + 0.05 * context.rng.random::<f32>());
        let (_, way) = greatest(merits.zip(MOVES)).filter(|&(merit, _)| merit > 0.0)?;
        Some(match way {
            Some(dir) if self.kit.grenades > 0 && self.mean(&|theory| self.blocked(theory, dir)) > WALLED => {
                Action::Throw(dir)
            }
            _ => Action::Go { way, linger: way.is_some() && self.aim(way).is_some() },
        })
    }

    /// The chance that a grenade would help. In the search for an exit, any that may be walled up is worth one.
    fn blocked(&self, theory: &Theory, dir: Dir) -> f32 {
        let here = theory.at[self.who];
        match theory.beside(here, dir) {
            Some(_) => theory.chance_of_side(here, dir, WALL),
            None => f32::from(u8::from(
                self.kit.load == Some(Item::Treasure) && theory.chance_of_side(here, dir, DOOR) > 0.0,
            )),
        }
    }
}

fn is_quarry(rival: &Kit) -> bool {
    rival.load == Some(Item::Treasure) || !rival.is_fit()
}

fn greatest<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored.max_by(|one, other| one.0.total_cmp(&other.0))
}
