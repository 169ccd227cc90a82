//! A [`Game`] with its types erased. The referee and the phone call this, and so are compiled once for all games.

use std::marker::PhantomData;

use serde_json::Value;

use crate::erased::{Boxed, Erased, boxed, unbox};
use crate::json::{self, BadJson};
use crate::log::Line;
use crate::{
    BadSetup, Broken, Cx, Departure, Game, Happening, Highlight, Input, Joining, Meta, Millis, Outcome, Rng, Seat,
    Setup, Standing, Viewer, Waiting,
};

/// [`Cx`] for any game.
pub(crate) struct AnyCx {
    pub rng: Rng,
    pub now: Millis,
    pub non_readers: Vec<Seat>,
    pub was_timed: bool,
    pub events: Vec<(Viewer, Line)>,
    pub undo_cut: bool,
}

/// [`Game`] and its extras document most of these. What takes a view there takes the state here, and makes the view.
pub(crate) trait Rules: Sync {
    fn meta(&self) -> &'static Meta;
    fn has_windows(&self) -> bool;

    /// Also settles the set-up's options.
    fn setup(&self, setup: &mut Setup, cx: &mut AnyCx) -> Result<Erased, BadSetup>;
    fn waiting(&self, state: &Erased) -> Waiting;
    fn apply(&self, state: &mut Erased, input: Input<Boxed>, cx: &mut AnyCx) -> Result<(), Boxed>;
    fn check(&self, state: &Erased, seats: usize) -> Result<(), Broken>;

    fn idle(&self, state: &Erased, viewer: Viewer) -> Option<Boxed>;
    fn can_only_pass(&self, state: &Erased, seat: Seat) -> bool;
    /// Unless it `may_pass`, an order that would is silent.
    fn standing_order(&self, state: &Erased, seat: Seat, note: &Erased, may_pass: bool) -> Standing<Boxed>;
    fn offered_order(&self, state: &Erased, seat: Seat) -> Option<Erased>;

    fn departure(&self, state: &Erased, seat: Seat) -> Option<Departure>;
    fn join(&self, state: &mut Erased, seat: Seat, cx: &mut AnyCx) -> bool;
    fn joining(&self, state: &Erased) -> Joining;

    fn blank_note(&self) -> Erased;
    fn tidy_note(&self, state: &Erased, seat: Seat, note: &mut Erased);
    fn carry(&self, state: &Erased) -> Value;
    fn highlights(&self, state: &Erased, told: &[&Line], outcome: &Outcome) -> [Option<Highlight>; 2];

    /// A line that is the referee's own.
    fn line(&self, happening: Happening<()>) -> Option<Line>;
    fn upgrade(&self, version: u32, save: &mut Value) -> Result<(), Broken>;
    fn read_state(&self, state: &Value) -> Result<Erased, BadJson>;
    fn read_line(&self, line: &Value) -> Result<Line, BadJson>;
    fn read_note(&self, note: &Value) -> Result<Erased, BadJson>;
    /// Only bots and journals have actions as JSON, so a game with neither has no code for it.
    fn read_action(&self, action: &str) -> Option<Boxed>;
    fn write_action(&self, action: &Boxed) -> Option<String>;
}

pub(crate) fn of<G: Game>() -> &'static dyn Rules {
    &Of::<G>(PhantomData)
}

struct Of<G>(PhantomData<fn() -> G>);

