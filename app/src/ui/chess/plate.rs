//! A player beside a board: picture, colour, name and clock.

use engine::kit::chess::{self, Colour};
use engine::{Millis, Seat};
use leptos::prelude::*;

use super::{colour_class, colour_word};
use crate::ui::avatar::{Avatar, Players};
use crate::ui::timer::{Clock, minutes};

/// A clock shows its last seconds in another colour.
const HURRY_SECONDS: u64 = 20;

/// One face of a chess clock.
#[derive(Clone, Copy, PartialEq)]
pub enum Time {
    /// Stopped, with this much left.
    Left(Millis),
    /// Running, until this game time.
    Until(Millis),
}

impl Time {
    /// One side's face of a clock.
    pub fn of(clock: chess::Clock, colour: Colour, is_running: bool) -> Time {
        if is_running { Time::Until(clock.deadline(colour)) } else { Time::Left(clock.left[colour.index()]) }
    }
}

#[component]
pub fn Plate(
    players: Memo<Players>,
    seat: Seat,
    colour: Colour,
    /// Whether it is this player's move.
    active: Memo<bool>,
    clock: Clock,
    time: Memo<Option<Time>>,
    /// A line under the name.
    #[prop(optional)]
    caption: Option<Memo<Option<String>>>,
    /// Anything else that goes there.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let face = move |time| {
        let seconds = match time {
            Time::Left(left) => Memo::new(move |_| Millis::div_ceil(left, 1000)),
            Time::Until(deadline) => clock.seconds_until(Signal::stored(deadline)),
        };
        let hurry = move || seconds.get() <= HURRY_SECONDS;
        view! { <span class="plate-clock" class:hurry=hurry role="timer">{move || minutes(seconds.get())}</span> }
    };
    let words = move || match active.get() {
        true => t!("chessboard-to-move", colour = colour_word(colour)),
        false => colour_word(colour),
    };
    view! {
        <span class="plate" class:active=active data-plate=seat.0>
            <span class="portrait">
                {move || view! { <Avatar player=players.read().get(seat) /> }}
                <span class=format!("colour {}", colour_class(colour)) role="img" aria-label=words />
            </span>
            <span class="who">
                <b>{move || players.read().short_name(seat)}</b>
                {move || caption?.get().map(|caption| view! { <small>{caption}</small> })}
                {children.map(|children| children())}
            </span>
            {move || time.get().map(face)}
        </span>
    }
    .into_any()
}
