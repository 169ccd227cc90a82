//! Each layer of the engine and of the app imports only those below it, and nothing imports in a circle.

#[path = "layers/imports.rs"]
mod imports;
pub mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use imports::{Import, imports};
use support::{paths, top};

/// Stands for every top-level module that the table doesn't name.
const THE_REST: &str = "*";

struct Table {
    /// Top-level modules, bottom to top. Those side by side don't import each other. `main` is the crate's root file.
    layers: &'static [&'static [&'static str]],
    /// The modules whose parts don't import each other at all.
    separate: &'static [&'static str],
    /// The modules whose parts don't import each other in a circle. Nor do the top-level modules themselves.
    no_circles: &'static [&'static str],
}

const ENGINE: Table = Table {
    layers: &[&[THE_REST], &["kit"], &["games"], &["catalog"], &["main"]],
    separate: &["games"],
    no_circles: &["kit"],
};

const APP: Table = Table {
    layers: &[&["platform"], &["text"], &["store"], &["ui"], &["contract"], &["kit"], &["shell", "games"], &["main"]],
    separate: &["games"],
    no_circles: &["shell", "ui", "store", "contract", "platform"],
};

impl Table {
    /// What is wrong with a crate, given each file's path under `src` and its text.
    fn faults(&self, files: &[(String, String)]) -> Vec<String> {
        let mut faults = BTreeSet::new();
        let mut graphs: BTreeMap<String, Graph> = BTreeMap::new();
        for Import { file, from, to } in imports(files) {
            let [source, target] = [&from, &to].map(|path| path.first().map_or("main", String::as_str));
            if source != target {
                match (self.layer(source), self.layer(target)) {
                    (None, _) => _ = faults.insert(format!("{source} has no layer")),
                    (_, None) => _ = faults.insert(format!("{target} has no layer")),
                    (Some(ours), Some(theirs)) if theirs < ours => {}
                    (ours, theirs) if ours == theirs && ours == self.named_layer(THE_REST) => {
                        graphs.entry(String::new()).or_default().add(source, target);
                    }
                    _ => _ = faults.insert(format!("{file} imports {}", to.join("::"))),
                }
            } else if let (Some(part), Some(other)) = (from.get(1), to.get(1))
                && part != other
            {
                if self.separate.contains(&source) {
                    faults.insert(format!("{file} imports {source}::{other}"));
                } else if self.no_circles.contains(&source) {
                    graphs.entry(format!("{source}: ")).or_default().add(part, other);
                }
            }
        }
        for (module, graph) in &graphs {
            faults.extend(graph.circles().map(|circle| format!("a circle in {module}{}", circle.join(" → "))));
        }
        faults.into_iter().collect()
    }

    fn layer(&self, module: &str) -> Option<usize> {
        self.named_layer(module).or_else(|| self.named_layer(THE_REST))
    }

    fn named_layer(&self, module: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.contains(&module))
    }
}

/// What each module imports.
#[derive(Default)]
struct Graph(BTreeMap<String, BTreeSet<String>>);

impl Graph {
    fn add(&mut self, from: &str, to: &str) {
        self.0.entry(from.into()).or_default().insert(to.into());
    }

    /// For each module, the shortest circle of which it is the first in the alphabet.
    fn circles(&self) -> impl Iterator<Item = Vec<&str>> {
        self.0.keys().filter_map(|start| {
            let (mut routes, mut reached) = (vec![vec![start.as_str()]], BTreeSet::new());
            while !routes.is_empty() {
                let route = routes.remove(0);
                for next in self.0.get(*route.last()?).into_iter().flatten() {
                    let longer = [&route[..], &[next.as_str()]].concat();
                    if next == start {
                        return Some(longer);
                    } else if next > start && reached.insert(next) {
                        routes.push(longer);
                    }
                }
            }
            None
        })
    }
}

fn sources(package: &str) -> Vec<(String, String)> {
    let folder = top().join(package).join("src");
    let files = paths(folder.clone(), "rs").map(|path| {
        let name = path.strip_prefix(&folder).expect("it is in the folder").to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(&path).expect("a text file"))
    });
    files.collect()
}

fn made_up(files: &[(&str, &str)]) -> Vec<String> {
    APP.faults(&files.iter().map(|&(name, text)| (name.into(), text.into())).collect::<Vec<_>>())
}

#[test]
fn the_engine_keeps_its_layers() {
    let faults = ENGINE.faults(&sources("engine"));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_app_keeps_its_layers() {
    let faults = APP.faults(&sources("app"));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_bad_import_in_the_engine_is_found() {
    let cases = [
        ("kit/cards.rs", "use crate::{Seat, games::durak::Durak};", "kit/cards.rs imports games::durak"),
        ("phone/mod.rs", "fn all() { crate::catalog::visit() }", "phone/mod.rs imports catalog"),
        ("games/uno/rules.rs", "use super::super::whist;", "games/uno/rules.rs imports games::whist"),
        // `lib.rs` only passes the name on.
        ("waiting.rs", "use crate::Meta;", "a circle in meta → waiting → meta"),
        ("kit/cards.rs", "use super::memory::Kind;", "a circle in kit: cards → memory → cards"),
    ];
    let mut files = sources("engine");
    for (file, line, _) in cases {
        files.iter_mut().find(|(name, _)| name == file).expect("a file of the engine").1.push_str(line);
    }
    let faults = ENGINE.faults(&files);
    for (_, line, fault) in cases {
        assert!(faults.iter().any(|found| found == fault), "{line} gives {faults:?}");
    }
}

#[test]
fn a_bad_import_in_the_app_is_found() {
    let (shell, game) = (("shell/mod.rs", ""), ("games/uno/mod.rs", ""));
    assert_eq!(made_up(&[("shell/mod.rs", "use crate::games::uno;"), game]), ["shell/mod.rs imports games::uno"]);
    assert_eq!(made_up(&[("games/uno/mod.rs", "use crate::shell::*;"), shell]), ["games/uno/mod.rs imports shell"]);
    assert_eq!(made_up(&[("misc.rs", "use crate::shell;"), shell]), ["misc has no layer"]);

    let text = [("main.rs", "#[macro_use] mod text;"), ("text.rs", "macro_rules! t { () => {} }")];
    assert_eq!(made_up(&[text[0], text[1], ("platform.rs", "fn f() { t!() }")]), ["platform.rs imports text"]);

    let ui = [("ui/mod.rs", "mod card; mod hand; pub use hand::{Hand as Fan};"), ("ui/hand.rs", "use super::card;")];
    assert_eq!(made_up(&[ui[0], ui[1], ("ui/card.rs", "use super::Fan;")]), ["a circle in ui: card → hand → card"]);
}

#[test]
fn tests_comments_and_strings_import_nothing() {
    let harmless = r##"
        /// See [`crate::shell`].
        const A: (char, &'static str, &str) = ('"', "\" crate::shell", r#" " crate::shell"#); /* crate::shell */
        #[cfg(test)]
        mod tests { fn f() {} use crate::shell; }
    "##;
    let with = |text: &str| made_up(&[("ui.rs", text), ("ui/tests.rs", "use crate::shell;"), ("shell.rs", "")]);
    assert_eq!(with(harmless), [""; 0]);
    assert_eq!(with(&format!("{harmless} use crate::shell;")), ["ui.rs imports shell"]);
}
