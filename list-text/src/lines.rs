//! A list of words or tasks that isn't a table: one to a line, or several with commas.

use crate::cells::{self, Cell, NO_SEPARATOR, Row, worded};
use crate::reader::{COMMAS, Reader, is_prose, unlabelled, without_last_comma};
use crate::table::{self, Table};
use crate::{Choice, Topic, clean, headings, series};

/// What stands between a word and its meaning.
pub const DASHES: [&str; 5] = [" — ", " – ", " - ", ": ", " = "];
/// A lone line of this many words may be a list with nothing but spaces in it.
const MANY_WORDS: usize = 4;

struct Line {
    cell: Cell,
    /// Whether an empty line is above it.
    set_apart: bool,
}

impl Line {
    /// Whether it is one entry whatever is in it.
    fn is_exact(&self) -> bool {
        self.cell.quoted || clean::is_exact(&self.cell.text)
    }

    fn is_marked(&self) -> bool {
        !self.cell.quoted && clean::after_mark(&self.cell.text).is_some()
    }

    fn has_commas(&self) -> bool {
        !self.cell.quoted && !self.is_marked() && without_last_comma(self.cell.entry()).contains(COMMAS)
    }

    fn between_signs(&self) -> Vec<String> {
        if self.is_exact() { vec![self.cell.entry().into()] } else { series::between_signs(self.cell.entry()) }
    }

    fn at_dash(&self) -> Option<(&str, &str)> {
        let halves = DASHES.iter().filter_map(|dash| self.cell.entry().split_once(dash));
        halves.min_by_key(|(before, _)| before.len()).filter(|_| !self.is_exact())
    }
}

/// Gives the entries in `text` to `reader`. Returns `None` if it stopped at a question.
pub fn read(text: &str, reader: &mut Reader) -> Option<()> {
    let (mut lines, mut set_apart) = (Vec::new(), false);
    for mut cell in cells::split(text, NO_SEPARATOR).into_iter().flatten() {
        if !cell.quoted && !clean::is_exact(&cell.text) {
            cell.text = clean::without_bold(&cell.text);
        }
        let is_blank = cell.text.is_empty();
        lines.extend((!is_blank).then_some(Line { cell, set_apart }));
        set_apart = is_blank;
    }
    drop_extras(&mut lines, reader)?;
    drop_counting(&mut lines);
    if is_prose(reader.pack.layout) {
        return take_whole(&lines, reader);
    }

    // A series may run down the page, with a comma after each entry and a full stop after the last.
    if let [.., above, last] = &mut lines[..]
        && above.cell.text.ends_with(COMMAS)
        && !last.is_exact()
    {
        last.cell.text = series::without_stop(&last.cell.text).into();
    }

    let dashed = lines.iter().filter(|line| line.at_dash().is_some()).count();
    let with_commas = lines.iter().find(|line| line.has_commas());
    // Among other lines, one dash may lead to a word's meaning.
    let with_signs = lines.iter().find(|line| line.between_signs().len() > lines.len().min(2));
    if let Some(line) = with_signs.filter(|_| with_commas.is_none()) {
        let table = Table { rows: lines.iter().map(columns_of).collect(), ..Table::default() };
        let mut choices = unlabelled(&[Choice::EveryCell, Choice::WholeLines]);
        if lines.len() > 1 && 2 * dashed > lines.len() {
            choices.extend(table.choices(&[0]));
        }
        return match reader.ask(Topic::Line, line.cell.entry(), choices, None)? {
            Choice::EveryCell => {
                lines.iter().flat_map(Line::between_signs).for_each(|piece| reader.take(&[&piece]));
                Some(())
            }
            choice => take_chosen(&lines, &table.rows, choice, reader),
        };
    }
    match (&lines[..], with_commas) {
        ([_], Some(_)) => take_pieces(&lines, reader),
        (_, Some(line)) => {
            let table = Table { rows: lines.iter().map(columns_of).collect(), ..Table::default() };
            let width = table.rows[0].len();
            let mut choices = unlabelled(&[Choice::EveryCell, Choice::WholeLines]);
            if width <= 4 && table.rows.iter().all(|row| row.len() == width) {
                choices.extend(table.choices(&worded(&table.rows)));
            } else if 2 * dashed > lines.len() {
                choices.extend(table.choices(&[0]));
            }
            match reader.ask(Topic::Line, line.cell.entry(), choices, None)? {
                Choice::EveryCell => take_pieces(&lines, reader),
                choice => take_chosen(&lines, &table.rows, choice, reader),
            }
        }
        ([line], None) if dashed == 0 && !line.is_exact() && line.cell.entry().split(' ').count() >= MANY_WORDS => {
            match reader.ask(
                Topic::Line,
                line.cell.entry(),
                unlabelled(&[Choice::EveryCell, Choice::WholeLines]),
                None,
            )? {
                Choice::EveryCell => take_words(line.cell.entry(), reader),
                _ => take_whole(&lines, reader)?,
            }
            Some(())
        }
        _ if lines.len() > 1 && 2 * dashed > lines.len() => {
            let table = Table { rows: lines.iter().map(columns_of).collect(), ..Table::default() };
            let columns = worded(&table.rows);
            let usual = (columns.len() == 1).then(|| Choice::Column(columns[0]));
            let choices = [table.choices(&columns), unlabelled(&[Choice::WholeLines])].concat();
            let quote = lines.iter().find(|line| line.at_dash().is_some()).map_or("", |line| line.cell.entry());
            let choice = reader.ask(Topic::Line, quote, choices, usual)?;
            take_chosen(&lines, &table.rows, choice, reader)
        }
        _ => take_whole(&lines, reader),
    }
}

