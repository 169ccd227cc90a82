//! Several entries on one line: `1) cat 2) dog`, or `cat, dog and owl.`

use crate::reader::{COMMAS, Reader, is_prose, unlabelled, without_last_comma};
use crate::{Choice, Topic, clean};

pub const ANDS: [&str; 2] = ["and", "и"];
/// What may stand between entries in place of commas. A hyphen or a slash with no spaces is the entry's own.
const SIGNS: [&str; 7] = ["-", "–", "—", "/", "|", "•", "·"];
const QUOTES: [(char, char); 4] = [('"', '"'), ('«', '»'), ('“', '”'), ('\'', '\'')];

/// `text` with each numbered entry on a line of its own. `None` if it stopped at a question.
pub fn one_to_a_line(text: &str, reader: &mut Reader) -> Option<String> {
    let is_prose = is_prose(reader.pack.layout);
    let Some((line, run)) = text.lines().find_map(|line| Some((line, numbered(line, is_prose)?))) else {
        return Some(text.into());
    };
    // A number may be the entry's own: "1. Count to 2. Then sit", "1. Rocky 2. The return".
    let is_clear = !is_prose && (run.entries.len() > 2 || line.contains(')'));
    let choices = unlabelled(&[Choice::EveryCell, Choice::WholeLines]);
    if reader.ask(Topic::Numbers, line.trim(), choices, is_clear.then_some(Choice::EveryCell))? != Choice::EveryCell {
        return Some(text.into());
    }
    let spread = |line: &str| match numbered(line, is_prose) {
        Some(Run { title, entries }) => {
            let entries = entries.into_iter().map(|entry| if is_prose { entry } else { without_stop(entry) });
            let entries = entries.map(|entry| format!("1) {entry}\n"));
            title.map(|title| format!("{title}:\n")).into_iter().chain(entries).collect()
        }
        None => format!("{line}\n"),
    };
    Some(text.lines().map(spread).collect())
}

struct Run<'a> {
    title: Option<&'a str>,
    entries: Vec<&'a str>,
}

/// The entries of a line in which the numbering goes on.
fn numbered(line: &str, is_prose: bool) -> Option<Run<'_>> {
    let line = Some(line.trim()).filter(|line| !clean::is_exact(line) && !line.starts_with('"'))?;
    let titled = line.split_once(": ").filter(|_| !is_prose && clean::after_number(line).is_none());
    let titled = titled.filter(|(_, rest)| clean::after_number(rest).is_some());
    let line = titled.map_or(line, |(_, rest)| rest);
    let is_bare = clean::after_number(line).is_none();
    let (mut last, mut entry) = number(line, is_bare).filter(|&(first, _)| !is_bare || (first == 1 && !is_prose))?;
    let mut entries = Vec::new();
    for (at, gap) in line.match_indices([' ', ',', ';']) {
        let tail = &line[at + gap.len()..];
        let Some((next, rest)) = number(tail, is_bare).filter(|_| tail.len() < entry.len()) else { continue };
        // Once it is plainly a numbering, a slip in it still parts entries.
        if next == last + 1 || (!is_bare && !entries.is_empty()) {
            entries.push(without_last_comma(&entry[..entry.len() - tail.len()]));
            (last, entry) = (next, rest);
        }
    }
    entries.push(entry);
    (entries.len() > 1 + usize::from(is_bare)).then_some(Run { title: titled.map(|(title, _)| title), entries })
}

/// The number that `text` starts with, and what follows. A bare number has no point or bracket.
fn number(text: &str, is_bare: bool) -> Option<(u32, &str)> {
    let digits = text.strip_prefix(['(', '#', '№']).unwrap_or(text);
    let (digits, rest) = digits.split_at(digits.find(|sign: char| !sign.is_ascii_digit())?);
    let number: u16 = digits.parse().ok()?;
    let rest = if is_bare { rest.strip_prefix(' ') } else { clean::after_number(text) };
    Some((number.into(), rest.filter(|rest| !rest.is_empty())?.trim_start()))
}

/// Without the full stop that closes a series. The points of "U.S.A." and "well..." stay.
pub fn without_stop(text: &str) -> &str {
    let is_own = |rest: &str| rest.rsplit([' ', ',', ';']).next().is_some_and(|word| word.contains('.'));
    text.strip_suffix('.').filter(|rest| !is_own(rest)).unwrap_or(text)
}

/// What is between a line's commas, as it was typed.
pub fn pieces(text: &str) -> Vec<&str> {
    // Brackets come off a list as a program prints it: ['cat', 'dog'].
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(|inner| !inner.contains(']'));
    without_stop(without_last_comma(inner.unwrap_or(text))).split(COMMAS).map(str::trim).collect()
}

/// What is between a line's dashes, slashes or bullets.
pub fn between_signs(text: &str) -> Vec<String> {
    let words: Vec<&str> = without_stop(text).split(' ').collect();
    words.split(|word| SIGNS.contains(word)).filter(|piece| !piece.is_empty()).map(|piece| piece.join(" ")).collect()
}

/// A piece without its mark and its quotation marks.
pub fn entry(piece: &str) -> &str {
    let piece = clean::unmarked(piece);
    let within = |(open, close)| piece.strip_prefix::<char>(open)?.strip_suffix::<char>(close);
    QUOTES.into_iter().find_map(within).unwrap_or(piece)
}

/// Takes the pieces of each line. An "and" in a last piece is asked about: "fox and owl", but "Tom and Jerry".
pub fn take(lines: &[Vec<&str>], reader: &mut Reader) -> Option<()> {
    let doubtful = lines.iter().filter_map(|pieces| pieces[1..].last()).find(|last| at_and(last).is_some());
    let choices = unlabelled(&[Choice::EveryCell, Choice::WholeLines]);
    let divides = match doubtful {
        Some(last) => reader.ask(Topic::And, last, choices, None)? == Choice::EveryCell,
        None => false,
    };
    for pieces in lines {
        let [others @ .., last] = &pieces[..] else { continue };
        if others.is_empty() {
            reader.take(&[last]);
            continue;
        }
        let ending = at_and(last).filter(|_| divides).unwrap_or([after_and(last).unwrap_or(last), ""]);
        others.iter().chain(&ending).for_each(|piece| reader.take(&[entry(piece)]));
    }
    Some(())
}

/// A piece without its leading "and": in "cat, dog, and owl" the comma has already parted the entries.
fn after_and(piece: &str) -> Option<&str> {
    piece.split_once(' ').filter(|(word, _)| ANDS.contains(word)).map(|(_, rest)| rest)
}

fn at_and(piece: &str) -> Option<[&str; 2]> {
    let (before, after) = ANDS.iter().find_map(|and| piece.rsplit_once(&format!(" {and} ")))?;
    let is_quoted = QUOTES.iter().any(|&(open, close)| before.starts_with(open) && !before.ends_with(close));
    (!is_quoted && after_and(piece).is_none()).then_some([before, after])
}
