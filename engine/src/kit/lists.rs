//! Users' own items for a pack, as they type or paste them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::packs::{cell, key};
use super::talk::{LONGEST_TEXT, LONGEST_WORD, Refusal, tidy, two_parts};

/// The most entries in a list.
pub const MOST_ENTRIES: usize = 20_000;
/// The most bytes in a list, as a file or as UTF-8: a megabyte.
pub const LARGEST: usize = 1 << 20;

/// The lines of a riddle, in order.
const RIDDLE: [&str; 4] = ["text", "solution", "hint1", "hint2"];
const COMMAS: [char; 2] = [',', ';'];

/// Why a list can't be read. Each text is quoted from it.
#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    /// The entry with this first line can't be an item.
    Entry(String, Refusal),
    /// It is over [`LARGEST`].
    TooBig,
    /// It has more than [`MOST_ENTRIES`].
    TooMany,
    /// The file is a document or a picture.
    NotText,
    /// The file's encoding can't be told.
    Encoding,
    /// Most lines of the file, like this one, may be one entry or several.
    Commas(String),
    /// The cell that starts so opens a quotation mark and never closes it.
    OpenQuote(String),
    /// The row that starts so has more cells than there are headings.
    LongRow(String),
    /// Either of the columns that start so may be the one that is meant.
    Columns(String, String),
}

/// The items in `text`, without repeats: the first spelling stays.
///
/// An entry is a line, less any bullet or number. Words and charades may also be one line with commas.
/// A riddle is a paragraph (the situation, the solution, up to two hints), or those as a row of cells.
pub fn read(pack: &str, text: &str) -> Result<Vec<Value>, Problem> {
    gather(pack, &entries(pack, &cleaned(text)?)).map(|(items, _)| items)
}

/// Items as text that [`read`] gives back. They get bullets if they would be misread without.
pub fn write(pack: &str, items: &[Value]) -> String {
    let text = |bullet: &str| {
        let entry = |item| {
            let cells = columns(pack).iter().map(|column| cell(item, column)).filter(|cell| !cell.is_empty());
            cells.map(|cell| format!("{bullet}{cell}")).collect::<Vec<_>>().join("\n")
        };
        items.iter().map(entry).collect::<Vec<_>>().join(if pack == "situations" { "\n\n" } else { "\n" })
    };
    let plain = text("");
    let misread = plain.lines().any(|line| unmarked(line) != line)
        || plain.lines().next().is_some_and(|line| is_title(pack, line))
        || doubtful_line(pack, &plain).is_some();
    if misread { text("• ") } else { plain }
}

/// The columns of a pack that players fill.
pub(crate) fn columns(pack: &str) -> &'static [&'static str] {
    match pack {
        "situations" => &RIDDLE,
        "charades" => &["parts"],
        _ => &["text"],
    }
}

/// Text of a size that we take, with one kind of line break and nothing invisible.
pub(crate) fn cleaned(text: &str) -> Result<String, Problem> {
    if text.len() > LARGEST {
        return Err(Problem::TooBig);
    }
    let shows = |&sign: &char| !matches!(sign, '\u{feff}' | '\u{200b}') && (sign.is_whitespace() || !sign.is_control());
    Ok(text.replace("\r\n", "\n").chars().filter(shows).map(|sign| if sign == '\r' { '\n' } else { sign }).collect())
}

/// The lines or cells of each entry.
pub(crate) fn entries<'a>(pack: &str, text: &'a str) -> Vec<Vec<&'a str>> {
    let lines: Vec<&str> = text.trim().lines().map(unmarked).collect();
    match (pack, &lines[..]) {
        ("situations", _) if lines.iter().all(|line| line.is_empty() || line.contains('\t')) => {
            lines.iter().map(|line| line.split('\t').collect()).collect()
        }
        ("situations", _) => lines.split(|line| line.is_empty()).map(Vec::from).collect(),
        (_, [line]) if doubtful_line(pack, text).is_some() => line.split(COMMAS).map(|entry| vec![entry]).collect(),
        _ => lines.iter().map(|line| line.split('\t').take(1).collect()).collect(),
    }
}

/// The items, and how many repeats were dropped.
pub(crate) fn gather(pack: &str, entries: &[Vec<&str>]) -> Result<(Vec<Value>, usize), Problem> {
    let (mut items, mut keys, mut repeats) = (Vec::new(), BTreeSet::new(), 0);
    for entry in entries.iter().filter(|entry| entry.iter().any(|line| !line.trim().is_empty())) {
        let item = item(pack, entry).map_err(|why| Problem::Entry(entry[0].trim().into(), why))?;
        if !keys.insert(key(&item)) {
            repeats += 1;
        } else if items.len() == MOST_ENTRIES {
            return Err(Problem::TooMany);
        } else {
            items.push(item);
        }
    }
    Ok((items, repeats))
}

/// The first line of words with commas and no bullet, if most lines are like that.
pub(crate) fn doubtful_line<'a>(pack: &str, text: &'a str) -> Option<&'a str> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut doubtful = lines.clone().filter(|line| unmarked(line) == *line && bare(line).contains(COMMAS));
    let most = is_of_words(pack) && 2 * doubtful.clone().count() > lines.count();
    doubtful.next().filter(|_| most)
}

