use serde_json::{Value, json};

use super::Action::*;
use super::{End, Phase, Refusal};
use crate::Effect::{GameEnds, PlayGoesOn, RoundEnds};
use crate::testing::talk::{ANNA, BORIS, GLEB, TABLE, VERA, deal, deal_with_children, revealing};
use crate::{Referee, Seat, Viewer};

type Game = Referee<super::Contact>;

const HOST: Viewer = Viewer::Seat(ANNA);

fn hosting(word: &str, options: Value) -> Game {
    let mut game = deal(4, options);
    game.does(HOST, Type(word.into()));
    game
}

fn count_out(game: &mut Game) {
    game.does(TABLE, Contact);
    game.runs_out();
}

fn win_letter(game: &mut Game, seat: Seat) {
    count_out(game);
    game.does(TABLE, Match(seat));
}

fn known(game: &Game) -> String {
    game.view(TABLE).board.known
}

fn last_word(game: &Game) -> String {
    game.view(TABLE).board.last.unwrap().word
}

/// How the last round ended, and who hosts now.
fn ending(game: &Game) -> (End, Seat) {
    let board = game.view(TABLE).board;
    (board.last.unwrap().end, board.circle.lead)
}

#[test]
fn the_app_offers_a_plain_noun_of_the_chosen_level_which_the_host_can_swap_until_it_is_in_play() {
    let mut game: Game = deal(3, json!({ "level": "hard" }));
    assert_eq!(game.tags(), ["contact", "hard"]);
    game.is_dealt(&["carpet"]);
    game.does(HOST, Swap);
    game.is_dealt(&["window"]);
    game.does(HOST, Start);
    assert_eq!(known(&game), "w");
    game.refuses(HOST, Swap, Refusal::NotNow);
    game.refuses(HOST, Type("door".into()), Refusal::NotNow);
}

#[test]
fn the_others_learn_the_first_letter_and_never_the_length() {
    let (short, long) = (hosting("cat", json!({})), hosting("caterpillar", json!({})));
    for viewer in [TABLE, Viewer::Seat(BORIS)] {
        assert_eq!(short.view(viewer), long.view(viewer));
        assert!(short.history(viewer).eq(long.history(viewer)));
    }
    assert_eq!(long.view(HOST).word.unwrap(), "caterpillar");
}

#[test]
fn a_typed_word_ignores_case_and_outer_spaces_and_yo_equals_ye() {
    let game = hosting("  ЁЖик ", json!({}));
    assert_eq!((game.view(HOST).word.unwrap(), known(&game)), ("ёжик".into(), "е".into()));
}

#[test]
fn a_word_is_revealed_as_it_is_spelt() {
    let mut game: Game = deal(3, json!({}));
    game.is_dealt(&["осёл"]);
    game.does(HOST, Start);
    (0..3).for_each(|_| win_letter(&mut game, BORIS));
    assert_eq!((ending(&game).0, last_word(&game)), (End::Spelt, "осёл".into()));
}

#[test]
fn a_typed_secret_is_one_word_of_letters() {
    let mut game: Game = deal(3, json!({}));
    game.refuses(HOST, Type("  ".into()), Refusal::Blank);
    for bad in ["a", "ice cream", "r2d2", "-ish"] {
        game.refuses(HOST, Type(bad.into()), Refusal::NotOneWord);
    }
    game.refuses(Viewer::Seat(BORIS), Type("cat".into()), Refusal::NotNow);
}

#[test]
fn a_contact_is_counted_to_ten_or_to_another_agreed_number() {
    for (options, millis) in [(json!({}), 10_000), (json!({ "count": 3 }), 3000)] {
        let mut game = hosting("carpet", options);
        game.does(TABLE, Contact);
        assert_eq!(game.time_left(), Some(millis));
        game.refuses(TABLE, Match(BORIS), Refusal::NotNow);
    }
}

