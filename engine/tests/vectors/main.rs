//! Replays other engines' answers through the games' public interface. `README.md` here describes them.

mod chess;
mod kriegspiel;
mod swedish_chess;

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::de::DeserializeOwned;

/// Each line of a file in `IGROTEKA_VECTORS`, or else in its game's `vectors` folder, with its number.
fn lines<T: DeserializeOwned>(name: &str) -> Vec<(usize, T)> {
    let engine = Path::new(env!("CARGO_MANIFEST_DIR"));
    // Cargo runs tests in the crate's folder, but a relative path was typed at the workspace's top.
    let named = env::var_os("IGROTEKA_VECTORS").map(|folder| engine.with_file_name("").join(folder));
    let game = name.trim_end_matches(".jsonl").replace('-', "_");
    let path: PathBuf = named.unwrap_or_else(|| engine.join("src/games").join(game).join("vectors")).join(name);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let parse = |(number, line): (usize, &str)| {
        (number, serde_json::from_str(line).unwrap_or_else(|error| panic!("{name}:{number}: {error}")))
    };
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(parse).collect();
    assert!(!lines.is_empty(), "{} is empty", path.display());
    println!("{}: {} lines", path.display(), lines.len());
    lines
}
