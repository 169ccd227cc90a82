//! A list as a file of text or CSV.

use serde_json::Value;

use super::table;
use crate::kit::lists::{self, Problem};
use crate::kit::packs::cell;

/// What makes a spreadsheet run a cell as a formula.
const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// What a file gave, and what was left out of it.
#[derive(Debug, PartialEq)]
pub struct Imported {
    /// As [`lists::read`] gives them.
    pub items: Vec<Value>,
    /// How many entries repeated an earlier one.
    pub repeats: usize,
    /// Each title and heading row, by its first cell.
    pub skipped: Vec<String>,
}

/// The items in a file called `name`, once it is decoded and its letters are composed.
pub fn import(pack: &str, name: &str, text: &str) -> Result<Imported, Problem> {
    let text = lists::cleaned(text)?;
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let tabbed = 2 * lines().filter(|line| lists::unmarked(line).contains('\t')).count() > lines().count();
    let name = name.to_ascii_lowercase();
    if tabbed || name.ends_with(".csv") || name.ends_with(".tsv") {
        let table = table::read(pack, &text)?;
        let cells = |entry: &Vec<String>| entry.iter().map(|cell| unguarded(cell)).collect();
        let entries: Vec<Vec<String>> = table.entries.iter().map(cells).collect();
        let entries: Vec<Vec<&str>> = entries.iter().map(|entry| entry.iter().map(String::as_str).collect()).collect();
        let (items, repeats) = lists::gather(pack, &entries)?;
        return Ok(Imported { items, repeats, skipped: table.skipped });
    }

    let titled = text.trim_start().split_once('\n').filter(|(line, _)| lists::is_title(pack, line));
    let (title, text) = titled.map_or((None, &*text), |(title, rest)| (Some(title.trim().into()), rest));
    if let Some(line) = lists::doubtful_line(pack, text).filter(|_| text.trim().contains('\n')) {
        return Err(Problem::Commas(line.into()));
    }
    let (items, repeats) = lists::gather(pack, &lists::entries(pack, text))?;
    Ok(Imported { items, repeats, skipped: title.into_iter().collect() })
}

/// Items as a file that Notepad and [`import`] both read.
pub fn as_text(pack: &str, items: &[Value]) -> String {
    format!("\u{feff}{}\n", lists::write(pack, items))
}

/// Items as a file that a spreadsheet and [`import`] both read. Excel expects the `separator` of its
/// own language, and takes the file for UTF-8 only if it starts with a byte order mark.
pub fn as_csv(pack: &str, items: &[Value], separator: &str) -> String {
    let columns = lists::columns(pack);
    let mut file = format!("\u{feff}{}\r\n", columns.join(separator));
    for item in items {
        let quoted = |column: &&str| format!("\"{}\"", guarded(cell(item, column)).replace('"', "\"\""));
        file += &columns.iter().map(quoted).collect::<Vec<_>>().join(separator);
        file += "\r\n";
    }
    file
}

/// An apostrophe keeps a formula as text. A spreadsheet that expects the other separator may start a
/// cell after any comma or semicolon, so those places get one too.
fn guarded(cell: &str) -> String {
    let mut guarded = String::new();
    for piece in cell.split_inclusive([',', ';']) {
        guarded.extend(is_formula(piece).then_some('\''));
        guarded += piece;
    }
    guarded
}

fn unguarded(cell: &str) -> String {
    let pieces = cell.split_inclusive([',', ';']);
    pieces.map(|piece| piece.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(piece)).collect()
}

/// Apostrophes that the user typed are looked past, so that they can be told from ours.
fn is_formula(piece: &str) -> bool {
    piece.trim_start_matches('\'').starts_with(FORMULA)
}
