//! The site of the last release, whose taps the benchmark times beside today's.

use std::path::{self, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::{self, Shell};
use crate::tools;

const COMMIT: &str = "ba9e7f7";

/// The folder that `IGROTEKA_RELEASED` names, or else the commit's site, which is built once into the tools' cache.
pub fn site(shell: &Shell) -> Result<PathBuf> {
    if let Some(folder) = env::var_os("IGROTEKA_RELEASED") {
        return Ok(path::absolute(folder)?);
    }
    let site = tools::cache()?.join(format!("site-{COMMIT}"));
    if !site.exists() {
        let source = tools::cache()?.join(format!("source-{COMMIT}"));
        if !source.exists() {
            shell::run(shell.command("git", &["clone", "--quiet", "--no-checkout", "."])?.arg(&source))?;
        }
        let run = |program, args: &[&str]| {
            shell::run(shell.command(program, args)?.current_dir(&source).env_remove("CARGO_TARGET_DIR"))
        };
        run("git", &["checkout", "--quiet", "--force", COMMIT])
            .with_context(|| format!("this clone lacks {COMMIT}: IGROTEKA_RELEASED can name a built site"))?;
        run("cargo", &["xtask", "dist"])?;
        fs::rename(source.join("dist"), &site)?;
        fs::remove_dir_all(source)?;
    }
    Ok(site)
}
