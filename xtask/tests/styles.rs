//! The build scopes a game's selectors, but the shared stylesheets' classes and all animations' names are global.

pub mod support;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use support::{captures, paths, top};

/// Classes that a second sheet adds to on purpose.
const EXTENDED: [&str; 1] = ["ring-middle"];

/// Each name that `pattern` finds, with the stylesheets that it is in.
fn homes(pattern: &str, sheets: impl Iterator<Item = PathBuf>) -> BTreeMap<String, Vec<PathBuf>> {
    let mut homes = BTreeMap::<_, Vec<_>>::new();
    for path in sheets {
        for name in captures(pattern, &fs::read_to_string(&path).expect("a text file")) {
            homes.entry(name).or_default().push(path.clone());
        }
    }
    homes
}

#[test]
fn no_class_is_defined_in_two_shared_stylesheets() {
    let shared = paths(top().join("app"), "css").filter(|path| !path.starts_with(top().join("app/src/games")));
    let homes = homes(r"(?m)^\.([a-z-]+) \{$", shared);
    assert!(homes.contains_key("segments"));
    for (class, sheets) in homes {
        assert!(sheets.len() == 1 || EXTENDED.contains(&class.as_str()), ".{class} is in {sheets:?}");
    }
}

#[test]
fn no_animation_is_defined_in_two_stylesheets() {
    let homes = homes(r"@keyframes ([\w-]+)", paths(top().join("app"), "css"));
    assert!(homes.contains_key("slide-up"));
    for (name, sheets) in homes {
        assert!(sheets.len() == 1, "@keyframes {name} is in {sheets:?}");
    }
}

/// Chrome keeps one list of what to restyle for all `:has()` rules together, so one such rule has it restyle a whole
/// screen whenever an element comes or goes.
#[test]
fn no_selector_goes_on_from_has_to_any_element_at_all() {
    let any_element = r"(?:\*|:(?:first|last|only|nth)-child[^ .]*|:not\([^()]*\))";
    let pattern = format!(r"(?m)^(.*:has\(.*\).* {any_element})(?: \{{|,)$");
    assert!(!captures(&pattern, ".a:has(.b) > * {").is_empty());
    assert_eq!(homes(&pattern, paths(top().join("app"), "css")), BTreeMap::new());
}
