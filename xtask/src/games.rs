//! Finds the games' folders, and gives the files in them their addresses in the site.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::site;

pub const RULES: &str = "engine/src/games";
pub const SCREENS: &str = "app/src/games";

pub struct Folder {
    pub id: String,
    pub path: PathBuf,
}

/// The folder of each game's screens, in order of name.
pub fn folders(root: &Path) -> Result<Vec<Folder>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(root.join(SCREENS))? {
        let entry = entry?;
        if entry.path().join("mod.rs").exists() {
            folders.push(Folder { id: entry.file_name().to_string_lossy().replace('_', "-"), path: entry.path() });
        }
    }
    folders.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(folders)
}

/// Adds every game's words, rules pages and pictures to `site`.
pub fn copy_files(root: &Path, site: &Path) -> Result<()> {
    for Folder { id, path } in folders(root)? {
        for (file, bytes) in site::files(&path)? {
            let Some(address) = address(&id, &file) else { continue };
            let copy = site.join(&address);
            ensure!(!copy.exists(), "{id}'s {file} would replace another file at {address}");
            fs::create_dir_all(copy.parent().context("an address has no folder")?)?;
            fs::write(copy, bytes)?;
        }
    }
    Ok(())
}

/// Where a file of game `id` goes in the site, if it has a place there.
fn address(id: &str, file: &str) -> Option<String> {
    let (path, extension) = file.rsplit_once('.')?;
    match (path.split('/').next()?, extension) {
        ("text", "ftl") | ("rules", "html") => Some(format!("{path}/{id}.{extension}")),
        ("art", "svg") => Some(file.to_owned()),
        ("intro", "svg") => Some(format!("art/intro/{id}-{}.svg", path.strip_prefix("intro/")?)),
        ("tile", "svg") => Some(format!("art/tiles/{id}.svg")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_words_rules_pages_and_pictures_get_an_address() {
        for (file, address) in [
            ("text/ru.ftl", Some("text/ru/word-cards.ftl")),
            ("rules/en.html", Some("rules/en/word-cards.html")),
            ("tile.svg", Some("art/tiles/word-cards.svg")),
            ("intro/2.svg", Some("art/intro/word-cards-2.svg")),
            ("art/talk/hat.svg", Some("art/talk/hat.svg")),
            ("rules/mod.rs", None),
            ("sprites.svg", None),
            ("e2e/support.js", None),
        ] {
            assert_eq!(super::address("word-cards", file).as_deref(), address);
        }
    }
}
