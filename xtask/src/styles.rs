//! Makes the site's stylesheets: each file goes in the cascade layer of its folder, and a game's rules are
//! kept to that game.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::games;

/// Each layer's name and its files. A later layer wins over an earlier one, however specific their selectors are.
const LAYERS: [(&str, &str); 6] = [
    ("base", "app/styles/base.css"),
    ("ui", "app/src/ui"),
    ("shell", "app/src/shell"),
    ("kit", "app/src/kit"),
    ("games", games::SCREENS),
    ("overrides", "app/styles/overrides.css"),
];

/// The layer whose screens only games have, and the name of its sheet.
const KIT: &str = "kit";

pub struct Sheets {
    /// What the page starts with.
    pub first: String,
    /// What is loaded later, by name: the kit's, and each game's under its id.
    pub later: BTreeMap<String, String>,
}

/// Joins every stylesheet under `root`. Within a layer they go in order of path.
pub fn join(root: &Path) -> Result<Sheets> {
    let games = games::folders(root)?;
    let mut layers = LAYERS.map(|_| String::new());
    let mut later: BTreeMap<_, _> = games.iter().map(|game| (game.id.clone(), String::new())).collect();
    ensure!(!later.contains_key(KIT), "no game can be called {KIT}");
    let entries =
        ["app/styles", "app/src"].into_iter().flat_map(|top| WalkDir::new(root.join(top)).sort_by_file_name());
    for entry in entries {
        let path = entry?.into_path();
        if path.extension().is_none_or(|extension| extension != "css") {
            continue;
        }
        let layer = LAYERS.iter().position(|(_, home)| path.starts_with(root.join(home)));
        let layer = layer.with_context(|| format!("{} is in no layer: see xtask/src/styles.rs", path.display()))?;
        let game = games.iter().find(|game| path.starts_with(&game.path));
        let scope = game.map(|game| scope_of(&game.id)).unwrap_or_default();
        let source = fs::read_to_string(&path)?;
        let css = add_to_selectors(&source, &scope).and_then(|css| compact(&css));
        let css = css.with_context(|| path.display().to_string())?;
        let name = LAYERS[layer].0;
        match game.map(|game| game.id.as_str()).or((name == KIT).then_some(KIT)) {
            Some(sheet) => *later.entry(sheet.into()).or_default() += &css,
            None => layers[layer] += &css,
        }
        if let Some(colours) = game.and_then(|game| colours_of(&game.id, &source)) {
            layers[layer] += &compact(colours)?;
        }
    }
    let layered = |name: &str, css: &str| format!("@layer {name} {{\n{css}}}\n");
    for (name, css) in &mut later {
        *css = layered(if name == KIT { KIT } else { "games" }, css);
    }
    Ok(Sheets { first: LAYERS.iter().zip(layers).map(|((name, _), css)| layered(name, &css)).collect(), later })
}

/// A game's rule for its bare table, which colours its rows on the catalogue too, before the game is loaded.
fn colours_of<'a>(game: &str, css: &'a str) -> Option<&'a str> {
    let opening = format!(r#"[data-table="{game}"] {{"#);
    let (start, _) = css.match_indices(&opening).find(|&(at, _)| at == 0 || css[..at].ends_with('\n'))?;
    Some(&css[start..=start + css[start..].find('}')?])
}

/// `css` without comments, indents and empty lines.
fn compact(css: &str) -> Result<String> {
    let outline = outline(css)?;
    let is_comment = |at: usize, sign: char| outline.as_bytes()[at] == b' ' && sign != ' ';
    let code: String = css.char_indices().filter(|&(at, sign)| !is_comment(at, sign)).map(|(_, sign)| sign).collect();
    Ok(code.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect())
}

