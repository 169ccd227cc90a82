//! The state machine: beats, game time, bots' turns and saving.

use engine::pack::Entry;
use engine::{HoldReason, Millis, NextStep, Rng, Seat, Viewer};
use rand::{RngExt, SeedableRng};

use crate::ends::Lifts;
use crate::paced::{Paced, Step};
use crate::{ClockReading, Control, Effect, Lift, Notice, Opening, SaveSlot, Status, Timer};

/// The pause after a move. It is the same whatever anybody holds, so it tells nothing.
pub const BEAT_MS: u32 = 700;
/// A browser's timer rings at once if it is set for longer.
const LONGEST_TIMER: Millis = i32::MAX as Millis;

/// Its methods are those of `Pacer<dyn Paced>`, to which a reference to any other converts.
pub(crate) struct Pacer<P: ?Sized = dyn Paced> {
    /// The time of the input that is being handled.
    pub now: Millis,
    pub effects: Vec<Effect>,
    is_hidden: bool,
    in_beat: bool,
    /// The bots play the game out with no beat.
    pub is_skipping: bool,
    pub lifts: Lifts,
    clock: Clock,
    bot: Bot,
    slot: Box<dyn SaveSlot>,
    /// The save as it was last read or written here. Anything else in the slot is another tab's.
    saved: Option<String>,
    pub phone: P,
}

#[derive(Default)]
struct Clock {
    /// When game time was last brought up to date, if it is running.
    since: Option<Millis>,
    is_paused: bool,
    is_covered: bool,
    /// Whether the cover caused the pause, so that taking it away ends that.
    is_paused_by_cover: bool,
    is_asking: bool,
    /// The deadline of the last countdown on show that ends with an alarm.
    alarm: Option<Millis>,
}

struct Bot {
    rng: Rng,
    /// Counts changes, so that a reply counts only while its prompt still stands.
    ticket: u64,
    /// A reply that waits for the beat to end.
    reply: Option<String>,
    failures: u32,
}

/// What a change is compared with.
pub(crate) struct Before {
    told: usize,
    holder: Viewer,
    was_over: bool,
}

impl<P> Pacer<P> {
    pub fn new(phone: P, opening: Opening, now: Millis) -> Self {
        let Opening { slot, is_hidden, seed, .. } = opening;
        Pacer {
            now,
            effects: Vec::new(),
            is_hidden,
            in_beat: false,
            is_skipping: false,
            lifts: Lifts::default(),
            clock: Clock::default(),
            bot: Bot { rng: Rng::seed_from_u64(seed), ticket: 0, reply: None, failures: 0 },
            saved: slot.read(),
            slot,
            phone,
        }
    }
}

impl Pacer {
    pub fn start(&mut self, just_dealt: bool) {
        if let Some(seat) = self.phone.lone_human().filter(|_| just_dealt) {
            self.phone.control(Control::PickUp(Viewer::Seat(seat)));
        }
        if self.phone.next_step() != NextStep::People {
            self.start_beat();
        }
        self.clock.is_paused = !just_dealt && self.is_counting_down();
        self.carry_on();
    }

    /// Saves the time since the last move, unless another match or tab has taken the slot.
    pub fn close(&mut self) {
        if self.clock.since.is_some() && self.is_own(self.slot.read().as_deref()) {
            self.spend_time();
            self.slot.write(&self.phone.referee().save());
        }
    }

    /// Fills in the part of a status that the match alone doesn't give.
    pub fn describe(&self, status: &mut Status) {
        status.clock = ClockReading { since: self.clock.since, paused: self.clock.is_paused, ..status.clock };
        status.is_settled = !self.in_beat;
        status.is_bot_stuck = self.bot.failures > 1 && matches!(self.phone.next_step(), NextStep::Bot(_));
        status.can_skip = !self.is_skipping && self.phone.is_left_to_bots();
        status.ends.iter_mut().flatten().for_each(|end| end.hand = self.lifts.of(end.seat));
    }

    pub fn control(&mut self, control: Control) {
        if matches!(control, Control::PutDown | Control::Cover(true)) && self.lifts.keep_only(&[]) {
            self.effects.push(Effect::Redraw);
        }
        match control {
            Control::SetHand(seat, lift) => return self.set_hand(seat, lift),
            Control::SetAlarm(deadline) => return self.clock.alarm = Some(deadline),
            Control::Question(asking) if asking == self.clock.is_asking => return,
            Control::Question(asking) => self.change(|pacer| pacer.clock.is_asking = asking),
            Control::Cover(covered) => {
                self.clock.is_covered = covered;
                if !covered && std::mem::take(&mut self.clock.is_paused_by_cover) {
                    self.pause(false);
                } else if !self.is_running_under_cover() {
                    return;
                }
            }
            Control::Pause(paused) => self.pause(paused),
            Control::Skip => {
                (self.is_skipping, self.clock.is_paused, self.in_beat) = (true, false, false);
                self.effects.push(Effect::Stop(Timer::Beat));
            }
            Control::CloseWindow | Control::CloseAndPickUp => {
                let before = self.begin_move();
                self.phone.control(control);
                return self.end_move(before);
            }
            Control::Undo => self.change(|pacer| {
                // The game may have ended on somebody's own screen, which a tap mustn't open again.
                if pacer.is_over() {
                    pacer.phone.control(Control::PutDown);
                }
                pacer.phone.control(Control::Undo);
                pacer.put_down_unless_alone();
            }),
            Control::Leave(_) | Control::ComeBack(_) | Control::Arrive(_) => self.reseat(control),
            Control::PickUp(_)
            | Control::PutDown
            | Control::WantEnds(_)
            | Control::AnswerOffer(_)
            | Control::StopWaiting(_) => {
                self.change(|pacer| pacer.phone.control(control));
            }
        }
        self.carry_on();
    }

