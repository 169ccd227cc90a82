//! What the strong bot remembers, and that it finishes.

use super::*;
use crate::games::cheat::{Event, State};
use crate::kit::cards::Cards;
use crate::testing::scene::Scene;
use crate::{NextStep, Phone, Referee};

#[test]
fn cards_that_were_seen_to_go_to_a_player_or_the_discard_are_imagined_there() {
    let mut remembered = 0;
    for seed in 0..16 {
        let switches: &[&str] = if seed % 2 == 0 { &[] } else { &["passing", "fours"] };
        let setup = people(3 + seed % 5, switches);
        // A card stays with its player, in the hand or in their stack, until that stack is taken.
        let with = |state: &State, seat: usize| state.hands[seat] | state.laid[seat].iter().copied().collect::<Cards>();
        let (mut known, mut gone) = (vec![Cards::NONE; setup.players.len()], Cards::NONE);
        let mut before: Option<State> = None;
        Scene::<Cheat>::imagined(&setup, seed as u64, |real, told, world| {
            let settles = |event: &Event| matches!(event, Event::PickedUp { .. } | Event::Discarded { .. });
            if let Some(before) = before.as_ref().filter(|_| told.iter().any(settles)) {
                let seen = before.board.pile.face_up() | before.laid[0].iter().copied().collect::<Cards>();
                for (seat, known) in known.iter_mut().enumerate() {
                    let kept = if before.laid[seat].is_empty() { *known } else { Cards::NONE };
                    *known = (kept | seen) & real.hands[seat];
                }
                gone = gone | (seen & real.discard);
            }
            before = Some(real.clone());
            let Some(world) = world else { return };
            assert!(
                world.discard.contains(gone | real.board.fours.iter().copied().map(Cards::of_rank).collect::<Cards>())
            );
            for (seat, &known) in known.iter().enumerate().skip(1) {
                assert!(with(&world, seat).contains(known), "seat {seat} has {known:?} in {world:?}");
                remembered += known.len();
            }
        });
    }
    assert!(remembered > 500, "{remembered}");
}

#[test]
fn three_strong_bots_that_were_passing_the_same_fours_round_finish() {
    for seed in 0..3 {
        let referee = Referee::load(include_str!("going-round.json")).unwrap();
        let (mut table, mut inputs) = (Table { phone: Phone::new(referee) }, 0);
        while table.phone.next_step() != NextStep::Over {
            inputs += 1;
            assert!(inputs < 1500, "seed {seed}");
            match table.phone.next_step() {
                NextStep::Bot(seat) => table.phone.answer(seat, table.thought(seat, seed << 16 | inputs).unwrap()),
                _ => table.phone.advance(),
            }
            .unwrap();
        }
        assert_eq!(table.outcome().winners, [ANNA]);
    }
}
