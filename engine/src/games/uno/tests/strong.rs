//! What the strong bot remembers, and what it never forgets.

use super::*;
use crate::{BotContext, Bots};

fn holds(hand: &[Card], cards: &[Card]) -> bool {
    let copies = |of: &[Card], card| of.iter().filter(|&other| other == card).count();
    cards.iter().all(|card| copies(hand, card) >= copies(cards, card))
}

#[test]
fn the_pile_and_the_cards_that_were_shown_or_passed_on_are_imagined_where_they_are() {
    let (mut remembered, mut restocked) = (0, 0);
    for seed in 0..24 {
        let mut setup = people(2 + seed % 8);
        let switches = ["challenge", if seed % 2 == 0 { "seven-zero" } else { "draw-until" }];
        setup.options.extend(switches.map(|switch| (switch.into(), OptionValue::ON)));
        let (mut known, mut old_pile) = (vec![Vec::new(); setup.players.len()], None);
        let mut pile_before = Pile::default();
        Table::imagined(&setup, seed as u64, |real, told, world| {
            for event in told {
                match event {
                    Event::Dealt { .. } => (known, old_pile) = (vec![Vec::new(); known.len()], None),
                    Event::Shown { seat, cards } => known[seat.index()] = cards.to_vec(),
                    Event::Played { seat, card, choice } => {
                        let hand = &mut known[seat.index()];
                        hand.iter().position(|held| held == card).map(|at| hand.remove(at));
                        pile_before.push(*card);
                        if let Some(Choice::Swap(other)) = choice {
                            known.swap(seat.index(), other.index());
                        }
                    }
                    Event::Rotated if real.board.clockwise => known.rotate_right(1),
                    Event::Rotated => known.rotate_left(1),
                    Event::Rebuilt => old_pile = Some(pile_before.clone()),
                    _ => {}
                }
            }
            (known[0], pile_before) = (real.hands[0].to_vec(), real.pile.clone());
            let Some(world) = world else { return };
            assert_eq!(world.pile, real.pile);
            for (hand, known) in world.hands.iter().zip(&known).skip(1) {
                assert!(holds(hand, known), "{hand:?} lacks some of {known:?}");
                remembered += known.len();
            }
            if let Some(old_pile) = &old_pile {
                assert!(world.stock.iter().all(|card| old_pile.contains(card)));
                restocked += 1;
            }
        });
    }
    assert!(remembered > 1000 && restocked > 50, "{remembered} and {restocked}");
}

#[test]
fn strong_always_calls_and_always_catches() {
    let mut table = Position::of(&["R1 G2", "B1"]).start();
    let think =
        |table: &Table, seat, seed| Uno::bot(&table.view_of(seat), &[], &mut BotContext::new(Level::Strong, seed));
    assert!((0..50).all(|seed| think(&table, ANNA, seed) == Some(lay_and_call("R1"))));
    table.act(ANNA, lay("R1")).wait();
    assert!((0..50).all(|seed| think(&table, BORIS, seed) == Some(Catch)));
}
