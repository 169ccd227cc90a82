//! Joins the site's many small files, since each request costs a slow phone several milliseconds at start-up.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::site;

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

/// The page, with one stylesheet in place of all that it links.
pub fn styles(page: &str, site: &Path) -> Result<String> {
    const LINK: &str = "<link rel=\"stylesheet\" href=\"";
    let mut parts = page.split(LINK);
    let before = parts.next().unwrap_or_default();
    let (mut styles, mut after) = (String::new(), String::new());
    for part in parts {
        let (address, rest) = part.split_once('"').context("a stylesheet's address has no end")?;
        let file = site::linked(site, address);
        styles += &fs::read_to_string(&file)?;
        fs::remove_file(file)?;
        after = after.trim_end().to_owned() + rest.split_once('>').context("a stylesheet's link has no end")?.1;
    }
    // Named by its content, so that a browser never pairs an old one with a new page.
    let name = format!("styles-{}.css", site::fingerprint(styles.as_bytes()));
    fs::write(site.join(&name), styles)?;
    Ok(format!("{before}{LINK}{name}\">{after}"))
}
