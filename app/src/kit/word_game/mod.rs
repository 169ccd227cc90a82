//! The screens of Say, Show, Draw.

mod keepsake;
mod pad;
mod pen;
mod pictures;
mod private;
mod table;
mod teams;

use engine::games::word_cards::{Board, Event, Length, Phase, Played, View, WordCards};
use engine::kit::talk::Refusal;
use engine::{Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Coaching, Play, ScreenExtras, Screens, Timed};
use crate::kit::talk;
use crate::platform::sound::{self, Tone};
use crate::ui::avatar::Players;

impl Screens for WordCards {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE.with_timed().ending_on_a_verdict().with_coaching();

    fn diagram() -> AnyView {
        pictures::diagram()
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(|events, _| {
            for event in events {
                match event {
                    Event::Played(Played::Won(..) | Played::Scored(1.., _)) => sound::play(Tone::Right),
                    Event::Played(Played::Fouled(_)) => sound::play(Tone::Wrong),
                    _ => {}
                }
            }
        });
        let key = |View { board, .. }: &View| {
            let playing: usize = board.teams.iter().map(|team| team.members.len()).sum();
            talk::key((board.phase, board.turns, board.closing, board.tie_break, playing))
        };
        let is_seat_news = |event: &Event| matches!(event, Event::Left(_) | Event::Joined(..) | Event::Merged);
        talk::scenes(play, key, is_seat_news, |play, scene, view| match (view.viewer, view.board.phase) {
            (Viewer::Table, Phase::LineUp) => teams::line_up(play, scene, &view.board),
            (Viewer::Table, _) => table::scene(play, scene, &view.board),
            _ => private::scene(play, scene, view),
        })
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        Some(match event {
            _ if later.iter().any(|event| matches!(event, Event::Began(..))) => return None,
            Event::Called(_) | Event::Word(_) | Event::Began(..) | Event::TimeUp => return None,
            Event::Added(seat, count) => t!("word-cards-added", name = players.name(*seat), count = *count),
            Event::Swapped(seat) => t!("talk-swapped", name = players.name(*seat)),
            Event::Played(played) => played_words(played, players),
            Event::LastLap => t!("word-cards-last-lap"),
            Event::TieBreak => t!("word-cards-tied"),
            Event::Left(_) if matches!(later.first(), Some(Event::Played(Played::Dropped(..)))) => return None,
            Event::Merged => t!("word-cards-merged"),
            Event::Left(seat) => t!("news-left", name = players.name(*seat)),
            Event::Joined(seat, team) => t!("word-cards-joined", name = players.name(*seat), team = teams::name(team)),
        })
    }

    fn explain(refusal: &Refusal) -> String {
        talk::explain(refusal)
    }

    fn progress(table: &View) -> String {
        progress(&table.board)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        pictures::ending(table, outcome, players)
    }

    fn verdict(View { board, .. }: &View, _: &Outcome, seat: Seat) -> Option<String> {
        board.team_of(seat).filter(|_| !board.options.together).map(|team| teams::name(&board.teams[team].badge))
    }
}

impl Coaching for WordCards {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        match table.board.phase {
            Phase::Call => Some("word-cards-coach-call"),
            Phase::Perform(_) if viewer == Viewer::Table => Some("word-cards-coach-guess"),
            _ => None,
        }
    }
}

impl Timed for WordCards {
    fn is_timed(_setup: &Setup) -> bool {
        true
    }
}

fn played_words(played: &Played, players: &Players) -> String {
    match played {
        Played::Won(word, team) => t!("word-cards-won", word = word, team = teams::name(team)),
        Played::Missed(word) => t!("word-cards-missed", word = word),
        Played::Fouled(word) => t!("word-cards-fouled", word = word),
        Played::Scored(count, _) => t!("word-cards-scored", count = *count),
        Played::Dropped(word, seat) => t!("word-cards-dropped", word = word, name = players.name(*seat)),
    }
}

/// How much of the game is left.
fn progress(board: &Board) -> String {
    let options = &board.options;
    match (board.phase, options.length) {
        (Phase::LineUp, _) => t!("word-cards-line-up"),
        (Phase::Hat(_), _) => t!("word-cards-in-hat", count = board.in_hat),
        _ if board.tie_break => t!("word-cards-tie-break"),
        _ if board.is_last_lap() => t!("word-cards-last-lap"),
        _ if options.hat => t!("word-cards-in-hat", count = board.in_hat),
        (_, Length::Time) => {
            t!("word-cards-minutes-left", count = u64::from(options.minutes).saturating_sub(board.elapsed / 60_000))
        }
        (_, Length::Laps) => t!("word-cards-lap", lap = board.laps.saturating_add(1), laps = options.laps),
        (_, Length::Cards) => t!("word-cards-to-cards", count = options.cards),
    }
}
