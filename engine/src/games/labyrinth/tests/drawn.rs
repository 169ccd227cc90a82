//! Playing on a drawn map.

use super::*;
use crate::{BadSetup, OptionValues, Referee};

/// The generator is asked for far more than 3×3 can hold.
fn crowded() -> Setup {
    let mut setup = table(HALLS, 2, &[]);
    setup.choose(&Labyrinth::META, "everything");
    setup.options.insert("size".into(), OptionValue::Number(3));
    setup
}

#[test]
fn the_generators_options_refuse_only_a_generated_map() {
    let mut setup = crowded();
    assert_eq!(Match::dealt(&setup, 0).state().map, map(HALLS));
    setup.brought = Value::Null;
    assert_eq!(Referee::<Labyrinth>::new(setup, 0).err(), Some(BadSetup::Misfit("too-crowded")));
}

#[test]
fn a_drawn_map_tells_its_own_size_false_treasures_and_kinds_of_ground_and_no_more() {
    let facts = json!({
        "size": 4, "fakes": 1, "river": false, "pits": false, "tick": false, "forest": false, "hill": false,
    });
    assert_eq!(json!(options_of_drawn_map(&crowded())), facts);
}

#[test]
fn a_generated_map_that_is_brought_tells_just_what_its_options_did() {
    for preset in Labyrinth::META.presets {
        let mut setup = Setup::new(&Labyrinth::META, vec![Player::default(); 2]);
        setup.choose(&Labyrinth::META, preset.id);
        assert_eq!(options_of_drawn_map(&setup), OptionValues::new());
        setup.brought = json!(Match::dealt(&setup, 0).state().map);
        let facts = options_of_drawn_map(&setup);
        assert_eq!(facts.len(), 7);
        assert!(facts.iter().all(|(id, value)| setup.options[id] == *value), "{}: {facts:?}", preset.id);
    }
}

#[test]
fn a_rematch_is_on_the_map_as_it_was_drawn() {
    let mut game = game(HALLS, &["B1", "A1"]);
    game.act(ANNA, Action::Throw(Down)).act_at_table(Action::Draw);
    assert_ne!(game.state().map, map(HALLS));
    assert_eq!(Match::dealt(&game.referee().rematch().unwrap(), 0).state().map, map(HALLS));
}

#[test]
fn a_rematch_without_it_is_on_a_generated_map_that_is_large_enough() {
    let mut setup = Match::dealt(&crowded(), 0).act_at_table(Action::Draw).referee().rematch().unwrap();
    leave_out_drawn_map(&mut setup);
    let dealt = Match::dealt(&setup, 0).state().map;
    assert_ne!(dealt, map(HALLS));
    assert_eq!((dealt.size(), dealt.lacks(), &setup.options["size"]), (4, vec![], &OptionValue::Number(4)));
}
