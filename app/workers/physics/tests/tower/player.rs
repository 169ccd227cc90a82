//! A scripted player, who has a finger and eyes but no view of the forces.

use physics::{Layout, STEP, Tower};
use tower_messages::PhysicsEvent;

/// A knock that moves a block this much shows it to be loose, as the screen has it.
pub const LOOSE: f32 = 0.7;

/// Eighteen layers whose blocks differ as a dealt tower's do.
pub fn fresh(seed: u64) -> Layout {
    let mut state = seed;
    let mut thinness = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((state >> 33) % 31) as u8
    };
    Layout {
        thinness: (0..54).map(|_| thinness()).collect(),
        layers: (0..18).map(|level| [0, 1, 2].map(|slot| Some(3 * level + slot))).collect(),
        poses: Vec::new(),
    }
}

pub fn standing(layout: Layout) -> Tower {
    let mut tower = Tower::new(layout);
    assert_eq!(next(&mut tower), PhysicsEvent::Rested);
    tower
}

/// Steps until something happens.
pub fn next(tower: &mut Tower) -> PhysicsEvent {
    (0..2000).find_map(|_| tower.step()).expect("something happens")
}

/// How much a block gives to a knock; `None` if the tower falls.
pub fn test(tower: &mut Tower, block: usize) -> Option<f32> {
    tower.knock(block, 1.0);
    let PhysicsEvent::Knocked(give) = next(tower) else { return None };
    (0..12).all(|_| tower.step().is_none()).then_some(give)
}

/// Drags a block along itself at `speed`, and waits. Returns whether it is out and the tower stands.
pub fn pull(tower: &mut Tower, block: usize, speed: f32) -> bool {
    tower.grab(block);
    let event = (1..1000).find_map(|step| {
        tower.drag((speed * STEP * step as f32).clamp(-4.0, 4.0), 0.0);
        tower.step()
    });
    event == Some(PhysicsEvent::Out(block)) && next(tower) == PhysicsEvent::Rested
}

/// Lays the block on top, the middle first. Returns whether the tower stands.
pub fn lay(tower: &mut Tower) -> bool {
    let top = *tower.layout().layers.last().expect("a top layer");
    tower.lay([1, 0, 2].into_iter().find(|&slot| top[slot].is_none()).unwrap_or(1));
    next(tower) == PhysicsEvent::Rested
}

/// The blocks below the top two layers whose own layer would keep its middle, or both its sides.
fn spare(layout: &Layout) -> Vec<usize> {
    let below = &layout.layers[..layout.layers.len() - 2];
    let spare = below.iter().flat_map(|layer| match *layer {
        [Some(left), Some(middle), Some(right)] => vec![middle, left, right],
        [Some(side), Some(_), None] | [None, Some(_), Some(side)] => vec![side],
        _ => Vec::new(),
    });
    spare.collect()
}

/// Knocks until a block is loose, or else picks the loosest, and eases it out. Returns how many
/// blocks were placed before a fall, up to `enough`.
pub fn play_carefully(tower: &mut Tower, enough: usize) -> usize {
    let mut known = [None; 54];
    for placed in 0..enough {
        let mut blocks = spare(&tower.layout());
        // Those not yet tried come first.
        blocks.sort_by_key(|&block| known[block].is_some());
        let mut best = (-1.0, 0);
        for block in blocks {
            let Some(give) = test(tower, block) else { return placed };
            known[block] = Some(give);
            if give > best.0 {
                best = (give, block);
            }
            if give >= LOOSE {
                break;
            }
        }
        let way = if placed % 2 == 0 { 1.0 } else { -1.0 };
        if !(pull(tower, best.1, 1.5 * way) && lay(tower)) {
            return placed;
        }
    }
    enough
}
