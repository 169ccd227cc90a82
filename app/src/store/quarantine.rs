//! The quarantine of unreadable records, for screens to follow.

use records::storage::quarantine::{self, Quarantined, Reason};

use crate::platform::storage;

/// See [`quarantine::news`]. Reactive.
pub fn news() -> Vec<(Quarantined, Reason)> {
    storage::track_quarantine();
    quarantine::news(storage::shared())
}

/// Everything in quarantine. Reactive.
pub fn all() -> Vec<Quarantined> {
    storage::track_quarantine();
    quarantine::all(storage::shared())
}
