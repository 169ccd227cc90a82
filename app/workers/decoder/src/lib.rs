//! Turns a file's bytes into text. The encodings' tables are large, so they aren't in the app's own wasm.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of `file`. A file of a few words fits many encodings, and then Russian ones are preferred if `russian`.
pub fn decode(file: &[u8], russian: bool) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(russian.then_some(b"ru"), Utf8Detection::Allow).decode(file).0.into_owned()
}
