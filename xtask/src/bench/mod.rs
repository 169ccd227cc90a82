//! `cargo xtask bench`: each section measures one thing, and prints it as text or as JSON lines.

mod budgets;
mod released;
mod thinking;
mod throughput;

use anyhow::{Result, bail};

use crate::shell::Shell;

#[derive(Default)]
struct Flags {
    json: bool,
    only_engine: bool,
    only_site: bool,
    openspiel: bool,
    wasm: bool,
    think: bool,
    /// The one row of the site's to measure.
    row: Option<&'static str>,
}

pub fn run(shell: &mut Shell, args: &[&str]) -> Result<()> {
    let mut flags = Flags::default();
    for &arg in args {
        match arg {
            "--json" => flags.json = true,
            "--engine" => flags.only_engine = true,
            "--site" => flags.only_site = true,
            "--openspiel" => flags.openspiel = true,
            "--wasm" => flags.wasm = true,
            "--think" => flags.think = true,
            _ => match budgets::ROWS.into_iter().find(|&row| row == arg) {
                Some(row) => (flags.row, flags.only_site) = (Some(row), true),
                None => bail!("unknown flag `{arg}`; see `cargo xtask help`"),
            },
        }
    }
    if !flags.only_site {
        throughput::run(shell, &flags)?;
    }
    if flags.think {
        thinking::run(shell, &flags)?;
    }
    if !flags.only_engine {
        budgets::run(shell, &flags)?;
    }
    Ok(())
}
