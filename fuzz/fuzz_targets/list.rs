#![no_main]

#[path = "../../list-text/tests/reading/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    promises::of_a_list(file);
});
