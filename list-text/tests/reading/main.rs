//! Lists as people type, paste and save them. `tests/imports` has the sample files.

#[path = "../../../engine/tests/files/garble.rs"]
mod garble;
mod promises;
mod riddles;
mod samples;
mod words;

use engine::pack::Pack;
use list_text::{Answer, Choice, Reading, Topic};

/// The reading of a text that leaves no question open.
fn settled(pack: &Pack, text: &str, answers: &[Answer]) -> Reading {
    let reading = list_text::read(pack, text, answers).expect("a list");
    assert_eq!(reading.open_question(), None, "{text:?}");
    reading
}

fn texts(pack: &Pack, text: &str, answers: &[Answer]) -> Vec<String> {
    settled(pack, text, answers).items.iter().map(|item| item.text.to_string()).collect()
}

/// Checks that the text is asked about, and that the choice is on offer.
fn asked(pack: &Pack, text: &str, topic: Topic, choice: Choice) -> [Answer; 1] {
    let reading = list_text::read(pack, text, &[]).expect("a list");
    let offers = |question: &list_text::Question| {
        question.topic == topic && question.choices.iter().any(|offer| offer.0 == choice)
    };
    assert!(reading.open_question().is_some_and(offers), "{text:?}: {reading:?}");
    [(topic, choice)]
}
