//! Users' own items for a pack, as they type or paste them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::packs::{cell, key};
use super::talk::{LONGEST_TEXT, LONGEST_WORD, Refusal, tidy, two_parts};

/// The lines of a riddle, in order.
const RIDDLE: [&str; 4] = ["text", "solution", "hint1", "hint2"];

/// An entry that can't be an item.
#[derive(Debug, PartialEq, Eq)]
pub struct BadEntry {
    /// Its first line.
    pub entry: String,
    /// What is wrong with it.
    pub why: Refusal,
}

/// The items in `text`, without repeats: the first spelling stays.
///
/// An entry is a line, less any bullet or number. Words and charades may also be one line with commas.
/// A riddle is a paragraph (the situation, the solution, up to two hints), or those as a row of cells.
pub fn read(pack: &str, text: &str) -> Result<Vec<Value>, BadEntry> {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').trim().lines().map(unmarked).collect();
    let entries: Vec<Vec<&str>> = match (pack, &lines[..]) {
        ("situations", _) if lines.iter().all(|line| line.is_empty() || line.contains('\t')) => {
            lines.iter().map(|line| line.split('\t').collect()).collect()
        }
        ("situations", _) => lines.split(|line| line.is_empty()).map(Vec::from).collect(),
        ("words" | "charades", [line]) => line.split([',', ';']).map(|entry| vec![entry]).collect(),
        _ => lines.iter().map(|line| line.split('\t').take(1).collect()).collect(),
    };
    let (mut items, mut keys) = (Vec::new(), BTreeSet::new());
    for entry in entries.iter().filter(|entry| entry.iter().any(|line| !line.trim().is_empty())) {
        let item = item(pack, entry).map_err(|why| BadEntry { entry: entry[0].trim().into(), why })?;
        if keys.insert(key(&item)) {
            items.push(item);
        }
    }
    Ok(items)
}

/// Items as text that [`read`] gives back.
pub fn write(pack: &str, items: &[Value]) -> String {
    let (columns, gap) = match pack {
        "situations" => (&RIDDLE[..], "\n\n"),
        "charades" => (&["parts"][..], "\n"),
        _ => (&["text"][..], "\n"),
    };
    let entry = |item| columns.iter().map(|column| cell(item, column)).collect::<Vec<_>>().join("\n");
    items.iter().map(|item| entry(item).trim_end().to_owned()).collect::<Vec<_>>().join(gap)
}

fn item(pack: &str, entry: &[&str]) -> Result<Value, Refusal> {
    match pack {
        "words" => Ok(json!({ "text": tidy(entry[0], LONGEST_WORD)? })),
        "charades" => two_parts(entry[0]).map(|parts| json!({ "text": parts.concat(), "parts": parts.join("+") })),
        "situations" if entry.len() < 2 => Err(Refusal::NoSolution),
        "situations" => {
            // Lines past the fourth join the last hint, so that nothing typed is lost.
            let (first, rest) = entry.split_at(entry.len().min(RIDDLE.len() - 1));
            let rest = rest.join(" ");
            let lines = first.iter().copied().chain(Some(rest.trim()).filter(|rest| !rest.is_empty()));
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
fn unmarked(line: &str) -> &str {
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
        let bad = BadEntry { entry: "carpet".into(), why: Refusal::NotTwoParts };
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
        assert_eq!(read("situations", "Why?").unwrap_err().why, Refusal::NoSolution);
    }

    #[test]
    fn an_entry_that_is_too_long_is_named() {
        let entry = "a".repeat(LONGEST_WORD + 1);
        assert_eq!(read("words", &entry), Err(BadEntry { entry, why: Refusal::TooLong(LONGEST_WORD) }));
    }
}
