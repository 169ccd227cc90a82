//! A match that isn't being played at the moment, with its game's types erased.

use std::rc::Rc;

use conductor::Frame;
use engine::{AnyReferee, Finished, Phone, Referee, Seat, Summary, Viewer};
use leptos::prelude::AnyView;

use super::driver::{Driver, Place};
use super::feed::Feed;
use super::{Frames, Recording, Screens, live, recording};

/// Only public facts can be had from it, until it is played.
pub trait AnyMatch {
    fn summary(&self) -> Summary;
    fn finished(&self) -> Option<Finished>;
    fn save(&self) -> String;
    /// Whose move it is, if it is a player's.
    fn turn(&self) -> Option<Seat>;
    /// See [`Screens::progress`].
    fn progress(&self) -> String;
    /// See [`Preview`](super::Preview).
    fn preview(&self) -> Option<AnyView>;
    /// The table's one frame, from a source that takes no commands.
    fn still(self: Box<Self>) -> Rc<dyn Frames>;
    /// Its replay, if it is over and has one.
    fn recording(&self) -> Option<Rc<dyn Recording>>;
    /// Plays on in real time.
    fn play(self: Box<Self>, place: Place) -> Rc<Driver>;
}

impl<G: Screens> AnyMatch for Referee<G> {
    fn summary(&self) -> Summary {
        AnyReferee::summary(self)
    }

    fn finished(&self) -> Option<Finished> {
        AnyReferee::finished(self)
    }

    fn save(&self) -> String {
        AnyReferee::save(self)
    }

    fn turn(&self) -> Option<Seat> {
        self.waiting().prompts().first()?.seat
    }

    fn progress(&self) -> String {
        G::progress(&self.view(Viewer::Table))
    }

    fn preview(&self) -> Option<AnyView> {
        (G::SCREEN_EXTRAS.preview)(&self.view(Viewer::Table))
    }

    fn still(self: Box<Self>) -> Rc<dyn Frames> {
        Feed::new(Frame::at_rest(&Phone::new(*self)), None)
    }

    fn recording(&self) -> Option<Rc<dyn Recording>> {
        recording::of(self)
    }

    fn play(self: Box<Self>, place: Place) -> Rc<Driver> {
        live::open(*self, place)
    }
}
