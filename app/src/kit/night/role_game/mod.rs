//! The screens of Office Mafia and Town Mafia. A game brings its words, pictures and colours.

/// A message that each game words for itself: `own!(Setting::Town, "dusk")` is `town-mafia-dusk`.
macro_rules! own {
    ($setting:expr, $key:literal $($arguments:tt)*) => {
        t!(format!("{}-{}", $setting.id(), $key) $($arguments)*)
    };
}

mod call;
mod card_words;
mod menu;
mod picks;
mod play;
mod private;
mod script;
mod story;
mod table;
mod words;

use engine::kit::night::Hosting;
use engine::kit::night::role_game::{Phase, Refusal, Role, View};
use engine::{Outcome, Seat, Viewer};
use leptos::prelude::*;

use super::story::{cast, unmasked};
use crate::ui::avatar::Players;
pub use play::RolePlay;
pub use words::tell;
use words::title;

pub fn screen(play: RolePlay) -> AnyView {
    let view = play.view.get_untracked();
    match view.viewer {
        Viewer::Seat(_) => private::screen(play),
        Viewer::Host if view.board.hosting == Hosting::Middle => call::screen(play),
        _ => table::screen(play),
    }
}

pub fn diagram(roles: &[Role]) -> AnyView {
    cast(roles.iter().map(|&role| (role.id(), title(role))))
}

pub fn preview(table: &View) -> AnyView {
    cast(words::dealt(&table.board))
}

pub fn explain(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotThem(duty) => own!(duty.setting(), "not-them", role = duty.id()),
        _ => t!("not-now"),
    }
}

pub fn progress(table: &View) -> String {
    own!(table.board.setting(), "progress", count = table.board.present.len())
}

/// The top of the result screen, under the game's own `headline`.
pub fn ending(table: &View, outcome: &Outcome, players: &Players, headline: String) -> AnyView {
    let mut winners: Vec<Role> = outcome.winners.iter().map(|seat| table.roles[seat.index()]).collect();
    winners.sort();
    winners.dedup();
    let pictures: Vec<_> = winners.iter().rev().take(3).map(|role| role.id()).collect();
    let hostile = unmasked(own!(table.board.setting(), "enemy"), table.hostile(), players);
    super::story::ending(&pictures, headline.clone(), hostile, story::whole(table, players, headline))
}

pub fn verdict(table: &View, seat: Seat) -> Option<String> {
    table.roles.get(seat.index()).copied().map(title)
}

pub fn coaching(table: &View) -> Option<&'static str> {
    match table.board.phase {
        Phase::Talk(_) => Some("night-coach-talk"),
        Phase::LastWords(_) => Some("night-coach-last-words"),
        _ => None,
    }
}

pub fn heading(table: &View, viewer: Viewer) -> Option<String> {
    let board = &table.board;
    let time = match board.phase {
        Phase::SoundCheck | Phase::Deal(_) => return None,
        Phase::Night(_) | Phase::Calls(_) => t!("night-night", number = board.night()),
        _ => t!("night-day", number = board.day),
    };
    match (viewer, board.hosting) {
        (Viewer::Table, _) => Some(own!(board.setting(), "heading", time = time)),
        (Viewer::Host, Hosting::Host) => Some(t!("night-host-heading", time = time)),
        (Viewer::Host, _) => Some(board.called().map_or(time, |duty| words::called(board, duty).1)),
        _ => None,
    }
}
