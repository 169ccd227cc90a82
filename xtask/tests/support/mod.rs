//! Reading the repository's own files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use engine::catalog::{self, Visitor};
use engine::{Game, Meta};
use regex_lite::Regex;
use walkdir::WalkDir;

pub fn top() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

pub fn screens_folder(game: &str) -> PathBuf {
    top().join("app/src/games").join(game.replace('-', "_"))
}

pub fn paths(folder: PathBuf, extension: &str) -> impl Iterator<Item = PathBuf> {
    let paths = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    paths.filter(move |path| path.extension().is_some_and(|found| found == extension))
}

pub fn read_all(folder: PathBuf, extension: &str) -> Vec<String> {
    paths(folder, extension).map(|path| fs::read_to_string(path).expect("a text file")).collect()
}

pub fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).expect("a valid pattern").captures_iter(text).map(|found| found[1].to_owned()).collect()
}

pub fn games() -> Vec<Meta> {
    struct Metas(Vec<Meta>);
    impl Visitor for Metas {
        fn game<G: Game>(&mut self) {
            self.0.push(G::META);
        }
    }
    let mut metas = Metas(Vec::new());
    catalog::visit(&mut metas);
    metas.0
}
