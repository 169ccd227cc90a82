//! One pass over a text: the items gathered so far, and the questions asked on the way.

use std::collections::BTreeSet;

use engine::kit::talk::{Refusal, fold, tidy, two_parts};
use engine::pack::{Entry, InLists, Layout, Pack, TEXT};

use crate::{Answer, Choice, Item, MOST_ENTRIES, Question, Reading, Topic};

/// What may stand between words on one line.
pub const COMMAS: [char; 2] = [',', ';'];

/// Whether entries are sentences, whose commas and dashes are their own.
pub fn is_prose(layout: Layout) -> bool {
    matches!(layout, Layout::QuestionAndAnswer | Layout::Sentence)
}

pub struct Reader<'a> {
    pub pack: &'a Pack,
    answers: &'a [Answer],
    reading: Reading,
    keys: BTreeSet<String>,
    /// The first entry past the limit.
    excess: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(pack: &'a Pack, answers: &'a [Answer]) -> Self {
        Reader { pack, answers, reading: Reading::default(), keys: BTreeSet::new(), excess: None }
    }

    /// Records a question, and returns the user's answer, or else `usual`. With neither, reading has to stop.
    pub fn ask(
        &mut self,
        topic: Topic,
        quote: &str,
        choices: Vec<(Choice, String)>,
        usual: Option<Choice>,
    ) -> Option<Choice> {
        let answer = choices.iter().map(|&(choice, _)| choice).find(|&choice| self.answers.contains(&(topic, choice)));
        let chosen = answer.or(usual);
        self.reading.questions.push(Question { topic, quote: quote.into(), choices, chosen });
        chosen
    }

    /// Asks whether to leave something out.
    pub fn leaves_out(&mut self, topic: Topic, quote: &str, usual: Option<Choice>) -> Option<bool> {
        Some(self.ask(topic, quote, unlabelled(&[Choice::LeaveOut, Choice::Keep]), usual)? == Choice::LeaveOut)
    }

    /// Notes a line that seems to be no entry, and returns whether to leave it out.
    pub fn skips(&mut self, extra: &str) -> bool {
        self.reading.extras.push(extra.trim().into());
        !self.answers.contains(&(Topic::Extras, Choice::Keep))
    }

    /// Adds an entry: one text, or a riddle's story, solution and hints.
    pub fn take(&mut self, entry: &[&str]) {
        let Some(first) = entry.iter().map(|line| line.trim()).find(|line| !line.is_empty()) else { return };
        match item(self.pack, entry) {
            Err(why) => self.reading.faults.push((first.into(), why)),
            Ok(item) if !self.keys.insert(fold(&item.text)) => self.reading.repeats += 1,
            Ok(_) if self.reading.items.len() == MOST_ENTRIES => _ = self.excess.get_or_insert_with(|| first.into()),
            Ok(item) => self.reading.items.push(item),
        }
    }

    pub fn finish(mut self) -> Reading {
        if let Some((entry, _)) = self.reading.faults.first().cloned() {
            self.ask(Topic::Faults, &entry, unlabelled(&[Choice::LeaveOut]), None);
        }
        if let Some(entry) = self.excess.take() {
            self.ask(Topic::Excess, &entry, unlabelled(&[Choice::LeaveOut]), None);
        }
        if let Some(extra) = self.reading.extras.first().cloned() {
            self.leaves_out(Topic::Extras, &extra, Some(Choice::LeaveOut));
        }
        self.reading.items.shrink_to_fit();
        self.reading
    }
}

/// Choices with no sample text beside them, which only columns have.
pub fn unlabelled(choices: &[Choice]) -> Vec<(Choice, String)> {
    choices.iter().map(|&choice| (choice, String::new())).collect()
}

/// A word without the comma that led on to the next.
pub fn without_last_comma(entry: &str) -> &str {
    entry.trim_end_matches(|sign: char| COMMAS.contains(&sign) || sign.is_whitespace())
}

/// Fills the pack's columns from an entry's lines, and holds each to its limit.
fn item(pack: &Pack, lines: &[&str]) -> Result<Item, Refusal> {
    let is_filled = |line: &&str| !line.trim().is_empty();
    let (mut lines, mut columns, mut cells) = (lines.iter().copied(), pack.list_columns().peekable(), Vec::new());
    while let Some(column) = columns.next() {
        let is_required = column.in_lists == InLists::Required;
        let cell = match columns.peek() {
            _ if is_required => lines.next().unwrap_or_default().to_owned(),
            Some(_) => lines.find(is_filled).unwrap_or_default().to_owned(),
            // Further lines join the last optional column, so that nothing typed is lost.
            None => lines.by_ref().filter(is_filled).collect::<Vec<_>>().join(" "),
        };
        if is_required && !cells.is_empty() && cell.trim().is_empty() {
            return Err(Refusal::NoSolution);
        }
        cells.extend((is_required || !cell.is_empty()).then_some((column, cell)));
    }
    let mut entry = Entry::default();
    while let Some((column, cell)) = cells.pop() {
        let cell = if is_prose(pack.layout) { &cell } else { without_last_comma(&cell) };
        entry = if pack.layout == Layout::TwoParts {
            let parts = two_parts(cell, column.longest)?;
            entry.with(column.name, &parts.join("+")).with(TEXT, &parts.concat())
        } else {
            entry.with(column.name, &tidy(cell, column.longest)?)
        };
    }
    Ok(Item::from_entry(&entry))
}
