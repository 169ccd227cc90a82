//! One pass over a text: the items gathered so far, and the questions asked on the way.

use std::collections::BTreeSet;

use engine::kit::packs::Item;
use engine::kit::talk::{LONGEST_TEXT, LONGEST_WORD, Refusal, fold, tidy, two_parts};

use crate::{Answer, Choice, MOST_ENTRIES, Question, Reading, Topic};

/// What may stand between words on one line.
pub const COMMAS: [char; 2] = [',', ';'];

/// What a pack's entries are.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Words,
    Charades,
    Riddles,
    Tasks,
}

impl Kind {
    pub fn of(pack: &str) -> Kind {
        match pack {
            "words" => Kind::Words,
            "charades" => Kind::Charades,
            "situations" => Kind::Riddles,
            _ => Kind::Tasks,
        }
    }

    /// Whether entries are sentences, whose commas and dashes are their own.
    pub fn is_prose(self) -> bool {
        matches!(self, Kind::Riddles | Kind::Tasks)
    }
}

pub struct Reader<'a> {
    pub kind: Kind,
    answers: &'a [Answer],
    reading: Reading,
    keys: BTreeSet<String>,
    /// The first entry past the limit.
    excess: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(kind: Kind, answers: &'a [Answer]) -> Self {
        Reader { kind, answers, reading: Reading::default(), keys: BTreeSet::new(), excess: None }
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
        match item(self.kind, entry) {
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

fn item(kind: Kind, entry: &[&str]) -> Result<Item, Refusal> {
    match kind {
        Kind::Words => Ok(Item::of(&tidy(without_last_comma(entry[0]), LONGEST_WORD)?)),
        Kind::Tasks => Ok(Item::of(&tidy(entry[0], LONGEST_TEXT)?)),
        Kind::Charades => {
            let parts = two_parts(without_last_comma(entry[0]))?;
            Ok(Item { parts: parts.join("+").into(), ..Item::of(&parts.concat()) })
        }
        Kind::Riddles => {
            let solution = entry.get(1).filter(|solution| !solution.trim().is_empty()).ok_or(Refusal::NoSolution)?;
            let mut hints = entry[2..].iter().copied().filter(|hint| !hint.trim().is_empty());
            let hint = |hint: &str| if hint.is_empty() { Ok(String::new()) } else { tidy(hint, LONGEST_TEXT) };
            Ok(Item {
                solution: tidy(solution, LONGEST_TEXT)?.into(),
                hint1: hint(hints.next().unwrap_or_default())?.into(),
                // Further lines join the last hint, so that nothing typed is lost.
                hint2: hint(&hints.collect::<Vec<_>>().join(" "))?.into(),
                ..Item::of(&tidy(entry[0], LONGEST_TEXT)?)
            })
        }
    }
}
