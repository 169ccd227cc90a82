//! Joins the site's many small files, since each request costs a slow phone several milliseconds at start-up.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{games, site, styles};

/// Each `text/<language>/` becomes `text/<language>.ftl`.
pub fn text(site: &Path) -> Result<()> {
    let languages: Vec<_> = fs::read_dir(site.join("text"))?.collect::<Result<_, _>>()?;
    for folder in languages.iter().map(|entry| entry.path()).filter(|path| path.is_dir()) {
        let files: Vec<_> = site::files(&folder)?.into_iter().map(|(_, bytes)| bytes).collect();
        fs::write(folder.with_extension("ftl"), files.join(&b'\n'))?;
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

/// Writes the stylesheet into `site`, and returns the page with its link to that.
pub fn styles(page: &str, root: &Path, site: &Path) -> Result<String> {
    const LINK: &str = "href=\"styles.css\"";
    ensure!(page.contains(LINK), "index.html has no link with {LINK}");
    let css = styles::join(root)?;
    // Named by its content, so that a browser never pairs an old one with a new page.
    let name = format!("styles-{}.css", site::fingerprint(css.as_bytes()));
    fs::write(site.join(&name), css)?;
    Ok(page.replacen(LINK, &format!("href=\"{name}\""), 1))
}

/// The page, with each game's `sprites.svg` at its end.
pub fn sprites(page: &str, root: &Path) -> Result<String> {
    let (before, after) = page.rsplit_once("</body>").context("index.html has no </body>")?;
    let files = games::folders(root)?.into_iter().map(|game| game.path.join("sprites.svg"));
    let sprites = files.filter(|file| file.exists()).map(fs::read_to_string).collect::<Result<String, _>>()?;
    Ok(format!("{before}{sprites}</body>{after}"))
}
