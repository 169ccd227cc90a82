//! A feed as the shell has it, with its game's types erased.

use std::rc::Rc;

use conductor::{Command, Control, Status};
use engine::challenge::Attempt;
use engine::{Happening, Seat, Viewer};
use leptos::prelude::*;

use super::feed::{Feed, Viewpoint};
use super::{AnyHand, End, EndParts, Play, Presenter, Screens, Stage, WindowWords, first_look, news};
use crate::ui::avatar::Players;

/// A source of frames of any game.
pub trait Frames {
    /// The latest, whoever it is for; reactive.
    fn status(&self) -> Status;
    /// For the shell's parts of a screen of whoever has the phone now.
    fn presenter(self: Rc<Self>) -> Rc<dyn Presenter>;
    /// The game's part of that screen.
    fn screen(self: Rc<Self>, stage: Stage) -> AnyView;
    /// In its place, while the phone lies between two people: the middle, and the near and the far end.
    fn ends(self: Rc<Self>, stage: Stage) -> Option<(AnyView, [EndParts<AnyHand>; 2])>;
}

impl<G: Screens> Frames for Feed<G> {
    fn status(&self) -> Status {
        self.latest().status.clone()
    }

    fn presenter(self: Rc<Self>) -> Rc<dyn Presenter> {
        Rc::new(Viewpoint::new(self))
    }

    fn screen(self: Rc<Self>, stage: Stage) -> AnyView {
        first_look::before_screen(play(Viewpoint::new(self), stage), stage)
    }

    fn ends(self: Rc<Self>, stage: Stage) -> Option<(AnyView, [EndParts<AnyHand>; 2])> {
        let (middle, draw) = G::SCREEN_EXTRAS.ends?;
        let table = play(Viewpoint::new(self.clone()), stage);
        let end = |seat: Seat| {
            let asked = Memo::new(move |_| stage.status.read().end(seat).is_some_and(|end| end.is_asked));
            let live = Signal::derive(move || asked.get() && stage.settled.get() && !stage.clock.is_paused());
            let EndParts { cards, back, call, facts, buttons, hand } =
                draw(End { table, seat, asked: asked.into(), live });
            let feed = self.clone();
            let hand: AnyHand = Box::new(move || {
                let stage = Stage::new(Rc::new(Viewpoint::at_end(feed.clone(), seat)?));
                Some((stage, hand(play(Viewpoint::at_end(feed, seat)?, stage))))
            });
            EndParts { cards, back, call, facts, buttons, hand }
        };
        Some((middle(table), stage.face_to_face?.map(end)))
    }
}

fn play<G: Screens>(viewpoint: Viewpoint<G>, stage: Stage) -> Play<G> {
    Play::new(viewpoint, stage, G::explain, news::worded::<G>)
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

    fn coaching(&self, viewer: Viewer) -> Option<&'static str> {
        (G::SCREEN_EXTRAS.coaching)(&self.frame().table, viewer)
    }

    fn window_words(&self, first: Seat) -> WindowWords {
        let frame = self.frame();
        (G::SCREEN_EXTRAS.window)(&frame.table, &players(&frame.status).name(first))
    }

    fn ending(&self) -> Option<AnyView> {
        let frame = self.frame();
        let players = players(&frame.status);
        let ending = G::ending(&frame.table, frame.status.outcome.as_ref()?, &players);
        Some((ending, (G::SCREEN_EXTRAS.review)(&frame.table, &frame.revealed, &players)).into_any())
    }

    fn attempt(&self) -> Attempt {
        let (Some(attempt), frame) = (const { G::EXTRAS.attempt }, self.frame()) else { return Attempt::default() };
        attempt(&frame.table, &frame.history.iter().filter_map(Happening::event).cloned().collect::<Vec<_>>())
    }

    fn verdict(&self, seat: Seat) -> Option<String> {
        let frame = self.frame();
        G::verdict(&frame.table, frame.status.outcome.as_ref()?, seat)
    }
}

fn players(status: &Status) -> Players {
    Players::new(status.setup.players.clone())
}
