//! What the umpire says, in words.

use engine::games::kriegspiel::{Action, Direction, Event, PawnCaptures, Record, Refusal, Report, Taken, View};
use engine::{Happening, Seat};

use crate::ui::avatar::Players;
use crate::ui::chess::{ending_words, kind_as_object, kind_word, move_words, played_words};

pub fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
    let name = |&seat| players.name(seat);
    // A run of refusals is one line, with their count.
    let runs_on = || matches!(later.iter().find(|event| !matches!(event, Event::Tried(_))), Some(Event::No(..)));
    Some(match event {
        Event::Begun(white) => t!("chessboard-news-begun", name = name(white)),
        Event::No(seat, count) if !runs_on() => t!("kriegspiel-news-no", name = name(seat), count = *count),
        Event::Moved(seat, report) => {
            let calls = capture(report).into_iter().chain(check(report)).chain(pawns(report));
            calls.fold(t!("kriegspiel-news-moved", name = name(seat)), |line, call| format!("{line}. {call}"))
        }
        Event::Lost(kind, square) => t!("kriegspiel-news-lost", piece = kind_word(*kind), square = square.to_string()),
        Event::Asked(seat, true) => t!("kriegspiel-news-any-yes", name = name(seat)),
        Event::Asked(seat, false) => t!("kriegspiel-news-any-no", name = name(seat)),
        Event::Offered(seat) => t!("chessboard-news-offered", name = name(seat)),
        Event::Over(how) => ending_words(*how),
        Event::No(..) | Event::Tried(_) => return None,
    })
}

/// The game for the spectator, who has no pieces to lose: a loss is told with its owner's name.
pub fn tell_spectator(told: &[Happening<Event>], players: &Players) -> Vec<String> {
    let events: Vec<Event> = told.iter().filter_map(Happening::event).cloned().collect();
    let mut owner = Seat(0);
    let line = |(index, event): (usize, &Event)| {
        match *event {
            Event::Moved(mover, _) => owner = mover.left(2),
            Event::Lost(kind, square) => {
                let (name, square) = (players.name(owner), square.to_string());
                return Some(t!("kriegspiel-news-loses", name = name, piece = kind_as_object(kind), square = square));
            }
            _ => {}
        }
        tell(event, &events[index + 1..], players)
    };
    events.iter().enumerate().filter_map(line).collect()
}

/// The try among the `latest` events of a game's `record`, with what it took if it stood.
pub fn replayed(record: &Record, latest: &[Event], players: &Players) -> Option<String> {
    let tried = latest.iter().find_map(|event| if let Event::Tried(tried) = event { Some(*tried) } else { None })?;
    let (seat, stood) = latest.iter().find_map(|event| match event {
        Event::Moved(seat, _) => Some((*seat, true)),
        Event::No(seat, _) => Some((*seat, false)),
        _ => None,
    })?;
    let ply = record.turns.len().checked_sub(1 + usize::from(stood))?;
    let (turn, name) = (&record.turns[ply], players.short_name(seat));
    let tried = played_words(turn.position.at(tried.source()?)?.kind, tried, turn.capture)?;
    let key = if stood { "kriegspiel-replay-move" } else { "kriegspiel-replay-refused" };
    Some(t!(key, number = ply / 2 + 1, name = name, tried = tried))
}

/// Only what both players are told is ever spoken.
pub fn aloud(event: &Event, players: &Players) -> Option<String> {
    match event {
        Event::Tried(_) | Event::Lost(..) => None,
        Event::No(..) => Some(t!("kriegspiel-no")),
        _ => tell(event, &[], players),
    }
}

pub fn capture(report: &Report) -> Option<String> {
    let square = report.taken?.square().to_string();
    Some(match report.taken? {
        Taken::Something(_) => t!("kriegspiel-capture", square = square),
        Taken::Pawn(_) => t!("kriegspiel-capture-pawn", square = square),
        Taken::Piece(_) => t!("kriegspiel-capture-piece", square = square),
    })
}

pub fn check(report: &Report) -> Option<String> {
    let direction_words = |direction| match direction {
        Direction::File => t!("kriegspiel-on-file"),
        Direction::Rank => t!("kriegspiel-on-rank"),
        Direction::Diagonal => t!("kriegspiel-on-diagonal"),
        Direction::Knight => t!("kriegspiel-by-knight"),
    };
    match report.checks[..] {
        [only] => Some(t!("kriegspiel-check", way = direction_words(only))),
        [one, other] => Some(t!("kriegspiel-double-check", one = direction_words(one), other = direction_words(other))),
        _ => None,
    }
}

pub fn pawns(report: &Report) -> Option<String> {
    Some(match report.pawns? {
        PawnCaptures::Some => t!("kriegspiel-pawn-can-capture"),
        PawnCaptures::Count(count) => t!("kriegspiel-pawn-captures", count = count),
    })
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("not-your-move"),
        Refusal::Impossible => t!("chessboard-no-impossible"),
        Refusal::Repeated => t!("kriegspiel-no-repeated"),
        Refusal::PawnFirst => t!("kriegspiel-no-pawn-first"),
        Refusal::AlreadyOffered => t!("kriegspiel-no-already-offered"),
    }
}

pub fn advise(action: Action, view: &View) -> Option<String> {
    match action {
        Action::Try(tried) => Some(move_words(view.army()?.at(tried.source()?)?.kind, tried)),
        Action::AskAny => Some(t!("kriegspiel-hint-any")),
        Action::Draw => Some(t!("chessboard-hint-draw")),
        Action::Resign => None,
    }
}
