//! What the talking games' screens share. Each is a run of scenes: a board and its buttons, drawn
//! afresh when the game reaches another point.

mod asking;
mod parts;
mod rounds;
mod scene;
mod signs;
mod word;

use engine::kit::talk::Refusal;

pub use asking::Field;
pub use parts::{Revealed, big, diagram, heading, language, podium, revealed};
pub use rounds::{Interval, progress};
pub use scene::{Scene, Tap, key, scenes, tap};
pub use word::word;

pub fn explain(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::NotNow => t!("not-now"),
        Refusal::Blank => t!("talk-blank"),
        Refusal::TooLong(most) => t!("talk-too-long", most = most),
        Refusal::NotOneWord => t!("talk-not-one-word"),
        Refusal::NotTwoParts => t!("talk-not-two-parts"),
        Refusal::NoSolution => t!("talk-no-solution"),
        Refusal::SmallTeam => t!("talk-small-team"),
        Refusal::PadFull => t!("talk-pad-full"),
    }
}

/// Typed text with й and ё as single letters: some keyboards and files split off their marks.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
