//! Going through a game's events, and imagining whole boards that fit them.

use rand::RngExt;

use super::super::{Any, Army, Event, PawnCall, State, View};
use super::{ChanceMap, Facts};
use crate::Rng;
use crate::kit::chess::{Kind, Piece, Position, Square, Squares};

/// How many men are placed afresh between one imagined board and the next.
const REDRAWS: u32 = 12;
/// How many extra boards are drawn, since the first few may not fit.
const WARM_UP: u32 = 20;

/// What a player knows of the enemy, and what they suppose.
pub struct Belief {
    pub facts: Facts,
    pub chance_map: ChanceMap,
}

impl Belief {
    /// Replays `events`, of which only the latest `recall` shape the chances. `None` if they don't lead from
    /// `start` to the view.
    pub fn new(start: &Position, view: &View, events: &[Event], recall: usize) -> Option<Belief> {
        let (board, colour) = (&view.board, view.army()?.colour());
        let mut facts = Facts::new(start, Army::of(start, colour), board.options.captures);
        let mut chance_map = ChanceMap::new(start, !colour);
        let pawns_told = matches!(board.options.pawn_captures, PawnCall::Told | PawnCall::Counted);
        let (us, mut tried, mut in_check) = (board.seat(colour), None, false);
        for (index, event) in events.iter().enumerate() {
            let mut chance_map = Some(&mut chance_map).filter(|_| events.len() - index <= recall);
            match event {
                Event::Tried(latest) => tried = Some(*latest),
                Event::No(seat, _) if *seat == us => {
                    facts.refused(tried?);
                    if let Some(chance_map) = chance_map.filter(|_| !in_check) {
                        chance_map.refused(&facts.army, tried?);
                    }
                }
                Event::Asked(seat, any) if *seat == us && (*any || !in_check) => {
                    if let Some(chance_map) = chance_map {
                        chance_map.pawns_can_take(&facts.army, *any);
                    }
                }
                Event::Moved(seat, report) if *seat == us => {
                    let path = facts.army.path(tried?);
                    facts.we_moved(tried?, report);
                    in_check = !report.checks.is_empty();
                    if let Some(chance_map) = chance_map {
                        chance_map.we_moved(&facts, tried?, path, in_check);
                    }
                }
                Event::Moved(_, report) => {
                    let lost =
                        if let Some(Event::Lost(_, square)) = events.get(index + 1) { Some(*square) } else { None };
                    facts.they_moved(lost);
                    if let Some(chance_map) = &mut chance_map {
                        chance_map.they_moved(&facts, lost, in_check);
                    }
                    in_check = !report.checks.is_empty();
                    if let Some(chance_map) = chance_map.filter(|_| pawns_told && (report.pawns.is_some() || !in_check))
                    {
                        chance_map.pawns_can_take(&facts.army, report.pawns.is_some());
                    }
                }
                _ => {}
            }
        }
        chance_map.settle(&facts);
        (Some(&facts.army) == view.army() && !facts.kings.is_empty()).then_some(Belief { facts, chance_map })
    }

    /// Up to `count` boards of which the umpire would have said all that was said this turn. One man at a time
    /// is drawn afresh by his chances, and the change is kept unless the board then fits worse.
    pub fn boards(&self, view: &View, count: u32, rng: &mut Rng) -> Vec<Position> {
        let (king, others) =
            (Sampler::of(&self.chance_map, &[Kind::King]), Sampler::of(&self.chance_map, &Kind::SPARE));
        let (position, refused) = (self.facts.army.alone(), view.refused().to_vec());
        let mut world = State { board: view.board.clone(), position, refused, earlier: Vec::new() };
        let mut men = Vec::new();
        for sampler in [&king].into_iter().chain(std::iter::repeat_n(&others, self.chance_map.men.round() as usize)) {
            let Some(square) = sampler.place(&mut world.position, rng) else { return Vec::new() };
            men.push(square);
        }

        let (mut boards, mut misfits) = (Vec::new(), self.misfits(&world));
        for _ in 0..count + WARM_UP {
            for redraw in 0..REDRAWS {
                let (before, man) = (world.position, if redraw == 0 { 0 } else { rng.random_range(0..men.len()) });
                world.position.lift(men[man]);
                let square = if man == 0 { &king } else { &others }.place(&mut world.position, rng);
                match square.map(|square| (square, self.misfits(&world))) {
                    Some((square, now)) if now <= misfits => (men[man], misfits) = (square, now),
                    _ => world.position = before,
                }
            }
            if misfits == 0 {
                boards.push(world.position);
            }
        }
        // The earliest boards are dropped, since they depend most on the first random one.
        boards.split_off(boards.len().saturating_sub(count as usize))
    }

    /// In how many ways a world disagrees with what the player was told.
    fn misfits(&self, world: &State) -> usize {
        let (State { board, position, refused, .. }, facts) = (world, &self.facts);
        let (threats, enemy) = (position.threats(), !position.turn());
        let said = world.outlook(&threats);
        let faults = [
            said.checks != board.report.checks,
            board.report.checks.iter().any(|check| !said.checks.contains(check)),
            said.pawns != board.report.pawns,
            board.any != Any::Unasked && (board.any == Any::No) != (world.pawn_captures(&threats) == 0),
            facts.intruder.is_some_and(|square| !position.side(enemy).has(square)),
            position.steps(&threats).all(|(_, targets)| targets.is_empty()),
        ];
        let allowed =
            refused.iter().filter(|no| no.source().is_some_and(|from| position.targets(&threats, from).has(no.to)));
        faults.into_iter().filter(|&fault| fault).count()
            + allowed.count()
            + position.checkers(enemy).len()
            + position.pieces(enemy, Kind::Pawn).len().saturating_sub(facts.pawns)
    }
}

/// Draws men on squares by their chances. Each entry has the sum of its chance and all before it.
struct Sampler(Vec<(f32, Kind, Square)>);

impl Sampler {
    fn of(chance_map: &ChanceMap, kinds: &[Kind]) -> Sampler {
        let (mut lots, mut sum) = (Vec::new(), 0.0);
        for &kind in kinds {
            for square in Squares::ALL.iter().filter(|&square| chance_map.chance(kind, square) > 0.0) {
                sum += chance_map.chance(kind, square);
                lots.push((sum, kind, square));
            }
        }
        Sampler(lots)
    }

    /// Draws until it finds a man whose square is empty, and puts him there.
    fn place(&self, position: &mut Position, rng: &mut Rng) -> Option<Square> {
        const DRAWS: usize = 200;
        let total = self.0.last()?.0;
        let mut draws = (0..DRAWS).filter_map(|_| {
            let lot = total * rng.random::<f32>();
            self.0.get(self.0.partition_point(|&(sum, ..)| sum < lot))
        });
        let &(_, kind, square) = draws.find(|&&(_, _, square)| !position.occupied().has(square))?;
        position.put(Piece { colour: !position.turn(), kind }, square);
        Some(square)
    }
}
