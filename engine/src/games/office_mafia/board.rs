//! The public facts.

use serde::{Deserialize, Serialize};

use super::{Event, Role};
use crate::kit::night::{Calling, Hosting, Lap};
use crate::kit::seat_set::SeatSet;
use crate::{Millis, Prompt, PromptKind, Seat, Viewer, Waiting};

/// All that everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// Who runs the night.
    pub hosting: Hosting,
    /// Each clan plays for itself.
    pub rivals: bool,
    /// How long a discussion lasts.
    pub talk_minutes: u8,
    /// The roles that were dealt, in calling order.
    pub cast: Vec<Role>,
    /// The first night is folded into the deal.
    pub cards_name_clan: bool,
    /// The host has chosen to know the roles.
    pub host_sees: bool,
    /// Who still works here.
    pub present: SeatSet,
    /// From 1; 0 until the first morning.
    pub day: u16,
    /// Who had the phone first last night.
    pub starter: Seat,
    /// What is going on.
    pub phase: Phase,
    /// Every event so far: the public record.
    pub record: Vec<Event>,
}

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The table finds out whether it can hear the phone.
    SoundCheck,
    /// Each player is shown their card.
    Deal(Lap),
    /// A night on a passed phone.
    Night(Lap),
    /// A night that the phone or a host calls; see `Board::calls`.
    HandOff(Calling),
    /// The night's news.
    Morning,
    /// The discussion, until this time.
    Talk(Millis),
    /// Players name candidates for dismissal.
    Nominations,
    /// These nominees have yet to speak.
    LastWords(SeatSet),
    /// The open vote.
    Vote(Ballot),
    /// The vote has fallen on this player, whose card isn't shown yet.
    Verdict(Seat),
    /// The day's outcome.
    Evening,
    /// The game is over.
    Over(End),
}

/// One round of voting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    /// Who is voted on.
    pub nominees: SeatSet,
    /// Those of them whose hands have yet to be counted.
    pub left: SeatSet,
    /// It follows a tie.
    pub second: bool,
    /// A nominee has left, so the others are gone through again for whoever has a vote to give.
    #[serde(default)]
    pub reopened: bool,
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// No hostile player is left.
    Staff,
    /// Both clans together.
    Hostile,
    /// The Corrupt alone, when the clans are rivals.
    Corrupt,
    /// The Raiders alone, when the clans are rivals.
    Raiders,
    /// Nobody is left.
    Draw,
}

impl Board {
    /// The number of the night that is on, or that comes next.
    pub fn night(&self) -> u16 {
        self.day.saturating_add(1)
    }

    /// What is called every night, in order: each role that was dealt, still present or not.
    pub(crate) fn calls(&self) -> Vec<Role> {
        let mut calls: Vec<Role> = self.cast.iter().flat_map(|&role| role.clan().into_iter().chain([role])).collect();
        calls.retain(|&role| role != Role::Employee);
        calls.sort();
        calls.dedup();
        calls
    }

    /// The role whose eyes are open.
    pub fn called(&self) -> Option<Role> {
        match self.phase {
            Phase::HandOff(Calling { call, awake: true, .. }) => self.calls().get(usize::from(call)).copied(),
            _ => None,
        }
    }

    /// How many names everybody picks on a passed phone: as many as the busiest role needs.
    pub fn picks(&self) -> usize {
        let dealt = |role| self.cast.contains(&role);
        match self.day {
            0 => usize::from(self.cards_name_clan && dealt(Role::Intern)),
            _ => 1 + usize::from(dealt(Role::Kickback) || dealt(Role::Commercial)),
        }
    }

    /// The card of a player who is gone.
    pub fn shown(&self, seat: Seat) -> Option<Role> {
        self.record.iter().find_map(|event| match *event {
            Event::Dismissed(gone, role) | Event::Left(gone, role) if gone == seat => Some(role),
            _ => None,
        })
    }

    /// How many of `clan` still work here, as anybody can tell from the cast and the cards shown.
    pub fn members(&self, clan: Role) -> usize {
        let is_member = |role: &Role| role.clan() == Some(clan);
        let gone = Seat::all(self.cast.len()).filter_map(|seat| self.shown(seat)).filter(is_member).count();
        self.cast.iter().copied().filter(is_member).count().saturating_sub(gone)
    }

    /// What has happened since dawn, the night's news included.
    pub fn today(&self) -> &[Event] {
        let dawn = self.record.iter().rposition(|event| matches!(event, Event::Morning(_)));
        &self.record[dawn.map_or(self.record.len(), |dawn| dawn + 1)..]
    }

    /// Today's nominations in order, each as who made it and of whom.
    pub(crate) fn nominations(&self) -> impl Iterator<Item = (Seat, Seat)> {
        self.today().iter().filter_map(|event| match *event {
            Event::Nominated { by, nominee } => Some((by, nominee)),
            _ => None,
        })
    }

    /// Today's nominees who are still here.
    pub fn nominees(&self) -> SeatSet {
        self.present & self.nominations().map(|(_, nominee)| nominee).collect()
    }

    /// Who hasn't nominated today.
    pub fn nominators(&self) -> SeatSet {
        self.present - self.nominations().map(|(by, _)| by).collect()
    }

    /// The nominee who has the floor, or is being voted on.
    pub fn speaker(&self) -> Option<Seat> {
        let (Phase::LastWords(left) | Phase::Vote(Ballot { left, .. })) = self.phase else { return None };
        self.nominations().map(|(_, nominee)| nominee).find(|&nominee| left.contains(nominee))
    }

    /// Who can't vote today.
    pub fn silenced(&self) -> Option<Seat> {
        self.today().iter().find_map(|event| match *event {
            Event::Silenced(seat) => Some(seat),
            _ => None,
        })
    }

    /// The hands so far in the latest round of voting, each with its nominee.
    fn votes(&self) -> impl Iterator<Item = (Seat, SeatSet)> {
        let round = self.today().iter().rev().take_while(|event| !matches!(event, Event::Tie(_)));
        round.filter_map(|event| match *event {
            Event::Voted { nominee, voters } => Some((nominee, voters)),
            _ => None,
        })
    }

    /// How many hands `nominee` has had in this round, once they have been asked for.
    pub fn hands(&self, nominee: Seat) -> Option<usize> {
        self.votes().filter(|(seat, _)| *seat == nominee).map(|(_, voters)| voters.len()).reduce(|a, b| a + b)
    }

    /// Who may still raise a hand in this round. A vote for somebody who has left is given back.
    pub fn voters(&self) -> SeatSet {
        let standing = self.votes().filter(|(nominee, _)| self.present.contains(*nominee));
        let spent = standing.flat_map(|(_, voters)| voters.iter()).chain(self.silenced());
        self.present - spent.collect()
    }

    pub(super) fn waiting(&self) -> Waiting {
        match self.phase {
            Phase::Deal(lap) | Phase::Night(lap) => lap.ask(self.hosting),
            Phase::HandOff(calling) if self.hosting == Hosting::Middle => {
                let awake = calling.awake.then_some(Prompt::shared(PromptKind::Open, Viewer::Host));
                Waiting::on(awake).until(calling.until).regardless()
            }
            Phase::Talk(until) => self.hosting.ask_clerk().until(until),
            _ => self.hosting.ask_clerk(),
        }
    }
}
