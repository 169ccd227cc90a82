//! Runs a session in real time: it saves after each change, leaves a beat after each thing worth
//! seeing, and then lets bots, standing orders and deadlines move. At rest it has no timer running.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use engine::{HoldReason, Millis, NextStep, Viewer};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::Session;
use crate::games::Entry;
use crate::platform::{bots, crash, page, pwa, sound, storage};
use crate::store::saves;
use crate::ui::timer::Reading;

/// The pause after a move. It is the same whatever anybody holds, so it tells nothing.
const BEAT_MS: u32 = 700;

type Watcher = (Viewer, Box<dyn FnMut()>);

pub struct Conductor {
    pub game: &'static Entry,
    pub session: Rc<dyn Session>,
    me: Weak<Conductor>,
    changed: ArcTrigger,
    watcher: RefCell<Option<Watcher>>,
    just_dealt: Cell<bool>,

    beat: RefCell<Option<Timeout>>,
    deadline: RefCell<Option<Timeout>>,
    /// Runs until a bot's move is due.
    pondering: RefCell<Option<Timeout>>,
    /// When game time was last brought up to date, if it is running.
    clock: Cell<Option<Millis>>,
    paused: Cell<bool>,
    /// Game time stands still for a question on the screen, whose buttons still work.
    held: Cell<bool>,
    /// The bots play the game out with no beat.
    skipping: Cell<bool>,
    /// The deadline of the last countdown on show that ends with an alarm.
    alarm: Cell<Option<Millis>>,

    /// Counts changes, so that a bot's reply counts only while its prompt still stands.
    epoch: Cell<u64>,
    reply: RefCell<Option<String>>,
    bot_failures: Cell<u32>,

    /// The save as we last read or wrote it. Anything else in storage is another tab's.
    saved: RefCell<Option<String>>,
    reopen: Box<dyn Fn()>,
    listeners: RefCell<Vec<EventListener>>,
}

impl Conductor {
    pub fn start(
        game: &'static Entry,
        session: Rc<dyn Session>,
        just_dealt: bool,
        reopen: impl Fn() + 'static,
    ) -> Rc<Self> {
        let key = saves::open_key(game);
        crash::suspect(Some(&key));
        if let Some(seat) = session.lone_human().filter(|_| just_dealt) {
            session.pick_up(Viewer::Seat(seat));
        }
        let conductor = Rc::new_cyclic(|me| Conductor {
            game,
            session,
            me: me.clone(),
            changed: ArcTrigger::new(),
            watcher: RefCell::default(),
            just_dealt: Cell::new(just_dealt),
            beat: RefCell::default(),
            deadline: RefCell::default(),
            pondering: RefCell::default(),
            clock: Cell::default(),
            paused: Cell::default(),
            held: Cell::default(),
            skipping: Cell::default(),
            alarm: Cell::default(),
            epoch: Cell::default(),
            reply: RefCell::default(),
            bot_failures: Cell::default(),
            saved: RefCell::new(storage::get(&key)),
            reopen: Box::new(reopen),
            listeners: RefCell::default(),
        });

        let (blurred, overtaken) = (conductor.later(Self::put_down), conductor.later(|me| _ = me.is_overtaken()));
        conductor.listeners.replace(vec![
            page::listen("blur", move |_| blurred()),
            page::on_visibility(conductor.later(Self::interrupt)),
            storage::on_change_elsewhere(move |changed| (changed == key).then(&overtaken).unwrap_or_default()),
        ]);
        if conductor.session.next_step() != NextStep::People {
            conductor.start_beat();
        }
        conductor.paused.set(!just_dealt && conductor.is_counting_down());
        conductor.carry_on();
        conductor
    }

    /// Whether the beat after the last move has passed.
    pub fn is_rested(&self) -> bool {
        self.beat.borrow().is_none()
    }

    /// Whether the bots' worker keeps failing.
    pub fn is_bot_stuck(&self) -> bool {
        self.bot_failures.get() > 1
    }

    pub fn take_just_dealt(&self) -> bool {
        self.just_dealt.take()
    }

    /// Calls `watcher` now, and after each change while `viewer` has the phone, before any redraw.
    pub fn on_change(&self, viewer: Viewer, mut watcher: impl FnMut() + 'static) {
        watcher();
        self.watcher.replace(Some((viewer, Box::new(watcher))));
    }

    pub fn put_down(&self) {
        self.change(|session| session.put_down());
    }

    /// Game time, as screens read it.
    pub fn reading(&self) -> Reading {
        Reading { time: self.session.time(), since: self.clock.get(), paused: self.paused.get() }
    }

