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
/// With softer contacts the low layers sink by more than their blocks differ, and none is loose.
const CONTACT: SpringCoefficients<f32> = SpringCoefficients { natural_frequency: 170.0, damping_ratio: 10.0 };
const SOLVER: IntegrationParameters = IntegrationParameters {
    dt: STEP,
    num_solver_iterations: 10,
    num_internal_pgs_iterations: 2,
    contact_softness: CONTACT,
    static_contact_softness: CONTACT,
    // Recycling would reuse contacts over distances greater than the blocks differ by.
    contact_recycling: false,
    warmstart_joints: true,
    max_ccd_substeps: 0,
    // The rest are Rapier's defaults, which a constant can't call for.
    min_ccd_dt: 1.0 / 60.0 / 100.0,
    warmstart_coefficient: 1.0,
    num_internal_stabilization_iterations: 1,
    normalized_allowed_linear_error: 0.005,
    normalized_max_corrective_velocity: 3.0,
    normalized_prediction_distance: 0.02,
    normalized_max_linear_velocity: 400.0,
    normalized_contact_recycle_distance: 0.05,
    contact_clustering: true,
    friction_in_bias_pass: false,
    length_unit: 1.0,
    friction_model: FrictionModel::Simplified,
};

/// An empty table, and its body.
pub fn table() -> (PhysicsWorld, RigidBodyHandle) {
    // Every field is listed, since `PhysicsWorld::default` would link the code for every pair of shapes.
    let mut world = PhysicsWorld {
        gravity: Vector::NEG_Y * GRAVITY,
        integration_parameters: SOLVER,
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

/// `PhysicsWorld::step`, but with [`SOLVER`] as a constant, so that the code which it turns off isn't linked.
pub fn step(world: &mut PhysicsWorld) {
    world.physics_pipeline.step(
        world.gravity,
        &SOLVER,
        &mut world.islands,
        &mut world.broad_phase,
        &mut world.narrow_phase,
        &mut world.bodies,
        &mut world.colliders,
        &mut world.impulse_joints,
        &mut world.multibody_joints,
        &mut world.ccd_solver,
        &(),
        &(),
    );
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
