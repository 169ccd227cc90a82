//! Town Mafia in scenes that a player could check against the rules page. Ten play. Each test lists the roles from
//! Anna on, and the rest are Citizens. The day's finer points are tested with Office Mafia, whose code it is too.

mod balance;
mod day;
mod deal;
mod ending;
mod leaving;
mod night;
mod secrecy;

use super::TownMafia;
use crate::OptionValue::{self, Number};
use crate::kit::night::Hosting;
use crate::kit::night::role_game::Action::*;
use crate::kit::night::role_game::Event::{self, Dismissed};
use crate::kit::night::role_game::Refusal::*;
use crate::kit::night::role_game::Role::{self, *};
use crate::kit::night::role_game::{End, Phase};
use crate::kit::seat_set::SeatSet;
use crate::testing::hidden_roles::*;
use crate::{Seat, Viewer};

type Town = Table<TownMafia>;

const IN: OptionValue = OptionValue::word("in");
const OUT: OptionValue = OptionValue::word("out");
const SECRET: Changes = &[("secret-roles", OptionValue::ON)];
/// Without these, Anna, Boris, Vera, Gleb and Dina are left.
const FIVE: &[Seat] = &[EGOR, ZOYA, ILYA, KIRA, LEV];

/// The first morning.
fn town(way: Hosting, roles: &[Role]) -> Town {
    town_with(way, roles, &[])
}

fn town_with(way: Hosting, roles: &[Role], changes: Changes) -> Town {
    let mut town = Town::dealt(way, roles, changes);
    town.first_night(&[]);
    town
}
