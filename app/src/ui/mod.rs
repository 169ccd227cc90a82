//! Parts of screens that know no rules.

pub mod art;
pub mod avatar;
pub mod card;
pub mod card_art;
pub mod card_words;
pub mod chess;
pub mod controls;
pub mod finger;
pub mod hand;
pub mod hand_order;
pub mod pull;
pub mod hold;
pub mod motion;
pub mod narrator;
pub mod orders;
pub mod picker;
pub mod question;
pub mod reveal;
pub mod ring;
pub mod screen;
pub mod seats;
pub mod share;
pub mod sheet;
pub mod table;
pub mod timer;
pub mod winners;
