//! The games' screens, a folder each. Every game that the engine registers needs its line here.

mod blitz;
mod cheat;
mod chess;
mod contact;
mod durak;
mod hat;
mod kriegspiel;
mod labyrinth;
mod mafia;
mod merchant;
mod office_mafia;
mod pantomime;
mod situations;
mod swedish_chess;
mod tower;
mod town_mafia;
mod training;
mod uno;
mod whist;
mod word_cards;

use crate::contract::Entry;

/// Every game, in the catalogue's order.
pub fn all() -> Vec<Entry> {
    macro_rules! entries {
        ($($module:ident::$game:ident),*) => { [$(Entry::of::<engine::games::$module::$game>()),*] };
    }
    engine::with_games!(entries).into_iter().flatten().collect()
}
