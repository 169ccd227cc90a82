//! One viewer's frames in words and pictures, for the parts of a screen that the shell draws.

use std::rc::Rc;

use conductor::{Command, Control, Status};
use engine::{Seat, Viewer};
use leptos::prelude::*;

use super::feed::Viewpoint;
use super::{Play, Screens, Stage, WindowWords, first_look, news};
use crate::ui::avatar::Players;

/// All of it is reactive. [`Screens`] and its extras document the words.
pub trait Presenter {
    fn status(&self) -> Status;
    fn control(&self, control: Control);

    /// A seat's recap; for the table, or a seat with nothing to catch up on, the latest public news.
    fn news(&self) -> Vec<String>;
    fn headline(&self) -> Option<String>;
    fn heading(&self, viewer: Viewer) -> Option<String>;
    fn window_words(&self, first: Seat) -> WindowWords;
    fn screen(self: Rc<Self>, stage: Stage) -> AnyView;
    /// The ending, and the game's review if it has one.
    fn ending(&self) -> Option<AnyView>;
    fn verdict(&self, seat: Seat) -> Option<String>;
}

impl<G: Screens> Presenter for Viewpoint<G> {
    fn status(&self) -> Status {
        self.frame().status.clone()
    }

    fn control(&self, control: Control) {
        let _ = self.send(Command::Control(control));
    }

    fn news(&self) -> Vec<String> {
        let frame = self.frame();
        news::lines::<G>(&frame.recap, &frame.public_news, &players(&frame.status))
    }

    fn headline(&self) -> Option<String> {
        let (headline, frame) = (G::SCREEN_EXTRAS.headline?, self.frame());
        headline(&news::for_headline(&frame.history), &players(&frame.status))
    }

    fn heading(&self, viewer: Viewer) -> Option<String> {
        (G::SCREEN_EXTRAS.heading)(&self.frame().table, viewer)
    }

    fn window_words(&self, first: Seat) -> WindowWords {
        let frame = self.frame();
        (G::SCREEN_EXTRAS.window)(&frame.table, &players(&frame.status).name(first))
    }

    fn screen(self: Rc<Self>, stage: Stage) -> AnyView {
        first_look::before_screen(Play::new(self, stage), stage)
    }

    fn ending(&self) -> Option<AnyView> {
        let frame = self.frame();
        let players = players(&frame.status);
        let ending = G::ending(&frame.table, frame.status.outcome.as_ref()?, &players);
        Some((ending, (G::SCREEN_EXTRAS.review)(&frame.table, &frame.revealed, &players)).into_any())
    }

    fn verdict(&self, seat: Seat) -> Option<String> {
        let frame = self.frame();
        G::verdict(&frame.table, frame.status.outcome.as_ref()?, seat)
    }
}

fn players(status: &Status) -> Players {
    Players::new(status.setup.players.clone())
}
