//! Mafia in scenes that a player could check against the rules page. Eight play, and Anna and Boris
//! are the mafia, unless a test says otherwise.

mod day;
mod deal;
mod ending;
mod leaving;
mod night;
mod plan;
mod secrecy;
mod town;
mod undo;

use town::{Town, dealt, town, town_of, town_with};

use super::Action::*;
use super::Refusal::*;
use super::{Card, End, Event, Mafia, Phase};
use crate::kit::night::Hosting;
use crate::kit::seat_set::SeatSet;
use crate::testing::hidden_roles::*;
use crate::{OptionValue, Seat, Viewer};

const ON: OptionValue = OptionValue::ON;
/// The ways in which shots are taken by passing the phone.
const UNHOSTED: [Hosting; 2] = [Hosting::Pass, Hosting::Middle];
