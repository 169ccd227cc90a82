//! Finding a browser, and running the browser tests in it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::shell::{self, Shell};
use crate::tools;

pub fn test(shell: &Shell, site: &Path, args: &[&str]) -> Result<()> {
    shell::run(playwright(shell, site, "app/e2e")?.args(args))
}

/// Gives the tests that have just failed one more run, since one that plays in real time can be starved by other work.
/// A secret that was seen is never excused.
pub fn test_failed_again(shell: &Shell, site: &Path) -> Result<()> {
    if let Ok(leaks) = fs::read_to_string(shell.root.join("target/e2e/leaks.txt")) {
        bail!("a browser test saw a secret:\n{leaks}");
    }
    eprintln!("\nSome browser tests failed. They get one more run, now that the machine is idle.");
    test(shell, site, &["--last-failed"])
}

/// The command that runs a Playwright `config` against `site`.
pub fn playwright(shell: &Shell, site: &Path, config: &str) -> Result<Command> {
    let browser = get(shell)?;
    let mut playwright = shell.command("npx", &["playwright", "test", "--config", config])?;
    playwright.envs(headless_shell(shell).map(|path| ("IGROTEKA_HEADLESS_SHELL", path)));
    playwright.env("IGROTEKA_BROWSER", browser).env("IGROTEKA_SITE", site);
    Ok(playwright)
}

pub fn get(shell: &Shell) -> Result<PathBuf> {
    find(shell).map_or_else(|| install(shell), Ok)
}

fn find(shell: &Shell) -> Option<PathBuf> {
    let on_path = || {
        // Ubuntu's `chromium-browser` can be a stub that only says to install a snap.
        let mut names = ["chromium", "google-chrome", "chromium-browser"].into_iter();
        shell.find(names.find(|name| shell.read(name, &["--version"]).is_some())?)
    };
    let playwrights = || {
        let path = shell.read("node", &["--print", "require('@playwright/test').chromium.executablePath()"])?;
        Some(PathBuf::from(path)).filter(|path| path.exists())
    };
    env::var_os("IGROTEKA_BROWSER").map(PathBuf::from).or_else(on_path).or_else(playwrights)
}

fn install(shell: &Shell) -> Result<PathBuf> {
    // The system's package brings its own libraries, which a bare container lacks.
    let from_apt = || apt_install(shell, "chromium").and_then(|()| find(shell));
    let from_playwright = || shell.run("npx", &["playwright", "install", "chromium"]).ok().and_then(|()| find(shell));
    from_apt()
        .or_else(from_playwright)
        .context("no browser was found; IGROTEKA_BROWSER can name one")
        .with_context(|| tools::needs("Chromium", "npx playwright install --with-deps chromium"))
}

/// Chromium without its windows, in which a test costs much less. The tests do without it if they must.
fn headless_shell(shell: &Shell) -> Option<PathBuf> {
    const NAME: &str = "chromium-headless-shell";
    if env::var_os("IGROTEKA_BROWSER").is_some() {
        return None;
    }
    shell.find(NAME).or_else(|| apt_install(shell, NAME).and_then(|()| shell.find(NAME)))
}

pub fn apt_install(shell: &Shell, package: &str) -> Option<()> {
    shell.read("id", &["-u"]).filter(|user| user == "0")?;
    shell.run("apt-get", &["update", "--quiet"]).ok()?;
    let mut apt = shell.command("apt-get", &["install", "--quiet", "--yes", package]).ok()?;
    shell::run(apt.env("DEBIAN_FRONTEND", "noninteractive")).ok()
}
