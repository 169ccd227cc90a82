//! Going through the reports with every theory that fits them. Where a report leaves a choice, as of
//! which way a river flows, a theory forks; the likeliest are kept.

use super::super::{Cell, Dir, Event, Item, MOST_SEATS, Masonry, Report, Terrain, View};
use super::theory::{DOOR, ODD, OPEN, Theory, WALL};
use crate::Seat;

/// The budget for one move: theories, times reports, times the cells of the map.
pub const STEPS: u32 = 1_500_000;
/// The fewest theories that are worth following, and the most.
const NARROWEST: usize = 4;
const WIDEST: usize = 1200;

pub struct Survey {
    /// The theories, likeliest first. Their weights add up to one.
    pub theories: Vec<Theory>,
    /// By seat, whether the theories say where they are.
    pub placed: [bool; MOST_SEATS],
    laden: [bool; MOST_SEATS],
    size: u8,
    width: usize,
}

impl Survey {
    /// Surveys everybody's reports if some theory survives them, and otherwise the viewer's own.
    pub fn new(view: &View, events: &[Event], steps: u32) -> Option<Survey> {
        let everybody = if view.board.options.private { None } else { Survey::of(view, events, 0.0, steps) };
        everybody.or_else(|| {
            let own: Vec<Event> = events.iter().copied().filter(|event| Some(event.0) == view.seat).collect();
            Survey::of(view, &own, ODD, steps)
        })
    }

    fn of(view: &View, events: &[Event], doubt: f32, steps: u32) -> Option<Survey> {
        let (size, us) = (view.board.options.size, view.seat?);
        let width = (steps as usize / usize::from(size * size) / events.len().max(1)).min(WIDEST);
        if width < NARROWEST {
            return None;
        }
        let (theories, nobody) = (vec![Theory::blank(size, doubt)], [false; MOST_SEATS]);
        let mut survey = Survey { theories, placed: nobody, laden: nobody, size, width };
        let named_at = events.iter().rposition(|event| event.0 == us && matches!(event.1, Report::Placed(_)));
        for (index, &Event(seat, report)) in events.iter().enumerate() {
            let named = view.named.filter(|_| Some(index) == named_at);
            survey.hear(seat, report, named, treasures_found(&events[index + 1..]))?;
        }
        survey.theories.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        survey.placed[us.index()].then_some(survey)
    }

    /// Takes one report into every theory. `None` if no theory is left.
    fn hear(&mut self, seat: Seat, report: Report, named: Option<Cell>, found: u8) -> Option<()> {
        let who = seat.index();
        *self.placed.get_mut(who)? = true;
        if let Report::Placed(terrain) = report {
            let may_be = |cell| named.is_none_or(|named| named == cell);
            let chance =
                |theory: &Theory, cell| if may_be(cell) { theory.chance_of_terrain(cell, terrain) } else { 0.0 };
            self.fork(&chance, &|theory, cell| {
                theory.at[who] = cell;
                theory.set_terrain(cell, terrain);
            });
        }

        let laden = self.laden[who];
        let change = match report {
            Report::Lifted | Report::Took(Item::Treasure) => -1,
            Report::Dropped(Item::Treasure) => 1,
            Report::Wounded | Report::Infected(_) => i8::from(laden),
            _ => 0,
        };
        self.laden[who] = change < 0 || laden && change == 0 && !matches!(report, Report::CarriedOut(_));
        let placed = self.placed;
        for theory in &mut self.theories {
            if change != 0 {
                theory.move_treasure(theory.at[who], change);
            }
            learn(theory, who, report, &placed);
        }
        self.theories.retain(|theory| theory.weight > 0.0);

        if let Some(terrain) = entered(report) {
            if terrain.bewilders() {
                self.fork(&|theory, to| theory.chance_of_landing(theory.at[who], to, terrain), &|theory, to| {
                    theory.set_landing(theory.at[who], to, terrain);
                    theory.at[who] = to;
                });
            }
            self.theories.iter_mut().for_each(|theory| theory.learn_treasures(theory.at[who], found));
            self.theories.retain(|theory| theory.weight > 0.0);
        }
        let total: f32 = self.theories.iter().map(|theory| theory.weight).sum();
        self.theories.iter_mut().for_each(|theory| theory.weight /= total);
        (total > 0.0).then_some(())
    }

