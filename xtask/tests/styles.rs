//! The stylesheets are bundled into one, so a class that two of them define gets the rules of both.

pub mod support;

use std::collections::BTreeMap;
use std::fs;

use support::{paths, top};

/// Classes that a second sheet adds to on purpose.
const EXTENDED: [&str; 2] = [".hand", ".ring-middle"];

#[test]
fn no_class_is_defined_in_two_stylesheets() {
    let mut homes = BTreeMap::new();
    for path in ["app/src", "app/styles"].into_iter().flat_map(|folder| paths(top().join(folder), "css")) {
        let source = fs::read_to_string(&path).expect("a text file");
        let is_class = |selector: &&str| {
            selector.strip_prefix('.').is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '-'))
        };
        for class in source.lines().filter_map(|line| line.strip_suffix(" {")).filter(is_class) {
            let home = homes.entry(class.to_owned()).or_insert(path.clone());
            assert!(*home == path || EXTENDED.contains(&class), "{class} is in {home:?} and {path:?}");
        }
    }
    assert!(homes.contains_key(".segments"));
}
