//! `cargo xtask new-game <id>`: copies the small game in `xtask/template` into the two crates, under a new name.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::games::{RULES, SCREENS};
use crate::shell::{self, Shell};
use crate::site;

/// Each half of the template, the folder of games that it goes into, and how that folder's `mod.rs` lists a game.
const HALVES: [(&str, &str, &str); 2] =
    [("xtask/template/engine", RULES, "pub mod "), ("xtask/template/app", SCREENS, "mod ")];

/// Rust's keywords, the test game, and the prefix of the messages that all games share.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield game kit";

/// A game's name in each of its spellings.
struct Name {
    id: String,
    module: String,
    title: String,
    type_name: String,
}

impl Name {
    fn new(id: &str) -> Result<Name> {
        let is_word = |word: &str| {
            word.starts_with(|first: char| first.is_ascii_lowercase())
                && word.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit())
        };
        ensure!(
            id.split('-').all(is_word),
            "`{id}` can't be a game's id: use words of a-z and 0-9, each starting with a letter, joined by `-`, as in `sea-battle`"
        );
        let words: Vec<_> = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        Ok(Name { id: id.into(), module: id.replace('-', "_"), title: words.join(" "), type_name: words.concat() })
    }

    fn fill_in(&self, text: &str) -> String {
        text.replace("game-template", &self.id)
            .replace("Game Template", &self.title)
            .replace("GameTemplate", &self.type_name)
            .replace("engine::template", &format!("engine::games::{}", self.module))
    }
}

pub fn run(shell: &Shell, id: &str) -> Result<()> {
    let name = Name::new(id)?;
    write(&shell.root, &name)?;
    shell.run("cargo", &["fmt", "--all"])?;
    record(shell, &name)
        .context("the game is written, but its frozen save or transcript isn't: see docs/adding-a-game.md")?;
    let module = &name.module;
    eprintln!("\n{} is in {RULES}/{module} and {SCREENS}/{module}. To play it:\n", name.title);
    eprintln!("  IGROTEKA_GAME={id} cargo xtask serve --live");
    Ok(())
}

