//! For the tests of games with hidden roles: a table with a chosen deal, and what an onlooker sees.

use serde_json::Value;

use crate::kit::night::Hosting;
use crate::kit::seat_set::SeatSet;
use crate::{Game, HandOff, Input, Millis, OptionValue, Phone, Player, Referee, Refused, Seat, Setup, Viewer, Waiting};

pub const ANNA: Seat = Seat(0);
pub const BORIS: Seat = Seat(1);
pub const VERA: Seat = Seat(2);
pub const GLEB: Seat = Seat(3);
pub const DINA: Seat = Seat(4);
pub const EGOR: Seat = Seat(5);
pub const ZOYA: Seat = Seat(6);
pub const ILYA: Seat = Seat(7);
pub const KIRA: Seat = Seat(8);
pub const LEV: Seat = Seat(9);

pub const WAYS: [Hosting; 3] = [Hosting::Pass, Hosting::Middle, Hosting::Host];
pub const MINUTE: Millis = 60_000;

/// Options that differ from the preset's.
pub type Changes<'a> = &'a [(&'a str, OptionValue)];

pub fn seat_set(seats: &[Seat]) -> SeatSet {
    seats.iter().copied().collect()
}

pub fn setup<G: Game>(way: Hosting, seats: usize, changes: Changes) -> Setup {
    let mut setup = Setup::new(&G::META, vec![Player::default(); seats]);
    setup.choose(&G::META, &format!("{way:?}").to_lowercase());
    setup.options.extend(changes.iter().map(|(id, value)| ((*id).into(), value.clone())));
    setup
}

/// Whether something of this `chance` could well happen so many `times` in `tries`: within 4.5
/// standard deviations, which a fair count misses about once in 150,000.
pub fn is_likely(times: usize, tries: usize, chance: f64) -> bool {
    let expected = tries as f64 * chance;
    (times as f64 - expected).abs() <= 4.5 * (expected * (1.0 - chance)).sqrt()
}

/// All that an onlooker can learn at one moment.
#[derive(Debug, PartialEq)]
pub struct Observation<V, E> {
    view: V,
    events: Vec<E>,
    /// The prompts and the deadline.
    waiting: Waiting,
    calls: HandOff,
    clock: (Millis, bool),
    can_undo: bool,
}

/// A match under way. Every input must be accepted, and must leave the invariants whole.
pub struct Table<G: Game> {
    pub phone: Phone<G>,
    /// Each change that an onlooker has seen.
    pub observations: Vec<Observation<G::View, G::Event>>,
    /// Who made each action.
    pub actors: Vec<Viewer>,
}

impl<G: Game> Table<G> {
    /// A new match, whose state `rig` has changed. Loading it checks that it can be.
    pub fn rigged(setup: Setup, rig: impl FnOnce(&mut Value)) -> Self {
        println!("playing the {} way", setup.preset);
        let mut save: Value = serde_json::from_str(&Referee::<G>::new(setup, 0).unwrap().save()).unwrap();
        rig(&mut save["match"]["state"]);
        Table {
            phone: Phone::new(Referee::load(&save.to_string()).unwrap()),
            observations: Vec::new(),
            actors: Vec::new(),
        }
    }

    #[track_caller]
    pub fn act(&mut self, by: Viewer, action: G::Action) -> &mut Self {
        self.actors.push(by);
        self.input(Input::Act { by, action })
    }

    /// An action by whoever is prompted.
    #[track_caller]
    pub fn tap(&mut self, action: G::Action) -> &mut Self {
        self.act(self.prompted().expect("somebody is prompted"), action)
    }

    #[track_caller]
    pub fn leave(&mut self, seat: Seat) -> &mut Self {
        self.input(Input::Leave(seat))
    }

    /// Lets the clock run to the deadline.
    #[track_caller]
    pub fn wait(&mut self) -> &mut Self {
        let left = self.time_left().expect("there is a deadline");
        self.pass_time(left).input(Input::Deadline)
    }

    pub fn pass_time(&mut self, elapsed: Millis) -> &mut Self {
        self.phone.referee_mut().pass_time(elapsed);
        self
    }

    #[track_caller]
    pub fn undo(&mut self) -> &mut Self {
        assert!(self.phone.undo(), "there is nothing to undo");
        self
    }

    /// Why the action is refused to whoever is prompted.
    #[track_caller]
    pub fn refusal(&mut self, action: G::Action) -> G::Refusal {
        self.refusal_to(self.prompted().unwrap_or(Viewer::Table), action)
    }

    #[track_caller]
    pub fn refusal_to(&mut self, by: Viewer, action: G::Action) -> G::Refusal {
        self.refusal_of(Input::Act { by, action })
    }

    /// Why an input is refused, which must change nothing.
    #[track_caller]
    pub fn refusal_of(&mut self, input: Input<G::Action>) -> G::Refusal {
        let before = self.referee().save();
        let answer = self.phone.referee_mut().apply(input.clone());
        let Err(Refused::Rule(refusal)) = answer else { panic!("{input:?} wasn't refused by a rule: {answer:?}") };
        assert_eq!(self.referee().save(), before);
        refusal
    }

    pub fn referee(&self) -> &Referee<G> {
        self.phone.referee()
    }

    pub fn view(&self, viewer: Viewer) -> G::View {
        self.referee().view(viewer)
    }

    pub fn prompted(&self) -> Option<Viewer> {
        self.referee().waiting().prompts().first().map(|prompt| prompt.actor())
    }

    /// The player to whom the phone is passed next.
    pub fn passed_to(&self) -> Option<Seat> {
        self.prompted()?.seat()
    }

    /// The players who have had the phone since this was last asked, in order.
    pub fn route(&mut self) -> Vec<Seat> {
        let mut route: Vec<Seat> = self.actors.drain(..).filter_map(Viewer::seat).collect();
        route.dedup();
        route
    }

    pub fn time_left(&self) -> Option<Millis> {
        Some(self.referee().waiting().deadline()?.saturating_sub(self.referee().time()))
    }

    pub fn can_undo(&self) -> bool {
        self.referee().can_undo()
    }

    /// What the table has been told.
    pub fn events(&self) -> Vec<G::Event> {
        self.referee().history(Viewer::Table).filter_map(|happening| happening.event()).cloned().collect()
    }

    #[track_caller]
    pub fn winners(&self) -> Vec<Seat> {
        self.referee().waiting().outcome().expect("the game is over").winners.clone()
    }

    /// Fails unless an onlooker saw the same here as at the `other` table, at every step.
    #[track_caller]
    pub fn assert_looks_like(&self, other: &Self) {
        for (step, (ours, theirs)) in self.observations.iter().zip(&other.observations).enumerate() {
            assert_eq!(ours, theirs, "at step {step}");
        }
        assert_eq!(self.observations.len(), other.observations.len());
    }

    #[track_caller]
    fn input(&mut self, input: Input<G::Action>) -> &mut Self {
        assert_eq!(self.phone.referee_mut().apply(input.clone()), Ok(()), "{input:?}");
        assert_eq!(self.referee().check(), Ok(()));
        let observation = Observation {
            view: self.view(Viewer::Table),
            events: self.events(),
            waiting: self.referee().waiting(),
            calls: self.phone.hand_off(),
            clock: (self.referee().time(), self.phone.clock_runs()),
            can_undo: self.can_undo(),
        };
        if self.observations.last() != Some(&observation) {
            self.observations.push(observation);
        }
        self
    }
}
