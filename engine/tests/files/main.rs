//! Labyrinth's map files under garbled input. The other loaders' tests borrow `garble`.

mod garble;
mod maps;
mod promises;

use std::fs;
use std::path::Path;

fn sample(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(path)).expect("a sample file")
}