    pub fn notify(&mut self, notice: Notice) {
        match notice {
            Notice::Rang(Timer::Beat) => self.end_beat(),
            Notice::Rang(Timer::Deadline) => {
                let rings = self.clock.alarm == self.phone.referee().waiting().deadline();
                if self.step(Step::Deadline) && rings {
                    self.effects.push(Effect::Alarm);
                }
                self.carry_on();
            }
            Notice::Rang(Timer::BotDue) => {
                self.change(|_| ());
                self.carry_on();
            }
            Notice::BotReplied { ticket, reply } if ticket == self.bot.ticket => {
                // An empty reply is refused like any bad one, and the bot is asked again.
                self.bot.reply = Some(reply.unwrap_or_default());
                self.play_reply();
            }
            Notice::BotReplied { .. } => {}
            Notice::Blurred => self.control(Control::PutDown),
            Notice::Hidden(hidden) => {
                self.is_hidden = hidden;
                self.lifts.keep_only(&[]);
                self.change(|pacer| pacer.phone.control(Control::PutDown));
                // After a lock screen or another app, a countdown waits until the players are ready again.
                self.clock.is_paused |= self.is_counting_down();
                self.carry_on();
            }
            Notice::SavedElsewhere => _ = self.is_overtaken(),
        }
    }

    /// Returns whether the game took the items.
    pub fn supply(&mut self, items: Vec<Entry>) -> bool {
        let taken = self.step(Step::Supply(items));
        self.carry_on();
        taken
    }

    /// Comes before a person's move, which ends any pause.
    pub fn begin_move(&mut self) -> Before {
        self.clock.is_paused = false;
        self.begin_change()
    }

    pub fn end_move(&mut self, before: Before) {
        self.end_change(before);
        self.carry_on();
        self.effects.push(Effect::Played);
    }

    /// Every change to the match lies between this and [`Pacer::end_change`].
    pub fn begin_change(&mut self) -> Before {
        self.effects.push(Effect::Changing);
        self.spend_time();
        Before { told: self.phone.told(), holder: self.phone.holder(), was_over: self.is_over() }
    }

    pub fn end_change(&mut self, before: Before) {
        if self.phone.holder() != before.holder {
            // The screen has gone, with its sheets and questions.
            self.clock = Clock { alarm: self.clock.alarm, ..Clock::default() };
        }
        let ends = self.phone.ends().filter(|_| !self.is_over());
        self.lifts.keep_only(ends.as_slice().as_flattened());
        // A result may stay on show after its save is removed, as a solved challenge's does. That mustn't put it back.
        if !(before.was_over && self.is_over() && self.slot.read().is_none()) {
            self.save();
        }
        if self.phone.told() != before.told && !self.is_hurrying() {
            self.start_beat();
        }
    }

    /// Does whatever is due, then sets up what will wake the conductor next.
    pub fn carry_on(&mut self) {
        // A person who comes in ends the skipping.
        self.is_skipping = self.is_hurrying();
        while !self.in_beat && !self.is_hidden && self.do_what_is_due() {}
        if self.is_running_under_cover() {
            self.pause(true);
            self.clock.is_paused_by_cover = true;
        }
        self.bot.ticket += 1;
        self.bot.reply = None;
        self.effects.extend([Effect::Stop(Timer::Deadline), Effect::Stop(Timer::BotDue)]);

        let is_playing = !self.is_hidden && !self.is_over();
        if is_playing {
            self.wind_clock();
            if let NextStep::Bot(seat) = self.phone.next_step() {
                self.ask_bot(seat);
            }
        }
        self.effects.extend([Effect::KeepAwake(is_playing), Effect::Redraw]);
    }

    pub fn is_over(&self) -> bool {
        self.phone.referee().waiting().outcome().is_some()
    }

    fn change<R>(&mut self, change: impl FnOnce(&mut Self) -> R) -> R {
        let before = self.begin_change();
        let result = change(self);
        self.end_change(before);
        result
    }

    fn step(&mut self, step: Step) -> bool {
        self.change(|pacer| pacer.phone.step(step))
    }

