//! Rules 4 and 5: who wins, and what the history keeps.

use super::*;
use crate::Highlights;

#[test]
fn the_town_wins_dead_or_alive_once_the_mafia_and_the_maniac_are_both_gone() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Maniac]);
        town.vote_out(ANNA).night(&[(Maniac, LEV)]).vote_out(BORIS).tap(Next);
        assert_eq!((town.phase(), town.winners()), (Phase::Over(End::Town), Seat::all(10).skip(2).collect()));
    }
}

#[test]
fn the_mafia_win_on_equalling_the_rest_after_a_night_or_a_vote() {
    for way in WAYS {
        let [mut by_night, mut by_day] = [(); 2].map(|()| town(way, &[Mafioso, Don]));
        by_night.without(FIVE).night(&[(Mafioso, DINA)]);
        by_day.without(FIVE).vote_out(DINA);
        for town in [&mut by_night, &mut by_day] {
            assert_eq!((town.tap(Next).phase(), town.winners()), (Phase::Over(End::Mafia), vec![ANNA, BORIS]));
        }
    }
}

#[test]
fn the_mafia_dont_win_while_the_maniac_lives() {
    let mut town = town(Hosting::Pass, &[Mafioso, Don, Maniac]);
    assert_eq!(town.without(FIVE).without(&[GLEB, DINA]).phase(), Phase::Morning);
    assert_eq!((town.vote_out(VERA).tap(Next).phase(), town.winners()), (Phase::Over(End::Mafia), vec![ANNA, BORIS]));
}

#[test]
fn the_maniac_wins_alone_when_left_with_one_other_even_a_mafioso() {
    for last in [BORIS, VERA] {
        let mut town = town(Hosting::Pass, &[Maniac, Mafioso]);
        town.without(FIVE).without(&[GLEB, DINA]).vote_out(last).tap(Next);
        assert_eq!((town.phase(), town.winners()), (Phase::Over(End::Maniac), vec![ANNA]));
    }
}

#[test]
fn killers_who_kill_each_other_leave_the_town_the_winner() {
    let mut town = town(Hosting::Pass, &[Maniac, Mafioso]);
    town.without(FIVE).without(&[GLEB, DINA]).night(&[(Maniac, BORIS), (Mafioso, ANNA)]);
    assert_eq!(town.tap(Next).phase(), Phase::Over(End::Town));
}

fn highlights(town: &Town) -> Vec<(String, Vec<Seat>, u32)> {
    let waiting = town.referee().waiting();
    let highlights = TownMafia::highlights(&town.view(Viewer::Table), &[], waiting.outcome().unwrap());
    highlights.into_iter().flatten().map(|highlight| (highlight.kind, highlight.seats, highlight.number)).collect()
}

#[test]
fn the_history_counts_each_mafioso_found_once_and_only_the_saves_that_were_needed() {
    let mut town = town(Hosting::Pass, &[Mafioso, Doctor, Detective]);
    town.night(&[(Mafioso, LEV), (Doctor, LEV), (Detective, ANNA)]);
    town.night(&[(Mafioso, LEV), (Doctor, KIRA), (Detective, ANNA)]).vote_out(ANNA).tap(Next);
    assert_eq!(highlights(&town), [("sleuth".into(), vec![VERA], 1), ("rescue".into(), vec![BORIS], 1)]);
}

#[test]
fn the_history_keeps_a_killer_who_was_never_caught_and_whoever_voted_against_one() {
    let mut town = town(Hosting::Pass, &[Mafioso]);
    town.without(FIVE).without(&[GLEB, DINA]).put_up(&[ANNA, BORIS]).hands(&[BORIS]).hands(&[ANNA, VERA]);
    town.tap(Next).tap(Next);
    assert_eq!(highlights(&town), [("bluff".into(), vec![ANNA], 1), ("vigilance".into(), vec![BORIS], 1)]);
}
