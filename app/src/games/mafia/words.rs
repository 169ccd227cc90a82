//! Events in words.

use engine::Seat;
use engine::games::mafia::{Board, Event};

use crate::kit::night::names_or_count;
use crate::kit::night::story::Chapters;
use crate::ui::avatar::Players;

/// A role's name in messages and pictures.
pub fn side(mafia: bool) -> &'static str {
    if mafia { "mafia" } else { "honest" }
}

/// Names whose order matters, as in a plan.
pub fn in_order(players: &Players, seats: &[Seat]) -> String {
    seats.iter().map(|&seat| players.name(seat)).collect::<Vec<_>>().join(" → ")
}

pub fn tell(event: Event, players: &Players) -> Option<String> {
    let name = |seat| players.name(seat);
    Some(match event {
        Event::Night(number) => t!("night-falls", number = number),
        Event::Morning(number) => t!("night-ends", number = number),
        Event::Killed(seat) => t!("mafia-killed", name = name(seat)),
        Event::Struck(seat) => t!("mafia-struck", name = name(seat)),
        Event::Shots(true) => t!("mafia-shots-yes"),
        Event::Shots(false) => t!("mafia-shots-no"),
        Event::Spared(seat) => t!("mafia-spared", name = name(seat)),
        Event::Executed(seat) => t!("mafia-executed", name = name(seat)),
        Event::Round => t!("mafia-round-begins"),
        Event::Eclipse { .. } => return None,
        Event::Tie(leaders) => t!("mafia-tie", names = names_or_count(players, leaders)),
        Event::Deadlock => t!("mafia-deadlock"),
        Event::CalledOff => t!("mafia-called-off"),
        Event::RolesSeen => t!("night-roles-seen"),
        Event::Eclipsed(seat) => t!("mafia-eclipsed", name = name(seat)),
        Event::Will { by, about } => t!("mafia-will-is", name = name(by), about = name(about)),
        Event::Unmasked { seat, mafia } => t!("mafia-unmasked", name = name(seat), side = side(mafia)),
        Event::Hosts(seat) => t!("mafia-hosts", name = name(seat)),
        Event::Left(seat) => t!("news-left", name = name(seat)),
    })
}

/// What everybody has been told, day by day.
pub fn record(board: &Board, players: &Players) -> Chapters {
    let mut chapters = Chapters::default();
    for &event in &board.record {
        match event {
            Event::Morning(number) => chapters.open(t!("night-day", number = number)),
            Event::Night(_) => {}
            _ => chapters.add(tell(event, players)),
        }
    }
    chapters
}
