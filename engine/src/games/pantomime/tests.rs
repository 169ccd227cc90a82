use serde_json::{Value, json};

use super::Action::*;
use super::{Pantomime, Phase, Refusal};
use crate::Effect::{PlayGoesOn, RoundEnds};
use crate::pack::Entry;
use crate::testing::talk::{ANNA, BORIS, GLEB, TABLE, VERA, deal, deal_with_children, revealing, setup};
use crate::{BadSetup, Input, Referee, Seat, Viewer};

type Game = Referee<Pantomime>;

fn performer(game: &Game) -> Seat {
    game.view(TABLE).board.circle.lead
}

fn start(game: &mut Game) {
    game.takes(Input::Supply(vec![Entry::of("carpet").with("parts", "car+pet")]));
    game.does(Viewer::Seat(performer(game)), Start);
}

fn showing(options: Value) -> Game {
    let mut game = deal(4, options);
    start(&mut game);
    game
}

#[test]
fn each_preset_uses_only_the_pack_that_it_is_dealt_from() {
    let meta = &<Pantomime as crate::Game>::META;
    for (preset, charades) in [("mime", false), ("charades", true)] {
        let dealt = deal::<Pantomime>(3, json!({ "charades": charades })).waiting().request().unwrap().pack.id;
        assert_eq!(meta.packs_in_use(&meta.values(preset)).iter().map(|pack| pack.id).collect::<Vec<_>>(), [dealt]);
    }
}

#[test]
fn the_performer_alone_is_given_a_word_that_can_be_mimed_at_the_chosen_level() {
    let mut game: Game = deal(3, json!({ "level": "child" }));
    assert_eq!(game.tags(), ["mime", "child"]);
    start(&mut game);
    assert_eq!(game.view(Viewer::Seat(ANNA)).parts, ["carpet"]);
    assert!(!game.shows(TABLE, "carpet") && !game.shows(Viewer::Seat(BORIS), "carpet"));
}

#[test]
fn a_word_can_be_swapped_only_before_the_show() {
    let mut game: Game = deal(2, json!({}));
    game.is_dealt(&["owl"]);
    game.does(Viewer::Seat(ANNA), Swap);
    start(&mut game);
    game.refuses(Viewer::Seat(ANNA), Swap, Refusal::NotNow);
}

#[test]
fn another_player_may_type_the_word_and_then_cannot_guess_it() {
    let mut game: Game = deal(4, json!({ "typed": true }));
    game.refuses(Viewer::Seat(BORIS), Type("owl".into()), Refusal::NotNow);
    game.refuses(Viewer::Seat(GLEB), Type(" ".into()), Refusal::Blank);
    game.does(Viewer::Seat(GLEB), Type(" barn  owl ".into()));
    assert_eq!(game.view(Viewer::Seat(ANNA)).parts, ["barn owl"]);
    game.does(Viewer::Seat(ANNA), Start);
    assert!(!game.shows(Viewer::Seat(BORIS), "owl"));
    game.refuses(TABLE, Guess(GLEB), Refusal::NotNow);
}

#[test]
fn a_swapped_word_goes_back_to_its_setter_who_may_leave_it_to_the_app() {
    let mut game: Game = deal(3, json!({ "typed": true }));
    game.does(Viewer::Seat(VERA), Type("owl".into()));
    game.does(Viewer::Seat(ANNA), Swap);
    game.does(Viewer::Seat(VERA), Pass);
    start(&mut game);
    assert!(!game.shows(Viewer::Seat(VERA), "carpet"));
    game.does(TABLE, Guess(VERA));
}

#[test]
fn typed_words_need_a_third_player() {
    let refused = Game::new(setup::<Pantomime>(2, json!({ "typed": true })), 0).err();
    assert_eq!(refused, Some(BadSetup::Misfit("nobody-to-guess")));
    let mut game: Game = deal(3, json!({ "typed": true }));
    game.takes(Input::Leave(BORIS));
    assert!(game.waiting().request().is_some());
}

#[test]
fn a_charade_is_shown_part_by_part_and_the_table_sees_only_what_is_solved() {
    let mut game = showing(json!({ "charades": true }));
    assert_eq!(game.view(TABLE).board.on, Some(0));
    game.does(TABLE, Solve(0));
    let board = game.view(TABLE).board;
    assert_eq!((board.on, board.solved), (Some(1), [Some("car".into()), None]));
    assert!(!game.shows(TABLE, "pet"));
    game.does(TABLE, Solve(1));
    assert_eq!(game.view(TABLE).board.on, None);
}

#[test]
fn the_performer_may_turn_to_the_other_part_or_the_whole_word() {
    let mut game = showing(json!({ "charades": true }));
    game.does(TABLE, Turn(None));
    game.does(TABLE, Turn(Some(1)));
    game.does(TABLE, Solve(1));
    assert_eq!(game.view(TABLE).board.on, Some(0));
    game.refuses(TABLE, Turn(Some(1)), Refusal::NotNow);
    showing(json!({})).refuses(TABLE, Solve(0), Refusal::NotNow);
}

