//! Rivers and pits.

use super::*;

/// The river runs B1, C1, D1, D2; the pits lead A3, C3, D4.
const WILDS: &[&str] = &[
    "+--+--+--+--+",
    "|.  >  >  v |",
    "+  +  +  +  +",
    "|.  .  .  ~ |",
    "+  +  +  +  +",
    "|1  .  2? . |",
    "+  +  +  +  +",
    " .  .$ .  3 |",
    "+--+--+--+--+",
];

#[test]
fn entering_the_river_carries_a_player_one_cell_downstream_and_they_are_told_only_river() {
    let mut game = game(WILDS, &["A1", "A4"]);
    assert_eq!(game.walks(ANNA, &[Right]), [Report::Moved(Right, Terrain::River)]);
    assert_eq!(game.at(ANNA), cell("C1"));
}

#[test]
fn the_mouth_carries_nobody_and_sounds_like_the_rest_of_the_river() {
    let mut game = game(WILDS, &["C2", "A4"]);
    assert_eq!(game.walks(ANNA, &[Right]), [Report::Moved(Right, Terrain::River)]);
    assert_eq!(game.does(ANNA, STAY), [Report::Stayed(Terrain::River)]);
    assert_eq!(game.at(ANNA), cell("D2"));
}

#[test]
fn the_river_also_carries_after_a_step_within_it_a_wall_and_staying_put() {
    for (action, end) in
        [(Action::step(Left), "C1"), (Action::step(Right), "D2"), (Action::step(Up), "D1"), (STAY, "D1")]
    {
        let mut game = game(WILDS, &["B1", "A4"]);
        assert_eq!(game.at(ANNA), cell("C1"));
        assert_eq!(game.act(ANNA, action).at(ANNA), cell(end), "{action:?}");
    }
}

#[test]
fn things_do_not_drift_and_are_found_where_a_player_lands() {
    let mut game = game(WILDS, &["B1", "C2", "A1"]);
    game.act(ANNA, Action::Drop(Item::Bullet));
    assert_eq!(game.walks(BORIS, &[Up]), [Report::Moved(Up, Terrain::River)], "he is carried past it");
    assert_eq!(game.walks(VERA, &[Right])[1], Report::Found(heap(&[Item::Bullet])));
}

#[test]
fn a_pit_drops_a_player_at_the_next_of_the_cycle_once_and_they_are_told_only_pit() {
    let mut game = game(WILDS, &["B3", "C4"]);
    assert_eq!(game.walks(ANNA, &[Right]), [Report::Moved(Right, Terrain::Pit)], "the treasure is in the pit entered");
    assert_eq!(game.walks(BORIS, &[Right]), [Report::Moved(Right, Terrain::Pit)]);
    assert_eq!([game.at(ANNA), game.at(BORIS)], [cell("D4"), cell("A3")]);
}

#[test]
fn staying_put_in_a_pit_goes_on_to_the_next_but_walking_into_a_wall_does_not() {
    let mut game = game(WILDS, &["D4", "A1"]);
    assert_eq!(game.walks(ANNA, &[Left]), [Report::Blocked(Left, Terrain::Pit)]);
    assert_eq!(game.at(ANNA), cell("A3"));
    assert!(game.does(ANNA, STAY).contains(&Report::Lifted));
    assert_eq!(game.at(ANNA), cell("C3"));
}
