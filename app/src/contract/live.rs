//! A live match as a source of frames: the part that needs its game's types. The [`Driver`] does the rest.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use conductor::{Conductor, Effect, Notice};
use engine::pack::Entry;
use engine::{Referee, Request, Seat};

use super::Screens;
use super::driver::{Advise, AnyConductor, Driver, Place};
use super::feed::Feed;
use crate::platform::{page, sound};
use crate::store::settings;

struct Live<G: Screens> {
    conductor: Rc<RefCell<Conductor<G>>>,
    feed: Rc<Feed<G>>,
}

pub fn open<G: Screens>(referee: Referee<G>, place: Place) -> Rc<Driver> {
    let wants_ends = G::SCREEN_EXTRAS.ends.is_some() && leptos::prelude::untrack(settings::get).face_to_face;
    let conductor = Rc::new(RefCell::new(Conductor::open(referee, place.opening(wants_ends), page::now())));
    Driver::start(G::META.id, place, &|driver: &Weak<Driver>| {
        let (driver, commanded) = (driver.clone(), conductor.clone());
        let sink = move |from, command| {
            let driver = driver.upgrade().ok_or(engine::Refused::Unasked)?;
            let verdict = leptos::prelude::untrack(|| commanded.borrow_mut().command(from, command, page::now()));
            driver.carry_out_effects();
            verdict
        };
        let feed = Feed::new(conductor.borrow_mut().frame(), Some(Box::new(sink)));
        (Box::new(Live { conductor: conductor.clone(), feed: feed.clone() }), feed)
    })
}

impl<G: Screens> AnyConductor for Live<G> {
    fn notify(&self, notice: Notice) {
        self.conductor.borrow_mut().notify(notice, page::now());
    }

    fn effects(&self) -> Vec<Effect> {
        self.conductor.borrow_mut().effects()
    }

    fn redraw(&self) {
        let frame = self.conductor.borrow_mut().frame();
        frame.announced.iter().rev().find_map(G::SCREEN_EXTRAS.tone).into_iter().for_each(sound::play);
        if G::SCREEN_EXTRAS.ends.is_some() {
            self.feed.set_lifted(self.conductor.borrow().lifted());
        }
        self.feed.push(frame);
    }

    fn request(&self) -> Option<Request> {
        self.conductor.borrow().request()
    }

    fn supply(&self, items: Vec<Entry>) -> bool {
        self.conductor.borrow_mut().supply(items, page::now())
    }

    fn hint(&self, seat: Seat) -> Option<(String, Advise)> {
        let hint = self.conductor.borrow().hint(seat)?;
        let advise: Advise = Box::new(move |reply, players| {
            let (action, reason) = (G::SCREEN_EXTRAS.read_advice)(reply, players)?;
            Some(t!("hint-says", advice = (G::SCREEN_EXTRAS.advise)(action, &hint.view, players)?, reason = reason))
        });
        Some((hint.question, advise))
    }

    fn close(&self) {
        self.conductor.borrow_mut().close(page::now());
    }
}
