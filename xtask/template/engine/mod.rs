//! Game Template, as its rules page tells it: everybody is dealt a secret number, and may swap it once.
//! The highest wins.

#[cfg(test)]
mod tests;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    BadSetup, Broken, Cx, Departure, Effect, Extras, Game, Input, Leaving, Meta, OptionSpec, OptionValue, Outcome,
    Passing, Prompt, PromptKind, Rng, Seat, Setup, Viewer, Waiting,
};

/// The game.
pub struct GameTemplate;

/// A field for each of [`Meta::options`].
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    highest: u8,
}

/// Everything, secrets included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    highest: u8,
    statuses: Vec<Status>,
    numbers: Vec<u8>,
}

/// How far a player has got. Everybody knows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    /// Their turn is still to come.
    Undecided,
    /// They have kept or swapped.
    Decided,
    /// They have left the game.
    Away,
}

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The viewer's own, if they have one.
    pub seat: Option<Seat>,
    /// By seat.
    pub statuses: Vec<Status>,
    /// By seat: the viewer's own number, and at the end everybody's.
    pub numbers: Vec<Option<u8>>,
}

/// A player's move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Stay with the number that was dealt.
    Keep,
    /// Draw another.
    Swap,
}

/// What players are told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// To everybody.
    Chose(Seat, Action),
    /// To the player who swapped, and nobody else.
    Drew(u8),
    /// To everybody.
    Left(Seat),
}

/// Why an input isn't allowed.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// The game isn't waiting for it.
    NotNow,
}

/// Whose turn it is, unless the game is over.
pub fn mover(statuses: &[Status]) -> Option<Seat> {
    let playing = statuses.iter().filter(|&&status| status != Status::Away).count();
    Seat::all(statuses.len()).find(|seat| playing > 1 && statuses[seat.index()] == Status::Undecided)
}

impl Game for GameTemplate {
    const META: Meta = Meta {
        best_with: 3..=6,
        minutes: |plan| plan.players() / 2.0,
        passing: |_| Passing::EachRound,
        options: &[OptionSpec::choice("highest", &[OptionValue::Number(6), OptionValue::Number(20)], 0)],
        ..Meta::new("game-template", 2..=8)
    };
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, Options { highest }: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        let numbers = setup.players.iter().map(|_| cx.rng.random_range(1..=highest)).collect();
        Ok(State { highest, statuses: vec![Status::Undecided; setup.players.len()], numbers })
    }

    fn waiting(state: &State) -> Waiting {
        if let Some(seat) = mover(&state.statuses) {
            return Waiting::on([Prompt::private(PromptKind::Turn, seat)]);
        }
        let merit = |(&status, &number)| (status != Status::Away).then_some(number);
        Waiting::over(Outcome::ranked(&state.statuses.iter().zip(&state.numbers).map(merit).collect::<Vec<_>>()))
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Act { by: Viewer::Seat(seat), action } if mover(&state.statuses) == Some(seat) => {
                state.statuses[seat.index()] = Status::Decided;
                // No view keeps which choice it was, so the leak test has to know that telling it is meant.
                cx.reveal(Viewer::Table, Event::Chose(seat, action));
                if action == Action::Swap {
                    state.numbers[seat.index()] = cx.rng.random_range(1..=state.highest);
                    cx.emit(Viewer::Seat(seat), Event::Drew(state.numbers[seat.index()]));
                    cx.cut_undo();
                }
            }
            Input::Leave(seat) if Self::departure(&Self::view(state, Viewer::Table), seat).is_some() => {
                state.statuses[seat.index()] = Status::Away;
                cx.announce(Event::Left(seat));
            }
            _ => return Err(Refusal::NotNow),
        }
        // The end shows every number, so there is no going back from it.
        if mover(&state.statuses).is_none() {
            cx.cut_undo();
        }
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let is_over = mover(&state.statuses).is_none();
        let known = |seat: Seat| (is_over || viewer.seat() == Some(seat)).then(|| state.numbers[seat.index()]);
        let numbers = Seat::all(state.numbers.len()).map(known).collect();
        View { seat: viewer.seat(), statuses: state.statuses.clone(), numbers }
    }

    fn actions(view: &View) -> Vec<Action> {
        let is_asked = view.seat.is_some() && view.seat == mover(&view.statuses);
        if is_asked { vec![Action::Keep, Action::Swap] } else { Vec::new() }
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        Broken::unless(state.statuses.len() == seats && state.numbers.len() == seats, "every seat has a number")?;
        Broken::unless(state.numbers.iter().all(|number| (1..=state.highest).contains(number)), "numbers are in range")
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        let is_over = mover(&state.statuses).is_none();
        for seat in Seat::all(state.numbers.len()).filter(|&seat| !is_over && viewer.seat() != Some(seat)) {
            state.numbers[seat.index()] = rng.random_range(1..=state.highest);
        }
    }
}

impl Leaving for GameTemplate {
    fn departure(table: &View, seat: Seat) -> Option<Departure> {
        mover(&table.statuses)?;
        let mut after = table.statuses.clone();
        *after.get_mut(seat.index()).filter(|status| **status != Status::Away)? = Status::Away;
        Some(match mover(&after) {
            Some(_) => Effect::PlayGoesOn.quietly(),
            None => Departure { effect: Effect::GameEnds, reveals: true },
        })
    }
}
