//! What the shell asks of every game.

pub mod extras;

use engine::{Game, Outcome, Seat};
use leptos::prelude::AnyView;

use super::Play;
use crate::ui::avatar::Players;
use extras::ScreenExtras;

/// A game's looks and words. Nothing here can reach its state.
pub trait Screens: Game {
    /// Which of the optional traits it implements.
    const SCREEN_EXTRAS: ScreenExtras<Self>;

    /// The table, or one viewer's private screen. It is called each time the phone changes hands.
    ///
    /// - It returns parts that the shell's grid places by their class: `Seats` (or a `Ring`, for more), a
    ///   `section.board` (in a card game, with a `CardTable` in it and no `Seats`), perhaps a `Hand`, and last `Actions`, even an empty one, where the shell adds its buttons.
    /// - A control that carries the game forward has `data-move`, only while `play.live`. `Move` and `Hand` see to it.
    ///   A `Move` that is meant to be tapped again and again needs `rapid=true`.
    /// - What not everybody may see is wrapped in `data-secret`, and the table leaves that element out. A role or a
    ///   secret word goes in `HoldToSee`. Only a `Reveal` may call [`Play::hand_to`].
    /// - Components take callbacks as props: the tests refuse `on:click` or any other directive on one.
    /// - `Face`, `Hand` and flights take any card that is `Drawn`; two copies of one go through `engine::kit::twins`.
    ///   For motion, turn events into flights in [`Play::on_events`].
    /// - `Countdown` and `Stopwatch` show [`Play::clock`], and `narrate` speaks a line. A draw or resigning goes in a
    ///   sheet behind `MenuButton`.
    /// - A game that is mostly talk can be a run of scenes from `kit::talk`. Its `Note` is then a `Draft`.
    fn screen(play: Play<Self>) -> AnyView;

    /// An event as a line of news, unless it needs none or `later` events have put it out of sight. It mustn't
    /// panic on an impossible one, since a save's log isn't checked.
    fn tell(event: &Self::Event, later: &[Self::Event], players: &Players) -> Option<String>;

    /// Why a move was refused.
    fn explain(refusal: &Self::Refusal) -> String;

    /// A few public words on how far the game has got, for the catalogue.
    fn progress(table: &Self::View) -> String;

    /// The picture at the top of its rules page.
    fn diagram() -> AnyView;

    /// The top of the result screen. With winners, it starts with `Winners`.
    fn ending(table: &Self::View, outcome: &Outcome, players: &Players) -> AnyView;

    /// A few words beside a player on the result screen.
    fn verdict(_table: &Self::View, _outcome: &Outcome, _seat: Seat) -> Option<String> {
        None
    }
}
