//! Joins `js/boot.js` and all that it imports into one file, since each request costs a slow phone several
//! milliseconds at start-up. It knows only `import { … } from './…'` and `export` before a declaration.
//! `boot.js` itself stays at the top level, and keeps its exports.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::site;

const BOOT: &str = "boot.js";

/// A module as one statement, which runs it in a scope of its own and names its exports.
struct Module {
    file: String,
    imports: Vec<String>,
    exports: Vec<String>,
    statement: String,
}

/// Also takes the comments out of the other scripts in `js`.
pub fn join(site: &Path) -> Result<()> {
    let folder = site.join("js");
    for (path, bytes) in site::files(&folder)? {
        fs::write(folder.join(path), without_comments(&String::from_utf8(bytes)?))?;
    }
    let mut modules = Vec::new();
    take(&folder, BOOT, &mut modules)?;

    let others = site::files(site)?.into_iter().filter(|(path, _)| path.ends_with(".js") || path == "index.html");
    let others = others.map(|(_, bytes)| String::from_utf8(bytes)).collect::<Result<String, _>>()?;
    let mut joined: String = modules.iter().map(|module| module.statement.as_str()).collect();
    // A script that loads later must get the same module, with its state, and not a second copy.
    for Module { file, exports, .. } in modules.iter().filter(|module| module.file != BOOT) {
        if ['\'', '"'].iter().any(|quote| others.contains(&format!("/{file}{quote}"))) {
            let (name, exports) = (name_of(file), exports.join(", "));
            writeln!(joined, "export {{ {name} }};")?;
            let stub = format!("import {{ {name} }} from './{BOOT}';\nexport const {{ {exports} }} = {name};\n");
            fs::write(folder.join(file), stub)?;
        }
    }
    Ok(fs::write(folder.join(BOOT), joined)?)
}

/// Moves `file` from `folder` into `modules`, after whatever it imports.
fn take(folder: &Path, file: &str, modules: &mut Vec<Module>) -> Result<()> {
    if modules.iter().any(|module| module.file == file) {
        return Ok(());
    }
    let source = fs::read_to_string(folder.join(file));
    let module = wrap(file, &source.with_context(|| format!("js/{file} is missing, or imports itself in a circle"))?)?;
    fs::remove_file(folder.join(file))?;
    module.imports.iter().try_for_each(|import| take(folder, import, modules))?;
    modules.push(module);
    Ok(())
}

fn name_of(file: &str) -> String {
    format!("${}", file.replace(['.', '-'], "_"))
}

fn wrap(file: &str, source: &str) -> Result<Module> {
    let (mut imports, mut exports, mut body) = (Vec::new(), Vec::new(), String::new());
    for line in source.lines() {
        if let Some(import) = line.strip_prefix("import ") {
            let parts = import.strip_suffix("';").and_then(|import| import.split_once(" from './"));
            let parts = parts.filter(|(names, from)| names.starts_with('{') && !from.contains('/'));
            let (names, from) = parts.with_context(|| format!("js/{file}: can't join `{line}`"))?;
            writeln!(body, "const {} = {};", names.replace(" as ", ": "), name_of(from))?;
            imports.push(from.to_owned());
        } else if let Some(declaration) = line.strip_prefix("export ").filter(|_| file != BOOT) {
            match declaration.trim_start_matches("async ").split([' ', '(']).collect::<Vec<_>>()[..] {
                ["function" | "class" | "const", name, ..] => exports.push(name.to_owned()),
                _ => bail!("js/{file}: can't join `{line}`"),
            }
            writeln!(body, "{declaration}")?;
        } else {
            writeln!(body, "{line}")?;
        }
    }
    let statement = match file {
        BOOT => body,
        _ => format!("const {} = (() => {{\n{body}return {{ {} }};\n}})();\n", name_of(file), exports.join(", ")),
    };
    Ok(Module { file: file.into(), imports, exports, statement })
}

/// `source` without the comments that have their lines to themselves.
pub fn without_comments(source: &str) -> String {
    let mut is_in_block = false;
    let is_code = |line: &&str| {
        let text = line.trim();
        let is_comment = is_in_block || text == "/**" || text.starts_with("//");
        is_in_block = (is_in_block || text == "/**") && !text.ends_with("*/");
        let is_one_line_block = text.starts_with("/**") && text.find("*/").is_some_and(|end| end + 2 == text.len());
        !(is_comment || is_one_line_block)
    };
    source.lines().filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_keeps_its_own_scope() {
        let module =
            wrap("a.js", "import { b as c } from './b.js';\nexport async function d() {}\n").expect("a module");
        let body = "const { b: c } = $b_js;\nasync function d() {}\nreturn { d };\n";
        assert_eq!(module.statement, format!("const $a_js = (() => {{\n{body}}})();\n"));
        assert_eq!(module.imports, ["b.js"]);
    }

    #[test]
    fn what_it_cannot_join_is_refused() {
        for line in ["export let a;", "export default 1;", "import * as b from './b.js';", "import {"] {
            assert!(wrap("a.js", line).is_err(), "{line}");
        }
    }

    #[test]
    fn code_beside_a_comment_stays() {
        let code = "/** @type {A} */ (a).b(); /* c */\nd('//');\n";
        assert_eq!(without_comments(&format!("// a\n/**\n * b\n */\n  /** c */\n{code}")), code);
    }
}
