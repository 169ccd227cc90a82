//! Town Mafia's screens, which are the kit's.

use engine::games::town_mafia::TownMafia;
use engine::kit::night::Hosting;
use engine::kit::night::role_game::{End, Event, Phase, Refusal, Role, RoleGame, View};
use engine::{OptionValue, Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Coaching, Headings, Play, Preview, ScreenExtras, Screens, Timed};
use crate::kit::night::role_game::{self, RolePlay};
use crate::ui::avatar::Players;

impl Screens for TownMafia {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_headings().with_timed().with_preview().with_coaching();

    fn diagram() -> AnyView {
        role_game::diagram(&[Role::Mafioso, Role::Detective, Role::Doctor, Role::Citizen])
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
            Phase::Over(End::Town) => t!("town-mafia-won-town"),
            Phase::Over(End::Mafia) => t!("town-mafia-won-mafia"),
            Phase::Over(End::Maniac) => t!("town-mafia-won-maniac"),
            _ => t!("night-draw"),
        };
        role_game::ending(table, outcome, players, headline)
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        role_game::verdict(table, seat)
    }
}

impl Coaching for TownMafia {
    fn coaching(table: &View, _: Viewer) -> Option<&'static str> {
        role_game::coaching(table)
    }
}

impl Headings for TownMafia {
    fn heading(table: &View, viewer: Viewer) -> Option<String> {
        role_game::heading(table, viewer)
    }
}

impl Timed for TownMafia {
    fn is_timed(setup: &Setup) -> bool {
        let has_day_timer = matches!(setup.options.get("talk-minutes"), Some(OptionValue::Number(_)));
        has_day_timer || Hosting::of(setup) == Hosting::Middle
    }
}

impl Preview for TownMafia {
    fn preview(table: &View) -> Option<AnyView> {
        Some(role_game::preview(table))
    }
}
