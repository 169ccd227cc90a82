//! An office with a chosen deal.

use super::*;

pub type Office = Table<OfficeMafia>;

/// Ten players before anybody has seen a card. `roles` start from Anna, and the rest are Employees.
pub fn dealt(way: Hosting, roles: &[Role], changes: Changes) -> Office {
    Office::dealt(way, roles, changes)
}

/// The first morning.
pub fn office(way: Hosting, roles: &[Role]) -> Office {
    office_with(way, roles, &[])
}

pub fn office_with(way: Hosting, roles: &[Role], changes: Changes) -> Office {
    let mut office = dealt(way, roles, changes);
    office.first_night(&[]);
    office
}

/// The first morning, when the Intern has picked this mentor.
pub fn mentored(way: Hosting, roles: &[Role], mentor: Seat) -> Office {
    let mut office = dealt(way, roles, &[]);
    office.first_night(&[(Intern, mentor)]);
    office
}
