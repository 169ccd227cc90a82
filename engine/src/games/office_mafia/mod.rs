//! Office Mafia: staff against one or two hostile clans, as its rules page
//! tells it. The roles' order is the original's, and their abilities are this edition's own.
//!
//! `board` holds the public facts, `duties` what each role may do, `view` what is allowed now, and
//! `day` and `night` carry it out.

mod board;
mod check;
mod day;
mod duties;
mod highlights;
mod moves;
mod night;
mod options;
mod role;
#[cfg(test)]
mod tests;
mod view;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub use board::{Ballot, Board, End, Phase};
pub use duties::Ask;
pub use moves::{Action, Deed, Event, Refusal};
pub use options::Options;
pub use role::Role;
pub use view::{Card, View};

use crate::kit::night::{Hosting, Lap};
use crate::kit::seat_set::SeatSet;
use crate::{
    BadSetup, Broken, Cx, Departure, Effect, Extras, Game, Input, Leaving, Meta, Rng, Seat, Setup, Viewer, Waiting,
};

/// The game.
pub struct OfficeMafia;

/// The public facts, the roles, and what was done after hours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Board,
    /// By seat.
    roles: Vec<Role>,
    /// Oldest first. What an ability has left, and whom it may not pick again, follows from them.
    deeds: Vec<Deed>,
    /// The ability that the Intern had taken over by dusk.
    inherited: Option<Role>,
    /// The names that whoever is called has ticked, and not yet confirmed.
    #[serde(default)]
    ticked: Vec<Option<Seat>>,
}

impl Game for OfficeMafia {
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
        let (cast, hosting) = (options.cast(setup.players.len())?, Hosting::of(setup));
        let mut roles = cast.clone();
        roles.shuffle(&mut cx.rng);
        let present = SeatSet::all(cast.len());
        let board = Board {
            hosting,
            rivals: options.rivals,
            talk_minutes: options.talk_minutes,
            cast,
            cards_name_clan: hosting == Hosting::Pass,
            host_sees: false,
            present,
            day: 0,
            starter: Seat(0),
            phase: match hosting {
                Hosting::Middle => Phase::SoundCheck,
                _ => Phase::Deal(Lap::new(present, Seat(0))),
            },
            record: Vec::new(),
        };
        Ok(State { board, roles, deeds: Vec::new(), inherited: None, ticked: Vec::new() })
    }

    fn waiting(state: &State) -> Waiting {
        match state.board.phase {
            Phase::Over(end) => Waiting::over(crate::kit::night::outcome(state.roles.len(), state.winners(end))),
            _ => state.board.waiting(),
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            Input::Act { by, action } => {
                let view = view::view(state, by);
                view.judge(&action)?;
                state.play(&view, action, cx);
            }
            Input::Deadline => state.go_on(cx),
            Input::Leave(seat) if state.board.present.contains(seat) => state.leave(seat, cx),
            Input::Leave(_) | Input::Supply(_) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        view::view(state, viewer)
    }

    fn actions(view: &View) -> Vec<Action> {
        view.actions()
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        check::check(state, seats)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        check::scramble(state, viewer, rng);
    }
}

impl Leaving for OfficeMafia {
    /// A leaver's card is always shown.
    fn departure(table: &View, seat: Seat) -> Option<Departure> {
        table.board.present.contains(seat).then_some(Departure { effect: Effect::Eliminated, reveals: true })
    }
}

impl State {
    fn play(&mut self, view: &View, action: Action, cx: &mut Cx<OfficeMafia>) {
        match action {
            Action::Next => self.go_on(cx),
            Action::Quiet => self.pass_instead(),
            Action::Again => self.call_again(cx),
            Action::Pick(picks) => self.pick(view, &picks, cx),
            Action::Tick(picks) => {
                self.ticked = picks;
                // A tick can't be undone: an undo button would tell the table that somebody had answered the call.
                cx.cut_undo();
            }
            Action::Seen => self.put_down(cx),
            Action::ShowRoles => {
                self.board.host_sees = true;
                cx.announce(Event::RolesSeen);
                cx.cut_undo();
            }
            Action::Extend => self.extend_talk(),
            Action::Nominate { by, nominee } => self.tell(Event::Nominated { by, nominee }, cx),
            Action::Hands(voters) => self.count_hands(voters, cx),
        }
    }

