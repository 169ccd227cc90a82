use serde_json::{Value, json};

use super::Action::*;
use super::{Refusal, Reward, Round, Training};
use crate::Effect::{GameEnds, PlayGoesOn, RoundEnds};
use crate::testing::talk::{ANNA, BORIS, GLEB, TABLE, VERA, deal, deal_with_children, revealing, setup};
use crate::{Game as _, HoldReason, Input, Phone, Referee, Seat, Viewer};

type Game = Referee<Training>;

const TRAINERS: Viewer = Viewer::AllBut(ANNA);

fn start(game: &mut Game) {
    game.is_dealt(&["Open the window"]);
    game.does(game.view(TABLE).board.trainers(), Start);
}

fn teaching(options: Value) -> Game {
    let mut game = deal(3, options);
    start(&mut game);
    game
}

/// Plays up to `most` rounds, and returns their pupils.
fn pupils(game: &mut Game, most: usize) -> Vec<Seat> {
    let mut pupils = Vec::new();
    while pupils.len() < most && game.winners().is_none() {
        pupils.push(game.view(TABLE).board.circle.lead);
        start(game);
        game.does(TABLE, Succeed);
    }
    pupils
}

#[test]
fn the_action_is_shown_to_everyone_but_the_player_who_left() {
    let game = teaching(json!({}));
    assert!(game.shows(TRAINERS, "window") && game.shows(Viewer::Seat(BORIS), "window"));
    assert!(!game.shows(TABLE, "window") && !game.shows(Viewer::Seat(ANNA), "window"));
}

#[test]
fn the_group_can_look_at_the_action_again_while_the_stopwatch_runs() {
    let mut phone = Phone::new(teaching(json!({})));
    assert!(phone.pick_up(TRAINERS) && phone.clock_runs());
    assert_eq!(phone.hold_reason(), HoldReason::Reading);
}

#[test]
fn the_group_may_swap_the_action_or_type_its_own_until_the_pupil_is_back() {
    let mut game: Game = deal(2, json!({}));
    game.is_dealt(&["Sit down"]);
    game.does(TRAINERS, Swap);
    game.refuses(TRAINERS, Type(" ".into()), Refusal::Blank);
    game.refuses(Viewer::Seat(ANNA), Type("Wave".into()), Refusal::NotNow);
    game.does(TRAINERS, Type("Water the plant".into()));
    game.does(TRAINERS, Start);
    assert_eq!(game.view(TRAINERS).task.unwrap(), "Water the plant");
    game.refuses(TRAINERS, Swap, Refusal::NotNow);
}

#[test]
fn actions_suit_the_place_and_the_level() {
    assert_eq!(deal::<Training>(2, json!({})).tags(), ["room"]);
    assert_eq!(deal::<Training>(2, json!({ "place": "outdoors", "level": "hard" })).tags(), ["outdoors", "hard"]);
}

#[test]
fn the_reward_is_the_agreed_one_and_on_a_train_it_is_silent() {
    assert_eq!(teaching(json!({ "reward": "click" })).view(TABLE).board.options.reward, Reward::Click);
    let mut train = setup::<Training>(2, json!({}));
    train.choose(&Training::META, "train");
    let game = Game::new(train, 0).unwrap();
    assert_eq!((game.view(TABLE).board.options.reward, game.tags()), (Reward::Flash, vec!["train"]));
}

#[test]
fn the_stopwatch_runs_from_the_return_to_the_success_which_reveals_the_action() {
    let mut game: Game = deal(3, json!({}));
    game.pass_time(5000);
    start(&mut game);
    game.pass_time(42_000);
    game.does(TABLE, Succeed);
    let board = game.view(TABLE).board;
    assert_eq!(board.last, Some(Round { pupil: ANNA, task: "Open the window".into(), time: Some(42_000) }));
    assert_eq!((board.learnt, board.circle.lead), (1, BORIS));
}

