//! Finding a list in a spreadsheet's export: the separator, the heading row and the columns that count.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::kit::lists::Problem;
use crate::kit::talk::fold;

type Row = Vec<String>;

/// The headings of the column that holds the entries, folded.
const ENTRIES: &str = "text word words phrase charade charades action actions task tasks question block situation \
    riddle текст слово слова фраза шарада шарады задание задания вопрос брусок ситуация история данетка";
const PARTS: &str = "parts части";
const SOLUTIONS: &str = "solution answer разгадка ответ решение";
const HINTS: &str = "hint hints подсказка подсказки";
/// The heading row is looked for among this many.
const TOP_ROWS: usize = 10;
/// Stands for the separator of a table with one column.
const UNBROKEN: u8 = 0;

/// What a table holds for one pack.
pub struct Table {
    /// The cells of each entry, in the order that the pack wants them.
    pub entries: Vec<Row>,
    /// The first cell of each title and heading row.
    pub skipped: Vec<String>,
}

pub fn read(pack: &str, text: &str) -> Result<Table, Problem> {
    let mut rows = separated(text)?;
    let heading = heading_row(&rows);
    let mut top: Vec<Row> = rows.drain(..heading.map_or_else(|| unnamed_top(&rows), |at| at + 1)).collect();
    rows.retain(|row| filled(row) > 0);
    let columns = match heading {
        Some(at) => named_columns(pack, &top[at], &rows)?,
        None if pack != "situations" && rows.len() == 1 && filled(&rows[0]) > 1 && worded(&rows).len() > 1 => {
            rows = rows.remove(0).into_iter().map(|cell| vec![cell]).collect();
            vec![0]
        }
        None => unnamed_columns(pack, &rows)?,
    };
    top.retain(|row| filled(row) > 0);
    let entry = |row: &Row| columns.iter().map(|&column| row.get(column).cloned().unwrap_or_default()).collect();
    Ok(Table { entries: rows.iter().map(entry).collect(), skipped: top.iter().map(|row| first(row)).collect() })
}

/// A separator is believed if it gives a row of headings, or else if it divides most rows. Commas in
/// the sentences of a single column do neither.
fn separated(text: &str) -> Result<Vec<Row>, Problem> {
    if let Some((line, rest)) = text.split_once('\n')
        && let [b's', b'e', b'p', b'=', separator] = *line.as_bytes()
    {
        return split(rest, separator);
    }
    let (mut headed, mut likeliest, mut fault) = (None::<(usize, Vec<Row>)>, None, None);
    for separator in [b'\t', b';', b','].into_iter().filter(|separator| text.as_bytes().contains(separator)) {
        // Under the wrong separator, sound quotation marks can look broken.
        let Ok(rows) = split(text, separator).map_err(|problem| fault = Some(problem)) else { continue };
        let full = || rows.iter().filter(|row| filled(row) > 0);
        let divides_most = 2 * full().filter(|row| row.len() > 1).count() > full().count();
        match heading_row(&rows).filter(|&at| rows[at].len() > 1) {
            Some(at) if headed.as_ref().is_none_or(|(highest, _)| at < *highest) => headed = Some((at, rows)),
            _ if divides_most && likeliest.is_none() => likeliest = Some(rows),
            _ => {}
        }
    }
    match (headed, split(text, UNBROKEN), likeliest) {
        (Some((_, rows)), ..) => Ok(rows),
        (_, Ok(whole), _) if heading_row(&whole).is_some() => Ok(whole),
        (.., Some(rows)) => Ok(rows),
        (_, whole, _) => fault.map_or(whole, Err),
    }
}

/// An empty line is kept as an empty row, since it sets a title apart.
fn split(text: &str, separator: u8) -> Result<Vec<Row>, Problem> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let text = format!("{text}\n");
    let (mut input, mut buffer) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut rows, mut row) = (Vec::new(), Row::new());
    while !input.is_empty() {
        if row.is_empty() && input[0] == b'\n' {
            rows.push(Row::new());
        }
        let (result, read, written) = reader.read_field(input, &mut buffer);
        let cell = String::from_utf8_lossy(&buffer[..written]);
        match result {
            ReadFieldResult::Field { record_end } => {
                row.push(cell.trim().into());
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
            }
            // Even the last line break didn't end the cell.
            _ if written > 0 => return Err(Problem::OpenQuote(cell.lines().next().unwrap_or_default().into())),
            _ => break,
        }
        input = &input[read..];
    }
    Ok(rows)
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn first(row: &[String]) -> String {
    row.iter().find(|cell| !cell.is_empty()).cloned().unwrap_or_default()
}

