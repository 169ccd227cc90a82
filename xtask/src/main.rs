//! `cargo xtask <command>`: each command first gets the tools that it needs.

mod bench;
mod browser;
mod bundle;
mod early;
mod games;
mod measure;
mod monkey;
mod new_game;
mod policy;
mod precache;
mod scripts;
mod shell;
mod site;
mod sizes;
mod split;
mod styles;
mod tools;
mod webkit;
mod words;

use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use shell::Shell;

const USAGE: &str = "\
cargo xtask <command>

  serve [--live] [ARGS]  Build and serve the app. --live reloads on each edit, with no offline cache.
                         Other arguments go to `trunk serve`, such as --port 9000 or --address 0.0.0.0.
  test                   Formatting, lints, type checks, engine tests, size budgets and browser tests.
  e2e [ARGS]             Only the browser tests, on a quick build. Arguments go to Playwright.
  new-game ID            Write a small playable game to start from, and register it.
  dist                   Write the release site to dist/ and igroteka.zip.
  arena [--json] [--seed N] [--game ID] [--games N] [--bot LEVEL] [--against LEVEL] [--elo N]
                         Play the bots against each other. A level is random, easy, plain or strong.
                         Chess also plays `--against stockfish`, if that is installed, at --elo 1800 or another.
  bench [--json] [--engine | --site [ROW]] [--openspiel] [--wasm] [--think]
                         Measure the engine's speed, and the release site against its budgets; or just one.
                         The engine can also run beside OpenSpiel, as wasm, and thinking in a slowed browser.
                         A row is size, start, hand, taps, visit, data or tower.
  monkey [--minutes N] [--seed N]
                         Touch anything at all in every game of the release site, for 20 minutes.
  screenshots            Take the manifest's screenshots from the release site, into public/manifest.
  webkit                 Play some moves of each game on the release site in WebKitGTK.
  tools                  Get the build tools, and print a PATH with which plain `trunk` finds them.";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Result<()> {
    let shell = &mut Shell::new();
    match args {
        ["serve", rest @ ..] => site::serve(shell, rest),
        ["test"] => test(shell),
        ["e2e", rest @ ..] => {
            tools::node_packages(shell)?;
            let site = site::build_quickly(shell)?;
            browser::test(shell, &site, rest)
        }
        ["new-game", id] => new_game::run(shell, id),
        ["new-game", ..] => bail!("give the game one id, as in `cargo xtask new-game sea-battle`"),
        ["dist"] => site::dist(shell).map(drop),
        ["arena", rest @ ..] => measure::arena(shell, rest),
        ["bench", rest @ ..] => bench::run(shell, rest),
        ["monkey", rest @ ..] => monkey::run(shell, rest),
        ["screenshots"] => {
            tools::node_packages(shell)?;
            let site = site::dist(shell)?;
            shell::run(&mut browser::playwright(shell, &site, "app/e2e/screenshots.config.js")?)
        }
        ["webkit"] => webkit::play(shell),
        ["tools"] => {
            tools::for_release(shell)?;
            println!("export PATH=\"{}:$PATH\"", shell.added_path()?.display());
            Ok(())
        }
        ["precache"] => precache::run(&shell.root),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n\n{USAGE}", args.join(" ")),
    }
}

/// Quickest first, so that a slip is found early.
fn test(shell: &mut Shell) -> Result<()> {
    tools::linters(shell)?;
    tools::node_packages(shell)?;
    tools::for_release(shell)?;

    shell.run("cargo", &["fmt", "--all", "--check"])?;
    shell.run("npx", &["biome", "ci", "--error-on-warnings"])?;
    shell.run("npx", &["tsc", "-p", ".config/tsconfig.page.json"])?;
    shell.run("npx", &["tsc", "-p", ".config/tsconfig.workers.json"])?;
    // The release mostly keeps one core busy, and many browser tests wait in real time. The Rust checks fill the gaps.
    std::thread::scope(|threads| {
        let checker = shell.clone();
        let checks = threads.spawn(move || check_rust(&checker));
        let site = site::dist(shell)?;
        sizes::check(&site)?;
        let test_site = || browser::test(shell, &site, &[]);
        // Checks that have already failed spare the wait for the browser.
        let beside_checks = (!checks.is_finished()).then(test_site);
        checks.join().map_err(|_| anyhow!("the Rust checks' thread panicked"))??;
        beside_checks.unwrap_or_else(test_site).or_else(|_| browser::test_failed_again(shell, &site))
    })
}

fn check_rust(shell: &Shell) -> Result<()> {
    const DENY: [&str; 4] = ["--all-targets", "--", "-D", "warnings"];
    background_cargo(shell, &[&["clippy", "--locked"][..], &DENY].concat())?;
    let for_wasm = ["clippy", "--locked", "-p", "app", "-p", "bots", "-p", "decoder", "--target", tools::WASM];
    background_cargo(shell, &[&for_wasm[..], &DENY].concat())?;
    background_cargo(shell, &["test", "--locked", "--quiet", "--no-fail-fast"])
}

/// Runs cargo at the lowest priority, where the system has `nice`. It builds in a folder of its own, since cargo
/// locks the folder, and Trunk's last step needs the usual one to run `cargo xtask precache`.
fn background_cargo(shell: &Shell, args: &[&str]) -> Result<()> {
    let mut cargo = match shell.find("nice") {
        Some(_) => shell.command("nice", &["-n", "19", "cargo"])?,
        None => shell.command("cargo", &[])?,
    };
    shell::run(cargo.args(args).env("CARGO_TARGET_DIR", shell.root.join("target/checks")))
}
