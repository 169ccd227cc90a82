//! Roles, events and answers in words.

use engine::games::office_mafia::{Board, Deed, Event, Role};
use engine::kit::seat_set::SeatSet;

use crate::kit::night::story::Chapters;
use crate::kit::night::{names, names_or_count};
use crate::ui::avatar::Players;

pub fn title(role: Role) -> String {
    t!("office-mafia-role", role = role.id())
}

/// Each role in the game: its picture, and its title with how many there are.
pub fn dealt(board: &Board) -> impl Iterator<Item = (&'static str, String)> {
    let words = |alike: &[Role]| match alike.len() {
        1 => title(alike[0]),
        count => t!("office-mafia-several", title = title(alike[0]), count = count),
    };
    board.cast.chunk_by(Role::eq).map(move |alike| (alike[0].id(), words(alike)))
}

/// What an ability asks.
pub fn question(duty: Role) -> String {
    t!("office-mafia-question", role = duty.id())
}

/// What its user is told of a deed.
pub fn answer(deed: &Deed, board: &Board, players: &Players) -> String {
    let names = names(players, deed.at);
    match deed.answer {
        // Two clans count as one side here even when they are rivals.
        Some(true) if deed.duty == Role::Commercial && board.rivals => t!("office-mafia-answer-alike", names = names),
        Some(true) => t!("office-mafia-answer-yes", role = deed.duty.id(), names = names),
        Some(false) => t!("office-mafia-answer-no", role = deed.duty.id(), names = names),
        None => t!("office-mafia-answer", role = deed.duty.id(), names = names),
    }
}

/// An event as news, where a long list of names would crowd the ring.
pub fn tell(event: Event, players: &Players) -> String {
    worded(event, players, names_or_count)
}

fn worded(event: Event, players: &Players, names: fn(&Players, SeatSet) -> String) -> String {
    let name = |seat| players.name(seat);
    match event {
        Event::Night(number) => t!("night-falls", number = number),
        Event::Morning(number) => t!("night-ends", number = number),
        Event::Dismissed(seat, role) => t!("office-mafia-dismissed", name = name(seat), title = title(role)),
        Event::Left(seat, role) => t!("office-mafia-left", name = name(seat), title = title(role)),
        Event::Silenced(seat) => t!("office-mafia-silenced", name = name(seat)),
        Event::Nominated { by, nominee } => t!("office-mafia-nominated", name = name(by), nominee = name(nominee)),
        Event::Voted { nominee, voters } => {
            t!("office-mafia-voted", nominee = name(nominee), count = voters.len(), names = names(players, voters))
        }
        Event::Tie(leaders) => t!("office-mafia-tie", names = names(players, leaders)),
        Event::Vouched(seat) => t!("office-mafia-vouched", name = name(seat)),
        Event::NobodyDismissed => t!("office-mafia-nobody-dismissed"),
        Event::RolesSeen => t!("night-roles-seen"),
    }
}

/// The public record, day by day. `night` may add a chapter before each.
pub fn record(
    board: &Board,
    players: &Players,
    mut chapters: Chapters,
    night: impl Fn(u16) -> Vec<String>,
) -> Chapters {
    for &event in &board.record {
        match event {
            Event::Night(number) => {
                chapters.open(t!("night-night", number = number));
                chapters.add(night(number));
            }
            Event::Morning(number) => chapters.open(t!("night-day", number = number)),
            _ => chapters.add([worded(event, players, names) + "."]),
        }
    }
    chapters
}
