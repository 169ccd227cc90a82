//! Fingers on the open pad. One slides, draws or rubs out; two zoom and pan; a thumb that only holds the phone
//! does nothing.

use engine::games::labyrinth::{FINE, Pad, Point, ScrapId, spot_of};
use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;

use super::chart::Camera;
use super::pad::{Mode, PadEditor, SPANS};
use crate::platform::page;
use crate::ui::finger::Finger;

/// A finger that moves less than this many pixels has tapped.
const TAP: f64 = 8.0;
/// A finger this many pixels from the pad's side may be a thumb, and starts no pinch until it moves.
const RIM: f64 = 28.0;

/// A place on the screen, or on the pad in cells.
type Place = (f64, f64);

pub struct Gestures {
    editor: PadEditor,
    surface: NodeRef<Div>,
    /// The cell at column and row 0.
    world: NodeRef<Div>,
    /// The finger that is making a gesture, and the gesture.
    active: Option<(Touch, Gesture)>,
    /// A second finger that is down: a thumb, a palm or half of a pinch.
    other: Option<Touch>,
}

#[derive(Clone, Copy)]
struct Touch {
    finger: Finger,
    from: Place,
    at: Place,
    moved: bool,
}

/// What a finger is doing. Each `Pad` is as it lay when the finger came down.
enum Gesture {
    /// The finger drags the camera, keeping this place of the pad under itself.
    Pan(Place),
    Slide(Pad, ScrapId),
    Draw(Pad, Vec<Point>),
    Erase(Pad),
    /// Two fingers keep `anchor` midway between them, and stay `gap` cells apart.
    Pinch {
        anchor: Place,
        gap: f64,
    },
    /// One finger of a pinch has lifted. The other waits for it, and does nothing alone.
    HalfPinch,
}

/// Where the pad is on the screen, in pixels.
#[derive(Clone, Copy)]
struct Layout {
    middle: Place,
    size: Place,
    origin: Place,
    cell: f64,
}

impl Layout {
    fn place(self, (x, y): Place) -> Place {
        ((x - self.origin.0) / self.cell, (y - self.origin.1) / self.cell)
    }

    fn point(self, at: Place) -> Point {
        let (x, y) = self.place(at);
        ((x * f64::from(FINE)).floor() as i16, (y * f64::from(FINE)).floor() as i16)
    }

    fn is_at_rim(self, (x, _): Place) -> bool {
        (x - self.middle.0).abs() > self.size.0 / 2.0 - RIM
    }

    /// The camera's middle that puts `place` of the pad `at` a place on the screen, when a cell is this large.
    fn middle_for(self, place: Place, at: Place, cell: f64) -> Place {
        (place.0 - (at.0 - self.middle.0) / cell, place.1 - (at.1 - self.middle.1) / cell)
    }
}

impl Touch {
    fn new(down: &PointerEvent) -> Touch {
        Touch { finger: Finger::new(down), from: place_of(down), at: place_of(down), moved: false }
    }

    fn follow(&mut self, event: &PointerEvent) {
        self.finger.follow(event);
        self.at = place_of(event);
        self.moved |= (self.at.0 - self.from.0).abs().max((self.at.1 - self.from.1).abs()) >= TAP;
    }

    /// The place midway to another, and how far apart they are.
    fn with(self, other: Touch) -> (Place, f64) {
        let (across, down) = (other.at.0 - self.at.0, other.at.1 - self.at.1);
        ((self.at.0 + across / 2.0, self.at.1 + down / 2.0), (across * across + down * down).sqrt().max(1.0))
    }
}

impl Gestures {
    pub fn new(editor: PadEditor, surface: NodeRef<Div>, world: NodeRef<Div>) -> Gestures {
        Gestures { editor, surface, world, active: None, other: None }
    }

    /// Two fingers that come down together pinch. Otherwise a new one takes over from one that only rests.
    pub fn press(&mut self, event: &PointerEvent) {
        let (new, Some(layout)) = (Touch::new(event), self.layout()) else { return };
        self.surface.get().map(|surface| surface.set_pointer_capture(event.pointer_id()));
        // A primary pointer is the only finger down, even if the others' `pointerup` never came.
        if event.is_primary() {
            (self.active, self.other) = (None, None);
        }
        if let Some((old, gesture)) = &self.active {
            let (old, is_half) = (*old, matches!(gesture, Gesture::HalfPinch));
            if matches!(gesture, Gesture::Pinch { .. }) {
                return;
            }
            let is_fresh = !old.finger.has_travelled() && !old.finger.is_resting();
            if is_half || (is_fresh && !layout.is_at_rim(old.at) && !layout.is_at_rim(new.at)) {
                self.other = Some(new);
                return self.begin_pinch(layout);
            }
            if old.finger.is_busy() {
                self.other = Some(new);
                return;
            }
            if old.finger.has_travelled() {
                self.editor.keep_draft();
            }
            self.other = Some(old);
        }
        self.editor.draft.set(None);
        let (pad, point) = (self.editor.pad.get(), layout.point(new.at));
        let gesture = match (self.editor.mode.get(), pad.under(spot_of(point)).map(|laid| laid.id)) {
            (Mode::Slide, Some(id)) => Gesture::Slide(pad, id),
            (Mode::Slide, None) => Gesture::Pan(layout.place(new.at)),
            (Mode::Write, _) => Gesture::Draw(pad, vec![point]),
            (Mode::Erase, _) => Gesture::Erase(pad),
        };
        self.active = Some((new, gesture));
    }