#[test]
fn a_typed_charade_needs_two_parts() {
    let mut game: Game = deal(3, json!({ "typed": true, "charades": true }));
    for bad in ["carpet", "car+", "a+b+c"] {
        game.refuses(Viewer::Seat(VERA), Type(bad.into()), Refusal::NotTwoParts);
    }
    game.does(Viewer::Seat(VERA), Type("бал + кон".into()));
    assert_eq!(game.view(Viewer::Seat(ANNA)).parts, ["бал", "кон"]);
}

#[test]
fn whoever_guesses_performs_next_and_if_nobody_does_the_next_player() {
    let mut game = showing(json!({}));
    game.refuses(TABLE, Guess(ANNA), Refusal::NotNow);
    game.does(TABLE, Guess(VERA));
    assert_eq!(performer(&game), VERA);
    start(&mut game);
    game.does(TABLE, GiveUp);
    assert_eq!(performer(&game), GLEB);
}

#[test]
fn there_is_a_clock_only_with_the_timer_and_a_guess_on_the_bell_counts() {
    assert_eq!(showing(json!({})).time_left(), None);
    let mut game = showing(json!({ "timer": true, "seconds": 30 }));
    assert_eq!(game.time_left(), Some(30_000));
    game.runs_out();
    assert!(game.view(TABLE).board.phase == Phase::TimeUp && !game.shows(TABLE, "carpet"));
    game.does(TABLE, Guess(BORIS));
}

#[test]
fn with_a_score_the_performer_and_the_guesser_get_a_point_each() {
    for (score, points, winners) in [(true, [1, 0, 1, 0], vec![ANNA, VERA]), (false, [0; 4], vec![])] {
        let mut game = showing(json!({ "score": score }));
        game.does(TABLE, Guess(VERA));
        game.does(TABLE, Finish);
        assert_eq!(game.view(TABLE).board.circle.points, points);
        assert_eq!(game.winners(), Some(winners));
    }
}

#[test]
fn the_game_ends_after_the_agreed_rounds() {
    let mut game: Game = deal(2, json!({ "rounds": 3 }));
    for _ in 0..3 {
        start(&mut game);
        game.does(TABLE, GiveUp);
    }
    assert!(game.winners().is_some());
}

#[test]
fn a_verdict_can_be_taken_back_after_the_next_word_is_dealt() {
    let mut game = showing(json!({ "score": true }));
    let before = game.view(TABLE);
    game.does(TABLE, Guess(BORIS));
    game.is_dealt(&["owl"]);
    assert!(game.undo());
    assert_eq!(game.view(TABLE), before);
}

#[test]
fn a_guesser_who_leaves_does_not_stop_the_show() {
    let mut game = showing(json!({}));
    game.takes(Input::Leave(BORIS));
    game.refuses(TABLE, Guess(BORIS), Refusal::NotNow);
    game.does(TABLE, GiveUp);
    assert_eq!(performer(&game), VERA);
}

#[test]
fn the_word_is_shown_when_its_performer_or_its_only_guesser_leaves() {
    for (leaver, next) in [(ANNA, BORIS), (BORIS, ANNA)] {
        let mut game: Game = deal(3, json!({ "typed": true }));
        game.does(Viewer::Seat(VERA), Type("owl".into()));
        game.does(Viewer::Seat(ANNA), Start);
        game.loses(leaver, revealing(RoundEnds));
        assert_eq!((game.view(TABLE).board.last.unwrap().parts, performer(&game)), (vec!["owl".into()], next));
    }
}

#[test]
fn a_setter_who_leaves_and_comes_back_still_cannot_guess_but_a_latecomer_can() {
    let mut game: Game = deal(4, json!({ "typed": true }));
    game.does(Viewer::Seat(GLEB), Type("owl".into()));
    game.does(Viewer::Seat(ANNA), Start);
    game.loses(GLEB, PlayGoesOn.quietly());
    game.regains(GLEB);
    game.refuses(TABLE, Guess(GLEB), Refusal::NotNow);
    let late = game.gains_a_player();
    game.does(TABLE, Guess(late));
    assert_eq!(performer(&game), late);
}

#[test]
fn the_app_swaps_the_word_of_a_setter_who_has_left() {
    let mut game: Game = deal(4, json!({ "typed": true }));
    game.does(Viewer::Seat(GLEB), Type("owl".into()));
    game.loses(GLEB, PlayGoesOn.quietly());
    game.does(Viewer::Seat(ANNA), Swap);
    assert!(game.waiting().request().is_some());
}

#[test]
fn a_performer_who_cant_read_is_dealt_a_picture_and_never_a_charade_or_a_typed_word() {
    for options in [json!({}), json!({ "charades": true }), json!({ "typed": true })] {
        let mut game: Game = deal_with_children(4, &[ANNA], options);
        assert!(game.asks_for_a_picture() && game.tags().contains(&"mime"));
        start(&mut game);
        assert_eq!(game.view(Viewer::Seat(ANNA)).parts, ["carpet"]);
    }
    let reader: Game = deal_with_children(4, &[BORIS], json!({}));
    assert!(!reader.asks_for_a_picture());
}

#[test]
fn a_word_is_typed_by_the_nearest_reader() {
    let game: Game = deal_with_children(4, &[GLEB], json!({ "typed": true }));
    assert_eq!(game.view(TABLE).board.setter, Some(VERA));
}
