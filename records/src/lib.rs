//! What Igroteka keeps between games, with no browser, clock or entropy: the saved matches, the people, the
//! table that a game draws from them, their tallies and history, and backups. Storage, the date and seeds are passed in.

#![warn(missing_docs)]

pub mod avatars;
pub mod backup;
pub mod choosing;
pub mod daily;
pub mod history;
pub mod latecomers;
pub mod learning;
pub mod leavers;
pub mod limits;
pub mod lists;
pub mod merge;
pub mod names;
pub mod packs;
pub mod rematch;
pub mod roster;
pub mod saves;
pub mod slots;
pub mod storage;
pub mod table;
pub mod tally;

/// FNV-1a, which is the same in every release: ids that are made with it are stored.
pub fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
