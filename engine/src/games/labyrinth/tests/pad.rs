//! The sketch pad.

use super::*;

/// The river runs B2 to C2, and the pits lead D2, A4.
const SMALL: &[&str] = &[
    "+--+--+--+--+",
    "|.  . |.  . |",
    "+  +  +  +  +",
    "|.  >  ~  1 |",
    "+  +  +  +  +",
    "|.  .  .  .$|",
    "+  +  +  +  +",
    "|2  A  .  .  ",
    "+--+--+--+--+",
];
/// Larger, with the start elsewhere, a river that runs the other way, and three pits.
const LARGE: &[&str] = &[
    "+--+--+--+--+--+",
    "|.$ .  .  3  A |",
    "+  +  +  +  +  +",
    "|1  .  .  . |. |",
    "+  +  +  +  +  +",
    "|.  .  .  v  . |",
    "+  +  +  +  +  +",
    " .  .  .  v  2 |",
    "+  +  +  +  +  +",
    "|.  .  .  ~  . |",
    "+--+--+--+--+--+",
];
const ROUTE: &[Dir] = &[Right, Right, Down, Right, Right];

fn explored(rows: &[&str], start: &str) -> Match {
    let mut game = game(rows, &[start, "A3"]);
    game.walks(ANNA, ROUTE);
    game
}

fn pad(game: &Match, note: &Note) -> Pad {
    note.lay_out(ANNA, &game.told(Viewer::Seat(ANNA)))
}

#[test]
fn two_maps_that_give_the_same_reports_give_the_same_pad() {
    let (small, large) = (explored(SMALL, "A1"), explored(LARGE, "C2"));
    assert_eq!([small.at(ANNA), large.at(ANNA)], [cell("B4"), cell("E1")]);
    assert_eq!(small.reports(ANNA), large.reports(ANNA));
    assert_eq!(pad(&small, &Note::default()), pad(&large, &Note::default()));
    assert_eq!(sketch(ANNA, &small.told(Viewer::Table)).len(), 3);
}

#[test]
fn a_river_or_a_pit_starts_a_new_scrap_and_the_old_one_shows_where_it_was_entered() {
    let scraps = sketch(ANNA, &explored(SMALL, "A1").told(Viewer::Table));
    let drawn = |scrap: &Scrap| scrap.patches.iter().map(|patch| (patch.spot, patch.terrain)).collect::<Vec<_>>();
    assert_eq!(drawn(&scraps[0]), [((0, 0), Terrain::Plain), ((1, 0), Terrain::Plain), ((1, 1), Terrain::River)]);
    assert_eq!(scraps[0].patches[1].edges, [Edge::Unknown, Edge::Wall, Edge::Open, Edge::Open]);
    assert_eq!(drawn(&scraps[1]), [((0, 0), Terrain::River), ((1, 0), Terrain::Pit)]);
    assert_eq!(drawn(&scraps[2]), [((0, 0), Terrain::Pit), ((1, 0), Terrain::Arsenal)]);
}

#[test]
fn it_draws_exits_blown_walls_and_things_and_nothing_of_other_players() {
    let mut game = game(HALLS, &["B4", "B1"]);
    game.walks(ANNA, &[Down]);
    game.does(BORIS, Action::Throw(Down));
    game.does(ANNA, Action::Throw(Down));
    game.does(ANNA, Action::Drop(Item::Treasure));
    game.walks(ANNA, &[Left, Left]);
    let told = game.told(Viewer::Table);
    let [scrap] = &sketch(ANNA, &told)[..] else { panic!("one scrap") };
    assert_eq!((scrap.patches[0].edges[2], scrap.patches[0].heap), (Edge::Tough, heap(&[Item::Treasure])));
    assert_eq!((scrap.patches.len(), scrap.patches[1].edges[3], scrap.outside), (2, Edge::Exit, Some(Left)));
    assert_eq!(sketch(BORIS, &told)[0].patches[0].edges[2], Edge::Breach);
}

