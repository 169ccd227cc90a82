//! Mafia as the school plays it, with no special roles: its rules page.
//!
//! `board` holds the public facts, `view` says what may be done, `day` and `night` carry it out.

mod board;
mod check;
mod day;
mod highlights;
mod moves;
mod night;
mod options;
#[cfg(test)]
mod tests;
mod view;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

pub use board::{Board, Eclipse, End, Phase};
pub use moves::{Action, Event, Refusal, Shot, Three};
use options::usual_mafia;
pub use options::{Options, Rules};
pub use view::{Card, View};

use crate::kit::night::{Hosting, Lap};
use crate::kit::seat_set::SeatSet;
use crate::{
    BadSetup, Broken, Cx, Departure, Effect, Extras, Game, Input, Leaving, Meta, Rng, Seat, Setup, Viewer, Waiting,
};

/// The game.
pub struct Mafia;

/// The public facts, the roles, and what was done in the dark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// The mafia, the dead among them.
    mafia: SeatSet,
    /// What each player ordered at the deal, in turn. The first by a mafioso is the clan's plan.
    #[serde(default)]
    orders: Vec<(Seat, Three)>,
    /// The shots since the last dusk.
    shots: Vec<Shot>,
    /// The shots before the last dusk.
    #[serde(default)]
    past: Vec<night::Volley>,
    /// Those who were caught peeking, and whom lightning strikes when the light returns.
    caught: SeatSet,
    /// Those who were alive at dusk.
    dusk: SeatSet,
}

impl Game for Mafia {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_highlights();

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        let (seats, hosting) = (setup.players.len(), Hosting::of(setup));
        let (everybody, told) = (SeatSet::all(seats), options.mafia(seats)?);
        let count = told.map_or_else(|| usual_mafia(seats) - 1 + cx.rng.random_range(0..3), usize::from);
        let board = Board {
            rules: options.rules(),
            hosting,
            seats: seats as u8,
            dealt: told,
            cards_name_mafia: hosting == Hosting::Pass,
            host_sees: false,
            living: everybody,
            day: 0,
            volleys: 0,
            calm: 0,
            starter: Seat(0),
            talk_until: None,
            phase: match hosting {
                Hosting::Middle => Phase::SoundCheck,
                _ => Phase::Deal(Lap::new(everybody, Seat(0))),
            },
            record: Vec::new(),
        };
        let mafia = everybody.iter().sample(&mut cx.rng, count).into_iter().collect();
        let (orders, shots, past) = (Vec::new(), Vec::new(), Vec::new());
        Ok(State { board, mafia, orders, shots, past, caught: SeatSet::NONE, dusk: everybody })
    }

    fn waiting(state: &State) -> Waiting {
        match state.board.phase {
            Phase::Over(end) => Waiting::over(crate::kit::night::outcome(state.board.seats.into(), state.winners(end))),
            _ => state.board.waiting(),
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Act { by, action } => {
                state.board.judge(by, action)?;
                state.play(action, cx);
            }
            Input::Deadline => state.time_is_up(cx),
            Input::Leave(seat) if state.board.living.contains(seat) => state.leave(seat, cx),
            Input::Leave(_) | Input::Supply(_) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        view::view(state, viewer)
    }

    fn actions(view: &View) -> Vec<Action> {
        view.board.actions(view.viewer)
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        check::check(state, seats)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        check::scramble(state, viewer, rng);
    }
}

impl Leaving for Mafia {
    fn departure(table: &View, seat: Seat) -> Option<Departure> {
        let departure = Departure { effect: Effect::Eliminated, reveals: table.board.leaving_is_final() };
        table.board.living.contains(seat).then_some(departure)
    }
}

impl State {
    fn play(&mut self, action: Action, cx: &mut Cx<Mafia>) {
        let board = &mut self.board;
        match action {
            Action::Next => self.go_on(cx),
            Action::Quiet => {
                (board.hosting, board.cards_name_mafia) = (Hosting::Pass, true);
                board.phase = Phase::Deal(Lap::new(board.living, Seat(0)));
            }
            Action::Again => self.call_again(cx),
            Action::Shoot(targets) => self.shoot(targets, cx),
            Action::Order(names) => self.order(names, cx),
            Action::Hands(hands) => self.record_hands(hands),
            Action::Mend { at, hands } => self.set_hands(at, hands),
            Action::Seen => self.put_down(cx),
            Action::ShowRoles => {
                board.host_sees = true;
                cx.announce(Event::RolesSeen);
                cx.cut_undo();
            }
            Action::Strike(seat) if board.eyes_are_closed() => self.caught = self.caught | seat.into(),
            Action::Pardon(seat) => self.caught = self.caught - seat.into(),
            Action::Strike(seat) => {
                // Lightning can't be undone: the game going on tells the table that its victim wasn't the last mafioso.
                cx.cut_undo();
                self.remove(seat, Event::Struck(seat), cx);
                self.unless_over(State::eclipse_after_round, cx);
            }
            Action::Ask => self.tell_of_shots(cx),
            Action::Propose(seat) => board.phase = Phase::Vote(seat),
            Action::Verdict(carried) => self.count_hands(carried, cx),
            Action::Round => self.begin_round(cx),
            Action::Will { by, about } => self.tell(Event::Will { by, about }, cx),
            Action::TakeOver => self.take_over(cx),
            Action::Declare => self.end(if self.living_mafia().is_empty() { End::Honest } else { End::FalseDawn }, cx),
            Action::Draw => self.end(End::Draw, cx),
        }
    }

