//! What the strong bot remembers.

use super::*;
use crate::{Cx, Input, Rng};

#[test]
fn the_deal_so_far_could_have_been_played_from_the_imagined_hands() {
    let mut replayed = 0;
    for seed in 0..60 {
        let switches: &[&str] = [&[][..], &["free-trumping"], &["dogs-life", "name-trumps"]][seed % 3];
        let (mut start, mut moves) = (None, Vec::new());
        Table::imagined(&people(2 + seed % 5, switches), seed as u64, |real, told, world| {
            for event in told {
                match *event {
                    Event::Dealt { .. } => (start, moves) = (Some(real.clone()), Vec::new()),
                    Event::Played(seat, card) => moves.push((seat, Play(card))),
                    Event::Waited(seat) => moves.push((seat, Wait)),
                    Event::Named(seat, suit) => moves.push((seat, Name(suit))),
                    _ => {}
                }
            }
            let (Some(world), Some(mut replay)) = (world, start.clone()) else { return };
            for (seat, hand) in replay.hands.iter_mut().enumerate() {
                *hand = (*hand - real.hands[seat]) | world.hands[seat];
            }
            assert_eq!(Whist::check(&replay, replay.hands.len()), Ok(()));
            for &(seat, action) in &moves {
                let input = Input::Act { by: Viewer::Seat(seat), action };
                assert_eq!(Whist::apply(&mut replay, input, &mut Cx::new(Rng::new(0, 0), 0)), Ok(()));
                replayed += 1;
            }
            assert_eq!(replay, world);
        });
    }
    assert!(replayed > 5000, "{replayed}");
}
