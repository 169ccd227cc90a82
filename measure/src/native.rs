//! The command line.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use engine::Level;
use measure::games;
use serde_json::json;

use crate::arena;

pub fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["arena", ref flags @ ..] => arena::run(flags),
        ["questions"] => questions(),
        ["reviews", games, ref only @ ..] => reviews(games, only),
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

/// Prints what strong bots are asked in whole games, a few hundred times for each game; and then all that
/// each of some reviews of Durak asks. Those are of a beginner, who has the most moves to judge in full.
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
    for reviewer in games::reviewers().iter().filter(|reviewer| reviewer.game == "durak") {
        (0..10).for_each(|deal| println!("{}", json!([reviewer.game, reviewer.review(Level::Easy, deal).questions])));
    }
    Ok(())
}

/// Prints how many moves a review marks, when each level of bot is the player.
fn reviews(count: &str, only: &[&str]) -> Result<(), String> {
    let count: u64 = count.parse().map_err(|_| format!("not a number: {count}"))?;
    println!("game           player   games  choices   marks  cpu seconds, with the play");
    for reviewer in games::reviewers().iter().filter(|it| only.is_empty() || only.contains(&it.game)) {
        for level in [Level::Easy, Level::Plain, Level::Strong] {
            let (start, each) = (ProcessTime::now(), (0..count).map(|deal| reviewer.review(level, deal)));
            let (choices, marks) = each.fold((0, 0), |sum, one| (sum.0 + one.choices, sum.1 + one.marks));
            let (game, level, seconds) = (reviewer.game, level.id(), start.elapsed().as_secs_f64());
            println!("{game:<14} {level:<7} {count:>6} {choices:>8} {marks:>7}  {seconds:.1}");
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