/// Takes off titles, a heading, a total and a chat's closing words.
fn drop_extras(lines: &mut Vec<Line>, reader: &mut Reader) -> Option<()> {
    let (layout, count) = (reader.pack.layout, lines.len());
    let marked = lines.iter().filter(|line| line.is_marked()).count();
    let mut positions = 0..;
    lines.retain(|line| {
        let (at, text) = (positions.next().unwrap_or_default(), line.cell.entry());
        let is_title = text.ends_with(':') && (at == 0 || !is_prose(layout));
        let is_total = at + 1 == count && at > 0 && headings::is_total(std::slice::from_ref(&line.cell));
        let is_chat =
            !is_prose(layout) && marked >= 2 && (at == 0 || line.set_apart) && text.ends_with(['.', '!', '?']);
        line.cell.quoted || line.is_marked() || !(is_title || is_total || is_chat) || !reader.skips(text)
    });

    let is_heading =
        |line: &Line| !line.is_marked() && headings::is_one_of(headings::of_entries(layout), line.cell.entry());
    let under_title = (1..lines.len().min(3)).find(|&at| lines[at].set_apart && is_heading(&lines[at]));
    if let Some(at) = under_title.filter(|&at| lines.get(at + 1).is_some_and(|next| !next.set_apart)) {
        let mut positions = 0..;
        lines.retain(|line| positions.next() > Some(at) || !reader.skips(line.cell.entry()));
        return Some(());
    }
    let [top, rest @ ..] = &lines[..] else { return Some(()) };
    let Some(next) = rest.first().filter(|_| !top.is_marked()) else { return Some(()) };
    let is_capital = |line: &Line| line.cell.entry().starts_with(char::is_uppercase);
    let stands_out = (next.set_apart && rest.len() > 1 && !rest[1..].iter().any(|line| line.set_apart))
        || (rest.len() > 1 && rest.iter().all(Line::is_marked));
    let differs = is_prose(layout) || (is_capital(top) && !is_capital(next)) || top.cell.quoted != next.cell.quoted;
    let drops = match is_heading(top) {
        true if stands_out || differs => reader.skips(top.cell.entry()),
        // A first line such as "Word" may be a heading or an entry, so the user is asked.
        named if named || (stands_out && !top.has_commas()) => {
            reader.leaves_out(Topic::Heading, top.cell.entry(), None)?
        }
        _ => false,
    };
    if drops {
        lines.remove(0);
    }
    Some(())
}

/// Takes off numbers that have no point or bracket after them, if they count the lines.
fn drop_counting(lines: &mut [Line]) {
    let counts =
        |(number, line): (usize, &Line)| !line.cell.quoted && line.cell.text.starts_with(&format!("{number} "));
    if lines.len() > 2 && (1..).zip(&*lines).all(counts) {
        for Line { cell, .. } in lines {
            *cell = Cell::of(cell.text.trim_start_matches(|sign: char| sign.is_ascii_digit()));
        }
    }
}

/// A line as a word and its meaning, or else as its pieces.
fn columns_of(line: &Line) -> Row {
    match line.at_dash() {
        Some((before, after)) => vec![Cell::of(before), Cell::of(after)],
        None if line.has_commas() => {
            series::pieces(line.cell.entry()).into_iter().map(series::entry).map(Cell::of).collect()
        }
        None => vec![line.cell.clone()],
    }
}

fn take_whole(lines: &[Line], reader: &mut Reader) -> Option<()> {
    lines.iter().for_each(|line| reader.take(&[line.cell.entry()]));
    Some(())
}

fn take_chosen(lines: &[Line], rows: &[Row], choice: Choice, reader: &mut Reader) -> Option<()> {
    let Choice::Column(column) = choice else { return take_whole(lines, reader) };
    rows.iter().for_each(|row| reader.take(&[table::entry(row, column)]));
    Some(())
}

fn take_words(text: &str, reader: &mut Reader) {
    let words = series::without_stop(text).split(' ');
    words.filter(|word| !series::ANDS.contains(word)).for_each(|word| reader.take(&[word]));
}

/// Takes each piece between commas as an entry. In "Animals: cat, dog" the first word is a title.
fn take_pieces(lines: &[Line], reader: &mut Reader) -> Option<()> {
    let mut pieces = Vec::new();
    for line in lines {
        let text = line.cell.entry();
        if line.has_commas() {
            let titled = text.split_once(": ").filter(|(title, _)| !title.contains(COMMAS) && reader.skips(title));
            pieces.push(series::pieces(titled.map_or(text, |(_, rest)| rest)));
        } else {
            pieces.push(vec![text]);
        }
    }
    series::take(&pieces, reader)
}