    pub fn drag(&mut self, event: &PointerEvent) {
        let (editor, Some(layout), Some((touch, gesture))) = (self.editor, self.layout(), &mut self.active) else {
            return;
        };
        let (was_at, is_pinch) =
            (if touch.moved { touch.at } else { touch.from }, matches!(gesture, Gesture::Pinch { .. }));
        if touch.finger.owns(event) {
            touch.follow(event);
        } else {
            let Some(other) = self.other.as_mut().filter(|other| other.finger.owns(event)) else { return };
            other.follow(event);
            if !is_pinch {
                if other.finger.is_busy() {
                    self.begin_pinch(layout);
                }
                return;
            }
        }
        match gesture {
            Gesture::Pinch { anchor, gap } => {
                let Some(other) = self.other else { return };
                let ((between, apart), side) = (touch.with(other), layout.size.0.min(layout.size.1));
                let span = (side * *gap / apart).clamp(SPANS.0, SPANS.1);
                editor
                    .camera
                    .set(Camera { middle: layout.middle_for(*anchor, between, side / span), span: (span, span) });
            }
            Gesture::HalfPinch => {}
            _ if !touch.moved => {}
            Gesture::Pan(place) => editor.camera.write().middle = layout.middle_for(*place, touch.at, layout.cell),
            Gesture::Slide(pad, id) => {
                let cells = |from: f64, to: f64| ((to - from) / layout.cell).round() as i16;
                let mut note = editor.note();
                note.slide(pad, *id, (cells(touch.from.0, touch.at.0), cells(touch.from.1, touch.at.1)));
                editor.draft.set(Some(note));
            }
            Gesture::Draw(pad, path) => {
                path.push(layout.point(touch.at));
                let mut note = editor.note();
                note.draw(pad, path);
                editor.draft.set(Some(note));
            }
            Gesture::Erase(pad) => {
                let mut note = editor.draft.get().unwrap_or_else(|| editor.note());
                if note.erase_lines(pad, layout.point(was_at), layout.point(touch.at)) {
                    editor.draft.set(Some(note));
                }
            }
        }
    }

    pub fn lift(&mut self, event: &PointerEvent) {
        let was_other = self.other.take_if(|other| other.finger.owns(event)).is_some();
        let is_pinch = matches!(self.active, Some((_, Gesture::Pinch { .. })));
        let ended = self.active.take_if(|(touch, _)| touch.finger.owns(event) || (was_other && is_pinch));
        let (Some((touch, gesture)), Some(layout)) = (ended, self.layout()) else { return };
        match gesture {
            Gesture::Pinch { .. } => self.active = Some((self.other.take().unwrap_or(touch), Gesture::HalfPinch)),
            Gesture::HalfPinch => {}
            _ if touch.moved => self.editor.keep_draft(),
            _ if event.type_() == "pointerup" => self.editor.tap(layout.point(touch.from)),
            _ => {}
        }
    }

    /// Whatever the first finger had begun alone is dropped.
    fn begin_pinch(&mut self, layout: Layout) {
        let (Some((touch, gesture)), Some(other)) = (&mut self.active, self.other) else { return };
        let (between, apart) = touch.with(other);
        *gesture = Gesture::Pinch { anchor: layout.place(between), gap: apart / layout.cell };
        self.editor.draft.set(None);
    }

    fn layout(&self) -> Option<Layout> {
        let (pad, cell) =
            (self.surface.get()?.get_bounding_client_rect(), self.world.get()?.get_bounding_client_rect());
        Some(Layout {
            middle: upright((pad.left() + pad.width() / 2.0, pad.top() + pad.height() / 2.0)),
            size: (pad.width(), pad.height()),
            origin: upright(if page::is_turned() { (cell.right(), cell.bottom()) } else { (cell.left(), cell.top()) }),
            cell: cell.width().max(1.0),
        })
    }
}

fn place_of(event: &PointerEvent) -> Place {
    upright((f64::from(event.client_x()), f64::from(event.client_y())))
}

/// A place in the window, along the pad's own axes: face to face, the screen may be turned round.
fn upright((x, y): Place) -> Place {
    if page::is_turned() { (-x, -y) } else { (x, y) }
}
