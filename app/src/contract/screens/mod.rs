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

    /// The top of the result screen.
    fn ending(table: &Self::View, outcome: &Outcome, players: &Players) -> AnyView;

    /// A few words beside a player on the result screen.
    fn verdict(_table: &Self::View, _outcome: &Outcome, _seat: Seat) -> Option<String> {
        None
    }
}
