//! Blitz, Together and Our hat.

use super::*;

fn preset(id: &str, seats: usize) -> Table {
    let mut table = setup::<WordCards>(seats, json!({}));
    table.choose(&WordCards::META, id);
    let mut game = Table::new(table, 1).unwrap();
    if board(&game).phase == Phase::LineUp {
        game.does(TABLE, Begin);
    }
    game
}

/// Runs a blitz to its list, with a word for each verdict and one more on the bell.
fn rush(game: &mut Table, verdicts: &[bool]) {
    start(game);
    for &guessed in verdicts {
        game.does(performer(game), Next(guessed));
        supply(game);
    }
    game.runs_out();
}

/// Two people play two laps together, with `score` words in the first turn.
fn together(game: &mut Table, score: usize) {
    for words in [score, 0, 0, 0] {
        rush(game, &vec![true; words]);
        game.does(TABLE, Confirm);
    }
}

fn hat_of(words: [&[&str]; 4]) -> Table {
    let mut game = preset("hat", 4);
    for (seat, words) in Seat::all(4).zip(words) {
        game.does(Viewer::Seat(seat), Add(words.iter().map(|word| word.to_string()).collect()));
    }
    game
}

#[test]
fn a_blitz_is_as_many_words_as_fit_and_none_is_seen_before_the_clock_starts() {
    let mut game = preset("blitz", 4);
    assert!(board(&game).phase == Phase::Read && game.waiting().request().is_none());
    rush(&mut game, &[true, false, true]);
    game.does(TABLE, Confirm);
    assert_eq!((cards(&game), performer(&game)), (vec![2, 0], Viewer::Seat(BORIS)));
}

#[test]
fn the_list_of_a_blitz_can_be_corrected_and_includes_the_word_on_the_bell() {
    let mut game = preset("blitz", 4);
    rush(&mut game, &[true, false]);
    (0..3).for_each(|index| game.does(TABLE, Correct(index)));
    assert_eq!(board(&game).turn.list.iter().map(|(_, guessed)| *guessed).collect::<Vec<_>>(), [false, true, true]);
    game.does(TABLE, Confirm);
    assert_eq!(cards(&game), [2, 0]);
}

#[test]
fn a_foul_ends_a_blitz_and_the_words_before_it_count() {
    let mut game = preset("blitz", 4);
    start(&mut game);
    game.does(Viewer::Seat(ANNA), Next(true));
    supply(&mut game);
    game.does(Viewer::Seat(ANNA), Foul);
    game.does(TABLE, Confirm);
    assert_eq!(cards(&game), [1, 0]);
}

#[test]
fn a_tied_blitz_is_settled_by_one_open_word() {
    let mut game = begun(4, json!({ "blitz": true, "length": "laps", "laps": 1 }));
    for _ in 0..2 {
        rush(&mut game, &[true]);
        game.does(TABLE, Confirm);
    }
    start(&mut game);
    game.does(TABLE, Guess(1));
    assert_eq!(game.winners(), Some(vec![BORIS, GLEB]));
}

#[test]
fn together_everybody_wins_by_beating_their_record_and_not_by_matching_it() {
    let mut game = preset("together", 2);
    for (score, record, winners) in [(3, None, 2), (3, Some(3), 0), (1, Some(3), 0), (4, Some(3), 2), (0, Some(4), 0)] {
        assert_eq!(board(&game).record, record);
        together(&mut game, score);
        assert_eq!(game.winners().unwrap().len(), winners);
        game = Table::new(game.rematch().unwrap(), 0).unwrap();
    }
}

#[test]
fn a_record_stands_only_for_games_of_the_same_length() {
    let mut game = preset("together", 2);
    together(&mut game, 3);
    let mut longer = game.rematch().unwrap();
    longer.options.insert("seconds".into(), crate::OptionValue::Number(90));
    assert_eq!(board(&Table::new(longer, 0).unwrap()).record, None);

    let to_cards = setup::<WordCards>(2, json!({ "together": true, "length": "cards" }));
    assert_eq!(Table::new(to_cards, 0).err(), Some(BadSetup::Misfit("no-record")));
}

