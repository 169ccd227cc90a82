//! The model of the player's hand: a joint of springs between a block and a target that follows the finger.

use rapier3d::prelude::*;

use crate::STEP;
use crate::world::GRAVITY;

/// The seconds by which the target trails the finger, which evens out a touch screen's jumps.
const LAG: f32 = 0.12;
/// Up to this speed a pull is level, and the springs are at their softest.
const CALM_SPEED: f32 = 2.5;
/// For each further `CALM_SPEED` of speed, how far the target swings off its line, and how much stiffer the springs get.
const SWING: Vector = Vector::new(0.0, 0.2, 0.2);
const TENSION: f32 = 10.0;
/// Stiffness, in blocks' weights for each unit of stretch: firm along the block, and too soft elsewhere to prop a tower.
const SPRINGS: [(JointAxis, f32); 6] = [
    (JointAxis::LinX, 60.0),
    (JointAxis::LinY, 20.0),
    (JointAxis::LinZ, 20.0),
    (JointAxis::AngX, 4.0),
    (JointAxis::AngY, 4.0),
    (JointAxis::AngZ, 4.0),
];
/// The speed of a pull made with a button.
const PULL_SPEED: f32 = 1.1;
/// How far a knock tries to move a block, and the steps that it takes each way.
pub const KNOCK_DISTANCE: f32 = 0.1;
const KNOCK_STEPS: u32 = 9;

/// What moves the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragMode {
    /// Following a finger, which is this far along the block and across it from where it began.
    Finger { along: f32, across: f32 },
    /// Pulling the block at an even pace, towards its end 1 or −1.
    Pull(f32),
    /// Nudging the block towards its end 1 or −1, and back.
    Knock(f32),
}

pub struct DragJoint {
    pub mode: DragMode,
    handle: ImpulseJointHandle,
    /// Where the block was when the joint was attached.
    origin: Pose,
    /// Where the target is, in the frame of `origin`.
    target: Vector,
    steps: u32,
}

impl DragJoint {
    pub fn attach(
        world: &mut PhysicsWorld,
        table: RigidBodyHandle,
        block: RigidBodyHandle,
        mode: DragMode,
    ) -> DragJoint {
        let origin = *world.bodies[block].position();
        let mut joint = GenericJointBuilder::new(JointAxesMask::empty()).local_frame1(origin);
        for (axis, _) in SPRINGS {
            joint = joint.motor_model(axis, MotorModel::ForceBased);
        }
        DragJoint {
            mode,
            handle: world.insert_impulse_joint(table, block, joint),
            origin,
            target: Vector::ZERO,
            steps: 0,
        }
    }

    pub fn detach(self, world: &mut PhysicsWorld) {
        world.remove_impulse_joint(self.handle);
    }

    /// Moves on by one step.
    pub fn advance(&mut self, world: &mut PhysicsWorld) {
        self.steps += 1;
        let mut speed = Vector::ZERO;
        match self.mode {
            DragMode::Finger { along, across } => speed = (Vector::new(along, 0.0, across) - self.target) / LAG,
            DragMode::Pull(direction) => speed.x = direction * PULL_SPEED,
            DragMode::Knock(direction) => {
                self.target.x = if self.steps <= KNOCK_STEPS { direction * KNOCK_DISTANCE } else { 0.0 }
            }
        }
        self.target += speed * STEP;

        // A hand in a hurry tenses and swings from the wrist, up and to the side. Without that, a jerk
        // would be the safest pull of all, as with a tablecloth.
        let haste = (speed.length() / CALM_SPEED - 1.0).clamp(0.0, 2.0);
        let aim = self.target + SWING * haste;
        let Some(joint) = world.impulse_joints.get_mut(self.handle, false) else { return };
        for ((axis, stiffness), target) in SPRINGS.into_iter().zip([aim.x, aim.y, aim.z, 0.0, 0.0, 0.0]) {
            let stiffness = stiffness * GRAVITY * (1.0 + TENSION * haste);
            // The damping goes along with the target, so that all of the stretch is the block's doing.
            let speed = if axis == JointAxis::LinX { speed.x } else { 0.0 };
            joint.data.set_motor(axis, target, speed, stiffness, 2.0 * stiffness.sqrt());
        }
    }

    /// The direction in which the block lay when the joint was attached.
    pub fn axis(&self) -> Vector {
        self.origin.rotation * Vector::X
    }

    /// How far a block at `centre` is behind the target.
    pub fn stretch(&self, centre: Vector) -> f32 {
        (self.target.x - (centre - self.origin.translation).dot(self.axis())).abs()
    }

    /// Whether a knock has just gone as far as it will.
    pub fn is_knock_at_peak(&self) -> bool {
        matches!(self.mode, DragMode::Knock(_)) && self.steps == KNOCK_STEPS
    }

    /// Whether a knock is over.
    pub fn is_knock_over(&self) -> bool {
        matches!(self.mode, DragMode::Knock(_)) && self.steps >= 2 * KNOCK_STEPS
    }
}
