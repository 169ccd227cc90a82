//! Text as rows of cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::{clean, export};

/// Stands for the separator of a table with one column.
pub const NO_SEPARATOR: u8 = 0;

pub type Row = Vec<Cell>;

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// A quoted cell is one entry, whatever is in it.
    pub quoted: bool,
    /// Whether a space follows the separator before it, as one follows a comma in a sentence.
    pub spaced: bool,
}

impl Cell {
    pub fn of(text: &str) -> Cell {
        Cell { text: text.trim().into(), ..Cell::default() }
    }

    /// The cell's text as an entry: without its bullet or number, unless it was quoted.
    pub fn entry(&self) -> &str {
        if self.quoted { &self.text } else { clean::unmarked(&self.text) }
    }

    /// Whether the cell has digits and no letters, as dates, scores and sums of money do.
    pub fn is_number(&self) -> bool {
        self.text.contains(char::is_numeric) && !self.text.contains(char::is_alphabetic)
    }

    pub fn has_words(&self) -> bool {
        !self.text.is_empty() && !self.is_number()
    }
}

/// Splits `text`, which ends with a line break, into rows. An empty line is kept as an empty row, since it sets
/// a title apart.
pub fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut csv = None;
    let (mut rest, mut buffer) = (text, vec![0; text.len() + 1]);
    let (mut rows, mut row) = (Vec::new(), Row::new());
    let ends = [char::from(separator), '\n'];
    while !rest.is_empty() {
        let (spaced, start) = (rest.starts_with(' '), rest.trim_start_matches(' '));
        // A quotation mark that doesn't enclose its whole cell is part of the text, and swallows no further rows.
        let quoted = start.starts_with('"').then(|| {
            let csv = csv.get_or_insert_with(|| ReaderBuilder::new().delimiter(separator).build());
            csv.reset();
            let (result, read, written) = csv.read_field(start.as_bytes(), &mut buffer);
            let ended = matches!(result, ReadFieldResult::Field { .. });
            let (raw, cell) = (start.get(..read - 1).filter(|_| ended)?, str::from_utf8(&buffer[..written]).ok()?);
            let inner = raw.trim_end().strip_prefix('"')?.strip_suffix('"')?;
            (inner.replace("\"\"", "\"").trim() == cell.trim())
                .then(|| (raw.len(), export::unescape_formulas(cell.trim())))
        });
        let (length, cell) = match quoted.flatten() {
            Some((length, text)) => (length, Cell { text, quoted: true, spaced: false }),
            None => {
                let length = start.find(ends).unwrap_or(start.len());
                (length, Cell { spaced, ..Cell::of(&start[..length]) })
            }
        };
        row.push(cell);
        if !start[length..].starts_with(ends[0]) {
            // A row of one cell would otherwise keep room for four.
            row.shrink_to_fit();
            rows.push(std::mem::take(&mut row));
        }
        rest = start.get(length + 1..).unwrap_or_default();
    }
    rows
}

/// The cells that aren't empty.
pub fn filled(row: &[Cell]) -> impl Iterator<Item = &Cell> + Clone {
    row.iter().filter(|cell| !cell.text.is_empty())
}

pub fn is_blank(row: &[Cell]) -> bool {
    filled(row).next().is_none()
}

/// The first cell that isn't empty.
pub fn first(row: &[Cell]) -> &str {
    filled(row).next().map_or("", |cell| &cell.text)
}

/// Whether a row is divided as a program would do it, with no space after the separators.
pub fn is_tight(row: &[Cell]) -> bool {
    row.iter().skip(1).any(|cell| !cell.spaced)
}

/// The columns that hold more than numbers.
pub fn worded(rows: &[Row]) -> Vec<usize> {
    let mut worded = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        worded.iter_mut().zip(row).for_each(|(worded, cell)| *worded |= cell.has_words());
    }
    (0..worded.len()).filter(|&column| worded[column]).collect()
}