    /// A tap or a deadline ends the part of the game that is on.
    fn go_on(&mut self, cx: &mut Cx<OfficeMafia>) {
        match self.board.phase {
            Phase::SoundCheck => self.board.phase = Phase::Deal(Lap::new(self.board.present, Seat(0))),
            Phase::Deal(_) => self.first_night(cx),
            Phase::Calls(calling) => self.next_call(calling, cx),
            Phase::Night(_) => self.dawn(cx),
            Phase::Morning => self.unless_over(State::begin_talk, cx),
            Phase::Talk(_) => self.board.phase = Phase::Nominations,
            Phase::Nominations => self.next_word(self.board.nominees(), cx),
            Phase::LastWords(speakers) => self.next_word(speakers - self.board.speaker().into_iter().collect(), cx),
            Phase::Verdict(seat) => self.carry_out(seat, cx),
            Phase::Evening => self.unless_over(State::nightfall, cx),
            Phase::Vote(_) | Phase::Over(_) => {}
        }
    }

    fn leave(&mut self, seat: Seat, cx: &mut Cx<OfficeMafia>) {
        self.board.present = self.board.present - seat.into();
        self.tell(Event::Left(seat, self.role(seat)), cx);
        self.void_tonight(seat);
        if self.ticked.contains(&Some(seat)) {
            self.ticked.clear();
        }
        match &mut self.board.phase {
            Phase::Deal(lap) | Phase::Night(lap) => lap.skip(seat.into()),
            _ => self.day_without(seat, cx),
        }
        self.unless_over(|_, _| {}, cx);
    }

    fn dismiss(&mut self, seat: Seat, cx: &mut Cx<OfficeMafia>) {
        self.board.present = self.board.present - seat.into();
        self.tell(Event::Dismissed(seat, self.role(seat)), cx);
    }

    fn tell(&mut self, event: Event, cx: &mut Cx<OfficeMafia>) {
        self.board.record.push(event);
        cx.announce(event);
    }

    /// The end waits until the table has seen the cards that bring it about.
    fn unless_over(&mut self, go_on: fn(&mut State, &mut Cx<OfficeMafia>), cx: &mut Cx<OfficeMafia>) {
        let present = self.board.present;
        let rules = |end: &End| (self.winners(*end) & present).len() * 2 > present.len();
        let hostile_ends = if self.board.rivals { &[End::Corrupt, End::Raiders][..] } else { &[End::Hostile] };
        let end = if present.is_empty() {
            Some(End::Draw)
        } else if self.winners(End::Staff).covers(present) {
            Some(End::Staff)
        } else {
            hostile_ends.iter().copied().find(rules)
        };
        let Some(end) = end else { return go_on(self, cx) };
        self.board.phase = Phase::Over(end);
        cx.cut_undo();
    }

    fn winners(&self, end: End) -> SeatSet {
        self.those(|role| match end {
            End::Staff => role.clan().is_none(),
            End::Hostile => role.clan().is_some(),
            End::Corrupt => role.clan() == Some(Role::Corrupt),
            End::Raiders => role.clan() == Some(Role::Raider),
            End::Draw => false,
        })
    }

    fn role(&self, seat: Seat) -> Role {
        self.roles[seat.index()]
    }

    /// The players with a `wanted` role, present or not.
    fn those(&self, wanted: impl Fn(Role) -> bool) -> SeatSet {
        Seat::all(self.roles.len()).filter(|&seat| wanted(self.role(seat))).collect()
    }
}
