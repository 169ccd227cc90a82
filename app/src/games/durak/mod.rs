//! Durak's screens.

mod board;
mod ends;
mod flights;
mod orders;
mod pictures;
mod private;
mod reasons;
mod words;

use engine::games::durak::{Action, Durak, Event, Phase, Refusal, View};
use engine::{Outcome, Seat, Viewer};
use leptos::prelude::*;

use crate::contract::{
    Actions, Coaching, Hints, OpenHands, Play, ScreenExtras, Screens, Sounds, WindowWording, WindowWords,
};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::card::Shown;
use crate::ui::controls::Move;
use crate::ui::hand::sorted;
use crate::ui::motion;
use crate::ui::orders::Offer;

impl Screens for Durak {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE
        .with_sounds()
        .with_hints()
        .with_window_wording()
        .with_ends()
        .with_coaching()
        .with_open_hands();

    fn diagram() -> AnyView {
        pictures::diagram()
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(flights::of(events, before)));
        if play.view.read_untracked().seat.is_some() { private::screen(play) } else { table(play) }
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        words::tell(event, later, players)
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn progress(table: &View) -> String {
        t!("cards-in-stock", count = table.board.stock)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        pictures::ending(&table.board, outcome, players)
    }

    fn verdict(table: &View, outcome: &Outcome, seat: Seat) -> Option<String> {
        let in_epaulettes = table.board.epaulettes() > 0 && table.board.bout.defender == seat;
        match outcome.losers.contains(&seat) {
            true if in_epaulettes => Some(t!("durak-verdict-epaulettes")),
            true => Some(t!("durak-verdict-fool")),
            false => outcome.winners.contains(&seat).then(|| t!("durak-verdict-winner")),
        }
    }
}

impl Coaching for Durak {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        viewer.seat()?;
        match table.board.phase {
            Phase::Lead => Some("durak-coach-lead"),
            Phase::Defend => Some("durak-coach-defend"),
            Phase::Window(_) => Some("durak-coach-throw-in"),
            Phase::Clear | Phase::Over => None,
        }
    }
}

impl OpenHands for Durak {
    fn open_hand(view: &View) -> Vec<Shown> {
        Shown::all(sorted(view.hand.iter().collect(), view.board.trump.suit()))
    }
}

impl Sounds for Durak {
    fn tone(event: &Event) -> Option<Tone> {
        matches!(event, Event::Led { .. } | Event::Beat { .. } | Event::Transferred { .. } | Event::ThrewIn { .. })
            .then_some(Tone::Card)
    }
}

impl Hints for Durak {
    fn advise(action: Self::Action, _: &View, _: &Players) -> Option<String> {
        words::advise(action)
    }

    fn why(reason: Self::Reason, players: &Players) -> String {
        reasons::why(reason, players)
    }

    fn name_move(action: Self::Action, _: &View, _: &Players) -> Option<String> {
        reasons::name(action)
    }
}

impl WindowWording for Durak {
    fn window(table: &View, first: &str) -> WindowWords {
        let cards = words::wanted(&table.board);
        let (invitation, close) = match table.board.bout.taking {
            true => (t!("durak-window-taking", cards = cards), t!("durak-close-taking", name = first)),
            false => (t!("durak-window", cards = cards), t!("durak-close", name = first)),
        };
        WindowWords { invitation, close, close_hint: t!("durak-close-hint") }
    }

    fn offer(view: &View) -> Offer {
        orders::offer(view)
    }
}

/// What everybody may see. Taking needs no hand, so it can be done from here.
fn table(play: Play<Durak>) -> AnyView {
    let can_take = move || play.asked.get() && play.view.read().allows(Action::Take);
    view! {
        <board::Felt play aim=Signal::stored(None) />
        <Actions>
            <Show when=can_take>
                <Move name="take" enabled=play.live on_tap=move || play.act(Action::Take)>{t!("durak-take-blind")}</Move>
            </Show>
        </Actions>
    }
    .into_any()
}
