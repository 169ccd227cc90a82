//! The roles.

use serde::{Deserialize, Serialize};

/// In the order in which they are called. A role also names its ability.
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
        }
    }

    /// [`Role::Corrupt`] or [`Role::Raider`]; `None` for the staff.
    pub fn clan(self) -> Option<Role> {
        match self {
            Role::Corrupt | Role::Kickback => Some(Role::Corrupt),
            Role::Raider => Some(Role::Raider),
            _ => None,
        }
    }

    /// Whether this ability is a whole clan's.
    pub fn is_clan(self) -> bool {
        self.clan() == Some(self)
    }
}
