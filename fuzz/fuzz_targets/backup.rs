#![no_main]

#[path = "../../records/tests/records/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    promises::of_a_backup(file);
});