    /// Stops or restarts game time. Passing the phone restarts it too.
    pub fn pause(&self, paused: bool) {
        self.change(|_| self.paused.set(paused));
    }

    pub fn hold(&self, held: bool) {
        if self.held.get() != held {
            self.change(|_| self.held.set(held));
        }
    }

    pub fn can_skip(&self) -> bool {
        !self.skipping.get() && self.session.is_left_to_bots()
    }

    /// Goes to the result as fast as the bots can think.
    pub fn skip(&self) {
        self.skipping.set(true);
        self.paused.set(false);
        self.beat.take();
        self.carry_on();
    }

    fn is_skipping(&self) -> bool {
        self.skipping.get() && self.session.is_left_to_bots()
    }

    pub fn set_alarm(&self, deadline: Millis) {
        self.alarm.set(Some(deadline));
    }

    /// After a lock screen or another app, a countdown waits until the players are ready again.
    fn interrupt(&self) {
        self.record(|session| session.put_down());
        self.pause(self.paused.get() || self.is_counting_down());
    }

    /// Somebody comes or goes. A countdown then waits until the players are ready again.
    pub fn reseat(&self, change: &dyn Fn(&dyn Session)) {
        let stays_paused = self.paused.get() && !self.is_counting_down();
        self.change(|session| {
            change(session);
            self.put_down_unless_alone();
        });
        self.pause(stays_paused || self.is_counting_down());
    }

    pub fn undo(&self) {
        self.change(|session| {
            session.undo();
            self.put_down_unless_alone();
        });
    }

    /// A lone person's cards stay up only for as long as they are alone.
    fn put_down_unless_alone(&self) {
        if self.session.holder().seat().is_some_and(|seat| self.session.lone_human() != Some(seat)) {
            self.session.put_down();
        }
    }

    pub fn is_counting_down(&self) -> bool {
        self.session.clock_runs() && self.session.waiting().deadline().is_some()
    }

    /// A person's move. Getting this far shows that the save isn't one that only crashes.
    pub fn play<R>(&self, play: impl FnOnce(&dyn Session) -> R) -> R {
        self.paused.set(false);
        let result = self.change(play);
        crash::forgive(&saves::open_key(self.game));
        result
    }

    /// Every change to the session goes through here.
    pub fn change<R>(&self, change: impl FnOnce(&dyn Session) -> R) -> R {
        let result = self.record(change);
        self.carry_on();
        result
    }

    fn record<R>(&self, change: impl FnOnce(&dyn Session) -> R) -> R {
        // A finger may be on its way to a button that this replaces.
        page::signal("changing");
        if let Some(since) = self.clock.take() {
            self.session.pass_time(page::now().saturating_sub(since));
        }
        let (told, holder) = (self.session.told(), self.session.holder());
        let result = change(&*self.session);
        if self.session.holder() != holder {
            self.paused.set(false);
        }
        self.save();
        if self.session.told() != told && !self.is_skipping() {
            self.start_beat();
            self.session.tone_since(told).into_iter().for_each(sound::play);
        }
        if let Some((_, watcher)) =
            self.watcher.borrow_mut().as_mut().filter(|(viewer, _)| *viewer == self.session.holder())
        {
            watcher();
        }
        result
    }

    /// Does whatever is due, then sets up what will wake it next.
    fn carry_on(&self) {
        // A person who comes in ends the skipping.
        self.skipping.set(self.is_skipping());
        while self.is_rested() && !page::is_hidden() && self.step() {}
        self.epoch.set(self.epoch.get() + 1);
        self.reply.take();
        self.deadline.take();
        self.pondering.take();

        let playing = !page::is_hidden() && self.session.next_step() != NextStep::Over;
        if playing {
            self.wind_clock();
            self.ask_bot();
        }
        pwa::keep_awake(playing);
        self.changed.notify();
    }

    /// Returns whether it did anything.
    fn step(&self) -> bool {
        if self.session.hold_reason() == HoldReason::Done && self.session.next_step() != NextStep::Over {
            self.record(|session| session.put_down());
            return true;
        }
        match self.session.next_step() {
            NextStep::Automatic => self.record(|session| session.advance()),
            NextStep::People => self.is_skipping() && self.record(|session| session.answer_for_table()),
            NextStep::Bot(_) | NextStep::Over => false,
        }
    }

    fn start_beat(&self) {
        let rest = self.later(|me| {
            me.beat.take();
            match me.session.next_step() {
                // The question went out when the beat began, and stands.
                NextStep::Bot(_) if me.session.hold_reason() != HoldReason::Done => me.play_reply(),
                _ => me.carry_on(),
            }
        });
        self.beat.replace(Some(Timeout::new(BEAT_MS, rest)));
    }