/// Matches a game's own screens, and what it draws on the shell's. `:where` adds nothing to specificity, and
/// `@scope` is too new for Chrome 108.
fn scope_of(game: &str) -> String {
    format!(r#":where([data-table="{game}"], [data-table="{game}"] *, [data-styles="{game}"] *)"#)
}

/// `css`, with the element that each selector styles also having to match `condition`.
fn add_to_selectors(css: &str, condition: &str) -> Result<String> {
    let outline = outline(css)?;
    let (mut result, mut copied, mut start) = (String::new(), 0, 0);
    // For each open block, whether it holds style rules, as `@media` does and `@keyframes` doesn't.
    let mut blocks = Vec::new();
    for (at, mark) in outline.match_indices(['{', '}', ';']) {
        let prelude = &outline[start..at];
        if mark == "}" {
            blocks.pop().context("a `}` closes nothing")?;
        } else if mark == "{" {
            let is_at_rule = prelude.trim_start().starts_with('@');
            if !is_at_rule && blocks.iter().all(|&holds_rules| holds_rules) {
                for selector in prelude.split(',') {
                    let pseudo_element =
                        ["::", ":before", ":after"].iter().filter_map(|sign| selector.find(sign)).min();
                    let end = start + pseudo_element.unwrap_or(selector.trim_end().len());
                    result.extend([&css[copied..end], condition]);
                    (copied, start) = (end, start + selector.len() + 1);
                }
            }
            blocks.push(is_at_rule && !prelude.contains("keyframes"));
        }
        start = at + 1;
    }
    ensure!(blocks.is_empty(), "a `{{` is never closed");
    Ok(result + &css[copied..])
}

/// `css` byte for byte, with spaces for its comments, and `_` for whatever is quoted, escaped or in brackets.
fn outline(css: &str) -> Result<String> {
    let (mut outline, mut depth) = (String::new(), 0_usize);
    while let Some(next) = css[outline.len()..].chars().next() {
        let rest = &css[outline.len()..];
        let (length, shown) = match next {
            '/' if rest.starts_with("/*") => (rest[2..].find("*/").context("a comment has no end")? + 4, ' '),
            '"' | '\'' => (quoted_length(rest, next)?, '_'),
            '\\' => (rest.chars().take(2).map(char::len_utf8).sum(), '_'),
            '(' | '[' => {
                depth += 1;
                (1, '_')
            }
            ')' | ']' => {
                depth = depth.checked_sub(1).context("a bracket closes nothing")?;
                (1, '_')
            }
            _ => (next.len_utf8(), if depth == 0 && next.is_ascii() { next } else { '_' }),
        };
        outline.extend(std::iter::repeat_n(shown, length));
    }
    ensure!(depth == 0, "a bracket is never closed");
    Ok(outline)
}

/// The length in bytes of the string that `text` starts with, its quotes included.
fn quoted_length(text: &str, quote: char) -> Result<usize> {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return Ok(at + 1);
        } else if character == '\\' {
            characters.next();
        }
    }
    bail!("a string has no end")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::Shell;

    /// `expected` has a `§` wherever the condition should go.
    fn assert_scoped(expected: &str) {
        assert_eq!(add_to_selectors(&expected.replace('§', ""), "§").expect("valid CSS"), expected);
    }

    #[test]
    fn the_condition_goes_on_the_element_that_each_selector_styles() {
        assert_scoped(".a > .b§,\n.c *§ { top: 0; }");
        assert_scoped(".a:is(.b, .c):has(> i)§ { top: 0 } [data-x]§{ top: 0 }");
        assert_scoped(".a§::after, .b §::marker, .c:not(.d)§:before { top: 0 }");
    }

    #[test]
    fn rules_in_queries_are_scoped_and_keyframes_are_not() {
        assert_scoped("@media (a), (b) { @container x (c) { .a§ { top: 0 } } .b§ { top: 0 } }");
        assert_scoped("@keyframes a { from, 50% { top: 0 } } @font-face { src: url(a;b) } .a§ { top: 0 }");
    }

    #[test]
    fn comments_strings_and_escapes_are_not_taken_for_syntax() {
        assert_scoped(r#"/* it's {a, б} */ [x="●,]"]§ /* , */ { content: "\"}{" } .a\,б§ { content: '/*' }"#);
    }

    #[test]
    fn a_file_that_could_spill_into_the_next_is_refused() {
        for css in [".a {", ".a { } }", ".a:is( { }", ".a) { }", "/*/", ".a { content: \" }"] {
            assert!(add_to_selectors(css, "").is_err(), "{css}");
        }
    }

    #[test]
    fn compacting_drops_comments_and_keeps_strings() {
        let css = "/* a,\n б */\n.a {\n  /* c */\n  content: \"/* d */\";\n}\n";
        assert_eq!(compact(css).expect("valid CSS"), ".a {\ncontent: \"/* d */\";\n}\n");
    }

    #[test]
    fn the_first_sheet_orders_the_layers_and_has_only_the_colours_of_a_game() {
        let Sheets { first, later } = join(&Shell::new().root).expect("stylesheets");
        let layers: Vec<_> = first.split("@layer ").skip(1).filter_map(|layer| layer.split(' ').next()).collect();
        assert_eq!(layers, LAYERS.map(|(name, _)| name));
        assert!(first.contains("[data-table=\"chess\"] {\n--felt") && !first.contains("[data-styles="));
        assert!(later["durak"].starts_with("@layer games {"));
        assert!(later["durak"].contains(&format!(".bout{} {{", scope_of("durak"))));
        assert!(later[KIT].starts_with("@layer kit {") && !later[KIT].contains("[data-styles="));
    }
}
