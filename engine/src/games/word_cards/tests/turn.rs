//! One word, from the blind number to the verdict.

use super::*;

fn line(points: usize) -> Action {
    Draw(Stroke { ink: 0, points: vec![[5, 5]; points] })
}

#[test]
fn the_next_team_calls_a_number_blind_and_the_performer_gets_that_word_of_six() {
    let mut game = begun(6, json!({ "teams": 3 }));
    assert!(board(&game).rivals().members.contains(&BORIS));
    game.refuses(TABLE, Call(6), Refusal::NotNow);
    game.does(TABLE, Call(3));
    assert!(!game.can_undo(), "a second call wouldn't be blind");
    assert_eq!(game.waiting().request().unwrap().played, Some(3), "the other five go back into the pack");
    supply(&mut game);
    let view = game.view(Viewer::Seat(ANNA));
    assert_eq!((view.card, view.word), (WORDS.map(String::from).into(), Some("drum".into())));
    assert!(!game.shows(TABLE, "drum") && !game.shows(Viewer::Seat(BORIS), "drum"));
}

#[test]
fn the_minute_starts_only_when_the_performer_has_read_the_word() {
    for (options, millis) in [(json!({}), 60_000), (json!({ "seconds": 30 }), 30_000)] {
        let mut game = begun(4, options);
        game.does(TABLE, Call(0));
        game.refuses(Viewer::Seat(ANNA), Start, Refusal::NotNow);
        supply(&mut game);
        game.pass_time(20_000);
        assert_eq!(game.time_left(), None);
        game.does(Viewer::Seat(ANNA), Start);
        assert_eq!(game.time_left(), Some(millis));
    }
}

#[test]
fn the_performer_can_see_the_word_again_and_so_can_a_rival_but_not_in_an_open_round() {
    for red in [false, true] {
        let mut game = begun(4, json!({}));
        let word = WORDS[call(&mut game, red)];
        start(&mut game);
        let sees = |seat| game.view(Viewer::Seat(seat)).word.as_deref() == Some(word);
        assert_eq!([ANNA, VERA, BORIS].map(sees), [true, false, !red]);
        assert!(!game.shows(TABLE, word));
    }
}

#[test]
fn a_swapped_card_keeps_its_number_and_its_colour_and_cannot_be_swapped_once_in_play() {
    let mut game = begun(4, json!({}));
    let number = call(&mut game, true);
    game.is_dealt(&["known"; CARD]);
    game.does(Viewer::Seat(ANNA), Swap);
    start(&mut game);
    assert!(board(&game).is_open() && game.view(Viewer::Seat(ANNA)).word.unwrap() == WORDS[number]);
    game.refuses(Viewer::Seat(ANNA), Swap, Refusal::NotNow);
}

#[test]
fn a_card_can_be_swapped_once_a_turn() {
    let mut game = begun(4, json!({}));
    for seat in [ANNA, BORIS].map(Viewer::Seat) {
        call(&mut game, false);
        supply(&mut game);
        game.does(seat, Swap);
        supply(&mut game);
        game.refuses(seat, Swap, Refusal::NotNow);
        play(&mut game, &[true]);
    }
}

#[test]
fn the_line_that_the_bell_cuts_short_is_kept() {
    let mut game = begun(4, json!({ "form": "draw" }));
    start(&mut game);
    game.runs_out();
    game.does(TABLE, line(3));
    assert_eq!(board(&game).turn.sketch.len(), 1);
    game.does(TABLE, Miss);
    game.refuses(TABLE, line(3), Refusal::NotNow);
}

#[test]
fn all_six_words_suit_the_form_and_the_level() {
    for form in ["explain", "mime", "draw"] {
        let mut game = begun(4, json!({ "form": form, "level": "medium" }));
        game.does(TABLE, Call(0));
        assert_eq!((game.waiting().request().unwrap().count, game.tags()), (CARD, vec![form, "medium"]));
    }
}

