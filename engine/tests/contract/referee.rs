//! The referee and the phone in their rarer situations, each found in a real game by random play.

use engine::games::contact::Contact;
use engine::games::kriegspiel::Kriegspiel;
use engine::games::mafia::Mafia;
use engine::games::merchant::Merchant;
use engine::games::swedish_chess::SwedishChess;
use engine::games::training::{self, Training};
use engine::games::uno::Uno;
use engine::{
    BadSetup, Game, HandOff, HoldReason, Input, Level, LoadError, NextStep, Phone, Player, PromptKind, Referee,
    Refused, Seat, Setup, Viewer, Waiting,
};

use crate::driver::{LONGEST_GAME, accept, deal, reload, seeded, step, supply, tables};

/// The first such position at a table of four, or of as many as the game takes.
fn reach<G: Game>(wanted: impl Fn(&Referee<G>, Waiting) -> bool) -> Phone<G> {
    let seats = 4.clamp(*G::META.seats.start(), *G::META.seats.end());
    for setup in tables::<G>().iter().filter(|setup| setup.players.len() >= seats) {
        let (mut referee, mut rng) = (deal::<G>(setup, 0), seeded(0));
        for _ in 0..LONGEST_GAME {
            if wanted(&referee, referee.waiting()) {
                return Phone::new(referee);
            } else if step(&mut referee, &mut rng).is_none() {
                break;
            }
        }
    }
    panic!("random play of {} never gets there", G::META.id);
}

fn first_action<G: Game>(phone: &Phone<G>, seat: Seat) -> G::Action {
    G::actions(&phone.referee().view(Viewer::Seat(seat))).remove(0)
}

fn prompted<G: Game>(phone: &Phone<G>) -> Vec<Seat> {
    phone.referee().waiting().prompts().iter().filter_map(|prompt| prompt.seat).collect()
}

fn is_sealed(waiting: &Waiting) -> bool {
    waiting.prompts().first().is_some_and(|prompt| prompt.kind == PromptKind::Sealed)
}

/// Training with its task just supplied, the pupil, and one of the trainers.
fn with_a_task() -> (Phone<Training>, Seat, Seat) {
    let phone = reach::<Training>(|_, waiting| waiting.request().is_none());
    let Viewer::AllBut(pupil) = phone.referee().waiting().prompts()[0].screen else { panic!("the trainers are asked") };
    (phone, pupil, pupil.left(4))
}

/// Mafia as the phone starts round with the cards, at a table that can spare the first player unseen.
fn at_the_deal() -> Phone<Mafia> {
    reach(|referee, waiting| is_sealed(&waiting) && referee.departure(Seat(0)).is_some_and(|it| !it.reveals))
}

#[test]
fn content_is_supplied_only_when_asked_for() {
    let mut referee = reach::<Training>(|_, waiting| waiting.request().is_some()).referee().clone();
    let task = supply(referee.waiting().request().unwrap(), &mut seeded(0));
    assert!(matches!(referee.apply(Input::Supply(vec![])), Err(Refused::Rule(_))));
    assert_eq!(referee.apply(task.clone()), Ok(()));
    assert_eq!(referee.apply(task), Err(Refused::Unasked));
}

#[test]
fn what_is_told_to_all_but_one_reaches_the_other_seats_and_the_host() {
    let (phone, pupil, trainer) = with_a_task();
    let told = |viewer| phone.referee().history(viewer).count() == 1;
    assert!([Viewer::AllBut(pupil), Viewer::Seat(trainer), Viewer::Host].into_iter().all(told));
    assert!(![Viewer::Table, Viewer::Seat(pupil), Viewer::AllBut(trainer)].into_iter().any(told));
}

#[test]
fn a_screen_for_all_but_one_is_handed_over_like_any_other() {
    let (mut phone, pupil, trainer) = with_a_task();
    assert_eq!(phone.hand_off(), HandOff::Turn(vec![Viewer::AllBut(pupil)]));
    assert!(matches!(phone.act(training::Action::Start), Err(Refused::Rule(_))));
    assert!(!phone.pick_up(Viewer::AllBut(trainer)));
    assert!(phone.pick_up(Viewer::AllBut(pupil)));
    assert_eq!(phone.hold_reason(), HoldReason::Asked);
    assert_eq!(phone.act(training::Action::Start), Ok(()));
    assert_eq!(phone.hold_reason(), HoldReason::Done);
}

#[test]
fn the_clock_stops_during_a_hand_off() {
    let mut phone = reach::<Kriegspiel>(|_, waiting| waiting.deadline().is_some());
    let mover = prompted(&phone)[0];
    assert!(!phone.clock_runs());
    assert!(phone.pick_up(Viewer::Seat(mover)) && phone.clock_runs());
    phone.put_down();
    assert!(phone.pick_up(Viewer::Seat(mover.left(2))) && !phone.clock_runs(), "nor does a look out of turn start it");
    assert!(reach::<Contact>(|_, waiting| waiting.deadline().is_some()).clock_runs(), "the table needs no hand-off");
}

