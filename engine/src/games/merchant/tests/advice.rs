//! Hints' reasons, and the review.

use super::super::{Move, Reason};
use super::*;
use crate::kit::cards::{Rank, Suit};
use crate::testing::advice::{Case, check_reasons, find_planted};

#[test]
fn every_reason_is_true_of_the_real_hands() {
    let setups = [(3, "classic"), (4, "classic"), (3, "teaching")].map(|(count, preset)| {
        let mut setup = people(count);
        setup.choose(&Merchant::META, preset);
        setup
    });
    check_reasons::<Merchant>(&setups, Level::Plain, 16, |Case { before, seat, action, after }, reason| {
        let (board, hand) = (&before.board, before.whole_hand(Target::Player(*seat)));
        let score = |state: &State, seat: Seat| state.board.places[seat.index()].score();
        // What is banked at once, or is on its way there.
        let banked =
            score(after, *seat) - score(before, *seat) + after.board.lots().iter().map(|lot| lot.worth()).sum::<i32>();
        let points = |card: Card| hand.of_suit(card.suit()).value();
        let can_reply = Merchant::actions(&Merchant::view(before, Viewer::Seat(*seat))).len() > 1;
        let lowest = Seat::all(board.places.len()).filter(|other| other != seat).map(|it| score(before, it)).min();
        match (reason, *action) {
            (Reason::Doubles(worth), Action::Lay(cards)) => banked == worth && worth == 2 * cards.value(),
            (Reason::Richest(worth), _) => {
                banked == worth && Suit::ALL.iter().all(|&suit| hand.of_suit(Some(suit)).value() <= worth)
            }
            (Reason::Banks(worth), _) => banked == worth,
            (Reason::FreeDiscard, _) => banked == 0,
            (Reason::Holds(held), _) => board.turn.raid.is_some_and(|raid| raid.is_joker() || points(raid) == held),
            (Reason::Loot(least), Raid(card, at)) => before.whole_hand(at).loot(card).value() >= least,
            (Reason::WholeHand(count), Raid(_, at)) => before.whole_hand(at).len() == usize::from(count),
            (Reason::Adds(own, down), Raid(card, at)) => points(card) == own && board.hand(at).down == down,
            (Reason::Triples(own), Offer(king, _) | Accept(king)) => points(king) == own,
            (Reason::NoKing, _) => hand.of_rank(Rank::King).is_empty(),
            (Reason::Feeds(other), _) => board.turn.mover == other && other != *seat,
            (Reason::Takes(taken), _) => match board.turn.pending {
                Some(Move::Bank { points, .. }) => points.value() == taken,
                _ => taken > 0,
            },
            (Reason::Cancels(other, card), _) => board.turn.top() == Some((other, card)),
            (Reason::NoReply, _) => !can_reply,
            (Reason::Costs, _) => can_reply,
            (Reason::Lowest, Thank(other)) => Some(score(before, other)) == lowest,
            (Reason::Score(points), Thank(other)) => score(before, other) == points,
            _ => false,
        }
    });
}

#[test]
fn the_review_finds_a_king_that_was_thrown_away() {
    let table = table(&["KH 10H 9H 8H", "10C 9C 8C 7C", "10S 9S 8S 6S"]);
    let (_, [played, best]) = find_planted(table.referee(), ANNA, lay("KH"));
    assert!(best - played > 0.2, "{played}, {best}");
}
