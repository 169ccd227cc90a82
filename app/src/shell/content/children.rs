//! What the "with children" switch does to a game's options, so that set-up and the rules show what is dealt.

use engine::OptionValue;
use engine::pack::Pack;

use crate::contract::Entry;
use crate::store::{lists, settings};

/// Whether the switch is on, and means something for this game; reactive.
pub fn are_here(game: &Entry) -> bool {
    !game.meta.packs.is_empty() && settings::get().children
}

/// The level or set that is dealt when `chosen` is; reactive. The choice itself waits for the switch to go off.
pub fn dealt(game: &Entry, chosen: &OptionValue) -> OptionValue {
    match chosen {
        OptionValue::Word(word) if are_here(game) => {
            let instead = game.meta.packs.iter().find_map(|pack| pack.instead_for_children(word));
            instead.map_or_else(|| chosen.clone(), OptionValue::word)
        }
        _ => chosen.clone(),
    }
}

/// Says that the switch doesn't reach players' own lists, if any of them is in play; reactive.
pub fn caveat(packs: &[&Pack]) -> Option<String> {
    let has_own = |pack: &&Pack| lists::get().in_play(pack).next().is_some();
    (settings::get().children && packs.iter().any(has_own)).then(|| t!("content-children-own"))
}
