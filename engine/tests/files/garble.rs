//! Seeded damage to a file, of the kinds that a fuzzer does.

use engine::Rng;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// What means something to one loader or another.
const TOKENS: [&str; 24] = [
    "\"",
    "\"\"",
    "'",
    ",",
    ";",
    ":",
    "\t",
    "\n",
    "\r",
    "\n\n",
    "+",
    "=",
    "- ",
    "1. ",
    "\u{feff}",
    "Слово",
    "hint",
    "0",
    "1",
    "255",
    "null",
    "[",
    "{",
    "\\",
];

/// `file` with one to three pieces replaced: by nothing, a byte, a token or another piece of it.
pub fn garble(file: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut garbled = file.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let mut piece = |of: &[u8], longest: usize| {
            let start = rng.random_range(0..=of.len());
            start..of.len().min(start + rng.random_range(0..=longest))
        };
        let (place, borrowed) = (piece(&garbled, 2), piece(file, 24));
        let patch = match rng.random_range(0..4) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            2 => TOKENS.choose(rng).map_or(Vec::new(), |token| token.as_bytes().into()),
            _ => file[borrowed].into(),
        };
        garbled.splice(place, patch);
    }
    garbled
}
