//! Arranges the site's words: a file for each language that the app starts with, and one that comes with each game.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::{games, site};

/// The messages that the catalogue and the history have of a game that isn't loaded, by what follows the game's id.
const OUTSIDE: [&str; 10] =
    ["name", "title", "blurb", "search", "shortened", "preset", "award", "highlight", "daily", "record"];

/// One message of a Fluent file.
pub struct Message<'a> {
    pub id: &'a str,
    /// All of its lines, with its id.
    source: String,
}

impl Message<'_> {
    /// Its text, if that is one line with nothing to fill in.
    pub fn plain(&self) -> Option<&str> {
        Some(self.source.split_once('=')?.1.trim()).filter(|text| !text.contains(['{', '\n']))
    }
}

/// A file's messages, without its comments.
pub fn messages(file: &str) -> Vec<Message<'_>> {
    let mut messages = Vec::new();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|sign: char| sign.is_ascii_alphabetic() || sign == '-') {
            messages.push(Message { id: line.split([' ', '=']).next().unwrap_or(line), source: String::new() });
        }
        if let Some(message) = messages.last_mut() {
            message.source.extend([line, "\n"]);
        }
    }
    messages
}

/// Makes `text/<language>.ftl` from the files in `text/<language>/`, and leaves there the rest of each game's.
pub fn arrange(root: &Path, site: &Path) -> Result<()> {
    let (games, shared_code) = (games::folders(root)?, shared_code(root)?);
    let languages: Vec<_> = fs::read_dir(site.join("text"))?.collect::<Result<_, _>>()?;
    for folder in languages.iter().map(|entry| entry.path()).filter(|path| path.is_dir()) {
        let mut first = String::new();
        for (name, bytes) in site::files(&folder)? {
            let file = String::from_utf8(bytes)?;
            if let Some(game) = games.iter().find(|game| name == format!("{}.ftl", game.id)) {
                let (outside, inside) = divide(&game.id, &file, &shared_code);
                first += &outside;
                fs::write(folder.join(name), inside)?;
            } else {
                first.extend(messages(&file).into_iter().map(|message| message.source));
                fs::remove_file(folder.join(name))?;
            }
        }
        fs::write(folder.with_extension("ftl"), first)?;
    }
    Ok(())
}

/// The app's Rust, but for the games' own.
fn shared_code(root: &Path) -> Result<String> {
    let files = site::files(&root.join("app/src"))?.into_iter();
    let shared = files.filter(|(path, _)| path.ends_with(".rs") && !path.starts_with("games/"));
    Ok(shared.map(|(_, bytes)| String::from_utf8(bytes)).collect::<Result<_, _>>()?)
}

/// A game's file in two: the messages that may be needed without the game, with those that they quote; and the rest.
fn divide(game: &str, file: &str, shared_code: &str) -> (String, String) {
    let prefix = format!("{game}-");
    let named: Vec<_> = shared_code.split('"').filter(|text| text.starts_with(&prefix)).collect();
    let (mut outside, mut inside) = (String::new(), messages(file));
    loop {
        let is_needed = |&Message { id, .. }: &Message| {
            let kind = id.strip_prefix(&prefix).and_then(|key| key.split('-').next());
            kind.is_some_and(|kind| OUTSIDE.contains(&kind) && !(kind == "preset" && id.ends_with("-hint")))
                || named.contains(&id)
                || outside.contains(&format!("{{ {id} }}"))
        };
        let needed: Vec<_>;
        (needed, inside) = inside.into_iter().partition(is_needed);
        if needed.is_empty() {
            return (outside, inside.into_iter().map(|message| message.source).collect());
        }
        outside.extend(needed.into_iter().map(|message| message.source));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_app_starts_with_what_the_shell_says_of_a_game_and_with_what_that_quotes() {
        let kept = "go-name = Go\ngo-pass = Pass\ngo-highlight-won = { $n ->\n   *[other] { go-stones }\n}\n";
        let (quoted, own) = ("go-stones = stones\n", "go-preset-small-hint = Quick\ngo-named = Named\n");
        let file = format!("# Words\n{quoted}{own}{kept}");
        assert_eq!(super::divide("go", &file, r#"t!("go-pass")"#), (format!("{kept}{quoted}"), own.into()));
    }
}