/// Whether the first line of a file introduces the rest.
pub(crate) fn is_title(pack: &str, line: &str) -> bool {
    pack != "situations" && unmarked(line) == line.trim() && line.trim().ends_with(':')
}

fn is_of_words(pack: &str) -> bool {
    matches!(pack, "words" | "charades")
}

/// A word without the comma that led on to the next.
fn bare(entry: &str) -> &str {
    entry.trim_end_matches(|sign: char| COMMAS.contains(&sign) || sign.is_whitespace())
}

fn item(pack: &str, entry: &[&str]) -> Result<Value, Refusal> {
    match pack {
        "words" => Ok(json!({ "text": tidy(bare(entry[0]), LONGEST_WORD)? })),
        "charades" => {
            two_parts(bare(entry[0])).map(|parts| json!({ "text": parts.concat(), "parts": parts.join("+") }))
        }
        "situations" if entry.get(1).is_none_or(|solution| solution.trim().is_empty()) => Err(Refusal::NoSolution),
        "situations" => {
            // Lines past the fourth join the last hint, so that nothing typed is lost.
            let (first, rest) = entry.split_at(entry.len().min(RIDDLE.len() - 1));
            let rest = rest.join(" ");
            let hints = first[2..].iter().copied().chain([&*rest]).filter(|hint| !hint.trim().is_empty());
            let lines = first[..2].iter().copied().chain(hints);
            let mut riddle = json!({});
            for (column, line) in RIDDLE.into_iter().zip(lines) {
                riddle[column] = tidy(line, LONGEST_TEXT)?.into();
            }
            Ok(riddle)
        }
        _ => Ok(json!({ "text": tidy(entry[0], LONGEST_TEXT)? })),
    }
}

/// A line without the bullet or number that a list in a note or a chat gives it.
pub(crate) fn unmarked(line: &str) -> &str {
    let line = line.trim();
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_number = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < line.len());
    let after_mark = after_number.or(line.strip_prefix(['•', '-', '–', '—', '*']));
    after_mark.filter(|rest| rest.starts_with(char::is_whitespace)).unwrap_or(line).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(pack: &str, text: &str) -> Vec<String> {
        read(pack, text).unwrap().iter().map(|item| cell(item, "text").to_owned()).collect()
    }

    #[test]
    fn words_come_as_lines_bullets_numbers_cells_or_one_line_with_commas() {
        for text in [
            "\u{feff}ёжик\r\nНовый  год\r\nкто-то\r\n",
            "• ёжик\n- Новый год\n* кто-то",
            "1. ёжик \n\n2) Новый год\n\n10. кто-то",
            "ёжик\t1\nНовый год\t2\nкто-то\t3",
            "ёжик, Новый год; кто-то,",
        ] {
            assert_eq!(texts("words", text), ["ёжик", "Новый год", "кто-то"], "{text}");
        }
    }

    #[test]
    fn a_repeat_is_found_whatever_its_case_or_its_e_and_the_first_spelling_stays() {
        assert_eq!(texts("words", "ёжик\nЕжик\nЁЖИК"), ["ёжик"]);
    }

    #[test]
    fn markup_numbers_and_the_commas_of_a_sentence_stay_as_typed() {
        assert_eq!(texts("words", "<b>bold</b>\n3.14\n-1\n{ $name }"), ["<b>bold</b>", "3.14", "-1", "{ $name }"]);
        assert_eq!(texts("training", "Sit down, then wave"), ["Sit down, then wave"]);
    }

    #[test]
    fn a_charade_is_two_parts_that_spell_its_word() {
        assert_eq!(read("charades", "car + pet"), Ok(vec![json!({ "text": "carpet", "parts": "car+pet" })]));
        let bad = Problem::Entry("carpet".into(), Refusal::NotTwoParts);
        assert_eq!(read("charades", "sea+son\ncarpet"), Err(bad));
    }

    #[test]
    fn a_riddle_is_a_paragraph_or_a_row_and_needs_a_solution() {
        let riddles = vec![
            json!({ "text": "Why?", "solution": "Because.", "hint1": "One", "hint2": "Two Three" }),
            json!({ "text": "Who?", "solution": "She." }),
        ];
        assert_eq!(read("situations", "Why?\nBecause.\nOne\nTwo\nThree\n\n\nWho?\nShe.").as_ref(), Ok(&riddles));
        assert_eq!(read("situations", "Why?\tBecause.\tOne\tTwo Three\nWho?\tShe.").as_ref(), Ok(&riddles));
        assert_eq!(read("situations", &write("situations", &riddles)), Ok(riddles));
        assert_eq!(read("situations", "Why?"), Err(Problem::Entry("Why?".into(), Refusal::NoSolution)));
    }

    #[test]
    fn an_entry_that_is_too_long_is_named() {
        let entry = "a".repeat(LONGEST_WORD + 1);
        assert_eq!(read("words", &entry), Err(Problem::Entry(entry, Refusal::TooLong(LONGEST_WORD))));
    }
}
