//! Between the `<tower-scene>` element and the physics worker.

use serde::{Deserialize, Serialize};

/// What the scene asks of the physics. A `direction` is the end of the block, 1 or −1, that it moves towards.
#[derive(Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub enum PhysicsCommand {
    /// The first command. A block that is in no layer is held. With no poses, the tower is built square.
    Load { thinness: Vec<u8>, layers: Vec<[Option<usize>; 3]>, poses: Vec<i32> },
    /// Carry on with a tower that was saved in motion, when this block was the last one handled.
    Wake(Option<usize>),
    /// Give the tower up as fallen.
    Fall,
    /// Test a block with a nudge.
    Knock { block: usize, direction: f32 },
    /// Pull a block at an even pace.
    Pull { block: usize, direction: f32 },
    /// Put a finger on this block.
    Grab(usize),
    /// The finger is now this far along the block and across it from where it began.
    Drag { along: f32, across: f32 },
    /// Let go of the block.
    Release,
    /// Lay the held block in this slot of the top layer.
    Lay(usize),
}

/// What the physics sends after each step, and after a command that leaves the tower at rest.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhysicsFrame {
    pub event: Option<PhysicsEvent>,
    pub resting: bool,
    /// How many commands have been applied, so that the scene can tell whether any is still on its way.
    pub applied: u32,
    /// Each block's centre and quaternion, in 100,000ths.
    pub poses: Vec<i32>,
    /// The poses of the three slots in the layer that is being built.
    pub slots: Vec<i32>,
    pub feedback: Feedback,
}

/// Something that a step brought about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value")]
pub enum PhysicsEvent {
    /// A knock moved its block this much against the layer above: 0 is stuck, and 1 is free.
    Knocked(f32),
    /// This block is clear of the tower, and is now held.
    Out(usize),
    /// Some other block has begun to fall. It is sent once.
    Fell,
    /// Everything is still, and stays so until it is touched.
    Rested,
}

/// What a player would feel and hear in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Feedback {
    /// How far the dragged block trails the finger.
    pub strain: f32,
    /// How fast the dragged block slides.
    pub slip: f32,
    /// The most speed that any block lost to a blow.
    pub clatter: f32,
}
