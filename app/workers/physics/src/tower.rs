//! A tower on a table, and the verdicts on it: a block is out, it has fallen, it is at rest.

use rapier3d::prelude::*;

use crate::hand::{Grip, Hand, KNOCK};
use crate::layout::{self, HEIGHT, Layout, filled};
use crate::world;

/// A block has fallen once it is this much lower than it lay, or tilts by more than about 12°.
const DROP: f32 = 0.6 * HEIGHT;
const LEVEL: f32 = 0.978;
/// The tower is at rest once no block has strayed further than `STILL` in `STILL_STEPS`.
const STILL: f32 = 0.002;
const STILL_STEPS: u32 = 24;
/// A heap can shiver for ever, so after this many steps with no hand on it, it is at rest regardless.
const LONGEST_SWAY: u32 = 900;
/// Where the block in the hand is said to be.
const ALOFT: Vector = Vector::new(0.0, 12.0, 0.0);
/// A block is laid from this height.
const CLEARANCE: f32 = 0.015;

/// Something that a step brought about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A knock moved its block this much against the layer above: 0 is stuck, and 1 is free.
    Gave(f32),
    /// This block is clear of the tower, and in the hand.
    Out(usize),
    /// Some other block has begun to fall. It is told once.
    Fell,
    /// Everything is still, and stays so until it is touched.
    Rested,
}

/// What a player would feel and hear in the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feel {
    /// How far the block trails the hand.
    pub strain: f32,
    /// How fast it slides.
    pub slip: f32,
    /// The most speed that any block lost to a blow.
    pub clatter: f32,
}

/// The blocks, and the hand on one of them.
pub struct Tower {
    world: PhysicsWorld,
    table: RigidBodyHandle,
    layout: Layout,
    /// `None` for the block in the hand.
    bodies: Vec<Option<RigidBodyHandle>>,
    /// The height from which each block's fall is measured.
    lay_at: Vec<f32>,
    hand: Option<Hand>,
    /// The block last touched, which may come out without that being a fall.
    touched: Option<usize>,
    /// Where every block was when the hand took hold.
    taken_at: Vec<Vector>,
    /// Where every block was `still_for` steps ago.
    still_at: Vec<Vector>,
    still_for: u32,
    alone_for: u32,
    resting: bool,
    fallen: bool,
    feel: Feel,
}

impl Tower {
    /// A saved tower is at rest as it comes. One without poses is built, and left to settle.
    pub fn new(layout: Layout) -> Tower {
        let (mut world, table) = world::table();
        let start = layout.start();
        let mut bodies = vec![None; start.len()];
        for (_, block) in layout.layers.iter().flat_map(filled) {
            bodies[block] = Some(world::add_block(&mut world, start[block], layout.height(block)));
        }
        let centres: Vec<Vector> = start.iter().map(|pose| pose.translation).collect();
        Tower {
            world,
            table,
            bodies,
            lay_at: centres.iter().map(|centre| centre.y).collect(),
            hand: None,
            touched: None,
            taken_at: Vec::new(),
            still_at: centres,
            still_for: 0,
            alone_for: 0,
            resting: !layout.poses.is_empty(),
            fallen: false,
            feel: Feel::default(),
            layout,
        }
    }

    /// Carries on with a tower that was saved in motion, when `touched` was the last block handled.
    pub fn wake(&mut self, touched: Option<usize>) {
        (self.touched, self.resting, self.still_for, self.alone_for) = (touched, false, 0, 0);
    }

    /// Gives the tower up as fallen: no hand may touch it, and no more verdicts come.
    pub fn let_fall(&mut self) {
        self.let_go();
        world::let_fall(&mut self.world);
        self.fallen = true;
    }

    /// The tower as it is now, for a save.
    pub fn layout(&self) -> Layout {
        let poses = (0..self.bodies.len()).flat_map(|block| layout::pack(&self.pose(block))).collect();
        Layout { poses, ..self.layout.clone() }
    }

