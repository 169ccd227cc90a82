//! A set-up with a drawn map, which overrules the generator's options.

use super::{LARGEST, Map, Options, Prize, Terrain};
use crate::{OptionValue, OptionValues, Setup, json};

const LANDSCAPE: [(&str, Terrain); 5] = [
    ("river", Terrain::River),
    ("pits", Terrain::Pit),
    ("tick", Terrain::Tick),
    ("forest", Terrain::Forest),
    ("hill", Terrain::Hill),
];

pub(super) fn map(setup: &Setup) -> Option<Map> {
    json::read(&setup.brought).ok()
}

/// The generator's options as they are true of the drawn map, if there is one. They tell the players just what
/// they would know of a generated map: its size, how many treasures are false and the kinds of ground, but no place.
pub fn options_of_drawn_map(setup: &Setup) -> OptionValues {
    let mut values = OptionValues::new();
    let Some(map) = map(setup) else { return values };
    let fakes = map.cells().filter(|&cell| map.prize(cell) == Some(Prize::False)).count();
    values.insert("size".into(), OptionValue::Number(map.size().into()));
    values.insert("fakes".into(), OptionValue::Number(fakes as u32));
    for (id, terrain) in LANDSCAPE {
        values.insert(id.into(), OptionValue::Flag(map.cells().any(|cell| map.ground(cell).terrain() == terrain)));
    }
    values
}

/// Leaves the map to the generator. Its options went unchecked beside the drawn one, so the size grows until they fit.
pub fn leave_out_drawn_map(setup: &mut Setup) {
    setup.brought = serde_json::Value::Null;
    let Ok(mut options) = json::read::<Options>(&serde_json::json!(setup.options)) else { return };
    while !options.recipe().fits() && options.size < LARGEST {
        options.size += 1;
        setup.options.insert("size".into(), OptionValue::Number(options.size.into()));
    }
}
