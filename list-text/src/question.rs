//! What the reader asks when a text can be taken in more than one way.

use serde::{Deserialize, Serialize};

/// What was chosen for a topic. It counts only while the question offers that choice.
pub type Answer = (Topic, Choice);

/// One doubt, with the ways to settle it.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// What it is about.
    pub topic: Topic,
    /// The line that raised it.
    pub quote: String,
    /// Each choice, and for a column, its heading and first cell.
    pub choices: Vec<(Choice, String)>,
    /// The answer, or else the reader's own if it is confident. Without either, the question is open.
    pub chosen: Option<Choice>,
}

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// Which column of a table is the list.
    Column,
    /// Whether a line with commas, a dash or many spaces is one entry.
    Line,
    /// Whether the numbers within a line start further entries.
    Numbers,
    /// Whether the "and" after a line's last comma parts two entries.
    And,
    /// Which column has the riddles' stories.
    Story,
    /// Which column has the riddles' solutions.
    Solution,
    /// Where one riddle ends and the next begins.
    Riddles,
    /// Whether the first line is a heading.
    Heading,
    /// Whether titles, comments and totals are left out.
    Extras,
    /// Whether to go on without the entries that the pack can't take.
    Faults,
    /// Whether to go on without the entries past the limit.
    Excess,
}

/// One way to take the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// The column at this position.
    Column(usize),
    /// Every cell, or every piece of a line, is an entry.
    EveryCell,
    /// Each line is one entry.
    WholeLines,
    /// Each paragraph is one riddle.
    Paragraphs,
    /// Each riddle has this many lines.
    Lines(usize),
    /// Each line is a riddle, with its solution after a dash.
    Dash,
    /// Each line is a riddle, with its solution in brackets at the end.
    Brackets,
    /// Each line is a riddle, with its solution after the question mark.
    QuestionMark,
    /// What was asked about is left out.
    LeaveOut,
    /// What was asked about is kept.
    Keep,
}
