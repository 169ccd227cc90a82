//! Finds the games' folders, and gives the files in them their addresses in the site.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::site;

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

/// Where a file of game `id` goes in the site, if it is served as it is.
fn address(id: &str, file: &str) -> Option<String> {
    match file.split_once('/') {
        Some(("text" | "rules", _)) => file.rsplit_once('.').map(|(folder, kind)| format!("{folder}/{id}.{kind}")),
        Some(("art", _)) => Some(file.to_owned()),
        _ => (file == "tile.svg").then(|| format!("art/tiles/{id}.svg")),
    }
}
