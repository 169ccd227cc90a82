//! The open pad's drawing, which takes fingers and keys.

use engine::games::labyrinth::FINE;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::chart::{self, Camera};
use super::gestures::Gestures;
use super::pad::{Mode, PadEditor};
use super::{ink, words};

pub fn surface(editor: PadEditor) -> AnyView {
    let PadEditor { pad, draft, camera, mode, .. } = editor;
    let (world, surface) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let gestures = StoredValue::new(Gestures::new(editor, surface, world));
    let here = pad.read_untracked().scraps.last().map(|laid| laid.on_pad(laid.scrap.here()));
    let cursor = RwSignal::new(here.unwrap_or_default());

    let press = move |event: PointerEvent| gestures.update_value(|gestures| gestures.press(&event));
    let drag = move |event: PointerEvent| gestures.update_value(|gestures| gestures.drag(&event));
    let lift = move |event: PointerEvent| gestures.update_value(|gestures| gestures.lift(&event));
    let key = move |event: KeyboardEvent| {
        let (x, y) = cursor.get();
        if let Some((dx, dy)) = chart::arrow(&event).map(|dir| dir.delta()) {
            if let Some(id) = pad.with(|pad| pad.under((x, y)).map(|laid| laid.id)).filter(|_| event.shift_key()) {
                editor.change(|note, pad| note.slide(pad, id, (dx, dy)));
            }
            let next = (x.saturating_add(dx), y.saturating_add(dy));
            cursor.set(next);
            camera.write().middle = Camera::around((next, next), 0.0).middle;
            event.prevent_default();
        } else if event.key() == "Enter" {
            let middle = |cell: i16| cell.saturating_mul(FINE).saturating_add(FINE / 2);
            editor.tap((middle(x), middle(y)));
        }
    };
    let under_cursor = move || {
        let (pad, spot) = (pad.read(), cursor.get());
        let patch =
            pad.under(spot).and_then(|laid| laid.scrap.patches.iter().find(|patch| laid.on_pad(patch.spot) == spot));
        let mark = pad.marks.iter().find(|mark| mark.0 == spot).map_or("", |mark| &mark.1);
        format!("{} {mark}", patch.map_or_else(|| t!("labyrinth-pad-blank"), words::patch))
    };
    let over = view! {
        {chart::on_pad(pad, editor.play.players)}
        <span class="lab-cursor" role="status" style=move || chart::at(cursor.get())><span>{under_cursor}</span></span>
    };
    view! {
        <div
            node_ref=surface
            class="lab-pad lab-surface"
            class:sliding=move || draft.read().is_some() && mode.get() == Mode::Slide
            role="application"
            tabindex="0"
            aria-label=t!("labyrinth-pad-keys")
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=lift
            on:pointercancel=lift
            on:keydown=key
        >
            {chart::window(camera.into(), Signal::derive(move || ink::pad(&pad.read())), world, over.into_any())}
        </div>
    }
    .into_any()
}
