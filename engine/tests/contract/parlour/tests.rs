//! The referee and the phone, in the situations that Parlour is there to reach.

use engine::{HandOff, HoldReason, LoadError, NextStep, Phone, Player, Referee, Refused};

use super::*;

const SEATS: [Seat; 4] = [Seat(0), Seat(1), Seat(2), Seat(3)];
const ANNA: Seat = SEATS[0];
const BORIS: Seat = SEATS[1];
const VERA: Seat = SEATS[2];
const GLEB: Seat = SEATS[3];

fn dealt() -> Phone<Parlour> {
    let setup = Setup::new(&Parlour::META, vec![Player::default(); 4]);
    Phone::new(Referee::new(setup, 0).expect("four can play"))
}

fn a_word() -> Input<Action> {
    Input::Supply(vec![engine::pack::Entry::of("samovar")])
}

fn explaining() -> Phone<Parlour> {
    let mut phone = dealt();
    assert_eq!(phone.referee_mut().apply(a_word()), Ok(()));
    phone
}

fn at_the_verdict() -> Phone<Parlour> {
    let mut phone = explaining();
    phone.referee_mut().pass_time(TIME_TO_EXPLAIN);
    assert_eq!(phone.referee_mut().apply(Input::Deadline), Ok(()));
    phone
}

fn at_the_boards() -> Phone<Parlour> {
    let mut phone = at_the_verdict();
    assert_eq!(phone.act(Action::Verdict(true)), Ok(()));
    phone
}

fn at_the_ballot() -> Phone<Parlour> {
    let mut phone = at_the_boards();
    SEATS.into_iter().for_each(|seat| assert_eq!(phone.act_as(seat, Action::Move), Ok(())));
    phone
}

fn public(phone: &Phone<Parlour>) -> Public {
    phone.referee().view(Viewer::Table).public
}

#[test]
fn words_are_supplied_only_when_asked_for() {
    let mut phone = dealt();
    assert_eq!(phone.referee().waiting().request(), Some(&Request::new(&engine::kit::packs::WORDS, 1, vec!["easy"])));
    assert_eq!(phone.referee_mut().apply(Input::Supply(vec![])), Err(Refused::Rule(NotAllowed)));
    assert_eq!(phone.referee_mut().apply(a_word()), Ok(()));
    assert_eq!(phone.referee_mut().apply(a_word()), Err(Refused::Unasked));
}

#[test]
fn all_but_the_guesser_are_told_the_word() {
    let phone = explaining();
    let told = |viewer| phone.referee().history(viewer).count() == 1;
    assert!([EXPLAINERS, Viewer::Seat(BORIS), Viewer::Host].into_iter().all(told));
    assert!(![Viewer::Table, Viewer::Seat(GUESSER), Viewer::AllBut(BORIS)].into_iter().any(told));
}

#[test]
fn a_screen_for_all_but_one_is_handed_over_like_any_other() {
    let mut phone = explaining();
    assert_eq!(phone.hand_off(), HandOff::Turn(vec![EXPLAINERS]));
    assert_eq!(phone.act(Action::Done), Err(Refused::Rule(NotAllowed)));
    assert!(!phone.pick_up(Viewer::AllBut(BORIS)));
    assert!(phone.pick_up(EXPLAINERS));
    assert_eq!(phone.hold_reason(), HoldReason::Asked);
    assert_eq!(phone.act(Action::Done), Ok(()));
    assert_eq!(phone.hold_reason(), HoldReason::Done);
}

#[test]
fn the_clock_stops_during_a_hand_off() {
    let mut phone = explaining();
    assert!(!phone.clock_runs());
    assert!(phone.pick_up(EXPLAINERS) && phone.clock_runs());
    phone.put_down();
    assert!(phone.pick_up(Viewer::Seat(BORIS)) && !phone.clock_runs(), "nor does a look out of turn start it");
    assert!(at_the_boards().clock_runs(), "the table needs no hand-off");
}

