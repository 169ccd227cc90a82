//! A scenario for each rule and option. Anna and Vera play Boris and Gleb.

use serde_json::json;

use super::*;
use crate::kit::talk::Refusal;
use crate::kit::word_game::Action::*;
use crate::kit::word_game::{Action, Badge, Form, Phase, Played};
use crate::testing::highlights;
use crate::testing::talk::{ANNA, BORIS, GLEB, TABLE, VERA, deal, setup};
use crate::testing::word_game::{begun, board, cards, performer, word};
use crate::{Referee, Viewer};

type Table = Referee<Blitz>;

/// Plays to the bell, with a word for each verdict and then "zebra" in hand.
fn rush(game: &mut Table, verdicts: &[bool]) {
    game.does(performer(game), Start);
    for &guessed in verdicts {
        game.is_dealt(&["apple"]);
        game.does(performer(game), Next(guessed));
    }
    game.is_dealt(&["zebra"]);
    game.runs_out();
}

fn turn(game: &mut Table, verdicts: &[bool], last_word: Action) {
    rush(game, verdicts);
    game.does(TABLE, last_word);
    game.does(TABLE, Confirm);
}

#[test]
fn a_word_is_a_point_and_a_skip_is_free() {
    let mut game: Table = begun(4, json!({}));
    turn(&mut game, &[true, false, true], Miss);
    assert_eq!((cards(&game), performer(&game)), (vec![2, 0], Viewer::Seat(BORIS)));
}

#[test]
fn with_a_penalty_a_skip_costs_a_point_but_the_last_word_does_not_and_no_score_falls_below_nothing() {
    let mut game: Table = begun(4, json!({ "penalty": true }));
    turn(&mut game, &[true, true, true, false], Miss);
    turn(&mut game, &[false, false], Miss);
    assert_eq!(cards(&game), [2, 0]);
    turn(&mut game, &[false], Miss);
    assert_eq!(cards(&game), [1, 0]);
}

#[test]
fn the_lap_stays_the_last_when_a_penalty_takes_a_team_back_under_the_target() {
    let mut game: Table = begun(6, json!({ "penalty": true, "target": 10, "teams": 3 }));
    for verdicts in [&[][..], &[true; 9], &[]] {
        turn(&mut game, verdicts, Miss);
    }
    turn(&mut game, &[], Guess(1));
    assert!(board(&game).is_last_lap());
    turn(&mut game, &[false, false], Miss);
    assert_eq!((cards(&game), board(&game).is_last_lap()), (vec![0, 8, 0], true));
    turn(&mut game, &[], Miss);
    assert_eq!(board(&game).phase, Phase::Over);
}

#[test]
fn the_last_word_is_open_to_every_team_and_only_the_performer_sees_it() {
    for (team, scores) in [(0, [2, 0, 0]), (2, [1, 0, 1])] {
        let mut game: Table = begun(6, json!({ "teams": 3 }));
        rush(&mut game, &[true]);
        assert_eq!((board(&game).guessers(), word(&game)), (vec![0, 1, 2], "zebra".into()));
        assert!(!game.shows(TABLE, "zebra") && !game.shows(Viewer::Seat(BORIS), "zebra"));
        game.does(TABLE, Guess(team));
        game.does(TABLE, Confirm);
        assert_eq!(cards(&game), scores);
    }
}

#[test]
fn no_rival_sees_a_word_while_the_clock_runs() {
    let mut game: Table = begun(4, json!({}));
    game.does(performer(&game), Start);
    game.is_dealt(&["apple"]);
    assert_eq!([ANNA, BORIS, VERA].map(|seat| game.shows(Viewer::Seat(seat), "apple")), [true, false, false]);
}

#[test]
fn the_list_and_the_last_word_can_be_corrected() {
    let mut game: Table = begun(4, json!({}));
    rush(&mut game, &[true, false]);
    game.does(TABLE, Miss);
    game.does(TABLE, Correct(1));
    for taker in [Some(0), Some(1), None, Some(0), Some(1)] {
        game.does(TABLE, CorrectLast);
        assert_eq!(board(&game).last_word_taker(), taker);
    }
    game.does(TABLE, Confirm);
    assert_eq!(cards(&game), [2, 1]);
    game.refuses(TABLE, CorrectLast, Refusal::NotNow);
}

#[test]
fn the_lap_is_finished_once_a_team_has_reached_the_target() {
    let mut game: Table = begun(4, json!({ "target": 10 }));
    turn(&mut game, &[true; 10], Miss);
    assert_eq!(game.winners(), None);
    turn(&mut game, &[true; 11], Miss);
    assert_eq!(game.winners(), Some(vec![BORIS, GLEB]));
}

#[test]
fn a_tie_plays_another_whole_lap() {
    let mut game: Table = begun(4, json!({ "target": 10 }));
    (0..2).for_each(|_| turn(&mut game, &[true; 10], Miss));
    turn(&mut game, &[true], Miss);
    assert!(game.winners().is_none() && board(&game).is_blitz());
    turn(&mut game, &[], Miss);
    assert_eq!(game.winners(), Some(vec![ANNA, VERA]));
}

