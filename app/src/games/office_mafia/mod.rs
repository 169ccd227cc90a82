//! Office Mafia's screens.

mod call;
mod card_words;
mod menu;
mod picks;
mod private;
mod script;
mod story;
mod table;
mod words;

use engine::games::office_mafia::{End, Event, OfficeMafia, Phase, Refusal, Role, View};
use engine::kit::night::Hosting;
use engine::{Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Coaching, Headings, Play, Preview, ScreenExtras, Screens, Timed};
use crate::kit::night::story::{cast, ending, unmasked};
use crate::ui::avatar::Players;
use words::title;

impl Screens for OfficeMafia {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_headings().with_timed().with_preview().with_coaching();

    fn diagram() -> AnyView {
        cast([Role::Corrupt, Role::Raider, Role::Security, Role::Employee].map(|role| (role.id(), title(role))))
    }

    fn screen(play: Play<Self>) -> AnyView {
        let view = play.view.get_untracked();
        match view.viewer {
            Viewer::Seat(_) => private::screen(play),
            Viewer::Host if view.board.hosting == Hosting::Middle => call::screen(play),
            _ => table::screen(play),
        }
    }

    fn tell(event: &Event, _later: &[Event], players: &Players) -> Option<String> {
        Some(words::tell(*event, players))
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::NotThem(duty) => t!("office-mafia-not-them", role = duty.id()),
            _ => t!("not-now"),
        }
    }

    fn progress(table: &View) -> String {
        t!("office-mafia-progress", count = table.board.present.len())
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let headline = match table.board.phase {
            Phase::Over(End::Staff) => t!("office-mafia-won-staff"),
            Phase::Over(End::Hostile) => t!("office-mafia-won-hostile"),
            Phase::Over(End::Corrupt) => t!("office-mafia-won-corrupt"),
            Phase::Over(End::Raiders) => t!("office-mafia-won-raiders"),
            _ => t!("night-draw"),
        };
        let mut winners: Vec<Role> = outcome.winners.iter().map(|seat| table.roles[seat.index()]).collect();
        winners.sort();
        winners.dedup();
        let pictures: Vec<_> = winners.iter().rev().take(3).map(|role| role.id()).collect();
        let hostile = unmasked(t!("office-mafia-enemy"), story::hostile(table), players);
        ending(&pictures, headline.clone(), hostile, story::whole(table, players, headline))
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        table.roles.get(seat.index()).copied().map(title)
    }
}

impl Coaching for OfficeMafia {
    fn coaching(table: &View, _: Viewer) -> Option<&'static str> {
        match table.board.phase {
            Phase::Talk(_) => Some("office-mafia-coach-talk"),
            Phase::LastWords(_) => Some("office-mafia-coach-last-words"),
            _ => None,
        }
    }
}

impl Headings for OfficeMafia {
    fn heading(table: &View, viewer: Viewer) -> Option<String> {
        let board = &table.board;
        let time = match board.phase {
            Phase::SoundCheck | Phase::Deal(_) => return None,
            Phase::Night(_) | Phase::Calls(_) => t!("night-night", number = board.night()),
            _ => t!("night-day", number = board.day),
        };
        match (viewer, board.hosting) {
            (Viewer::Table, _) => Some(t!("office-mafia-heading", time = time)),
            (Viewer::Host, Hosting::Host) => Some(t!("night-host-heading", time = time)),
            (Viewer::Host, _) => Some(board.called().map_or(time, title)),
            _ => None,
        }
    }
}

impl Timed for OfficeMafia {
    fn is_timed(_setup: &Setup) -> bool {
        true
    }
}

impl Preview for OfficeMafia {
    fn preview(table: &View) -> Option<AnyView> {
        Some(cast(words::dealt(&table.board)))
    }
}
