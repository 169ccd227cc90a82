//! Unfinished matches stay until they are dismissed, and past ones can be opened again.

use records::slots::{MOST_PAST, Slot};

use crate::company;
use crate::phone::{DURAK, Phone, durak_save, frozen_save, game};

fn bring_back_last(phone: &mut Phone) {
    phone.now += 1000;
    let saves = phone.saves();
    saves.bring_back(game("durak"), &saves.in_play(Some(game("durak"))).pop().expect("a match is in play").key);
}

#[test]
fn a_new_game_keeps_the_previous_one_the_two_can_be_swapped_and_another_game_displaces_neither() {
    let (mut phone, players) = (Phone::with(&[(DURAK, &durak_save("Anna Boris"))]), company("A B C", 1).seated);
    let first = phone.play();
    let fresh = phone.deal("durak", players.clone());
    let mut phone = phone.reopened();
    bring_back_last(&mut phone);
    assert_eq!(phone.stored(DURAK), Some(first));

    let uno = phone.deal("uno", players);
    let first = phone.play();
    assert_eq!(phone.reopened().unfinished(), [uno, first, fresh]);
}

#[test]
fn deal_move_and_deal_again_and_the_real_game_is_still_there() {
    let mut phone = Phone::with(&[(DURAK, &durak_save("Anna Boris"))]);
    let real = phone.play();
    let [second, third] = [(); 2].map(|()| {
        phone.deal("durak", company("Anna Boris", 1).seated);
        phone.play()
    });
    let mut phone = phone.reopened();
    assert_eq!(phone.unfinished(), [&*third, &second, &real]);
    bring_back_last(&mut phone);
    assert_eq!(phone.unfinished(), [real, third, second]);
}

#[test]
fn a_dismissal_can_be_undone_at_once_or_from_the_past_games() {
    let save = durak_save("Anna Boris");
    let phone = Phone::with(&[(DURAK, &save)]);
    let dismissal = phone.saves().dismiss(game("durak"), DURAK).unwrap();
    assert!(phone.unfinished().is_empty() && phone.saves().has_past(None));
    assert_eq!(phone.saves().undo_dismissal(&dismissal), DURAK);
    assert_eq!(phone.storage.keys(""), ["results:durak", DURAK]);

    phone.saves().dismiss(game("durak"), DURAK);
    let phone = phone.reopened();
    let past = phone.saves().past(None).remove(0);
    assert_eq!((past.slot, past.date), (Slot::Dismissed, phone.now));
    phone.saves().bring_back(past.game, &past.key);
    assert_eq!((phone.stored(DURAK), phone.saves().has_past(None)), (Some(save), false));
}

#[test]
fn undoing_a_dismissal_does_not_write_over_what_another_tab_has_dealt() {
    let save = durak_save("Anna Boris");
    let phone = Phone::with(&[(DURAK, &save)]);
    let dismissal = phone.saves().dismiss(game("durak"), DURAK).unwrap();
    let other = phone.reopened().deal("durak", company("Anna Boris", 1).seated);
    assert!(phone.saves().undo_dismissal(&dismissal).starts_with("previous:durak"));
    assert_eq!(phone.unfinished(), [other, save]);
}

#[test]
fn a_finished_match_is_past_before_and_after_the_next_deal_until_it_is_the_oldest_of_too_many() {
    let (mut phone, over) = (Phone::with(&[]), frozen_save("durak", "finished"));
    let mut keys = Vec::new();
    for _ in 0..=MOST_PAST {
        phone.storage.set(DURAK, Some(&over));
        assert!(phone.saves().past(None).iter().any(|saved| saved.slot == Slot::Open));
        phone.deal("durak", company("Anna Boris", 1).seated);
        keys.insert(0, Slot::Finished.key("durak", phone.now));
    }
    assert_eq!(phone.saves().past(None).into_iter().map(|saved| saved.key).collect::<Vec<_>>(), keys[..MOST_PAST]);
    assert!(phone.saves().past(Some(game("uno"))).is_empty());
}
