//! The command line.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use measure::games;
use serde_json::json;

use crate::arena;

pub fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["arena", ref flags @ ..] => arena::run(flags),
        ["questions"] => questions(),
        ["races"] => races(),
        ["race", game, seconds] => race(game, seconds),
        _ => Err("run this through `cargo xtask arena` or `cargo xtask bench`".into()),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Prints what strong bots are asked in whole games, a few hundred times for each game.
fn questions() -> Result<(), String> {
    const ENOUGH: usize = 250;
    for contest in games::contests() {
        let (mut asked, mut number) = (0, 0);
        while asked < ENOUGH {
            let mut print = |question: String| {
                asked += 1;
                println!("{}", json!([contest.game, question]));
            };
            contest.wins(0, number, Some(&mut print));
            // The next game has the next deal, with the strong bot in the next seat.
            number += contest.seats as u64 + 1;
        }
    }
    Ok(())
}

fn races() -> Result<(), String> {
    for race in games::races() {
        let (openspiel, target) = race.beside.unzip();
        println!("{}", json!({ "game": race.game, "players": race.seats, "openspiel": openspiel, "target": target }));
    }
    Ok(())
}

/// Prints moves a second of CPU time.
fn race(game: &str, seconds: &str) -> Result<(), String> {
    let race = games::races().into_iter().find(|race| race.game == game).ok_or(format!("no such game: {game}"))?;
    let seconds: f64 = seconds.parse().map_err(|_| format!("not a number: {seconds}"))?;
    let (mut runner, mut moves, start) = (race.runner(), 0, ProcessTime::now());
    while start.elapsed().as_secs_f64() < seconds {
        // Games are played in batches, since reading the clock costs as much as a few moves.
        moves += (0..20).map(|_| runner()).sum::<u64>();
    }
    println!("{}", moves as f64 / start.elapsed().as_secs_f64());
    Ok(())
}
