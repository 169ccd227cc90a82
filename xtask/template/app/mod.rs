//! Game Template's screens.

use engine::template::{Action, Event, GameTemplate, Refusal, Status, View, mover};
use engine::{Outcome, Seat};
use leptos::prelude::*;

use crate::contract::{Actions, Play, ScreenExtras, Screens};
use crate::ui::avatar::Players;
use crate::ui::controls::Move;
use crate::ui::seats::{SeatLook, Seats};
use crate::ui::winners::Winners;

impl Screens for GameTemplate {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE;

    fn screen(play: Play<Self>) -> AnyView {
        let look = Callback::new(move |seat| seat_look(&play.view.read(), seat));
        let own_number = move || play.view.with(|view| view.numbers[view.seat?.index()]);
        // What not everybody may see goes in `data-secret`, and the table has no such element.
        let token = move || match own_number() {
            Some(number) => view! { <b class="token" data-secret>{number}</b> }.into_any(),
            None => view! { <b class="token">"?"</b> }.into_any(),
        };
        // The shell's grid places these parts by their classes. It adds its own buttons to `Actions`, so that
        // comes last even when it is empty.
        view! {
            <Seats players=play.players look on_tap=play.seat_opener() />
            <section class="board">{token}</section>
            <Actions>
                <Show when=move || play.asked.get()>
                    <Move name="swap" enabled=play.live on_tap=move || play.act(Action::Swap)>{t!("game-template-swap")}</Move>
                    <Move name="keep" main=true enabled=play.live on_tap=move || play.act(Action::Keep)>{t!("game-template-keep")}</Move>
                </Show>
            </Actions>
        }
        .into_any()
    }

    fn tell(event: &Event, _later: &[Event], players: &Players) -> Option<String> {
        Some(match *event {
            Event::Chose(seat, Action::Keep) => t!("game-template-news-kept", name = players.name(seat)),
            Event::Chose(seat, Action::Swap) => t!("game-template-news-swapped", name = players.name(seat)),
            Event::Left(seat) => t!("game-template-news-left", name = players.name(seat)),
            Event::Drew(number) => t!("game-template-news-drew", number = number),
        })
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::NotNow => t!("game-template-not-now"),
        }
    }

    fn progress(table: &View) -> String {
        let undecided = table.statuses.iter().filter(|&&status| status == Status::Undecided);
        t!("game-template-progress", count = undecided.count())
    }

    fn diagram() -> AnyView {
        view! { <div class="tokens"><b class="token">"?"</b> <b class="token">"6"</b> <b class="token">"?"</b></div> }
            .into_any()
    }

    fn ending(_table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let headline = outcome.winners.is_empty().then(|| t!("game-template-draw"));
        view! { <Winners seats=outcome.winners.clone() players=players.clone() headline /> }.into_any()
    }

    fn verdict(table: &View, _outcome: &Outcome, seat: Seat) -> Option<String> {
        table.numbers[seat.index()].map(|number| t!("game-template-verdict", number = number))
    }
}

fn seat_look(view: &View, seat: Seat) -> SeatLook {
    let status = view.statuses[seat.index()];
    SeatLook {
        caption: if status == Status::Decided { t!("game-template-decided") } else { String::new() },
        role: None,
        team: None,
        active: mover(&view.statuses) == Some(seat),
        out: status == Status::Away,
    }
}
