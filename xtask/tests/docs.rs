//! The manual's links lead somewhere, and its README leaves out no page or game.

pub mod support;

use std::fs;
use std::path::Path;

use support::{captures, games, paths, screens_folder, top};

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").chars().filter(|&sign| sign.is_alphanumeric() || sign == '-').collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let outside_docs = ["README.md", "CHANGELOG.md", "engine/tests/vectors/README.md"].map(|path| top().join(path));
    for page in paths(top().join("docs"), "md").chain(outside_docs) {
        for link in captures(r"\]\(([^):]+)\)", &read(&page)) {
            let (file, wanted) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || captures(r"(?m)^#+ (.+)", &read(&target)).iter().any(|found| anchor(found) == wanted);
            assert!(target.exists() && (wanted.is_empty() || has_heading()), "{page:?} links to {link}");
        }
    }
}

#[test]
fn the_readme_has_a_row_for_every_page_and_every_game() {
    let readme = read(&top().join("README.md"));
    let listed = captures(r"(?m)^\| \[[^\]]+\]\((docs/[^)]+)\)", &readme);
    for page in paths(top().join("docs"), "md") {
        assert!(listed.iter().any(|link| page.ends_with(link)), "the README's index lacks {page:?}");
    }
    for id in games().iter().map(|meta| meta.id) {
        let words = read(&screens_folder(id).join("text/en.ftl"));
        let name = captures(&format!("(?m)^{id}-name = (.+)"), &words).pop_first().expect("a name");
        assert!(readme.contains(&format!("\n| {name}")), "the README's table of games lacks {name}");
    }
}
