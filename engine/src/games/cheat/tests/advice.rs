//! Hints' reasons, and the review.

use super::super::Reason;
use super::*;
use crate::Level;
use crate::testing::advice::{Case, check_reasons, find_planted};

#[test]
fn every_reason_is_true_of_the_real_cards() {
    let switches: [&[&str]; 2] = [&["passing"], &["fours", "no-showdown"]];
    let setups: Vec<Setup> = (3..=5).flat_map(|count| switches.map(|on| people(count, on))).collect();
    check_reasons::<Cheat>(&setups, Level::Plain, 9, |Case { before, seat, after, .. }, reason| {
        let (truth, hand) = (after.board.true_as(after.board.pile.rank), before.hands[seat.index()]);
        let stack = |seat: Seat| before.laid[seat.index()].iter().copied().collect::<Cards>();
        let laid = hand - after.hands[seat.index()];
        let others: Cards = Seat::all(before.hands.len()).filter(|other| other != seat).map(stack).collect();
        let fits = |cards: Cards, count: u8, most: u8| {
            cards.len() == usize::from(count) && (cards & truth).len() <= usize::from(most)
        };
        match reason {
            Reason::LastTruth => laid == hand && truth.contains(laid),
            Reason::Truth => truth.contains(laid),
            Reason::Padded(some, all) => (laid & truth).len() == usize::from(some) && laid.len() == usize::from(all),
            Reason::NoTruth => (hand & truth).is_empty(),
            Reason::KeepsTruth(count) => (laid & truth).is_empty() && (hand & truth).len() == usize::from(count),
            Reason::TooMany(count, most) => fits(others, count, most) && !truth.contains(others),
            Reason::AboutToGoOut(other) => before.hands[other.index()].is_empty(),
            Reason::Claimed(count, most) => fits(others, count, most),
            Reason::Stack(other, count, most) => fits(stack(other), count, most),
            Reason::Pile(count) => (others | stack(*seat)).len() == usize::from(count),
        }
    });
}

#[test]
fn the_review_finds_a_needless_lie_with_the_last_cards() {
    let table = table(&["7S 7H", "8S 9S 10H", "JS QS KH"]);
    let (better, [played, best]) = find_planted(table.referee(), ANNA, Open(cards("7S 7H"), Rank::Ace));
    assert_eq!(better, Open(cards("7S 7H"), Seven));
    assert!(played < 0.9 && best > 0.95, "{played}, {best}");
}
