//! What the browser is to a conductor: timers, a slot in storage and the bots' worker.

use std::cell::RefCell;
use std::rc::Rc;

use conductor::{Command, Conductor, Control, Effect, Frame, Notice, Opening, SaveSlot, Timer};
use engine::{Game, HandOff, Level, Millis, Player, Referee, Refused, Seat, Setup, Viewer, bot};

#[derive(Clone, Default)]
pub struct Slot(pub Rc<RefCell<Option<String>>>);

impl SaveSlot for Slot {
    fn read(&self) -> Option<String> {
        self.0.borrow().clone()
    }

    fn write(&self, save: &str) {
        self.0.replace(Some(save.into()));
    }
}

pub struct Rig<G: Game> {
    pub conductor: Conductor<G>,
    pub now: Millis,
    pub slot: Slot,
    /// Every frame so far, with when it was drawn.
    pub frames: Vec<(Millis, Frame<G>)>,
    /// Every effect so far but timers and redraws.
    pub effects: Vec<Effect>,
    /// How long the worker takes over a question.
    pub thinking: Millis,
    pub worker_fails: bool,
    timers: Vec<(Millis, Timer)>,
    questions: Vec<(Millis, u64, String)>,
}

/// A table of people, and then bots.
pub fn table<G: Game>(people: usize, bots: usize) -> Setup {
    let players = [vec![Player::default(); people], vec![Player::bot(Level::Plain); bots]];
    Setup::new(&G::META, players.concat())
}

/// One of a game's frozen saves.
pub fn frozen<G: Game>(name: &str) -> String {
    let folder = G::META.id.replace('-', "_");
    let path = format!("{}/../engine/src/games/{folder}/saves/{name}.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).expect("there is such a save")
}

impl<G: Game> Rig<G> {
    pub fn deal(setup: Setup, seed: u64) -> Self {
        let slot = Slot::default();
        slot.write(&Referee::<G>::new(setup, seed).expect("the set-up fits").save());
        Rig::open(slot, true)
    }

    pub fn resume(save: &str) -> Self {
        Rig::open(Slot(Rc::new(Some(save.into()).into())), false)
    }

    pub fn open(slot: Slot, just_dealt: bool) -> Self {
        let referee = Referee::load(&slot.read().expect("there is a save")).expect("the save loads");
        let opening = Opening { slot: Box::new(slot.clone()), just_dealt, is_hidden: false, seed: 1 };
        let mut rig = Rig {
            conductor: Conductor::open(referee, opening, 0),
            now: 0,
            slot,
            frames: Vec::new(),
            effects: Vec::new(),
            thinking: 50,
            worker_fails: false,
            timers: Vec::new(),
            questions: Vec::new(),
        };
        rig.carry_out_effects();
        rig
    }

    pub fn frame(&self) -> &Frame<G> {
        &self.frames.last().expect("a match opens with a frame").1
    }

    pub fn viewer(&self) -> Viewer {
        self.frame().status.viewer
    }

    pub fn stored(&self) -> Referee<G> {
        Referee::load(&self.slot.read().expect("there is a save")).expect("the save loads")
    }

    pub fn is_at_rest(&self) -> bool {
        self.timers.is_empty() && self.questions.is_empty()
    }

    pub fn send(&mut self, from: Viewer, command: Command<G>) -> Result<(), Refused<G::Refusal>> {
        let verdict = self.conductor.command(from, command, self.now);
        self.carry_out_effects();
        verdict
    }

    pub fn control(&mut self, control: Control) {
        assert_eq!(self.send(self.viewer(), Command::Control(control)), Ok(()));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.conductor.notify(notice, self.now);
        self.carry_out_effects();
    }

    /// Hands the phone to whoever the table calls first for a move, declining every standing order on the way.
    pub fn pass_phone(&mut self) -> Viewer {
        loop {
            let (viewer, only_looks) = (self.take_the_call(), self.frame().status.calls_to_look);
            if self.frame().status.is_first_look {
                self.control(Control::AnswerOffer(false));
            }
            if !only_looks {
                return viewer;
            }
        }
    }

    /// Hands the phone to whoever the table calls first.
    pub fn take_the_call(&mut self) -> Viewer {
        let viewer = match &self.frame().status.hand_off {
            HandOff::Turn(viewers) => viewers[0],
            HandOff::Window(seats) => Viewer::Seat(seats[0]),
        };
        self.control(Control::PickUp(viewer));
        assert_eq!(self.viewer(), viewer);
        viewer
    }

    /// Makes the first move that the screen on show offers.
    pub fn act(&mut self) {
        let action = G::actions(&self.frame().view).remove(0);
        assert_eq!(self.send(self.viewer(), Command::Act(action)), Ok(()));
    }

    /// Lets time pass, with the timers ringing and the worker replying when they are due.
    pub fn wait(&mut self, ms: Millis) {
        let end = self.now + ms;
        while let Some(notice) = self.next_notice(end) {
            self.notify(notice);
        }
        self.now = end;
    }

    pub fn carry_out_effects(&mut self) {
        for effect in self.conductor.effects() {
            match effect {
                Effect::Start(timer, ms) => {
                    self.timers.retain(|&(_, other)| other != timer);
                    self.timers.push((self.now + Millis::from(ms), timer));
                }
                Effect::Stop(timer) => self.timers.retain(|&(_, other)| other != timer),
                Effect::AskBot { ticket, question } => self.questions.push((self.now, ticket, question)),
                Effect::Redraw => self.frames.push((self.now, self.conductor.frame())),
                other => self.effects.push(other),
            }
        }
    }

    fn next_notice(&mut self, end: Millis) -> Option<Notice> {
        self.timers.sort_by_key(|&(due, _)| due);
        let rings = self.timers.first().map_or(Millis::MAX, |&(due, _)| due);
        let replies = self.questions.first().map_or(Millis::MAX, |(asked, ..)| asked + self.thinking);
        self.now = Some(rings.min(replies)).filter(|&due| due <= end)?.max(self.now);
        if rings < replies {
            return Some(Notice::Rang(self.timers.remove(0).1));
        }
        let (_, ticket, question) = self.questions.remove(0);
        Some(Notice::BotReplied { ticket, reply: bot::answer::<G>(&question).filter(|_| !self.worker_fails) })
    }
}

pub const FIRST: Seat = Seat(0);