#[test]
fn a_deadline_counts_only_once_it_has_come_and_survives_a_reload() {
    let mut referee = reach::<Contact>(|_, waiting| waiting.deadline().is_some()).referee().clone();
    let deadline = referee.waiting().deadline().unwrap();
    referee.pass_time_until(deadline - 1);
    let mut referee = reload(&referee);
    assert_eq!(referee.apply(Input::Deadline), Err(Refused::Unasked));
    referee.pass_time(1);
    assert_eq!(referee.apply(Input::Deadline), Ok(()));
    assert_eq!(referee.apply(Input::Deadline), Err(Refused::Unasked));
}

#[test]
fn the_tables_verdict_can_be_taken_back_with_the_time_since() {
    let (mut phone, pupil, _) = with_a_task();
    accept(phone.referee_mut(), &Input::Act { by: Viewer::AllBut(pupil), action: training::Action::Start });
    let before = phone.referee().save();
    assert_eq!(phone.act(training::Action::Succeed), Ok(()));
    phone.referee_mut().pass_time(5000);
    assert!(phone.undo());
    assert_eq!(phone.referee().save(), before);
}

#[test]
fn two_boards_are_open_on_the_table_at_once() {
    let start = reach::<SwedishChess>(|_, waiting| waiting.prompts().iter().filter_map(|it| it.seat).count() == 2);
    assert_eq!((start.hand_off(), start.next_step()), (HandOff::Turn(vec![]), NextStep::People));
    let movers = prompted(&start);
    for (first, other) in [(movers[0], movers[1]), (movers[1], movers[0])] {
        let mut phone = Phone::new(start.referee().clone());
        assert_eq!(phone.act_as(first, first_action(&phone, first)), Ok(()));
        assert!(prompted(&phone).contains(&other) && !prompted(&phone).contains(&first));
    }
}

#[test]
fn in_a_game_with_secrets_the_table_speaks_only_for_those_whom_it_prompts() {
    let mut phone = reach::<Uno>(
        |_, waiting| matches!(waiting.prompts(), [only] if only.screen == Viewer::Table && only.seat.is_some()),
    );
    let seat = prompted(&phone)[0];
    assert_eq!(phone.act_as(seat.left(4), first_action(&phone, seat)), Err(Refused::Unasked));
    assert_eq!(phone.act_as(seat, first_action(&phone, seat)), Ok(()));
}

#[test]
fn a_sealed_round_calls_one_player_at_a_time() {
    let mut phone = reach::<Merchant>(|_, waiting| is_sealed(&waiting) && waiting.prompts().len() > 2);
    for seat in prompted(&phone) {
        assert_eq!(phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(seat)]));
        assert_eq!(phone.act_as(seat, first_action(&phone, seat)), Err(Refused::Unasked), "not on the table");
        assert!(phone.pick_up(Viewer::Seat(seat)));
        assert_eq!(phone.act(first_action(&phone, seat)), Ok(()));
        assert_eq!(phone.hold_reason(), HoldReason::Done);
        assert!(!phone.undo());
        phone.put_down();
    }
    assert_eq!(phone.next_step(), NextStep::Over);
    assert!(!phone.clock_runs());
}

#[test]
fn with_no_bots_a_player_who_leaves_drops_out_until_that_is_undone() {
    let mut phone = at_the_deal();
    accept(phone.referee_mut(), &Input::Leave(Seat(0)));
    assert_eq!(phone.referee().setup().players[0].bot, None);
    assert_eq!(phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(Seat(1))]));
    assert!(phone.undo());
    assert_eq!((prompted(&phone), phone.referee().left()), (vec![Seat(0)], vec![]));
}

#[test]
fn leaving_is_final_once_a_player_has_opened_their_screen() {
    let mut phone = at_the_deal();
    accept(phone.referee_mut(), &Input::Leave(Seat(0)));
    assert!(phone.referee().can_undo() && phone.pick_up(Viewer::Seat(Seat(1))));
    assert!(!phone.undo());
}

#[test]
fn a_game_without_bots_seats_none() {
    let setup = Setup::new(&Training::META, vec![Player::bot(Level::Plain); 4]);
    assert!(matches!(Referee::<Training>::new(setup, 0), Err(BadSetup::Unknown(_))));
}

#[test]
fn an_old_save_is_upgraded_unless_its_version_was_never_written() {
    let fresh = reach::<Kriegspiel>(|_, _| true).referee().save();
    // Version 1 had no presets, and a save without the `untouched` flag counts as played.
    let changes = [(r#""version":2"#, r#""version":1"#), (r#""standard""#, r#""""#), (r#","untouched":true"#, "")];
    let old = changes.iter().fold(fresh.clone(), |save, (new, old)| {
        assert!(save.contains(new), "{new} in {save}");
        save.replace(new, old)
    });
    let upgraded = Referee::<Kriegspiel>::load(&old).unwrap().save();
    assert_eq!(upgraded, fresh.replace(r#""untouched":true"#, r#""untouched":false"#));

    let never_written = old.replace(r#""version":1"#, r#""version":0"#);
    assert!(matches!(Referee::<Kriegspiel>::load(&never_written), Err(LoadError::Damaged(_))));
}
