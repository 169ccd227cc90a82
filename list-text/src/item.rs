//! An entry of a player's own list, as it is stored.

use engine::kit::talk::fold;
use engine::pack::Entry;
use serde::{Deserialize, Serialize};

/// The columns that players fill, of any pack. A list may have 20,000 of these, so they are fields and not a map,
/// which would take several times the memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    /// A question's first hint.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub hint1: Box<str>,
    /// Its second.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub hint2: Box<str>,
    /// A word's two parts, joined by `+`.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub parts: Box<str>,
    /// A question's answer.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub solution: Box<str>,
    /// The word, the task or the question.
    pub text: Box<str>,
}

impl Item {
    /// A word or a task.
    pub fn of(text: &str) -> Item {
        Item { text: text.into(), ..Item::default() }
    }

    /// Each column's name and cell. Stored fingerprints of lists depend on the order.
    pub fn cells(&self) -> [(&'static str, &str); 5] {
        let Item { text, parts, solution, hint1, hint2 } = self;
        [("text", text), ("parts", parts), ("solution", solution), ("hint1", hint1), ("hint2", hint2)]
    }

    /// Its cell in `column`; empty if it has none.
    pub fn get(&self, column: &str) -> &str {
        self.cells().into_iter().find(|&(name, _)| name == column).map_or("", |(_, cell)| cell)
    }

    /// The spelling by which items are compared.
    pub fn key(&self) -> String {
        fold(&self.text)
    }

    /// The item as a game is dealt it.
    pub fn entry(&self) -> Entry {
        let filled = self.cells().into_iter().filter(|(_, cell)| !cell.is_empty());
        filled.fold(Entry::default(), |entry, (name, cell)| entry.with(name, cell))
    }

    pub(crate) fn from_entry(entry: &Entry) -> Item {
        let [text, parts, solution, hint1, hint2] = Item::default().cells().map(|(name, _)| entry.get(name).into());
        Item { text, parts, solution, hint1, hint2 }
    }
}
