//! What the strong bot remembers.

use super::*;
use crate::games::merchant::{Event, Pile, State, Target};
use crate::testing::scene::Scene;

#[test]
fn cards_that_were_shown_are_imagined_in_the_same_hand_until_they_are_played() {
    let mut remembered = 0;
    for seed in 0..40 {
        let seats = 2 + seed % 5;
        let hands: Vec<Target> = Seat::all(seats).map(Target::Player).chain([Target::Dummy]).collect();
        let played = |state: &State| {
            let held: Pile = hands.iter().map(|&who| state.whole_hand(who)).sum();
            Pile::packs() - held - state.stock.iter().copied().sum::<Pile>()
        };
        let (mut known, mut played_before) = (vec![Pile::NONE; seats + 1], Pile::NONE);
        Scene::<Merchant>::imagined(&people(seats), seed as u64, |real, told, world| {
            known.iter_mut().for_each(|known| *known -= played(real) - played_before);
            played_before = played(real);
            for event in told {
                match *event {
                    Event::Looted { seat, from, cards } => {
                        known[real.slot(from)] -= cards;
                        known[seat.index()] += cards;
                    }
                    Event::Seized { seat, from, .. } => {
                        let cards = std::mem::take(&mut known[from.index()]);
                        known[seat.index()] += cards;
                    }
                    Event::Intercepted { points, keep: true, .. } => {
                        known.iter_mut().for_each(|known| *known -= points)
                    }
                    _ => {}
                }
            }
            for (known, &who) in known.iter_mut().zip(&hands) {
                *known += real.board.hand(who).up - *known;
                assert!(real.whole_hand(who).contains(*known));
                if let Some(world) = &world {
                    assert!(world.whole_hand(who).contains(*known), "{who:?} has {known:?} in {world:?}");
                    remembered += usize::from(who != hands[0]) * (*known - real.board.hand(who).up).len();
                }
            }
        });
    }
    assert!(remembered > 500, "{remembered}");
}
