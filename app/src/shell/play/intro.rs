//! The pictures with which a company's first game opens. The match isn't running yet, so no clock or bot is either.

use std::cell::Cell;

use conductor::Status;
use engine::{HandOff, Viewer};
use icondata_lu::{LuArrowUp, LuChevronLeft, LuUsers};
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use crate::contract::{Entry, FaceToFace};
use crate::platform::page;
use crate::shell::deal;
use crate::shell::intro::{PICTURES, figures};
use crate::shell::route::Route;
use crate::store::settings;
use crate::ui::avatar::Players;
use crate::ui::controls::{Icon, Move, Round, RoundLink};
use crate::ui::reveal::Reveal;
use crate::ui::screen::Screen;

/// A finger that moves this far sideways, in pixels, has swiped.
const SWIPE: i32 = 30;

thread_local! {
    /// The selector of the table's control whose twin was used to leave the pictures.
    static SHORTCUT: Cell<Option<String>> = const { Cell::new(None) };
}

/// `table` is the status of the match as it was dealt, and `open` starts it.
pub fn screen(game: &'static Entry, table: &Status, open: Callback<()>) -> AnyView {
    let shown = RwSignal::new(0_usize);
    let begin = move |shortcut| {
        SHORTCUT.set(shortcut);
        deal::reopen_as_dealt();
        open.run(());
    };
    let is_last = move || shown.get() + 1 == PICTURES;
    let forward = move || if is_last() { begin(None) } else { *shown.write() += 1 };

    let (pressed_at, has_swiped) = (StoredValue::new(0), StoredValue::new(false));
    let release = move |event: PointerEvent| {
        let moved = event.client_x() - pressed_at.get_value();
        has_swiped.set_value(moved.abs() > SWIPE);
        if moved > SWIPE {
            shown.update(|shown| *shown = shown.saturating_sub(1));
        } else if moved < -SWIPE {
            forward();
        }
    };
    // With a mouse, a swipe ends in a click as well.
    let tap = move |_| _ = (has_swiped.try_get_value() == Some(false)).then(forward);
    let dot = move |index: usize| {
        let label = t!("intro-picture", number = index + 1, count = PICTURES);
        view! { <button type="button" aria-label=label aria-current=move || (shown.get() == index).to_string() on:click=move |_| shown.set(index) /> }
    };
    let call = first_called(game, table).map(|viewer| {
        let name = |seat| t!("intro-call", name = Players::new(table.setup.players.clone()).name(seat));
        let words = viewer.seat().map_or_else(|| t!("intro-begin"), name);
        let seat = viewer.seat().map(|seat| format!("[data-seat='{}']", seat.0));
        let twin = format!("[data-testid=reveal]{}", seat.unwrap_or_default());
        view! {
            <Reveal class="intro-call" testid="reveal" seat=viewer.seat() on_open=move || begin(Some(twin.clone()))>
                <span><Icon icon=LuArrowUp /> {words}</span>
            </Reveal>
        }
    });
    let (title, figures) = (game.title(&table.setup.preset), figures(game, Some(shown)));

    view! {
        <Screen name="table" class="intro felt" game=game.meta.id>
            <header class="bar">
                <RoundLink icon=LuChevronLeft label=t!("to-catalog") href=Route::Catalog.href() />
                <h1>{title}</h1>
                <Round icon=LuUsers label=t!("players") testid="players" on_tap=move || begin(Some("[data-testid=players]".into())) />
            </header>
            <div
                class="intro-pictures"
                data-testid="intro"
                aria-live="polite"
                on:pointerdown=move |event| pressed_at.set_value(event.client_x())
                on:pointerup=release
                on:click=tap
            >
                {figures}
            </div>
            <div class="intro-dots">{(0..PICTURES).map(dot).collect_view()}</div>
            <footer>
                <Move name="intro-skip" enabled=true on_tap=move || begin(None)>{t!("intro-skip")}</Move>
                <Move name="intro-next" main=true enabled=true on_tap=forward>
                    {move || if is_last() { t!("rules-play") } else { t!("intro-next") }}
                </Move>
                {call}
            </footer>
        </Screen>
    }
    .into_any()
}

/// If the pictures were left by a twin of one of the table's controls, presses that control once the table is drawn.
pub fn follow_shortcut() {
    if let Some(control) = SHORTCUT.take() {
        Effect::new(move || page::click(&control));
    }
}

/// Face to face nobody takes the phone, and a hand that opened by itself would be in the other's sight.
fn first_called(game: &Entry, table: &Status) -> Option<Viewer> {
    let has_ends = game.face_to_face == Some(FaceToFace::HasEnds) && table.two_people.is_some();
    match &table.hand_off {
        _ if has_ends && untrack(settings::get).face_to_face => None,
        HandOff::Turn(viewers) => viewers.first().copied(),
        HandOff::Window(_) => None,
    }
}
