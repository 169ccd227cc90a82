//! The news, and how much of the game is left.

use engine::kit::word_game::{Board, Event, Length, Phase, Played};

use super::teams;
use crate::ui::avatar::Players;

pub fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
    Some(match event {
        _ if later.iter().any(|event| matches!(event, Event::Began(..))) => return None,
        Event::Called(_) | Event::Word(_) | Event::Began(..) | Event::TimeUp | Event::Drawn(_) => return None,
        Event::Added(seat, count) => t!("word-game-added", name = players.name(*seat), count = *count),
        Event::Swapped(seat) => t!("talk-swapped", name = players.name(*seat)),
        Event::Played(played) => self::played(played, players),
        Event::LastLap => t!("word-game-last-lap"),
        Event::TieBreak => t!("word-game-tied"),
        Event::Left(_) if matches!(later.first(), Some(Event::Played(Played::Dropped(..)))) => return None,
        Event::Snatched(word, team) => t!("word-game-snatched", word = word, team = teams::name(team)),
        Event::ExtraLap => t!("word-game-extra-lap"),
        Event::NextRound(form) => t!("word-game-next-round", form = form.id()),
        Event::Merged => t!("word-game-merged"),
        Event::Left(seat) => t!("news-left", name = players.name(*seat)),
        Event::Joined(seat, team) => t!("word-game-joined", name = players.name(*seat), team = teams::name(team)),
    })
}

pub fn played(played: &Played, players: &Players) -> String {
    match played {
        Played::Won(word, team) => t!("word-game-won", word = word, team = teams::name(team)),
        Played::Missed(word) => t!("word-game-missed", word = word),
        Played::Fouled(word) => t!("word-game-fouled", word = word),
        Played::Scored(count, _) => t!("word-game-scored", count = *count),
        Played::Dropped(word, seat) => t!("word-game-dropped", word = word, name = players.name(*seat)),
    }
}

/// How much of the game is left.
pub fn progress(board: &Board) -> String {
    let options = &board.options;
    match (board.phase, options.length) {
        (Phase::LineUp, _) => t!("word-game-line-up"),
        (Phase::Hat(_), _) => t!("word-game-in-hat", count = board.in_hat),
        _ if board.tie_break => t!("word-game-tie-break"),
        _ if board.is_last_lap() => t!("word-game-last-lap"),
        _ if options.hat || options.has_rounds() => t!("word-game-in-hat", count = board.words_left()),
        (_, Length::Cards) if options.is_race() => t!("word-game-to-points", count = options.cards),
        (_, Length::Time) => {
            t!("word-game-minutes-left", count = u64::from(options.minutes).saturating_sub(board.elapsed / 60_000))
        }
        (_, Length::Laps) => t!("word-game-lap", lap = board.laps.saturating_add(1), laps = options.laps),
        (_, Length::Cards) => t!("word-game-to-cards", count = options.cards),
    }
}
