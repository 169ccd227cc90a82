#![no_main]

#[expect(dead_code, reason = "each target checks one of the promises")]
#[path = "../../engine/tests/files/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    promises::of_a_map(file);
});
