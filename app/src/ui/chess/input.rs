//! Fingers and keys on one board and its reserves.
//!
//! Each board follows its own pointer, so two can be played at the same moment. That is also why taps
//! are read from pointer events: no `click` comes while a second finger is down.

use std::cell::Cell;

use engine::kit::chess::{Colour, Move, Origin, Square, Squares};
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::Picture;

/// A finger that has moved less than this many pixels is tapping.
const SLOP: i32 = 8;
/// A click this soon after a pointer was lifted is the same tap.
const ECHO_MS: f64 = 300.0;

thread_local! {
    /// When a pointer was last lifted from any board or [`Tap`].
    static LAST_POINTER_UP: Cell<f64> = const { Cell::new(f64::MIN) };
}

/// Whether a click only repeats a tap that has been dealt with. Other clicks are a keyboard's or a screen reader's.
pub fn is_echo(click: &MouseEvent) -> bool {
    click.time_stamp() - LAST_POINTER_UP.get() < ECHO_MS
}

/// What can be done on a board now.
#[derive(Clone, PartialEq)]
pub enum Offer {
    Nothing,
    /// A side may pick up its pieces, and these moves are shown as hints. Where some differ only in
    /// their promotion, the board asks which.
    Moves(Colour, Vec<Move>),
    /// A square is to be pointed at. These are shown as hints.
    Squares(Squares),
}

/// What the player did. It need not be one of the hints: the game says why not.
#[derive(Clone, Copy)]
pub enum Gesture {
    Move(Move),
    Square(Square),
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    at: (i32, i32),
    origin: Origin,
    was_held: bool,
}

/// One board's input state: the picked piece, the drag and the promotion. It turns them into [`Gesture`]s.
#[derive(Clone, Copy)]
pub struct BoardInput {
    pub(super) picture: Memo<Picture>,
    pub(super) offer: Memo<Offer>,
    pub(super) grid: NodeRef<Div>,
    /// How far the held piece has been dragged.
    pub(super) pull: RwSignal<Option<(i32, i32)>>,
    /// The last move, if it was dragged and so needn't slide.
    pub(super) dragged: RwSignal<Option<Move>>,
    picked: RwSignal<Option<Origin>>,
    promoting: RwSignal<Option<Move>>,
    press: StoredValue<Option<Press>>,
    on_gesture: Callback<Gesture>,
}

impl BoardInput {
    pub fn new(picture: Memo<Picture>, offer: Memo<Offer>, on_gesture: Callback<Gesture>) -> BoardInput {
        BoardInput {
            picture,
            offer,
            grid: NodeRef::new(),
            pull: RwSignal::new(None),
            dragged: RwSignal::new(None),
            picked: RwSignal::new(None),
            promoting: RwSignal::new(None),
            press: StoredValue::new(None),
            on_gesture,
        }
    }

    /// Brings the keyboard to the square that Tab stops at.
    pub fn focus(self) {
        let cell = self.grid.get_untracked().and_then(|grid| grid.query_selector("[tabindex='0']").ok()?);
        cell.map(|cell| cell.unchecked_into::<HtmlElement>().focus());
    }

    /// The side that may move.
    pub(super) fn mover(self) -> Option<Colour> {
        if let Offer::Moves(colour, _) = *self.offer.read() { Some(colour) } else { None }
    }

    /// The piece that is picked up.
    pub(super) fn held(self) -> Option<Origin> {
        self.picked.get().filter(|&origin| self.can_pick(origin))
    }

    /// Where the hints say that a piece may go.
    pub(super) fn targets(self, from: Origin) -> Squares {
        match &*self.offer.read() {
            Offer::Moves(_, moves) => moves.iter().filter(|hint| hint.from == from).map(|hint| hint.to).collect(),
            _ => Squares::NONE,
        }
    }

    /// The promotions among which the player is choosing.
    pub(super) fn choices(self) -> Vec<Move> {
        self.promoting.get().map(|attempt| self.promotions(attempt)).unwrap_or_default()
    }

    pub(super) fn choose(self, choice: Option<Move>) {
        self.promoting.set(None);
        choice.into_iter().for_each(|chosen| self.on_gesture.run(Gesture::Move(chosen)));
    }

    pub(super) fn press(self, origin: Origin, event: &PointerEvent) {
        if event.button() != 0 || *self.offer.read_untracked() == Offer::Nothing {
            return;
        }
        let was_held = untrack(|| self.held()) == Some(origin);
        let (pointer, at) = (event.pointer_id(), (event.client_x(), event.client_y()));
        self.press.set_value(Some(Press { pointer, at, origin, was_held }));
        self.pull.set(None);
        if untrack(|| self.can_pick(origin)) {
            self.picked.set(Some(origin));
        }
        event.current_target().map(|element| element.unchecked_into::<Element>().set_pointer_capture(pointer));
    }