/// Writes the two folders and the two registry lines; or nothing, if the name is taken.
fn write(root: &Path, name: &Name) -> Result<()> {
    let Name { id, module, type_name, .. } = name;
    let is_reserved = RESERVED.split(' ').any(|word| word == id);
    let is_shared_text = root.join(format!("public/text/en/{id}.ftl")).exists();
    ensure!(!is_reserved && !is_shared_text, "`{id}` already means something else here: choose another id");

    let mut files = Vec::new();
    for (template, games, declaration) in HALVES {
        let folder = root.join(games).join(module);
        ensure!(!folder.exists(), "there is already a game `{id}`, in {games}/{module}");
        for (path, bytes) in site::files(&root.join(template))? {
            let text = String::from_utf8(bytes)?;
            let code = text.lines().filter(|line| path.ends_with(".rs") && !line.trim_start().starts_with("//"));
            let is_taken =
                code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric())).any(|word| word == type_name);
            ensure!(!is_taken, "the game's code already has a `{type_name}`: choose another id");
            files.push((folder.join(name.fill_in(&path)), name.fill_in(&text)));
        }
        let registry = root.join(games).join("mod.rs");
        let text = registered(&fs::read_to_string(&registry)?, declaration, module);
        files.push((registry, text.with_context(|| format!("{games}/mod.rs lists no game"))?));
    }
    for (path, text) in files {
        fs::create_dir_all(path.parent().context("a file has no folder")?)?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// `registry`, with a line for `module` after the last game's.
fn registered(registry: &str, declaration: &str, module: &str) -> Option<String> {
    let line = format!("{declaration}{module};");
    let mut lines: Vec<_> = registry.lines().collect();
    lines.insert(lines.iter().rposition(|line| line.starts_with(declaration))? + 1, &line);
    Some(lines.join("\n") + "\n")
}

/// Runs the new game, for its first frozen save and its transcript.
fn record(shell: &Shell, Name { id, module, .. }: &Name) -> Result<()> {
    eprintln!("Building the engine, to play the game once…");
    let test = format!("games::{module}::tests::a_save_to_freeze");
    let mut freeze = shell.command("cargo", &["test", "-p", "engine", "--lib", &test, "--", "--nocapture"])?;
    let output = freeze.env("IGROTEKA_GAME", id).stderr(Stdio::inherit()).output()?;
    let printed = String::from_utf8(output.stdout)?;
    let save =
        printed.lines().find(|line| line.starts_with('{')).with_context(|| format!("{test} failed\n{printed}"))?;
    let saves = shell.root.join(RULES).join(module).join("saves");
    fs::create_dir_all(&saves)?;
    fs::write(saves.join("v1-after-a-swap.json"), format!("{save}\n"))?;

    let mut transcribe = shell.command("cargo", &["test", "-p", "engine", "--test", "contract", "transcript"])?;
    shell::run(transcribe.env("IGROTEKA_GAME", id).env("INSTA_UPDATE", "always"))
}

/// The template's Rust is compiled as a module of each crate. These hold the rest of it.
#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::PathBuf;

    use regex_lite::Regex;

    use super::*;

    /// A folder with just the files that `write` reads.
    struct Checkout(PathBuf);

    impl Checkout {
        fn new(test: &str) -> Checkout {
            let copy = std::env::temp_dir().join(format!("igroteka-{test}-{}", std::process::id()));
            let root = Shell::new().root;
            let template = site::files(&root.join("xtask/template")).unwrap();
            let others =
                [format!("{RULES}/mod.rs"), format!("{SCREENS}/mod.rs"), "public/text/en/chessboard.ftl".into()];
            for path in template.iter().map(|(path, _)| format!("xtask/template/{path}")).chain(others) {
                fs::create_dir_all(copy.join(&path).parent().unwrap()).unwrap();
                fs::copy(root.join(&path), copy.join(&path)).unwrap();
            }
            Checkout(copy)
        }

        fn add(&self, id: &str) -> Result<()> {
            write(&self.0, &Name::new(id)?)
        }

        fn read(&self, path: &str) -> String {
            fs::read_to_string(self.0.join(path)).unwrap()
        }
    }

    impl Drop for Checkout {
        fn drop(&mut self) {
            fs::remove_dir_all(&self.0).unwrap();
        }
    }

    fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
        Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
    }

    #[test]
    fn a_game_is_two_folders_and_a_line_in_each_registry() {
        let checkout = Checkout::new("written");
        let registries = || HALVES.map(|(_, games, _)| checkout.read(&format!("{games}/mod.rs")));
        let before = registries();
        checkout.add("zz-top9").unwrap();
        for (index, (_, games, declaration)) in HALVES.into_iter().enumerate() {
            let (after, line) = (&registries()[index], format!("{declaration}zz_top9;\n"));
            assert!(after.contains(&line));
            assert_eq!(after.replacen(&line, "", 1), before[index]);
            for (path, bytes) in site::files(&checkout.0.join(games).join("zz_top9")).unwrap() {
                let text = path.clone() + &String::from_utf8(bytes).unwrap().to_lowercase();
                assert!(!text.contains("template"), "{path}");
            }
        }
        assert!(checkout.read(&format!("{RULES}/zz_top9/mod.rs")).contains("pub struct ZzTop9;"));
    }

    #[test]
    fn a_bad_or_taken_id_is_explained_and_changes_nothing() {
        let checkout = Checkout::new("refused");
        checkout.add("zz").unwrap();
        let before = site::files(&checkout.0).unwrap();
        for (ids, reason) in [
            (&["", "Go", "a_b", "a--b", "-a", "a-1", "../a", "дурак"][..], "can't be a game's id"),
            (&["match", "yield", "chessboard"], "means something else"),
            (&["state", "play"], "code already has"),
            (&["zz"], "already a game"),
        ] {
            for id in ids {
                let error = checkout.add(id).unwrap_err().to_string();
                assert!(error.contains(reason), "{id}: {error}");
            }
        }
        assert_eq!(site::files(&checkout.0).unwrap(), before);
    }

    #[test]
    fn the_templates_words_and_imports_are_those_that_it_needs() {
        let root = Shell::new().root;
        let read = |path: &str| fs::read_to_string(root.join("xtask/template/app").join(path)).unwrap();
        let mut wanted = captures(r#""game-template-([\w-]+)""#, &read("mod.rs"));
        wanted.extend(["name", "blurb", "search", "intro-1", "intro-2", "intro-3"].map(String::from));
        wanted.extend(["option-highest", "option-highest-hint"].map(String::from));
        for words in ["text/en.ftl", "text/ru.ftl"].map(read) {
            assert!(fluent_syntax::parser::parse(words.as_str()).is_ok());
            assert_eq!(captures(r"(?m)^game-template-([\w-]+) =", &words), wanted);
        }

        let (spec, import) =
            (read("e2e/game-template.spec.js"), Regex::new(r"import \{ (.*) \} from '(?:\.\./){4}(.*)'").unwrap());
        assert_eq!(import.find_iter(&spec).count(), spec.matches("import ").count());
        for import in import.captures_iter(&spec) {
            let support = fs::read_to_string(root.join("app").join(&import[2])).unwrap();
            let exported = captures(r"export (?:async function|function|const|\{) (\w+)", &support);
            assert!(import[1].split(", ").all(|name| exported.contains(name)), "{}", &import[0]);
        }
    }
}
