use serde_json::{Value, json};

use super::{Action, Refusal, Reply, Riddle, Situations, Told};
use crate::Effect::{GameEnds, RoundEnds};
use crate::pack::Entry;
use crate::testing::talk::{ANNA, BORIS, TABLE, VERA, deal, deal_with_children, revealing};
use crate::{Input, Referee, Viewer};

type Game = Referee<Situations>;

const NARRATOR: Viewer = Viewer::Seat(ANNA);

fn supply(game: &mut Game) {
    let riddle = Entry::of("He walks the last floors.")
        .with("title", "The lift")
        .with("solution", "He can't reach the button.")
        .with("hint1", "Rain helps.")
        .with("hint2", "Think of height.")
        .with("facts", "is short|has an umbrella");
    game.takes(Input::Supply(vec![riddle]));
}

fn telling(options: Value) -> Game {
    let mut game = deal(3, options);
    supply(&mut game);
    game.does(NARRATOR, Action::Start);
    game
}

fn told(game: &Game) -> Told {
    game.view(TABLE).board.told.unwrap()
}

#[test]
fn all_hear_the_situation_and_the_narrator_alone_sees_the_solution_and_its_key_facts() {
    let game = telling(json!({}));
    assert_eq!(told(&game).text, "He walks the last floors.");
    assert_eq!(game.view(NARRATOR).riddle.unwrap().facts, ["is short", "has an umbrella"]);
    for secret in ["reach the button", "Rain", "umbrella"] {
        assert!(game.shows(NARRATOR, secret) && !game.shows(TABLE, secret) && !game.shows(Viewer::Seat(BORIS), secret));
    }
}

#[test]
fn a_riddle_of_the_chosen_level_can_be_swapped_until_it_is_read_out() {
    let mut game: Game = deal(2, json!({ "level": "easy" }));
    supply(&mut game);
    assert!(!game.shows(TABLE, "last floors"));
    game.does(NARRATOR, Action::Swap);
    assert_eq!(game.tags(), ["easy"]);
    telling(json!({})).refuses(NARRATOR, Action::Swap, Refusal::NotNow);
}

#[test]
fn each_of_the_five_replies_is_tallied() {
    let mut game = telling(json!({}));
    for reply in Reply::ALL.into_iter().chain([Reply::No, Reply::No, Reply::Irrelevant]) {
        game.does(TABLE, Action::Reply(reply));
    }
    assert_eq!((told(&game).tally, told(&game).questions()), ([1, 3, 1, 1, 2], 8));
}

#[test]
fn the_two_hints_are_given_one_at_a_time() {
    let mut game = telling(json!({}));
    game.does(TABLE, Action::Hint);
    assert!(told(&game).hints == ["Rain helps."] && !game.shows(TABLE, "height"));
    game.does(TABLE, Action::Hint);
    assert_eq!(told(&game).hints.len(), 2);
    game.refuses(TABLE, Action::Hint, Refusal::NotNow);
}

#[test]
fn the_solver_narrates_next_even_if_no_reply_was_tapped() {
    let mut game = telling(json!({}));
    game.refuses(TABLE, Action::Solve(ANNA), Refusal::NotNow);
    game.does(TABLE, Action::Solve(VERA));
    assert_eq!(game.waiting().prompts()[0].seat, Some(VERA));
    assert!(game.shows(TABLE, "reach the button"));
}

#[test]
fn a_revealed_riddle_scores_nothing_and_the_next_player_narrates() {
    let mut game = telling(json!({}));
    game.does(TABLE, Action::Reveal);
    let board = game.view(TABLE).board;
    assert_eq!((board.circle.lead, board.circle.points), (BORIS, vec![0; 3]));
    assert_eq!(board.last.unwrap().solution, "He can't reach the button.");
}

#[test]
fn a_narrator_may_tell_their_own_riddle_which_needs_a_solution_but_no_hints() {
    let mut game: Game = deal(2, json!({}));
    let mut own = Riddle { text: "Why?".into(), hints: vec![" ".into()], ..Riddle::default() };
    game.refuses(NARRATOR, Action::Take(own.clone()), Refusal::NoSolution);
    own.solution = "Because.".into();
    game.refuses(Viewer::Seat(BORIS), Action::Take(own.clone()), Refusal::NotNow);
    game.does(NARRATOR, Action::Take(own));
    game.does(NARRATOR, Action::Start);
    assert_eq!((told(&game).text, told(&game).hints_left), ("Why?".into(), 0));
}

