//! What is in a list's editor and hasn't been saved as the list.

use engine::pack::Pack;
use list_text::Answer;
use serde::{Deserialize, Serialize};

use super::{List, Lists};
use crate::storage::Storage;

/// The contents of a list's editor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// The list's name, as typed.
    pub name: String,
    /// Its entries, as typed.
    pub text: String,
    /// The answers to the preview's questions.
    pub answers: Vec<Answer>,
    /// Whether the text is a file's, untouched.
    pub picked: bool,
    /// The typing that a file took the place of.
    pub displaced: String,
    /// The [`fingerprint`] of the list that the draft began as, unless it is of a new one.
    pub began_as: Option<u32>,
}

/// The key of the draft of the list at `index`, or of the pack's new list. A draft whose list has been renamed or
/// deleted from under it, as by another tab, is offered as a new list.
pub fn key(storage: &Storage, pack: &Pack, lists: &Lists, index: Option<usize>) -> String {
    let new = format!("draft:list:{}", pack.id);
    // Lists of one name are numbered.
    let of_list = |index: usize| {
        let list = lists.lists.get(index).filter(|list| list.pack == pack.id)?;
        let namesakes = lists.of(pack).filter(|&(at, other)| at < index && other.name == list.name).count();
        Some(format!("{new}:{namesakes}:{}", list.name))
    };
    let has_no_list = |key: &String| (0..lists.lists.len()).all(|index| of_list(index).as_ref() != Some(key));
    index.and_then(of_list).or_else(|| storage.keys(&new).into_iter().find(has_no_list)).unwrap_or(new)
}

/// Whether the editor was closed on unsaved work on the list at `index`, or on a new one.
pub fn exists(storage: &Storage, pack: &Pack, lists: &Lists, index: Option<usize>) -> bool {
    storage.get(&key(storage, pack, lists, index)).is_some()
}

/// Tells whether a list is still the one that a draft began as. It is FNV-1a, which no release of Rust changes.
pub fn fingerprint(list: &List) -> u32 {
    let cells = list.items.iter().flat_map(|item| item.cells().map(|(_, cell)| cell));
    let bytes = [&*list.pack, &list.name].into_iter().chain(cells).flat_map(|cell| cell.bytes().chain([0]));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
