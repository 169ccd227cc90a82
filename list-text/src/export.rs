//! A list as text for the editor, and as a file of text or CSV. Each is read back unchanged, with no question.

use engine::pack::{Layout, Pack};

use crate::Item;
use crate::cells::{self, filled};
use crate::clean::BULLET;
use crate::table::Table;

/// What makes a spreadsheet run a cell as a formula.
const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Items as they would be typed. They get bullets if they would be misread without.
pub fn write(pack: &Pack, items: &[Item]) -> String {
    let text = |bullet: &str| {
        let mut text = String::new();
        for item in items {
            text.extend(
                cells_of(pack, item).into_iter().filter(|cell| !cell.is_empty()).flat_map(|cell| [bullet, cell, "\n"]),
            );
            text.extend((pack.layout == Layout::QuestionAndAnswer).then_some('\n'));
        }
        text.truncate(text.trim_end().len());
        text
    };
    let plain = text("");
    let reads_back =
        crate::read(pack, &plain, &[]).is_ok_and(|reading| reading.questions.is_empty() && reading.items == items);
    if reads_back { plain } else { text(&format!("{BULLET} ")) }
}

/// Items as a file for Notepad.
pub fn as_text(pack: &Pack, items: &[Item]) -> String {
    format!("\u{feff}{}\n", write(pack, items))
}

/// Items as a file for a spreadsheet. Excel expects the `separator` of its own language, and takes the file for
/// UTF-8 only if it starts with a byte order mark.
pub fn as_csv(pack: &Pack, items: &[Item], separator: &str) -> String {
    let mut file = format!("\u{feff}{}\r\n", columns(pack).join(separator));
    for item in items {
        let quoted = |cell: &&str| format!("\"{}\"", escape_formulas(cell).replace('"', "\"\""));
        file += &cells_of(pack, item).iter().map(quoted).collect::<Vec<_>>().join(separator);
        file += "\r\n";
    }
    file
}

/// The table in a file that [`as_csv`] wrote. Every row of it is an entry, even one that looks like a heading.
pub fn own_table(text: &str, pack: &Pack) -> Option<Table> {
    let (heading, rest) = text.split_once('\n').filter(|(_, rest)| rest.starts_with('"'))?;
    let columns = columns(pack);
    let separator = [",", ";"].into_iter().find(|separator| heading == columns.join(separator))?;
    let mut rows = cells::split(rest, separator.as_bytes()[0]);
    rows.retain(|row| !cells::is_blank(row));
    let is_ours = rows.iter().all(|row| row.len() == columns.len() && filled(row).all(|cell| cell.quoted));
    is_ours.then(|| Table { names: columns.iter().map(|&name| name.into()).collect(), rows, ..Table::default() })
}

fn columns(pack: &Pack) -> Vec<&'static str> {
    pack.list_columns().map(|column| column.name).collect()
}

fn cells_of<'a>(pack: &Pack, item: &'a Item) -> Vec<&'a str> {
    pack.list_columns().map(|column| item.get(column.name)).collect()
}

/// Puts an apostrophe before a formula, which keeps it as text. A spreadsheet that expects the other separator may
/// start a cell after any comma or semicolon, so those places get one too.
fn escape_formulas(cell: &str) -> String {
    let mut escaped = String::new();
    for piece in cell.split_inclusive([',', ';']) {
        escaped.extend(is_formula(piece).then_some('\''));
        escaped += piece;
    }
    escaped
}

pub fn unescape_formulas(cell: &str) -> String {
    let pieces = cell.split_inclusive([',', ';']);
    pieces.map(|piece| piece.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(piece)).collect()
}

/// Whether a spreadsheet would run `piece`. Leading apostrophes are skipped, so that one which the user typed gets
/// escaped too, and survives the way back.
fn is_formula(piece: &str) -> bool {
    piece.trim_start_matches('\'').starts_with(FORMULA)
}
