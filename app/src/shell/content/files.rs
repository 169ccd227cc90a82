//! A list to and from a file, and the words for what is wrong with one.

use engine::files::list::{self, Imported};
use engine::files::{MEGABYTE, encoding};
use engine::kit::lists::{LARGEST, MOST_ENTRIES, Problem};
use serde_json::Value;

use crate::platform::files::{self, File};
use crate::text::{self, Language};
use crate::ui::talk;

/// How much of an entry is quoted.
const QUOTED: usize = 30;

/// A file's items, and a line on what was found in it and what was left out.
pub fn import(pack: &str, file: &File) -> Result<(Vec<Value>, String), String> {
    let bytes = file.bytes.as_ref().ok_or_else(|| t!("file-unreadable"))?;
    let text = talk::composed(&files::decode(bytes, encoding::label(bytes).map_err(explain)?));
    let Imported { items, repeats, skipped } = list::import(pack, &file.name, &text).map_err(explain)?;
    if items.is_empty() {
        return Err(t!("list-file-empty"));
    }
    let mut found = vec![t!("list-found", count = t!("list-count", pack = pack, count = items.len()))];
    found.extend((repeats > 0).then(|| t!("list-repeats", count = repeats)));
    found.extend(skipped.iter().map(|heading| t!("list-skipped", heading = quote(heading))));
    Ok((items, found.join(" ")))
}

pub fn export(pack: &str, name: &str, items: &[Value], as_csv: bool) {
    let separator = if text::language() == Language::Ru { ";" } else { "," };
    if as_csv {
        files::download(&format!("{name}.csv"), &list::as_csv(pack, items, separator));
    } else {
        files::download(&format!("{name}.txt"), &list::as_text(pack, items));
    }
}

pub fn explain(problem: Problem) -> String {
    match problem {
        Problem::Entry(entry, why) => t!("list-bad-entry", entry = quote(&entry), why = talk::explain(&why)),
        Problem::TooBig => t!("list-too-big", most = LARGEST / MEGABYTE),
        Problem::TooMany => t!("list-too-many", thousands = MOST_ENTRIES / 1000),
        Problem::NotText => t!("list-not-text"),
        Problem::Encoding => t!("list-encoding"),
        Problem::Commas(line) => t!("list-commas", line = quote(&line)),
        Problem::OpenQuote(cell) => t!("list-open-quote", cell = quote(&cell)),
        Problem::LongRow(row) => t!("list-long-row", row = quote(&row)),
        Problem::Columns(one, other) => t!("list-columns", one = quote(&one), other = quote(&other)),
    }
}

fn quote(text: &str) -> String {
    text.chars().take(QUOTED).chain(text.chars().nth(QUOTED).map(|_| '…')).collect()
}
