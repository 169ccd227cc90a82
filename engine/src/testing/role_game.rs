//! For the tests of games with special roles: a table with a chosen deal, and the parts of a game as each of the
//! three ways plays them.

use serde_json::json;

use super::hidden_roles::{Changes, Table, seat_set, setup};
use crate::kit::night::Hosting;
use crate::kit::night::role_game::Action::*;
use crate::kit::night::role_game::{Ask, Board, Card, Event, Phase, Role, RoleGame};
use crate::kit::seat_set::SeatSet;
use crate::{Millis, Seat, Viewer};

/// Abilities used in one night, each with a name. The Commercial director's comes twice.
pub type Plan<'a> = &'a [(Role, Seat)];

impl<G: RoleGame> Table<G> {
    /// Ten players before anybody has seen a card. `roles` start from Anna, and the rest have no ability.
    pub fn dealt(way: Hosting, roles: &[Role], changes: Changes) -> Self {
        let mut roles = roles.to_vec();
        roles.resize(10, G::SETTING.plain_role());
        Table::rigged(setup::<G>(way, roles.len(), changes), |state| {
            state["roles"] = json!(roles);
            roles.sort();
            state["board"]["cast"] = json!(roles);
        })
    }

    /// The deal and the introductions.
    #[track_caller]
    pub fn first_night(&mut self, plan: Plan) -> &mut Self {
        self.follow(plan);
        self
    }

    /// From the morning to the nominations.
    #[track_caller]
    pub fn discuss(&mut self) -> &mut Self {
        self.tap(Next).tap(Next)
    }

    /// From the morning to the vote, with each nominee named by the next player present.
    #[track_caller]
    pub fn put_up(&mut self, nominees: &[Seat]) -> &mut Self {
        self.discuss();
        for &nominee in nominees {
            self.tap(Nominate { by: self.board().present.after(nominee).unwrap(), nominee });
        }
        (0..=nominees.len()).fold(self, |table, _| table.tap(Next))
    }

    #[track_caller]
    pub fn hands(&mut self, voters: &[Seat]) -> &mut Self {
        self.tap(Hands(seat_set(voters)))
    }

    /// From the morning to the evening, with everybody voting against this player.
    #[track_caller]
    pub fn vote_out(&mut self, seat: Seat) -> &mut Self {
        let voters = self.put_up(&[seat]).board().voters();
        self.tap(Hands(voters)).tap(Next)
    }

    /// On to the start of the night, through a day with no nominees if it is still morning.
    #[track_caller]
    pub fn dusk(&mut self) -> &mut Self {
        if self.phase() == Phase::Morning {
            self.put_up(&[]);
        }
        self.tap(Next)
    }

    /// On to the next morning.
    #[track_caller]
    pub fn night(&mut self, plan: Plan) -> &mut Self {
        self.dusk().follow(plan);
        self
    }

    /// Plays a night, and returns whom `duty` could pick in it.
    #[track_caller]
    pub fn choice_of(&mut self, duty: Role, plan: Plan) -> SeatSet {
        self.dusk().follow(plan).iter().filter(|ask| ask.duty == duty).flat_map(|ask| ask.allowed.iter()).collect()
    }

    /// Plays on to the morning, and returns all that was asked. Whoever isn't in the plan picks nobody.
    #[track_caller]
    pub fn follow(&mut self, plan: Plan) -> Vec<Ask> {
        let mut asked = Vec::new();
        while self.phase() != Phase::Morning {
            asked.extend(self.turn(plan));
        }
        for (duty, _) in plan {
            assert!(asked.iter().any(|ask| ask.duty == *duty), "{duty:?} was never asked");
        }
        asked
    }

    /// One player's turn with the phone, one call, or one step between them.
    #[track_caller]
    pub fn turn(&mut self, plan: Plan) -> Vec<Ask> {
        let (asks, before) = (self.asks(), self.phase());
        if !asks.is_empty() {
            let mut unused = plan.to_vec();
            let pick = |ask: &Ask| Some(unused.remove(unused.iter().position(|(duty, _)| *duty == ask.duty)?).1);
            self.tap(Pick(asks.iter().map(pick).collect()));
        }
        match before {
            Phase::Calls(_) if self.phase() != before => self,
            Phase::Calls(_) if self.board().hosting == Hosting::Middle => self.wait(),
            _ if self.passed_to().is_some() => self.tap(Seen),
            _ => self.tap(Next),
        };
        asks
    }

    /// Follows the plan until `duty` is asked for.
    #[track_caller]
    pub fn until(&mut self, duty: Role, plan: Plan) -> &mut Self {
        while !self.asks().iter().any(|ask| ask.duty == duty) {
            assert_ne!(self.phase(), Phase::Morning, "{duty:?} was never asked");
            self.turn(plan);
        }
        self
    }

    /// Plays a called night to its end, and returns each call with the time that it is given.
    #[track_caller]
    pub fn calls(&mut self, plan: Plan) -> Vec<(Role, Option<Millis>)> {
        let mut calls = Vec::new();
        while self.phase() != Phase::Morning {
            calls.extend(self.board().called().map(|role| (role, self.time_left())));
            self.turn(plan);
        }
        calls
    }

    /// These players leave, to bring an ending nearer.
    #[track_caller]
    pub fn without(&mut self, seats: &[Seat]) -> &mut Self {
        seats.iter().fold(self, |table, &seat| table.leave(seat))
    }

    /// What whoever is prompted has to pick.
    pub fn asks(&self) -> Vec<Ask> {
        self.prompted().map(|viewer| self.view(viewer).asks).unwrap_or_default()
    }

    pub fn board(&self) -> Board {
        self.view(Viewer::Table).board
    }

    pub fn phase(&self) -> Phase {
        self.board().phase
    }

    /// What the table has been told since dawn.
    pub fn news(&self) -> Vec<Event> {
        self.board().today().to_vec()
    }

    pub fn latest(&self) -> Event {
        *self.events().last().unwrap()
    }

    pub fn card(&self, seat: Seat) -> Card {
        self.view(Viewer::Seat(seat)).card.unwrap()
    }

    /// What this player has learnt, oldest first.
    pub fn answers(&self, seat: Seat) -> Vec<bool> {
        self.view(Viewer::Seat(seat)).deeds.iter().filter_map(|deed| deed.answer).collect()
    }
}
