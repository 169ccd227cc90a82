//! A scenario for each rule and option. Anna and Vera play Boris and Gleb.

use serde_json::{Value, json};

use super::*;
use crate::kit::talk::Refusal;
use crate::kit::word_game::Action::*;
use crate::kit::word_game::{Badge, Phase, Played, ROUNDS};
use crate::pack::Entry;
use crate::testing::highlights;
use crate::testing::talk::{ANNA, BORIS, TABLE, VERA, deal, deal_with_children, setup};
use crate::testing::word_game::{begun, board, cards, performer, word};
use crate::{Departure, Effect, Game, Input, Player, Referee, Seat, Viewer};

type Table = Referee<Hat>;

const WRITTEN: [&str; 4] = ["apple", "bridge", "cloud", "drum"];

/// Each player has written one word.
fn filled(seats: usize, mut options: Value) -> Table {
    options["written"] = true.into();
    let mut game: Table = begun(seats, options);
    for seat in Seat::all(seats) {
        game.does(Viewer::Seat(seat), Add(Vec::from_iter(WRITTEN.get(seat.index()).map(|word| word.to_string()))));
    }
    game
}

/// Starts the clock, and returns the `count` words that are then guessed.
fn guess(game: &mut Table, count: usize) -> Vec<String> {
    game.does(performer(game), Start);
    let next = |_| {
        let guessed = word(game);
        game.does(performer(game), Next(true));
        guessed
    };
    (0..count).map(next).collect()
}

#[test]
fn three_empty_the_hat_together_and_their_own_words_set_no_record() {
    let mut game: Table = deal(3, json!({ "together": true, "written": true }));
    for (seat, word) in Seat::all(3).zip(WRITTEN) {
        game.does(Viewer::Seat(seat), Add(vec![word.to_owned()]));
    }
    for form in ROUNDS {
        assert_eq!(board(&game).turn.form, form);
        guess(&mut game, 3);
        game.does(TABLE, Confirm);
    }
    assert_eq!((cards(&game), game.winners()), (vec![9], Some(Vec::new())));
    assert_eq!(board(&game).result(), Some(1));
}

/// Plays a hat of ten dealt words to its end, after `idle` turns in which nothing is guessed.
fn empty_after(game: &mut Table, idle: usize) {
    game.takes(Input::Supply((0..10).map(|number| Entry::of(&format!("gnu {number}"))).collect()));
    for _ in 0..idle {
        guess(game, 0);
        game.runs_out();
        game.does(TABLE, Miss);
    }
    for _ in ROUNDS {
        guess(game, 10);
        game.does(TABLE, Confirm);
    }
}

#[test]
fn together_the_fewest_turns_are_the_record() {
    let mut game: Table = deal(2, json!({ "together": true, "size": 10 }));
    let first = game.setup().clone();
    let mut carried = Vec::new();
    for (idle, record, is_beaten) in [(1, None, true), (2, Some(2), false), (1, Some(2), false), (0, Some(2), true)] {
        empty_after(&mut game, idle);
        assert_eq!((board(&game).record, board(&game).beats_record()), (record, is_beaten));
        assert_eq!(game.finished().unwrap().highlights.first(), Rules::TOGETHER.of(&[ANNA, BORIS], idle + 1).as_ref());
        carried.push(game.carried());
        game = Table::new(game.rematch().unwrap(), 0).unwrap();
    }
    // Of two phones' records, the lower stands.
    let mut merged = carried[0].clone();
    (Hat::EXTRAS.merge_carried)(&mut merged, &carried[3]);
    let mut next = first;
    next.carried = merged;
    assert_eq!(board(&Table::new(next, 0).unwrap()).record, Some(1));
}

