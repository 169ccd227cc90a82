//! A source of frames, and the way back for commands. A live match is one source; a past result and a replay are others.

use std::cell::RefCell;
use std::rc::Rc;

use conductor::{Command, Frame};
use engine::{Game, Refused, Seat, Viewer};
use leptos::prelude::*;

pub type Verdict<G> = Result<(), Refused<<G as Game>::Refusal>>;
type Sink<G> = Box<dyn Fn(Viewer, Command<G>) -> Verdict<G>>;
type Listener<G> = Rc<dyn Fn(&Frame<G>, &<G as Game>::View)>;

pub struct Feed<G: Game> {
    latest: RefCell<Rc<Frame<G>>>,
    /// Face to face, the frames of the hands that are up.
    lifted: RefCell<Vec<Rc<Frame<G>>>>,
    changed: ArcTrigger,
    sink: Option<Sink<G>>,
    /// The screen on show may have one.
    listener: RefCell<Option<(Viewer, Listener<G>)>>,
}

impl<G: Game> Feed<G> {
    /// With no `sink`, every command is refused.
    pub fn new(first: Frame<G>, sink: Option<Sink<G>>) -> Rc<Self> {
        Rc::new(Feed {
            latest: RefCell::new(Rc::new(first)),
            lifted: RefCell::default(),
            changed: ArcTrigger::new(),
            sink,
            listener: None.into(),
        })
    }

    /// These go with the next [`Feed::push`].
    pub fn set_lifted(&self, frames: Vec<Frame<G>>) {
        self.lifted.replace(frames.into_iter().map(Rc::new).collect());
    }

    pub fn push(&self, frame: Frame<G>) {
        let frame = Rc::new(frame);
        let before = self.latest.replace(frame.clone());
        self.listener.borrow_mut().take_if(|(viewer, _)| *viewer != frame.status.viewer);
        let listener = self.listener.borrow().clone();
        listener.inspect(|(_, listener)| listener(&frame, &before.view));
        self.changed.notify();
    }

    /// Reactive.
    pub fn latest(&self) -> Rc<Frame<G>> {
        self.changed.track();
        self.latest.borrow().clone()
    }

    /// The latest for this viewer, if they have one now; reactive.
    fn latest_for(&self, viewer: Viewer) -> Option<Rc<Frame<G>>> {
        let (latest, lifted) = (self.latest(), self.lifted.borrow());
        lifted.iter().chain([&latest]).find(|frame| frame.status.viewer == viewer).cloned()
    }
}

/// A feed as one screen has it. Its viewer is fixed: once the phone has changed hands it keeps that viewer's last
/// frame, so the table can't show a secret even while it is being taken down.
pub struct Viewpoint<G: Game> {
    feed: Rc<Feed<G>>,
    frame: RefCell<Rc<Frame<G>>>,
}

impl<G: Game> Viewpoint<G> {
    /// Of whoever has the phone now.
    pub fn new(feed: Rc<Feed<G>>) -> Self {
        let frame = feed.latest.clone();
        Viewpoint { feed, frame }
    }

    /// Of the person at one end, if their hand is up.
    pub fn at_end(feed: Rc<Feed<G>>, seat: Seat) -> Option<Self> {
        Some(Viewpoint { frame: feed.latest_for(Viewer::Seat(seat))?.into(), feed })
    }

    /// Reactive.
    pub fn frame(&self) -> Rc<Frame<G>> {
        if let Some(latest) = self.feed.latest_for(self.viewer()) {
            self.frame.replace(latest);
        }
        self.frame.borrow().clone()
    }

    pub fn send(&self, command: Command<G>) -> Verdict<G> {
        self.feed.sink.as_ref().map_or(Err(Refused::Unasked), |sink| sink(self.viewer(), command))
    }

    /// Calls `listener` with each of this viewer's frames and the view before it, ahead of any redraw.
    pub fn listen(&self, listener: Listener<G>) {
        self.feed.listener.replace(Some((self.viewer(), listener)));
    }

    fn viewer(&self) -> Viewer {
        self.frame.borrow().status.viewer
    }
}