    /// Returns whether there was anything.
    fn do_what_is_due(&mut self) -> bool {
        match self.phone.next_step() {
            NextStep::Over => false,
            _ if self.phone.hold_reason() == HoldReason::Done => {
                self.change(|pacer| pacer.phone.control(Control::PutDown));
                true
            }
            NextStep::Automatic => self.step(Step::Automatic),
            NextStep::People => self.is_hurrying() && self.step(Step::ForTable),
            NextStep::Bot(_) => false,
        }
    }

    /// It leaves the beat and a thinking bot alone, so that looking can't hold the game up.
    fn set_hand(&mut self, seat: Seat, lift: Lift) {
        if !self.is_over() && self.phone.look_at_end(seat) {
            self.lifts.set(seat, lift);
            self.save();
            self.effects.push(Effect::Redraw);
        }
    }

    /// Somebody comes or goes. A countdown then waits until the players are ready again.
    fn reseat(&mut self, control: Control) {
        let stays_paused = self.clock.is_paused && !self.is_counting_down();
        self.change(|pacer| {
            pacer.phone.control(control);
            pacer.put_down_unless_alone();
        });
        self.clock.is_paused = stays_paused || self.is_counting_down();
        self.clock.is_paused_by_cover = false;
    }

    /// A lone person's cards stay up only for as long as they are alone.
    fn put_down_unless_alone(&mut self) {
        if self.phone.holder().seat().is_some_and(|seat| self.phone.lone_human() != Some(seat)) {
            self.phone.control(Control::PutDown);
        }
    }

    fn is_hurrying(&self) -> bool {
        self.is_skipping && self.phone.is_left_to_bots()
    }

    fn start_beat(&mut self) {
        self.in_beat = true;
        self.effects.push(Effect::Start(Timer::Beat, BEAT_MS));
    }

    fn end_beat(&mut self) {
        self.in_beat = false;
        match self.phone.next_step() {
            // The bot's question went out when the beat began, and stands.
            NextStep::Bot(_) if self.phone.hold_reason() != HoldReason::Done => self.play_reply(),
            _ => self.carry_on(),
        }
    }

    fn pause(&mut self, paused: bool) {
        self.change(|pacer| pacer.clock.is_paused = paused);
    }

    fn is_counting_down(&self) -> bool {
        self.phone.clock_runs() && self.phone.referee().waiting().deadline().is_some()
    }

    /// A bot's move can start a countdown under a sheet that is open already.
    fn is_running_under_cover(&self) -> bool {
        self.clock.is_covered && !self.clock.is_paused && self.is_counting_down()
    }

    /// Brings game time up to date, and stops it.
    fn spend_time(&mut self) {
        if let Some(since) = self.clock.since.take() {
            self.phone.referee_mut().pass_time(self.now.saturating_sub(since));
        }
    }

    fn wind_clock(&mut self) {
        if self.clock.is_paused || self.clock.is_asking || !self.phone.clock_runs() {
            return;
        }
        self.spend_time();
        self.clock.since = Some(self.now);
        if let Some(deadline) = self.phone.referee().waiting().deadline() {
            self.effects.push(Effect::Start(Timer::Deadline, self.time_until(deadline)));
        }
    }

    fn time_until(&self, game_time: Millis) -> u32 {
        game_time.saturating_sub(self.phone.referee().time()).min(LONGEST_TIMER) as u32
    }

    /// The bot thinks during the beat, so its pause doesn't depend on its hand.
    fn ask_bot(&mut self, seat: Seat) {
        let early = self.time_until(self.phone.bot_due(seat));
        if self.is_hurrying() {
            self.phone.referee_mut().pass_time(early.into());
        } else if early > 0 {
            return self.effects.extend(self.clock.since.map(|_| Effect::Start(Timer::BotDue, early)));
        }
        let (question, ticket) = (self.phone.bot_question(seat, self.bot.rng.random()), self.bot.ticket);
        self.effects.extend(question.map(|question| Effect::AskBot { ticket, question }));
    }

    fn play_reply(&mut self) {
        let NextStep::Bot(seat) = self.phone.next_step() else { return };
        let Some(reply) = self.bot.reply.take_if(|_| !self.in_beat) else { return self.effects.push(Effect::Redraw) };
        if self.step(Step::Bot(seat, &reply)) {
            self.bot.failures = 0;
        } else {
            self.bot.failures += 1;
            self.start_beat();
        }
        self.carry_on();
    }

    fn save(&mut self) {
        let save = self.phone.referee().save();
        if self.saved.as_ref() != Some(&save) && !self.is_overtaken() {
            self.slot.write(&save);
            self.saved = Some(save);
        }
    }

    /// Whether `stored` is what was last saved here, but for any keepsakes that were dropped to make room.
    fn is_own(&self, stored: Option<&str>) -> bool {
        let saved = self.saved.as_deref();
        stored == saved || stored.map(engine::without_keepsakes) == saved.map(engine::without_keepsakes)
    }

    /// If another tab has played on, its game is taken up rather than written over.
    fn is_overtaken(&mut self) -> bool {
        let stored = self.slot.read();
        let is_overtaken = stored.is_some() && !self.is_own(stored.as_deref());
        self.effects.extend(is_overtaken.then_some(Effect::Reopen));
        is_overtaken
    }
}