#[test]
fn a_team_may_choose_the_form_afresh_each_turn() {
    let mut game = begun(4, json!({ "form": "choice" }));
    for form in [Form::Draw, Form::Mime] {
        game.refuses(TABLE, Call(0), Refusal::NotNow);
        game.does(TABLE, Choose(form));
        assert_eq!(board(&game).turn.form, form);
        play(&mut game, &[true]);
    }
}

#[test]
fn by_default_every_three_turns_have_one_of_each_form_in_any_order() {
    let (mut game, mut forms) = (begun(4, json!({})), Vec::new());
    for _ in 0..18 {
        forms.push(board(&game).turn.form);
        play(&mut game, &[false]);
    }
    assert!(forms.chunks(3).all(|three| Form::ALL.iter().all(|form| three.contains(form))));
    assert!(forms.chunks(3).any(|three| *three != forms[..3]));
}

#[test]
fn the_pencil_stays_in_hand_for_the_turn_and_is_saved() {
    let mut game = begun(4, json!({ "form": "draw" }));
    start(&mut game);
    game.refuses(TABLE, Pencil(INKS), Refusal::NotNow);
    game.does(TABLE, Pencil(2));
    assert_eq!(board(&Table::load(&game.save()).unwrap()).turn.ink, 2);
    game.does(TABLE, Miss);
    assert_eq!(board(&game).turn.ink, 0);
}

#[test]
fn the_gallery_has_each_drawing_once_though_its_verdict_is_taken_back() {
    let mut game = begun(4, json!({ "form": "draw" }));
    for _ in 0..2 {
        start(&mut game);
        game.does(TABLE, line(3));
        game.does(TABLE, Foul);
        assert!(game.undo());
        game.does(TABLE, Miss);
    }
    let artist = |told: &crate::Happening<Event>| match told.event() {
        Some(Event::Drawn(drawing)) => Some(drawing.artist),
        _ => None,
    };
    assert_eq!(game.history(TABLE).filter_map(artist).collect::<Vec<_>>(), [ANNA, BORIS]);
}

#[test]
fn a_performer_who_cannot_read_is_dealt_pictures_and_writes_nothing_for_the_hat() {
    let mut table = setup::<WordCards>(4, json!({ "hat": true }));
    table.players[0].cant_read = true;
    let mut game = Table::new(table, 1).unwrap();
    game.does(TABLE, Begin);
    [BORIS, VERA, GLEB].into_iter().for_each(|seat| game.does(Viewer::Seat(seat), Add(vec!["tent".into()])));
    assert!(game.waiting().request().unwrap().is_pictured);
    play(&mut game, &[true]);
    assert_eq!(word(&game), "tent");
}

#[test]
fn the_judge_is_the_first_rival_who_can_make_out_the_word() {
    for (children, judge) in [(&[BORIS][..], Some(GLEB)), (&[BORIS, GLEB], None), (&[ANNA, BORIS], Some(BORIS))] {
        let mut game: Table = deal_with_children(4, children, json!({}));
        game.does(TABLE, Begin);
        start(&mut game);
        assert_eq!(board(&game).judge(), judge);
    }
}

#[test]
fn a_turn_that_a_leaver_cuts_short_does_not_bring_back_the_drawing_before_it() {
    let mut game = begun(6, json!({ "form": "draw" }));
    start(&mut game);
    game.does(TABLE, line(3));
    game.does(TABLE, Miss);
    start(&mut game);
    game.takes(crate::Input::Leave(BORIS));
    assert_eq!(board(&game).last_drawing, None);
}

#[test]
fn a_drawing_has_undo_and_clear_and_is_gone_by_the_next_turn() {
    let mut game = begun(4, json!({ "form": "draw" }));
    start(&mut game);
    (1..=3).for_each(|points| game.does(TABLE, line(points)));
    game.does(TABLE, Erase);
    assert_eq!(board(&game).turn.sketch.iter().map(|stroke| stroke.points.len()).collect::<Vec<_>>(), [1, 2]);
    game.does(TABLE, Wipe);
    game.refuses(TABLE, Erase, Refusal::NotNow);
    for action in [line(7), Wipe, Unwipe, Erase, Unwipe] {
        game.does(TABLE, action);
    }
    assert_eq!(board(&game).turn.sketch.len(), 2, "each wipe is taken back in its turn");
    game.refuses(TABLE, Unwipe, Refusal::NotNow);
    game.does(TABLE, Wipe);
    game.does(TABLE, line(MOST_POINTS));
    game.refuses(TABLE, line(1), Refusal::PadFull);
    game.does(TABLE, Miss);
    assert!(board(&game).turn.sketch.is_empty() && board(&game).turn.wiped.is_empty());
}