#[test]
fn together_a_game_that_is_cut_short_is_not_measured_against_the_record() {
    let mut game: Table = deal(2, json!({ "together": true, "size": 10 }));
    empty_after(&mut game, 2);
    let records = game.carried()["records"].clone();
    let mut game = Table::new(game.rematch().unwrap(), 0).unwrap();
    game.takes(Input::Supply((0..10).map(|number| Entry::of(&format!("gnu {number}"))).collect()));
    guess(&mut game, 4);
    game.runs_out();
    [Miss, Confirm, Finish].into_iter().for_each(|action| game.does(TABLE, action));
    assert_eq!((board(&game).is_cut_short(), board(&game).record_at_stake()), (false, Some(3)));
    game.does(TABLE, Finish);
    assert_eq!((board(&game).is_cut_short(), board(&game).record_at_stake()), (true, None));
    assert_eq!((game.winners(), &game.carried()["records"]), (Some(Vec::new()), &records));
    assert_eq!(game.finished().unwrap().highlights, [ALL_WORDS.of(&[ANNA], 4).unwrap()]);
}

#[test]
fn the_same_words_are_explained_mimed_and_clued_and_most_words_win() {
    let mut game = filled(4, json!({}));
    for form in ROUNDS {
        assert_eq!((board(&game).turn.form, game.winners()), (form, None));
        let mut words = guess(&mut game, 4);
        words.sort();
        assert_eq!(words, WRITTEN);
        game.does(TABLE, Confirm);
    }
    assert_eq!((cards(&game), game.winners()), (vec![12, 0], Some(vec![ANNA, VERA])));
}

#[test]
fn a_word_that_is_not_guessed_by_the_bell_goes_back_unseen() {
    let mut game = filled(4, json!({}));
    guess(&mut game, 1);
    let in_hand = word(&game);
    game.runs_out();
    game.does(TABLE, Miss);
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), board(&game).in_hat), (vec![1, 0], 3));
    assert!(!game.shows(TABLE, &in_hand) && !game.shows(Viewer::Seat(BORIS), &in_hand));
    assert!(guess(&mut game, 3).contains(&in_hand));
}

#[test]
fn a_guess_on_the_bell_counts_for_the_performers_team_alone() {
    let mut game = filled(4, json!({}));
    guess(&mut game, 0);
    game.runs_out();
    game.refuses(TABLE, Guess(1), Refusal::NotNow);
    game.does(TABLE, Guess(0));
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), board(&game).in_hat), (vec![1, 0], 3));
}

#[test]
fn time_left_over_carries_into_the_next_round() {
    let mut game = filled(4, json!({}));
    guess(&mut game, 3);
    game.pass_time(18_000);
    game.does(performer(&game), Next(true));
    game.pass_time(40_000);
    game.does(TABLE, Confirm);
    assert_eq!((performer(&game), board(&game).turn.form), (Viewer::Seat(ANNA), Form::Mime));
    guess(&mut game, 0);
    assert_eq!(game.time_left(), Some(12_000));
    game.runs_out();
    game.does(TABLE, Miss);
    guess(&mut game, 0);
    assert_eq!((performer(&game), game.time_left()), (Viewer::Seat(BORIS), Some(30_000)));
}

#[test]
fn a_word_that_is_struck_off_the_list_goes_back_in_the_same_round() {
    let mut game = filled(4, json!({}));
    let words = guess(&mut game, 4);
    game.does(TABLE, Correct(1));
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), board(&game).round), (vec![3, 0], 0));
    assert_eq!(guess(&mut game, 1), words[1..2]);
}

#[test]
fn a_foul_ends_the_turn_and_its_word_goes_back() {
    let mut game = filled(4, json!({}));
    guess(&mut game, 1);
    game.does(performer(&game), Foul);
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), board(&game).in_hat, performer(&game)), (vec![1, 0], 3, Viewer::Seat(BORIS)));
}

#[test]
fn a_word_can_be_put_back_only_by_agreement_and_while_there_is_another() {
    let mut strict = filled(4, json!({}));
    guess(&mut strict, 0);
    strict.refuses(performer(&strict), Next(false), Refusal::NotNow);

    let mut game = filled(4, json!({ "skips": true }));
    guess(&mut game, 2);
    let skipped = word(&game);
    game.does(performer(&game), Next(false));
    assert_ne!(word(&game), skipped);
    game.does(performer(&game), Next(true));
    assert_eq!(word(&game), skipped);
    game.refuses(performer(&game), Next(false), Refusal::NotNow);
}

