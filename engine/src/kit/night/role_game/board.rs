//! The public facts.

use serde::{Deserialize, Serialize};

use super::{End, Event, Role, Setting};
use crate::kit::night::{Calling, Hosting, Lap};
use crate::kit::seat_set::SeatSet;
use crate::{Departure, Effect, Millis, Prompt, PromptKind, Seat, Viewer, Waiting};

/// All that everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// Who runs the night.
    pub hosting: Hosting,
    /// Each clan plays for itself.
    pub rivals: bool,
    /// The card of a player who goes isn't shown.
    #[serde(default)]
    pub secret_roles: bool,
    /// How long a discussion lasts; 0 for no limit.
    pub talk_minutes: u8,
    /// The roles that were dealt, in calling order.
    pub cast: Vec<Role>,
    /// The first night is folded into the deal.
    pub cards_name_clan: bool,
    /// The host has chosen to know the roles.
    pub host_sees: bool,
    /// Who is still in the game.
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
    Calls(Calling),
    /// The night's news.
    Morning,
    /// The discussion, until this time if it has a limit.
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

impl Board {
    /// Before the deal of `cast`, with no house rules.
    pub(crate) fn new(hosting: Hosting, mut cast: Vec<Role>, talk_minutes: u8) -> Board {
        cast.sort();
        let present = SeatSet::all(cast.len());
        Board {
            hosting,
            rivals: false,
            secret_roles: false,
            talk_minutes,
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
        }
    }

    /// Where the game is set.
    pub fn setting(&self) -> Setting {
        self.cast.first().map_or(Setting::Office, |role| role.setting())
    }

    /// Whether the members of a clan know each other yet.
    pub fn clans_have_met(&self) -> bool {
        self.cards_name_clan || self.day > 0
    }

    /// The number of the night that is on, or that comes next.
    pub fn night(&self) -> u16 {
        self.day.saturating_add(1)
    }

    /// What is called every night, in order: each role that was dealt, still present or not.
    pub(crate) fn calls(&self) -> Vec<Role> {
        let mut calls: Vec<Role> = self.cast.iter().flat_map(|&role| role.clan().into_iter().chain([role])).collect();
        calls.retain(|&role| !role.is_plain());
        calls.sort();
        calls.dedup();
        calls
    }

    /// The role whose eyes are open.
    pub fn called(&self) -> Option<Role> {
        match self.phase {
            Phase::Calls(Calling { call, awake: true, .. }) => self.calls().get(usize::from(call)).copied(),
            _ => None,
        }
    }

    /// How many names everybody picks on a passed phone: as many as the busiest role needs.
    pub fn picks(&self) -> usize {
        let dealt = |role| self.cast.contains(&role);
        match self.day {
            0 => usize::from(self.cards_name_clan && dealt(Role::Intern)),
            _ => 1 + usize::from(dealt(Role::Kickback) || dealt(Role::Commercial) || dealt(Role::Don)),
        }
    }

    /// The card of a player who is gone, unless roles stay secret.
    pub fn shown(&self, seat: Seat) -> Option<Role> {
        self.record.iter().find_map(|event| match *event {
            Event::Dismissed(gone, role) | Event::Left(gone, role) if gone == seat => Some(role),
            _ => None,
        })
    }

    /// How many of `clan` may be left, as far as anybody can tell from the cast and the cards shown.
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

    /// A leaver's card may be shown, and the end is checked at once.
    pub(crate) fn departure(&self, seat: Seat) -> Option<Departure> {
        self.present.contains(seat).then_some(Departure { effect: Effect::Eliminated, reveals: true })
    }

    pub(super) fn waiting(&self) -> Waiting {
        match self.phase {
            Phase::Deal(lap) | Phase::Night(lap) => lap.ask(self.hosting),
            Phase::Calls(calling) if self.hosting == Hosting::Middle => {
                let awake = calling.awake.then_some(Prompt::shared(PromptKind::Open, Viewer::Host));
                Waiting::on(awake).until(calling.until).regardless()
            }
            Phase::Talk(until) if self.talk_minutes > 0 => self.hosting.ask_clerk().until(until),
            _ => self.hosting.ask_clerk(),
        }
    }
}
