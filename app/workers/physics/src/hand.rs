//! The one hand that may touch the tower: springs between a block and where the finger wants it.

use rapier3d::prelude::*;

use crate::STEP;
use crate::world::GRAVITY;

/// The seconds by which the hand trails the finger, which evens out a touch screen's jumps.
const LAG: f32 = 0.12;
/// Up to this speed the hand is level and light.
const CALM: f32 = 2.5;
/// For each further `CALM` of speed, how far it swings off its line, and how much stiffer it gets.
const SWING: Vector = Vector::new(0.0, 0.2, 0.2);
const TENSION: f32 = 10.0;
/// In blocks' weights for each unit of stretch: firm along the block, and too soft elsewhere to prop a tower.
const SPRINGS: [(JointAxis, f32); 6] = [
    (JointAxis::LinX, 60.0),
    (JointAxis::LinY, 20.0),
    (JointAxis::LinZ, 20.0),
    (JointAxis::AngX, 4.0),
    (JointAxis::AngY, 4.0),
    (JointAxis::AngZ, 4.0),
];
/// The speed of a pull made with a button.
const STEADY: f32 = 1.1;
/// How far a knock tries to move a block, and the steps that it takes each way.
pub const KNOCK: f32 = 0.1;
const KNOCK_STEPS: u32 = 9;

/// What the hand is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// Following a finger, which is this far along the block and across it from where it began.
    Finger { along: f32, across: f32 },
    /// Drawing the block at an even pace, towards its end 1 or −1.
    Steady(f32),
    /// Nudging it that way and back.
    Knock(f32),
}

pub struct Hand {
    pub grip: Grip,
    joint: ImpulseJointHandle,
    /// Where the block was when the hand took it.
    origin: Pose,
    /// Where the hand is, in the frame of `origin`.
    at: Vector,
    steps: u32,
}

impl Hand {
    pub fn take(world: &mut PhysicsWorld, table: RigidBodyHandle, block: RigidBodyHandle, grip: Grip) -> Hand {
        let origin = *world.bodies[block].position();
        let mut joint = GenericJointBuilder::new(JointAxesMask::empty()).local_frame1(origin);
        for (axis, _) in SPRINGS {
            joint = joint.motor_model(axis, MotorModel::ForceBased);
        }
        Hand { grip, joint: world.insert_impulse_joint(table, block, joint), origin, at: Vector::ZERO, steps: 0 }
    }

    pub fn let_go(self, world: &mut PhysicsWorld) {
        world.remove_impulse_joint(self.joint);
    }

    /// Moves on by one step.
    pub fn advance(&mut self, world: &mut PhysicsWorld) {
        self.steps += 1;
        let mut speed = Vector::ZERO;
        match self.grip {
            Grip::Finger { along, across } => speed = (Vector::new(along, 0.0, across) - self.at) / LAG,
            Grip::Steady(way) => speed.x = way * STEADY,
            Grip::Knock(way) => self.at.x = if self.steps <= KNOCK_STEPS { way * KNOCK } else { 0.0 },
        }
        self.at += speed * STEP;

        // A hand in a hurry tenses and swings from the wrist, up and to the side. Without that, a jerk
        // would be the safest pull of all, as with a tablecloth.
        let haste = (speed.length() / CALM - 1.0).clamp(0.0, 2.0);
        let aim = self.at + SWING * haste;
        let Some(joint) = world.impulse_joints.get_mut(self.joint, false) else { return };
        for ((axis, stiffness), target) in SPRINGS.into_iter().zip([aim.x, aim.y, aim.z, 0.0, 0.0, 0.0]) {
            let stiffness = stiffness * GRAVITY * (1.0 + TENSION * haste);
            // The damping goes along with the hand, so that all of the stretch is the block's doing.
            let speed = if axis == JointAxis::LinX { speed.x } else { 0.0 };
            joint.data.set_motor(axis, target, speed, stiffness, 2.0 * stiffness.sqrt());
        }
    }

    /// The direction in which the block lay when it was taken.
    pub fn axis(&self) -> Vector {
        self.origin.rotation * Vector::X
    }

    /// How far a block at `centre` is behind the hand.
    pub fn stretch(&self, centre: Vector) -> f32 {
        (self.at.x - (centre - self.origin.translation).dot(self.axis())).abs()
    }

    /// Whether a knock has just gone as far as it will.
    pub fn has_struck(&self) -> bool {
        matches!(self.grip, Grip::Knock(_)) && self.steps == KNOCK_STEPS
    }

    /// Whether a knock is over.
    pub fn is_done(&self) -> bool {
        matches!(self.grip, Grip::Knock(_)) && self.steps >= 2 * KNOCK_STEPS
    }
}