impl<G: Game> Rules for Of<G> {
    fn meta(&self) -> &'static Meta {
        &G::META
    }

    fn has_windows(&self) -> bool {
        const { G::EXTRAS.has_windows }
    }

    fn setup(&self, setup: &mut Setup, any: &mut AnyCx) -> Result<Erased, BadSetup> {
        let options = setup.resolve(&G::META)?;
        let mut cx = any.lend();
        let state = G::setup(setup, options, &mut cx)?;
        any.take_back(cx);
        Ok(Erased::new(state))
    }

    fn waiting(&self, state: &Erased) -> Waiting {
        G::waiting(state.get())
    }

    fn apply(&self, state: &mut Erased, input: Input<Boxed>, any: &mut AnyCx) -> Result<(), Boxed> {
        let mut cx = any.lend();
        G::apply(state.get_mut(), input.map(unbox), &mut cx).map_err(boxed)?;
        any.take_back(cx);
        Ok(())
    }

    fn check(&self, state: &Erased, seats: usize) -> Result<(), Broken> {
        G::check(state.get(), seats)
    }

    fn idle(&self, state: &Erased, viewer: Viewer) -> Option<Boxed> {
        (G::EXTRAS.idle)(&G::view(state.get(), viewer)).map(boxed)
    }

    fn can_only_pass(&self, state: &Erased, seat: Seat) -> bool {
        if const { !G::EXTRAS.has_windows } {
            return false;
        }
        let view = G::view(state.get(), Viewer::Seat(seat));
        let pass = (G::EXTRAS.idle)(&view);
        G::actions(&view).iter().all(|action| Some(action) == pass.as_ref())
    }

    fn standing_order(&self, state: &Erased, seat: Seat, note: &Erased, may_pass: bool) -> Standing<Boxed> {
        if const { !G::EXTRAS.has_windows } {
            return Standing::Unset;
        }
        let view = G::view(state.get(), Viewer::Seat(seat));
        match (G::EXTRAS.standing_order)(&view, note.get()) {
            Standing::Acts(action) if may_pass || (G::EXTRAS.idle)(&view).as_ref() != Some(&action) => {
                Standing::Acts(boxed(action))
            }
            Standing::Acts(_) | Standing::Silent => Standing::Silent,
            Standing::Unset => Standing::Unset,
        }
    }

    fn offered_order(&self, state: &Erased, seat: Seat) -> Option<Erased> {
        (G::EXTRAS.offered_order)(&table::<G>(state), seat).map(Erased::new)
    }

    fn departure(&self, state: &Erased, seat: Seat) -> Option<Departure> {
        (G::EXTRAS.departure)(&table::<G>(state), seat)
    }

    fn join(&self, state: &mut Erased, seat: Seat, any: &mut AnyCx) -> bool {
        let mut cx = any.lend();
        let has_joined = (G::EXTRAS.join)(state.get_mut(), seat, &mut cx);
        any.take_back(cx);
        has_joined
    }

    fn joining(&self, state: &Erased) -> Joining {
        (G::EXTRAS.joining)(&table::<G>(state))
    }

    fn blank_note(&self) -> Erased {
        Erased::new(G::Note::default())
    }

    fn tidy_note(&self, state: &Erased, seat: Seat, note: &mut Erased) {
        if *note.get::<G::Note>() != G::Note::default() {
            (G::EXTRAS.tidy_note)(&G::view(state.get(), Viewer::Seat(seat)), note.get_mut());
        }
    }

    fn carry(&self, state: &Erased) -> Value {
        (G::EXTRAS.carry)(state.get())
    }

    fn highlights(&self, state: &Erased, told: &[&Line], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let events: Vec<_> = told.iter().filter_map(|line| line.happening().event()).collect();
        (G::EXTRAS.highlights)(&table::<G>(state), &events, outcome)
    }

    fn line(&self, happening: Happening<()>) -> Option<Line> {
        happening.without_event::<G::Event>().map(Line::new)
    }

    fn upgrade(&self, version: u32, save: &mut Value) -> Result<(), Broken> {
        (G::EXTRAS.upgrade)(version, save)
    }

    fn read_state(&self, state: &Value) -> Result<Erased, BadJson> {
        json::read::<G::State>(state).map(Erased::new)
    }

    fn read_line(&self, line: &Value) -> Result<Line, BadJson> {
        json::read::<Happening<G::Event>>(line).map(Line::new)
    }

    fn read_note(&self, note: &Value) -> Result<Erased, BadJson> {
        json::read::<G::Note>(note).map(Erased::new)
    }

    fn read_action(&self, action: &str) -> Option<Boxed> {
        if const { G::META.bots.is_empty() && !G::META.replays } {
            return None;
        }
        json::parse::<G::Action>(action).ok().map(boxed)
    }

    fn write_action(&self, action: &Boxed) -> Option<String> {
        if const { !G::META.replays } {
            return None;
        }
        serde_json::to_string(action.downcast_ref::<G::Action>()?).ok()
    }
}

impl AnyCx {
    pub fn new(rng: Rng, now: Millis, non_readers: Vec<Seat>) -> Self {
        AnyCx { rng, now, non_readers, was_timed: false, events: Vec::new(), undo_cut: false }
    }

    fn lend<G: Game>(&mut self) -> Cx<G> {
        let mut cx = Cx::new(self.rng.clone(), self.now);
        cx.non_readers = std::mem::take(&mut self.non_readers);
        cx
    }

    fn take_back<G: Game>(&mut self, cx: Cx<G>) {
        (self.rng, self.was_timed, self.undo_cut) = (cx.rng, cx.was_timed.get(), cx.undo_cut);
        for emitted in cx.events {
            self.events.push((emitted.audience, Line::new(Happening::Game(emitted.event))));
        }
    }
}

fn table<G: Game>(state: &Erased) -> G::View {
    G::view(state.get(), Viewer::Table)
}
