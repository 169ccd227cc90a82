//! The release site against its budgets: its sizes, and whatever the `*.bench.js` under `app` measure.

use std::{fs, io};

use anyhow::Result;
use serde_json::{Value, json};

use super::Flags;
use crate::shell::{self, Shell};
use crate::sizes::{self, Size};
use crate::{browser, site, tools};

pub fn run(shell: &mut Shell, flags: &Flags) -> Result<()> {
    tools::node_packages(shell)?;
    let site = site::dist(shell)?;
    for Size { of, kilobytes, budget, .. } in sizes::measure(&site)? {
        print(&json!({ "figure": of, "value": kilobytes, "unit": "KB gzipped", "budget": budget }), flags);
    }

    let figures = shell.root.join("target/figures.jsonl");
    fs::write(&figures, "")?;
    let mut playwright = browser::playwright(shell, &site, "app/e2e/bench.config.js")?;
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
