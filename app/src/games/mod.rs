//! The games' screens, a folder each.

mod cheat;
mod contact;
mod durak;
mod kriegspiel;
mod labyrinth;
mod mafia;
mod merchant;
mod office_mafia;
mod pantomime;
mod situations;
mod swedish_chess;
mod tower;
mod training;
mod uno;
mod whist;
mod word_cards;

use crate::contract::Entry;

/// Every game, in the catalogue's order.
pub fn all() -> Vec<Entry> {
    let entries = [
        Entry::of::<engine::games::durak::Durak>(),
        Entry::of::<engine::games::mafia::Mafia>(),
        Entry::of::<engine::games::office_mafia::OfficeMafia>(),
        Entry::of::<engine::games::word_cards::WordCards>(),
        Entry::of::<engine::games::contact::Contact>(),
        Entry::of::<engine::games::pantomime::Pantomime>(),
        Entry::of::<engine::games::situations::Situations>(),
        Entry::of::<engine::games::training::Training>(),
        Entry::of::<engine::games::uno::Uno>(),
        Entry::of::<engine::games::whist::Whist>(),
        Entry::of::<engine::games::cheat::Cheat>(),
        Entry::of::<engine::games::merchant::Merchant>(),
        Entry::of::<engine::games::kriegspiel::Kriegspiel>(),
        Entry::of::<engine::games::swedish_chess::SwedishChess>(),
        Entry::of::<engine::games::tower::Tower>(),
        Entry::of::<engine::games::labyrinth::Labyrinth>(),
    ];
    entries.into_iter().flatten().collect()
}