#[test]
fn the_host_breaks_a_contact_by_naming_its_word_in_time() {
    let mut game = hosting("carpet", json!({}));
    game.does(TABLE, Contact);
    game.does(TABLE, Break);
    assert_eq!((known(&game), game.time_left()), ("c".into(), None));
    count_out(&mut game);
    game.refuses(TABLE, Break, Refusal::NotNow);
}

#[test]
fn another_word_that_fits_the_clue_starts_the_count_again() {
    let mut game = hosting("carpet", json!({}));
    game.does(TABLE, Contact);
    game.pass_time(7000);
    game.does(TABLE, Recount);
    assert_eq!(game.time_left(), Some(10_000));
}

#[test]
fn the_word_may_be_said_during_a_count() {
    let mut game = hosting("carpet", json!({}));
    game.does(TABLE, Contact);
    game.does(TABLE, Guess(BORIS));
    assert_eq!((game.view(TABLE).board.circle.lead, game.time_left()), (BORIS, None));
}

#[test]
fn the_word_still_counts_if_the_count_ends_before_it_is_entered() {
    let mut game = hosting("carpet", json!({}));
    game.does(TABLE, Contact);
    game.runs_out();
    game.does(TABLE, Guess(BORIS));
    assert_eq!(ending(&game), (End::Guessed(BORIS), BORIS));
}

#[test]
fn words_that_match_win_the_next_letter_and_words_that_differ_change_nothing() {
    let mut game = hosting("carpet", json!({}));
    win_letter(&mut game, BORIS);
    let before = game.view(TABLE);
    assert_eq!(before.board.known, "ca");
    count_out(&mut game);
    game.does(TABLE, Differ);
    assert_eq!(game.view(TABLE), before);
}

#[test]
fn a_hyphen_comes_free_with_the_letter_after_it() {
    let mut game = hosting("x-ray", json!({}));
    win_letter(&mut game, BORIS);
    assert_eq!(known(&game), "x-r");
}

#[test]
fn a_contact_on_the_secret_word_ends_the_round_and_whoever_began_it_hosts() {
    let mut game = hosting("carpet", json!({}));
    win_letter(&mut game, BORIS);
    count_out(&mut game);
    game.refuses(TABLE, Hit(ANNA), Refusal::NotNow);
    game.does(TABLE, Hit(GLEB));
    assert_eq!(ending(&game), (End::Hit(GLEB), GLEB));
    assert!(game.shows(TABLE, "carpet"));
}

#[test]
fn after_a_bare_guess_the_guesser_hosts() {
    let mut game = hosting("carpet", json!({}));
    win_letter(&mut game, BORIS);
    game.does(TABLE, Guess(VERA));
    assert_eq!(ending(&game), (End::Guessed(VERA), VERA));
}

#[test]
fn the_round_ends_when_every_letter_is_out() {
    let mut game = hosting("cat", json!({}));
    win_letter(&mut game, BORIS);
    win_letter(&mut game, VERA);
    assert_eq!(ending(&game), (End::Spelt, VERA));
}

#[test]
fn when_the_table_gives_up_the_last_contact_hosts_or_else_the_next_player() {
    let mut game = hosting("carpet", json!({}));
    game.does(TABLE, GiveUp);
    assert_eq!(ending(&game), (End::GivenUp, BORIS));
    game.does(Viewer::Seat(BORIS), Type("window".into()));
    win_letter(&mut game, GLEB);
    game.does(TABLE, GiveUp);
    assert_eq!(ending(&game), (End::GivenUp, GLEB));
}

#[test]
fn the_table_may_pick_any_host_who_gets_a_word_that_nobody_has_seen() {
    let mut game: Game = deal(4, json!({}));
    game.is_dealt(&["carpet"]);
    game.does(TABLE, Lead(VERA));
    assert_eq!(game.waiting().prompts()[0].seat, Some(VERA));
    assert!(game.waiting().request().is_some() && !game.shows(Viewer::Seat(VERA), "carpet"));
}

