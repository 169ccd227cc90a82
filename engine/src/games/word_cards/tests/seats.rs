//! Leaving, coming back and coming late.

use super::*;
use crate::Effect::{GameEnds, PlayGoesOn, Regroups, RoundEnds};

const DINA: Seat = Seat(4);
const EGOR: Seat = Seat(5);

fn add(game: &mut Table, seat: Seat, word: &str) {
    assert_eq!(board(game).phase, Phase::Hat(seat));
    game.does(Viewer::Seat(seat), Add(vec![word.into()]));
}

#[test]
fn when_the_performer_leaves_the_word_is_shown_and_their_team_starts_the_turn_again() {
    let mut game = begun(5, json!({}));
    let word = WORDS[call(&mut game, false)];
    start(&mut game);
    game.loses(ANNA, revealing(RoundEnds));
    assert_eq!((board(&game).phase, performer(&game)), (Phase::Call, Viewer::Seat(VERA)));
    assert_eq!(board(&game).last, Some(Played::Dropped(word.into(), ANNA)));
}

#[test]
fn a_guesser_who_leaves_a_team_of_three_does_not_stop_the_clock() {
    let mut game = begun(5, json!({}));
    start(&mut game);
    game.loses(VERA, PlayGoesOn.quietly());
    assert_eq!(game.time_left(), Some(60_000));
}

#[test]
fn when_one_of_two_against_two_leaves_the_three_go_on_together_and_nobody_wins() {
    let mut game = begun(4, json!({ "length": "laps", "laps": 1 }));
    play(&mut game, &[true]);
    game.loses(BORIS, Regroups.quietly());
    assert_eq!((members(&game), cards(&game)), (vec![vec![GLEB, VERA, ANNA]], vec![1]));
    play(&mut game, &[true, true]);
    assert_eq!((cards(&game), game.winners()), (vec![3], Some(vec![])));
    assert_eq!(game.carried()["records"], json!([]));
    assert_eq!(members(&Table::new(game.rematch().unwrap(), 0).unwrap()).len(), 2);
}

#[test]
fn a_larger_team_lends_a_player_and_both_keep_their_cards() {
    let mut game = begun(5, json!({}));
    play(&mut game, &[true, true]);
    game.loses(BORIS, Regroups.quietly());
    assert_eq!((members(&game), cards(&game)), (vec![vec![VERA, DINA], vec![GLEB, ANNA]], vec![1, 1]));
}

#[test]
fn a_rival_who_may_have_judged_the_word_never_comes_over_to_guess_it() {
    let mut game = begun(5, json!({}));
    play(&mut game, &[false]);
    start(&mut game);
    game.loses(GLEB, revealing(Regroups));
    assert_eq!((board(&game).phase, performer(&game)), (Phase::Call, Viewer::Seat(BORIS)));
}

#[test]
fn with_too_few_for_three_teams_a_partner_left_alone_joins_another() {
    let mut game = begun(6, json!({ "teams": 3 }));
    play(&mut game, &[true]);
    game.loses(BORIS, Regroups.quietly());
    assert_eq!(members(&game), [vec![GLEB, ANNA, DINA], vec![VERA, EGOR]]);
    assert_eq!(performer(&game), Viewer::Seat(VERA));
}

#[test]
fn the_game_ends_if_the_team_that_breaks_up_had_its_last_turn() {
    let mut game = begun(6, json!({ "teams": 3, "length": "laps", "laps": 1 }));
    play(&mut game, &[false, true]);
    game.loses(VERA, GameEnds.quietly());
    assert_eq!(game.winners(), Some(vec![BORIS, DINA]));
}

#[test]
fn a_tie_that_only_three_stay_to_break_is_a_draw() {
    let mut game = begun(4, json!({ "length": "laps", "laps": 1 }));
    play(&mut game, &[true, true]);
    game.loses(GLEB, GameEnds.quietly());
    assert_eq!(game.winners(), Some(vec![]));
}

#[test]
fn the_list_of_a_blitz_counts_after_its_performer_leaves_and_nobody_is_skipped() {
    let mut game = begun(6, json!({ "blitz": true }));
    start(&mut game);
    game.does(Viewer::Seat(ANNA), Next(true));
    game.runs_out();
    game.loses(ANNA, PlayGoesOn.quietly());
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), &members(&game)[0][..]), (vec![1, 0], &[VERA, DINA][..]));
}

#[test]
fn players_can_leave_and_join_in_the_line_up() {
    let mut game: Table = deal(5, json!({}));
    game.loses(ANNA, PlayGoesOn.quietly());
    let late = game.gains_a_player();
    game.regains(ANNA);
    assert_eq!(members(&game), [[VERA, DINA, late], [BORIS, GLEB, ANNA]]);

    let mut game: Table = deal(4, json!({ "hat": true }));
    game.loses(ANNA, Regroups.quietly());
    assert_eq!((members(&game).len(), board(&game).phase), (1, Phase::Hat(BORIS)));
}

