//! A slip can be undone until a card is shown or night falls.

use super::*;

#[test]
fn nominations_and_hands_can_be_taken_back_until_the_card_is_shown() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt]);
        office.put_up(&[VERA]).hands(&[ANNA]).undo().undo().undo().undo();
        assert_eq!((office.phase(), office.news()), (Phase::Nominations, vec![]));
        office.tap(Nominate { by: VERA, nominee: GLEB }).tap(Next).tap(Next).hands(&[ANNA]);
        assert!(!office.tap(Next).can_undo());
    }
}

#[test]
fn learning_that_somebody_was_vouched_for_is_final() {
    let mut office = office(Hosting::Pass, &[Corrupt, Head]);
    assert!(!office.night(&[(Corrupt, LEV), (Head, VERA)]).vote_out(VERA).can_undo());
}

#[test]
fn nightfall_and_dawn_are_final() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt]);
        assert!(office.put_up(&[]).can_undo());
        assert!(!office.dusk().can_undo());
        office.follow(&[(Corrupt, LEV)]);
        assert!(!office.can_undo());
    }
}

#[test]
fn a_players_own_pick_is_final_but_a_host_may_mend_one() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt]);
        office.dusk().until(Corrupt, &[]).tap(Pick(vec![Some(LEV)]));
        let mended = office.phone.undo();
        office.follow(if mended { &[(Corrupt, KIRA)] } else { &[] });
        assert_eq!(office.news(), [Event::Dismissed(if way == Hosting::Host { KIRA } else { LEV }, Employee)]);
    }
}

#[test]
fn seeing_a_card_showing_the_roles_and_leaving_are_final() {
    assert!(!dealt(Hosting::Pass, &[Corrupt], &[]).tap(Seen).can_undo());
    assert!(!office(Hosting::Host, &[Corrupt]).tap(ShowRoles).can_undo());
    assert!(!office(Hosting::Pass, &[Corrupt]).discuss().leave(LEV).can_undo());
}
