//! Contacts between boxes, the only shape here. Rapier's own dispatcher knows every pair of shapes,
//! and would bring all their code into the worker.

use rapier3d::parry::query::details::{NormalConstraints, contact_manifold_cuboid_cuboid_shapes};
use rapier3d::parry::query::{
    ClosestPoints, Contact, ContactManifold, ContactManifoldsWorkspace, NonlinearRigidMotion,
    PersistentQueryDispatcher, QueryDispatcher, ShapeCastHit, ShapeCastOptions, Unsupported,
};
use rapier3d::prelude::{Pose, Shape, Vector};

pub struct CuboidDispatcher;

impl<M: Default + Clone, C: Default + Copy> PersistentQueryDispatcher<M, C> for CuboidDispatcher {
    fn contact_manifolds(
        &self,
        between: &Pose,
        one: &dyn Shape,
        other: &dyn Shape,
        prediction: f32,
        manifolds: &mut Vec<ContactManifold<M, C>>,
        _: &mut Option<ContactManifoldsWorkspace>,
    ) -> Result<(), Unsupported> {
        manifolds.resize_with(1, ContactManifold::new);
        self.contact_manifold_convex_convex(between, one, other, None, None, prediction, &mut manifolds[0])
    }

    fn contact_manifold_convex_convex(
        &self,
        between: &Pose,
        one: &dyn Shape,
        other: &dyn Shape,
        _: Option<&dyn NormalConstraints>,
        _: Option<&dyn NormalConstraints>,
        prediction: f32,
        manifold: &mut ContactManifold<M, C>,
    ) -> Result<(), Unsupported> {
        contact_manifold_cuboid_cuboid_shapes(between, one, other, prediction, manifold);
        Ok(())
    }
}

macro_rules! unsupported {
    ($($query:ident($($argument:ty),*) -> $answer:ty;)*) => {
        $(fn $query(&self, $(_: $argument),*) -> Result<$answer, Unsupported> {
            Err(Unsupported)
        })*
    };
}

/// Only sensors, casts and continuous collision make these queries, and the tower has none.
impl QueryDispatcher for CuboidDispatcher {
    unsupported! {
        intersection_test(&Pose, &dyn Shape, &dyn Shape) -> bool;
        distance(&Pose, &dyn Shape, &dyn Shape) -> f32;
        contact(&Pose, &dyn Shape, &dyn Shape, f32) -> Option<Contact>;
        closest_points(&Pose, &dyn Shape, &dyn Shape, f32) -> ClosestPoints;
        cast_shapes(&Pose, Vector, &dyn Shape, &dyn Shape, ShapeCastOptions) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(&NonlinearRigidMotion, &dyn Shape, &NonlinearRigidMotion, &dyn Shape, f32, f32, bool)
            -> Option<ShapeCastHit>;
    }
}
