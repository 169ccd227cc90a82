//! The players as they sit, clockwise round whatever is in the middle. It takes up to thirty.

use std::f32::consts::TAU;

use engine::Seat;
use leptos::prelude::*;

use super::avatar::{Avatar, Players};

const MOST_IN_A_CIRCLE: usize = 10;

/// What is shown of one player.
#[derive(Clone, Default, PartialEq)]
pub struct RingLook {
    /// Tapping them does something.
    pub enabled: bool,
    /// Tapping them carries the game forward.
    pub is_move: bool,
    /// Ticked, as for a raised hand.
    pub picked: bool,
    /// Ringed in gold, as the player whom the screen is about.
    pub active: bool,
    /// Faint, since they can't be picked just now.
    pub dimmed: bool,
    pub out: bool,
    pub badge: Option<Badge>,
}

/// A sign on a player's picture, and what it means.
#[derive(Clone, PartialEq)]
pub enum Badge {
    Icon(icondata_core::Icon, String),
    /// A file in the site's `art/roles`.
    Role(&'static str, String),
    Count(usize, String),
}

#[component]
pub fn Ring(
    #[prop(into)] players: Signal<Players>,
    look: Callback<Seat, RingLook>,
    on_tap: Callback<Seat>,
    /// What is shown in the middle of the ring.
    children: Children,
) -> impl IntoView {
    let count = players.read_untracked().0.len();
    let layout = Layout::of(count);
    let one = |(seat, (x, y)): (Seat, (f32, f32))| {
        let look = Memo::new(move |_| look.run(seat));
        view! {
            <button
                type="button"
                class="ring-seat"
                class:active=move || look.read().active
                class:dimmed=move || look.read().dimmed
                class:out=move || look.read().out
                style=format!("--x:{x:.3};--y:{y:.3}")
                data-ring=seat.0
                data-move=move || look.read().is_move.then_some("seat")
                aria-pressed=move || look.read().picked.then_some("true")
                disabled=move || !look.read().enabled
                on:click=move |_| on_tap.run(seat)
            >
                <span class="portrait">
                    {move || view! { <Avatar player=players.read().get(seat) /> }}
                    {move || look.get().badge.map(badge)}
                </span>
                <b class:long=move || { players.read().short_name(seat).chars().count() > 8 }>{move || players.read().short_name(seat)}</b>
            </button>
        }
    };
    let (width, height) = layout.cell;
    view! {
        <div class="ring" class:circle={count <= MOST_IN_A_CIRCLE} class:rows=layout.in_rows style=format!("--cell-w:{width:.3};--cell-h:{height:.3}")>
            <div class="ring-middle">{children()}</div>
            {Seat::all(count).zip(layout.corners).map(one).collect_view()}
        </div>
    }
}

fn badge(badge: Badge) -> AnyView {
    let (sign, words) = match badge {
        Badge::Icon(icon, words) => (view! { <super::controls::Icon icon /> }.into_any(), words),
        Badge::Role(role, words) => (super::art::picture("roles", role), words),
        Badge::Count(count, words) => (count.into_any(), words),
    };
    view! { <span class="badge" role="img" aria-label=words.clone() title=words>{sign}</span> }.into_any()
}

/// Where the seats go, in fractions of the ring's box.
struct Layout {
    cell: (f32, f32),
    /// Each seat's top left corner.
    corners: Vec<(f32, f32)>,
    /// Whether the seats are in rows, with the middle's content above them.
    in_rows: bool,
}

impl Layout {
    /// The roundest shape in which everybody is still a fingertip wide at 320 px.
    fn of(count: usize) -> Layout {
        match count {
            _ if count <= MOST_IN_A_CIRCLE => Layout::circle(count),
            ..=14 => Layout::frame(count, 4),
            15..=20 => Layout::frame(count, 5),
            _ => Layout::snake(count, 6),
        }
    }

    fn circle(count: usize) -> Layout {
        let (width, height) = (0.22, 0.2);
        let points = (0..count).map(|index| (index as f32 / count as f32 * TAU).sin_cos());
        // A little stretch takes the outermost seats to the box's edges, and out of the middle's way.
        let (side, bottom) =
            points.clone().fold((0.85, 0.85), |(side, bottom), (sin, cos)| (sin.max(side), (-cos).max(bottom)));
        let corner = |(sin, cos): (f32, f32)| {
            ((1.0 + sin / side) * (1.0 - width) / 2.0, (1.0 - cos) / (1.0 + bottom) * (1.0 - height))
        };
        Layout { cell: (width, height), corners: points.map(corner).collect(), in_rows: false }
    }

    fn frame(count: usize, columns: usize) -> Layout {
        let rows = count.div_ceil(2) + 2 - columns;
        let (right, bottom) = (columns - 1, rows - 1);
        let top_and_right = (0..right).map(|x| (x, 0)).chain((0..bottom).map(|y| (right, y)));
        let opposite = top_and_right.clone().map(|(x, y)| (right - x, bottom - y));
        let cell = (1.0 / columns as f32, 1.0 / rows as f32);
        let corners = top_and_right.chain(opposite).map(|(x, y)| (x as f32 * cell.0, y as f32 * cell.1));
        Layout { cell, corners: corners.collect(), in_rows: false }
    }

    /// Rows that turn back on themselves, so that neighbours stay side by side.
    fn snake(count: usize, columns: usize) -> Layout {
        const TOP: f32 = 0.26;
        let cell = (1.0 / columns as f32, (1.0 - TOP) / count.div_ceil(columns) as f32);
        let corner = |index| {
            let (row, step) = (index / columns, index % columns);
            let column = if row % 2 == 0 { step } else { columns - 1 - step };
            (column as f32 * cell.0, TOP + row as f32 * cell.1)
        };
        Layout { cell, corners: (0..count).map(corner).collect(), in_rows: true }
    }
}
