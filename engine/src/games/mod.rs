//! The games. None of them imports another.

pub mod cheat;
pub mod contact;
pub mod durak;
pub mod kriegspiel;
pub mod labyrinth;
pub mod mafia;
pub mod merchant;
pub mod office_mafia;
pub mod pantomime;
pub mod situations;
pub mod swedish_chess;
pub mod tower;
pub mod training;
pub mod uno;
pub mod whist;
pub mod word_cards;
