//! A best-first search for the mate. It follows our best try and the umpire's least welcome answer to a chase that
//! it hasn't looked into, lists the tries there, and corrects the costs on the way back.

use rustc_hash::FxHashMap;

use super::super::Army;
use super::Chase;
use crate::kit::chess::{Kind, Move};

/// The cost of each try, on the scale of [`Chase::estimate`].
const DELAY: i32 = 25;
/// The cost of standing as we have stood once. It grows steeply, since a third time may be a draw.
const REPETITION: i32 = 60;
/// The first two nodes: the one in which the king has no square left, and the present one.
const MATED: usize = 0;
const ROOT: usize = 1;

struct Node {
    chase: Chase,
    /// What it will cost to mate from here, as far as the search has found.
    cost: i32,
    /// Empty until it has been looked into.
    branches: Vec<Branch>,
}

struct Branch {
    tried: Move,
    cost: i32,
    /// The node for each answer.
    outcomes: [usize; 3],
}

struct Plan {
    nodes: Vec<Node>,
    places: FxHashMap<Chase, usize>,
}

/// The best of `tries`, after looking at about `steps` more. `earlier` is how our men have stood before.
pub fn best_try(chase: Chase, tries: &[Move], earlier: &[Army], mut steps: u32) -> Option<Move> {
    let nodes = [MATED, ROOT].map(|_| Node { chase, cost: 0, branches: Vec::new() }).into();
    let mut plan = Plan { nodes, places: FxHashMap::from_iter([(chase, ROOT)]) };
    plan.open(ROOT, tries);
    for branch in &mut plan.nodes[ROOT].branches {
        let after = chase.army.after(branch.tried);
        branch.cost += REPETITION * (earlier.iter().filter(|&&army| army == after).count() as i32).pow(3);
    }
    while steps > 0 && plan.deepen(&mut steps) {}
    plan.revise(ROOT).map(|(tried, _)| tried)
}

impl Plan {
    /// Looks into the end of the main line. `false` once that is a mate whose cost stands.
    fn deepen(&mut self, steps: &mut u32) -> bool {
        let (cost, mut line, mut end) = (self.nodes[ROOT].cost, Vec::new(), ROOT);
        // A line that goes round in a circle grows dearer at each revision, and so is soon left.
        while let Some((_, next)) = self.revise(end).filter(|_| *steps > 0) {
            *steps -= 1;
            line.push(std::mem::replace(&mut end, next));
        }
        if end != MATED && self.nodes[end].branches.is_empty() {
            let (army, mut tries) = (self.nodes[end].chase.army, Vec::new());
            for from in army.occupied().iter() {
                Move::each(from, army.targets(from), army.pieces(Kind::Pawn), |tried| tries.push(tried));
            }
            *steps = steps.saturating_sub(tries.len().max(1) as u32);
            self.open(end, &tries);
            line.push(end);
        }
        line.into_iter().rev().for_each(|place| _ = self.revise(place));
        end != MATED || self.nodes[ROOT].cost != cost
    }

    fn open(&mut self, place: usize, tries: &[Move]) {
        let chase = self.nodes[place].chase;
        for &tried in tries {
            if let Some((outcomes, risk)) = chase.outcomes(tried) {
                let outcomes = outcomes.map(|outcome| self.place_of(outcome));
                self.nodes[place].branches.push(Branch { tried, cost: DELAY + risk, outcomes });
            }
        }
    }

    /// Gives a node the cost of its best try. Returns that try, and the node of the worst answer to it.
    fn revise(&mut self, place: usize) -> Option<(Move, usize)> {
        let weigh = |branch: &Branch| {
            let worst = branch.outcomes.into_iter().max_by_key(|&outcome| self.nodes[outcome].cost).unwrap_or(MATED);
            (branch.cost + self.nodes[worst].cost, branch.tried, worst)
        };
        let (cost, tried, worst) = self.nodes[place].branches.iter().map(weigh).min_by_key(|&(cost, ..)| cost)?;
        self.nodes[place].cost = cost;
        Some((tried, worst))
    }

    fn place_of(&mut self, chase: Chase) -> usize {
        if chase.kings.is_empty() {
            return MATED;
        }
        *self.places.entry(chase).or_insert_with(|| {
            self.nodes.push(Node { chase, cost: chase.estimate(), branches: Vec::new() });
            self.nodes.len() - 1
        })
    }
}
