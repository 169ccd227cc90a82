//! Turns a finger or the keys into lines on the pad.

use engine::kit::word_game::{LONGEST_SIDE, PAD, Stroke};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;

use crate::ui::finger::Finger;

/// A point nearer than this to the last adds nothing that can be seen.
const NEAREST: u16 = 8;
/// A thumb that holds the phone rests within this much of the pad's edge.
const MARGIN: u16 = 120;
/// How far an arrow key moves the pen.
const STRIDE: i16 = 25;
const ARROWS: [&str; 4] = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/// What draws a line. While it is at work the others, such as a palm, are ignored.
#[derive(Clone, Copy, PartialEq)]
enum Drawer {
    Finger(i32),
    Keys,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub paper: NodeRef<Div>,
    ink: Signal<u8>,
    /// How much of the sheet the paper must show, across and down.
    extent: Memo<[u16; 2]>,
    /// Where the keys have brought it.
    pub tip: RwSignal<[u16; 2]>,
    line: RwSignal<Option<(Drawer, Stroke)>>,
    /// The finger that began the last line.
    finger: StoredValue<Option<Finger>>,
    /// Which of [`ARROWS`] are down. Only the last one repeats, so diagonals need them all.
    held: StoredValue<[bool; 4]>,
    live: Signal<bool>,
    on_line: Callback<Stroke>,
}

impl Pen {
    pub fn new(live: Signal<bool>, ink: Signal<u8>, extent: Memo<[u16; 2]>, on_line: Callback<Stroke>) -> Pen {
        Pen {
            paper: NodeRef::new(),
            ink,
            extent,
            tip: RwSignal::new([PAD / 2; 2]),
            line: RwSignal::new(None),
            finger: StoredValue::new(None),
            held: StoredValue::new([false; 4]),
            live,
            on_line,
        }
    }

    /// The line that is being drawn.
    pub fn line(self) -> Option<Stroke> {
        self.line.get().map(|(_, stroke)| stroke)
    }

    /// The line that is being drawn, unless it is only a finger at rest; not reactive.
    pub fn unfinished(self) -> Option<Stroke> {
        self.line.try_get_untracked().flatten().map(|(_, stroke)| stroke).filter(|stroke| stroke.points.len() > 1)
    }

    /// A new finger takes the pen from one that isn't drawing.
    pub fn press(self, event: &PointerEvent) {
        let Some((paper, point)) = self.paper.get().zip(self.under(event)) else { return };
        let drawer = self.line.with(|line| line.as_ref().map(|(by, _)| *by));
        match drawer.zip(self.finger.get_value()) {
            Some((Drawer::Finger(_), finger)) if finger.is_busy() => return,
            Some((drawer @ Drawer::Finger(_), finger)) if finger.has_travelled() => self.finish(drawer),
            Some((Drawer::Finger(_), _)) => self.line.set(None),
            _ => {}
        }
        let _ = paper.set_pointer_capture(event.pointer_id());
        self.finger.set_value(Some(Finger::new(event)));
        self.begin(Drawer::Finger(event.pointer_id()), point);
    }

    pub fn drag(self, event: &PointerEvent) {
        if let Some((mut finger, point)) = self.finger_of(event).zip(self.under(event)) {
            finger.follow(event);
            self.finger.set_value(Some(finger));
            self.extend(Drawer::Finger(event.pointer_id()), point);
        }
    }

    /// A thumb that only rested on the edge leaves no dot.
    pub fn lift(self, event: &PointerEvent) {
        let Some(finger) = self.finger_of(event) else { return };
        let drawer = Drawer::Finger(event.pointer_id());
        let is_near_edge = |(at, side): (u16, u16)| at.min(side.saturating_sub(at)) < MARGIN;
        let on_edge = self.under(event).is_some_and(|point| point.into_iter().zip(self.corner()).any(is_near_edge));
        if on_edge && finger.is_resting() && !finger.has_travelled() && self.is_drawing(drawer) {
            self.line.set(None);
        }
        self.finish(drawer);
    }

