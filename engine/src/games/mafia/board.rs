//! The public facts.

use serde::{Deserialize, Serialize};

use super::{Event, Rules, usual_mafia};
use crate::kit::night::{Calling, Hosting, Lap};
use crate::kit::seat_set::SeatSet;
use crate::{Millis, Seat, Waiting};

/// After three days and three nights without a death, a draw is offered.
const CALM_ENOUGH_TO_DRAW: u8 = 6;

/// All that everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The house rules.
    pub rules: Rules,
    /// Who runs the night.
    pub hosting: Hosting,
    /// How many began the game.
    pub seats: u8,
    /// How many of them were mafia, unless that is a secret.
    pub dealt: Option<u8>,
    /// The mafia learn each other from their cards, and not on the first night.
    pub cards_name_mafia: bool,
    /// The host has chosen to know the roles.
    pub host_sees: bool,
    /// Who is alive.
    pub living: SeatSet,
    /// From 1; 0 until the first morning.
    pub day: u16,
    /// How many nights and rounds of shooting have begun.
    pub volleys: u16,
    /// Days and nights that have begun since the last death.
    pub calm: u8,
    /// Who had the phone first last night.
    pub starter: Seat,
    /// When today's talk ends, if it is timed.
    pub talk_until: Option<Millis>,
    /// What is going on.
    pub phase: Phase,
    /// Every event so far.
    pub record: Vec<Event>,
}

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The table finds out whether it can hear the phone.
    SoundCheck,
    /// Each player is shown their card.
    Deal(Lap),
    /// The first night: the mafia confer.
    Meeting(Calling),
    /// The night's news.
    Morning,
    /// The living talk.
    Talk,
    /// A show of hands on this player.
    Vote(Seat),
    /// A show of hands on each player in turn.
    Round(Lap),
    /// Everybody shoots. The lap is as in [`Phase::Night`].
    Eclipse(Lap, Eclipse),
    /// The last word of the day's victim, if there is one, and then the wills.
    Evening(Option<Seat>),
    /// The mafia shoot. The lap is of those who take the phone, or of the names that a host calls.
    Night(Lap),
    /// The game is over.
    Over(End),
}

/// One round of an eclipse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Eclipse {
    /// Who may be shot.
    pub candidates: SeatSet,
    /// How many rounds running these players have led.
    pub ties: u8,
}

/// How it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// The mafia are gone.
    Honest,
    /// The mafia have the town.
    Mafia,
    /// The honest declared the mafia gone, and were wrong.
    FalseDawn,
    /// Nobody is left, or the table agreed.
    Draw,
}

impl Board {
    /// The living and the dead.
    pub fn everybody(&self) -> SeatSet {
        SeatSet::all(self.seats.into())
    }

    /// How many hands carry a vote.
    pub fn majority(&self) -> usize {
        self.living.len() / 2 + 1
    }

    /// Who is being voted on.
    pub fn accused(&self) -> Option<Seat> {
        match self.phase {
            Phase::Vote(seat) => Some(seat),
            Phase::Round(lap) => lap.current(),
            _ => None,
        }
    }

    /// Whether it is between the morning's news and nightfall, and no eclipse.
    pub(crate) fn is_day(&self) -> bool {
        matches!(self.phase, Phase::Morning | Phase::Talk | Phase::Vote(_) | Phase::Round(_) | Phase::Evening(_))
    }

    /// Whether it is night.
    pub fn is_dark(&self) -> bool {
        matches!(self.phase, Phase::Meeting(_) | Phase::Night(_))
    }

    /// Whether it is night or an eclipse, when lightning waits for the light.
    pub fn eyes_are_closed(&self) -> bool {
        self.is_dark() || matches!(self.phase, Phase::Eclipse(..))
    }

    /// Whether the mafia know each other, from their cards or from their meeting.
    pub fn mafia_have_met(&self) -> bool {
        self.cards_name_mafia || self.day > 0
    }

    /// The names that a host has called so far in this night or round.
    pub fn called(&self) -> SeatSet {
        match self.phase {
            _ if self.hosting != Hosting::Host => SeatSet::NONE,
            Phase::Night(lap) => self.living - lap.left,
            Phase::Eclipse(lap, eclipse) => eclipse.candidates - lap.left,
            _ => SeatSet::NONE,
        }
    }

    /// In the morning, the will that the night's victim stated the evening before. An older one has lapsed.
    pub fn last_will(&self) -> Option<Event> {
        let mut days = self.record.rsplit(|event| matches!(event, Event::Morning(_)));
        let (today, yesterday) = (days.next()?, days.next()?);
        let is_due = |event: &&Event| matches!(event, Event::Will { by, .. } if today.contains(&Event::Killed(*by)));
        yesterday.iter().rfind(is_due).copied()
    }

    /// Whether one more player's leaving shows a role, or might win the game for the mafia. Any other can be undone,
    /// since the honest lose nothing by learning a little later that the mafia are gone.
    pub(super) fn leaving_is_final(&self) -> bool {
        let most_mafia = self.dealt.map_or(usual_mafia(self.seats.into()) + 1, usize::from).max(1);
        let staying = self.living.len().saturating_sub(1);
        self.rules.open_roles || staying <= most_mafia || (self.rules.outnumber && staying < 2 * most_mafia)
    }

    /// What has happened since dawn, the night's news included.
    pub fn today(&self) -> &[Event] {
        let dawn = self.record.iter().rposition(|event| matches!(event, Event::Morning(_)));
        &self.record[dawn.map_or(self.record.len(), |dawn| dawn + 1)..]
    }

    /// Whether nobody has died for three days and three nights. The seventh of them has begun.
    pub fn offers_draw(&self) -> bool {
        self.calm > CALM_ENOUGH_TO_DRAW
    }

    /// The first player executed, while there is no host for them to replace.
    pub fn spare_host(&self) -> Option<Seat> {
        let executed = |event: &Event| match *event {
            Event::Executed(seat) | Event::Eclipsed(seat) => Some(seat),
            _ => None,
        };
        self.record.iter().find_map(executed).filter(|_| self.hosting != Hosting::Host)
    }

    /// By day, the volley of the night before.
    pub(super) fn last_night_volley(&self) -> u16 {
        let eclipses = self.today().iter().filter(|event| matches!(event, Event::Eclipse { .. })).count();
        self.volleys.saturating_sub(eclipses as u16)
    }

    pub(super) fn waiting(&self) -> Waiting {
        let (clerk, hosted) = (self.hosting.ask_clerk(), self.hosting == Hosting::Host);
        match (self.phase, self.talk_until) {
            (Phase::Deal(lap), _) => lap.ask(self.hosting),
            (Phase::Night(lap) | Phase::Eclipse(lap, _), _) if !hosted => lap.ask(self.hosting),
            (Phase::Meeting(calling), _) if !hosted => Waiting::default().until(calling.until),
            (Phase::Meeting(calling), _) if calling.awake => clerk.until(calling.until),
            (Phase::Talk, Some(until)) => clerk.until(until),
            _ => clerk,
        }
    }
}