    fn wind_clock(&self) {
        if self.paused.get() || self.held.get() || !self.session.clock_runs() {
            return;
        }
        let now = page::now();
        if let Some(since) = self.clock.replace(Some(now)) {
            self.session.pass_time(now.saturating_sub(since));
        }
        if let Some(deadline) = self.session.waiting().deadline() {
            let wait = deadline.saturating_sub(self.session.time()).min(i32::MAX as Millis) as u32;
            self.deadline.replace(Some(Timeout::new(wait, self.later(Self::reach_deadline))));
        }
    }

    fn reach_deadline(&self) {
        let rings = self.alarm.get() == self.session.waiting().deadline();
        if self.change(|session| session.reach_deadline()) && rings {
            sound::alarm();
        }
    }

    /// The bot thinks during the beat, so its pause doesn't depend on its hand.
    fn ask_bot(&self) {
        let NextStep::Bot(seat) = self.session.next_step() else { return };
        let early = self.session.bot_due(seat).saturating_sub(self.session.time()).min(i32::MAX as Millis) as u32;
        if self.is_skipping() {
            self.session.pass_time(early.into());
        } else if early > 0 {
            let look_again = self.later(|me| me.change(|_| ()));
            self.pondering.replace(self.clock.get().map(|_| Timeout::new(early, look_again)));
            return;
        }
        let Some(question) = self.session.question(seat, page::seed()) else { return };
        let (me, epoch, game) = (self.me.clone(), self.epoch.get(), self.game.meta.id);
        wasm_bindgen_futures::spawn_local(async move {
            let reply = bots::ask(game, &question).await;
            if let Some(me) = me.upgrade().filter(|me| me.epoch.get() == epoch && !crash::has_happened()) {
                // An empty reply is refused like any bad one, and the bot is asked again.
                me.reply.replace(Some(reply.unwrap_or_default()));
                me.play_reply();
            }
        });
    }

    fn play_reply(&self) {
        let NextStep::Bot(seat) = self.session.next_step() else { return };
        let Some(reply) = self.is_rested().then(|| self.reply.take()).flatten() else { return self.changed.notify() };
        if self.record(|session| session.answer(seat, &reply)) {
            self.bot_failures.set(0);
        } else {
            self.bot_failures.set(self.bot_failures.get() + 1);
            self.start_beat();
        }
        self.carry_on();
    }

    fn save(&self) {
        let save = self.session.save();
        if self.saved.borrow().as_ref() != Some(&save) && !self.is_overtaken() {
            storage::set(&saves::open_key(self.game), Some(&save));
            self.saved.replace(Some(save));
        }
    }

    /// If another tab has played on, takes up its game rather than writing over it.
    fn is_overtaken(&self) -> bool {
        let stored = storage::get(&saves::open_key(self.game));
        let overtaken = stored.is_some() && stored != *self.saved.borrow();
        if overtaken {
            (self.reopen)();
        }
        overtaken
    }

    /// A callback that does nothing once the game has been left, or has crashed.
    fn later(&self, callback: fn(&Conductor)) -> impl Fn() + use<> {
        let me = self.me.clone();
        move || me.upgrade().filter(|_| !crash::has_happened()).iter().for_each(|me| callback(me))
    }
}

impl Drop for Conductor {
    fn drop(&mut self) {
        // The time since the last move has been spent, unless another match or tab has taken the save.
        let key = saves::open_key(self.game);
        if let Some(since) =
            self.clock.take().filter(|_| !crash::has_happened() && storage::get(&key) == *self.saved.borrow())
        {
            self.session.pass_time(page::now().saturating_sub(since));
            storage::set(&key, Some(&self.session.save()));
        }
        // A rematch opens its game before this one is dropped.
        if super::OPEN.with_borrow(|open| open.strong_count() == 0) {
            pwa::keep_awake(false);
            sound::hush();
            crash::suspect(None);
        }
    }
}

/// The conductor, as screens hold it.
#[derive(Clone, Copy)]
pub struct Handle(StoredValue<Rc<Conductor>, LocalStorage>);

impl Handle {
    pub fn new(conductor: Rc<Conductor>) -> Handle {
        Handle(StoredValue::new_local(conductor))
    }

    pub fn get(self) -> Rc<Conductor> {
        self.0.get_value()
    }

    /// Reads the session, and again after each change.
    pub fn watch<R>(self, read: impl FnOnce(&dyn Session) -> R) -> R {
        let conductor = self.get();
        conductor.changed.track();
        read(&*conductor.session)
    }
}
