//! A window on a drawing. Pictures, words and buttons are laid over it by column and row.

use engine::Player;
use engine::games::labyrinth::{Cell, Dir, Pad, Spot};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::words;
use crate::ui::avatar::{Avatar, Players};

/// What a window shows, in cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    pub middle: (f64, f64),
    pub span: (f64, f64),
}

impl Camera {
    /// A camera on a box of cells, with `margin` cells to spare all round.
    pub fn around((low, high): (Spot, Spot), margin: f64) -> Camera {
        let axis = |low: i16, high: i16| {
            let (low, high) = (f64::from(low), f64::from(high) + 1.0);
            ((low + high) / 2.0, high - low + 2.0 * margin)
        };
        let (across, down) = (axis(low.0, high.0), axis(low.1, high.1));
        Camera { middle: (across.0, down.0), span: (across.1, down.1) }
    }

    /// A camera that shows every scrap of a pad.
    pub fn over(pad: &Pad, margin: f64) -> Camera {
        let both =
            |(a, b): (Spot, Spot), (c, d): (Spot, Spot)| ((a.0.min(c.0), a.1.min(c.1)), (b.0.max(d.0), b.1.max(d.1)));
        Camera::around(pad.scraps.iter().map(|laid| laid.bounds()).reduce(both).unwrap_or_default(), margin)
    }

    /// The camera as a style, in hundredths of a cell.
    fn style(self) -> String {
        let [x, y, across, down] =
            [self.middle.0, self.middle.1, self.span.0, self.span.1].map(|cells| (cells * 100.0) as i32);
        format!("--look-x:{x};--look-y:{y};--across:{across};--down:{down}")
    }
}

/// `world` is the element of the cell at column and row 0.
pub fn window(camera: Signal<Camera>, drawing: Signal<String>, world: NodeRef<Div>, over: AnyView) -> AnyView {
    view! {
        <div class="lab-chart" style=move || camera.get().style()>
            <div class="lab-world" node_ref=world>{layer(drawing)} {over}</div>
        </div>
    }
    .into_any()
}

pub fn layer(drawing: Signal<String>) -> AnyView {
    let svg = move || format!(r#"<svg viewBox="0 0 40 40">{}</svg>"#, drawing.read().as_str());
    view! { <div class="lab-ink" aria-hidden="true" inner_html=svg /> }.into_any()
}

pub fn whole_map(size: Signal<u8>, drawing: Signal<String>, over: AnyView) -> AnyView {
    let last = move || i16::from(size.get()) - 1;
    window(Signal::derive(move || Camera::around(((0, 0), (last(), last())), 0.62)), drawing, NodeRef::new(), over)
}

pub fn sprite(name: &str) -> AnyView {
    let svg = format!(r##"<svg viewBox="0 0 40 40"><use href="#lab-{name}"/></svg>"##);
    view! { <span class="lab-sprite" aria-hidden="true" inner_html=svg /> }.into_any()
}

/// The style that puts something on a cell.
pub fn at((x, y): Spot) -> String {
    format!("--x:{x};--y:{y}")
}

/// What is written on a pad, and the players who are on its scraps.
pub fn on_pad(pad: Memo<Pad>, players: Memo<Players>) -> AnyView {
    let mark = |(spot, text): (Spot, String)| {
        let long = text.chars().count() > 2;
        view! { <span class="lab-mark" class:long=long style=at(spot)>{text}</span> }
    };
    let standing = move || pad.read().scraps.iter().filter(|laid| laid.current).map(|laid| laid.id).collect::<Vec<_>>();
    let pawn = move |id| {
        let place = Memo::new(move |was: Option<&(Spot, Player)>| {
            let pad = pad.read();
            let Some(laid) = pad.scraps.iter().find(|laid| laid.id == id) else {
                return was.cloned().unwrap_or_default();
            };
            let ((x, y), (dx, dy)) = (laid.on_pad(laid.scrap.here()), laid.scrap.outside.map_or((0, 0), Dir::delta));
            ((x + dx, y + dy), players.read().get(id.0))
        });
        view! { <span class="lab-pawn" style=move || at(place.read().0)><Avatar player=place.get_untracked().1 /></span> }
    };
    view! {
        <For each=standing key=|id| *id children=pawn />
        {move || pad.get().marks.into_iter().map(mark).collect_view()}
    }
    .into_any()
}

pub fn arrow(event: &KeyboardEvent) -> Option<Dir> {
    let index = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].iter().position(|key| event.key() == *key)?;
    Some(Dir::ALL[index])
}

/// How one cell of [`buttons`] looks.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub label: String,
    pub marked: bool,
    pub is_move: bool,
}

/// A button on each cell. `on_tap` also gets the side nearest the finger. From a keyboard, arrows go
/// from cell to cell, and Shift with an arrow taps that side.
pub fn buttons(size: u8, look: Callback<Cell, Look>, on_tap: Callback<(Cell, Option<Dir>)>) -> AnyView {
    let (focused, grid) = (RwSignal::new(Cell::default()), NodeRef::<Div>::new());
    let button = move |cell: Cell| {
        let look = Memo::new(move |_| look.run(cell));
        let tap = move |event: MouseEvent| {
            let half = event_target::<web_sys::Element>(&event).client_width() / 2;
            let side = match (event.offset_x() - half, event.offset_y() - half) {
                (x, y) if x.abs() > y.abs() => [Dir::Left, Dir::Right][usize::from(x > 0)],
                (_, y) => [Dir::Up, Dir::Down][usize::from(y > 0)],
            };
            focused.set(cell);
            on_tap.run((cell, (event.detail() > 0).then_some(side)));
        };
        let press = move |event: KeyboardEvent| {
            let Some(dir) = arrow(&event) else { return };
            event.prevent_default();
            let ((x, y), (dx, dy)) = (cell.xy(), dir.delta());
            if event.shift_key() {
                on_tap.run((cell, Some(dir)));
            } else if let Some(next) = Cell::within(size, x + dx, y + dy) {
                focused.set(next);
                let selector = format!("[data-cell={}]", words::cell(next));
                let button = grid.get().and_then(|grid| grid.query_selector(&selector).ok().flatten());
                button.map(|button| button.unchecked_into::<web_sys::HtmlElement>().focus());
            }
        };
        view! {
            <button
                type="button"
                class="lab-cell"
                class:marked=move || look.read().marked
                style=at(cell.xy())
                data-cell=words::cell(cell)
                data-move=move || look.read().is_move.then_some("cell")
                aria-label=move || look.get().label
                tabindex=move || if focused.get() == cell { 0 } else { -1 }
                on:click=tap
                on:keydown=press
            />
        }
    };
    view! { <div node_ref=grid>{Cell::all(size).map(button).collect_view()}</div> }.into_any()
}
