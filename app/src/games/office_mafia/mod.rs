//! Office Mafia's screens, which are the kit's.

use engine::games::office_mafia::OfficeMafia;
use engine::kit::night::role_game::{End, Event, Phase, Refusal, Role, RoleGame, View};
use engine::{Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Coaching, Headings, Play, Preview, ScreenExtras, Screens, Timed};
use crate::kit::night::role_game::{self, RolePlay};
use crate::ui::avatar::Players;

impl Screens for OfficeMafia {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_headings().with_timed().with_preview().with_coaching();

    fn diagram() -> AnyView {
        role_game::diagram(&[Role::Corrupt, Role::Raider, Role::Security, Role::Employee])
    }

    fn screen(play: Play<Self>) -> AnyView {
        role_game::screen(RolePlay::new(play))
    }

    fn tell(event: &Event, _later: &[Event], players: &Players) -> Option<String> {
        Some(role_game::tell(Self::SETTING, *event, players))
    }

    fn explain(refusal: &Refusal) -> String {
        role_game::explain(refusal)
    }

    fn progress(table: &View) -> String {
        role_game::progress(table)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let headline = match table.board.phase {
            Phase::Over(End::Staff) => t!("office-mafia-won-staff"),
            Phase::Over(End::Hostile) => t!("office-mafia-won-hostile"),
            Phase::Over(End::Corrupt) => t!("office-mafia-won-corrupt"),
            Phase::Over(End::Raiders) => t!("office-mafia-won-raiders"),
            _ => t!("night-draw"),
        };
        role_game::ending(table, outcome, players, headline)
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        role_game::verdict(table, seat)
    }
}

impl Coaching for OfficeMafia {
    fn coaching(table: &View, _: Viewer) -> Option<&'static str> {
        role_game::coaching(table)
    }
}

impl Headings for OfficeMafia {
    fn heading(table: &View, viewer: Viewer) -> Option<String> {
        role_game::heading(table, viewer)
    }
}

impl Timed for OfficeMafia {
    fn is_timed(_setup: &Setup) -> bool {
        true
    }
}

impl Preview for OfficeMafia {
    fn preview(table: &View) -> Option<AnyView> {
        Some(role_game::preview(table))
    }
}
