//! The games. None of them imports another.

pub mod contact;
pub mod durak;
pub mod mafia;
pub mod office_mafia;
pub mod pantomime;
pub mod situations;
pub mod training;
pub mod word_cards;
pub mod cheat;
pub mod durak;
pub mod merchant;
pub mod uno;
pub mod whist;

#[cfg(test)]
mod scene;
