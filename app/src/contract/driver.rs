//! Gives a conductor the browser: timers, storage, the bots' worker, and word of what happens to the page.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use conductor::{Effect, Notice, Opening, SaveSlot, Timer};
use engine::pack::Entry;
use engine::{Request, Seat};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::untrack;

use super::Frames;
use crate::platform::{bots, crash, page, pwa, sound, storage};
use crate::ui::avatar::Players;

thread_local! {
    /// How many drivers there are. A rematch opens its game before the last one is dropped.
    static RUNNING: Cell<u32> = const { Cell::new(0) };
}

/// Words a bot's reply to a hint's question.
pub type Advise = Box<dyn Fn(&str, &Players) -> Option<String>>;

/// A [`conductor::Conductor`] with its game's types erased, which it documents.
pub trait AnyConductor {
    fn notify(&self, notice: Notice);
    fn effects(&self) -> Vec<Effect>;
    /// Sounds and publishes the next frame.
    fn redraw(&self);
    fn request(&self) -> Option<Request>;
    fn supply(&self, items: Vec<Entry>) -> bool;
    fn hint(&self, seat: Seat) -> Option<(String, Advise)>;
    fn close(&self);
}

/// Where a match is played.
pub struct Place {
    /// Its save's key in storage.
    pub key: String,
    /// Whether it was only just dealt, rather than resumed.
    pub just_dealt: bool,
    /// Opens the save afresh, after another tab has played on.
    pub reopen: Box<dyn Fn()>,
}

struct Stored(String);

/// A match that is being played. Dropping it leaves the match.
pub struct Driver {
    pub frames: Rc<dyn Frames>,
    conductor: Box<dyn AnyConductor>,
    game: &'static str,
    place: Place,
    me: Weak<Driver>,
    /// By [`Timer`].
    timers: RefCell<[Option<Timeout>; 3]>,
    _listeners: [EventListener; 3],
}

type Parts = (Box<dyn AnyConductor>, Rc<dyn Frames>);

impl Place {
    /// From here on, a crash is blamed on this save.
    pub(super) fn opening(&self, wants_ends: bool) -> Opening {
        crash::suspect(Some(&self.key));
        let slot = Box::new(Stored(self.key.clone()));
        Opening { slot, just_dealt: self.just_dealt, is_hidden: page::is_hidden(), wants_ends, seed: page::seed() }
    }
}

impl SaveSlot for Stored {
    fn read(&self) -> Option<String> {
        storage::get(&self.0)
    }

    fn write(&self, save: &str) {
        storage::set(&self.0, Some(save));
    }
}

impl Driver {
    pub(super) fn start(game: &'static str, place: Place, parts: &dyn Fn(&Weak<Driver>) -> Parts) -> Rc<Driver> {
        RUNNING.set(RUNNING.get() + 1);
        let driver = Rc::new_cyclic(|me: &Weak<Driver>| {
            let (conductor, frames) = parts(me);
            let ([blurred, hidden, overtaken], key) = ([me.clone(), me.clone(), me.clone()], place.key.clone());
            let _listeners = [
                page::listen("blur", move |_| notify(&blurred, Notice::Blurred)),
                page::on_visibility(move || notify(&hidden, Notice::Hidden(page::is_hidden()))),
                storage::on_change_elsewhere(move |changed| {
                    if changed == key {
                        notify(&overtaken, Notice::SavedElsewhere);
                    }
                }),
            ];
            Driver { frames, conductor, game, place, me: me.clone(), timers: RefCell::default(), _listeners }
        });
        // The feed was made with the first frame.
        let effects = driver.conductor.effects().into_iter().filter(|effect| *effect != Effect::Redraw);
        untrack(|| effects.for_each(|effect| driver.carry_out(effect)));
        driver
    }

    /// The content that the screen on show is waiting for.
    pub fn request(&self) -> Option<Request> {
        self.conductor.request()
    }

    /// Meets that request. Returns whether the game took the items.
    pub fn supply(&self, items: Vec<Entry>) -> bool {
        let taken = self.conductor.supply(items);
        self.carry_out_effects();
        taken
    }

    /// What a strong bot would do in `seat`'s place and why, in words. The outer `None` is a seat that can have no hint here.
    pub fn hint(&self, seat: Seat, players: Players) -> Option<impl Future<Output = Option<String>> + use<>> {
        let ((question, advise), game) = (self.conductor.hint(seat)?, self.game);
        Some(async move { advise(&bots::ask(game, &question).await?, &players) })
    }

    pub(super) fn carry_out_effects(&self) {
        untrack(|| self.conductor.effects().into_iter().for_each(|effect| self.carry_out(effect)));
    }

    fn carry_out(&self, effect: Effect) {
        let me = self.me.clone();
        match effect {
            Effect::Start(timer, ms) => {
                self.set(timer, Some(Timeout::new(ms, move || notify(&me, Notice::Rang(timer)))))
            }
            Effect::Stop(timer) => self.set(timer, None),
            Effect::AskBot { ticket, question } => {
                let game = self.game;
                wasm_bindgen_futures::spawn_local(async move {
                    let reply = bots::ask(game, &question).await;
                    notify(&me, Notice::BotReplied { ticket, reply });
                });
            }
            Effect::Changing => page::signal("changing"),
            Effect::Played => crash::forgive(&self.place.key),
            Effect::Alarm => sound::alarm(),
            Effect::KeepAwake(awake) => pwa::keep_awake(awake),
            Effect::Reopen => (self.place.reopen)(),
            Effect::Redraw => self.conductor.redraw(),
        }
    }

    fn set(&self, timer: Timer, timeout: Option<Timeout>) {
        self.timers.borrow_mut()[timer as usize] = timeout;
    }
}

/// Does nothing once the match has been left, or the app has crashed.
fn notify(driver: &Weak<Driver>, notice: Notice) {
    if let Some(driver) = driver.upgrade().filter(|_| !crash::has_happened()) {
        driver.conductor.notify(notice);
        driver.carry_out_effects();
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if !crash::has_happened() {
            self.conductor.close();
        }
        RUNNING.set(RUNNING.get() - 1);
        if RUNNING.get() == 0 {
            pwa::keep_awake(false);
            sound::hush();
            crash::suspect(None);
        }
    }
}