    /// Replaces each theory by one for each cell that has a `chance`.
    fn fork(&mut self, chance: &dyn Fn(&Theory, Cell) -> f32, settle: &dyn Fn(&mut Theory, Cell)) {
        let (cells, mut forks) = (Cell::all(self.size).collect::<Vec<_>>(), Vec::new());
        for theory in &self.theories {
            let weighed = cells.iter().map(|&cell| (theory.weight * chance(theory, cell), theory, cell));
            forks.extend(weighed.filter(|&(weight, ..)| weight > 0.0));
        }
        if forks.len() > self.width {
            forks.sort_by(|one, other| other.0.total_cmp(&one.0));
            forks.truncate(self.width);
        }
        let grow = |(weight, theory, cell): (f32, &Theory, Cell)| {
            let mut theory = theory.clone();
            theory.weight = weight;
            settle(&mut theory, cell);
            theory
        };
        self.theories = forks.into_iter().map(grow).collect();
    }
}

/// All that a report says before the ground has had its effect.
fn learn(theory: &mut Theory, who: usize, report: Report, placed: &[bool]) {
    let here = theory.at[who];
    let is_inner = |theory: &Theory, dir| theory.beside(here, dir).is_some();
    match report {
        Report::Moved(dir, terrain) => match theory.beside(here, dir) {
            Some(next) => {
                theory.learn_side(here, dir, OPEN);
                theory.learn_terrain(next, terrain);
                theory.at[who] = next;
            }
            None => theory.weight = 0.0,
        },
        Report::Blocked(dir, terrain) => {
            theory.learn_terrain(here, terrain);
            theory.learn_side(here, dir, WALL | DOOR);
        }
        Report::Stayed(terrain) | Report::Returned(_, terrain) => theory.learn_terrain(here, terrain),
        Report::Left(dir) if is_inner(theory, dir) => theory.weight = 0.0,
        Report::Left(dir) | Report::Built(dir, Masonry::Crumbles) => theory.learn_side(here, dir, OPEN),
        Report::Threw(dir, true) => {
            theory.learn_side(here, dir, if is_inner(theory, dir) { WALL } else { DOOR });
            theory.set_side(here, dir, OPEN);
        }
        Report::Threw(dir, false) => {
            theory.learn_side(here, dir, if is_inner(theory, dir) { OPEN } else { OPEN | WALL })
        }
        Report::Built(dir, Masonry::Needless) => theory.learn_side(here, dir, WALL | DOOR),
        Report::Built(dir, Masonry::Stands) => {
            theory.learn_side(here, dir, OPEN);
            theory.set_side(here, dir, WALL);
        }
        Report::Noticed(heap) => theory.learn_treasures(here, heap.count(Item::Treasure)),
        Report::Saw(sights) => {
            for (dir, sight) in Dir::ALL.into_iter().zip(sights) {
                match (theory.beside(here, dir), sight) {
                    (Some(next), Some(sight)) => {
                        theory.learn_terrain(next, sight.terrain);
                        theory.learn_treasures(next, sight.heap.count(Item::Treasure));
                    }
                    (None, None) => {}
                    _ => theory.weight = 0.0,
                }
            }
        }
        Report::Shot(dir, victims) => {
            let victim = victims.seats().first().map(|victim| victim.index());
            for other in (0..MOST_SEATS).filter(|&other| other != who && placed[other]) {
                let reached = theory.line_of_fire(here, dir).find(|&(cell, _)| cell == theory.at[other]);
                let chance = reached.map_or(0.0, |(_, chance)| chance);
                // A miss proves less than a hit: they may have been outside, fleeing or dead.
                theory.weight *= match victim {
                    Some(victim) if victim == other => chance,
                    Some(_) => 1.0,
                    None => (1.0 - chance).max(ODD),
                };
            }
        }
        _ => {}
    }
}

/// The ground that a report has somebody enter, if it does.
fn entered(report: Report) -> Option<Terrain> {
    match report {
        Report::Placed(terrain) | Report::Moved(_, terrain) | Report::Returned(_, terrain) => Some(terrain),
        Report::Blocked(_, terrain @ Terrain::River) | Report::Stayed(terrain @ (Terrain::River | Terrain::Pit)) => {
            Some(terrain)
        }
        _ => None,
    }
}

/// How many treasures lay where somebody landed, given the reports that followed.
fn treasures_found(later: &[Event]) -> u8 {
    let is_ground = |report| matches!(report, Report::Refilled | Report::Healed | Report::Cured | Report::Saw(_));
    match later.iter().find(|event| !is_ground(event.1)) {
        Some(Event(_, Report::Found(heap))) => heap.count(Item::Treasure),
        _ => 0,
    }
}
