//! Content packs described as data, and the entries that are dealt from them. A game declares its packs as
//! statics; reading their files and choosing entries is the `records` crate's job.

use std::fmt;

use serde::{Serialize, Serializer};

/// One kind of content, such as words or riddles. Its files are `public/content/<language>/<id>.tsv`.
pub struct Pack {
    /// Its name in paths, storage keys and messages.
    pub id: &'static str,
    /// The columns of its files, in order. [`TEXT`] is always among them.
    pub columns: &'static [Column],
    /// How players write an entry in a list of their own.
    pub layout: Layout,
    /// When an entry stops being fresh.
    pub used_up: UsedUp,
    /// A level with fewer rows than this that suit a request borrows from the next, once its own are spent.
    pub borrows_below: usize,
    /// Whether a text can serve a request with these tags. Players' own entries have no tags, so this is all
    /// that they are held to.
    pub fits: fn(text: &str, tags: &[&str]) -> bool,
    /// A disagreement between the cells of one row of a file, for the files' test to report.
    pub fault: fn(&Entry) -> Option<&'static str>,
    /// How many rows each file must have.
    pub quotas: &'static [Quota],
    /// A made-up entry that has these tags, for the shared checks. Each number gives another.
    pub sample: fn(&Pack, tags: &[&str], number: u32) -> Entry,
}

/// One column of a pack.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Its heading in the files, and its field in a stored list.
    pub name: &'static str,
    /// What its cells hold.
    pub holds: Holds,
    /// The most characters in a text, or in each of its pieces.
    pub longest: usize,
    /// Whether players fill it in their own lists. The files fill every column.
    pub in_lists: InLists,
    /// What the "with children" switch does to it.
    pub children: Option<ForChildren>,
}

/// What a column's cells hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// A text.
    Text,
    /// A text that no other row repeats.
    UniqueText,
    /// Two or more texts, joined by this character.
    Pieces(char),
    /// One of these tags.
    OneOf(&'static [&'static str]),
    /// One or more of these tags, joined by commas.
    SomeOf(&'static [&'static str]),
    /// `yes` or `no`. With `yes`, the entry has the column's name as a tag.
    Flag,
}

/// Whether players fill a column in their own lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InLists {
    /// Only the files have it.
    Absent,
    /// They may.
    Optional,
    /// They must.
    Required,
}

/// What a column is limited to while the "with children" switch is on.
#[derive(Clone, Copy, Debug)]
pub struct ForChildren {
    /// The cells that may be dealt.
    pub allowed: &'static [&'static str],
    /// The option value that set-up shows in place of any of the column's other tags.
    pub instead: &'static str,
}

/// How players write an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A word or a short phrase. Commas part one from the next.
    Word,
    /// A word in two parts, as `car+pet`.
    TwoParts,
    /// A line, whose commas and dashes are its own.
    Sentence,
    /// A question, its answer and perhaps hints, a line each.
    QuestionAndAnswer,
}

/// When an entry stops being fresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsedUp {
    /// As soon as it is dealt.
    WhenDealt,
    /// When its game's screen says that it was played, since players leaf through several to choose one.
    WhenPlayed,
}

/// The fewest rows that a file may have of some selection.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// How many.
    pub least: usize,
    /// It holds for every combination of these columns' tags. With none, it holds for the whole file.
    pub for_each: &'static [Column],
    /// Whether only the rows that suit children count.
    pub children: bool,
    /// Tags that a row must have besides.
    pub tags: &'static [&'static str],
}

/// The name of the column that every pack has: the word, the task or the question.
pub const TEXT: &str = "text";
/// The name of the column that, in a pack that has it, stands for an entry in menus and among those seen.
pub const TITLE: &str = "title";
/// The name of the column that, in a pack that has it, says how hard an entry is. Its tags run from easy to hard.
pub const LEVEL: &str = "level";
/// The name of the column whose tags, in a pack that has it, players can limit their games to.
pub const THEME: &str = "theme";

impl Pack {
    /// A pack with no quotas, whose entries are used up when dealt and need nothing but a text.
    pub const fn new(id: &'static str, layout: Layout, columns: &'static [Column]) -> Pack {
        Pack {
            id,
            columns,
            layout,
            used_up: UsedUp::WhenDealt,
            borrows_below: 0,
            fits: |_, _| true,
            fault: |_| None,
            quotas: &[],
            sample: |pack, _, number| Entry::of(&format!("{} {number}", pack.id)),
        }
    }

