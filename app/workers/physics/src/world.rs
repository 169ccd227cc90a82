//! The table, the wood and the solver. A block's mass is 1.

use rapier3d::prelude::*;

use crate::STEP;
use crate::boxes::CuboidDispatcher;
use crate::layout::{LENGTH, WIDTH};

/// Weaker than real gravity, which has a tower down in a quarter of a second, so that a player can see a fall begin.
pub const GRAVITY: f32 = 16.0;
const TABLE: Vector = Vector::new(40.0, 1.0, 40.0);
const FRICTION: f32 = 0.3;
/// A standing tower loses its sway in a second or two, as wood does. A falling one isn't held back.
const STANDING_DAMPING: f32 = 2.5;
const FALLING_DAMPING: f32 = 0.2;

/// An empty table, and its body.
pub fn table() -> (PhysicsWorld, RigidBodyHandle) {
    // With softer contacts the low layers sink by more than their blocks differ, and none is loose.
    let contact = SpringCoefficients::new(170.0, 10.0);
    let integration_parameters = IntegrationParameters {
        dt: STEP,
        num_solver_iterations: 10,
        num_internal_pgs_iterations: 2,
        contact_softness: contact,
        static_contact_softness: contact,
        // Recycling would reuse contacts over distances greater than the blocks differ by.
        contact_recycling: false,
        warmstart_joints: true,
        max_ccd_substeps: 0,
        ..IntegrationParameters::default()
    };
    // Every field is listed, since `PhysicsWorld::default` would link the code for every pair of shapes.
    let mut world = PhysicsWorld {
        gravity: Vector::NEG_Y * GRAVITY,
        integration_parameters,
        narrow_phase: NarrowPhase::with_query_dispatcher(CuboidDispatcher),
        physics_pipeline: Default::default(),
        islands: Default::default(),
        broad_phase: Default::default(),
        bodies: Default::default(),
        colliders: Default::default(),
        impulse_joints: Default::default(),
        multibody_joints: Default::default(),
        ccd_solver: Default::default(),
    };
    let top = ColliderBuilder::cuboid(TABLE.x, TABLE.y, TABLE.z).translation(Vector::NEG_Y * TABLE.y);
    let (table, _) = world.insert(RigidBodyBuilder::fixed(), top.friction(0.5));
    (world, table)
}

pub fn add_block(world: &mut PhysicsWorld, pose: Pose, height: f32) -> RigidBodyHandle {
    // No block sleeps by itself: the tower rests as a whole, by not being stepped.
    let body = RigidBodyBuilder::dynamic().pose(pose).can_sleep(false);
    let wood = ColliderBuilder::cuboid(LENGTH / 2.0, height / 2.0, WIDTH / 2.0).mass(1.0).friction(FRICTION);
    world.insert(body.linear_damping(STANDING_DAMPING).angular_damping(STANDING_DAMPING), wood).0
}

pub fn let_fall(world: &mut PhysicsWorld) {
    for (_, body) in world.rigid_bodies_mut() {
        body.set_linear_damping(FALLING_DAMPING);
        body.set_angular_damping(FALLING_DAMPING);
    }
}