    /// Whether a step would do nothing.
    pub fn is_resting(&self) -> bool {
        self.resting
    }

    /// What the last step felt and sounded like.
    pub fn feel(&self) -> Feel {
        self.feel
    }

    /// Tests a block with a nudge towards its end 1 or −1, which ends in [`Event::Gave`].
    pub fn knock(&mut self, block: usize, way: f32) {
        self.take(block, Grip::Knock(way));
    }

    /// Draws a block evenly towards its end 1 or −1, until it is out or let go.
    pub fn draw(&mut self, block: usize, way: f32) {
        self.take(block, Grip::Steady(way));
    }

    /// Puts a finger on a block.
    pub fn grab(&mut self, block: usize) {
        self.take(block, Grip::Finger { along: 0.0, across: 0.0 });
    }

    /// The finger is now this far along the block and across it from where it began.
    pub fn drag(&mut self, along: f32, across: f32) {
        if let Some(Hand { grip: grip @ Grip::Finger { .. }, .. }) = &mut self.hand {
            *grip = Grip::Finger { along, across };
        }
    }

    /// Takes the hand away.
    pub fn let_go(&mut self) {
        if let Some(hand) = self.hand.take() {
            hand.let_go(&mut self.world);
        }
    }

    /// The three slots of the layer that is being built, packed like [`Layout::poses`]. They follow
    /// the top of the tower wherever it leans.
    pub fn slots(&self) -> Vec<i32> {
        (0..3).flat_map(|slot| layout::pack(&self.slot(slot))).collect()
    }

    /// Lays the block in the hand in a free slot of the layer that is being built.
    pub fn lay(&mut self, slot: usize) {
        let Some(block) = self.held().filter(|_| !self.fallen) else { return };
        let mut pose = self.slot(slot);
        if self.is_topped() {
            self.layout.layers.push([None; 3]);
        }
        let Some(free @ None) = self.layout.layers.last_mut().and_then(|top| top.get_mut(slot)) else { return };
        *free = Some(block);
        pose.translation.y += CLEARANCE;
        self.bodies[block] = Some(world::add_block(&mut self.world, pose, self.layout.height(block)));
        self.lay_at = self.centres().iter().map(|centre| centre.y).collect();
        self.wake(None);
    }

    /// Moves on by [`STEP`](crate::STEP), unless the tower is at rest.
    pub fn step(&mut self) -> Option<Event> {
        if self.resting {
            return None;
        }
        if let Some(hand) = &mut self.hand {
            hand.advance(&mut self.world);
        }
        let before = self.speeds();
        self.world.step();
        self.sense(&before);
        self.judge()
    }

    fn judge(&mut self) -> Option<Event> {
        if !self.fallen {
            let hangs = self.layout.layers.contains(&[None; 3]);
            if hangs || (0..self.bodies.len()).any(|block| Some(block) != self.touched && self.has_fallen(block)) {
                self.let_fall();
                return Some(Event::Fell);
            }
            if let Some(block) = self.touched.filter(|&block| self.is_clear(block) || self.has_fallen(block)) {
                self.lift_out(block);
                return Some(Event::Out(block));
            }
        }
        match (&self.hand, self.touched) {
            (Some(hand), Some(block)) if hand.has_struck() => Some(Event::Gave(self.give(block, hand.axis()))),
            (Some(hand), _) => {
                if hand.is_done() {
                    self.let_go();
                }
                None
            }
            (None, _) => self.comes_to_rest().then_some(Event::Rested),
        }
    }

    /// One hand: whatever it held is let go first, and with a block in it, it can touch no other.
    fn take(&mut self, block: usize, grip: Grip) {
        let Some(&Some(body)) = self.bodies.get(block).filter(|_| self.held().is_none() && !self.fallen) else {
            return;
        };
        self.let_go();
        self.hand = Some(Hand::take(&mut self.world, self.table, body, grip));
        self.taken_at = self.centres();
        self.wake(Some(block));
    }

