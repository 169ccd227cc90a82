//! The rest of what a map's file must do is in `src/games/labyrinth/tests/files.rs`.

use engine::Rng;
use rand::SeedableRng;

use crate::garble::garble;
use crate::{promises, sample};

#[test]
fn a_garbled_map_is_refused_or_reads_the_same_again() {
    let (file, mut rng) = (sample("../../src/games/labyrinth/maps/v1-old-mill.json"), Rng::seed_from_u64(1));
    let read = (0..2000).filter(|_| promises::of_a_map(&garble(&file, &mut rng))).count();
    assert!((1..2000).contains(&read), "the damage reaches both verdicts");
}
