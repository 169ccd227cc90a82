//! What is in a list's editor and hasn't been saved as the list.

use list_text::Answer;
use serde::{Deserialize, Serialize};

use super::lists::{List, Lists};
use crate::platform::storage;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub name: String,
    pub text: String,
    /// To the preview's questions.
    pub answers: Vec<Answer>,
    /// Whether the text is a file's, untouched.
    pub picked: bool,
    /// The typing that a file took the place of.
    pub displaced: String,
    /// The [`fingerprint`] of the list that it began as, unless it is a new one.
    pub began_as: Option<u32>,
}

/// The key of the draft of the list at `index`, or of the pack's new list. A draft whose list has been renamed or
/// deleted from under it, as by another tab, is offered as a new list.
pub fn key(pack: &str, lists: &Lists, index: Option<usize>) -> String {
    let new = format!("draft:list:{pack}");
    // Namesakes are numbered.
    let of_list = |index: usize| {
        let (list, before) = lists.lists.get(..=index)?.split_last().filter(|(list, _)| list.pack == pack)?;
        let namesakes = before.iter().filter(|other| other.pack == pack && other.name == list.name).count();
        Some(format!("{new}:{namesakes}:{}", list.name))
    };
    let has_no_list = |key: &String| (0..lists.lists.len()).all(|index| of_list(index).as_ref() != Some(key));
    index.and_then(of_list).or_else(|| storage::shared().keys(&new).into_iter().find(has_no_list)).unwrap_or(new)
}

/// Tells whether a list is still the one that a draft began as. It is FNV-1a, which no release of Rust changes.
pub fn fingerprint(list: &List) -> u32 {
    let cells = list.items.iter().flat_map(|item| [&*item.text, &item.parts, &item.solution, &item.hint1, &item.hint2]);
    let bytes = [&*list.pack, &list.name].into_iter().chain(cells).flat_map(|cell| cell.bytes().chain([0]));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub fn exists(key: &str) -> bool {
    storage::stamp(key).is_string()
}

pub fn get(key: &str) -> Option<Draft> {
    super::read(key)
}

pub fn keep(key: &str, draft: &Draft) {
    super::write(key, draft);
}

pub fn forget(key: &str) {
    storage::set(key, None);
}