#[test]
fn a_scrap_slides_with_its_marks_and_the_others_stay_put() {
    let (game, mut note) = (explored(SMALL, "A1"), Note::default());
    let before = pad(&game, &note);
    let (old, current) = (&before.scraps[0], &before.scraps[1]);
    assert!(old.bounds().1.0 + 1 < current.bounds().0.0, "they start apart");
    note.write(&before, current.origin, "  the second pit?  ");
    note.slide(&before, current.id, (-3, 3));
    let after = pad(&game, &note);
    assert_eq!((after.scraps[0].origin, after.scraps[1].origin), (old.origin, current.on_pad((-3, 3))));
    assert_eq!(after.marks, [(after.scraps[1].origin, "the second p".to_owned())]);
}

#[test]
fn marks_and_old_scraps_can_be_erased_and_scraps_brought_back() {
    let (game, mut note) = (explored(SMALL, "A1"), Note::default());
    let first = pad(&game, &note);
    assert_eq!((first.scraps.len(), first.hidden), (2, 1), "the scrap of river and pit alone is left out");
    note.write(&first, (0, 0), "?");
    assert!(!note.erase(&first, first.scraps[1].origin), "she is standing on that one");
    assert!(note.erase(&first, (0, 0)));
    assert_eq!(pad(&game, &note), first);
    assert!(note.erase(&first, (0, 0)));
    assert_eq!(pad(&game, &note).scraps.len(), 1);
    note.restore();
    assert_eq!(pad(&game, &note), first);
    note.restore();
    assert_eq!(pad(&game, &note).scraps.len(), 3);
}

#[test]
fn another_players_scraps_can_be_borrowed_only_if_their_reports_were_heard() {
    let mut note = Note::default();
    note.borrowed.push(BORIS);
    let owners = |switches| {
        let pad = pad(&game_with(HALLS, &["A1", "D1"], switches), &note);
        pad.scraps.iter().map(|laid| laid.id.0).collect::<Vec<_>>()
    };
    assert_eq!((owners(&[]), owners(&["private"])), (vec![BORIS, ANNA], vec![ANNA]));
}

#[test]
fn a_line_keeps_its_corners_and_slides_with_the_scrap_that_it_starts_on() {
    let (game, mut note) = (explored(SMALL, "A1"), Note::default());
    let before = pad(&game, &note);
    let current = &before.scraps[1];
    assert_eq!(current.origin, (3, 0));
    let path: Vec<Point> = (70..110).map(|x| (x, 10)).chain((10..=50).map(|y| (110, y))).collect();
    note.draw(&before, &path);
    assert_eq!(pad(&game, &note).lines, [[(70, 10), (110, 10), (110, 50)]]);
    note.slide(&before, current.id, (-4, 3));
    assert_eq!(pad(&game, &note).lines, [[(-10, 70), (30, 70), (30, 110)]]);
}

#[test]
fn the_eraser_takes_the_lines_that_it_touches_or_crosses() {
    let (game, mut note) = (explored(SMALL, "A1"), Note::default());
    let blank = pad(&game, &note);
    for y in [0, 20, 40] {
        note.draw(&blank, &[(0, y), (40, y)]);
    }
    assert!(!note.erase_lines(&blank, (20, 10), (20, 10)));
    assert!(note.erase_lines(&blank, (20, 3), (20, 3)));
    assert!(note.erase_lines(&blank, (20, 10), (20, 30)));
    assert_eq!(pad(&game, &note).lines, [[(0, 40), (40, 40)]]);
}

#[test]
fn a_full_pad_is_small_to_save_and_takes_no_more_lines_until_one_is_erased() {
    let (game, mut note) = (explored(SMALL, "A1"), Note::default());
    let blank = pad(&game, &note);
    for line in 0..500 {
        note.draw(&blank, &[(-100, -20 * line), (-140, -20 * line)]);
    }
    assert!(note.is_full());
    assert_eq!(pad(&game, &note).lines.len(), 400);
    assert!(json!(note).to_string().len() < 15_000);
    note.erase_lines(&blank, (-120, 0), (-120, 0));
    assert!(!note.is_full());
}

#[test]
fn a_note_from_before_lines_opens() {
    let saved =
        json!({ "places": [], "marks": [[[0, 0], [1, 0], "?"]], "erased": [], "everything": false, "borrowed": [] });
    let note: Note = crate::json::read(&saved).unwrap();
    assert_eq!(pad(&explored(SMALL, "A1"), &note).marks, [((1, 0), "?".to_owned())]);
    assert_eq!(json!(note), saved);
}