#[test]
fn a_deadline_counts_only_once_it_has_come_and_survives_a_reload() {
    let mut phone = explaining();
    phone.referee_mut().pass_time(TIME_TO_EXPLAIN - 1);
    let mut referee = Referee::<Parlour>::load(&phone.referee().save()).unwrap();
    assert_eq!(referee.apply(Input::Deadline), Err(Refused::Unasked));
    referee.pass_time(1);
    assert_eq!(referee.apply(Input::Deadline), Ok(()));
    assert_eq!(referee.apply(Input::Deadline), Err(Refused::Unasked));
}

#[test]
fn the_tables_verdict_can_be_taken_back() {
    let mut phone = at_the_boards();
    phone.referee_mut().pass_time(5000);
    assert!(public(&phone).guessed && phone.undo());
    assert_eq!(phone.referee().save(), at_the_verdict().referee().save());
}

#[test]
fn two_boards_are_open_on_the_table_at_once() {
    let mut phone = at_the_boards();
    assert_eq!((phone.hand_off(), phone.next_step()), (HandOff::Turn(vec![]), NextStep::People));
    assert_eq!(phone.act_as(GLEB, Action::Move), Err(Refused::Unasked));
    for seat in [VERA, ANNA, GLEB] {
        assert_eq!(phone.act_as(seat, Action::Move), Ok(()));
    }
    assert_eq!(phone.referee().waiting().prompts(), [Prompt::public(PromptKind::Open, BORIS)]);
}

#[test]
fn a_sealed_round_calls_one_player_at_a_time() {
    let mut phone = at_the_ballot();
    for seat in SEATS {
        assert_eq!(phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(seat)]));
        assert_eq!(phone.act_as(seat, Action::Vote(VERA)), Err(Refused::Unasked), "not on the table");
        assert!(phone.pick_up(Viewer::Seat(seat)));
        assert_eq!(phone.act(Action::Vote(VERA)), Ok(()));
        assert_eq!(phone.hold_reason(), HoldReason::Done);
        assert!(!phone.undo());
        phone.put_down();
    }
    assert_eq!(phone.referee().waiting().outcome().unwrap().winners, [VERA]);
    assert!(!phone.clock_runs());
}

#[test]
fn with_no_bots_a_player_who_leaves_drops_out_and_play_goes_on() {
    let mut phone = at_the_ballot();
    assert_eq!(phone.referee_mut().apply(Input::Leave(ANNA)), Ok(()));
    assert_eq!(phone.referee().setup().players[0].bot, None);
    assert_eq!(phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(BORIS)]));
}

#[test]
fn undo_brings_back_a_player_who_left() {
    let mut phone = at_the_boards();
    assert_eq!(phone.referee_mut().apply(Input::Leave(GLEB)), Ok(()));
    assert_eq!(public(&phone).present, [ANNA, BORIS, VERA]);
    phone.undo();
    assert_eq!((public(&phone).present, phone.referee().left()), (vec![ANNA, BORIS, VERA, GLEB], vec![]));
}

#[test]
fn leaving_is_final_once_a_player_has_opened_their_screen() {
    let mut phone = at_the_ballot();
    assert_eq!(phone.referee_mut().apply(Input::Leave(ANNA)), Ok(()));
    assert!(phone.referee().can_undo() && phone.pick_up(Viewer::Seat(BORIS)));
    assert!(!phone.undo());
}

#[test]
fn a_game_without_bots_seats_none() {
    let setup = Setup::new(&Parlour::META, vec![Player::bot(engine::Level::Plain); 4]);
    assert!(matches!(Referee::<Parlour>::new(setup, 0), Err(BadSetup::Unknown(_))));
}

#[test]
fn a_version_1_save_is_upgraded_along_with_its_undo() {
    let old = include_str!("saves/v1-at-the-boards.json");
    let mut phone = Phone::new(Referee::<Parlour>::load(old).unwrap());
    // The sample has no `untouched` flags, and a save without one counts as played.
    let played = at_the_boards().referee().save().replace(r#""untouched":true"#, r#""untouched":false"#);
    assert_eq!(phone.referee().save(), played);
    assert!(phone.undo());
    assert_eq!(public(&phone), public(&at_the_verdict()));

    let never_written = old.replace(r#""version":1"#, r#""version":0"#);
    assert!(matches!(Referee::<Parlour>::load(&never_written), Err(LoadError::Damaged(_))));
}
