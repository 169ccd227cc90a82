//! `index.html` names the files that the app needs, and every game has its picture.

mod support;

use std::collections::BTreeSet;
use std::fs;

use support::{captures, games, paths, read_all, screens_folder, top};

fn read(path: &str) -> String {
    fs::read_to_string(top().join(path)).expect("a text file")
}

#[test]
fn every_stylesheet_and_sprite_is_in_the_page() {
    for (extension, link) in [("css", r#"rel="css" href="([^"]+)""#), ("svg", r#"type="svg" href="([^"]+)""#)] {
        let linked: BTreeSet<_> = captures(link, &read("index.html")).iter().map(|path| top().join(path)).collect();
        let is_picture = |path: &std::path::PathBuf| {
            path.starts_with(top().join("app/src/games")) && extension == "svg" && !path.ends_with("sprites.svg")
        };
        assert_eq!(linked, paths(top().join("app"), extension).filter(|path| !is_picture(path)).collect());
    }
}

#[test]
fn the_page_preloads_just_the_scripts_that_it_starts_with() {
    let (mut imported, mut unread) = (BTreeSet::new(), vec!["boot.js".to_owned()]);
    while let Some(script) = unread.pop() {
        let imports = captures(r"(?m)^import .* from '\./(.+)';", &read(&format!("public/js/{script}")));
        unread.extend(imports.into_iter().filter(|import| imported.insert(import.clone())));
    }
    assert_eq!(captures(r#"rel="modulepreload" href="js/([^"]+)""#, &read("index.html")), imported);
}

#[test]
fn every_game_has_a_tile_file_or_draws_its_own() {
    for id in games().iter().map(|meta| meta.id) {
        let screens = read_all(screens_folder(id), "rs").concat();
        let has_file = screens_folder(id).join("tile.svg").exists();
        assert_ne!(has_file, screens.contains("fn art("), "{id} needs either a tile or `Screens::art`");
    }
}
