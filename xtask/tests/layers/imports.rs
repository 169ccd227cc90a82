//! Which of a crate's modules each of its files names, test code aside. A module is a file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

/// From the crate's root.
type Path = Vec<String>;

pub struct Import {
    pub file: String,
    pub from: Path,
    pub to: Path,
}

#[derive(Default)]
struct Module {
    /// Every path in it that starts inside the crate.
    paths: Vec<Path>,
    /// What it brings in with `use`, by name. Others may import that through it.
    names: BTreeMap<String, Path>,
}

/// `files` has each file's path under `src`, and its text.
pub fn imports(files: &[(String, String)]) -> Vec<Import> {
    let is_test = |path: &Path| path.iter().any(|part| part == "tests" || part == "testing");
    let files = files.iter().map(|(file, text)| (module_of(file), (file, text))).filter(|(path, _)| !is_test(path));
    let files: BTreeMap<Path, _> = files.map(|(path, (file, text))| (path, (file, tokens(text)))).collect();

    // A `#[macro_use]` module's macros are used with no path.
    let root = files.get(&Path::new()).map_or(&[][..], |(_, tokens)| tokens);
    let mut macros = BTreeMap::new();
    for home in root.windows(4).filter(|four| four[..3] == ["macro_use", "]", "mod"]).map(|four| four[3]) {
        for (path, (_, tokens)) in files.iter().filter(|(path, _)| path.first().is_some_and(|first| first == home)) {
            macros.extend(tokens.windows(3).filter(|three| three[0] == "macro_rules").map(|three| (three[2], path)));
        }
    }

    let mut modules = BTreeMap::new();
    for (path, (_, tokens)) in &files {
        let is_child = |name: &str| files.contains_key(&[&path[..], &[name.to_owned()]].concat());
        let mut module = read(path, tokens, is_child);
        let called = tokens.windows(2).filter(|two| two[1] == "!").filter_map(|two| macros.get(two[0]));
        module.paths.extend(called.map(|&home| home.clone()));
        modules.insert(path.clone(), module);
    }

    let mut imports = Vec::new();
    for (from, module) in &modules {
        let targets = module.paths.iter().flat_map(|path| resolve(path, &modules));
        imports.extend(targets.map(|to| Import { file: files[from].0.clone(), from: from.clone(), to }));
    }
    imports
}

fn module_of(file: &str) -> Path {
    let parts = file.trim_end_matches(".rs").split('/').filter(|&part| part != "mod");
    if ["lib.rs", "main.rs"].contains(&file) { Path::new() } else { parts.map(String::from).collect() }
}

/// The module that `path` lies in, and each that its name is passed on from. A root that only passes it on is left out.
fn resolve(path: &[String], modules: &BTreeMap<Path, Module>) -> Vec<Path> {
    let Some(depth) = (0..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])) else { return Vec::new() };
    let (home, rest) = path.split_at(depth);
    match rest.first().and_then(|name| modules[home].names.get(name)).filter(|origin| !path.starts_with(origin)) {
        Some(origin) => {
            let further = resolve(&[origin, &rest[1..]].concat(), modules);
            further.into_iter().chain((depth > 0).then(|| home.to_vec())).collect()
        }
        None => vec![home.to_vec()],
    }
}

fn read(here: &Path, tokens: &[&str], is_child: impl Fn(&str) -> bool) -> Module {
    let (mut module, mut at) = (Module::default(), 0);
    while at < tokens.len() {
        let is_use = at > 0 && tokens[at - 1] == "use";
        let is_local = ["crate", "super", "self"].contains(&tokens[at]) || is_child(tokens[at]);
        if is_local && tokens.get(at + 1) == Some(&"::") && (at == 0 || tokens[at - 1] != "::") {
            for (name, path) in read_tree(here.clone(), tokens, &mut at) {
                module.names.extend(is_use.then(|| (name, path.clone())));
                module.paths.push(path);
            }
        } else {
            at += 1;
        }
    }
    module
}

/// Reads a path such as `super::a::{b, c as d}`, and returns each of its ends with the name that it goes by.
fn read_tree(mut path: Path, tokens: &[&str], at: &mut usize) -> Vec<(String, Path)> {
    loop {
        *at += 1;
        match tokens[*at - 1] {
            "{" => {
                let mut ends = Vec::new();
                while tokens[*at] != "}" {
                    ends.extend(read_tree(path.clone(), tokens, at));
                    *at += usize::from(tokens[*at] == ",");
                }
                *at += 1;
                return ends;
            }
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" => {}
            name => path.push(name.to_owned()),
        }
        match tokens.get(*at) {
            Some(&"::") => *at += 1,
            Some(&"as") => {
                *at += 2;
                return vec![(tokens[*at - 1].to_owned(), path)];
            }
            _ => return vec![(path.last().cloned().unwrap_or_default(), path)],
        }
    }
}

/// Words and punctuation, without comments, literals and `#[cfg(test)]` items.
fn tokens(text: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let skipped = r##"//[^\n]*|/\*.*?\*/|r#".*?"#|r"[^"]*"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'"##;
        Regex::new(&format!(r"(?s){skipped}|(#\[cfg\(test\)\]|\w+|::|\S)")).expect("a valid pattern")
    });
    let mut all = TOKEN.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str()));
    let mut kept = Vec::new();
    while let Some(token) = all.next() {
        if token != "#[cfg(test)]" {
            kept.push(token);
            continue;
        }
        let mut depth = 0;
        all.find(|&token| {
            depth += i32::from(["{", "[", "("].contains(&token)) - i32::from(["}", "]", ")"].contains(&token));
            depth <= 0 && ["}", ";"].contains(&token)
        });
    }
    kept
}
