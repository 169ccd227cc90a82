//! Riddles that aren't in a table: finding where one ends and the next begins.

use crate::headings::{self, HINTS, SOLUTIONS, is_one_of};
use crate::lines::DASHES;
use crate::reader::{Kind, Reader, bare};
use crate::{Choice, Topic, clean};

/// A story, its solution and two hints.
const MOST_LINES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Story,
    Solution,
    Hint,
}

/// `None` if it stopped at a question.
pub fn read(text: &str, reader: &mut Reader) -> Option<()> {
    let mut lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
    let is_title = |line: &str| line.ends_with(':') && clean::after_mark(line).is_none() && labelled(line).is_none();
    let is_heading = |line: &str| is_one_of(headings::of_entries(Kind::Riddles), line);
    if lines.len() > 1 && (is_title(lines[0]) || is_heading(lines[0])) && reader.skips(lines[0]) {
        lines.remove(0);
    }
    if lines.iter().any(|line| labelled(line).is_some_and(|(part, _)| part == Part::Solution)) {
        read_labelled(&lines, reader);
        return Some(());
    }

    let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    let is_numbered = |line: &str| clean::after_number(line).is_some();
    let by_numbers =
        filled.first().is_some_and(|line| is_numbered(line)) && filled.get(1).is_some_and(|line| !is_numbered(line));
    let paragraphs: Vec<&[&str]> = if by_numbers && filled[1..].iter().any(|line| is_numbered(line)) {
        filled.chunk_by(|_, next| !is_numbered(next)).collect()
    } else {
        lines.split(|line| line.is_empty()).filter(|paragraph| !paragraph.is_empty()).collect()
    };

    let choice = match ways_to_part(&paragraphs, &filled)[..] {
        [] | [Choice::Paragraphs] => Choice::Paragraphs,
        ref choices => reader.ask(Topic::Riddles, "", bare(choices), None)?,
    };
    let riddles = match choice {
        Choice::Dash => {
            filled.iter().filter_map(|line| at_dash(line)).for_each(|halves| reader.take(&halves));
            return Some(());
        }
        Choice::Lines(count) => filled.chunks(count).collect(),
        _ => paragraphs,
    };
    for riddle in riddles {
        reader.take(&riddle.iter().map(|line| clean::unmarked(line)).collect::<Vec<_>>());
    }
    Some(())
}

/// What the layout leaves possible.
fn ways_to_part(paragraphs: &[&[&str]], lines: &[&str]) -> Vec<Choice> {
    let longest = paragraphs.iter().map(|paragraph| paragraph.len()).max().unwrap_or(0);
    if longest <= MOST_LINES && lines.iter().all(|line| clean::is_exact(line)) {
        return Vec::new();
    }
    let mut choices = Vec::new();
    if longest > MOST_LINES || (longest == MOST_LINES && paragraphs.len() == 1) || (longest == 1 && lines.len() > 1) {
        let fits = |count: &usize| *count == 2 || (lines.len().is_multiple_of(*count) && *count != longest);
        choices.extend((2..=MOST_LINES).filter(fits).map(Choice::Lines));
    }
    choices.extend(lines.iter().all(|line| at_dash(line).is_some()).then_some(Choice::Dash));
    choices.extend((longest > 1).then_some(Choice::Paragraphs));
    choices
}

/// A story and its solution on one line. A dash after the end of a sentence is the likeliest to part them.
fn at_dash(line: &str) -> Option<[&str; 2]> {
    let line = clean::unmarked(line);
    let dashes = DASHES[..3].iter().flat_map(|dash| line.match_indices(dash));
    let (at, dash) = dashes.max_by_key(|&(at, _)| (line[..at].ends_with('?'), line[..at].ends_with(['.', '!']), at))?;
    Some([&line[..at], &line[at + dash.len()..]])
}

/// A line such as "Answer: …" or "Q: …", as its part and the rest.
fn labelled(line: &str) -> Option<(Part, &str)> {
    let (label, rest) = clean::unmarked(line).split_once(':').filter(|_| !clean::is_exact(line))?;
    let parts = [
        (Part::Story, headings::of_entries(Kind::Riddles), "q в"),
        (Part::Solution, SOLUTIONS, "a о"),
        (Part::Hint, HINTS, "h"),
    ];
    let (part, ..) =
        parts.into_iter().find(|(_, names, letters)| is_one_of(names, label) || is_one_of(letters, label))?;
    Some((part, rest.trim_start_matches(['*', '_']).trim()))
}

/// The labels say where riddles part, so a story may run over several lines.
fn read_labelled(lines: &[&str], reader: &mut Reader) {
    let (mut riddle, mut writing) = (vec![String::new(); 2], 0);
    let mut set_apart = false;
    let mut finish = |riddle: &[String]| reader.take(&riddle.iter().map(String::as_str).collect::<Vec<_>>());
    for (at, line) in lines.iter().enumerate() {
        if line.is_empty() {
            set_apart = true;
            continue;
        }
        // A line with no label goes on with the part above it, unless it is the story of the next solution.
        let leads_on =
            lines.get(at + 1).and_then(|next| labelled(next)).is_some_and(|(part, _)| part == Part::Solution);
        let is_new = !riddle[writing].is_empty() && (set_apart || leads_on || clean::after_number(line).is_some());
        let (part, text) = labelled(line)
            .map_or((is_new.then_some(Part::Story), clean::unmarked(line)), |(part, rest)| (Some(part), rest));
        match part {
            Some(Part::Story) if !riddle[1].is_empty() => {
                finish(&riddle);
                (riddle, writing) = (vec![String::new(); 2], 0);
            }
            Some(Part::Story) => writing = 0,
            Some(Part::Solution) => writing = 1,
            Some(Part::Hint) => {
                writing = riddle.len();
                riddle.push(String::new());
            }
            None => {}
        }
        riddle[writing].extend([text, " "].into_iter().filter(|_| !text.is_empty()));
        set_apart = false;
    }
    finish(&riddle);
}
