//! Building the `measure` program, and the wasm that it is compared with.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::Shell;
use crate::tools;

const BUILD: [&str; 5] = ["--locked", "--package", "measure", "--profile", "measure"];

/// Plays the matches. The program reads the flags, and reports on its own.
pub fn arena(shell: &Shell, flags: &[&str]) -> Result<()> {
    let status = Command::new(native(shell)?).arg("arena").args(flags).status()?;
    ensure!(status.success(), "the arena stopped");
    Ok(())
}

/// The optimised program.
pub fn native(shell: &Shell) -> Result<PathBuf> {
    build(shell, &BUILD)
}

/// A folder with `package` built as a release's bots are, and bindings of wasm-bindgen's kind `target`.
pub fn wasm(shell: &mut Shell, package: &str, target: &str) -> Result<PathBuf> {
    tools::for_release(shell)?;
    let built = build(shell, &["--locked", "--package", package, "--profile", "bots", "--target", tools::WASM])?;
    let folder = shell.root.join("target").join(format!("{package}-wasm"));
    let (built, out) = (built.to_string_lossy(), folder.to_string_lossy());
    shell.run("wasm-bindgen", &["--target", target, "--no-typescript", "--out-dir", &out, &built])?;

    let page = fs::read_to_string(shell.root.join("index.html"))?;
    let features = page.split("data-wasm-opt-params=\"").nth(1).and_then(|rest| rest.split('"').next());
    let module = format!("{out}/{package}_bg.wasm");
    let features = features.context("index.html gives wasm-opt no parameters")?.split(' ');
    shell.run("wasm-opt", &["-Oz", &module, "-o", &module].into_iter().chain(features).collect::<Vec<_>>())?;
    Ok(folder)
}

/// The lines of JSON that a command prints.
pub fn lines(command: &mut Command) -> Result<Vec<Value>> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

fn build(shell: &Shell, args: &[&str]) -> Result<PathBuf> {
    let messages = lines(shell.command("cargo", &["build", "--message-format=json-render-diagnostics"])?.args(args))?;
    let program = messages.iter().rev().find_map(|message| message["executable"].as_str());
    Ok(program.context("cargo built no program")?.into())
}
