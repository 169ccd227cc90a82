//! A replay's frames are those that the live match gave.

use conductor::Moment;
use engine::games::durak::Durak;
use engine::{Replay, Viewer};

use crate::rig::{FIRST, Rig, table};

#[test]
fn a_replay_tells_a_seat_what_it_was_told_in_play_and_asks_nothing_of_it() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(1, 2), 1);
    while rig.frame().status.outcome.is_none() {
        assert!(Replay::of(&rig.stored()).is_none());
        if rig.frame().status.is_live() { rig.act() } else { rig.wait(400) }
    }
    let (replay, viewer) = (Replay::of(&rig.stored()).unwrap(), Viewer::Seat(FIRST));
    let frames: Vec<_> = (0..replay.stops().len()).map(|stop| Moment::of(&replay, stop, viewer).frame).collect();
    let live = rig.frames.iter().flat_map(|(_, frame)| &frame.events);
    assert!(frames.iter().flat_map(|frame| &frame.events).eq(live));
    assert_eq!(frames.last().map(|frame| &frame.view), Some(&rig.stored().view(viewer)));
    assert!(frames.iter().all(|frame| frame.status.is_replay && !frame.status.is_asked));
}
