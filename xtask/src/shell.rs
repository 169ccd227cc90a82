//! Running programs from the top of the repository, with our own tools first on PATH.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

#[derive(Clone)]
pub struct Shell {
    pub root: PathBuf,
    tool_folders: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Shell {
        // Cargo's value at run time, since a shared target folder may serve several checkouts.
        let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let mut root = PathBuf::from(xtask);
        root.pop();
        Shell { root, tool_folders: Vec::new() }
    }

    pub fn add_to_path(&mut self, folder: &Path) {
        self.tool_folders.insert(0, folder.into());
    }

    pub fn added_path(&self) -> Result<OsString> {
        Ok(env::join_paths(&self.tool_folders)?)
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, self.path().ok(), &self.root).ok()
    }

    pub fn command(&self, program: &str, args: &[&str]) -> Result<Command> {
        let mut command = Command::new(self.find(program).with_context(|| format!("`{program}` is not on PATH"))?);
        command.args(args).current_dir(&self.root).env("PATH", self.path()?);
        // Trunk reads this as its own flag, and rejects the usual value of 1.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        // `cargo run` sets these for us. Passed on, they make a nested cargo rebuild what is fresh.
        for (name, _) in env::vars_os() {
            if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
                command.env_remove(name);
            }
        }
        Ok(command)
    }

    pub fn run(&self, program: &str, args: &[&str]) -> Result<()> {
        run(&mut self.command(program, args)?)
    }

    /// What a program prints, if it exists and succeeds.
    pub fn read(&self, program: &str, args: &[&str]) -> Option<String> {
        let output = self.command(program, args).ok()?.stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn path(&self) -> Result<OsString> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths(self.tool_folders.iter().cloned().chain(env::split_paths(&inherited)))?)
    }
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}
