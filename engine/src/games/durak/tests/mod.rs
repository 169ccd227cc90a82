//! Durak in scenes that a player could check against the rules page. Hearts are trumps and Anna
//! attacks Boris, unless a test says otherwise.

mod advice;
mod bots;
mod bout;
mod deal;
mod ending;
mod first_looks;
mod house_rules;
mod phone;
mod position;
mod strong;
mod transfer;
mod unasked;
mod windows;

use position::{Position, Table, card, cards, people};

use super::Action::{self, *};
use super::Refusal::*;
use super::{Durak, Event, Phase};
use crate::{Game, Level, OptionValue, Player, Referee, Seat, Setup, Viewer};

const ANNA: Seat = Seat(0);
const BORIS: Seat = Seat(1);
const VERA: Seat = Seat(2);
const GLEB: Seat = Seat(3);
const DINA: Seat = Seat(4);
const EGOR: Seat = Seat(5);

fn beat(cover: &str, target: &str) -> Action {
    Beat { card: card(cover), target: card(target) }
}
