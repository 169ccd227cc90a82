//! The abilities: whom each may pick tonight, and what it learns.

use serde::{Deserialize, Serialize};

use super::{Deed, Role, State};
use crate::Seat;
use crate::kit::seat_set::SeatSet;

/// One name to pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ask {
    /// What for.
    pub duty: Role,
    /// Who may be picked.
    pub allowed: SeatSet,
    /// Whether "nobody" will do.
    pub optional: bool,
}

impl State {
    /// Who answers when `duty` is called.
    pub(super) fn holders(&self, duty: Role) -> SeatSet {
        let heir = |role| role == Role::Intern && self.inherited == Some(duty);
        self.board.present & self.those(|role| role == duty || role.clan() == Some(duty) || heir(role))
    }

    /// What `seat` is asked on a passed phone, made up with suspects to everybody's number of picks.
    pub(super) fn asks_in_turn(&self, seat: Seat) -> Vec<Ask> {
        let duties = self.board.calls().into_iter().filter(|&duty| self.holders(duty).contains(seat));
        let mut asks: Vec<Ask> = duties.flat_map(|duty| self.asks(duty, seat)).collect();
        asks.resize(self.board.picks(), Ask { duty: Role::Employee, allowed: self.board.present, optional: true });
        asks
    }

    /// What `duty` asks of `seat` tonight: nothing, if it is spent or has no legal target.
    pub(super) fn asks(&self, duty: Role, seat: Seat) -> Vec<Ask> {
        let (present, night) = (self.board.present, self.board.night());
        let others = present - seat.into();
        let allowed = match duty {
            Role::Intern if night == 1 => others,
            _ if night == 1 => SeatSet::NONE,
            Role::Corrupt | Role::Raider => present - self.holders(duty),
            Role::Hr => present - self.picked(duty, night - 1),
            Role::Head => others - self.picked(duty, night - 1),
            Role::Commercial | Role::Security => others,
            Role::Kickback => present,
            Role::Director | Role::Contractor if !self.is_spent(duty) => present,
            Role::Director | Role::Contractor | Role::Intern | Role::Employee => SeatSet::NONE,
        };
        let names = if duty == Role::Commercial { 2 } else { 1 };
        let optional = !(duty.is_clan() || matches!(duty, Role::Intern | Role::Commercial));
        vec![Ask { duty, allowed, optional }; if allowed.len() < names { 0 } else { names }]
    }

    /// Whether the Director's one dismissal has been used, or the Contractor has had a "no".
    pub(super) fn is_spent(&self, duty: Role) -> bool {
        let is_last = |deed: &Deed| duty == Role::Director || (duty == Role::Contractor && deed.answer == Some(false));
        self.deeds.iter().any(|deed| deed.duty == duty && is_last(deed))
    }

    /// Notes that `by` used `duty` on `picked`, with the answer.
    pub(super) fn perform(&mut self, by: Seat, duty: Role, picked: SeatSet) {
        let (present, hostile) = (self.board.present, self.those(|role| role.clan().is_some()));
        let neighbours = picked.iter().flat_map(|seat| [present.before(seat), present.after(seat)]).flatten();
        let at = if duty == Role::Contractor { picked | neighbours.collect() } else { picked };
        let answer = match duty {
            Role::Commercial => Some((at & hostile).len() != 1),
            Role::Security | Role::Contractor => Some(!(at & hostile).is_empty()),
            _ => None,
        };
        if !at.is_empty() {
            self.deeds.push(Deed { night: self.board.night(), by, duty, at, answer });
        }
    }

    pub(super) fn picked(&self, duty: Role, night: u16) -> SeatSet {
        Deed::fell_on(&self.deeds, duty, night)
    }

    /// The ability of the Intern's mentor, if they are gone and were staff.
    pub(super) fn legacy(&self) -> Option<Role> {
        let mentor = (self.picked(Role::Intern, 1) - self.board.present).only()?;
        Some(self.role(mentor)).filter(|role| role.clan().is_none() && *role != Role::Employee)
    }
}

impl Deed {
    /// Whom `duty` fell on that night. In a clan most picks win, and the latest breaks a tie.
    pub fn fell_on(deeds: &[Deed], duty: Role, night: u16) -> SeatSet {
        let picks = deeds.iter().filter(|deed| deed.duty == duty && deed.night == night).map(|deed| deed.at);
        picks.clone().max_by_key(|&pick| picks.clone().filter(|&other| other == pick).count()).unwrap_or_default()
    }
}