#[test]
fn a_latecomer_joins_the_smallest_team_and_of_equals_not_the_one_that_is_guessing() {
    let mut game = begun(4, json!({}));
    start(&mut game);
    let late = [game.gains_a_player(), game.gains_a_player()];
    assert_eq!(members(&game), [[ANNA, VERA, late[1]], [BORIS, GLEB, late[0]]]);
    assert_eq!((game.view(Viewer::Seat(late[1])).word, game.time_left()), (None, Some(60_000)));
}

#[test]
fn the_hat_asks_everybody_once_however_they_come_and_go() {
    let mut game = begun(6, json!({ "hat": true }));
    add(&mut game, ANNA, "tent");
    game.loses(BORIS, PlayGoesOn.quietly());
    game.loses(ANNA, PlayGoesOn.quietly());
    add(&mut game, VERA, "kettle");
    let late = game.gains_a_player();
    [ANNA, BORIS].into_iter().for_each(|seat| game.regains(seat));
    for (seat, word) in [(GLEB, "map"), (BORIS, "rope"), (DINA, "boat"), (EGOR, "oar"), (late, "fish")] {
        add(&mut game, seat, word);
    }
    assert_eq!((board(&game).phase, board(&game).in_hat), (Phase::Read, 6));
}

#[test]
fn a_hat_word_that_a_leaver_only_read_goes_back_and_repeats_still_go() {
    let mut game = begun(6, json!({ "hat": true }));
    Seat::all(5).for_each(|seat| add(&mut game, seat, if seat == ANNA { "tent" } else { "kettle" }));
    game.loses(EGOR, PlayGoesOn.quietly());
    game.loses(ANNA, PlayGoesOn.quietly());
    assert_eq!(board(&game).in_hat, 4);
    start(&mut game);
    assert_eq!(board(&game).in_hat, 1);
}

#[test]
fn a_record_does_not_pass_to_a_larger_company() {
    let mut game: Table = deal(2, json!({ "together": true, "length": "laps", "laps": 1 }));
    play(&mut game, &[true, true]);
    let mut game = Table::new(game.rematch().unwrap(), 0).unwrap();
    assert_eq!(board(&game).record, Some(2));
    game.gains_a_player();
    assert_eq!((board(&game).record, &game.carried()["records"]), (None, &json!([])));
}

#[test]
fn a_company_that_has_grown_sets_no_record() {
    let mut game: Table = deal(2, json!({ "together": true, "length": "laps", "laps": 1 }));
    game.gains_a_player();
    play(&mut game, &[true, true, true]);
    assert_eq!((game.winners(), &game.carried()["records"]), (Some(vec![]), &json!([])));
}

/// Plays to the end, and gives who performed.
fn performers(game: &mut Table) -> Vec<Seat> {
    let turn = || {
        let seat = game.winners().is_none().then(|| board(game).performer())?;
        play(game, &[true]);
        Some(seat)
    };
    std::iter::from_fn(turn).collect()
}

#[test]
fn playing_together_everybody_has_their_turn_of_the_last_lap_however_they_come_and_go() {
    let in_the_last_lap = || {
        let mut game: Table = deal(3, json!({ "together": true, "length": "laps", "laps": 2 }));
        play(&mut game, &[true; 4]);
        game
    };
    let mut game = in_the_last_lap();
    let late = game.gains_a_player();
    assert_eq!(performers(&mut game), [BORIS, VERA, late]);

    for (leaver, rest) in [(ANNA, &[BORIS, VERA][..]), (BORIS, &[VERA]), (VERA, &[BORIS])] {
        let mut game = in_the_last_lap();
        game.loses(leaver, PlayGoesOn.quietly());
        assert_eq!(performers(&mut game), rest);
    }

    let mut game = in_the_last_lap();
    play(&mut game, &[true]);
    game.loses(VERA, GameEnds.quietly());
}

#[test]
fn teams_that_merge_between_laps_have_a_whole_lap_together() {
    let mut game = begun(4, json!({ "length": "laps", "laps": 2 }));
    play(&mut game, &[true, true]);
    game.loses(BORIS, Regroups.quietly());
    assert_eq!(performers(&mut game).len(), 3);
}

#[test]
fn whoever_steps_out_comes_back_to_their_own_team() {
    let mut game = begun(6, json!({}));
    game.loses(VERA, PlayGoesOn.quietly());
    game.loses(GLEB, PlayGoesOn.quietly());
    game.regains(GLEB);
    assert_eq!(members(&game), [vec![ANNA, DINA], vec![BORIS, EGOR, GLEB]]);
}

#[test]
fn a_blitz_keeps_the_words_that_it_had_won_when_its_performer_leaves() {
    let mut game = begun(6, json!({ "blitz": true }));
    start(&mut game);
    game.does(Viewer::Seat(ANNA), Next(true));
    game.loses(ANNA, revealing(RoundEnds));
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), performer(&game)), (vec![1, 0], Viewer::Seat(BORIS)));
}
