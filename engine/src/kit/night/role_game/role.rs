//! The roles.

use serde::{Deserialize, Serialize};

/// Where a game is set, which decides its roles and how it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Staff against the Corrupt and the Raiders.
    Office,
    /// Citizens against the mafia and the Maniac.
    Town,
}

impl Setting {
    /// The id of its game, with which the keys of its own words start.
    pub const fn id(self) -> &'static str {
        match self {
            Setting::Office => "office-mafia",
            Setting::Town => "town-mafia",
        }
    }

    /// The role with no ability.
    pub fn plain_role(self) -> Role {
        match self {
            Setting::Office => Role::Employee,
            Setting::Town => Role::Citizen,
        }
    }
}

/// The office's and then the town's, each in the order in which they are called. A role also names its ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Role {
    /// With their clan, dismisses somebody outside it.
    Corrupt,
    /// Dismisses as the Corrupt do, in a clan of their own.
    Raider,
    /// Picks a mentor, and takes over their ability.
    Intern,
    /// The commercial director learns whether two others are on the same side.
    Commercial,
    /// Shields somebody from the night's dismissals.
    Hr,
    /// Learns whether somebody is hostile.
    Security,
    /// Dismisses anybody, once.
    Director,
    /// One of the Corrupt, who also buys somebody's vote.
    Kickback,
    /// The head of department saves somebody from tomorrow's vote.
    Head,
    /// Learns whether there is a hostile player among three neighbours.
    Contractor,
    /// Does nothing, or on a passed phone names a suspect.
    Employee,

    /// With the rest of the mafia, kills somebody outside it.
    Mafioso,
    /// A mafioso whose pick settles the clan's, and who learns whether somebody is the Detective.
    Don,
    /// Kills somebody else, as a clan of one.
    Maniac,
    /// Saves somebody from the night's killings.
    Doctor,
    /// Learns whether somebody is of the mafia.
    Detective,
    /// Does nothing, or on a passed phone names a suspect.
    Citizen,
}

impl Role {
    /// Its name in options, message keys and pictures.
    pub fn id(self) -> &'static str {
        match self {
            Role::Corrupt => "corrupt",
            Role::Raider => "raider",
            Role::Intern => "intern",
            Role::Commercial => "commercial",
            Role::Hr => "hr",
            Role::Security => "security",
            Role::Director => "director",
            Role::Kickback => "kickback",
            Role::Head => "head",
            Role::Contractor => "contractor",
            Role::Employee => "employee",
            Role::Mafioso => "mafioso",
            Role::Don => "don",
            Role::Maniac => "maniac",
            Role::Doctor => "doctor",
            Role::Detective => "detective",
            Role::Citizen => "citizen",
        }
    }

    /// Whose role it is.
    pub fn setting(self) -> Setting {
        if self <= Role::Employee { Setting::Office } else { Setting::Town }
    }

    /// The ability that a hostile role shares with its partners; `None` for the staff and the town.
    pub fn clan(self) -> Option<Role> {
        match self {
            Role::Corrupt | Role::Kickback => Some(Role::Corrupt),
            Role::Mafioso | Role::Don => Some(Role::Mafioso),
            Role::Raider | Role::Maniac => Some(self),
            _ => None,
        }
    }

    /// Whether this ability is a whole clan's.
    pub fn is_clan(self) -> bool {
        self.clan() == Some(self)
    }

    /// Whether it has no ability.
    pub fn is_plain(self) -> bool {
        self == self.setting().plain_role()
    }

    /// Whether this ability gets an answer.
    pub(super) fn learns(self) -> bool {
        matches!(self, Role::Commercial | Role::Security | Role::Contractor | Role::Don | Role::Detective)
    }

    /// Whether this ability protects a player, who then can't be picked the next night.
    pub fn protects(self) -> bool {
        matches!(self, Role::Hr | Role::Head | Role::Doctor)
    }
}
