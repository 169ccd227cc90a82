//! What the strong bot remembers.

use super::*;
use crate::kit::cards::Rank;
use crate::{Cx, Guessing, Input, Rng};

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

#[test]
fn whoever_leads_low_is_seldom_imagined_with_an_ace_but_sometimes() {
    let (mut rng, mut with_an_ace) = (Rng::new(0, 0), 0);
    for seed in 0..10 {
        let mut table = Table::dealt(&people(2, &[]), seed);
        let leader = table.view().board.mover().unwrap();
        table.act(leader, Play(table.view_of(leader).hand.lowest().unwrap()));
        let (view, told) = (table.view_of(leader.left(2)), table.told(Viewer::Seat(leader.left(2))));
        for _ in 0..40 {
            let hand = Whist::imagine(&view, &told, &mut rng).unwrap().hands[leader.index()];
            with_an_ace += usize::from(!(hand & Cards::of_rank(Rank::Ace)).is_empty());
        }
    }
    assert!((3..50).contains(&with_an_ace), "{with_an_ace} of 400");
}
