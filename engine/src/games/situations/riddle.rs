//! A riddle, and what the narrator may say to a question about it.

use serde::{Deserialize, Serialize};

use super::pack::{FACTS, GRIM, HINT_1, HINT_2, SOLUTION, TITLE};
use crate::kit::talk::{LONGEST_TEXT, Refusal, tidy};
use crate::pack::{Column, Entry};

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
    /// An entry of the pack of riddles, or of a list.
    pub fn of(entry: &Entry) -> Riddle {
        let cell = |column: Column| entry.get(column.name).to_owned();
        Riddle {
            title: cell(TITLE),
            text: entry.text().to_owned(),
            solution: cell(SOLUTION),
            hints: vec![cell(HINT_1), cell(HINT_2)],
            facts: cell(FACTS).split('|').map(String::from).collect(),
            grim: cell(GRIM) == "yes",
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
            title: tidy(&self.title, TITLE.longest).unwrap_or_default(),
            text,
            solution: tidy(&self.solution, SOLUTION.longest)?,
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
