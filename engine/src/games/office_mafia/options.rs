//! The switches of set-up, and the cast that they give.

use serde::Deserialize;

use crate::OptionValue::{self, Number};
use crate::kit::night::role_game::{Board, CASTING, Casting, Role, Setting, USUAL};
use crate::kit::night::{Amount, Hosting};
use crate::{BadSetup, Meta, OptionSpec, Plan};

const CLAN: &[OptionValue] = &[USUAL, Number(0), Number(1), Number(2), Number(3), Number(4)];

pub(super) const META: Meta = Meta {
    best_with: 8..=16,
    minutes,
    passing: Hosting::passing,
    illustrated: true,
    age: 14,
    options: &[
        OptionSpec::choice("corrupt", CLAN, 0),
        OptionSpec::choice("raiders", CLAN, 0),
        OptionSpec::switch("rivals"),
        OptionSpec::choice("talk-minutes", &[Number(1), Number(2), Number(3), Number(5), Number(10)], 2),
        OptionSpec::choice("intern", CASTING, 0),
        OptionSpec::choice("commercial", CASTING, 0),
        OptionSpec::choice("hr", CASTING, 0),
        OptionSpec::choice("security", CASTING, 0),
        OptionSpec::choice("director", CASTING, 0),
        OptionSpec::choice("kickback", CASTING, 0),
        OptionSpec::choice("head", CASTING, 0),
        OptionSpec::choice("contractor", CASTING, 0),
    ],
    presets: Hosting::PRESETS,
    ..Meta::new(Setting::Office.id(), 6..=20)
};

/// Two days for every five players: the talk, last words, and a vote and a night that grow with the table.
fn minutes(plan: &Plan) -> f32 {
    plan.players() * 0.4 * (plan.number("talk-minutes") + 4.0 + plan.players() / 4.0)
}

/// What set-up chose.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    corrupt: Amount,
    raiders: Amount,
    rivals: bool,
    talk_minutes: u8,
    intern: Casting,
    commercial: Casting,
    hr: Casting,
    security: Casting,
    director: Casting,
    kickback: Casting,
    head: Casting,
    contractor: Casting,
}

/// The suggested numbers of the Corrupt and the Raiders. `tests/balance.rs` holds them to account.
fn usual_clans(seats: usize) -> (u8, u8) {
    match seats {
        ..=8 => (1, 0),
        9..=11 => (2, 0),
        12..=15 => (2, 1),
        16..=17 => (3, 1),
        _ => (3, 2),
    }
}

impl Options {
    pub(super) fn board(&self, hosting: Hosting, seats: usize) -> Result<Board, BadSetup> {
        Ok(Board { rivals: self.rivals, ..Board::new(hosting, self.cast(seats)?, self.talk_minutes) })
    }

    /// Each staff role, and the size of table from which it is usually in.
    fn staff(&self) -> [(Role, Casting, usize); 7] {
        [
            (Role::Security, self.security, 6),
            (Role::Hr, self.hr, 6),
            (Role::Director, self.director, 9),
            (Role::Intern, self.intern, 9),
            (Role::Commercial, self.commercial, 9),
            (Role::Head, self.head, 12),
            (Role::Contractor, self.contractor, 16),
        ]
    }

    /// A role for each seat. Usual roles give way where there is no room.
    fn cast(&self, seats: usize) -> Result<Vec<Role>, BadSetup> {
        let (corrupt, raiders) = usual_clans(seats);
        let mut cast = vec![Role::Corrupt; self.corrupt.number().unwrap_or(corrupt).into()];
        match (cast.first_mut(), self.kickback) {
            (None, Casting::In) => return Err(BadSetup::Misfit("lone-kickback")),
            (Some(first), Casting::In | Casting::Usual) => *first = Role::Kickback,
            _ => {}
        }
        cast.extend(vec![Role::Raider; self.raiders.number().unwrap_or(raiders).into()]);
        if cast.is_empty() {
            return Err(BadSetup::Misfit("no-hostile"));
        } else if cast.len() * 2 >= seats {
            return Err(BadSetup::Misfit("too-hostile"));
        }

        let staff = self.staff().into_iter();
        cast.extend(staff.clone().filter(|(_, casting, _)| *casting == Casting::In).map(|(role, ..)| role));
        if cast.len() > seats {
            return Err(BadSetup::Misfit("no-room"));
        }
        cast.extend(
            staff.filter(|&(_, casting, from)| casting == Casting::Usual && seats >= from).map(|(role, ..)| role),
        );
        cast.resize(seats, Role::Employee);
        Ok(cast)
    }
}
