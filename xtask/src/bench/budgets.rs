//! The release site against its budgets: its sizes, and whatever the `*.bench.js` under `app` measure.

use std::{env, fs, io, path};

use anyhow::Result;
use serde_json::{Value, json};

use super::{Flags, released};
use crate::shell::{self, Shell};
use crate::sizes::{self, Size};
use crate::{browser, site, tools};

/// What can be measured alone. Playwright finds each but the first in its benchmarks' titles or folders.
pub const ROWS: [&str; 7] = ["size", "start", "hand", "taps", "visit", "data", "tower"];

pub fn run(shell: &mut Shell, flags: &Flags) -> Result<()> {
    let wants = |row| flags.row.is_none_or(|only| only == row);
    tools::node_packages(shell)?;
    let site = match env::var_os("IGROTEKA_SITE") {
        Some(built) => path::absolute(built)?,
        None => site::dist(shell)?,
    };
    if wants("size") {
        for Size { of, kilobytes, budget, .. } in sizes::measure(&site)? {
            print(&json!({ "figure": of, "value": kilobytes, "unit": "KB gzipped", "budget": budget }), flags);
        }
    }
    if flags.row == Some("size") {
        return Ok(());
    }

    let figures = shell.root.join("target/figures.jsonl");
    fs::create_dir_all(shell.root.join("target"))?;
    fs::write(&figures, "")?;
    let mut playwright = browser::playwright(shell, &site, "app/e2e/bench.config.js")?;
    if let Some(row) = flags.row {
        playwright.args(["--grep", &format!(r"\b{row}(:|\.bench)")]);
    }
    if wants("taps") {
        playwright.env("IGROTEKA_RELEASED", released::site(shell)?);
    }
    let ran = shell::run(playwright.env("IGROTEKA_FIGURES", &figures).stdout(io::stderr()));
    for line in fs::read_to_string(figures)?.lines() {
        print(&serde_json::from_str(line)?, flags);
    }
    ran
}

fn print(line: &Value, flags: &Flags) {
    let [figure, unit] = ["figure", "unit"].map(|key| line[key].as_str().unwrap_or_default());
    let verdict = match (line["value"].as_f64(), line["budget"].as_f64()) {
        (Some(value), Some(budget)) => format!(", {} {budget}", if value <= budget { "within" } else { "OVER" }),
        _ => String::new(),
    };
    let text = format!("{figure}: {} {unit}{verdict}", line["value"]);
    println!("{}", if flags.json { line.to_string() } else { text });
}
