//! Drawing a map, and being told what it lacks.

use super::*;
use crate::Referee;

fn cells(names: &[&str]) -> Cells {
    names.iter().map(|name| cell(name)).collect()
}

fn paint(map: &mut Map, brush: Brush, names: &[&str]) {
    names.iter().for_each(|name| map.paint(brush, cell(name), Left).unwrap());
}

#[test]
fn a_blank_map_lacks_each_goal_until_it_is_drawn() {
    let mut map = Map::blank(3);
    let brushes =
        [Brush::Prize(Prize::True), Brush::Wall, Brush::Ground(Terrain::Arsenal), Brush::Ground(Terrain::Hospital)];
    let missing = [Goal::Treasure, Goal::Exit, Goal::Arsenal, Goal::Hospital].map(Lack::Missing);
    for (done, (brush, name)) in brushes.into_iter().zip(["B2", "A1", "C1", "C3"]).enumerate() {
        assert_eq!((map.lacks(), map.is_playable()), (missing[done..].to_vec(), done >= 2));
        paint(&mut map, brush, &[name]);
    }
    assert_eq!(map.lacks(), []);
}

#[test]
fn the_editor_names_the_cells_that_a_river_strands() {
    let rows = ["+--+--+--+", " .$ A  . |", "+  +--+  +", "|H |.  v |", "+--+  +  +", "|.  .  ~ |", "+--+--+--+"];
    let goals = [Goal::Treasure, Goal::Exit, Goal::Arsenal, Goal::Hospital];
    assert_eq!(map(&rows).lacks(), goals.map(|goal| Lack::CutOff(goal, cells(&["B2", "A3", "B3", "C3"]))));
}

#[test]
fn the_editor_names_spare_exits_a_hospital_by_an_arsenal_and_a_lone_pit() {
    let rows = ["+--+--+--+", " .$ A  H |", "+  +  +  +", "|.  1  . |", "+  +  +  +", "|.  .  .  ", "+--+--+--+"];
    let lacks = [
        Lack::SpareExits(cells(&["A1", "C3"])),
        Lack::HospitalByArsenal(cells(&["C1"])),
        Lack::LonePit(cells(&["B2"])),
    ];
    assert_eq!(map(&rows).lacks(), lacks);
}

#[test]
fn a_river_grows_from_its_mouth_takes_no_wall_and_ends_where_it_is_rubbed_out() {
    let mut drawn = Map::blank(3);
    paint(&mut drawn, Brush::Wall, &["B1"]);
    paint(&mut drawn, Brush::Ground(Terrain::River), &["A1", "B1", "B2", "B3"]);
    assert_eq!(drawn.rows()[1], "|>  v  . |");
    assert_eq!(drawn.paint(Brush::Wall, cell("B2"), Up), Err(BadEdit::WallAcrossRiver));
    paint(&mut drawn, Brush::Ground(Terrain::Plain), &["B2"]);
    assert_eq!(drawn.rows()[1], "|>  ~  . |");
}

#[test]
fn pits_take_the_first_free_number_up_to_nine_and_the_true_treasure_moves() {
    let mut drawn = Map::blank(4);
    paint(&mut drawn, Brush::Ground(Terrain::Pit), &["C1", "A1", "C1", "D1", "A2", "B2", "C2", "D2", "A3", "B3", "C3"]);
    assert_eq!(drawn.paint(Brush::Ground(Terrain::Pit), cell("D4"), Up), Err(BadEdit::TooManyPits));
    paint(&mut drawn, Brush::Prize(Prize::True), &["A1", "B1"]);
    assert_eq!(drawn.rows()[1], "|2  .$ .  1 |");
}

#[test]
fn resizing_keeps_the_drawing_and_moves_exits_with_their_wall() {
    let larger = map(HALLS).resized(6);
    assert_eq!((larger.side(cell("F4"), Right), larger.side(cell("D4"), Right)), (Side::Door, Side::Open));
    assert_eq!(larger.resized(4), map(HALLS));
}

#[test]
fn a_map_that_is_shrunk_and_grown_again_keeps_its_drawing_and_what_was_drawn_between() {
    let (whole, forest) = (map(HALLS), Brush::Ground(Terrain::Forest));
    let mut small = whole.resized(3);
    assert_ne!(small.resized(4), whole);
    assert_eq!(small.regrown(&whole), whole);

    let mut expected = whole.clone();
    for map in [&mut small, &mut expected] {
        paint(map, forest, &["B2"]);
        paint(map, Brush::Wall, &["C3"]);
        paint(map, Brush::Prize(Prize::True), &["C1"]);
    }
    assert_eq!(small.regrown(&whole), expected);
}

#[test]
fn whatever_is_drawn_can_be_saved_and_read_back() {
    use rand::{RngExt, SeedableRng};
    let (mut rng, mut drawn) = (Rng::seed_from_u64(0), Map::blank(4));
    let grounds = [Terrain::River, Terrain::River, Terrain::Pit, Terrain::Plain, Terrain::Forest].map(Brush::Ground);
    let brushes = [&grounds[..], &[Brush::Wall, Brush::Prize(Prize::True), Brush::Prize(Prize::False)]].concat();
    let mut larger = drawn.clone();
    for _ in 0..20_000 {
        let cell = Cell::within(6, rng.random_range(0..6), rng.random_range(0..6)).unwrap();
        let _ = drawn.paint(brushes[rng.random_range(0..brushes.len())], cell, Dir::ALL[rng.random_range(0..4)]);
        if rng.random_ratio(1, 30) {
            let before = std::mem::replace(&mut larger, drawn.clone());
            drawn = if before.size() > drawn.size() {
                drawn.regrown(&before)
            } else {
                drawn.resized(rng.random_range(3..7))
            };
            assert!(before.size() > larger.size() || drawn.size() > larger.size() || drawn.regrown(&larger) == larger);
        }
        assert_eq!(Map::from_rows(&drawn.rows()).as_ref(), Ok(&drawn));
    }
}

#[test]
fn a_drawn_map_with_no_true_treasure_cannot_be_played() {
    let mut rows = HALLS.to_vec();
    rows[7] = " .  .  .? . :";
    let refusal = Referee::<Labyrinth>::new(table(&rows, 2, &[]), 0).err();
    assert_eq!(refusal, Some(BadSetup::Misfit("unplayable-map")));
}