#[test]
fn giving_up_reveals_the_action_too_and_can_be_taken_back() {
    let mut game = teaching(json!({}));
    game.does(TABLE, GiveUp);
    assert!(game.shows(Viewer::Seat(ANNA), "window") && game.view(TABLE).board.learnt == 0);
    assert!(game.undo());
    game.does(TABLE, Succeed);
    assert_eq!(game.view(TABLE).board.learnt, 1);
}

#[test]
fn everybody_goes_out_once_a_lap_and_keeps_their_best_time_and_nobody_wins() {
    let mut game: Game = deal(2, json!({ "laps": 2 }));
    for (time, verdict) in [(9000, Succeed), (4000, Succeed), (7000, Succeed), (1000, GiveUp)] {
        start(&mut game);
        game.pass_time(time);
        game.does(TABLE, verdict);
    }
    assert_eq!(game.view(TABLE).board.best, [Some(7000), Some(4000)]);
    assert_eq!(game.winners(), Some(vec![]));
}

#[test]
fn another_pupil_gets_an_action_that_they_have_not_seen() {
    let mut game: Game = deal(3, json!({}));
    game.is_dealt(&["Sit down"]);
    game.does(TABLE, Lead(VERA));
    assert_eq!(game.view(Viewer::AllBut(VERA)).task, None);
    start(&mut game);
    game.takes(Input::Leave(VERA));
    assert_eq!((game.waiting().prompts()[0].screen, game.view(TRAINERS).task), (TRAINERS, None));
}

#[test]
fn going_out_of_order_costs_nobody_their_turn() {
    let mut game = teaching(json!({}));
    game.does(TABLE, Succeed);
    game.does(TABLE, Lead(VERA));
    start(&mut game);
    game.does(TABLE, Succeed);
    assert_eq!(game.view(TABLE).board.circle.lead, BORIS);
}

#[test]
fn whoever_leaves_and_whenever_each_of_the_rest_goes_out_exactly_once() {
    for (played, leaver) in (0..4).flat_map(|played| Seat::all(4).map(move |leaver| (played, leaver))) {
        let mut game: Game = deal(4, json!({}));
        let mut all = pupils(&mut game, played);
        game.loses(leaver, if (played, leaver) == (3, GLEB) { GameEnds } else { PlayGoesOn }.quietly());
        all.extend(pupils(&mut game, 9));
        let expected: Vec<Seat> = Seat::all(4).filter(|&seat| seat != leaver || seat.index() < played).collect();
        assert_eq!((usize::from(game.view(TABLE).board.circle.rounds), &all), (expected.len(), &expected));
    }
}

#[test]
fn a_pupil_who_leaves_is_shown_the_action_and_keeps_their_turn_for_coming_back() {
    let mut game = teaching(json!({}));
    game.loses(ANNA, revealing(RoundEnds));
    assert_eq!(game.view(TABLE).board.last, Some(Round { pupil: ANNA, task: "Open the window".into(), time: None }));
    game.regains(ANNA);
    assert_eq!(pupils(&mut game, 9), [BORIS, VERA, ANNA]);
}

#[test]
fn a_latecomer_goes_out_once_in_each_lap_that_is_left() {
    let mut game: Game = deal(2, json!({ "laps": 3 }));
    pupils(&mut game, 3);
    let late = game.gains_a_player();
    assert_eq!(pupils(&mut game, 9), [BORIS, late, ANNA, BORIS, late]);
}

#[test]
fn a_second_go_by_the_tables_choice_costs_nobody_their_first() {
    let mut game: Game = deal(3, json!({}));
    pupils(&mut game, 1);
    game.does(TABLE, Lead(ANNA));
    assert_eq!(pupils(&mut game, 9), [ANNA, BORIS, VERA]);
}

#[test]
fn the_action_is_pictured_whenever_a_trainer_cant_read() {
    let mut game: Game = deal_with_children(2, &[ANNA], json!({}));
    assert!(!game.asks_for_a_picture());
    assert_eq!(pupils(&mut game, 1), [ANNA]);
    assert!(game.asks_for_a_picture());
}
