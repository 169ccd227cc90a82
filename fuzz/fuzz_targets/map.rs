#![no_main]

#[path = "../../engine/tests/files/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    promises::of_a_map(file);
});
