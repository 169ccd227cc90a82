//! The drawing pad. Each finished line is a move, so a drawing survives a reload.

use engine::games::word_cards::{Action, PAD, Phase, Stroke, WordCards};
use icondata_lu::{LuTrash2, LuUndo2};
use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;

use crate::shell::Play;
use crate::ui::controls::Round;
use crate::ui::talk::Scene;

const INKS: u8 = 4;
/// A point nearer than this to the last adds nothing that can be seen.
const STEP: u16 = 8;

/// A finished drawing.
pub fn picture(sketch: &[Stroke]) -> AnyView {
    view! { <div class="paper-box"><div class="paper" role="img" aria-label=t!("word-cards-sketch") inner_html=svg(sketch) /></div> }.into_any()
}

pub fn pad(play: Play<WordCards>, scene: Scene) -> AnyView {
    let sketch = Memo::new(move |_| svg(&play.view.read().board.turn.sketch));
    let (ink, paper) = (RwSignal::new(0), NodeRef::<Div>::new());
    // The line being drawn, and by which finger: a second one, or a palm, is ignored.
    let line = RwSignal::new(None::<(i32, Stroke)>);
    let point = move |event: &PointerEvent| {
        let area = paper.get_untracked()?.get_bounding_client_rect();
        let scaled =
            |at: i32, from: f64| ((f64::from(at) - from) / area.width() * f64::from(PAD)).clamp(0.0, PAD.into()) as u16;
        Some([scaled(event.client_x(), area.left()), scaled(event.client_y(), area.top())])
    };
    let press = move |event: PointerEvent| {
        if line.read().is_none() && scene.live.get() {
            paper.get().map(|paper| paper.set_pointer_capture(event.pointer_id()));
            line.set(Some((
                event.pointer_id(),
                Stroke { ink: ink.get(), points: point(&event).into_iter().collect() },
            )));
        }
    };
    let is_ours =
        move |event: &PointerEvent| line.read().as_ref().is_some_and(|(finger, _)| *finger == event.pointer_id());
    let drag = move |event: PointerEvent| {
        if let Some([x, y]) = point(&event).filter(|_| is_ours(&event))
            && let Some((_, stroke)) = line.write().as_mut()
            && stroke.points.last().is_none_or(|last| last[0].abs_diff(x).max(last[1].abs_diff(y)) >= STEP)
        {
            stroke.points.push([x, y]);
        }
    };
    let lift = move |event: PointerEvent| {
        if is_ours(&event)
            && let Some((_, stroke)) = line.try_update(Option::take).flatten()
            && matches!(play.view.get().board.phase, Phase::Perform(_))
        {
            play.jot(Action::Draw(stroke));
        }
    };
    let pencil = move |number: u8| {
        view! {
            <button
                type="button"
                class="ink"
                data-ink=number
                aria-label=t!("word-cards-ink", ink = number)
                aria-pressed=move || (ink.get() == number).to_string()
                on:click=move |_| ink.set(number)
            />
        }
    };
    let blank = move || !scene.live.get() || play.view.read().board.turn.sketch.is_empty();
    view! {
        <div class="paper-box">
            <div node_ref=paper class="paper" role="img" aria-label=t!("word-cards-sketch") on:pointerdown=press on:pointermove=drag on:pointerup=lift on:pointercancel=lift>
                <div inner_html=sketch />
                <div inner_html=move || line.get().map(|(_, stroke)| svg(&[stroke])).unwrap_or_default() />
            </div>
        </div>
        <div class="pencils">
            {(0..INKS).map(pencil).collect_view()}
            <Round icon=LuUndo2 label=t!("word-cards-erase") attr:disabled=blank on:click=move |_| play.act(Action::Erase) />
            <Round icon=LuTrash2 label=t!("word-cards-wipe") attr:disabled=blank on:click=move |_| play.act(Action::Wipe) />
        </div>
    }
    .into_any()
}

/// Nothing but numbers goes into this markup. The last segment has no length, so that a tap leaves a dot.
fn svg(sketch: &[Stroke]) -> String {
    let path = |Stroke { ink, points }: &Stroke| {
        let points: Vec<String> = points.iter().map(|[x, y]| format!("{x} {y}")).collect();
        format!(r#"<path data-ink="{ink}" d="M{}l0 0"/>"#, points.join("L"))
    };
    format!(r#"<svg viewBox="0 0 {PAD} {PAD}">{}</svg>"#, sketch.iter().map(path).collect::<String>())
}
