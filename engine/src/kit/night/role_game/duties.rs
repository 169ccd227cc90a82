//! The abilities: whom each may pick tonight, and what it learns.

use serde::{Deserialize, Serialize};

use super::{Deed, Phase, Role, State};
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
    pub(crate) fn holders(&self, duty: Role) -> SeatSet {
        let heir = |role| role == Role::Intern && self.inherited == Some(duty);
        self.board.present & self.those(|role| role == duty || role.clan() == Some(duty) || heir(role))
    }

    /// What `seat` is asked on a passed phone, made up with suspects to everybody's number of picks.
    pub(super) fn asks_in_turn(&self, seat: Seat) -> Vec<Ask> {
        let duties = self.board.calls().into_iter().filter(|&duty| self.holders(duty).contains(seat));
        let mut asks: Vec<Ask> = duties.flat_map(|duty| self.asks(duty, seat)).collect();
        let suspicion = Ask { duty: self.board.setting().plain_role(), allowed: self.board.present, optional: true };
        asks.resize(self.board.picks(), suspicion);
        asks
    }

    /// What `duty` asks of `seat` tonight: nothing, if it is spent or has no legal target.
    pub(super) fn asks(&self, duty: Role, seat: Seat) -> Vec<Ask> {
        let (present, night) = (self.board.present, self.board.night());
        let others = present - seat.into();
        let allowed = match duty {
            Role::Intern if night == 1 => others,
            _ if night == 1 => SeatSet::NONE,
            Role::Corrupt | Role::Raider | Role::Mafioso | Role::Maniac => present - self.holders(duty),
            Role::Doctor if self.has_saved_self() => others - self.picked(duty, night - 1),
            Role::Hr | Role::Doctor => present - self.picked(duty, night - 1),
            Role::Head => others - self.picked(duty, night - 1),
            Role::Commercial | Role::Security | Role::Don | Role::Detective => others,
            Role::Kickback => present,
            Role::Director | Role::Contractor if !self.is_spent(duty) => present,
            Role::Director | Role::Contractor | Role::Intern | Role::Employee | Role::Citizen => SeatSet::NONE,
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

    fn has_saved_self(&self) -> bool {
        self.deeds.iter().any(|deed| deed.duty == Role::Doctor && deed.at.contains(deed.by))
    }

    /// Notes that `by` used `duty` on `picked`, with the answer.
    pub(super) fn perform(&mut self, by: Seat, duty: Role, picked: SeatSet) {
        let (present, hostile) = (self.board.present, self.those(|role| role.clan().is_some()));
        let neighbours = picked.iter().flat_map(|seat| [present.before(seat), present.after(seat)]).flatten();
        let at = if duty == Role::Contractor { picked | neighbours.collect() } else { picked };
        let answer = match duty {
            Role::Commercial => Some((at & hostile).len() != 1),
            Role::Security | Role::Contractor => Some(!(at & hostile).is_empty()),
            Role::Detective => Some(at.iter().any(|seat| self.role(seat).clan() == Some(Role::Mafioso))),
            Role::Don => Some(at.iter().any(|seat| self.role(seat) == Role::Detective)),
            _ => None,
        };
        // A clan that is called makes one pick together, and sees to the Don's last word itself.
        let settles = duty.is_clan() && self.role(by) == Role::Don && matches!(self.board.phase, Phase::Night(_));
        if !at.is_empty() {
            self.deeds.push(Deed { night: self.board.night(), by, duty, at, answer, settles });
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
    /// Whom `duty` fell on that night. In a clan the Don's pick wins, or else most picks, and the latest breaks a tie.
    pub fn fell_on(deeds: &[Deed], duty: Role, night: u16) -> SeatSet {
        let picks = deeds.iter().filter(|deed| deed.duty == duty && deed.night == night);
        let weight = |pick: &&Deed| (pick.settles, picks.clone().filter(|other| other.at == pick.at).count());
        picks.clone().max_by_key(weight).map_or(SeatSet::NONE, |pick| pick.at)
    }

    fn any_fell_on(deeds: &[Deed], duties: &[Role], night: u16) -> SeatSet {
        duties.iter().flat_map(|&duty| Deed::fell_on(deeds, duty, night).iter()).collect()
    }

    /// Whom anybody meant to dismiss that night.
    pub fn attacked(deeds: &[Deed], night: u16) -> SeatSet {
        Deed::any_fell_on(deeds, &[Role::Corrupt, Role::Raider, Role::Director, Role::Mafioso, Role::Maniac], night)
    }

    /// Who was safe from that.
    pub fn shielded(deeds: &[Deed], night: u16) -> SeatSet {
        Deed::any_fell_on(deeds, &[Role::Hr, Role::Doctor], night)
    }
}
