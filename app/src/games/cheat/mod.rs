//! Cheat's screens.

mod board;
mod flights;
mod pictures;
mod private;
mod reasons;
mod words;

use engine::games::cheat::{Action, Cheat, Event, Phase, Refusal, View};
use engine::{Outcome, Viewer};
use leptos::prelude::*;

use crate::contract::{Actions, Coaching, Hints, OpenHands, Play, ScreenExtras, Screens, Sounds};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::card::Shown;
use crate::ui::controls::Move;
use crate::ui::motion;

impl Screens for Cheat {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_sounds().with_hints().with_coaching().with_open_hands();

    fn diagram() -> AnyView {
        pictures::diagram()
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(|events, before| motion::fly(flights::of(events, before)));
        if play.view.read_untracked().seat.is_some() { private::screen(play) } else { table(play) }
    }

    fn tell(event: &Event, _later: &[Event], players: &Players) -> Option<String> {
        words::tell(event, players)
    }

    fn explain(refusal: &Refusal) -> String {
        words::explain(*refusal)
    }

    fn progress(table: &View) -> String {
        t!("cheat-progress", count = table.board.pack().len() - usize::from(table.board.discarded))
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        pictures::ending(&table.board, outcome, players)
    }
}

impl Coaching for Cheat {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        match (table.board.phase, viewer.seat()) {
            (Phase::Open, Some(_)) => Some("cheat-coach-open"),
            (Phase::Answer, Some(_)) => Some("cheat-coach-answer"),
            (Phase::Answer, None) => Some("cheat-coach-doubt"),
            (Phase::Pick, _) => Some("cheat-coach-turn"),
            _ => None,
        }
    }
}

impl OpenHands for Cheat {
    fn open_hand(view: &View) -> Vec<Shown> {
        let mut cards: Vec<_> = view.hand.iter().collect();
        cards.sort_by_key(|card| card.rank());
        Shown::all(cards)
    }
}

impl Sounds for Cheat {
    fn tone(event: &Event) -> Option<Tone> {
        match event {
            Event::Opened { .. } | Event::Believed { .. } => Some(Tone::Card),
            Event::Turned { honest, .. } => Some(if *honest { Tone::Right } else { Tone::Wrong }),
            _ => None,
        }
    }
}

impl Hints for Cheat {
    fn advise(action: Self::Action, _: &View, players: &Players) -> Option<String> {
        words::advise(action, players)
    }

    fn why(reason: Self::Reason, players: &Players) -> String {
        reasons::why(reason, players)
    }

    fn name_move(action: Self::Action, _: &View, players: &Players) -> Option<String> {
        reasons::name(action, players)
    }
}

/// What everybody may see. Doubting and passing need no hand, so they can be done from here.
fn table(play: Play<Cheat>) -> AnyView {
    let answering = move || {
        let view = play.view.read();
        view.board.phase == Phase::Answer && play.players.read().is_person(view.board.turn) && play.asked.get()
    };
    view! {
        {board::felt(play, || None)}
        <Actions>
            <Show when=answering>
                <div class="buttons"><DoubtButtons play /></div>
            </Show>
        </Actions>
    }
    .into_any()
}

/// The buttons for the answers that lay no cards: doubting and passing.
#[component]
fn DoubtButtons(play: Play<Cheat>) -> impl IntoView {
    let (enabled, say) = (play.live, move |action| play.act(action));
    let passing = play.view.read_untracked().board.options.passing;
    view! {
        <Move name="doubt" enabled on_tap=move || say(Action::Doubt)>{t!("cheat-doubt")}</Move>
        {passing.then(|| view! { <Move name="pass" enabled on_tap=move || say(Action::Pass)>{t!("cheat-pass")}</Move> })}
    }
}
