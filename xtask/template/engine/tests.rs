//! A scenario for each rule and option. The shared checks in `engine/tests/contract` do the rest.

use super::*;
use crate::testing::scene::Scene;
use crate::{Player, Referee};

const ANNA: Seat = Seat(0);
const BORIS: Seat = Seat(1);

fn pair() -> Setup {
    Setup::new(&GameTemplate::META, vec![Player::named("Anna"), Player::named("Boris")])
}

fn holding(numbers: [u8; 2]) -> Scene<GameTemplate> {
    Scene::arranged(&pair(), |state: &mut State| state.numbers = numbers.into())
}

#[test]
fn the_numbers_are_secret_until_the_highest_wins() {
    let mut game = holding([2, 5]);
    game.act(ANNA, Action::Keep);
    assert_eq!(game.view_of(BORIS).numbers, [None, Some(5)]);
    game.act(BORIS, Action::Keep);
    assert_eq!(game.view().numbers, [Some(2), Some(5)]);
    assert_eq!(game.outcome().winners, [BORIS]);
}

#[test]
fn only_whoever_swaps_learns_the_new_number() {
    let mut game = holding([2, 5]);
    game.act(ANNA, Action::Swap);
    let (chose, drawn) = (Event::Chose(ANNA, Action::Swap), game.view_of(ANNA).numbers[0].unwrap());
    assert_eq!(game.told(Viewer::Seat(ANNA)), [chose, Event::Drew(drawn)]);
    assert_eq!(game.told(Viewer::Seat(BORIS)), [chose]);
}

#[test]
fn whoever_leaves_comes_last() {
    let mut game = holding([2, 5]);
    game.phone.referee_mut().apply(Input::Leave(BORIS)).unwrap();
    assert_eq!(game.outcome().places, [1, 2]);
}

#[test]
fn the_option_sets_the_highest_number() {
    for highest in [6, 20] {
        let mut setup = pair();
        setup.options.insert("highest".into(), OptionValue::Number(highest.into()));
        let dealt = (0..200).filter_map(|seed| Scene::<GameTemplate>::dealt(&setup, seed).view_of(ANNA).numbers[0]);
        assert_eq!(dealt.max(), Some(highest));
    }
}

/// With `--nocapture` it prints a save to freeze in `saves/`.
#[test]
fn a_save_to_freeze() {
    let mut game = Scene::<GameTemplate>::dealt(&pair(), 1);
    let save = game.act(ANNA, Action::Swap).referee().save();
    assert_eq!(Referee::<GameTemplate>::load(&save).unwrap().view(Viewer::Seat(ANNA)), game.view_of(ANNA));
    println!("\n{save}");
}
