//! Roles, events and answers in words.

use engine::kit::night::role_game::{Board, Deed, Event, Role, Setting};
use engine::kit::seat_set::SeatSet;

use crate::kit::night::story::Chapters;
use crate::kit::night::{names, names_or_count};
use crate::ui::avatar::Players;

pub fn title(role: Role) -> String {
    own!(role.setting(), "role", role = role.id())
}

/// Each role in the game: its picture, and its title with how many there are.
pub fn dealt(board: &Board) -> impl Iterator<Item = (&'static str, String)> {
    let words = |alike: &[Role]| match alike.len() {
        1 => title(alike[0]),
        count => t!("night-several", title = title(alike[0]), count = count),
    };
    board.cast.chunk_by(Role::eq).map(move |alike| (alike[0].id(), words(alike)))
}

/// The face and the title of whoever answers when `duty` is called. A clan of one goes by its member's own role.
pub fn called(board: &Board, duty: Role) -> (Role, String) {
    let members: Vec<Role> = board.cast.iter().copied().filter(|role| role.clan() == Some(duty)).collect();
    match members[..] {
        [] => (duty, title(duty)),
        [only] => (only, title(only)),
        _ => (duty, own!(duty.setting(), "clan", role = duty.id())),
    }
}

/// What an ability asks.
pub fn question(duty: Role) -> String {
    own!(duty.setting(), "question", role = duty.id())
}

/// What its user is told of a deed.
pub fn answer(deed: &Deed, board: &Board, players: &Players) -> String {
    let (setting, names) = (board.setting(), names(players, deed.at));
    match deed.answer {
        // Two clans count as one side here even when they are rivals.
        Some(true) if deed.duty == Role::Commercial && board.rivals => t!("office-mafia-answer-alike", names = names),
        Some(true) => own!(setting, "answer-yes", role = deed.duty.id(), names = names),
        Some(false) => own!(setting, "answer-no", role = deed.duty.id(), names = names),
        None => own!(setting, "answer", role = deed.duty.id(), names = names),
    }
}

/// An event as news, where a long list of names would crowd the ring.
pub fn tell(setting: Setting, event: Event, players: &Players) -> String {
    worded(setting, event, players, names_or_count)
}

fn worded(setting: Setting, event: Event, players: &Players, names: fn(&Players, SeatSet) -> String) -> String {
    let name = |seat| players.name(seat);
    match event {
        Event::Night(number) => t!("night-falls", number = number),
        Event::Morning(number) => t!("night-ends", number = number),
        Event::Dismissed(seat, role) => own!(setting, "dismissed", name = name(seat), title = title(role)),
        Event::Left(seat, role) => own!(setting, "left", name = name(seat), title = title(role)),
        Event::DismissedUnseen(seat) => t!("town-mafia-dismissed-unseen", name = name(seat)),
        Event::LeftUnseen(seat) => t!("town-mafia-left-unseen", name = name(seat)),
        Event::Silenced(seat) => t!("office-mafia-silenced", name = name(seat)),
        Event::Nominated { by, nominee } => t!("night-nominated", name = name(by), nominee = name(nominee)),
        Event::Voted { nominee, voters } => {
            own!(setting, "voted", nominee = name(nominee), count = voters.len(), names = names(players, voters))
        }
        Event::Tie(leaders) => t!("night-tie", names = names(players, leaders)),
        Event::Vouched(seat) => t!("office-mafia-vouched", name = name(seat)),
        Event::NobodyDismissed => own!(setting, "nobody-dismissed"),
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
            _ => chapters.add([worded(board.setting(), event, players, names) + "."]),
        }
    }
    chapters
}