    pub(super) fn follow(self, event: &PointerEvent) {
        let Some(press) = self.press_of(event).filter(|press| untrack(|| self.held()) == Some(press.origin)) else {
            return;
        };
        let (dx, dy) = (event.client_x() - press.at.0, event.client_y() - press.at.1);
        if self.pull.get_untracked().is_some() || dx.abs().max(dy.abs()) > SLOP {
            self.pull.set(Some((dx, dy)));
        }
    }

    pub(super) fn release(self, event: &PointerEvent) {
        let Some(Press { origin, was_held, .. }) = self.press_of(event) else { return };
        LAST_POINTER_UP.set(event.time_stamp());
        let pulled = self.pull.get_untracked().is_some();
        self.cancel(event);
        untrack(|| match self.square_under(event) {
            Some(to) if pulled && origin != Origin::Square(to) => self.put(to, true),
            None if pulled => self.picked.set(None),
            // The piece was picked up when the pointer came down.
            _ if self.held() == Some(origin) && (pulled || !was_held) => {}
            _ => self.tap(origin),
        });
    }

    pub(super) fn cancel(self, event: &PointerEvent) {
        if self.press_of(event).is_some() {
            self.press.set_value(None);
            self.pull.set(None);
        }
    }

    /// A tap, or Enter.
    pub(super) fn tap(self, origin: Origin) {
        untrack(|| match origin {
            _ if self.held() == Some(origin) => self.picked.set(None),
            _ if self.can_pick(origin) => self.picked.set(Some(origin)),
            Origin::Square(square) if matches!(self.offer.get(), Offer::Squares(_)) => {
                self.on_gesture.run(Gesture::Square(square));
            }
            Origin::Square(square) => self.put(square, false),
            Origin::Reserve(_) => {}
        });
    }

    pub(super) fn deselect(self) {
        self.picked.set(None);
        self.promoting.set(None);
    }

    pub(super) fn square_under(self, event: &MouseEvent) -> Option<Square> {
        let grid = self.grid.get_untracked()?.get_bounding_client_rect();
        let eighths = |offset: f64| (offset * 8.0 / grid.width()).floor().clamp(-1.0, 8.0) as i8;
        let (x, y) = (f64::from(event.client_x()) - grid.left(), f64::from(event.client_y()) - grid.top());
        self.picture.read_untracked().square(eighths(x), eighths(y))
    }

    fn put(self, to: Square, dragged: bool) {
        let Some(from) = self.held() else { return };
        let attempt = Move { from, to, promotion: None };
        self.picked.set(None);
        self.dragged.set(dragged.then_some(attempt));
        if self.promotions(attempt).is_empty() {
            self.on_gesture.run(Gesture::Move(attempt));
        } else {
            self.promoting.set(Some(attempt));
        }
    }

    fn promotions(self, attempt: Move) -> Vec<Move> {
        let Offer::Moves(_, moves) = &*self.offer.read() else { return Vec::new() };
        moves
            .iter()
            .copied()
            .filter(|hint| hint.promotion.is_some() && Move { promotion: None, ..*hint } == attempt)
            .collect()
    }

    fn can_pick(self, origin: Origin) -> bool {
        self.mover().is_some_and(|colour| match origin {
            Origin::Square(square) => {
                self.picture.read().pieces[square.index()].is_some_and(|piece| piece.colour == colour)
            }
            Origin::Reserve(_) => true,
        })
    }

    fn press_of(self, event: &PointerEvent) -> Option<Press> {
        self.press.try_get_value().flatten().filter(|press| press.pointer == event.pointer_id())
    }
}

/// A button that works while another finger is down, and that a tap on the board beneath can't reach.
#[component]
pub fn Tap(
    #[prop(into)] on_tap: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// Its words, if it shows only a picture.
    #[prop(optional)]
    label: Option<String>,
    /// Its name for browser tests, if it carries the game forward.
    #[prop(optional)]
    name: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let pressed = StoredValue::new(false);
    let lift = move |event: PointerEvent| {
        if pressed.try_update_value(std::mem::take) == Some(true) {
            LAST_POINTER_UP.set(event.time_stamp());
            on_tap.run(());
        }
    };
    let click = move |event: MouseEvent| _ = (!is_echo(&event)).then(|| on_tap.try_run(()));
    view! {
        <button type="button" class=class aria-label=label data-move=name on:pointerdown=move |_| pressed.set_value(true) on:pointerup=lift on:click=click>
            {children()}
        </button>
    }
}