    fn lift_out(&mut self, block: usize) {
        self.let_go();
        if let Some(body) = self.bodies[block].take() {
            self.world.remove_body(body);
        }
        self.layout.layers.iter_mut().flatten().for_each(|slot| _ = slot.take_if(|lying| *lying == block));
        self.wake(None);
    }

    fn held(&self) -> Option<usize> {
        self.bodies.iter().position(Option::is_none)
    }

    fn is_topped(&self) -> bool {
        self.layout.layers.last().is_none_or(|top| !top.contains(&None))
    }

    fn slot(&self, slot: usize) -> Pose {
        let level = self.layout.layers.len().saturating_sub(1);
        let top = self.layout.layers.last().into_iter().flat_map(filled);
        let middles: Vec<Pose> = top.map(|(at, block)| layout::beside(&self.pose(block), 1.0 - at as f32)).collect();
        let mut middle = middles.first().copied().unwrap_or(Pose::IDENTITY);
        middle.translation = middles.iter().map(|pose| pose.translation).sum::<Vector>() / middles.len().max(1) as f32;
        if self.is_topped() {
            middle = layout::across(&middle, level);
        }
        layout::beside(&middle, slot as f32 - 1.0)
    }

    fn body(&self, block: usize) -> Option<&RigidBody> {
        self.bodies[block].map(|body| &self.world.bodies[body])
    }

    fn pose(&self, block: usize) -> Pose {
        self.body(block).map_or(Pose::from_translation(ALOFT), |body| *body.position())
    }

    fn centres(&self) -> Vec<Vector> {
        (0..self.bodies.len()).map(|block| self.pose(block).translation).collect()
    }

    fn speeds(&self) -> Vec<f32> {
        (0..self.bodies.len()).map(|block| self.body(block).map_or(0.0, |body| body.linvel().length())).collect()
    }

    fn has_fallen(&self, block: usize) -> bool {
        self.body(block).is_some_and(|body| {
            body.translation().y < self.lay_at[block] - DROP || (*body.rotation() * Vector::Y).y < LEVEL
        })
    }

    /// Whether it touches no other block.
    fn is_clear(&self, block: usize) -> bool {
        let table = self.world.bodies[self.table].colliders()[0];
        self.body(block).is_some_and(|body| {
            let mut pairs = self.world.contact_pairs_with(body.colliders()[0]);
            !pairs.any(|pair| pair.has_any_active_contact() && ![pair.collider1, pair.collider2].contains(&table))
        })
    }

    /// A block that takes the layer above along with it hasn't given at all.
    fn give(&self, block: usize, axis: Vector) -> f32 {
        let shift = |block: usize| (self.pose(block).translation - self.taken_at[block]).dot(axis).abs();
        let above = self.layout.layers.iter().skip_while(|layer| !layer.contains(&Some(block))).nth(1);
        let dragged = above.into_iter().flat_map(filled).map(|(_, other)| shift(other)).fold(0.0, f32::max);
        ((shift(block) - dragged) / KNOCK).clamp(0.0, 1.0)
    }

    fn sense(&mut self, before: &[f32]) {
        let speeds = self.speeds();
        let free = (0..speeds.len()).filter(|&block| self.hand.is_none() || Some(block) != self.touched);
        self.feel =
            Feel { clatter: free.map(|block| before[block] - speeds[block]).fold(0.0, f32::max), ..Feel::default() };
        if let (Some(hand), Some(block)) = (&self.hand, self.touched) {
            (self.feel.strain, self.feel.slip) = (hand.stretch(self.pose(block).translation), speeds[block]);
        }
    }

    fn comes_to_rest(&mut self) -> bool {
        let centres = self.centres();
        if centres.iter().zip(&self.still_at).any(|(now, then)| now.distance(*then) > STILL) {
            (self.still_at, self.still_for) = (centres, 0);
        }
        self.still_for += 1;
        self.alone_for += 1;
        self.resting = self.still_for >= STILL_STEPS || self.alone_for >= LONGEST_SWAY;
        self.resting
    }
}
