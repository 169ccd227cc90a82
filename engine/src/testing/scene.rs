//! A match under way in a scenario test, for any game.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::{
    BotContext, Cx, Game, Input, NextStep, Outcome, Phone, PromptKind, Referee, Refused, Rng, Seat, Setup, Viewer,
};

/// Every move must be accepted, and must leave the invariants whole.
pub struct Scene<G: Game> {
    pub phone: Phone<G>,
}

impl<G: Game> Scene<G> {
    pub fn dealt(setup: &Setup, seed: u64) -> Self {
        Scene { phone: Phone::new(Referee::new(setup.clone(), seed).unwrap()) }
    }

    /// A fresh deal, rearranged, and past its first looks. The only way into a referee is a save, and loading one checks that
    /// the position can be.
    pub fn arranged(setup: &Setup, arrange: impl FnOnce(&mut G::State)) -> Self {
        let mut save: Value = serde_json::from_str(&Self::dealt(setup, 0).referee().save()).unwrap();
        let mut state = serde_json::from_value(save["match"]["state"].take()).unwrap();
        arrange(&mut state);
        save["match"]["state"] = json!(state);
        save["match"]["log"]["entries"] = json!([]);
        save["match"]["yet_to_look"] = json!([]);
        Scene { phone: Phone::new(Referee::load(&save.to_string()).unwrap()) }
    }

    /// Plays a random game. After each input `watch` gets the true state, what the first seat has just
    /// been told, and, if that seat has a move to choose, a world that it imagines.
    pub fn imagined(setup: &Setup, seed: u64, mut watch: impl FnMut(&G::State, &[G::Event], Option<G::State>)) {
        let (first, setup) = (Viewer::Seat(Seat(0)), Self::dealt(setup, 0).referee().setup().clone());
        let (mut cx, mut rng) = (Cx::<G>::new(Rng::seed_from_u64(seed), 0), Rng::seed_from_u64(!seed));
        let mut state = G::setup(&setup, serde_json::from_value(json!(setup.options)).unwrap(), &mut cx).unwrap();
        let mut told = Vec::new();
        for _ in 0..600 {
            let (waiting, known) = (G::waiting(&state), told.len());
            told.extend(cx.events.drain(..).filter(|told| first.hears(told.audience)).map(|told| told.event));
            let chooses =
                waiting.prompts().iter().any(|prompt| prompt.actor() == first && prompt.kind != PromptKind::Forced);
            let world = chooses.then(|| (G::EXTRAS.imagine)(&G::view(&state, first), &told, &mut rng).unwrap());
            watch(&state, &told[known..], world);
            let input = match waiting.prompts().choose(&mut rng).map(|prompt| prompt.actor()) {
                _ if waiting.outcome().is_some() => return,
                Some(by) => {
                    Input::Act { by, action: G::actions(&G::view(&state, by)).choose(&mut rng).unwrap().clone() }
                }
                None => Input::Deadline,
            };
            G::apply(&mut state, input, &mut cx).unwrap();
        }
    }

    pub fn referee(&self) -> &Referee<G> {
        self.phone.referee()
    }

    #[track_caller]
    pub fn act(&mut self, seat: Seat, action: G::Action) -> &mut Self {
        self.apply(Input::Act { by: Viewer::Seat(seat), action })
    }

    #[track_caller]
    pub fn act_at_table(&mut self, action: G::Action) -> &mut Self {
        self.apply(Input::Act { by: Viewer::Table, action })
    }

    /// Lets game time run to the deadline.
    #[track_caller]
    pub fn wait(&mut self) -> &mut Self {
        let left = self.referee().waiting().deadline().expect("a deadline") - self.referee().time();
        self.phone.referee_mut().pass_time(left);
        self.apply(Input::Deadline)
    }

    /// Lets forced moves play themselves and bots move, until it is up to people.
    pub fn run(&mut self, seed: u64) -> &mut Self {
        loop {
            match self.phone.next_step() {
                NextStep::Automatic => self.phone.advance().unwrap(),
                NextStep::Bot(seat) => {
                    let seed = (seed << 16) + self.referee().told(Viewer::Table) as u64;
                    let action = self.thought(seat, seed * 16 + u64::from(seat.0)).unwrap();
                    self.phone.answer(seat, action).unwrap();
                }
                NextStep::People | NextStep::Over => return self,
            }
        }
    }

    /// What the bot in `seat` would do.
    pub fn thought(&self, seat: Seat, seed: u64) -> Option<G::Action> {
        let mut context = BotContext::new(self.referee().bot(seat)?, seed).among(crate::bot::people(self.referee()));
        (G::EXTRAS.bot)(&self.view_of(seat), &self.told(Viewer::Seat(seat)), &mut context)
    }

    /// Why a move is refused, which must change nothing.
    #[track_caller]
    pub fn refusal(&mut self, seat: Seat, action: G::Action) -> G::Refusal {
        let before = self.referee().save();
        let answer = self.phone.referee_mut().apply(Input::Act { by: Viewer::Seat(seat), action });
        let Err(Refused::Rule(refusal)) = answer else { panic!("it wasn't refused by a rule: {answer:?}") };
        assert_eq!(self.referee().save(), before);
        refusal
    }

    pub fn view(&self) -> G::View {
        self.referee().view(Viewer::Table)
    }

    pub fn view_of(&self, seat: Seat) -> G::View {
        self.referee().view(Viewer::Seat(seat))
    }

    pub fn told(&self, viewer: Viewer) -> Vec<G::Event> {
        self.referee().history(viewer).filter_map(|happening| happening.event()).cloned().collect()
    }

    #[track_caller]
    pub fn outcome(&self) -> Outcome {
        self.referee().waiting().outcome().expect("the game is over").clone()
    }

    #[track_caller]
    fn apply(&mut self, input: Input<G::Action>) -> &mut Self {
        assert_eq!(self.phone.referee_mut().apply(input.clone()), Ok(()), "{input:?}");
        assert_eq!(self.referee().check(), Ok(()));
        self
    }
}
