//! Knockout Whist's screens.

mod board;
mod ends;
mod flights;
mod pictures;
mod private;
mod reasons;
mod words;

use engine::games::whist::{Action, Event, Phase, Refusal, View, Whist};
use engine::{Outcome, Seat, Viewer};
use leptos::prelude::*;

use crate::contract::{Actions, Coaching, Hints, OpenHands, Play, ScreenExtras, Screens, Sounds};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::card::Shown;
use crate::ui::controls::Move;
use crate::ui::hand::sorted;
use crate::ui::motion;

impl Screens for Whist {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_sounds().with_hints().with_ends().with_coaching().with_open_hands();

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
        t!("whist-progress", number = table.board.deal)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        pictures::ending(&table.board, outcome, players)
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        let place = table.board.place(seat);
        Some(match place.lasted() {
            None => t!("whist-verdict-winner"),
            Some(deals) if place.missed > 0 => t!("whist-verdict-late", count = deals),
            Some(deal) => t!("whist-verdict-out", number = deal),
        })
    }
}

impl Coaching for Whist {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        let line = if table.board.trick.0.is_empty() { "whist-coach-lead" } else { "whist-coach-follow" };
        (viewer.seat().is_some() && table.board.phase == Phase::Play).then_some(line)
    }
}

impl OpenHands for Whist {
    fn open_hand(view: &View) -> Vec<Shown> {
        Shown::all(sorted(view.hand.iter().collect(), view.board.trumps))
    }
}

impl Sounds for Whist {
    fn tone(event: &Event) -> Option<Tone> {
        matches!(event, Event::Played(..)).then_some(Tone::Card)
    }
}

impl Hints for Whist {
    fn advise(action: Self::Action, _: &View, _: &Players) -> Option<String> {
        words::advise(action)
    }

    fn why(reason: Self::Reason, _: &Players) -> String {
        reasons::why(reason)
    }

    fn name_move(action: Self::Action, _: &View, _: &Players) -> Option<String> {
        reasons::name(action)
    }
}

/// What everybody may see. A dog needs no hand to let a trick go by, so it can be done from here.
fn table(play: Play<Whist>) -> AnyView {
    let dog = Memo::new(move |_| {
        let board = &play.view.read().board;
        board.mover().filter(|&seat| board.may_wait() && play.players.read().is_person(seat))
    });
    let wait = move |seat| {
        view! { <Move name="wait" enabled=play.steady on_tap=move || play.act_as(seat, Action::Wait)>{t!("whist-wait")}</Move> }
    };
    view! {
        {board::felt(play)}
        <Actions>{move || dog.get().map(wait)} {deal_button(play)}</Actions>
    }
    .into_any()
}

/// For the table, or a lone person in its stead.
fn deal_button(play: Play<Whist>) -> AnyView {
    view! {
        <Show when=move || play.asked.get() && play.view.read().board.phase == Phase::Between>
            <Move name="deal" main=true enabled=play.steady on_tap=move || play.act(Action::Deal)>{t!("whist-deal")}</Move>
        </Show>
    }
    .into_any()
}
