//! Merchant's screens.

mod buttons;
mod choice;
mod counter;
mod ends;
mod flights;
mod goodwill;
mod lessons;
mod orders;
mod pictures;
mod stalls;
mod reasons;
mod words;

use engine::games::merchant::{Action, Event, Jokers, Merchant, Move, Phase, Pile, Refusal, Target, View};
use engine::{Outcome, Seat, Viewer};
use leptos::prelude::*;

use crate::contract::{
    Actions, Coaching, Hints, OpenHands, Play, ScreenExtras, Screens, Sounds, WindowWording, WindowWords,
};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::card::Shown;
use crate::ui::orders::Offer;
use crate::ui::{controls, motion};
use choice::Choice;

impl Screens for Merchant {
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
        let is_closing = Memo::new(move |_| matches!(play.view.read().board.phase, Phase::Goodwill(_) | Phase::Over));
        (move || if is_closing.get() { goodwill::screen(play) } else { market(play) }).into_any()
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

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        Some(t!("points", count = table.board.places.get(seat.index())?.score()))
    }
}

impl Coaching for Merchant {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        let options = table.board.options;
        match table.board.phase {
            // The teaching game has its guide, and a table with no hand on it has no card to tap.
            _ if options.guide || (viewer.seat().is_none() && !options.open) => None,
            Phase::Move => Some("merchant-coach-move"),
            Phase::Offer(_, Target::Player(_)) => Some("merchant-coach-offer"),
            Phase::Window(_) => Some("merchant-coach-window"),
            _ => None,
        }
    }
}

impl OpenHands for Merchant {
    fn open_hand(view: &View) -> Vec<Shown> {
        Shown::all(choice::sorted(view.hand()))
    }
}

impl Sounds for Merchant {
    fn tone(event: &Event) -> Option<Tone> {
        use Event::*;
        matches!(event, Laid { .. } | Raided { .. } | Offered { .. } | Accepted { .. } | Replied { .. })
            .then_some(Tone::Card)
    }
}

impl Hints for Merchant {
    fn advise(action: Self::Action, view: &View, players: &Players) -> Option<String> {
        words::advise(action, view, players)
    }

    fn why(reason: Self::Reason, players: &Players) -> String {
        reasons::why(reason, players)
    }

    fn name_move(action: Self::Action, _: &View, players: &Players) -> Option<String> {
        reasons::name(action, players)
    }
}

impl WindowWording for Merchant {
    fn window(table: &View, first: &str) -> WindowWords {
        let turn = &table.board.turn;
        let queen = turn.replies.is_empty() && !matches!(turn.pending, Some(Move::Raid { .. }));
        let joker = turn.top().is_some() && table.board.options.jokers != Jokers::Raid;
        let invitation = match (queen, joker) {
            (true, true) => t!("merchant-window-either"),
            (true, false) => t!("merchant-window-queen"),
            (false, _) => t!("merchant-window-joker"),
        };
        WindowWords { invitation, close: t!("merchant-close", name = first), close_hint: t!("merchant-close-hint") }
    }

    fn offer(view: &View) -> Offer {
        orders::offer(view)
    }
}

/// The table and a player's own screen differ only in the hand, and with open hands not even in that.
fn market(play: Play<Merchant>) -> AnyView {
    let view = play.view.get_untracked();
    let has_hand = view.seat.is_some() || view.board.options.open;
    let choice = Choice::new(play);
    view! {
        <stalls::Market play>
            <counter::Counter play hint=lessons::hint(play, choice) chooser=lessons::chooser(play, choice) />
        </stalls::Market>
        {has_hand.then(|| choice.hand())}
        <Actions>
            {(view.seat.is_some() && !view.board.options.open).then(|| view! { <orders::Orders play /> })}
            {if has_hand { buttons::all(play, choice) } else { blind(play) }}
        </Actions>
    }
    .into_any()
}

/// What needs no look at a hand, and so can be done from the table.
fn blind(play: Play<Merchant>) -> AnyView {
    let button = move |action: Action, name: &'static str, words: String| {
        let shown = Memo::new(move |_| choice::is_deciding(play) && play.view.read().allows(action));
        move || {
            let words = shown.get().then(|| words.clone())?;
            Some(
                view! { <controls::Move name enabled=play.live on_tap=move || play.act(action)>{words}</controls::Move> },
            )
        }
    };
    let end = button(Action::Lay(Pile::NONE), "end", t!("merchant-end-blind"));
    (button(Action::Refuse, "refuse", t!("merchant-refuse-blind")), end).into_any()
}
