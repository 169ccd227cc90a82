//! Takes off what surrounds a list in a note or a chat: invisible signs, code fences, comments and bullets.

use crate::reader::Reader;
use crate::{LARGEST, Problem};

/// A line that starts with this is taken exactly as it stands, so any list can be written out and read back.
pub const BULLET: char = '•';
/// How the documents start whose bytes can pass for text.
const DOCUMENTS: [&str; 3] = ["PK\x03\x04", "%PDF-", "{\\rtf"];

/// Whether `text` is text at all, and of a size that a list may have.
pub fn check(text: &str) -> Result<(), Problem> {
    if DOCUMENTS.iter().any(|start| text.starts_with(start)) || text.trim_end_matches('\0').contains('\0') {
        return Err(Problem::NotText);
    }
    if text.len() > LARGEST { Err(Problem::TooBig) } else { Ok(()) }
}

/// Text that passes [`check`], with one kind of line break and nothing invisible.
pub fn plain(text: &str) -> Result<String, Problem> {
    check(text)?;
    let shown = |sign: char| match sign {
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => None,
        _ => (sign.is_whitespace() || !sign.is_control()).then_some(sign),
    };
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let ended = line.strip_suffix('\n').map(|line| line.trim_end_matches('\r'));
        plain.extend(ended.unwrap_or(line).chars().filter_map(shown).chain(ended.map(|_| '\n')));
    }
    Ok(plain)
}

/// The lines that may hold entries.
pub struct Body {
    pub text: String,
    /// Whether a Markdown table's rule was among them, which marks the row above it as the headings.
    pub ruled: bool,
}

/// Drops fences and the chat around them, and comments. A drawn rule becomes an empty line.
pub fn body(text: &str, reader: &mut Reader) -> Body {
    let mut body = Body { text: String::with_capacity(text.len() + 1), ruled: false };
    let mut outside = text.lines().filter(|line| is_fence(line)).count() > 1;
    let fenced = outside;
    for line in text.lines() {
        if is_fence(line) {
            outside = fenced && !outside;
        } else if is_rule(line) {
            body.ruled |= line.contains('|');
        } else if !line.trim().is_empty() && (outside || is_comment(line)) && reader.skips(line) {
            continue;
        } else {
            body.text += line;
        }
        body.text.push('\n');
    }
    body
}

fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~"));
    language.is_some_and(|language| language.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphanumeric))
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |sign: char| "-=_*—─".contains(sign);
    line.chars().all(|sign| is_stroke(sign) || "|:+ \t".contains(sign)) && line.matches(is_stroke).count() >= 3
}

/// Whether a line starts with `//` or `#`. But a `#` before a separator heads a column of numbers, and one before a digit numbers an entry.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_cell = |rest: &str| {
        rest.starts_with(|sign: char| sign.is_ascii_digit())
            || rest.trim_start_matches(' ').starts_with([',', ';', '\t', '|'])
    };
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !is_cell(rest))
}

/// What follows a line's bullet, number or checkbox, if it has one.
pub fn after_mark(line: &str) -> Option<&str> {
    let line = line.trim();
    if let Some(rest) = line.strip_prefix(BULLET) {
        return Some(rest.trim_start());
    }
    let bullet = line.strip_prefix(['-', '–', '—', '*', '+', '·', '◦', '▪', '●', '‣', '>', '☐', '☑', '✓', '✔']);
    let rest = after_number(line).or(bullet.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace)));
    let unticked = rest.unwrap_or(line).trim_start();
    let ticked = ["[ ]", "[x]", "[X]"].iter().find_map(|tick| unticked.strip_prefix(tick));
    ticked.or(rest).map(str::trim_start)
}

/// What follows `1.`, `1)`, `(1)`, `#1` or `№1`. The point of 3.14 numbers nothing.
pub fn after_number(line: &str) -> Option<&str> {
    let line = line.trim();
    let digits = line.strip_prefix(['(', '#', '№']).unwrap_or(line);
    let rest = digits.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let closed = rest.strip_prefix(['.', ')']).or(rest.strip_prefix(' ').filter(|_| line.starts_with(['#', '№'])));
    closed.filter(|after| rest.len() < digits.len() && !after.starts_with(|sign: char| sign.is_ascii_digit()))
}

/// A line without its mark, and without the stars that make it bold in a chat.
pub fn unmarked(line: &str) -> &str {
    let rest = after_mark(line).unwrap_or(line.trim());
    if is_exact(line) {
        return rest;
    }
    let within = |sign: &&str| rest.strip_prefix(*sign)?.strip_suffix(*sign).filter(|inner| !inner.contains(*sign));
    ["**", "__", "`"].iter().find_map(within).unwrap_or(rest)
}

/// A line without the stars around its bold words. Those within a word, as in `2**3`, stay.
pub fn without_bold(line: &str) -> String {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some((before, tail)) = rest.split_once("**")
        && let Some((bold, after)) = tail.split_once("**")
        && !before.ends_with(char::is_alphanumeric)
        && !after.starts_with(char::is_alphanumeric)
        && bold.contains(char::is_alphanumeric)
        && bold.trim() == bold
    {
        plain.extend([before, bold]);
        rest = after;
    }
    plain + rest
}

/// Whether the line starts with [`BULLET`].
pub fn is_exact(line: &str) -> bool {
    line.trim_start().starts_with(BULLET)
}