#[test]
fn whoever_solves_most_wins_and_the_last_verdict_can_be_taken_back() {
    let mut game = telling(json!({ "rounds": 1 }));
    game.does(TABLE, Action::Solve(VERA));
    assert_eq!(game.winners(), Some(vec![VERA]));
    assert!(game.undo());
    game.does(TABLE, Action::Solve(BORIS));
    assert_eq!(game.winners(), Some(vec![BORIS]));
}

#[test]
fn a_new_narrator_never_inherits_a_riddle_that_the_last_one_has_read() {
    let mut picked: Game = deal(3, json!({}));
    supply(&mut picked);
    picked.does(TABLE, Action::Lead(BORIS));
    let mut left = telling(json!({}));
    left.takes(Input::Leave(ANNA));
    for game in [picked, left] {
        assert!(game.waiting().prompts()[0].seat == Some(BORIS) && game.waiting().request().is_some());
    }
}

#[test]
fn when_the_narrator_leaves_or_too_few_stay_the_table_is_shown_this_riddles_solution() {
    let solution = |game: &Game| game.view(TABLE).board.last.unwrap().solution;
    let mut game = telling(json!({}));
    game.loses(ANNA, revealing(RoundEnds));
    assert_eq!(solution(&game), "He can't reach the button.");
    game.takes(Input::Supply(vec![Entry::of("Why?").with("solution", "Because.")]));
    game.does(Viewer::Seat(BORIS), Action::Start);
    game.loses(VERA, revealing(GameEnds));
    assert_eq!((solution(&game), game.winners()), ("Because.".into(), Some(vec![])));
}

#[test]
fn a_latecomer_hears_the_situation_alone_and_may_solve_it() {
    let mut game = telling(json!({}));
    let late = game.gains_a_player();
    assert!(game.shows(Viewer::Seat(late), "last floors") && !game.shows(Viewer::Seat(late), "button"));
    game.does(TABLE, Action::Solve(late));
    assert_eq!(game.view(TABLE).board.circle.lead, late);
}

#[test]
fn the_table_can_put_a_grim_riddle_away_unsolved_and_no_other() {
    telling(json!({})).refuses(TABLE, Action::Swap, Refusal::NotNow);
    let mut game: Game = deal(2, json!({}));
    game.takes(Input::Supply(vec![Entry::of("Why?").with("solution", "Poison.").with("grim", "yes")]));
    game.does(NARRATOR, Action::Start);
    game.does(TABLE, Action::Swap);
    assert!(game.waiting().request().is_some() && !game.shows(TABLE, "Poison"));
    assert_eq!((game.view(TABLE).board.circle.lead, game.view(TABLE).board.circle.played), (ANNA, 0));
}

#[test]
fn a_parent_narrates_every_riddle_to_children_who_cant_read() {
    let mut game: Game = deal_with_children(2, &[ANNA], json!({}));
    let latecomer = crate::Player { cant_read: true, ..Default::default() };
    assert_eq!(game.arrive(latecomer), Ok(()));
    while game.winners().is_none() {
        assert_eq!(game.view(TABLE).board.circle.lead, BORIS);
        [ANNA, VERA].into_iter().for_each(|child| game.refuses(TABLE, Action::Lead(child), Refusal::NotNow));
        supply(&mut game);
        game.does(Viewer::Seat(BORIS), Action::Start);
        let is_solving = |action: &Action| matches!(action, Action::Solve(ANNA));
        let offers =
            |by| Some((by, <Situations as crate::Game>::actions(&game.view(by)).into_iter().find(is_solving)?));
        let (by, solve) = [TABLE, Viewer::Seat(BORIS)].into_iter().find_map(offers).unwrap();
        game.does(by, solve);
    }
    assert_eq!(game.winners(), Some(vec![ANNA]));
}
