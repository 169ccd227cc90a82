//! The save, and another tab that has the same match open.

use conductor::{Effect, Notice, SaveSlot};
use engine::Viewer;
use engine::games::durak::Durak;

use crate::rig::{Rig, table};

fn two_tabs() -> (Rig<Durak>, Rig<Durak>) {
    let here = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
    let mut there = Rig::open(here.slot.clone(), false);
    there.pass_phone();
    there.act();
    (here, there)
}

#[test]
fn each_move_is_saved_at_once_the_bots_too() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(1, 1), 1);
    let mut views = Vec::new();
    while rig.frame().status.outcome.is_none() {
        if rig.frame().status.is_live() {
            rig.act()
        } else {
            rig.wait(100)
        }
        assert_eq!(rig.stored().view(Viewer::Table), rig.frame().table);
        views.push(rig.frame().table.clone());
    }
    views.dedup();
    assert!(views.len() > 20 && rig.effects.contains(&Effect::Played));
}

#[test]
fn a_tab_that_is_told_of_anothers_move_reopens() {
    let (mut here, mut there) = two_tabs();
    here.notify(Notice::SavedElsewhere);
    there.notify(Notice::SavedElsewhere);
    assert!(here.effects.contains(&Effect::Reopen) && !there.effects.contains(&Effect::Reopen));
}

#[test]
fn a_tab_that_was_not_told_never_writes_over_the_others_game() {
    let (mut here, there) = two_tabs();
    let theirs = there.slot.read();
    here.wait(1000);
    here.pass_phone();
    here.act();
    here.conductor.close(5000);
    assert_eq!(here.slot.read(), theirs);
    assert!(here.effects.contains(&Effect::Reopen));
}

#[test]
fn a_save_that_is_removed_comes_back_with_each_move_but_not_once_the_match_is_over() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(1, 1), 1);
    while rig.frame().status.outcome.is_none() {
        rig.slot.0.take();
        if rig.frame().status.is_live() { rig.act() } else { rig.wait(100) }
    }
    assert!(rig.stored().waiting().outcome().is_some());

    rig.slot.0.take();
    for notice in [Notice::Blurred, Notice::Hidden(true), Notice::Hidden(false)] {
        rig.notify(notice);
    }
    rig.wait(1000);
    rig.conductor.close(rig.now);
    assert_eq!(rig.slot.read(), None);
}