#[test]
fn the_phone_fills_a_hat_that_nobody_has_with_words_that_can_be_mimed() {
    let mut blank: Table = begun(4, json!({ "written": true }));
    Seat::all(4).for_each(|seat| blank.does(Viewer::Seat(seat), Add(Vec::new())));
    for (mut game, size) in [(begun(4, json!({ "size": 10 })), 10), (blank, 20)] {
        assert_eq!((game.waiting().request().unwrap().count, game.tags()), (size, vec!["mime"]));
        game.refuses(performer(&game), Start, Refusal::NotNow);
        game.takes(Input::Supply((0..size).map(|number| Entry::of(&format!("gnu {number}"))).collect()));
        assert!(usize::from(board(&game).in_hat) == size && !game.shows(performer(&game), "gnu"));
    }
}

#[test]
fn with_somebody_who_cannot_read_the_hat_is_filled_with_pictures() {
    let mut table = setup::<Hat>(4, json!({ "written": true }));
    table.players[3].cant_read = true;
    let mut game = Table::new(table, 1).unwrap();
    game.does(TABLE, Begin);
    assert!(game.waiting().request().unwrap().is_pictured);
}

#[test]
fn whether_the_hat_has_pictures_goes_by_who_is_there_when_the_teams_are_settled() {
    let mut joined: Table = deal(4, json!({ "written": true }));
    joined.arrive(Player { cant_read: true, ..Player::named("Mila") }).unwrap();
    joined.does(TABLE, Begin);
    assert!(joined.waiting().request().unwrap().is_pictured);

    let mut left: Table = deal_with_children(5, &[Seat(4)], json!({ "written": true }));
    left.takes(Input::Leave(Seat(4)));
    left.does(TABLE, Begin);
    assert_eq!(board(&left).phase, Phase::Hat(ANNA));
}

#[test]
fn level_teams_draw() {
    let mut game = filled(4, json!({}));
    for _ in 0..6 {
        guess(&mut game, 1);
        game.runs_out();
        [Guess(board(&game).turn.team), Confirm].into_iter().for_each(|action| game.does(TABLE, action));
    }
    assert_eq!((cards(&game), game.winners()), (vec![6, 6], Some(Vec::new())));
}

#[test]
fn a_performer_who_leaves_takes_no_word_away_and_shows_none() {
    let mut game = filled(6, json!({}));
    guess(&mut game, 1);
    let in_hand = word(&game);
    game.loses(ANNA, Departure { effect: Effect::RoundEnds, reveals: false });
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), board(&game).in_hat, game.shows(TABLE, &in_hand)), (vec![1, 0], 3, false));
}

#[test]
fn the_most_words_and_the_most_mimed_are_remembered() {
    let scored = |(seat, form, count)| {
        [Event::Began(seat, form), Event::Played(Played::Scored(count, Badge { colour: 0, name: String::new() }))]
    };
    let told = [(ANNA, Form::Explain, 5), (BORIS, Form::Mime, 3), (ANNA, Form::Mime, 2)].map(scored).concat();
    assert_eq!(highlights::of::<Hat>(&highlights::table::<Hat>(4), &told), ["words [0] 7", "mimed [1] 3"]);
}

/// With `--nocapture` it prints a save to freeze in `saves/`.
#[test]
fn a_save_in_the_second_round_loads() {
    let mut game = filled(4, json!({}));
    guess(&mut game, 4);
    game.does(TABLE, Confirm);
    guess(&mut game, 1);
    let loaded = Table::load(&game.save()).unwrap();
    assert!(matches!(board(&loaded).phase, Phase::Perform(_)) && word(&loaded) == word(&game));
    println!("\n{}", game.save());
}

#[test]
fn a_latecomer_who_cannot_read_is_never_handed_a_plain_word() {
    let mut game = filled(4, json!({}));
    game.arrive(Player { cant_read: true, ..Player::named("Mila") }).unwrap();
    let mut performers = Vec::new();
    for _ in 0..8 {
        performers.push(board(&game).performer().0);
        game.does(performer(&game), Start);
        game.runs_out();
        game.does(TABLE, Miss);
    }
    assert_eq!((performers, board(&game).team_of(Seat(4))), (vec![0, 1, 2, 3, 0, 1, 2, 3], Some(0)));
}
