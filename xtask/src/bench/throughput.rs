//! Moves a second in whole random games: natively, beside OpenSpiel, and as wasm.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::Flags;
use crate::shell::Shell;
use crate::{measure, tools};

const OPEN_SPIEL: &str = "open_spiel==2.0.2";
/// The contenders take turns, so that a busy spell on the machine slows them all. Each reports its median.
const LAPS: usize = 7;
const SECONDS: &str = "0.3";

pub fn run(shell: &mut Shell, flags: &Flags) -> Result<()> {
    let program = measure::native(shell)?;
    let python = flags.openspiel.then(|| python(shell)).transpose()?;
    let wasm = flags.wasm.then(|| measure::wasm(shell, "measure", "web")).transpose()?;
    for race in measure::lines(Command::new(&program).arg("races"))? {
        let game = race["game"].as_str().context("a race has a game")?;
        let mut ours = Command::new(&program);
        ours.args(["race", game]);
        let theirs = python.as_ref().zip(race["openspiel"].as_str());
        let theirs =
            theirs.map(|(python, game)| shell.command(&python.to_string_lossy(), &["measure/openspiel.py", game]));
        let in_node =
            wasm.as_ref().map(|wasm| shell.command("node", &["measure/wasm.js", &wasm.to_string_lossy(), game]));

        let [ours, theirs, in_node] = medians([Some(ours), theirs.transpose()?, in_node.transpose()?])?;
        let ours = ours.context("no native figure")?;
        let mut line = json!({ "game": game, "players": race["players"], "moves_per_second": ours.round() });
        let mut text = format!("{game:<14} {:>6.2} M moves/s", ours / 1e6);
        if let Some(in_node) = in_node {
            (line["wasm_moves_per_second"], line["wasm_to_native"]) = (json!(in_node.round()), json!(in_node / ours));
            text += &format!("   wasm {:.2} M, {:.2} of native", in_node / 1e6, in_node / ours);
        }
        if let Some(theirs) = theirs {
            (line["openspiel"], line["target"]) = (race["openspiel"].clone(), race["target"].clone());
            (line["openspiel_moves_per_second"], line["ratio"]) = (json!(theirs.round()), json!(ours / theirs));
            let name = race["openspiel"].as_str().unwrap_or_default();
            text += &format!("   {:.1}× (target {}×) {name} at {:.2} M", ours / theirs, race["target"], theirs / 1e6);
        }
        println!("{}", if flags.json { line.to_string() } else { text });
    }
    Ok(())
}

/// Each command takes a number of seconds, and prints a speed.
fn medians<const N: usize>(mut commands: [Option<Command>; N]) -> Result<[Option<f64>; N]> {
    let mut speeds = [const { Vec::new() }; N];
    commands.iter_mut().flatten().for_each(|command| _ = command.arg(SECONDS));
    for _ in 0..LAPS {
        for (command, speeds) in commands.iter_mut().zip(&mut speeds) {
            if let Some(command) = command {
                speeds.push(measure::lines(command)?.first().and_then(Value::as_f64).context("no speed was printed")?);
            }
        }
    }
    Ok(speeds.map(|mut speeds| {
        speeds.sort_by(f64::total_cmp);
        speeds.get(LAPS / 2).copied()
    }))
}

/// A Python that has OpenSpiel: the one on PATH, or else one set up in the tools' cache.
fn python(shell: &Shell) -> Result<PathBuf> {
    let has_it = |python: &str| shell.read(python, &["-c", "import pyspiel"]).is_some();
    if has_it("python3") {
        return Ok("python3".into());
    }
    let home = tools::cache()?.join("openspiel");
    let python = home.join("bin/python");
    if !has_it(&python.to_string_lossy()) {
        let install = || {
            shell.run("python3", &["-m", "venv", &home.to_string_lossy()])?;
            shell.run(&python.to_string_lossy(), &["-m", "pip", "install", "--quiet", OPEN_SPIEL])
        };
        install().with_context(|| tools::needs("OpenSpiel", &format!("pip install {OPEN_SPIEL}")))?;
    }
    Ok(python)
}
