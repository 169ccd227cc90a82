//! A tower on a table, and the verdicts on it: a block is out, it has fallen, it is at rest.

use rapier3d::prelude::*;
use tower_messages::{Feedback, PhysicsEvent};

use crate::drag::{DragJoint, DragMode, KNOCK_DISTANCE};
use crate::layout::{self, HEIGHT, Layout, filled};
use crate::world;

/// A block has fallen once it is this much lower than it lay, or tilts by more than about 12°.
const MAX_DROP: f32 = 0.6 * HEIGHT;
const MIN_TILT_COSINE: f32 = 0.978;
/// The tower is at rest once no block has strayed further than `STILL_DISTANCE` in `STILL_STEPS`.
const STILL_DISTANCE: f32 = 0.002;
const STILL_STEPS: u32 = 24;
/// A heap can shiver for ever, so after this many steps with nothing dragged, it is at rest regardless.
const MAX_FREE_STEPS: u32 = 900;
/// Where the held block is said to be.
const HELD_POSITION: Vector = Vector::new(0.0, 12.0, 0.0);
/// A block is laid from this height.
const CLEARANCE: f32 = 0.015;

/// The blocks, and the joint that drags one of them.
pub struct Tower {
    world: PhysicsWorld,
    table: RigidBodyHandle,
    layout: Layout,
    /// `None` for the held block, which is out of the tower.
    bodies: Vec<Option<RigidBodyHandle>>,
    /// The height from which each block's fall is measured.
    start_heights: Vec<f32>,
    joint: Option<DragJoint>,
    /// The block last touched, which may come out without that being a fall.
    touched: Option<usize>,
    /// Where every block was when the joint was attached.
    attached_at: Vec<Vector>,
    /// Where every block was `still_steps` steps ago.
    still_at: Vec<Vector>,
    still_steps: u32,
    free_steps: u32,
    resting: bool,
    fallen: bool,
    feedback: Feedback,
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
            start_heights: centres.iter().map(|centre| centre.y).collect(),
            joint: None,
            touched: None,
            attached_at: Vec::new(),
            still_at: centres,
            still_steps: 0,
            free_steps: 0,
            resting: !layout.poses.is_empty(),
            fallen: false,
            feedback: Feedback::default(),
            layout,
        }
    }

    /// Carries on with a tower that was saved in motion, when `touched` was the last block handled.
    pub fn wake(&mut self, touched: Option<usize>) {
        (self.touched, self.resting, self.still_steps, self.free_steps) = (touched, false, 0, 0);
    }

    /// Gives the tower up as fallen: no block can be dragged, and no more verdicts come.
    pub fn let_fall(&mut self) {
        self.release();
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
    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    /// Tests a block with a nudge towards its end 1 or −1, which ends in [`PhysicsEvent::Knocked`].
    pub fn knock(&mut self, block: usize, direction: f32) {
        self.attach(block, DragMode::Knock(direction));
    }

    /// Pulls a block evenly towards its end 1 or −1, until it is out or let go.
    pub fn pull(&mut self, block: usize, direction: f32) {
        self.attach(block, DragMode::Pull(direction));
    }

    /// Puts a finger on a block.
    pub fn grab(&mut self, block: usize) {
        self.attach(block, DragMode::Finger { along: 0.0, across: 0.0 });
    }

    /// The finger is now this far along the block and across it from where it began.
    pub fn drag(&mut self, along: f32, across: f32) {
        if let Some(DragJoint { mode: mode @ DragMode::Finger { .. }, .. }) = &mut self.joint {
            *mode = DragMode::Finger { along, across };
        }
    }

    /// Lets go of the block that is being dragged.
    pub fn release(&mut self) {
        if let Some(joint) = self.joint.take() {
            joint.detach(&mut self.world);
        }
    }

    /// The three slots of the layer that is being built, packed like [`Layout::poses`]. They follow
    /// the top of the tower wherever it leans.
    pub fn slots(&self) -> Vec<i32> {
        (0..3).flat_map(|slot| layout::pack(&self.slot(slot))).collect()
    }

    /// Lays the held block in a free slot of the layer that is being built.
    pub fn lay(&mut self, slot: usize) {
        let Some(block) = self.held().filter(|_| !self.fallen) else { return };
        let mut pose = self.slot(slot);
        if self.is_top_full() {
            self.layout.layers.push([None; 3]);
        }
        let Some(free @ None) = self.layout.layers.last_mut().and_then(|top| top.get_mut(slot)) else { return };
        *free = Some(block);
        pose.translation.y += CLEARANCE;
        self.bodies[block] = Some(world::add_block(&mut self.world, pose, self.layout.height(block)));
        self.start_heights = self.centres().iter().map(|centre| centre.y).collect();
        self.wake(None);
    }

    /// Moves on by [`STEP`](crate::STEP), unless the tower is at rest.
    pub fn step(&mut self) -> Option<PhysicsEvent> {
        if self.resting {
            return None;
        }
        if let Some(joint) = &mut self.joint {
            joint.advance(&mut self.world);
        }
        let before = self.speeds();
        world::step(&mut self.world);
        self.update_feedback(&before);
        self.detect_event()
    }

    fn detect_event(&mut self) -> Option<PhysicsEvent> {
        if !self.fallen {
            let hangs = self.layout.layers.contains(&[None; 3]);
            if hangs || (0..self.bodies.len()).any(|block| Some(block) != self.touched && self.has_fallen(block)) {
                self.let_fall();
                return Some(PhysicsEvent::Fell);
            }
            if let Some(block) = self.touched.filter(|&block| self.is_clear(block) || self.has_fallen(block)) {
                self.lift_out(block);
                return Some(PhysicsEvent::Out(block));
            }
        }
        match (&self.joint, self.touched) {
            (Some(joint), Some(block)) if joint.is_knock_at_peak() => {
                Some(PhysicsEvent::Knocked(self.looseness(block, joint.axis())))
            }
            (Some(joint), _) => {
                if joint.is_knock_over() {
                    self.release();
                }
                None
            }
            (None, _) => self.comes_to_rest().then_some(PhysicsEvent::Rested),
        }
    }

    /// A player may use only one hand: the last block is let go first, and while one is held no other can be touched.
    fn attach(&mut self, block: usize, mode: DragMode) {
        let Some(&Some(body)) = self.bodies.get(block).filter(|_| self.held().is_none() && !self.fallen) else {
            return;
        };
        self.release();
        self.joint = Some(DragJoint::attach(&mut self.world, self.table, body, mode));
        self.attached_at = self.centres();
        self.wake(Some(block));
    }

    fn lift_out(&mut self, block: usize) {
        self.release();
        if let Some(body) = self.bodies[block].take() {
            self.world.remove_body(body);
        }
        self.layout.layers.iter_mut().flatten().for_each(|slot| _ = slot.take_if(|lying| *lying == block));
        self.wake(None);
    }

    fn held(&self) -> Option<usize> {
        self.bodies.iter().position(Option::is_none)
    }

    fn is_top_full(&self) -> bool {
        self.layout.layers.last().is_none_or(|top| !top.contains(&None))
    }

    fn slot(&self, slot: usize) -> Pose {
        let level = self.layout.layers.len().saturating_sub(1);
        let top = self.layout.layers.last().into_iter().flat_map(filled);
        let middles: Vec<Pose> = top.map(|(at, block)| layout::beside(&self.pose(block), 1.0 - at as f32)).collect();
        let mut middle = middles.first().copied().unwrap_or(Pose::IDENTITY);
        middle.translation = middles.iter().map(|pose| pose.translation).sum::<Vector>() / middles.len().max(1) as f32;
        if self.is_top_full() {
            middle = layout::across(&middle, level);
        }
        layout::beside(&middle, slot as f32 - 1.0)
    }

    fn body(&self, block: usize) -> Option<&RigidBody> {
        self.bodies[block].map(|body| &self.world.bodies[body])
    }

    fn pose(&self, block: usize) -> Pose {
        self.body(block).map_or(Pose::from_translation(HELD_POSITION), |body| *body.position())
    }

    fn centres(&self) -> Vec<Vector> {
        (0..self.bodies.len()).map(|block| self.pose(block).translation).collect()
    }

    fn speeds(&self) -> Vec<f32> {
        (0..self.bodies.len()).map(|block| self.body(block).map_or(0.0, |body| body.linvel().length())).collect()
    }

    fn has_fallen(&self, block: usize) -> bool {
        self.body(block).is_some_and(|body| {
            body.translation().y < self.start_heights[block] - MAX_DROP
                || (*body.rotation() * Vector::Y).y < MIN_TILT_COSINE
        })
    }

    /// Whether a block touches no other block.
    fn is_clear(&self, block: usize) -> bool {
        let table = self.world.bodies[self.table].colliders()[0];
        self.body(block).is_some_and(|body| {
            let mut pairs = self.world.contact_pairs_with(body.colliders()[0]);
            !pairs.any(|pair| pair.has_any_active_contact() && ![pair.collider1, pair.collider2].contains(&table))
        })
    }

    /// How far a knock moved a block, from 0 to 1. Movement that it shares with the layer above doesn't count.
    fn looseness(&self, block: usize, axis: Vector) -> f32 {
        let shift = |block: usize| (self.pose(block).translation - self.attached_at[block]).dot(axis).abs();
        let above = self.layout.layers.iter().skip_while(|layer| !layer.contains(&Some(block))).nth(1);
        let dragged = above.into_iter().flat_map(filled).map(|(_, other)| shift(other)).fold(0.0, f32::max);
        ((shift(block) - dragged) / KNOCK_DISTANCE).clamp(0.0, 1.0)
    }

    fn update_feedback(&mut self, before: &[f32]) {
        let speeds = self.speeds();
        let free = (0..speeds.len()).filter(|&block| self.joint.is_none() || Some(block) != self.touched);
        self.feedback = Feedback {
            clatter: free.map(|block| before[block] - speeds[block]).fold(0.0, f32::max),
            ..Feedback::default()
        };
        if let (Some(joint), Some(block)) = (&self.joint, self.touched) {
            (self.feedback.strain, self.feedback.slip) = (joint.stretch(self.pose(block).translation), speeds[block]);
        }
    }

    fn comes_to_rest(&mut self) -> bool {
        let centres = self.centres();
        if centres.iter().zip(&self.still_at).any(|(now, then)| now.distance(*then) > STILL_DISTANCE) {
            (self.still_at, self.still_steps) = (centres, 0);
        }
        self.still_steps += 1;
        self.free_steps += 1;
        self.resting = self.still_steps >= STILL_STEPS || self.free_steps >= MAX_FREE_STEPS;
        self.resting
    }
}
