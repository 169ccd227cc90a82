//! A list in a table: finding the separator, the rows that count, and the columns.

use engine::pack::Layout;

use crate::cells::{self, Cell, Row, filled, first, is_blank, is_tight, worded};
use crate::clean::{self, Body};
use crate::headings::{self, HINTS, PARTS, SOLUTIONS, is_one_of};
use crate::reader::{COMMAS, Reader, is_prose, unlabelled};
use crate::{Choice, Topic, export, series};

/// The separators of cells, the most trusted first.
const SEPARATORS: [u8; 4] = [b'\t', b'|', b';', b','];
/// No more columns than this are offered to choose from.
const MOST_CHOICES: usize = 24;

#[derive(Default)]
pub struct Table {
    /// The headings; empty if there are none.
    pub names: Vec<String>,
    /// The entries' rows, none of them blank.
    pub rows: Vec<Row>,
    /// The comma or semicolon between the cells, which may after all be part of the entries.
    pub comma: Option<char>,
    /// Whether the first row may be headings that weren't recognised.
    pub may_have_headings: bool,
}

/// The table in `body`, if it is one. A separator is believed if it gives a row of headings, or else if it divides
/// most rows as the commas of a sentence don't.
pub fn find(body: &Body, reader: &mut Reader) -> Option<Table> {
    let (text, layout) = (body.text.trim_start_matches('\n'), reader.pack.layout);
    if let Some(table) = export::own_table(text, reader.pack) {
        return Some(table);
    }
    if let Some((line, rest)) = text.split_once('\n')
        && let [b's', b'e', b'p', b'=', separator] = *line.trim_matches(['"', ' ']).as_bytes()
    {
        return Some(shape(cells::split(rest, separator), separator, false, reader));
    }
    let divides = |separator: u8, line: &str| match (separator, clean::after_mark(line)) {
        (b'\t', rest) => rest.unwrap_or(line.trim()).contains('\t'),
        (_, rest) => rest.is_none() && line.contains(char::from(separator)),
    };
    let (mut headed, mut likely) = (None::<(usize, u8)>, None);
    for separator in SEPARATORS.into_iter().filter(|&separator| text.lines().any(|line| divides(separator, line))) {
        let rows = cells::split(text, separator);
        match headings::find(layout, &rows).map(|headings| headings.start) {
            _ if separator == b'|' && body.ruled => return Some(shape(rows, separator, true, reader)),
            Some(at) if headed.is_none_or(|(highest, _)| at < highest) => headed = Some((at, separator)),
            _ if likely.is_none() && is_table(layout, &rows, separator) => likely = Some(separator),
            _ => {}
        }
    }
    let separator = headed.map(|(_, separator)| separator).or(likely)?;
    Some(shape(cells::split(text, separator), separator, false, reader))
}

fn is_table(layout: Layout, rows: &[Row], separator: u8) -> bool {
    let full = || rows.iter().filter(|row| !is_blank(row) && !is_title(row));
    let most = |is_so: fn(&Row) -> bool| 2 * full().filter(|row| is_so(row)).count() > full().count();
    match separator {
        b'\t' => !is_prose(layout) || most(|row| row.len() > 1),
        b'|' => most(|row| row.len() > 1),
        // "Pay 1,000" is a task, not a row.
        b',' if is_prose(layout) && full().count() == 1 => {
            full().all(|row| is_tight(row) && !row.iter().any(Cell::is_number))
        }
        _ if most(|row| is_tight(row)) => true,
        _ => !is_prose(layout) && full().count() > 1 && most(|row| row.len() > 1) && worded(rows).len() == 1,
    }
}

fn is_title(row: &[Cell]) -> bool {
    filled(row).count() == 1 && first(row).ends_with(':')
}

