//! A day and its score, in words.

use records::daily::{Day, Score};

use crate::platform::page;

/// "1 January".
pub fn date(day: Day) -> String {
    page::day(page::noon(day), &t!("history-locale"))
}

pub fn title(day: Day) -> String {
    // A line may break before the date, but not inside it.
    t!("daily-title", day = date(day).replacen(' ', "\u{a0}", 1))
}

/// How a day was solved. It tells nothing of the position.
pub fn score(score: Score) -> String {
    match (score.moves, score.par) {
        // An earlier try has shown part of the map, so the moves alone would flatter.
        (Some(moves), Some(par)) => t!("daily-solved-in", count = moves, par = par, tries = score.tries),
        _ => t!("daily-solved-on", tries = score.tries),
    }
}
