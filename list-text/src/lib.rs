//! Reads a list as people type, paste or save it, and writes one back. `docs/files.md` has the rules.
//!
//! Only the text counts, never a file's name, so a file gives the same whether it is picked or pasted. Where the
//! text can be taken in more than one way, the [`Reading`] has a [`Question`], and is read again with the answer.

#![warn(missing_docs)]

mod cells;
mod chat;
mod clean;
mod export;
mod headings;
mod item;
mod json;
mod lines;
mod question;
mod reader;
mod riddles;
mod series;
mod table;

use engine::kit::talk::Refusal;
use engine::pack::{Layout, Pack};

pub use clean::check;
pub use export::{as_csv, as_text, write};
pub use item::Item;
pub use question::{Answer, Choice, Question, Topic};
use reader::Reader;

/// The most entries in a list.
pub const MOST_ENTRIES: usize = 20_000;
/// The most bytes in a list, as a file or as UTF-8: a megabyte.
pub const LARGEST: usize = 1 << 20;

/// What a text gives.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    /// The entries in order, without repeats: the first spelling stays. Empty until it is settled how the text divides.
    pub items: Vec<Item>,
    /// How many entries repeated an earlier one.
    pub repeats: usize,
    /// The titles, headings, comments and totals, which [`Topic::Extras`] asks about.
    pub extras: Vec<String>,
    /// The entries that the pack can't take, each by its first line, which [`Topic::Faults`] asks about.
    pub faults: Vec<(String, Refusal)>,
    /// The questions in the order that they arose, answered or not.
    pub questions: Vec<Question>,
}

impl Reading {
    /// The first question that has to be answered before the items are saved.
    pub fn open_question(&self) -> Option<&Question> {
        self.questions.iter().find(|question| question.chosen.is_none())
    }
}

/// Why a text is no list at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It is over [`LARGEST`].
    TooBig,
    /// It is a document or a picture.
    NotText,
    /// It is JSON that breaks near the start of this text.
    BrokenJson(String),
}

/// Reads `text`, whose letters are composed, as a list for `pack`.
pub fn read(pack: &Pack, text: &str, answers: &[Answer]) -> Result<Reading, Problem> {
    let mut reader = Reader::new(pack, answers);
    let text = chat::messages(&clean::plain(text)?, &mut reader);
    let body = clean::body(&text, &mut reader);
    let table = json::table(&body.text, &mut reader)?.or_else(|| table::find(&body, &mut reader));
    match table {
        Some(table) => table.read(&mut reader),
        None => series::one_to_a_line(&body.text, &mut reader).and_then(|text| match pack.layout {
            Layout::QuestionAndAnswer => riddles::read(&text, &mut reader),
            _ => lines::read(&text, &mut reader),
        }),
    };
    Ok(reader.finish())
}
