//! The pictured words and tasks, for those who can't read.

use std::collections::BTreeMap;

use engine::kit::talk::fold;
use engine::pack::{Column, Entry, Holds, Pack};

/// Where the pictures' file is in the site. Its columns are `picture`, `pack`, `tags`, `ru`, `en` and `svg`.
pub const PATH: &str = "content/pictures.tsv";

/// Every picture.
#[derive(Debug, Default)]
pub struct Pictures {
    rows: Vec<Row>,
    /// Positions in `rows`, by folded text in either language.
    by_text: BTreeMap<String, usize>,
}

#[derive(Debug)]
struct Row {
    pack: String,
    /// A cell of the pack's [`uses`] column.
    tags: String,
    russian: String,
    english: String,
    drawing: String,
}

/// The column that says how or where a pack's entry can be used: a word's forms, or a task's places.
pub fn uses(pack: &Pack) -> Option<&'static Column> {
    pack.columns.iter().find(|column| matches!(column.holds, Holds::SomeOf(_)))
}

impl Pictures {
    /// Reads the file at [`PATH`]. A line that lacks a column is passed over.
    pub fn parse(file: &str) -> Pictures {
        let mut pictures = Pictures::default();
        for line in file.lines().skip(1) {
            let cells: Vec<String> = line.split('\t').map(String::from).collect();
            let Ok([_, pack, tags, russian, english, drawing]) = <[String; 6]>::try_from(cells) else { continue };
            for text in [&russian, &english] {
                pictures.by_text.insert(fold(text), pictures.rows.len());
            }
            pictures.rows.push(Row { pack, tags, russian, english, drawing });
        }
        pictures
    }

    /// Whether the file gave none.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The picture of a word or a task: the inside of an `<svg>` of 32 by 32 units.
    pub fn of(&self, text: &str) -> Option<&str> {
        self.by_text.get(&fold(text)).map(|&index| self.rows[index].drawing.as_str())
    }

    /// What stands in for `pack` in the language with this code. An entry has only its text and its [`uses`].
    pub fn entries(&self, pack: &Pack, language: &str) -> Vec<Entry> {
        let Some(uses) = uses(pack) else { return Vec::new() };
        let entry = |row: &Row| {
            Entry::of(if language == "ru" { &row.russian } else { &row.english }).with(uses.name, &row.tags)
        };
        self.rows.iter().filter(|row| row.pack == pack.id).map(entry).collect()
    }
}