fn is_number(cell: &str) -> bool {
    cell.contains(|sign: char| sign.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// "Hint 2" and "Слово:" count.
fn is_one_of(headings: &str, cell: &str) -> bool {
    let name = fold(cell.trim_end_matches([':', ' ', '1', '2']));
    headings.split(' ').any(|heading| heading == name)
}

/// "Word" is a word too, so it is a heading only at the top, or under what can only be a title.
fn heading_row(rows: &[Row]) -> Option<usize> {
    let is_heading = |&at: &usize| {
        let (row, above) = (&rows[at], &rows[..at]);
        let titles = above.iter().filter(|row| filled(row) > 0).count();
        let set_apart = titles <= 2 && above.last().is_some_and(|row| filled(row) == 0);
        row.iter().any(|cell| is_one_of(ENTRIES, cell) || is_one_of(PARTS, cell))
            && !row.iter().any(|cell| is_number(cell))
            && (set_apart || above.iter().all(|title| filled(title) < filled(row)))
    };
    let mut candidates = (0..rows.len().min(TOP_ROWS)).filter(is_heading);
    // A title may be one of the headings too: "Words", above "Word" and "Level".
    candidates.clone().find(|&at| filled(&rows[at]) > 1).or_else(|| candidates.next())
}

/// How many rows stand above the entries of a table whose headings, if any, we don't know.
fn unnamed_top(rows: &[Row]) -> usize {
    let next_filled = |from: usize| (from..rows.len()).find(|&at| filled(&rows[at]) > 0);
    let Some(mut start) = next_filled(0) else { return 0 };
    if let Some(next) = next_filled(start + 1).filter(|&at| at > start + 1 && filled(&rows[at]) > filled(&rows[start]))
    {
        start = next;
    }
    let (top, below) = (&rows[start], &rows[start + 1..]);
    let heads_numbers = |(column, cell): (usize, &String)| {
        let mut under = below.iter().map_while(|row| row.get(column)).filter(|cell| !cell.is_empty()).peekable();
        !cell.is_empty() && !is_number(cell) && under.peek().is_some() && under.all(|cell| is_number(cell))
    };
    start + usize::from(top.len() > 1 && top.iter().enumerate().any(heads_numbers))
}

fn named_columns(pack: &str, heading: &[String], rows: &[Row]) -> Result<Vec<usize>, Problem> {
    if let Some(row) = rows.iter().find(|row| row.iter().skip(heading.len()).any(|cell| !cell.is_empty())) {
        return Err(Problem::LongRow(first(row)));
    }
    let named = |headings| (0..heading.len()).filter(|&at| is_one_of(headings, &heading[at])).collect::<Vec<_>>();
    let (entries, parts) = (named(ENTRIES), named(PARTS));
    let mut columns = if entries.is_empty() || (pack == "charades" && !parts.is_empty()) { parts } else { entries };
    if let [one, other, ..] = columns[..] {
        return Err(Problem::Columns(heading[one].clone(), heading[other].clone()));
    }
    if pack == "situations"
        && let Some(&solution) = named(SOLUTIONS).first()
    {
        columns.push(solution);
        columns.extend(named(HINTS).into_iter().take(2));
    }
    Ok(columns)
}

fn unnamed_columns(pack: &str, rows: &[Row]) -> Result<Vec<usize>, Problem> {
    let columns = worded(rows);
    let sample = |column: usize| rows.iter().find_map(|row| row.get(column).filter(|cell| !cell.is_empty()).cloned());
    let quote = |one, other| Problem::Columns(sample(one).unwrap_or_default(), sample(other).unwrap_or_default());
    match (pack, &columns[..]) {
        (_, []) => Ok(vec![0]),
        (_, [_]) | ("situations", [_, _] | [_, _, _] | [_, _, _, _]) => Ok(columns),
        (_, &[one, other, ..]) => Err(quote(one, other)),
    }
}

/// The columns that hold more than numbers.
fn worded(rows: &[Row]) -> Vec<usize> {
    let mut worded = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        worded.iter_mut().zip(row).for_each(|(worded, cell)| *worded |= !cell.is_empty() && !is_number(cell));
    }
    (0..worded.len()).filter(|&column| worded[column]).collect()
}
