//! Mafia's screens.

mod menu;
mod private;
mod script;
mod story;
mod table;
mod words;

use engine::games::mafia::{End, Event, Mafia, Phase, Refusal, View};
use engine::{OptionValue, Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

use crate::contract::{Coaching, Headings, Play, Preview, ScreenExtras, Screens, Timed};
use crate::kit::night::story::{cast, ending, unmasked};
use crate::ui::avatar::Players;

impl Screens for Mafia {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_headings().with_timed().with_preview().with_coaching();

    fn diagram() -> AnyView {
        cast([("mafia", t!("mafia-diagram-mafia")), ("honest", t!("mafia-diagram-honest"))])
    }

    fn screen(play: Play<Self>) -> AnyView {
        if play.view.read_untracked().card.is_some() { private::screen(play) } else { table::screen(play) }
    }

    fn tell(event: &Event, _later: &[Event], players: &Players) -> Option<String> {
        words::tell(*event, players)
    }

    fn explain(_refusal: &Refusal) -> String {
        t!("not-now")
    }

    fn progress(table: &View) -> String {
        t!("mafia-progress", count = table.board.living.len())
    }

    fn ending(table: &View, _outcome: &Outcome, players: &Players) -> AnyView {
        let (winners, headline): (&[&str], _) = match table.board.phase {
            Phase::Over(End::Honest) => (&["honest"], t!("mafia-won-honest")),
            Phase::Over(End::Mafia) => (&["mafia"], t!("mafia-won-mafia")),
            Phase::Over(End::FalseDawn) => (&["mafia"], t!("mafia-won-false-dawn")),
            _ => (&[], t!("night-draw")),
        };
        let mafia = unmasked(t!("mafia-enemy"), table.mafia.unwrap_or_default(), players);
        ending(winners, headline.clone(), mafia, story::whole(table, players, headline))
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        Some(t!("mafia-role", side = words::side(table.mafia?.contains(seat))))
    }
}

impl Coaching for Mafia {
    fn coaching(table: &View, _: Viewer) -> Option<&'static str> {
        matches!(table.board.phase, Phase::Vote(_)).then_some("mafia-coach-vote")
    }
}

impl Headings for Mafia {
    fn heading(table: &View, viewer: Viewer) -> Option<String> {
        let board = &table.board;
        let time = match board.is_dark() {
            true => t!("night-night", number = board.day.saturating_add(1)),
            false if board.day > 0 => t!("night-day", number = board.day),
            false => return None,
        };
        match viewer {
            Viewer::Table => Some(t!("mafia-heading", time = time)),
            Viewer::Host => Some(t!("night-host-heading", time = time)),
            _ => None,
        }
    }
}

impl Timed for Mafia {
    fn is_timed(setup: &Setup) -> bool {
        setup.preset == "middle" || matches!(setup.options.get("day-minutes"), Some(OptionValue::Number(_)))
    }
}

impl Preview for Mafia {
    fn preview(table: &View) -> Option<AnyView> {
        let seats = usize::from(table.board.seats);
        let (mafia, honest) = match table.board.dealt.map(usize::from) {
            Some(mafia) => (mafia.to_string(), (seats - mafia).to_string()),
            None => ("?".into(), "?".into()),
        };
        Some(cast([
            ("mafia", t!("mafia-cast-mafia", count = mafia)),
            ("honest", t!("mafia-cast-honest", count = honest)),
        ]))
    }
}