#[test]
fn with_no_first_letter_even_that_has_to_be_won() {
    let mut game = hosting("carpet", json!({ "no-first-letter": true }));
    assert_eq!(known(&game), "");
    win_letter(&mut game, BORIS);
    assert_eq!(known(&game), "c");
}

#[test]
fn the_table_is_told_whether_invented_words_are_allowed() {
    assert!(hosting("carpet", json!({ "invented": true })).view(TABLE).board.options.invented);
    assert!(!hosting("carpet", json!({})).view(TABLE).board.options.invented);
}

#[test]
fn a_letter_a_word_and_a_word_kept_from_the_table_are_a_point_each() {
    let mut game = hosting("carpet", json!({ "rounds": 3 }));
    win_letter(&mut game, BORIS);
    game.does(TABLE, Guess(BORIS));
    game.does(Viewer::Seat(BORIS), Type("window".into()));
    game.does(TABLE, GiveUp);
    game.does(Viewer::Seat(VERA), Type("door".into()));
    game.does(TABLE, Guess(ANNA));
    assert_eq!(game.view(TABLE).board.circle.points, [1, 3, 0, 0]);
    assert_eq!(game.winners(), Some(vec![BORIS]));
}

#[test]
fn a_verdict_can_be_taken_back_even_when_it_ended_the_game() {
    let mut game = hosting("carpet", json!({ "rounds": 1 }));
    game.does(TABLE, Guess(BORIS));
    assert!(game.winners().is_some() && game.undo());
    assert_eq!((game.view(TABLE).board.phase, known(&game)), (Phase::Clues, "c".into()));
    assert!(!game.can_undo());
}

#[test]
fn when_the_host_leaves_or_too_few_stay_the_table_is_shown_this_rounds_word() {
    let mut game = hosting("carpet", json!({}));
    game.does(TABLE, Guess(BORIS));
    game.does(Viewer::Seat(BORIS), Type("window".into()));
    game.loses(BORIS, revealing(RoundEnds));
    assert_eq!((ending(&game), last_word(&game)), ((End::Dropped, VERA), "window".into()));
    assert_eq!((game.view(TABLE).board.circle.played, known(&game)), (1, String::new()));
    game.does(Viewer::Seat(VERA), Type("door".into()));
    game.loses(GLEB, revealing(GameEnds));
    assert_eq!((last_word(&game), game.winners()), ("door".into(), Some(vec![BORIS])));
}

#[test]
fn a_host_who_leaves_between_rounds_shows_nothing_and_passes_on_no_word() {
    let mut game: Game = deal(4, json!({}));
    game.is_dealt(&["carpet"]);
    game.loses(ANNA, PlayGoesOn.quietly());
    assert!(game.waiting().request().is_some() && !game.shows(Viewer::Seat(BORIS), "carpet"));
}

#[test]
fn whoever_left_is_not_picked_and_comes_back_with_their_points_and_a_latecomer_may_guess() {
    let mut game = hosting("carpet", json!({}));
    win_letter(&mut game, VERA);
    game.loses(VERA, PlayGoesOn.quietly());
    game.refuses(TABLE, Guess(VERA), Refusal::NotNow);
    let late = game.gains_a_player();
    assert!(!game.shows(Viewer::Seat(late), "carpet"));
    game.regains(VERA);
    game.does(TABLE, Guess(late));
    assert_eq!((ending(&game).1, game.view(TABLE).board.circle.points), (late, vec![0, 0, 1, 0, 1]));
}

#[test]
fn somebody_who_cant_read_never_hosts() {
    let mut game: Game = deal_with_children(4, &[ANNA, VERA], json!({}));
    let host = |game: &Game| game.view(TABLE).board.circle.lead;
    assert_eq!(host(&game), BORIS);
    game.refuses(TABLE, Lead(VERA), Refusal::NotNow);
    game.does(Viewer::Seat(BORIS), Type("carpet".into()));
    game.does(TABLE, Guess(VERA));
    assert_eq!(host(&game), GLEB);
    game.takes(crate::Input::Leave(GLEB));
    assert_eq!(host(&game), BORIS);
}
