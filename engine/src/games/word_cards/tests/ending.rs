//! How long a game lasts, and who wins.

use super::*;

#[test]
fn when_time_is_up_the_lap_is_finished_and_most_cards_win() {
    let mut game = begun(4, json!({ "minutes": 10 }));
    play(&mut game, &[true, false]);
    game.pass_time(600_000);
    play(&mut game, &[false]);
    assert!(game.winners().is_none() && board(&game).is_last_lap());
    play(&mut game, &[false]);
    assert_eq!(game.winners(), Some(vec![ANNA, VERA]));
    assert_eq!(game.waiting().outcome().unwrap().places, [1, 2, 1, 2]);
}

#[test]
fn the_time_spent_on_picking_teams_does_not_count() {
    let mut game: Table = deal(4, json!({ "minutes": 10 }));
    game.pass_time(600_000);
    game.does(TABLE, Begin);
    play(&mut game, &[true, false]);
    assert!(game.winners().is_none() && !board(&game).is_last_lap());
}

#[test]
fn a_game_may_be_a_number_of_laps() {
    let mut game = begun(4, json!({ "length": "laps", "laps": 2 }));
    play(&mut game, &[false, true, false]);
    assert_eq!(game.winners(), None);
    play(&mut game, &[false]);
    assert_eq!(game.winners(), Some(vec![BORIS, GLEB]));
}

#[test]
fn when_the_first_of_three_teams_reaches_the_cards_the_other_two_still_play() {
    let mut game = begun(6, json!({ "teams": 3, "length": "cards", "cards": 3 }));
    play(&mut game, &[true, false, false, true, false, false, true, true]);
    assert_eq!((cards(&game), game.winners()), (vec![3, 1, 0], None));
    play(&mut game, &[true]);
    assert_eq!(game.winners(), Some(vec![ANNA, GLEB]));
}

#[test]
fn a_tie_is_settled_by_open_rounds_among_the_leaders_alone() {
    let mut game = begun(6, json!({ "teams": 3, "length": "laps", "laps": 1 }));
    play(&mut game, &[false, true, true]);
    assert_eq!((board(&game).turn.team, board(&game).guessers()), (1, vec![1, 2]));
    play(&mut game, &[false]);
    assert_eq!(board(&game).turn.team, 2);
    start(&mut game);
    game.refuses(TABLE, Guess(0), Refusal::NotNow);
    game.does(TABLE, Guess(1));
    assert_eq!(game.winners(), Some(vec![BORIS, Seat(4)]));
}

#[test]
fn the_table_can_call_time_early_and_the_lap_is_still_finished() {
    let mut game = begun(4, json!({}));
    play(&mut game, &[true]);
    game.does(TABLE, Finish);
    assert_eq!(game.winners(), None);
    play(&mut game, &[false]);
    assert_eq!(game.winners(), Some(vec![ANNA, VERA]));
}

#[test]
fn finishing_at_the_start_of_a_lap_makes_it_the_last_and_only_a_second_call_stops_it() {
    let mut game = begun(4, json!({}));
    play(&mut game, &[true, false]);
    game.does(TABLE, Finish);
    assert!(game.winners().is_none() && board(&game).is_ending());
    game.does(TABLE, Finish);
    assert_eq!(game.winners(), Some(vec![ANNA, VERA]));
    assert!(game.undo());
    play(&mut game, &[false]);
    assert_eq!(game.winners(), None);
    play(&mut game, &[false]);
    assert_eq!(game.winners(), Some(vec![ANNA, VERA]));
}

#[test]
fn leaders_who_will_not_play_a_tie_break_draw() {
    let mut game = begun(4, json!({}));
    play(&mut game, &[true]);
    game.does(TABLE, Finish);
    play(&mut game, &[true]);
    assert!(board(&game).tie_break);
    game.does(TABLE, Finish);
    assert_eq!(game.winners(), Some(vec![]));
}

#[test]
fn the_verdict_that_ended_the_game_can_be_taken_back() {
    let mut game = begun(4, json!({ "length": "laps", "laps": 1 }));
    play(&mut game, &[true, false]);
    assert!(game.winners().is_some() && game.undo());
    game.does(TABLE, Guess(1));
    assert!(game.winners().is_none() && board(&game).tie_break);
}
