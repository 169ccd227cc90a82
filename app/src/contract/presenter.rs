//! One viewer's frames in words and pictures, for the parts of a screen that the shell draws.

use conductor::{Control, Status};
use engine::challenge::Attempt;
use engine::{Seat, Viewer};
use leptos::prelude::AnyView;

/// All of it is reactive. [`Screens`](super::Screens) and its extras document the words.
pub trait Presenter {
    fn status(&self) -> Status;
    fn control(&self, control: Control);

    /// A seat's recap; for the table, or a seat with nothing to catch up on, the latest public news.
    fn news(&self) -> Vec<String>;
    fn headline(&self) -> Option<String>;
    fn heading(&self, viewer: Viewer) -> Option<String>;
    fn coaching(&self, viewer: Viewer) -> Option<&'static str>;
    fn window_words(&self, first: Seat) -> WindowWords;
    /// The ending, and the game's review if it has one.
    fn ending(&self) -> Option<AnyView>;
    fn verdict(&self, seat: Seat) -> Option<String>;
    /// How a daily challenge stands.
    fn attempt(&self) -> Attempt;
}

/// What a window says on the table.
#[derive(Clone, Default, PartialEq)]
pub struct WindowWords {
    /// On the felt: what may be played, from public facts.
    pub invitation: String,
    /// On the closing button, and under that.
    pub close: String,
    pub close_hint: String,
}
