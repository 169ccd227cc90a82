//! The small types that every other module of the engine uses.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The one generator. It is named, so that a saved one means the same in every release.
pub type Rng = rand_pcg::Pcg32;

/// Game time: it starts at zero, and stands still while nobody plays.
pub type Millis = u64;

/// Plain data, which can be compared, saved and sent to a worker.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// An invariant that doesn't hold, in words for a developer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Broken(pub &'static str);

impl Broken {
    /// Fails with `rule` unless it `holds`.
    pub fn unless(holds: bool, rule: &'static str) -> Result<(), Broken> {
        if holds { Ok(()) } else { Err(Broken(rule)) }
    }
}
