//! Scenario tests: one for each rule and option.

mod seats;

use serde_json::{Value, json};

use super::Action::*;
use super::{Action, Block, Board, Event, Motion, Phase, Refusal, Stack, Tower};
use crate::testing::scene::Scene;
use crate::testing::talk::{ANNA, BORIS, GLEB, TABLE, VERA, setup};
use crate::{Input, Phone, Referee, Refused, Seat};

type Game = Scene<Tower>;

fn deal(seats: usize, options: Value) -> Game {
    Scene::dealt(&setup::<Tower>(seats, options), 1)
}

fn plain(seats: usize) -> Game {
    deal(seats, json!({ "tasks": "none" }))
}

fn lying(height: i32, resting: bool) -> Action {
    Shift(Motion { poses: [0, height, 0, 0, 0, 0, 100_000].repeat(54), resting, touched: None })
}

impl Game {
    fn board(&self) -> Board {
        self.view().board
    }

    fn stack(&self) -> Stack {
        self.board().stack.unwrap()
    }

    fn tries(&mut self, input: Input<Action>) -> Result<(), Refused<Refusal>> {
        self.phone.referee_mut().apply(input)
    }

    #[track_caller]
    fn refuses(&mut self, action: Action, why: Refusal) {
        assert_eq!(self.tries(Input::Act { by: TABLE, action }), Err(Refused::Rule(why)));
    }

    fn reads(&mut self, task: &str) -> &mut Self {
        self.tries(Input::Supply(vec![crate::pack::Entry::of(task)])).unwrap();
        self
    }

    fn lays(&mut self) -> &mut Self {
        let slot = self.stack().free_slots()[0];
        self.act_at_table(Lay(slot)).act_at_table(lying(0, true)).act_at_table(Stand)
    }

    fn moves(&mut self, blocks: &[Block]) -> &mut Self {
        blocks.iter().fold(self, |game, &block| game.act_at_table(Take(block)).lays())
    }

    fn topples(&mut self) -> (Vec<Seat>, Vec<Seat>, Vec<u8>) {
        let outcome = self.act_at_table(Fall).act_at_table(Finish).outcome();
        (outcome.winners, outcome.losers, outcome.places)
    }

    fn tags(&self) -> Option<Vec<&'static str>> {
        self.referee().waiting().request().map(|request| request.tags.clone())
    }
}

#[test]
fn there_are_54_blocks_three_to_a_layer_which_differ_slightly_and_anew_each_game() {
    let stack = plain(2).stack();
    assert_eq!((stack.layers.len(), stack.layers.iter().flatten().flatten().count()), (18, 54));
    assert!(stack.thinness.iter().any(|&by| by < 5) && stack.thinness.iter().any(|&by| by > 25));
    assert_ne!(Game::dealt(&setup::<Tower>(2, json!({})), 2).stack().thinness, stack.thinness);
}

#[test]
fn the_first_seat_starts_and_the_turn_passes_clockwise_only_once_the_tower_is_still() {
    let mut game = plain(3);
    game.act_at_table(Take(1)).act_at_table(Lay(1)).refuses(Stand, Refusal::NotNow);
    assert_eq!(game.board().turn, ANNA);
    assert_eq!(game.act_at_table(lying(0, true)).act_at_table(Stand).board().turn, BORIS);
    assert_eq!(game.moves(&[4, 7]).board().turn, ANNA);
}

#[test]
fn a_block_comes_from_any_layer_but_the_top() {
    let mut game = plain(2);
    game.refuses(Take(52), Refusal::Top);
    game.moves(&[0]).refuses(Take(0), Refusal::Top);
    game.moves(&[52]);
}

#[test]
fn with_the_option_the_layer_under_an_unfinished_top_is_off_limits_too() {
    let mut game = deal(2, json!({ "tasks": "none", "strict": true }));
    game.moves(&[49]).refuses(Take(52), Refusal::UnderTop);
    game.moves(&[1, 4, 52]);
}

#[test]
fn blocks_may_be_tested_and_left_and_stay_where_they_were_left() {
    let mut game = plain(2);
    game.act_at_table(lying(7, true));
    let board = Referee::<Tower>::load(&game.referee().save()).unwrap().view(TABLE).board;
    assert_eq!((board.turn, board.phase, board.stack.unwrap().motion.poses[1]), (ANNA, Phase::Choosing, 7));
}

#[test]
fn poses_that_are_not_poses_are_refused() {
    for poses in [vec![0; 7 * 54], vec![0, 0, 0, 0, 0, 0, 100_000]] {
        plain(2).refuses(Shift(Motion { poses, resting: true, touched: None }), Refusal::NotNow);
    }
}

#[test]
fn one_hand_takes_one_block() {
    plain(2).act_at_table(Take(1)).refuses(Take(4), Refusal::NotNow);
}

#[test]
fn a_block_goes_in_a_free_slot_and_a_layer_is_finished_before_the_next_is_begun() {
    let mut game = plain(2);
    game.moves(&[1]).act_at_table(Take(4)).refuses(Lay(0), Refusal::NotNow);
    game.lays().moves(&[7, 10]);
    assert_eq!(game.stack().layers[18..], [[Some(1), Some(4), Some(7)], [Some(10), None, None]]);
    assert_eq!(game.board().height(), 20);
}

