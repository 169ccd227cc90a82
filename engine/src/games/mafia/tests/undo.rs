//! A slip can be undone until a secret is shown or night falls.

use super::*;

#[test]
fn the_days_taps_can_be_taken_back_one_by_one() {
    for way in WAYS {
        let mut town = town(way);
        let before = (town.board(), town.events());
        town.tap(Round).tap(Verdict(true)).tap(Will { by: VERA, about: BORIS });
        town.undo().undo().undo();
        assert_eq!((town.board(), town.events()), before);
    }
}

#[test]
fn executing_the_last_mafioso_can_be_undone_like_any_other_slip_but_the_end_cant() {
    let mut town = town_of(Hosting::Pass, 8, &[ANNA], &[]);
    assert_eq!(town.execute(ANNA).undo().phase(), Phase::Vote(ANNA));
    assert!(!town.tap(Verdict(true)).tap(Next).can_undo());
}

#[test]
fn nightfall_and_dawn_are_final() {
    for way in WAYS {
        let mut town = town(way);
        assert!(!town.execute(VERA).dusk().can_undo());
        assert!(!town.volley(&[]).can_undo());
    }
}

#[test]
fn nothing_done_in_private_can_be_undone() {
    assert!(!dealt(Hosting::Pass, 8, &[ANNA], &[]).see_card().can_undo());
    let mut town = town(Hosting::Pass);
    assert!(!town.spare_everybody().tap(Shoot(VERA.into())).can_undo());
    assert!(!town.tap(Seen).volley(&[]).dusk().tap(Shoot(GLEB.into())).can_undo());
}

#[test]
fn a_host_can_mend_the_hands_and_the_lightning_until_they_are_counted() {
    let mut town = town(Hosting::Host);
    town.dusk().tap(Hands(VERA.into())).tap(Strike(GLEB)).undo().undo();
    assert_eq!(town.volley(&[]).news(), []);
    assert!(town.tap(Next).spare_everybody().fire(&[]).can_undo());
    assert!(!town.tap(Next).can_undo());
}

#[test]
fn whatever_tells_a_secret_is_final() {
    assert!(!town_with(Hosting::Pass, &[("open-roles", ON)]).execute(VERA).can_undo());
    assert!(!town(Hosting::Pass).night(&[]).tap(Ask).can_undo());
    assert!(!town(Hosting::Pass).tap(Strike(ILYA)).can_undo(), "it shows that the mafia are still there");
    assert!(!town(Hosting::Host).tap(ShowRoles).can_undo());
    assert!(!town_with(Hosting::Pass, &[("no-end", ON)]).tap(Declare).can_undo());
}

#[test]
fn thirty_players_who_lose_one_a_day_keep_a_small_save_and_the_whole_story() {
    let (mut town, mut fired) = (town_of(Hosting::Pass, 30, &[ANNA], &[]), 0);
    for last in (2..30).rev() {
        // A round of votes fills every step of undo.
        let size = town.spare_everybody().referee().save().len();
        assert!(size <= 200_000, "a save of {size} bytes");
        let eclipse: Vec<_> = (0..=last).map(|by| (Seat(by), Seat(last))).collect();
        let suspicions: Vec<_> = (1..last).map(|by| (Seat(by), Seat(last - 1))).collect();
        town.volley(&eclipse).night(&suspicions).tap(Next);
        fired += eclipse.len() + suspicions.len();
    }
    assert_eq!(town.execute(ANNA).tap(Next).view(Viewer::Table).shots.len(), fired);
}
