//! A finger on a card of a fanned hand: a tap, a drag to somewhere, or a flick.

use engine::Millis;
use leptos::ev::PointerEvent;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// A finger that moves less than this, in pixels, has tapped.
const SLOP: i32 = 10;
/// A card is played once it is pulled this far up; or the shorter way, if it is flicked.
const REACH: i32 = 56;
const FLICK_REACH: i32 = 32;
/// A finger that lifts this soon after covering [`SLOP`] was still on its way.
const FLICK: Millis = 80;

/// How a card left the hand.
#[derive(Clone, Default)]
pub struct Landing {
    /// The `[data-drop]` that it landed on.
    pub on: Option<String>,
    /// Whether it was thrown rather than set down, so that where it landed may be chance.
    pub is_flick: bool,
}

#[derive(Clone)]
pub struct Pull {
    id: i32,
    from: (i32, i32),
    /// Where and when it last covered [`SLOP`].
    stride: ((i32, i32), Millis),
    /// The `[data-drop]` under it, which has `data-over` meanwhile.
    over: Option<Element>,
}

impl Pull {
    pub fn new(down: &PointerEvent) -> Pull {
        Pull { id: down.pointer_id(), from: place(down), stride: (place(down), 0), over: None }
    }

    /// How far the card has been pulled, once that is more than a tap.
    pub fn follow(&mut self, moved: &PointerEvent) -> Option<(i32, i32)> {
        let ((x, y), (last, _)) = (place(moved), self.stride);
        if moved.pointer_id() != self.id {
            return None;
        }
        if (x - last.0).abs().max((y - last.1).abs()) > SLOP {
            self.stride = ((x, y), moved.time_stamp() as Millis);
        }
        self.hover(target_at(moved));
        (self.stride.1 > 0).then_some((x - self.from.0, y - self.from.1))
    }

    /// Where the card lands, if the finger went `up` far enough from the hand. Without that, it was interrupted.
    pub fn end(mut self, up: Option<&PointerEvent>) -> Option<Landing> {
        self.hover(None);
        let up = up.filter(|up| up.pointer_id() == self.id)?;
        let is_flick = (up.time_stamp() as Millis).saturating_sub(self.stride.1) < FLICK;
        (self.from.1 - up.client_y() > if is_flick { FLICK_REACH } else { REACH })
            .then(|| Landing { on: target_at(up).and_then(|target| target.get_attribute("data-drop")), is_flick })
    }

    fn hover(&mut self, target: Option<Element>) {
        if target != self.over {
            self.over.iter().for_each(|old| _ = old.remove_attribute("data-over"));
            target.iter().for_each(|new| _ = new.set_attribute("data-over", ""));
            self.over = target;
        }
    }
}

fn place(event: &PointerEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

fn target_at(event: &PointerEvent) -> Option<Element> {
    let under = document().elements_from_point(event.client_x() as f32, event.client_y() as f32);
    under.iter().filter_map(|element| element.dyn_into::<Element>().ok()).find(|it| it.has_attribute("data-drop"))
}