#[test]
fn only_a_performer_who_cannot_read_is_dealt_pictures() {
    let mut table = setup::<Blitz>(4, json!({}));
    table.players[1].cant_read = true;
    let mut game = Table::new(table, 1).unwrap();
    game.does(TABLE, Begin);
    for is_pictured in [false, true, false] {
        game.does(performer(&game), Start);
        assert_eq!(game.waiting().request().unwrap().is_pictured, is_pictured);
        game.is_dealt(&["zebra"]);
        game.runs_out();
        [Miss, Confirm].into_iter().for_each(|action| game.does(TABLE, action));
    }
}

#[test]
fn three_play_together_for_a_turn_each_and_set_a_record() {
    let mut game: Table = deal(3, json!({ "together": true, "laps": 1 }));
    for seat in [ANNA, BORIS, VERA] {
        assert_eq!((performer(&game), game.winners()), (Viewer::Seat(seat), None));
        turn(&mut game, &[true, true], Miss);
    }
    assert_eq!((cards(&game), game.winners()), (vec![6], Some(vec![ANNA, BORIS, VERA])));
}

#[test]
fn two_who_finish_without_the_third_set_no_record_and_beat_nobody() {
    let mut game: Table = deal(3, json!({ "together": true, "laps": 1 }));
    turn(&mut game, &[true, true], Miss);
    game.takes(crate::Input::Leave(ANNA));
    (0..2).for_each(|_| turn(&mut game, &[true], Miss));
    let finished = game.finished().unwrap();
    assert_eq!((finished.outcome.places, finished.outcome.winners), (vec![1, 1, 1], Vec::new()));
    assert_eq!((board(&game).beats_record(), &game.carried()["records"]), (false, &json!([])));
    assert_eq!(finished.highlights.first(), Rules::TOGETHER.of(&[ANNA, BORIS, VERA], 4).as_ref());
}

#[test]
fn somebody_who_left_before_the_first_turn_has_no_share_in_the_result() {
    let mut game: Table = deal(3, json!({ "together": true, "laps": 1 }));
    game.takes(crate::Input::Leave(ANNA));
    (0..2).for_each(|_| turn(&mut game, &[true], Miss));
    assert_eq!(game.finished().unwrap().highlights.first(), Rules::TOGETHER.of(&[BORIS, VERA], 2).as_ref());
}

#[test]
fn a_performer_whose_leaving_ends_the_game_keeps_the_words_of_that_turn() {
    let mut game: Table = deal(2, json!({ "together": true }));
    rush(&mut game, &[true, true]);
    game.takes(crate::Input::Leave(ANNA));
    let highlights = [Rules::TOGETHER.of(&[ANNA, BORIS], 2), BEST_TURN.of(&[ANNA], 2)];
    assert_eq!(game.finished().unwrap().highlights, highlights.map(Option::unwrap));
}

#[test]
fn in_teams_a_performer_who_leaves_keeps_the_words_of_that_turn() {
    let mut game: Table = begun(6, json!({ "target": 10 }));
    rush(&mut game, &[true; 10]);
    game.takes(crate::Input::Leave(ANNA));
    game.does(TABLE, Confirm);
    turn(&mut game, &[true], Miss);
    let highlights = [BEST_TURN, ALL_WORDS].map(|kind| kind.of(&[ANNA], 10).unwrap());
    assert_eq!(game.finished().unwrap().highlights, highlights);
}

#[test]
fn each_team_needs_two_players() {
    let three_teams = setup::<Blitz>(5, json!({ "teams": 3 }));
    assert_eq!(Table::new(three_teams, 0).err(), Some(BadSetup::Misfit("small-teams")));
}

#[test]
fn the_best_turn_and_the_most_words_are_remembered() {
    let scored = |(seat, count)| {
        let badge = Badge { colour: 0, name: String::new() };
        [Event::Began(seat, Form::Explain), Event::Played(Played::Scored(count, badge))]
    };
    let told = [(ANNA, 5), (BORIS, 7), (ANNA, 4)].map(scored).concat();
    assert_eq!(highlights::of::<Blitz>(&highlights::table::<Blitz>(4), &told), ["turn [1] 7", "words [0] 9"]);
}

/// With `--nocapture` it prints a save to freeze in `saves/`.
#[test]
fn a_save_at_the_last_word_loads() {
    let mut game: Table = begun(4, json!({ "penalty": true }));
    turn(&mut game, &[true, true], Guess(1));
    rush(&mut game, &[true, false]);
    let loaded = Table::load(&game.save()).unwrap();
    assert_eq!((board(&loaded).phase, word(&loaded)), (Phase::TimeUp, "zebra".into()));
    println!("\n{}", game.save());
}
