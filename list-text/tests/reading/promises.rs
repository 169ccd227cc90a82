//! What the reader promises of any bytes at all. The fuzz target holds it to the same.

use engine::games::pantomime::CHARADES;
use engine::games::situations::RIDDLES;
use engine::games::training::ACTIONS;
use engine::kit::packs::WORDS;
use engine::pack::Pack;
use list_text::{Answer, Item, Problem};

/// No panic, however its questions are answered; and whatever is read survives the editor and each export unchanged,
/// with no question and no formula in the CSV. Returns how many of the ways to read it gave entries.
pub fn of_a_list(file: &[u8]) -> usize {
    let (text, mut read) = (String::from_utf8_lossy(file), 0);
    for pack in [&WORDS, &CHARADES, &RIDDLES, &ACTIONS] {
        for turn in 0..3 {
            let Some(items) = answered(pack, &text, turn).ok().filter(|items| !items.is_empty()) else { continue };
            read += 1;
            let csv = [",", ";"].map(|separator| list_text::as_csv(pack, &items, separator));
            for file in [&list_text::write(pack, &items), &list_text::as_text(pack, &items), &csv[0], &csv[1]] {
                let again = list_text::read(pack, file, &[]).map(|reading| (reading.items, reading.questions));
                assert_eq!(again, Ok((items.clone(), Vec::new())), "{pack:?}: {file:?}");
            }
            for csv in csv {
                let mut cells = csv.split([',', ';', '\n']).map(|cell| cell.strip_prefix('"').unwrap_or(cell));
                assert!(!cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{csv:?}");
            }
        }
    }
    read
}

/// The items once each open question has got its choice number `turn`.
fn answered(pack: &Pack, text: &str, turn: usize) -> Result<Vec<Item>, Problem> {
    let mut answers: Vec<Answer> = Vec::new();
    loop {
        let reading = list_text::read(pack, text, &answers)?;
        let Some(question) = reading.open_question() else { return Ok(reading.items) };
        assert!(answers.iter().all(|(topic, _)| *topic != question.topic), "asked twice: {question:?}");
        answers.push((question.topic, question.choices[turn % question.choices.len()].0));
    }
}