#[test]
fn a_block_says_its_task_when_it_comes_out_and_the_same_one_the_next_time() {
    let mut game = deal(2, json!({}));
    assert_eq!(game.tags(), None);
    for (block, task) in [(1, "Sing"), (4, "Dance"), (7, "Bow"), (10, "Wink")] {
        assert_eq!(game.act_at_table(Take(block)).reads(task).board().task.unwrap(), task);
        assert_eq!(game.lays().board().task, None);
    }
    game.act_at_table(Take(4));
    assert_eq!((game.board().task.unwrap().as_str(), game.tags()), ("Dance", None));
}

#[test]
fn a_task_can_be_swapped_for_another() {
    let mut game = deal(2, json!({}));
    game.act_at_table(Take(1)).reads("Sing").act_at_table(Swap).reads("Hum");
    assert_eq!(game.told(TABLE), [Event::Task("Sing".into()), Event::Task("Hum".into())]);
}

#[test]
fn tasks_suit_the_set_and_the_place_or_there_are_none() {
    let tags = |options| deal(2, options).act_at_table(Take(1)).tags();
    assert_eq!(tags(json!({})).unwrap(), ["friends", "room"]);
    assert_eq!(tags(json!({ "tasks": "children", "place": "train" })).unwrap(), ["children", "train"]);
    assert_eq!(tags(json!({ "tasks": "acquaintance", "place": "outdoors" })).unwrap(), ["acquaintance", "outdoors"]);
    assert_eq!(tags(json!({ "tasks": "none" })), None);
}

#[test]
fn whoever_brings_it_down_loses_and_the_last_to_place_a_block_wins() {
    assert_eq!(plain(4).moves(&[1, 4]).topples(), (vec![BORIS], vec![VERA], vec![2, 1, 4, 2]));
}

#[test]
fn a_block_that_topples_the_tower_as_it_is_laid_was_not_placed() {
    let mut game = plain(2);
    game.moves(&[1]).act_at_table(Take(4)).act_at_table(Lay(2));
    assert_eq!(game.topples(), (vec![ANNA], vec![BORIS], vec![1, 2]));
}

#[test]
fn a_fall_before_any_block_is_placed_has_a_loser_and_no_winner() {
    assert_eq!(plain(3).topples(), (vec![], vec![ANNA], vec![3, 1, 1]));
}

#[test]
fn a_tower_with_an_empty_layer_cannot_stand() {
    let mut game = plain(2);
    game.moves(&[0, 2]).act_at_table(Take(1)).act_at_table(Lay(2)).act_at_table(lying(0, true));
    game.refuses(Stand, Refusal::NotNow);
}

#[test]
fn a_fall_is_final_from_its_start_through_undo_and_reload() {
    let mut game = plain(2);
    game.moves(&[1]).act_at_table(Fall);
    let mut game = Scene { phone: Phone::new(Referee::<Tower>::load(&game.referee().save()).unwrap()) };
    assert!(!game.phone.undo());
    [Take(4), Stand, GoWooden].into_iter().for_each(|action| game.refuses(action, Refusal::NotNow));
    assert_eq!(game.act_at_table(Finish).outcome().losers, [BORIS]);
}

#[test]
fn alone_a_player_builds_for_a_height_record_that_only_a_higher_tower_beats() {
    let mut game = plain(1);
    assert_eq!((game.phone.lone_human(), game.referee().carried()), (None, Value::Null));
    assert_eq!(game.moves(&[1, 4, 7, 10]).topples(), (vec![], vec![], vec![1]));
    assert!(game.board().is_record());

    let mut next = Game::dealt(&game.referee().rematch().unwrap(), 2);
    assert_eq!((next.moves(&[1]).board().record, next.referee().carried()), (Some(20), json!({ "record": 20 })));
    assert!(!next.moves(&[4, 7, 10, 13, 16]).board().is_record());
    assert!(next.moves(&[19]).board().is_record());
    assert_eq!(next.referee().carried(), json!({ "record": 21 }));
}

#[test]
fn with_a_wooden_tower_the_phone_deals_the_tasks_and_keeps_the_turns() {
    let mut game = deal(3, json!({ "wooden": true }));
    game.refuses(Stand, Refusal::NotNow);
    game.act_at_table(Draw).reads("Sing").act_at_table(Stand);
    assert_eq!((game.board().stack, game.board().turn), (None, BORIS));
    let outcome = game.act_at_table(Fall).outcome();
    assert_eq!((outcome.winners, outcome.losers), (vec![ANNA], vec![BORIS]));
}

#[test]
fn with_no_tasks_a_wooden_turn_is_one_tap_and_the_verdict_can_be_taken_back() {
    let mut game = deal(2, json!({ "wooden": true, "tasks": "none" }));
    game.act_at_table(Stand).act_at_table(Fall);
    assert!(game.phone.undo());
    assert_eq!((game.board().phase, game.board().turn), (Phase::Choosing, BORIS));
}

#[test]
fn a_game_on_the_screen_can_go_on_with_a_wooden_tower() {
    let mut game = deal(2, json!({}));
    game.act_at_table(Take(1)).reads("Sing").act_at_table(GoWooden);
    assert_eq!((game.board().stack, game.board().task.unwrap().as_str()), (None, "Sing"));
    assert_eq!(game.act_at_table(Stand).board().turn, BORIS);
}