#[test]
fn together_a_lap_is_a_turn_for_each_player_and_no_word_is_red() {
    let mut game: Table = deal(3, json!({ "together": true, "length": "laps", "laps": 1 }));
    for seat in [ANNA, BORIS, VERA] {
        assert_eq!((performer(&game), board(&game).turn.red), (Viewer::Seat(seat), None));
        play(&mut game, &[true]);
    }
    assert_eq!(game.winners(), Some(vec![ANNA, BORIS, VERA]));
}

#[test]
fn the_hat_goes_round_and_everyone_adds_words_in_secret() {
    let mut game = preset("hat", 4);
    game.refuses(Viewer::Seat(BORIS), Add(vec!["tent".into()]), Refusal::NotNow);
    game.refuses(Viewer::Seat(ANNA), Add(vec!["tent".into(); 6]), Refusal::NotNow);
    game.does(Viewer::Seat(ANNA), Add(vec!["tent".into(), " ".into()]));
    assert_eq!((board(&game).in_hat, game.waiting().prompts()[0].seat), (1, Some(BORIS)));
    assert!(!game.shows(TABLE, "tent") && !game.shows(Viewer::Seat(BORIS), "tent") && !game.can_undo());
}

#[test]
fn the_table_chooses_how_many_words_each_adds() {
    let mut game = begun(4, json!({ "hat": true, "hat-words": 3 }));
    game.refuses(Viewer::Seat(ANNA), Add(vec!["tent".into(); 4]), Refusal::NotNow);
    game.does(Viewer::Seat(ANNA), Add(vec!["tent".into(); 3]));
    assert_eq!(board(&game).in_hat, 3);
}

#[test]
fn with_a_hat_no_other_length_is_offered() {
    let offered = |preset| {
        let values = WordCards::META.values(preset);
        WordCards::META.options.iter().any(|option| option.id == "minutes" && option.applies(&WordCards::META, &values))
    };
    assert_eq!((offered("classic"), offered("hat")), (true, false));
}

#[test]
fn each_word_of_the_hat_is_played_once_and_the_pack_finishes_the_lap() {
    let mut game = hat_of([&["tent", "Ёж"], &["еж"], &[], &["kettle"]]);
    let mut played = Vec::new();
    for guessed in [true, false, false] {
        played.push(word(&game));
        play(&mut game, &[guessed]);
    }
    played.sort();
    assert_eq!(played, ["kettle", "tent", "Ёж"]);
    assert!(game.waiting().request().is_some() && game.view(TABLE).hat.is_empty());
    play(&mut game, &[false]);
    assert_eq!((game.winners(), game.view(TABLE).hat.len()), (Some(vec![ANNA, VERA]), 3));
}

#[test]
fn a_swapped_word_goes_back_into_the_hat() {
    let mut game = hat_of([&["tent"], &["kettle"], &[], &[]]);
    let first = word(&game);
    game.does(Viewer::Seat(ANNA), Swap);
    assert_ne!(word(&game), first);
    play(&mut game, &[true]);
    assert_eq!(word(&game), first);
}

#[test]
fn the_last_word_of_the_hat_cannot_be_swapped_away_but_the_packs_next_can() {
    let mut game = hat_of([&["tent"], &[], &[], &[]]);
    game.refuses(Viewer::Seat(ANNA), Swap, Refusal::NotNow);
    assert_eq!(word(&game), "tent");
    play(&mut game, &[true]);
    supply(&mut game);
    game.does(Viewer::Seat(BORIS), Swap);
    assert!(game.waiting().request().is_some() && board(&game).in_hat == 0);
}

#[test]
fn set_up_is_told_how_many_words_each_preset_asks_for_at_once() {
    for name in ["classic", "blitz", "together", "hat"] {
        let request = (super::super::options::META.largest_request)(&super::super::options::META.values(name));
        assert_eq!(request.unwrap().count, board(&preset(name, 4)).card_size(), "{name}");
    }
}
