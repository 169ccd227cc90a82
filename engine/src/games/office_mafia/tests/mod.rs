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

use office::{Office, Plan, dealt, mentored, office, office_with};

use super::Action::{self, *};
use super::Refusal::*;
use super::Role::{self, *};
use super::{End, Event, OfficeMafia, Phase};
use crate::OptionValue::{self, Number};
use crate::kit::night::Hosting;
use crate::kit::seat_set::SeatSet;
use crate::testing::hidden_roles::*;
use crate::{Millis, Seat, Viewer};
