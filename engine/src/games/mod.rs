//! The games, in the catalogue's order. None of them imports another.
//!
//! A line here registers a game: `build.rs` takes `pub mod word_cards;` to mean the game `word_cards::WordCards`.

pub mod durak;
pub mod town_mafia;
pub mod mafia;
pub mod office_mafia;
pub mod word_cards;
pub mod blitz;
pub mod hat;
pub mod contact;
pub mod pantomime;
pub mod situations;
pub mod training;
pub mod uno;
pub mod whist;
pub mod cheat;
pub mod merchant;
pub mod chess;
pub mod kriegspiel;
pub mod swedish_chess;
pub mod tower;
pub mod labyrinth;
