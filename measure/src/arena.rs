//! `cargo xtask arena`: its flags, its progress bar and its report.

use std::io::{IsTerminal, stderr};

use cpu_time::ProcessTime;
use measure::contest::{Contender, Contest};
use measure::games;
use serde_json::json;

use crate::rating;
use crate::stockfish::RATINGS;

const BAR: usize = 30;

pub fn run(flags: &[&str]) -> Result<(), String> {
    let (mut contests, mut json, mut seed) = (games::contests(), false, 1);
    let (mut against_stockfish, mut elo) = (false, None);
    let mut flags = flags.iter().copied();
    while let Some(flag) = flags.next() {
        let mut value = || flags.next().ok_or(format!("{flag} needs a value"));
        let number = |text: &str| text.parse::<u64>().map_err(|_| format!("{flag} takes a whole number, not `{text}`"));
        match flag {
            "--json" => json = true,
            "--seed" => seed = number(value()?)?,
            "--elo" => elo = Some(number(value()?)?),
            "--games" => {
                let games = number(value()?)?.clamp(1, u32::MAX.into());
                contests.iter_mut().for_each(|contest| contest.games = games);
            }
            "--game" => {
                let (game, mut known) = (value()?, contests.iter().map(|contest| contest.game).collect::<Vec<_>>());
                known.dedup();
                contests.retain(|contest| contest.game == game);
                if contests.is_empty() {
                    return Err(format!("--game takes one of {}", known.join(", ")));
                }
            }
            "--bot" | "--against" => {
                let id = value()?;
                if flag == "--against" {
                    against_stockfish = id == "stockfish";
                    if against_stockfish {
                        continue;
                    }
                }
                let named = Contender::ALL.into_iter().find(|contender| contender.id() == id);
                let named =
                    named.ok_or(format!("{flag} takes random, easy, plain or strong; --against also stockfish"))?;
                for contest in &mut contests {
                    let side = if flag == "--bot" { &mut contest.bot } else { &mut contest.against };
                    // The least share of wins holds only for the default pairing, so another one drops it.
                    contest.floor = contest.floor.filter(|_| *side == named);
                    *side = named;
                }
            }
            _ => return Err(format!("unknown flag `{flag}`; see `cargo xtask help`")),
        }
    }
    if against_stockfish {
        let chess = contests.iter().find(|contest| contest.game == "chess").ok_or("Stockfish plays only chess")?;
        let elo = Some(elo.unwrap_or(rating::USUAL)).filter(|elo| RATINGS.contains(elo));
        let elo = elo.ok_or(format!("--elo takes {} to {}", RATINGS.start(), RATINGS.end()))?;
        return rating::hold(chess, elo, seed, json);
    }
    if elo.is_some() {
        return Err("--elo goes with --against stockfish".into());
    }
    // A game's two rows become one when a flag gives them the same pairing, and the one with a floor stays.
    contests.dedup_by(|later, earlier| {
        let is_same = (later.game, later.bot, later.against) == (earlier.game, earlier.bot, earlier.against);
        if is_same && later.floor.is_some() {
            std::mem::swap(later, earlier);
        }
        is_same
    });
    if !json {
        println!("game           seats  bot     against   games    wins  95% interval  floor");
    }
    contests.iter().for_each(|contest| hold(contest, seed, json));
    Ok(())
}

fn hold(contest: &Contest, seed: u64, json: bool) {
    let Contest { game, seats, floor, .. } = *contest;
    let (games, start) = (contest.games.next_multiple_of(seats as u64), ProcessTime::now());
    let mut wins = 0;
    for number in 0..games {
        wins += u64::from(contest.wins(seed, number, None));
        show_progress(game, number + 1, games);
    }
    let (bot, against, (low, high)) = (contest.bot.id(), contest.against.id(), interval(wins as f64, games));
    if json {
        let line = json!({
            "game": game, "bot": bot, "against": against, "games": games, "wins": wins, "players": seats,
            "low": low, "high": high, "floor": floor, "seed": seed, "cpu_seconds": start.elapsed().as_secs_f64(),
        });
        return println!("{line}");
    }
    let share = wins as f64 / games as f64;
    let floor = floor.map(|floor| format!("{:.0}% {}", 100.0 * floor, if share < floor { "MISSED" } else { "met" }));
    let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
    let floor = floor.unwrap_or_default();
    println!("{game:<14} {seats:>5}  {bot:<7} {against:<7} {games:>7} {share:>6.1}%  {low:>5.1}–{high:<5.1}   {floor}");
}

/// A terminal's bar is redrawn and then wiped; a log gets a line for each fifth.
pub fn show_progress(game: &str, done: u64, games: u64) {
    let filled = BAR * done as usize / games as usize;
    let bar = format!("{game} [{}{}] {done}/{games}", "#".repeat(filled), "-".repeat(BAR - filled));
    if stderr().is_terminal() {
        eprint!("\r\x1b[K{}", if done < games { &bar } else { "" });
    } else if 5 * done / games > 5 * (done - 1) / games {
        eprintln!("{bar}");
    }
}

/// Wilson's 95% interval for the chance of a win. With draws counted as half a win, it errs on the wide side.
pub fn interval(wins: f64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let games = games as f64;
    let (middle, reach) = (wins + Z * Z / 2.0, Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt());
    ((middle - reach) / (games + Z * Z), (middle + reach) / (games + Z * Z))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = interval(81.0, 263);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }

    #[test]
    fn equal_bots_share_the_wins_and_a_seed_repeats_its_games() {
        for mut contest in games::contests() {
            (contest.bot, contest.against) =
                (Contender::Bot(engine::Level::Plain), Contender::Bot(engine::Level::Plain));
            let results = |seed| (0..24).map(|number| contest.wins(seed, number, None)).collect::<Vec<_>>();
            let first = results(1);
            assert!(first.contains(&true) && first.contains(&false), "{}", contest.game);
            assert!(first == results(1) && first != results(2), "{}", contest.game);
        }
    }

    #[test]
    fn a_bad_flag_is_explained() {
        assert_eq!(run(&["--seed"]), Err("--seed needs a value".into()));
        assert_eq!(run(&["--seed", "x"]), Err("--seed takes a whole number, not `x`".into()));
        assert!(run(&["--game", "poker"]).is_err_and(|error| error.contains("durak")));
        assert_eq!(run(&["--game", "durak", "--against", "stockfish"]), Err("Stockfish plays only chess".into()));
        assert_eq!(run(&["--against", "stockfish", "--elo", "900"]), Err("--elo takes 1350 to 2850".into()));
        assert_eq!(run(&["--elo", "2000"]), Err("--elo goes with --against stockfish".into()));
    }
}