/// Takes off the titles, headings, totals and footnotes.
fn shape(mut rows: Vec<Row>, separator: u8, ruled: bool, reader: &mut Reader) -> Table {
    let layout = reader.pack.layout;
    let above_rule = || rows.iter().position(|row| row.len() > 1).filter(|_| ruled).map(|at| at..at + 1);
    let headings = above_rule().or_else(|| headings::find(layout, &rows)).unwrap_or_default();
    let naming = rows[headings.clone()].iter().max_by_key(|row| (headings::known(layout, row), filled(row).count()));
    let names: Vec<String> = naming.into_iter().flatten().map(|cell| cell.entry().into()).collect();

    // A lone cell that an empty line sets apart from a wider table is a title or a footnote.
    let is_wide = |row: &Row| filled(row).count() > 1;
    let (top, bottom) = (rows.iter().position(is_wide), rows.iter().rposition(is_wide));
    let start = top.and_then(|top| rows[..top].iter().rposition(|row| is_blank(row))).unwrap_or(0);
    let gap = bottom
        .filter(|&bottom| bottom >= headings.end)
        .and_then(|bottom| (bottom..rows.len()).find(|&at| is_blank(&rows[at])));
    let is_note = |row: &Row| row.len() == 1 || first(row).split(' ').count() > 2 || is_blank(row);
    let end = gap.filter(|&gap| rows[gap..].iter().all(is_note)).unwrap_or(rows.len());
    let last = rows[..end].iter().rposition(|row| !is_blank(row));

    let mut positions = 0..;
    rows.retain(|row| {
        let at = positions.next().unwrap_or_default();
        let repeats_names = !names.is_empty() && row.iter().map(Cell::entry).eq(&names);
        let sums_up = (Some(at) >= last && at > headings.end) && headings::is_total(row);
        let is_extra = at < start.max(headings.end) || at >= end || repeats_names || sums_up || is_title(row);
        !(is_blank(row) || (is_extra && reader.skips(first(row))))
    });
    let comma = Some(char::from(separator)).filter(|separator| COMMAS.contains(separator));
    if let Some(comma) = comma.filter(|_| !names.is_empty()) {
        rows.iter_mut().for_each(|row| rejoin(row, names.len(), comma));
    }
    Table { may_have_headings: names.is_empty(), names, rows, comma }
}

/// Mends a row that is too long because a sentence in it has commas and no quotation marks.
fn rejoin(row: &mut Row, width: usize, comma: char) {
    let mut surplus =
        row.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| (last + 1).saturating_sub(width));
    row.dedup_by(|cell, before| {
        let joins = surplus > 0 && cell.spaced;
        if joins {
            before.text.extend([comma, ' '].into_iter().chain(cell.text.chars()));
            surplus -= 1;
        }
        joins
    });
}

impl Table {
    /// Gives the table's entries to `reader`. Returns `None` if it stopped at a question.
    pub fn read(mut self, reader: &mut Reader) -> Option<()> {
        if self.may_have_headings && self.rows.len() > 1 && self.rows[0].iter().all(|cell| !cell.is_number()) {
            let headed = worded(&self.rows).len() > 1
                && reader.leaves_out(Topic::Heading, first(&self.rows[0]), Some(Choice::Keep))?;
            if headed {
                self.names = self.rows.remove(0).iter().map(|cell| cell.text.clone()).collect();
            }
        }
        if reader.pack.layout == Layout::QuestionAndAnswer {
            return self.read_riddles(reader);
        }
        let (layout, columns) = (reader.pack.layout, worded(&self.rows));
        let parts = Some(self.named(PARTS, &columns)).filter(|parts| layout == Layout::TwoParts && !parts.is_empty());
        let named = parts.unwrap_or_else(|| self.named(headings::of_entries(layout), &columns));
        let overflows = self.comma.is_some() && columns.last().is_some_and(|&last| last >= self.names.len());
        let is_one_row = self.rows.len() == 1 && self.names.is_empty() && !(is_prose(layout) && self.comma.is_some());
        let headed = self.named(headings::of_entries(layout), &Vec::from_iter(0..self.names.len()));
        let choice = match (&named[..], &columns[..]) {
            (&[column], _) if !overflows => Choice::Column(column),
            // If the column headed Word has no words, the one beside it isn't taken unasked.
            (_, &[column]) if headed.is_empty() || !named.is_empty() => Choice::Column(column),
            _ if is_one_row => Choice::EveryCell,
            (_, []) => Choice::Column(headed.last().copied().unwrap_or(0)),
            _ => {
                let mut choices = self.choices(&columns);
                choices.extend(unlabelled(&[Choice::EveryCell]));
                choices.extend(self.comma.map(|_| (Choice::WholeLines, String::new())));
                reader.ask(Topic::Column, "", choices, None)?
            }
        };
        let joint = format!("{} ", self.comma.unwrap_or(','));
        let is_typed = self.comma.is_some() && self.rows.iter().flatten().all(|cell| !cell.quoted);
        if is_one_row && is_typed && choice == Choice::EveryCell {
            let line = filled(&self.rows[0]).map(Cell::entry).collect::<Vec<_>>().join(&joint);
            return series::take(&[series::pieces(&line)], reader);
        }
        for row in &self.rows {
            match choice {
                Choice::Column(column) => reader.take(&[entry(row, column)]),
                Choice::WholeLines => reader.take(&[&filled(row).map(Cell::entry).collect::<Vec<_>>().join(&joint)]),
                _ => {
                    let cells = row
                        .iter()
                        .enumerate()
                        .filter(|(column, _)| is_one_row || columns.binary_search(column).is_ok());
                    for (_, cell) in cells {
                        let divides =
                            |sign| COMMAS.contains(&sign) && self.comma.is_some() && !cell.quoted && !is_prose(layout);
                        cell.entry().split(divides).for_each(|piece| reader.take(&[piece]));
                    }
                }
            }
        }
        Some(())
    }

