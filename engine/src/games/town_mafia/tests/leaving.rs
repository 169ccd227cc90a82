//! A player has to go, or comes late.

use super::*;
use crate::Player;

#[test]
fn a_leavers_role_is_shown_unless_roles_are_secret_and_either_way_it_is_final() {
    for (changes, told) in [(&[][..], Event::Left(BORIS, Doctor)), (SECRET, Event::LeftUnseen(BORIS))] {
        let mut town = town_with(Hosting::Pass, &[Mafioso, Doctor], changes);
        assert_eq!((town.leave(BORIS).latest(), town.can_undo()), (told, false));
    }
}

#[test]
fn a_don_who_leaves_takes_his_pick_with_him() {
    let mut town = town(Hosting::Pass, &[Mafioso, Don]);
    town.dusk().turn(&[(Mafioso, KIRA)]);
    town.leave(BORIS).follow(&[(Mafioso, LEV)]);
    assert_eq!(town.news(), [Dismissed(LEV, Citizen)]);
}

#[test]
fn a_called_clans_victim_lives_only_if_all_of_it_leaves_even_with_secret_roles() {
    for (leavers, dies) in [(&[ANNA][..], true), (&[ANNA, BORIS], false)] {
        let mut town = town_with(Hosting::Middle, &[Mafioso, Don, Maniac, Doctor], SECRET);
        town.dusk().until(Doctor, &[(Mafioso, LEV), (Maniac, KIRA)]).without(leavers).follow(&[]);
        assert_eq!(town.news().contains(&Event::DismissedUnseen(LEV)), dies);
    }
}

#[test]
fn a_doctor_who_leaves_saves_nobody() {
    let mut town = town(Hosting::Host, &[Mafioso, Doctor, Detective]);
    town.dusk().until(Detective, &[(Mafioso, LEV), (Doctor, LEV)]).leave(BORIS).follow(&[]);
    assert_eq!(town.news(), [Dismissed(LEV, Citizen)]);
}

#[test]
fn a_latecomer_waits_for_the_next_game() {
    let mut town = town(Hosting::Pass, &[Mafioso]);
    town.phone.referee_mut().arrive(Player::named("Mila")).unwrap();
    assert_eq!(town.board().present, SeatSet::all(10));
    assert_eq!(town.leave(ANNA).phase(), Phase::Over(End::Town));
    assert!(town.referee().rematch().unwrap().players.iter().any(|player| player.name == "Mila"));
}
