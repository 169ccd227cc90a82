//! The card of a turn of many words. It goes right or up when it is guessed, and left or down to be skipped.

use engine::kit::word_game::{Board, Format};
use icondata_lu::{LuArrowLeft, LuArrowRight, LuCheck, LuX};
use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;

use crate::ui::controls::Icon;
use crate::ui::finger::Finger;
use crate::ui::screen::keyed;

/// A card that is let go this many pixels away has been swiped.
const REACH: i32 = 56;

/// The verdict that a drag of so many pixels across and down has reached, if any.
fn verdict([across, down]: [i32; 2]) -> Option<bool> {
    let along = if across.abs() >= down.abs() { across } else { -down };
    (along.abs() >= REACH).then_some(along > 0)
}

fn name(guessed: bool) -> &'static str {
    if guessed { "guess" } else { "skip" }
}

/// `allowed` says whether it may be skipped now, and whether guessed. `on_swipe` gets whether it was guessed.
pub fn card(face: AnyView, allowed: [Signal<bool>; 2], on_swipe: Callback<bool>) -> AnyView {
    let area = NodeRef::<Div>::new();
    // The finger, and where it came down.
    let holder = StoredValue::new(None::<(Finger, [i32; 2])>);
    let drag = RwSignal::new(None::<[i32; 2]>);
    // How many cards have flown off, and where the last was let go.
    let flown = RwSignal::new((0u32, None::<[i32; 2]>));
    let reached = move || drag.get().and_then(verdict).filter(|&guessed| allowed[usize::from(guessed)].get());
    let held_by = move |event: &PointerEvent| holder.try_get_value().flatten().filter(|(finger, _)| finger.owns(event));

    // A new finger takes the card from a thumb that only holds the phone.
    let press = move |event: PointerEvent| {
        if holder.get_value().is_none_or(|(finger, _)| !finger.is_busy()) {
            area.get().map(|area| area.set_pointer_capture(event.pointer_id()));
            holder.set_value(Some((Finger::new(&event), [event.client_x(), event.client_y()])));
            drag.set(None);
        }
    };
    let follow = move |event: PointerEvent| {
        let Some((mut finger, [x, y])) = held_by(&event) else { return };
        finger.follow(&event);
        holder.set_value(Some((finger, [x, y])));
        drag.set(Some([event.client_x() - x, event.client_y() - y]));
    };
    let let_go = move |event: PointerEvent| {
        if held_by(&event).is_none() {
            return;
        }
        let (swiped, at) = (reached().filter(|_| event.type_() == "pointerup"), drag.get());
        holder.set_value(None);
        drag.set(None);
        if let Some(guessed) = swiped {
            flown.update(|flown| *flown = (flown.0 + 1, at));
            on_swipe.run(guessed);
        }
    };

    let offset = |[across, down]: [i32; 2]| format!("--across: {across}; --down: {down}");
    let marks = || view! { <i class="swipe-marks"><Icon icon=LuX /><Icon icon=LuCheck /></i> };
    let fly_off = move |(_, at): (u32, Option<[i32; 2]>)| {
        let blank =
            |at| view! { <div class="flown-card" data-verdict=verdict(at).map(name) style=offset(at)>{marks()}</div> };
        at.map(blank).into_any()
    };
    view! {
        <div node_ref=area class="swipe-area" on:pointerdown=press on:pointermove=follow on:pointerup=let_go on:pointercancel=let_go>
            <div class="secret-card" data-secret aria-live="polite" data-verdict=move || reached().map(name) style=move || offset(drag.get().unwrap_or_default())>
                {face}
                {marks()}
            </div>
            {keyed(move || flown.get(), fly_off)}
        </div>
    }
    .into_any()
}

/// Which way is which, before the clock starts.
pub fn legend(board: &Board) -> AnyView {
    let skip = board.options.has_skips().then(|| view! { <span><Icon icon=LuArrowLeft /> {skip_label(board)}</span> });
    view! { <div class="swipe-legend"><div>{skip}</div> <i /> <div><span><Icon icon=LuArrowRight /> {t!("talk-guessed")}</span></div></div> }
        .into_any()
}

pub fn skip_label(board: &Board) -> String {
    match board.options.format {
        Format::Race { penalty: true } => t!("word-game-skip-at-a-cost"),
        Format::Rounds { .. } => t!("word-game-put-back"),
        _ => t!("word-game-skip"),
    }
}
