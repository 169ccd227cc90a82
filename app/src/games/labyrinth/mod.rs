//! Labyrinth's screens.

mod chart;
mod controls;
mod editor;
mod gestures;
mod host;
mod ink;
mod map_words;
mod maps;
mod naming;
mod pad;
mod replay;
mod sheets;
mod shelf;
mod surface;
mod truth;
mod walk;
mod reasons;
mod words;

use engine::games::labyrinth::{End, Event, Labyrinth, Map, Refusal, Report, Status, View, casualties};
use engine::{Outcome, Seat, Setup};
use leptos::prelude::*;

use crate::contract::{Bringing, Brought, FaceToFace, Headlines, Hints, Play, Record, ScreenExtras, Screens};
use crate::ui::avatar::Players;
use crate::ui::screen::keyed;
use crate::ui::winners::Winners;

/// The map on the rules page.
const SAMPLE: [&str; 9] = [
    "+--+--+--+--+",
    "|A  . |.  .$|",
    "+  +  +  +--+",
    "|1  >  v  . |",
    "+--+  +  +  +",
    " .  . |~  2 |",
    "+  +  +  +  +",
    "|.?|.  .  H :",
    "+--+--+--+--+",
];

impl Screens for Labyrinth {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_hints().with_headlines().with_bringing().face_to_face(FaceToFace::TurnsScreen);

    fn diagram() -> AnyView {
        let Ok(map) = Map::from_rows(&SAMPLE) else { return ().into_any() };
        let key = |(sprite, name): (&'static str, String)| view! { <li>{chart::sprite(sprite)} {name}</li> };
        view! {
            <div class="lab-diagram">
                <div class="lab-square">{chart::whole_map(Signal::stored(map.size()), Signal::stored(ink::fresh_map(&map)), ().into_any())}</div>
                <ul>{map_words::legend().into_iter().map(key).collect_view()}</ul>
            </div>
        }
        .into_any()
    }

    fn screen(play: Play<Self>) -> AnyView {
        if play.is_replay {
            return replay::screen(play);
        }
        let moment = host::listen(play);
        let naming = move || play.view.with(|view| view.seat == Some(view.board.turn) && view.board.is_naming());
        keyed(naming, move |naming| if naming { naming::screen(play) } else { walk::screen(play, moment) })
    }

    /// The news starts at the last turn that a person took. A lone person's is left out, since it stays in the host's
    /// caption; but the step back in is news, since it may be taken for them.
    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        let returns = |event: &Event| matches!(event.1, Report::Returned(..));
        let is_answer = |event: &Event| !host::is_news(event.1) && !returns(event) && players.is_person(event.0);
        let is_alone = Seat::all(players.0.len()).filter(|&seat| players.is_person(seat)).count() == 1;
        if (is_alone && is_answer(event)) || later.iter().any(|event| event.1.is_lead() && is_answer(event)) {
            return None;
        }
        // What a lone person finds on stepping back in joins that line of news.
        let met = later.iter().take_while(|next| is_alone && returns(event) && !next.1.is_lead());
        let met = met.filter(|next| is_answer(next));
        Some(met.fold(words::news(*event, players), |line, &next| format!("{line}. {}", words::news(next, players))))
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn progress(table: &View) -> String {
        t!("labyrinth-progress", size = table.board.options.size, round = table.board.round.max(1))
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let title = match table.board.end {
            Some(End::Treasure(seat)) => t!("labyrinth-end-treasure", name = players.name(seat)),
            Some(End::Survivor(seat)) => t!("labyrinth-end-survivor", name = players.name(seat)),
            _ => t!("labyrinth-end-draw"),
        };
        let map = table.replay.clone().map(|replay| truth::unveiled(*replay, players));
        view! { <Winners seats=outcome.winners.clone() players=players.clone() headline=Some(title) /> {map} }
            .into_any()
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        match (table.board.end?, table.board.status(seat)) {
            (End::Treasure(winner), _) if winner == seat => Some(t!("labyrinth-verdict-treasure")),
            (_, Status::Dead) => Some(t!("labyrinth-state-dead")),
            _ => None,
        }
    }
}

impl Hints for Labyrinth {
    fn advise(action: Self::Action, _: &View, _: &Players) -> Option<String> {
        words::advise(action)
    }

    fn why(reason: Self::Reason, players: &Players) -> String {
        reasons::why(reason, players)
    }
}

impl Headlines for Labyrinth {
    fn headline(told: &[Event], players: &Players) -> Option<String> {
        words::casualties(&casualties(told, &|seat| players.is_person(seat)), players)
    }
}

impl Bringing for Labyrinth {
    const BROUGHT: Brought = maps::BROUGHT;
    const RECORD: Record = shelf::RECORD;

    fn bring(setup: RwSignal<Setup>) -> AnyView {
        maps::panel(setup)
    }
}
