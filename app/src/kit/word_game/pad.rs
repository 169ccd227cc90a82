//! The drawing pad. Each finished line is a move, so a drawing survives a reload.

use engine::kit::word_game::{Action, INKS, PAD, Stroke, centred};
use icondata_lu::{LuTrash2, LuUndo2};
use leptos::prelude::*;

use super::Moves;
use super::pen::Pen;
use crate::kit::talk::Scene;
use crate::ui::controls::Round;

/// The drawing after the bell, which may still get the line that the bell cut short.
pub fn picture(play: Moves) -> AnyView {
    let sketch = move || play.view.with(|view| svg(&centred(&view.board.turn.sketch), [PAD; 2]));
    view! { <div class="paper-box"><div class="paper" role="img" aria-label=t!("word-game-sketch") inner_html=sketch /></div> }.into_any()
}

pub fn pad(play: Moves, scene: Scene) -> AnyView {
    let extent = Memo::new(move |_| extent(&play.view.read().board.turn.sketch));
    let sketch = Memo::new(move |_| svg(&play.view.read().board.turn.sketch, extent.get()));
    let ink = Signal::derive(move || play.view.read().board.turn.ink);
    let keep = move |stroke| {
        if play.view.try_get_untracked().is_some_and(|view| view.board.is_in_play()) {
            play.act_without_tap(Action::Draw(stroke));
        }
    };
    let pen = Pen::new(scene.live, ink, extent, Callback::new(keep));
    // The bell takes the pad away from under the finger. The move waits until the redraw is over.
    on_cleanup(move || {
        if let Some(stroke) = pen.unfinished() {
            wasm_bindgen_futures::spawn_local(async move { keep(stroke) });
        }
    });
    let tip = move || {
        let ([x, y], [across, down]) = (pen.tip.get(), extent.get());
        format!("--x: {x}; --y: {y}; --across: {across}; --down: {down}")
    };
    let pencil = move |number: u8| {
        view! {
            <button
                type="button"
                class="ink"
                data-ink=number
                aria-label=t!("word-game-ink", ink = number)
                aria-pressed=move || (ink.get() == number).to_string()
                disabled=move || !scene.live.get()
                on:click=move |_| play.act_without_tap(Action::Pencil(number))
            />
        }
    };
    let blank = move || !scene.live.get() || play.view.read().board.turn.sketch.is_empty();
    let is_wiped =
        move || play.view.with(|view| view.board.turn.sketch.is_empty() && !view.board.turn.wiped.is_empty());
    let undo_label = move || if is_wiped() { t!("word-game-unwipe") } else { t!("word-game-erase") };
    let no_undo = move || if is_wiped() { !scene.live.get() } else { blank() };
    let undo = move || play.act(if is_wiped() { Action::Unwipe } else { Action::Erase });
    view! {
        <div class="paper-box">
            <div
                node_ref=pen.paper
                class="paper"
                role="application"
                tabindex="0"
                aria-label=t!("word-game-sketch")
                aria-describedby="pad-keys"
                on:pointerdown=move |event| pen.press(&event)
                on:pointermove=move |event| pen.drag(&event)
                on:pointerup=move |event| pen.lift(&event)
                on:pointercancel=move |event| pen.lift(&event)
                on:keydown=move |event| pen.key_down(&event)
                on:keyup=move |event| pen.key_up(&event)
                on:blur=move |_| pen.drop_keys()
            >
                <div inner_html=sketch />
                <div inner_html=move || pen.line().map(|stroke| svg(&[stroke], extent.get())).unwrap_or_default() />
                <i class="pen-tip" data-ink=move || ink.get() style=tip />
                <small id="pad-keys">{t!("word-game-keys")}</small>
            </div>
        </div>
        <div class="pencils">
            {(0..INKS).map(pencil).collect_view()}
            <Round icon=LuUndo2 label=Signal::derive(undo_label) disabled=Signal::derive(no_undo) on_tap=undo />
            <Round icon=LuTrash2 label=t!("word-game-wipe") disabled=Signal::derive(blank) on_tap=move || play.act(Action::Wipe) />
        </div>
    }
    .into_any()
}

/// How much of the sheet must show: a square, and any more that has been drawn on. So when the phone is turned, the
/// drawing shrinks to fit.
fn extent(sketch: &[Stroke]) -> [u16; 2] {
    let points = sketch.iter().flat_map(|stroke| &stroke.points);
    points.fold([PAD; 2], |[across, down], &[x, y]| [across.max(x), down.max(y)])
}

/// Nothing but numbers goes into this markup. The last segment has no length, so that a tap leaves a dot.
pub fn svg(sketch: &[Stroke], [across, down]: [u16; 2]) -> String {
    let path = |Stroke { ink, points }: &Stroke| {
        let points: Vec<String> = points.iter().map(|[x, y]| format!("{x} {y}")).collect();
        format!(r#"<path data-ink="{ink}" d="M{}l0 0"/>"#, points.join("L"))
    };
    format!(
        r#"<svg viewBox="0 0 {across} {down}" preserveAspectRatio="xMinYMin">{}</svg>"#,
        sketch.iter().map(path).collect::<String>()
    )
}
