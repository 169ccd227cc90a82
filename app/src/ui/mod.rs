//! Parts of screens that know no rules.

pub mod avatar;
pub mod card;
pub mod controls;
pub mod guard;
pub mod hand;
pub mod motion;
pub mod screen;
pub mod seats;
pub mod sheet;