    fn read_riddles(&self, reader: &mut Reader) -> Option<()> {
        let mut columns = worded(&self.rows);
        let headed = Vec::from_iter(0..self.names.len());
        let named_solutions = self.named(SOLUTIONS, &headed);
        let mut hints = self.named(HINTS, &headed);
        let named_stories = self.named(headings::of_entries(Layout::QuestionAndAnswer), &headed);
        columns.retain(|column| !hints.contains(column) && !named_solutions.contains(column));
        // Cells with no headings are taken to be in the order of the lines of a typed riddle.
        let in_order = self.names.is_empty() && columns.len() <= 4;
        let mut pick = |topic, named: Vec<usize>, columns: &mut Vec<usize>| {
            let column = match (&named[..], &columns[..]) {
                (&[column], _) | ([], &[column]) => column,
                ([], []) => usize::MAX,
                _ => {
                    let offered = if named.is_empty() { &*columns } else { &named };
                    let usual = in_order.then_some(Choice::Column(offered[0]));
                    let Choice::Column(column) = reader.ask(topic, "", self.choices(offered), usual)? else {
                        return None;
                    };
                    column
                }
            };
            columns.retain(|&other| other != column);
            Some(column)
        };
        let story = pick(Topic::Story, named_stories, &mut columns)?;
        let solution = pick(Topic::Solution, named_solutions, &mut columns)?;
        if in_order {
            hints = columns;
        }
        for row in &self.rows {
            let cells = [story, solution].into_iter().chain(hints.iter().copied().take(MOST_CHOICES));
            reader.take(&cells.map(|column| entry(row, column)).collect::<Vec<_>>());
        }
        Some(())
    }

    /// Those of `columns` that have one of these headings.
    fn named(&self, headings: &str, columns: &[usize]) -> Vec<usize> {
        let is_named = |&column: &usize| self.names.get(column).is_some_and(|name| is_one_of(headings, name));
        columns.iter().copied().filter(is_named).take(MOST_CHOICES).collect()
    }

    /// A choice for each column, labelled with its heading and its first cell.
    pub fn choices(&self, columns: &[usize]) -> Vec<(Choice, String)> {
        let choice = |&column: &usize| {
            let sample =
                self.rows.iter().map(|row| entry(row, column)).find(|entry| !entry.is_empty()).unwrap_or_default();
            let name = self.names.get(column).filter(|name| !name.is_empty());
            (Choice::Column(column), name.map_or_else(|| sample.into(), |name| format!("{name}: {sample}")))
        };
        columns.iter().take(MOST_CHOICES).map(choice).collect()
    }
}

pub fn entry(row: &[Cell], column: usize) -> &str {
    row.get(column).map_or("", Cell::entry)
}
