//! Writes the tiles of the catalogue that a first visit shows until the wasm has come.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{games, words};

const EMPTY: &str = r#"<div class="tiles"></div>"#;

/// The page with a tile for each game, in the order of the engine's registry, as the app has them.
pub fn with_tiles(page: &str, root: &Path) -> Result<String> {
    ensure!(page.contains(EMPTY), "index.html has no {EMPTY}");
    let registry = fs::read_to_string(root.join(games::RULES).join("mod.rs"))?;
    let mut tiles = String::new();
    for module in registry.lines().filter_map(|line| Some(line.strip_prefix("pub mod ")?.split_once(';')?.0)) {
        let id = module.replace('_', "-");
        write!(tiles, r##"<a class="tile" href="#/new/{id}">"##)?;
        write!(tiles, r#"<span class="game-art"><img loading="lazy" data-src="art/tiles/{id}.svg" alt=""></span>"#)?;
        for language in ["en", "ru"] {
            let file = fs::read_to_string(root.join(games::SCREENS).join(format!("{module}/text/{language}.ftl")))?;
            let messages = words::messages(&file);
            let word = |key: &str| {
                let text = messages.iter().find(|message| message.id == format!("{id}-{key}"));
                let text =
                    text.and_then(words::Message::plain).map(|text| text.replace('&', "&amp;").replace('<', "&lt;"));
                text.with_context(|| format!("{id}-{key} isn't one plain line in {language}.ftl"))
            };
            write!(tiles, r#"<b lang="{language}">{}</b>"#, word("name")?)?;
            write!(tiles, r#"<span lang="{language}" class="blurb">{}</span>"#, word("blurb")?)?;
        }
        tiles += "</a>";
    }
    Ok(page.replacen(EMPTY, &format!(r#"<div class="tiles">{tiles}</div>"#), 1))
}
