//! Players who leave, come back and come late.

use super::*;
use crate::{Effect, Player};

impl Game {
    #[track_caller]
    fn leaves(&mut self, seat: Seat, foretold: Effect) -> &mut Self {
        assert_eq!(self.referee().departure(seat), Some(foretold.quietly()));
        self.tries(Input::Leave(seat)).unwrap();
        assert_eq!((self.told(TABLE).pop(), self.referee().check()), (Some(Event::Left(seat)), Ok(())));
        self
    }

    #[track_caller]
    fn takes_in(&mut self) -> &mut Self {
        self.phone.referee_mut().arrive(Player::named("Late")).unwrap();
        assert_eq!((self.referee().latecomers().len(), self.referee().check()), (0, Ok(())));
        self
    }

    #[track_caller]
    fn takes_back(&mut self, seat: Seat) -> &mut Self {
        self.phone.referee_mut().come_back(seat).unwrap();
        self
    }
}

#[test]
fn whoever_leaves_is_skipped_and_hands_on_their_block_and_the_last_one_left_wins() {
    let mut game = plain(4);
    game.act_at_table(Take(1));
    [ANNA, VERA].into_iter().for_each(|seat| game.tries(Input::Leave(seat)).unwrap());
    assert_eq!((game.lays().board().last, game.board().turn), (Some(BORIS), GLEB));
    game.tries(Input::Leave(BORIS)).unwrap();
    assert_eq!((game.outcome().winners, game.outcome().losers), (vec![GLEB], vec![]));
}

#[test]
fn a_block_in_the_hand_goes_to_the_next_player_with_its_task_and_undo_gives_it_back() {
    let mut game = deal(3, json!({}));
    let before = game.act_at_table(Take(1)).reads("Sing").board();
    let board = game.leaves(ANNA, Effect::RoundEnds).board();
    assert_eq!((board.turn, board.phase, board.task.as_deref()), (BORIS, Phase::Holding, Some("Sing")));
    assert!(game.phone.undo());
    assert_eq!(game.board(), before);
}

#[test]
fn a_leaver_does_not_win_and_the_last_of_the_others_to_place_a_block_does() {
    let mut game = plain(4);
    game.moves(&[1, 4]).leaves(BORIS, Effect::PlayGoesOn);
    assert_eq!(game.topples(), (vec![ANNA], vec![VERA], vec![1, 3, 4, 2]));
}

#[test]
fn whoever_topples_it_does_not_win_for_being_the_last_present_to_have_placed_a_block() {
    let mut game = plain(3);
    game.moves(&[1]).leaves(BORIS, Effect::RoundEnds).moves(&[4]).takes_back(BORIS).leaves(VERA, Effect::PlayGoesOn);
    assert_eq!(game.topples(), (vec![], vec![ANNA], vec![3, 1, 2]));
}

#[test]
fn a_block_that_is_on_its_way_down_is_the_leavers_and_the_next_player_keeps_their_turn() {
    let mut game = plain(3);
    game.act_at_table(Take(1)).act_at_table(Lay(1)).leaves(ANNA, Effect::RoundEnds);
    let board = game.act_at_table(lying(0, true)).act_at_table(Stand).board();
    assert_eq!((board.placed, board.turn), (vec![1, 0, 0], BORIS));
    assert_eq!(game.topples(), (vec![], vec![BORIS], vec![2, 3, 1]));
}

#[test]
fn a_tower_that_a_leaver_set_moving_falls_with_no_loser() {
    for actions in [vec![lying(0, false)], vec![Take(4), lying(0, false)], vec![Take(4), Lay(1)]] {
        let mut game = plain(3);
        actions.into_iter().fold(game.moves(&[1]), Game::act_at_table).leaves(BORIS, Effect::RoundEnds);
        assert_eq!(game.topples(), (vec![ANNA], vec![], vec![1, 3, 2]));
        assert_eq!(game.told(TABLE).pop(), Some(Event::Collapsed));
    }
}

#[test]
fn once_it_is_still_the_next_player_answers_for_it_and_so_does_a_leaver_who_is_back_before_that() {
    let abandoned = || {
        let mut game = plain(3);
        game.act_at_table(lying(0, false)).leaves(ANNA, Effect::RoundEnds);
        game
    };
    assert_eq!(abandoned().act_at_table(lying(0, true)).topples().1, [BORIS]);
    assert_eq!(abandoned().takes_back(ANNA).topples().1, [ANNA]);
}

#[test]
fn after_the_fall_nobody_changes_the_result_by_going_or_coming() {
    for seat in [ANNA, BORIS, VERA] {
        let outcome = plain(3).moves(&[1]).act_at_table(Fall).leaves(seat, Effect::GameEnds).outcome();
        assert_eq!((outcome.winners, outcome.losers, outcome.places), (vec![ANNA], vec![BORIS], vec![1, 3, 2]));
    }
    let mut game = plain(3);
    game.moves(&[1, 4]).leaves(BORIS, Effect::PlayGoesOn).act_at_table(Fall).takes_back(BORIS).takes_in();
    assert_eq!(game.act_at_table(Finish).outcome().winners, [ANNA]);
}

#[test]
fn a_latecomer_has_a_turn_in_seat_order_whatever_the_mover_is_doing() {
    let turn = [Take(4), Lay(1), lying(0, true), Stand];
    for done in 0..turn.len() {
        let mut game = plain(2);
        turn[..done].iter().cloned().fold(game.moves(&[1]), Game::act_at_table).takes_in();
        assert_eq!(turn[done..].iter().cloned().fold(&mut game, Game::act_at_table).board().turn, VERA);
        assert_eq!(game.moves(&[7]).topples(), (vec![VERA], vec![ANNA], vec![3, 2, 1]));
    }
}

#[test]
fn at_a_wooden_tower_a_latecomer_and_whoever_is_back_have_their_turns_too() {
    let mut game = deal(3, json!({ "wooden": true, "tasks": "none" }));
    game.leaves(BORIS, Effect::PlayGoesOn).takes_in().takes_back(BORIS);
    assert_eq!([(); 4].map(|()| game.act_at_table(Stand).board().turn), [BORIS, VERA, GLEB, ANNA]);
}

#[test]
fn a_lone_game_that_somebody_joins_becomes_a_contest_and_sets_no_more_records() {
    let mut game = plain(1);
    assert_eq!(game.moves(&[1]).referee().carried(), json!({ "record": 19 }));
    game.takes_in().moves(&[4, 7, 10]);
    assert_eq!((game.board().is_record(), game.referee().carried()), (false, Value::Null));
    assert_eq!(game.topples(), (vec![ANNA], vec![BORIS], vec![1, 2]));
}

#[test]
fn until_a_latecomer_has_had_a_turn_a_lone_game_has_no_winner_or_loser_and_goes_on_without_them() {
    let joined = || {
        let mut game = plain(1);
        game.moves(&[1]).takes_in();
        game
    };
    assert_eq!(joined().topples(), (vec![], vec![], vec![1, 1]));
    assert_eq!(joined().leaves(ANNA, Effect::GameEnds).outcome().winners, []);
    assert_eq!(joined().leaves(BORIS, Effect::PlayGoesOn).moves(&[4]).topples(), (vec![], vec![], vec![1, 1]));
}