    fn go_on(&mut self, cx: &mut Cx<Mafia>) {
        match self.board.phase {
            Phase::SoundCheck => self.board.phase = Phase::Deal(Lap::new(self.board.living, Seat(0))),
            Phase::Deal(_) => self.unless_over(State::first_night, cx),
            Phase::Meeting(calling) => self.next_call(calling, cx),
            Phase::Morning => self.unless_over(State::begin_day, cx),
            Phase::Evening(_) => self.unless_over(State::nightfall, cx),
            Phase::Night(_) => self.dawn(cx),
            Phase::Eclipse(_, eclipse) => self.count_eclipse(eclipse, cx),
            Phase::Talk | Phase::Vote(_) | Phase::Round(_) | Phase::Over(_) => {}
        }
    }

    fn time_is_up(&mut self, cx: &mut Cx<Mafia>) {
        match self.board.phase {
            Phase::Meeting(calling) => self.next_call(calling, cx),
            _ => self.begin_round(cx),
        }
    }

    /// While leaving can be undone the end isn't checked, or undo would ask whether this was the last mafioso.
    fn leave(&mut self, seat: Seat, cx: &mut Cx<Mafia>) {
        let is_final = self.board.leaving_is_final();
        self.remove(seat, Event::Left(seat), cx);
        if is_final { self.unless_over(State::eclipse_after_round, cx) } else { self.eclipse_after_round(cx) }
    }

    /// A death out of turn: by lightning, or by leaving.
    fn remove(&mut self, seat: Seat, how: Event, cx: &mut Cx<Mafia>) {
        self.kill(seat, how, cx);
        let (board, gone) = (&mut self.board, SeatSet::from(seat));
        match &mut board.phase {
            Phase::Vote(accused) if *accused == seat => board.phase = Phase::Talk,
            Phase::Deal(lap) | Phase::Night(lap) | Phase::Round(lap) => lap.skip(gone),
            Phase::Eclipse(lap, eclipse) => {
                eclipse.candidates = eclipse.candidates - gone;
                // With one candidate there is nothing left to shoot for.
                lap.skip(if eclipse.candidates.len() < 2 { lap.left } else { gone });
            }
            _ => {}
        }
    }

    fn kill(&mut self, seat: Seat, how: Event, cx: &mut Cx<Mafia>) {
        self.board.living = self.board.living - seat.into();
        self.board.calm = 0;
        self.tell(how, cx);
        if self.board.rules.open_roles {
            self.tell(Event::Unmasked { seat, mafia: self.mafia.contains(seat) }, cx);
            cx.cut_undo();
        }
    }

    fn tell(&mut self, event: Event, cx: &mut Cx<Mafia>) {
        self.board.record.push(event);
        cx.announce(event);
    }

    /// The end waits for the last word and the morning's news, and so can't tell what a slip would do.
    fn unless_over(&mut self, go_on: fn(&mut State, &mut Cx<Mafia>), cx: &mut Cx<Mafia>) {
        let (rules, mafia) = (self.board.rules, self.living_mafia().len());
        let honest = self.board.living.len() - mafia;
        match (mafia, honest) {
            (0, 0) => self.end(End::Draw, cx),
            (0, _) if !rules.no_end || honest == 1 => self.end(End::Honest, cx),
            _ if honest == 0 || (rules.outnumber && mafia > honest) => self.end(End::Mafia, cx),
            _ => go_on(self, cx),
        }
    }

    fn end(&mut self, end: End, cx: &mut Cx<Mafia>) {
        self.board.phase = Phase::Over(end);
        cx.cut_undo();
    }

    fn living_mafia(&self) -> SeatSet {
        self.mafia & self.board.living
    }

    fn plan(&self) -> Option<Three> {
        self.orders.iter().find(|(by, _)| self.mafia.contains(*by)).map(|&(_, names)| names)
    }

    fn winners(&self, end: End) -> SeatSet {
        match end {
            End::Honest => self.board.everybody() - self.mafia,
            End::Mafia | End::FalseDawn => self.mafia,
            End::Draw => SeatSet::NONE,
        }
    }
}