    /// The columns that players fill in their own lists, in the order that they write them.
    pub fn list_columns(&self) -> impl Iterator<Item = &'static Column> + use<> {
        self.columns.iter().filter(|column| column.in_lists != InLists::Absent)
    }

    /// The tags of the column with this name; none if it has no such column.
    pub fn tags_of(&self, name: &str) -> &'static [&'static str] {
        self.columns.iter().find(|column| column.name == name).map_or(&[], Column::tags)
    }

    /// The level that `tag` borrows from, if it is one: the next harder, or for the hardest the one before.
    pub fn next_level(&self, tag: &str) -> Option<&'static str> {
        let levels = self.tags_of(LEVEL);
        let at = levels.iter().position(|level| *level == tag)?;
        levels.get(at + 1).or_else(|| levels.get(at.checked_sub(1)?)).copied()
    }

    /// The option value that stands in for `tag` with children, if they aren't dealt that tag.
    pub fn instead_for_children(&self, tag: &str) -> Option<&'static str> {
        let children = self.columns.iter().find(|column| column.tags().contains(&tag))?.children?;
        (!children.allowed.contains(&tag)).then_some(children.instead)
    }

    /// Whether a row of the files has all of `tags`. With `children`, it must suit them, and any tag that they
    /// aren't dealt is overruled.
    pub fn suits(&self, entry: &Entry, tags: &[&str], children: bool) -> bool {
        let is_gentle =
            |column: &Column| column.children.is_none_or(|only| only.allowed.contains(&entry.get(column.name)));
        let has = |tag: &&str| {
            self.columns.iter().any(|column| column.gives(entry, tag))
                || (children && self.instead_for_children(tag).is_some())
        };
        (!children || self.columns.iter().all(is_gentle)) && tags.iter().all(has)
    }
}

impl PartialEq for Pack {
    fn eq(&self, other: &Pack) -> bool {
        self.id == other.id
    }
}

impl Eq for Pack {}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl Column {
    /// A column that players read.
    pub const fn text(name: &'static str, holds: Holds, longest: usize, in_lists: InLists) -> Column {
        Column { name, holds, longest, in_lists, children: None }
    }

    /// A column of labels, by which entries are chosen.
    pub const fn label(name: &'static str, holds: Holds) -> Column {
        Column::text(name, holds, 0, InLists::Absent)
    }

    /// The same column, limited as [`ForChildren`] says.
    pub const fn for_children(self, allowed: &'static [&'static str], instead: &'static str) -> Column {
        Column { children: Some(ForChildren { allowed, instead }), ..self }
    }

    /// The tags that it can give an entry.
    pub fn tags(&self) -> &[&'static str] {
        match self.holds {
            Holds::OneOf(tags) | Holds::SomeOf(tags) => tags,
            Holds::Flag => std::slice::from_ref(&self.name),
            Holds::Text | Holds::UniqueText | Holds::Pieces(_) => &[],
        }
    }

    fn gives(&self, entry: &Entry, tag: &str) -> bool {
        let wanted = if self.holds == Holds::Flag { "yes" } else { tag };
        self.tags().contains(&tag) && entry.get(self.name).split(',').any(|value| value == wanted)
    }
}

impl Quota {
    /// `least` rows for every combination of these columns' tags.
    pub const fn of(least: usize, for_each: &'static [Column]) -> Quota {
        Quota { least, for_each, children: false, tags: &[] }
    }

    /// The same, of rows that suit children.
    pub const fn for_children(least: usize, for_each: &'static [Column]) -> Quota {
        Quota { least, for_each, children: true, tags: &[] }
    }

    /// At least this many rows that have all of `tags`.
    pub const fn tagged(least: usize, tags: &'static [&'static str]) -> Quota {
        Quota { least, for_each: &[], children: false, tags }
    }
}

/// A row of a pack's file or of a player's list: its cells, by their columns' names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry(Vec<(&'static str, Box<str>)>);

impl Entry {
    /// An entry that has only a text.
    pub fn of(text: &str) -> Entry {
        Entry::default().with(TEXT, text)
    }

    /// The same entry with this cell in `column`.
    pub fn with(mut self, column: &'static str, cell: &str) -> Entry {
        // The cells are kept in order, so that equal entries compare equal.
        match self.0.binary_search_by_key(&column, |&(name, _)| name) {
            Ok(at) => self.0[at].1 = cell.into(),
            Err(at) => self.0.insert(at, (column, cell.into())),
        }
        self
    }

    /// Its cell in `column`; empty if it has none.
    pub fn get(&self, column: &str) -> &str {
        self.0.iter().find(|(name, _)| *name == column).map_or("", |(_, cell)| cell)
    }

    /// Its [`TEXT`].
    pub fn text(&self) -> &str {
        self.get(TEXT)
    }

    /// Its [`TITLE`] if it has one, or else its text.
    pub fn name(&self) -> &str {
        Some(self.get(TITLE)).filter(|title| !title.is_empty()).unwrap_or(self.text())
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, cell)| (name, cell)))
    }
}
