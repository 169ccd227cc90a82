//! Telling headings and totals from entries, in English and Russian.

use std::ops::Range;

use engine::kit::talk::fold;
use engine::pack::Layout;

use crate::cells::{Cell, Row, filled, first, is_blank, is_tight};
use crate::reader::is_prose;

// The usual headings of columns, as `fold` gives them. English ones are singular, since a final s is ignored.
const WORDS: &str = "text word phrase term текст слово слова фраза фразы термин";
const CHARADES: &str = "text word charade part текст слово слова шарада шарады части";
const TASKS: &str = "text action task question block dare текст задание задания вопрос вопросы действие брусок";
const STORIES: &str = "text riddle question situation story stories puzzle текст данетка данетки загадка загадки \
    вопрос вопросы ситуация история условие";
pub const PARTS: &str = "part части";
pub const SOLUTIONS: &str = "solution answer разгадка разгадки отгадка ответ ответы решение";
pub const HINTS: &str = "hint clue подсказка подсказки";
/// Columns that often stand beside the list.
const OTHERS: &str = "# № id no n number level difficulty theme topic category title name note comment definition \
    translation meaning score point date front back english russian номер уровень сложность тема категория название \
    примечание комментарий определение перевод значение очки баллы дата английский русский";
/// What a spreadsheet has in place of a number.
const NO_NUMBER: &str = "n/a #n/a na nan н/д #н/д - – — ?";
const TOTALS: &str = "total subtotal grand sum итого итог всего сумма";

/// Headings are looked for among this many rows.
const TOP_ROWS: usize = 12;
/// A column is judged by this many rows.
const SAMPLE: usize = 50;

/// The headings of the column that holds a pack's entries.
pub fn of_entries(layout: Layout) -> &'static str {
    match layout {
        Layout::Word => WORDS,
        Layout::TwoParts => CHARADES,
        Layout::Sentence => TASKS,
        Layout::QuestionAndAnswer => STORIES,
    }
}

/// Whether `text` is one of the space-separated `headings`. "Hint 2", "ANSWERS", "Слово:" and "Word (en)" count.
pub fn is_one_of(headings: &str, text: &str) -> bool {
    let name = text.split(['(', '[']).next().unwrap_or_default();
    let name =
        fold(name.trim_matches(|sign: char| sign.is_whitespace() || sign.is_ascii_digit() || ":._*".contains(sign)));
    headings.split(' ').any(|heading| heading == name || name.strip_suffix('s') == Some(heading))
}

/// How many of the cells are the usual names of columns.
pub fn known(layout: Layout, row: &[Cell]) -> usize {
    let lists = [of_entries(layout), SOLUTIONS, HINTS, OTHERS];
    filled(row).filter(|cell| lists.iter().any(|headings| is_one_of(headings, &cell.text))).count()
}

/// The rows of headings in a table of several columns. Whatever is above them is a title.
pub fn find(layout: Layout, rows: &[Row]) -> Option<Range<usize>> {
    let last = rows.iter().rposition(|row| !is_blank(row))?;
    let could_head = |&at: &usize| rows[at].len() > 1 && !is_blank(&rows[at]) && !rows[at].iter().any(Cell::is_number);
    let names_entries = |at: usize| rows[at].iter().any(|cell| is_one_of(of_entries(layout), &cell.text));
    let mostly_known = |at: usize| {
        let known = known(layout, &rows[at]);
        known >= 2 && (is_tight(&rows[at]) || 2 * known > filled(&rows[at]).count())
    };
    let titles = |at: usize| rows[..at].iter().filter(|row| !is_blank(row));
    let is_on_top = |at: usize| {
        titles(at).all(|title| filled(title).count() < filled(&rows[at]).count())
            || (titles(at).count() <= 3 && is_blank(&rows[at - 1]))
    };
    let is_certain = |&at: &usize| {
        let beside_others = filled(&rows[at]).count() > 1 && heads_numbers(rows, at);
        names_entries(at) && (mostly_known(at) || beside_others) && (is_on_top(at) || titles(at).count() <= 3)
    };
    let is_likely = |&at: &usize| {
        let looks_so = names_entries(at) || heads_numbers(rows, at) || (is_prose(layout) && heads_sentences(rows, at));
        is_on_top(at) && titles(at).count() <= 3 && (mostly_known(at) || (looks_so && is_tight(&rows[at])))
    };
    let is_all_known = known(layout, &rows[last]) == filled(&rows[last]).count() && mostly_known(last);
    let heads_nothing = titles(last).next().is_none() && is_all_known && is_tight(&rows[last]);
    let mut candidates = (0..last.min(TOP_ROWS)).chain(heads_nothing.then_some(last)).filter(could_head);
    let start = candidates.clone().find(is_certain).or_else(|| candidates.find(is_likely))?;

    let gives_units = |at: usize| filled(&rows[at]).all(|cell| cell.text.starts_with(['(', '[']));
    // An entry with "n/a" for its number stands above numbers too, so that alone makes no second row of headings.
    let adds_names =
        |at: usize| known(layout, &rows[at]) > 0 || filled(&rows[at]).count() > filled(&rows[start]).count();
    let heads_too = |at: &usize| {
        let looks_so = mostly_known(*at) || (heads_numbers(rows, *at) && adds_names(*at)) || gives_units(*at);
        could_head(at) && rows[*at].len() <= rows[start].len() && looks_so
    };
    let second = (start + 1..last).find(|&at| !is_blank(&rows[at])).filter(heads_too);
    Some(start..second.unwrap_or(start) + 1)
}

fn column_under(rows: &[Row], at: usize, column: usize) -> impl Iterator<Item = &Cell> + Clone {
    rows[at + 1..].iter().take(SAMPLE).filter_map(move |row| row.get(column)).filter(|cell| !cell.text.is_empty())
}

fn heads_numbers(rows: &[Row], at: usize) -> bool {
    rows[at].iter().enumerate().any(|(column, cell)| {
        let under = column_under(rows, at, column);
        cell.has_words()
            && !is_one_of(NO_NUMBER, &cell.text)
            && 2 * under.clone().filter(|cell| cell.is_number()).count() > under.count()
    })
}

/// Whether each cell is one bare word, and some column under them is all sentences.
fn heads_sentences(rows: &[Row], at: usize) -> bool {
    let is_label = |cell: &Cell| cell.text.chars().all(|sign| sign.is_alphanumeric() || sign == '_');
    let has_sentences = |column: usize| {
        let mut under = column_under(rows, at, column).peekable();
        under.peek().is_some() && under.all(|cell| cell.text.split(' ').count() > 2)
    };
    filled(&rows[at]).count() > 1 && filled(&rows[at]).all(is_label) && (0..rows[at].len()).any(has_sentences)
}

/// Whether a row sums up those above it: "Total: 5", or "Итого" beside numbers or empty cells.
pub fn is_total(row: &[Cell]) -> bool {
    let label = fold(first(row));
    let mut words = label.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    let is_label = words.next().is_some_and(|word| is_one_of(TOTALS, word));
    let counts =
        label.contains(|sign: char| sign.is_ascii_digit()) && !label.starts_with(|sign: char| sign.is_ascii_digit());
    let stands_alone = words.clone().all(|word| is_one_of(TOTALS, word));
    let is_sum = if counts { words.count() <= 1 } else { stands_alone && row.len() > 1 };
    is_label && is_sum && filled(row).skip(1).all(|cell| cell.text.starts_with(|sign: char| !sign.is_alphabetic()))
}
