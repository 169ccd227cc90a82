//! The switches of set-up, and the cast that they give.

use serde::Deserialize;

use crate::OptionValue::{self, Number};
use crate::kit::night::role_game::{Board, CASTING, Casting, Role, Setting, USUAL};
use crate::kit::night::{Amount, Hosting};
use crate::{BadSetup, Meta, OptionSpec, Plan};

const MAFIA: &[OptionValue] = &[USUAL, Number(1), Number(2), Number(3), Number(4), Number(5), Number(6)];
const MINUTES: &[OptionValue] = &[Number(1), Number(2), Number(3), Number(5), Number(10), OptionValue::word("off")];

pub(super) const META: Meta = Meta {
    best_with: 6..=14,
    minutes,
    passing: Hosting::passing,
    illustrated: true,
    age: 12,
    options: &[
        OptionSpec::choice("mafia", MAFIA, 0),
        OptionSpec::choice("detective", CASTING, 0),
        OptionSpec::choice("doctor", CASTING, 0),
        OptionSpec::choice("don", CASTING, 0),
        OptionSpec::choice("maniac", CASTING, 0),
        OptionSpec::switch("secret-roles"),
        OptionSpec::choice("talk-minutes", MINUTES, 2),
    ],
    presets: Hosting::PRESETS,
    ..Meta::new(Setting::Town.id(), 5..=20)
};

/// Two days for every five players: the talk, last words, and a vote and a night that grow with the table.
fn minutes(plan: &Plan) -> f32 {
    let talk = if plan.is("talk-minutes", "off") { 6.0 } else { plan.number("talk-minutes") };
    plan.players() * 0.4 * (talk + 4.0 + plan.players() / 4.0)
}

/// What set-up chose.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    mafia: Amount,
    detective: Casting,
    doctor: Casting,
    don: Casting,
    maniac: Casting,
    secret_roles: bool,
    talk_minutes: Amount,
}

/// The suggested number of mafia, the Don included. `tests/balance.rs` holds it to account.
fn usual_mafia(seats: usize) -> u8 {
    if seats < 9 { 1 } else { 2 }
}

impl Options {
    pub(super) fn board(&self, hosting: Hosting, seats: usize) -> Result<Board, BadSetup> {
        let board = Board::new(hosting, self.cast(seats)?, self.talk_minutes.number().unwrap_or(0));
        Ok(Board { secret_roles: self.secret_roles, ..board })
    }

    /// A role for each seat. A usual Maniac gives way to a large mafia.
    fn cast(&self, seats: usize) -> Result<Vec<Role>, BadSetup> {
        let is_in = |casting, is_usual| casting == Casting::In || (casting == Casting::Usual && is_usual);
        let mafia = usize::from(self.mafia.number().unwrap_or(usual_mafia(seats)));
        // Among seven or eight, one plain mafioso is too few and two are far too many, so he gets other help.
        let has_don = seats >= 10 || (seats, mafia) == (7, 1);
        let has_maniac = (seats >= 14 && (mafia + 1) * 2 < seats) || (seats, mafia) == (8, 1);
        let mut cast = Vec::from_iter(is_in(self.don, has_don).then_some(Role::Don));
        cast.resize(mafia, Role::Mafioso);
        cast.extend(is_in(self.maniac, has_maniac).then_some(Role::Maniac));
        if cast.len() * 2 >= seats {
            return Err(BadSetup::Misfit("too-hostile"));
        }
        cast.extend(is_in(self.doctor, seats >= 6).then_some(Role::Doctor));
        cast.extend(is_in(self.detective, true).then_some(Role::Detective));
        cast.resize(seats, Role::Citizen);
        Ok(cast)
    }
}
