//! How long a strong bot thinks in Chromium, with the CPU slowed four times.

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Result, ensure};

use super::Flags;
use crate::shell::Shell;
use crate::{browser, measure, tools};

pub fn run(shell: &mut Shell, flags: &Flags) -> Result<()> {
    tools::node_packages(shell)?;
    let site = measure::wasm(shell, "bots", "no-modules")?;
    fs::copy(shell.root.join("public/bots-worker.js"), site.join("bots-worker.js"))?;
    let questions = File::create(site.join("questions.jsonl"))?;
    ensure!(
        Command::new(measure::native(shell)?).arg("questions").stdout(questions).status()?.success(),
        "no questions"
    );

    let mut node = shell.command("node", &["measure/think.js"])?;
    for line in measure::lines(node.env("IGROTEKA_BROWSER", browser::get(shell)?).env("IGROTEKA_SITE", site))? {
        let (game, [moves, median, p95, most, factor]) = (
            line["game"].as_str().unwrap_or_default(),
            ["moves", "median_ms", "p95_ms", "most_ms", "page_to_worker"].map(|key| &line[key]),
        );
        let text = match line.get("reviews") {
            Some(count) => format!("{game:<14} {count} reviews at 4× slowdown: median {median} ms, longest {most} ms"),
            None => format!(
                "{game:<14} {moves} strong moves at 4× slowdown: median {median} ms, 95th percentile {p95} ms, \
             longest {most} ms ({factor} times the worker's time)"
            ),
        };
        println!("{}", if flags.json { line.to_string() } else { text });
    }
    Ok(())
}
