//! The rules that Office Mafia and Town Mafia share: special roles that act by night, and nominations and an open
//! vote by day. A game brings its options and deals a cast of its own [`Setting`]. Nothing here is generic, so the
//! app has it once. To be "dismissed" is to be put out of the game, which in town is to be killed.
//!
//! `board` holds the public facts, `duties` what each role may do, `view` what is allowed now, `day` and `night`
//! carry it out, and `ending` says who has won.

mod board;
mod casting;
mod check;
mod context;
mod day;
mod duties;
mod ending;
mod moves;
mod night;
mod role;
mod view;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub use board::{Ballot, Board, Phase};
pub(crate) use casting::{CASTING, Casting, USUAL};
use context::Context;
pub use duties::Ask;
pub use ending::End;
pub use moves::{Action, Deed, Event, Refusal};
pub use role::{Role, Setting};
pub use view::{Card, View};

use crate::kit::night::Lap;
use crate::kit::seat_set::SeatSet;
use crate::{Game, Input, Rng, Seat, Waiting};

/// A game that is played by these rules.
pub trait RoleGame: Game<State = State, Action = Action, Event = Event, View = View, Refusal = Refusal> {
    /// Whose roles it deals.
    const SETTING: Setting;
}

/// The public facts, the roles, and what was done by night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) board: Board,
    /// By seat.
    roles: Vec<Role>,
    /// Oldest first. What an ability has left, and whom it may not pick again, follows from them.
    pub(crate) deeds: Vec<Deed>,
    /// The ability that the Intern had taken over by dusk.
    inherited: Option<Role>,
    /// The names that whoever is called has ticked, and not yet confirmed.
    #[serde(default)]
    ticked: Vec<Option<Seat>>,
}

impl State {
    /// Deals the cast of a [new](Board::new) board.
    pub(crate) fn deal(board: Board, rng: &mut Rng) -> State {
        let mut roles = board.cast.clone();
        roles.shuffle(rng);
        State { board, roles, deeds: Vec::new(), inherited: None, ticked: Vec::new() }
    }

    pub(crate) fn waiting(&self) -> Waiting {
        match self.board.phase {
            Phase::Over(end) => Waiting::over(super::outcome(self.roles.len(), self.winners(end))),
            _ => self.board.waiting(),
        }
    }

    pub(crate) fn apply(&mut self, input: Input<Action>, cx: &mut dyn Context) -> Result<(), Refusal> {
        match input {
            Input::Act { by, action } => {
                let view = self.view(by);
                view.judge(&action)?;
                self.play(&view, action, cx);
            }
            Input::Deadline => self.go_on(cx),
            Input::Leave(seat) if self.board.present.contains(seat) => self.leave(seat, cx),
            Input::Leave(_) | Input::Supply(_) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn play(&mut self, view: &View, action: Action, cx: &mut dyn Context) {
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
    fn go_on(&mut self, cx: &mut dyn Context) {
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

    fn leave(&mut self, seat: Seat, cx: &mut dyn Context) {
        self.board.present = self.board.present - seat.into();
        self.tell(self.open_card(seat).map_or(Event::LeftUnseen(seat), |role| Event::Left(seat, role)), cx);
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

    fn dismiss(&mut self, seat: Seat, cx: &mut dyn Context) {
        self.board.present = self.board.present - seat.into();
        self.tell(self.open_card(seat).map_or(Event::DismissedUnseen(seat), |role| Event::Dismissed(seat, role)), cx);
    }

    /// What the table is shown of a player who goes.
    fn open_card(&self, seat: Seat) -> Option<Role> {
        (!self.board.secret_roles).then(|| self.role(seat))
    }

    fn tell(&mut self, event: Event, cx: &mut dyn Context) {
        self.board.record.push(event);
        cx.announce(event);
    }

    pub(crate) fn role(&self, seat: Seat) -> Role {
        self.roles[seat.index()]
    }

    /// The players with a `wanted` role, present or not.
    pub(crate) fn those(&self, wanted: impl Fn(Role) -> bool) -> SeatSet {
        Seat::all(self.roles.len()).filter(|&seat| wanted(self.role(seat))).collect()
    }
}
