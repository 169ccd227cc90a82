//! A riddle, and what the narrator may say to a question about it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::kit::packs::cell;
use crate::kit::talk::{LONGEST_TEXT, LONGEST_WORD, Refusal, tidy};

pub(super) const MOST_HINTS: usize = 2;
const MOST_FACTS: usize = 12;

/// A strange situation and its explanation. A player's own needs only `text` and `solution`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Riddle {
    /// It gives nothing away.
    pub title: String,
    /// What is read aloud.
    pub text: String,
    /// What really happened.
    pub solution: String,
    /// The gentler one first.
    pub hints: Vec<String>,
    /// What a solver has to have found.
    pub facts: Vec<String>,
    /// It isn't for children.
    #[serde(default)]
    pub grim: bool,
}

impl Riddle {
    /// An item of the `situations` pack, or of a list.
    pub fn of(item: &Value) -> Riddle {
        let text = |column| cell(item, column).to_owned();
        Riddle {
            title: text("title"),
            text: text("text"),
            solution: text("solution"),
            hints: vec![text("hint1"), text("hint2")],
            facts: cell(item, "facts").split('|').map(String::from).collect(),
            grim: cell(item, "grim") == "yes",
        }
    }

    /// Without stray spaces or blank lines, if it can be played.
    pub(super) fn tidied(&self) -> Result<Riddle, Refusal> {
        let lines = |lines: &[String], most| -> Result<Vec<String>, Refusal> {
            lines
                .iter()
                .filter(|line| !line.trim().is_empty())
                .take(most)
                .map(|line| tidy(line, LONGEST_TEXT))
                .collect()
        };
        let text = tidy(&self.text, LONGEST_TEXT)?;
        if self.solution.trim().is_empty() {
            return Err(Refusal::NoSolution);
        }
        Ok(Riddle {
            title: tidy(&self.title, LONGEST_WORD).unwrap_or_default(),
            text,
            solution: tidy(&self.solution, LONGEST_TEXT)?,
            hints: lines(&self.hints, MOST_HINTS)?,
            facts: lines(&self.facts, MOST_FACTS)?,
            grim: self.grim,
        })
    }
}

/// The five replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Yes.
    Yes,
    /// No.
    No,
    /// It can't be answered with either.
    Unanswerable,
    /// That was two questions in one.
    TwoInOne,
    /// It doesn't matter.
    Irrelevant,
}

impl Reply {
    /// In the order of a tally.
    pub const ALL: [Reply; 5] = [Reply::Yes, Reply::No, Reply::Unanswerable, Reply::TwoInOne, Reply::Irrelevant];
}
