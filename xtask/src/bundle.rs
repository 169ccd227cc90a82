//! Writes the site's stylesheets, its sprite, and its collections of small texts.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::{games, site, styles};

/// Writes the stylesheets into `site`, and returns the page with its link to the first.
pub fn styles(page: &str, root: &Path, site: &Path) -> Result<String> {
    const LINK: &str = "href=\"styles.css\"";
    ensure!(page.contains(LINK), "index.html has no link with {LINK}");
    let sheets = styles::join(root)?;
    fs::create_dir_all(site.join("styles"))?;
    for (name, css) in sheets.later {
        fs::write(site.join(format!("styles/{name}.css")), css)?;
    }
    // Named by its content, so that a browser never pairs an old one with a new page.
    let name = format!("styles-{}.css", site::fingerprint(sheets.first.as_bytes()));
    fs::write(site.join(&name), sheets.first)?;
    Ok(page.replacen(LINK, &format!("href=\"{name}\""), 1))
}

/// Joins the sprites that `index.html` doesn't have in it, the shared ones and each game's, into `art/sprites.html`.
pub fn sprites(root: &Path, site: &Path) -> Result<()> {
    let page = fs::read_to_string(root.join("index.html"))?;
    let mut markup = String::new();
    for entry in ["app/art", "app/src"].into_iter().flat_map(|top| WalkDir::new(root.join(top)).sort_by_file_name()) {
        let path = entry?.into_path();
        let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        let is_sprite = name.ends_with(if name.starts_with(games::SCREENS) { "/sprites.svg" } else { ".svg" });
        if is_sprite && !page.contains(&name) {
            // Space between elements would be copied, as nodes, into every card that uses them.
            markup.extend(
                fs::read_to_string(path)?
                    .lines()
                    .map(str::trim)
                    .flat_map(|line| [line, if line.ends_with('>') { "" } else { " " }]),
            );
        }
    }
    Ok(fs::write(site.join("art/sprites.html"), markup)?)
}

/// Replaces each language's rules pages, and the intros' pictures, with one JSON file of texts by name. Together they
/// gzip far better than apart.
pub fn collections(site: &Path) -> Result<()> {
    let languages: Vec<_> = fs::read_dir(site.join("rules"))?.collect::<Result<_, _>>()?;
    for folder in languages.iter().map(|entry| entry.path()).chain([site.join("art/intro")]) {
        let mut texts = BTreeMap::new();
        for (file, bytes) in site::files(&folder)? {
            let name = file.rsplit_once('.').map_or(file.as_str(), |(name, _)| name);
            texts.insert(name.to_owned(), String::from_utf8(bytes)?);
        }
        fs::remove_dir_all(&folder)?;
        fs::write(folder.with_extension("json"), serde_json::to_string(&texts)?)?;
    }
    Ok(())
}