    fn finger_of(self, event: &PointerEvent) -> Option<Finger> {
        self.finger.try_get_value().flatten().filter(|finger| finger.owns(event))
    }

    /// The arrows move the pen, and Space or Enter puts it down or lifts it.
    pub fn key_down(self, event: &KeyboardEvent) {
        if self.hold(event, true) {
            let [left, right, up, down] = self.held.get_value().map(i16::from);
            let moved = |at: u16, way: i16, side: u16| at.saturating_add_signed(way * STRIDE).min(side);
            let [width, height] = self.corner();
            self.tip.update(|[x, y]| (*x, *y) = (moved(*x, right - left, width), moved(*y, down - up, height)));
            self.extend(Drawer::Keys, self.tip.get());
        } else if !matches!(event.key().as_str(), " " | "Enter") {
            return;
        } else if !event.repeat() {
            if self.is_drawing(Drawer::Keys) {
                self.finish(Drawer::Keys)
            } else {
                self.begin(Drawer::Keys, self.tip.get())
            }
        }
        event.prevent_default();
    }

    pub fn key_up(self, event: &KeyboardEvent) {
        self.hold(event, false);
    }

    /// The focus has left the pad, so no more keys will come.
    pub fn drop_keys(self) {
        self.held.try_set_value([false; 4]);
        self.finish(Drawer::Keys);
    }

    /// Returns whether the key is an arrow.
    fn hold(self, event: &KeyboardEvent, down: bool) -> bool {
        let arrow = ARROWS.iter().position(|arrow| *arrow == event.key());
        arrow.map(|arrow| self.held.update_value(|held| held[arrow] = down)).is_some()
    }

    fn under(self, event: &PointerEvent) -> Option<[u16; 2]> {
        self.nearest_to([event.client_x(), event.client_y()])
    }

    /// The paper's bottom right corner.
    fn corner(self) -> [u16; 2] {
        self.nearest_to([i32::MAX; 2]).unwrap_or([PAD; 2])
    }

    /// The point of the paper that is nearest to a point of the screen. The scale is that of [`super::pad::svg`].
    fn nearest_to(self, [x, y]: [i32; 2]) -> Option<[u16; 2]> {
        let area = self.paper.get()?.get_bounding_client_rect();
        let [across, down] = self.extent.get().map(f64::from);
        let scale = (across / area.width()).max(down / area.height());
        let scaled =
            |at: i32, from: f64, side: f64| (((f64::from(at) - from).min(side) * scale) as u16).min(LONGEST_SIDE);
        Some([scaled(x, area.left(), area.width()), scaled(y, area.top(), area.height())])
    }

    /// A pad that is taken off the screen loses the focus after its signals have gone.
    fn is_drawing(self, drawer: Drawer) -> bool {
        self.line.try_with(|line| line.as_ref().is_some_and(|(by, _)| *by == drawer)) == Some(true)
    }

    fn begin(self, drawer: Drawer, point: [u16; 2]) {
        if self.line.read().is_none() && self.live.get() {
            self.line.set(Some((drawer, Stroke { ink: self.ink.get(), points: vec![point] })));
        }
    }

    fn extend(self, drawer: Drawer, [x, y]: [u16; 2]) {
        if self.is_drawing(drawer)
            && let Some((_, stroke)) = self.line.write().as_mut()
            && stroke.points.last().is_none_or(|last| last[0].abs_diff(x).max(last[1].abs_diff(y)) >= NEAREST)
        {
            stroke.points.push([x, y]);
        }
    }

    fn finish(self, drawer: Drawer) {
        if self.is_drawing(drawer)
            && let Some((_, stroke)) = self.line.try_update(Option::take).flatten()
        {
            self.on_line.run(stroke);
        }
    }
}
