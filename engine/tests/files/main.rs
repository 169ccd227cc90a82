//! Users' files: backups, maps, the limits, and the loaders under garbled input.
//!
//! `records/` is frozen: each file is what a release once stored or wrote. Add to it, but never rewrite it.

mod backups;
mod garble;
mod maps;
mod promises;

use std::fs;
use std::path::Path;

fn sample(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(path)).expect("a sample file")
}
