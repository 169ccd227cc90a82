//! The [`Game`] that each of the three is. Only this file is generic, so the app has one copy of the rules.

use std::marker::PhantomData;

use rand::SeedableRng;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::moves::took_part;
use super::{Action, Context, Event, Options, State, View, seats, teams};
use crate::kit::seat_set::SeatSet;
use crate::kit::talk::{Draft, Refusal};
use crate::{
    BadSetup, Broken, CarryOver, Cx, Departure, Extras, Game, Highlight, HighlightKind, Highlights, Input, Latecomers,
    Leaving, Meta, Millis, Outcome, Rng, Seat, Setup, Viewer, Waiting,
};

/// What one of the games has of its own.
pub trait Variant: 'static {
    /// See [`Game::META`].
    const META: Meta;
    /// See [`Highlights::KINDS`].
    const HIGHLIGHTS: &'static [HighlightKind];
    /// The one of them that tells the [result](super::Board::result) of a game played together.
    const TOGETHER: HighlightKind;

    /// See [`Game::Options`].
    type Chosen: DeserializeOwned;

    /// The house rules that were chosen, if they fit a table of `seats`.
    fn options(chosen: Self::Chosen, seats: usize) -> Result<Options, BadSetup>;

    /// See [`Highlights::highlights`].
    fn highlights(told: &[&Event]) -> [Option<Highlight>; 2];
}

/// The game that a [`Variant`] describes.
pub struct WordGame<V>(PhantomData<V>);

impl<V: Variant> Game for WordGame<V> {
    const META: Meta = V::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_latecomers().with_carry_over().with_highlights();

    type Options = V::Chosen;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = Draft;

    fn setup(setup: &Setup, chosen: V::Chosen, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        Ok(teams::seat(setup, V::options(chosen, setup.players.len())?, cx))
    }

    fn waiting(state: &State) -> Waiting {
        state.waiting()
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        state.apply(input, cx)
    }

    fn view(state: &State, viewer: Viewer) -> View {
        state.view(viewer)
    }

    fn actions(view: &View) -> Vec<Action> {
        view.actions()
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        state.check(seats)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        state.scramble(viewer, rng);
    }
}

impl<V: Variant> Leaving for WordGame<V> {
    fn departure(table: &View, seat: Seat) -> Option<Departure> {
        seats::foretell(&table.board, seat, &mut Cx::<Self>::new(Rng::seed_from_u64(0), 0))
    }
}

impl<V: Variant> Latecomers for WordGame<V> {
    fn join(state: &mut State, seat: Seat, cx: &mut Cx<Self>) -> bool {
        state.join(seat, cx);
        true
    }
}

impl<V: Variant> CarryOver for WordGame<V> {
    fn carry(state: &State) -> Value {
        teams::carry(state)
    }

    fn reseat_carried(carried: &mut Value, moved: &[Seat]) {
        teams::reseat(carried, moved);
    }

    fn merge_carried(carried: &mut Value, earlier: &Value) {
        teams::keep_best(carried, earlier);
    }
}

impl<V: Variant> Highlights for WordGame<V> {
    const KINDS: &'static [HighlightKind] = V::HIGHLIGHTS;

    fn highlights(View { board, .. }: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let [first, second] = V::highlights(told);
        match board.result().and_then(|result| V::TOGETHER.of(&took_part(board, told), result.into())) {
            Some(together) => [Some(together), first.or(second)],
            None => [first, second],
        }
    }
}

impl<V: Variant> Context for Cx<WordGame<V>> {
    fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    fn now(&self) -> Millis {
        Cx::now(self)
    }

    fn non_readers(&self) -> SeatSet {
        Cx::non_readers(self).collect()
    }

    fn emit(&mut self, audience: Viewer, event: Event) {
        Cx::emit(self, audience, event);
    }

    fn reveal(&mut self, audience: Viewer, event: Event) {
        Cx::reveal(self, audience, event);
    }

    fn cut_undo(&mut self) {
        Cx::cut_undo(self);
    }
}
