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
use crate::platform::code::OnDemand;

/// A function for each game, named as its folder is.
mod on_demand {
    use crate::contract::Code;

    macro_rules! functions {
        ($($module:ident::$game:ident),*) => {
            $(pub fn $module() -> Code { Code::of::<engine::games::$module::$game>() })*
        };
    }
    engine::with_games!(functions);
}

/// Every game, in the catalogue's order.
pub fn all() -> Vec<Entry> {
    macro_rules! entries {
        ($($module:ident::$game:ident),*) => {
            [$(if const { engine::catalog::is_built(<engine::games::$module::$game as engine::Game>::META.id) } {
                Some(Entry::of::<engine::games::$module::$game>(OnDemand::new(on_demand::$module)))
            } else {
                None
            }),*]
        };
    }
    engine::with_games!(entries).into_iter().flatten().collect()
}
