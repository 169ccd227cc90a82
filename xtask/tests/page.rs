//! `index.html` names no game, and every game has its pictures.

mod support;

use std::collections::BTreeSet;
use std::fs;

use support::{captures, games, paths, read_all, screens_folder, top};

fn read(path: &str) -> String {
    fs::read_to_string(top().join(path)).expect("a text file")
}

#[test]
fn the_page_names_no_game() {
    assert!(!read("index.html").contains("app/src/games"));
}

#[test]
fn every_folder_of_screens_is_a_registered_games() {
    let entries = fs::read_dir(top().join("app/src/games")).expect("a folder").flatten();
    let folders: BTreeSet<_> = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    assert_eq!(folders, games().iter().map(|meta| screens_folder(meta.id)).collect());
}

#[test]
fn every_game_has_a_tile() {
    for id in games().iter().map(|meta| meta.id) {
        assert!(screens_folder(id).join("tile.svg").exists(), "{id} has no tile.svg");
    }
}

#[test]
fn an_illustrated_game_has_a_picture_for_each_preset_and_no_other_has_any() {
    for meta in games() {
        let folder = screens_folder(meta.id).join("art/presets");
        let presets = meta.presets.iter().filter(|_| meta.illustrated);
        let wanted: BTreeSet<_> = presets.map(|preset| folder.join(format!("{}-{}.svg", meta.id, preset.id))).collect();
        assert_eq!(paths(folder, "svg").collect::<BTreeSet<_>>(), wanted);
    }
}

#[test]
fn every_game_has_three_pictures_of_how_it_goes_which_use_only_what_the_site_has() {
    let sprites = read_all(top().join("app"), "svg").concat();
    let (symbols, template) = (captures(r#"<symbol id="([^"]+)""#, &sprites), top().join("xtask/template/app"));
    for folder in games().iter().map(|meta| screens_folder(meta.id)).chain([template]) {
        for path in [1, 2, 3].map(|number| folder.join(format!("intro/{number}.svg"))) {
            let picture = fs::read_to_string(&path).unwrap_or_else(|_| panic!("{path:?} is missing"));
            assert!(picture.contains(r#"viewBox="0 0 200 150""#), "{path:?} isn't 200 by 150");
            assert!(!picture.contains(" id="), "{path:?} goes into the page, where its ids could clash");
            for text in captures(r">([^<]+)</text>", &picture) {
                assert!(text.chars().filter(|sign| sign.is_alphabetic()).count() < 2, "{path:?} has the word {text}");
            }
            for link in captures(r#"href="([^"]+)""#, &picture) {
                let is_file = || top().join("public").join(&link).exists() || folder.join(&link).exists();
                let is_there = link.strip_prefix('#').map_or_else(is_file, |id| symbols.contains(id));
                assert!(is_there, "{path:?} uses {link}, which isn't there");
            }
        }
    }
}
