//! The blocks' sizes, and where each belongs. A block's length is along its own x, and y is up.

use std::f32::consts::FRAC_PI_2;

use rapier3d::prelude::{Pose, Rotation, Vector};

pub const LENGTH: f32 = 1.5;
pub const WIDTH: f32 = 0.485;
pub const HEIGHT: f32 = 0.3;
/// From one block of a layer to the next: a hair more than a width, so that they don't bind.
const PITCH: f32 = LENGTH / 3.0 + 0.005;
/// A saved pose is whole numbers of this.
const POSE_UNIT: f32 = 1e-5;

/// The blocks in a layer's three slots.
pub type Layer = [Option<usize>; 3];

/// A tower as a save has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// How much thinner than [`HEIGHT`] each block is, in thousandths of it.
    pub thinness: Vec<u8>,
    /// From the table up. A block that is in none of them is held by the player.
    pub layers: Vec<Layer>,
    /// Seven numbers for each block: its centre and its quaternion. With none, the tower is built square.
    pub poses: Vec<i32>,
}

impl Layout {
    pub(crate) fn height(&self, block: usize) -> f32 {
        HEIGHT * (1.0 - f32::from(self.thinness[block]) / 1000.0)
    }

    /// Where each block starts.
    pub(crate) fn start(&self) -> Vec<Pose> {
        if !self.poses.is_empty() {
            return self.poses.as_chunks().0.iter().map(unpack).collect();
        }
        let (mut poses, mut floor) = (vec![Pose::IDENTITY; self.thinness.len()], 0.0);
        for (level, layer) in self.layers.iter().enumerate() {
            let rotation = Rotation::from_rotation_y(if level % 2 == 0 { 0.0 } else { FRAC_PI_2 });
            for (slot, block) in filled(layer) {
                let middle = Pose::from_parts(Vector::Y * (floor + self.height(block) / 2.0), rotation);
                poses[block] = beside(&middle, slot as f32 - 1.0);
            }
            floor += filled(layer).map(|(_, block)| self.height(block)).fold(0.0, f32::max);
        }
        poses
    }
}

/// Each slot that has a block, with the block.
pub fn filled(layer: &Layer) -> impl Iterator<Item = (usize, usize)> {
    layer.iter().enumerate().filter_map(|(slot, block)| Some((slot, (*block)?)))
}

/// The pose that many slots along the same layer.
pub fn beside(pose: &Pose, slots: f32) -> Pose {
    Pose::from_parts(pose.translation + pose.rotation * Vector::Z * slots * PITCH, pose.rotation)
}

/// The pose crosswise on top of one in layer `level`.
pub fn across(pose: &Pose, level: usize) -> Pose {
    let turn = Rotation::from_rotation_y(if level.is_multiple_of(2) { FRAC_PI_2 } else { -FRAC_PI_2 });
    Pose::from_parts(pose.translation + pose.rotation * Vector::Y * HEIGHT, pose.rotation * turn)
}

pub fn pack(Pose { translation: at, rotation: turn, .. }: &Pose) -> [i32; 7] {
    [at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w].map(|number| (number / POSE_UNIT).round() as i32)
}

fn unpack(numbers: &[i32; 7]) -> Pose {
    let [x, y, z, turn @ ..] = numbers.map(|number| number as f32 * POSE_UNIT);
    Pose::from_parts(Vector::new(x, y, z), Rotation::from_array(turn).normalize())
}
