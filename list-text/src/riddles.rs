//! Riddles that aren't in a table: finding where one ends and the next begins.

use engine::pack::Layout;

use crate::headings::{self, HINTS, SOLUTIONS, is_one_of};
use crate::lines::DASHES;
use crate::reader::{Reader, unlabelled};
use crate::{Choice, Topic, clean};

/// The most lines in a riddle: a story, its solution and two hints.
const MOST_LINES: usize = 4;
const BRACKETS: [(char, char); 2] = [('(', ')'), ('[', ']')];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Story,
    Solution,
    Hint,
}

/// Gives the riddles in `text` to `reader`. Returns `None` if it stopped at a question.
pub fn read(text: &str, reader: &mut Reader) -> Option<()> {
    let mut lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
    let is_title = |line: &str| line.ends_with(':') && clean::after_mark(line).is_none() && labelled(line).is_none();
    let is_heading = |line: &str| is_one_of(headings::of_entries(Layout::QuestionAndAnswer), line);
    if lines.len() > 1 && (is_title(lines[0]) || is_heading(lines[0])) && reader.skips(lines[0]) {
        lines.remove(0);
    }
    let by_paragraph = lines.split(|line| line.is_empty());
    if by_paragraph.clone().any(|paragraph| answered_lines(paragraph).iter().any(Option::is_some)) {
        by_paragraph.for_each(|paragraph| read_answered(paragraph, reader));
        return Some(());
    }
    if lines.iter().any(|line| part_of(line) == Some(Part::Solution)) {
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

    let choice = match possible_splits(&paragraphs, &filled)[..] {
        [] | [Choice::Paragraphs] => Choice::Paragraphs,
        ref choices => reader.ask(Topic::Riddles, "", unlabelled(choices), None)?,
    };
    let riddles = match choice {
        Choice::Dash => {
            filled.iter().filter_map(|line| at_dash(line)).for_each(|halves| reader.take(&halves));
            return Some(());
        }
        Choice::Brackets => {
            filled.iter().for_each(|line| reader.take(&at_brackets(line).unwrap_or([clean::unmarked(line), ""])));
            return Some(());
        }
        Choice::QuestionMark => {
            let halves = |line| at_question_mark(line).or(at_brackets(line)).or(at_dash(line));
            filled.iter().for_each(|line| reader.take(&halves(line).unwrap_or([clean::unmarked(line), ""])));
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

/// The ways of splitting the text into riddles that its layout allows.
fn possible_splits(paragraphs: &[&[&str]], lines: &[&str]) -> Vec<Choice> {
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
    let bracketed = lines.iter().filter(|line| at_brackets(line).is_some()).count();
    choices.extend((2 * bracketed > lines.len()).then_some(Choice::Brackets));
    let answered = lines.iter().filter(|line| at_question_mark(line).is_some()).count();
    let is_offered = choices.iter().any(|choice| matches!(choice, Choice::Dash | Choice::Brackets));
    choices.extend((2 * answered > lines.len() && !is_offered).then_some(Choice::QuestionMark));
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

/// A story that ends in a question, and the solution that follows it on the line.
fn at_question_mark(line: &str) -> Option<[&str; 2]> {
    let line = clean::unmarked(line);
    let (story, rest) = line.split_at(line.rfind("? ")? + 1);
    let solution = rest.trim_start_matches([' ', '-', '–', '—']);
    let bracketed = at_brackets(line).filter(|[before, _]| before.trim_end() == story);
    bracketed.or((!solution.ends_with('?')).then_some([story, solution]))
}

/// A story, and the solution in the brackets that end its line.
fn at_brackets(line: &str) -> Option<[&str; 2]> {
    let line = clean::unmarked(line).trim_end_matches(['.', ';']);
    let (open, close) = BRACKETS.into_iter().find(|&(_, close)| line.ends_with(close))?;
    let mut depth = 0;
    let (at, _) = line.rmatch_indices([open, close]).find(|(_, bracket)| {
        depth += if bracket.starts_with(close) { 1 } else { -1 };
        depth == 0
    })?;
    (at > 0).then(|| [&line[..at], &line[at + 1..line.len() - 1]])
}

/// A line cut before each label within it, if one of those is a solution's.
fn at_labels(line: &str, is_strict: bool) -> Option<Vec<String>> {
    let line = Some(line).filter(|line| !clean::is_exact(line) && part_of(line) != Some(Part::Solution))?;
    let (is_question, line) = (part_of(line) == Some(Part::Story), clean::without_bold(line));
    let (mut starts, mut from) = (vec![0], 0);
    for (colon, _) in line.match_indices(':') {
        let named = line[from..colon].trim_end_matches(|sign: char| sign == ' ' || sign.is_ascii_digit());
        let start = from + named.trim_end_matches(char::is_alphabetic).len();
        let (before, label) = (line[..start].trim_end(), &line[start..=colon]);
        // "He got the answer: no" and "Plan A: run" are a story's own words.
        let stands_out = label.starts_with(char::is_uppercase) || !before.ends_with(char::is_alphanumeric);
        let is_label = part_of(label).is_some_and(|part| part != Part::Story)
            && (is_question || label.matches(char::is_alphabetic).count() > 1);
        starts.extend((is_label && !before.is_empty() && (stands_out || !is_strict)).then_some(start));
        from = colon + 1;
    }
    starts.push(line.len());
    let (mut pieces, mut closing) = (Vec::new(), None);
    for bounds in starts.windows(2) {
        let (piece, is_last) = (line[bounds[0]..bounds[1]].trim_end(), bounds[1] == line.len());
        // What leads on to the next label, a bracket or a dash, belongs to neither part.
        let opened = BRACKETS.into_iter().find(|&(open, _)| !is_last && piece.ends_with(open));
        let piece = if is_last {
            piece
        } else {
            piece.trim_end_matches([' ', '(', '[', '-', '–', '—', '/', '|', ',', ';'])
        };
        let closed = closing.and_then(|close: char| piece.trim_end_matches('.').strip_suffix(close));
        pieces.push(closed.unwrap_or(piece).to_string());
        closing = opened.map(|(_, close)| close).or(closing.filter(|_| closed.is_none()));
    }
    pieces[1..].iter().any(|piece| part_of(piece) == Some(Part::Solution)).then_some(pieces)
}

/// The pieces of each of a paragraph's lines that has both a story and its labelled solution.
fn answered_lines(paragraph: &[&str]) -> Vec<Option<Vec<String>>> {
    let is_strict = paragraph.len() == 1 || paragraph.iter().any(|line| at_labels(line, false).is_none());
    let mut lines: Vec<_> = paragraph.iter().map(|line| at_labels(line, is_strict)).collect();
    let is_alone = lines.iter().flatten().count() == 1;
    for (line, pair) in lines.iter_mut().zip(paragraph.windows(2)) {
        // The label is part of the story if the real solution is on the next line.
        if part_of(pair[1]) == Some(Part::Solution)
            || (is_alone && pair[0].ends_with('?') && part_of(pair[1]).is_none())
        {
            *line = None;
        }
    }
    lines
}

/// Reads one paragraph of a list whose solutions are on their stories' lines.
fn read_answered(paragraph: &[&str], reader: &mut Reader) {
    if paragraph.len() < MOST_LINES
        && paragraph.iter().all(|line| part_of(line).is_none())
        && answered_lines(paragraph).iter().all(Option::is_none)
    {
        return reader.take(&paragraph.iter().map(|line| clean::unmarked(line)).collect::<Vec<_>>());
    }
    let lines: Vec<_> = paragraph.iter().copied().zip(answered_lines(paragraph)).collect();
    // Among riddles of one line each, a line with no solution is a fault, and not the start of the next story.
    let one_each = lines.iter().filter(|(_, pieces)| pieces.is_some()).count() > 1
        || paragraph.iter().all(|line| clean::after_number(line).is_some());
    let goes_on = |line: &str| part_of(line).is_some_and(|part| part != Part::Story);
    for riddle in lines.chunk_by(|(_, pieces), (next, _)| goes_on(next) || !(one_each || pieces.is_some())) {
        let mut parts = Vec::new();
        for (line, pieces) in riddle {
            match pieces {
                Some(pieces) => parts.extend(pieces.iter().map(String::as_str)),
                None => parts.push(*line),
            }
        }
        read_labelled(&parts, reader);
    }
}

fn part_of(line: &str) -> Option<Part> {
    labelled(line).map(|(part, _)| part)
}

/// A line such as "Answer: …" or "Q: …", as its part and the rest.
fn labelled(line: &str) -> Option<(Part, &str)> {
    let (label, rest) = clean::unmarked(line).split_once(':').filter(|_| !clean::is_exact(line))?;
    // In "Riddle (Answer: …)" the first word is no label.
    let label = Some(label).filter(|label| label.matches(['(', '[']).count() == label.matches([')', ']']).count())?;
    let parts = [
        (Part::Story, headings::of_entries(Layout::QuestionAndAnswer), "q в"),
        (Part::Solution, SOLUTIONS, "a о"),
        (Part::Hint, HINTS, "h"),
    ];
    let (part, ..) =
        parts.into_iter().find(|(_, names, letters)| is_one_of(names, label) || is_one_of(letters, label))?;
    Some((part, rest.trim_start_matches(['*', '_']).trim()))
}

/// Reads riddles with labels such as "Answer:". The labels divide them, so a story may run over several lines.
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
