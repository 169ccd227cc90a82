//! A list as text for the editor, and as a file of text or CSV. Each is read back unchanged, with no question.

use engine::kit::packs::Item;

use crate::cells::{self, filled};
use crate::clean::BULLET;
use crate::reader::Kind;
use crate::table::Table;

/// What makes a spreadsheet run a cell as a formula.
const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Items as they would be typed. They get bullets if they would be misread without.
pub fn write(pack: &str, items: &[Item]) -> String {
    let kind = Kind::of(pack);
    let text = |bullet: &str| {
        let mut text = String::new();
        for item in items {
            text.extend(
                cells_of(kind, item).into_iter().filter(|cell| !cell.is_empty()).flat_map(|cell| [bullet, cell, "\n"]),
            );
            text.extend((kind == Kind::Riddles).then_some('\n'));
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
pub fn as_text(pack: &str, items: &[Item]) -> String {
    format!("\u{feff}{}\n", write(pack, items))
}

/// Items as a file for a spreadsheet. Excel expects the `separator` of its own language, and takes the file for
/// UTF-8 only if it starts with a byte order mark.
pub fn as_csv(pack: &str, items: &[Item], separator: &str) -> String {
    let kind = Kind::of(pack);
    let mut file = format!("\u{feff}{}\r\n", columns(kind).join(separator));
    for item in items {
        let quoted = |cell: &&str| format!("\"{}\"", escape_formulas(cell).replace('"', "\"\""));
        file += &cells_of(kind, item).iter().map(quoted).collect::<Vec<_>>().join(separator);
        file += "\r\n";
    }
    file
}

/// The table in a file that [`as_csv`] wrote. Every row of it is an entry, even one that looks like a heading.
pub fn own_table(text: &str, kind: Kind) -> Option<Table> {
    let (heading, rest) = text.split_once('\n').filter(|(_, rest)| rest.starts_with('"'))?;
    let separator = [",", ";"].into_iter().find(|separator| heading == columns(kind).join(separator))?;
    let mut rows = cells::split(rest, separator.as_bytes()[0]);
    rows.retain(|row| !cells::is_blank(row));
    let is_ours = rows.iter().all(|row| row.len() == columns(kind).len() && filled(row).all(|cell| cell.quoted));
    is_ours.then(|| Table { names: columns(kind).iter().map(|&name| name.into()).collect(), rows, ..Table::default() })
}

fn columns(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Riddles => &["text", "solution", "hint1", "hint2"],
        Kind::Charades => &["parts"],
        Kind::Words | Kind::Tasks => &["text"],
    }
}

fn cells_of(kind: Kind, item: &Item) -> Vec<&str> {
    match kind {
        Kind::Riddles => vec![&item.text, &item.solution, &item.hint1, &item.hint2],
        Kind::Charades => vec![&item.parts],
        Kind::Words | Kind::Tasks => vec![&item.text],
    }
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
