//! Getting the tools: from PATH if the version is right, or else from the quickest source that this
//! machine has, into a per-user cache that outlives the checkout.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::shell::Shell;

pub const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// Older releases, such as Debian 12's, produce an app that dies at start.
const BINARYEN: u32 = 121;
const NODE: u32 = 20;

enum Source<'a> {
    Conda(&'a str),
    Npm(&'a str),
    Cargo(&'a [&'a str]),
}

/// The wasm target, Trunk and wasm-bindgen.
pub fn for_build(shell: &mut Shell) -> Result<()> {
    let libraries = shell.read("rustc", &["--print", "target-libdir", "--target", WASM]);
    if !libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        shell
            .run("rustup", &["target", "add", WASM])
            .with_context(|| needs("the wasm target", &format!("rustup target add {WASM}")))?;
    }

    let sources = [Source::Conda(&format!("trunk={TRUNK}")), Source::Cargo(&["trunk", "--locked", "--version", TRUNK])];
    get(shell, "trunk", TRUNK, |found| found == TRUNK, &sources)
        .with_context(|| needs("Trunk", &format!("cargo install --locked trunk --version {TRUNK}")))?;

    let version = locked_version(shell, "wasm-bindgen")?;
    let sources = [Source::Cargo(&["wasm-bindgen-cli", "--version", &version, "--bin", "wasm-bindgen"])];
    get(shell, "wasm-bindgen", &version, |found| found == version, &sources)
        .with_context(|| needs("wasm-bindgen", &format!("cargo install wasm-bindgen-cli --version {version}")))
}

/// Those, and wasm-opt.
pub fn for_release(shell: &mut Shell) -> Result<()> {
    for_build(shell)?;
    let sources = [Source::Conda(&format!("binaryen={BINARYEN}")), Source::Npm(&format!("binaryen@{BINARYEN}"))];
    let recent = |found: &str| found.parse().is_ok_and(|found: u32| found >= BINARYEN);
    if get(shell, "wasm-opt", &BINARYEN.to_string(), recent, &sources).is_err() {
        eprintln!("Trunk will try to download wasm-opt. If it can't, run: npm install --global binaryen");
    }
    Ok(())
}

pub fn linters(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.read("cargo", &[command, "--version"]).is_none() {
            let add = ["component", "add", component];
            shell.run("rustup", &add).with_context(|| needs(component, &format!("rustup {}", add.join(" "))))?;
        }
    }
    Ok(())
}

pub fn node_packages(shell: &Shell) -> Result<()> {
    let version = shell.read("node", &["--print", "parseInt(process.versions.node).toString()"]);
    if !version.is_some_and(|major| major.parse().is_ok_and(|major: u32| major >= NODE)) {
        bail!("the tests need Node.js {NODE} or later. Install it from https://nodejs.org, or run: nvm install --lts");
    }
    let modified = |path| fs::metadata(shell.root.join(path)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        shell.run("npm", &["ci", "--no-audit", "--no-fund"]).with_context(|| needs("the npm packages", "npm ci"))?;
    }
    Ok(())
}

pub fn needs(thing: &str, command: &str) -> String {
    format!("could not install {thing}. Run this, then try again:\n\n    {command}\n\ncause")
}

/// Puts a `program` whose version `fits` on the shell's PATH.
fn get(shell: &mut Shell, program: &str, version: &str, fits: impl Fn(&str) -> bool, sources: &[Source]) -> Result<()> {
    let works = |shell: &Shell, program: &str| {
        shell.read(program, &["--version"]).is_some_and(|text| text.split_whitespace().any(&fits))
    };
    if works(shell, program) {
        return Ok(());
    }
    let prefix = cache()?.join(format!("{program}-{version}"));
    let mut sources = sources.iter();
    loop {
        // Where cargo, conda, conda on Windows and npm put programs.
        let mut folders = ["bin", "Library/bin", "node_modules/.bin"].into_iter().map(|folder| prefix.join(folder));
        if let Some(folder) = folders.find(|folder| works(shell, &folder.join(program).to_string_lossy())) {
            shell.add_to_path(&folder);
            return Ok(());
        }
        let source = sources.next().context("no source had it")?;
        if let Err(error) = install(shell, source, &prefix) {
            eprintln!("{error:#}");
        }
    }
}

fn install(shell: &Shell, source: &Source, prefix: &Path) -> Result<()> {
    // An install that was cut short would be in the next one's way.
    if prefix.exists() {
        fs::remove_dir_all(prefix)?;
    }
    let prefix = &*prefix.to_string_lossy();
    match source {
        Source::Conda(package) => shell.run(
            "micromamba",
            &["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", package],
        ),
        Source::Npm(package) => shell.run("npm", &["install", "--no-audit", "--no-fund", "--prefix", prefix, package]),
        Source::Cargo(args) => shell.run("cargo", &[&["install", "--root", prefix], *args].concat()),
    }
}

pub fn cache() -> Result<PathBuf> {
    let set = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os).map(PathBuf::from);
    let cache = set.or_else(|| Some(env::home_dir()?.join(".cache"))).context("no home folder: set XDG_CACHE_HOME")?;
    fs::create_dir_all(cache.join("igroteka"))?;
    Ok(cache.join("igroteka"))
}

/// The wasm-bindgen program has to match the library exactly.
fn locked_version(shell: &Shell, package: &str) -> Result<String> {
    let id = shell.read("cargo", &["pkgid", package]).with_context(|| format!("{package} is not in Cargo.lock"))?;
    Ok(id.rsplit('@').next().unwrap_or_default().to_owned())
}
