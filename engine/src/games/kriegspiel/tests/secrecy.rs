use super::*;
use crate::games::kriegspiel::{Record, Sight};
use crate::kit::chess::{Kind, Squares};
use crate::{Happening, HoldReason};

#[test]
fn each_player_sees_only_their_own_pieces_and_the_table_none() {
    let scene = start();
    let ranks = |ranks: [i8; 2]| Squares::ALL.such_that(|square| ranks.contains(&square.rank()));
    assert_eq!(scene.view_of(WHITE).army().unwrap().occupied(), ranks([0, 1]));
    assert_eq!(scene.view_of(BLACK).army().unwrap().occupied(), ranks([6, 7]));
    assert_eq!(scene.view().sight, Sight::Nothing);
}

#[test]
fn hints_come_from_the_players_own_pieces_alone() {
    let hints = |fen| Kriegspiel::actions(&at(fen).view_of(WHITE));
    let open = hints("7k/8/8/8/8/8/4P3/R3K3 w Q -");
    assert_eq!(open, hints("7k/8/8/b7/8/3pn3/4P3/Rn2K3 w Q -"));
    assert!(["e2d3", "e2f3", "e2e4", "a1a8", "e1c1"].iter().all(|tried| open.contains(&trying(tried))));
}

#[test]
fn markers_are_private_and_go_when_the_players_own_piece_lands_on_them() {
    let mut scene = start();
    scene.phone.referee_mut().set_note(WHITE, vec![(square("e4"), Kind::Pawn), (square("e8"), Kind::King)]);
    assert_eq!(scene.referee().note(BLACK), []);
    assert_eq!(scene.tries("e2e4").referee().note(WHITE), [(square("e8"), Kind::King)]);
}

#[test]
fn a_spectator_sees_the_full_board_and_both_players_are_told() {
    let mut scene = start();
    assert!(scene.phone.pick_up(Viewer::Host));
    assert_eq!(scene.referee().view(Viewer::Host).sight, Sight::All(Position::START));
    assert_eq!(scene.phone.hold_reason(), HoldReason::Reading);
    for seat in [WHITE, BLACK] {
        assert_eq!(scene.referee().recap(seat).last(), Some(&Happening::Watched));
    }
    assert!(scene.phone.act(trying("e2e4")).is_err());
}

#[test]
fn the_record_has_every_refused_try_and_exports_as_pgn() {
    let mut scene = start();
    scene.tries("f2g3 f2e3 f2f3 e7d6 e7e5 g2g4 d8h4");
    let record = Record::of(&scene.told(Viewer::Host));
    assert_eq!(record.turns[0].refused, [uci("f2g3"), uci("f2e3")]);
    assert_eq!(Sight::All(record.turns[4].position), scene.view().sight);
    let pgn = r#"[Event "Kriegspiel"]
[Site "Igroteka"]
[Date "2026.12.31"]
[Round "-"]
[White "Аня \"A\" \\ "]
[Black "Boris"]
[Result "0-1"]

{refused: f2g3 f2e3} 1. f3 {refused: e7d6} 1... e5 2. g4 Qh4# 0-1
"#;
    assert_eq!(record.pgn("Аня \"A\" \\\n", "Boris", "2026.12.31"), pgn);
}

#[test]
fn the_record_has_each_capture_where_it_stood_even_if_the_umpire_was_silent() {
    let mut scene = Scene::dealt(&table(&[("captures", OptionValue::word("silent"))]), 0);
    scene.tries("e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4 c7b8n");
    let turns = Record::of(&scene.told(Viewer::Host)).turns;
    let captures: Vec<_> =
        turns.iter().filter_map(|turn| turn.capture).map(|taken| (taken.kind, taken.square)).collect();
    assert_eq!(captures, [(Kind::Pawn, square("d5")), (Kind::Pawn, square("c7")), (Kind::Knight, square("b8"))]);
}