#[test]
fn a_drawing_is_kept_with_its_word_from_its_verdict_until_the_next() {
    let mut game = begun(4, json!({ "form": "draw" }));
    let word = WORDS[call(&mut game, false)];
    start(&mut game);
    let artist = board(&game).performer();
    game.does(TABLE, line(3));
    let sketch = board(&game).turn.sketch.clone();
    game.runs_out();
    assert_eq!(board(&game).last_drawing, None, "the word is secret until the verdict");
    game.does(TABLE, Miss);
    assert_eq!(board(&game).last_drawing, Some(Drawing::new(artist, word, &sketch)));
    start(&mut game);
    game.does(TABLE, Miss);
    assert_eq!(board(&game).last_drawing, None, "a blank pad is no drawing");
}

#[test]
fn there_is_no_pad_on_paper_or_in_the_other_forms() {
    for options in [json!({ "form": "draw", "paper": true }), json!({ "form": "mime" })] {
        let mut game = begun(4, options);
        start(&mut game);
        game.refuses(TABLE, line(2), Refusal::NotNow);
    }
}

#[test]
fn a_team_that_guesses_keeps_the_card_and_either_way_the_turn_passes() {
    let mut game = begun(4, json!({}));
    start(&mut game);
    game.refuses(TABLE, Guess(1), Refusal::NotNow);
    game.does(TABLE, Guess(0));
    assert_eq!((cards(&game), board(&game).turn.team), (vec![1, 0], 1));
    play(&mut game, &[false]);
    assert_eq!((cards(&game), board(&game).turn.team), (vec![1, 0], 0));
}

#[test]
fn when_the_minute_is_up_the_word_stays_hidden_until_the_table_gives_its_verdict() {
    let mut game = begun(4, json!({}));
    let word = WORDS[call(&mut game, false)];
    start(&mut game);
    game.runs_out();
    assert!(board(&game).phase == Phase::TimeUp && !game.shows(TABLE, word));
    game.does(TABLE, Miss);
    assert_eq!(board(&game).last, Some(Played::Missed(word.into())));
}

#[test]
fn a_foul_ends_the_turn_at_once() {
    let mut game = begun(4, json!({}));
    start(&mut game);
    game.does(TABLE, Foul);
    assert_eq!((cards(&game), performer(&game), game.time_left()), (vec![0, 0], Viewer::Seat(BORIS), None));
}

#[test]
fn in_an_open_round_the_card_goes_to_the_team_that_got_it() {
    let mut game = begun(6, json!({ "teams": 3 }));
    call(&mut game, true);
    start(&mut game);
    game.does(TABLE, Guess(2));
    assert_eq!((cards(&game), board(&game).turn.team), (vec![0, 0, 1], 1));
}

#[test]
fn about_one_word_in_six_is_red() {
    let is_red = |&seed: &u64| {
        let mut game = Table::new(setup::<WordCards>(4, json!({})), seed).unwrap();
        game.does(TABLE, Begin);
        game.does(TABLE, Call(2));
        board(&game).is_open()
    };
    assert!((160..240).contains(&(0..1200).filter(is_red).count()));
}

#[test]
fn a_verdict_can_be_taken_back_with_the_clock_as_it_was_until_the_next_turn_starts() {
    let mut game = begun(4, json!({}));
    start(&mut game);
    game.pass_time(25_000);
    game.does(TABLE, Guess(0));
    game.pass_time(9000);
    assert!(game.undo());
    assert_eq!((cards(&game), game.time_left()), (vec![0, 0], Some(35_000)));
    game.does(TABLE, Miss);
    start(&mut game);
    assert!(!game.can_undo());
}
