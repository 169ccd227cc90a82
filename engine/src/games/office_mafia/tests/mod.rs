//! Office Mafia in scenes that a player could check against the rules page. Ten play. Each test
//! lists the roles from Anna on, and the rest are Employees.

mod balance;
mod day;
mod deal;
mod ending;
mod leaving;
mod night;
mod office;
mod roles;
mod secrecy;
mod undo;

use office::{Office, dealt, mentored, office, office_with};

use super::OfficeMafia;
use crate::OptionValue::{self, Number};
use crate::kit::night::Hosting;
use crate::kit::night::role_game::Action::*;
use crate::kit::night::role_game::Refusal::*;
use crate::kit::night::role_game::Role::{self, *};
use crate::kit::night::role_game::{End, Event, Phase};
use crate::kit::seat_set::SeatSet;
use crate::testing::hidden_roles::*;
use crate::testing::role_game::Plan;
use crate::{Seat, Viewer};
