//! A list as a file for another phone: its text, under comments that say which pack it is for and what it is called.

use engine::pack::Pack;

use crate::Item;

const PACK: &str = "# igroteka-list: ";
const NAME: &str = "# name: ";

/// What such a file holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Sent<'a> {
    /// The pack's id, which a later release may have added.
    pub pack: &'a str,
    /// The list's name.
    pub name: &'a str,
    /// The entries, for [`crate::read`].
    pub text: &'a str,
}

impl Sent<'_> {
    /// The file. `advice` is one line for whoever opens it in some other app.
    pub fn write(pack: &Pack, name: &str, items: &[Item], advice: &str) -> String {
        let name = name.replace(['\r', '\n'], " ");
        format!("\u{feff}{PACK}{}\n{NAME}{name}\n# {advice}\n\n{}\n", pack.id, crate::write(pack, items))
    }

    /// `None` if `file` is any other text.
    pub fn read(file: &str) -> Option<Sent<'_>> {
        let (pack, mut rest) = file.trim_start_matches('\u{feff}').strip_prefix(PACK)?.split_once('\n')?;
        let mut name = "";
        while let Some((comment, after)) = rest.split_once('\n').filter(|_| rest.starts_with('#')) {
            name = comment.strip_prefix(NAME).unwrap_or(name);
            rest = after;
        }
        Some(Sent { pack: pack.trim(), name: name.trim(), text: rest.trim() })
    }
}
