//! The limits on what users bring. `docs/files.md` lists them all.

/// The most characters in the name of a player or a list.
pub const LONGEST_NAME: usize = 40;
/// The unit in which the limits on files are stated.
pub const MEGABYTE: usize = 1 << 20;

/// Whether a name is within [`LONGEST_NAME`].
pub fn is_short(name: &str) -> bool {
    name.chars().nth(LONGEST_NAME).is_none()
}
