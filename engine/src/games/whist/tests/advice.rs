//! Hints' reasons, and the review.

use super::super::Reason;
use super::*;
use crate::Level;
use crate::testing::advice::{Case, check_reasons, find_planted, marks};

#[test]
fn every_reason_is_true_of_the_real_hands() {
    let switches: [&[&str]; 3] = [&[], &["name-trumps", "dogs-life"], &["free-trumping", "dogs-life"]];
    let setups: Vec<Setup> = (2..=7).flat_map(|count| switches.map(|on| people(count, on))).collect();
    check_reasons::<Whist>(&setups, Level::Plain, 11, |Case { before, seat, action, .. }, reason| {
        let (board, hand) = (&before.board, before.hands[seat.index()]);
        let later: Cards = board.queue.iter().skip(1).map(|other| before.hands[other.index()]).collect();
        let wins = |cards: &[Card]| {
            let mut trick = board.trick.clone();
            cards.iter().for_each(|&card| trick.0.push((*seat, card)));
            trick.best(board.trumps).unwrap().1 == cards[0]
        };
        let card = if let Play(card) = *action { card } else { hand.lowest().unwrap() };
        let higher = later.iter().filter(|&other| other.suit() == card.suit() && other > card).count();
        let is_sure = || wins(&[card]) && later.iter().all(|other| wins(&[card, other]));
        match reason {
            Reason::Trumps(count) => {
                matches!(*action, Name(suit) if (hand & Cards::of_suit(suit)).len() == usize::from(count))
            }
            Reason::StaysIn => is_sure() && board.place(*seat).tricks == 0,
            Reason::SureTrick => is_sure(),
            Reason::OnlyCard => board.allowed(hand) == Cards::from(card),
            Reason::NoHigher(suit) => wins(&[card]) && card.suit() == Some(suit) && higher == 0,
            Reason::Ruffs(suit) => wins(&[card]) && board.trick.led() == Some(suit) && card.suit() == board.trumps,
            Reason::CantTake => !board.allowed(hand).iter().any(|card| wins(&[card])),
            Reason::FewHigher(most) => wins(&[card]) && higher <= usize::from(most),
            Reason::KeepsLastTrump => {
                card.suit() != board.trumps && hand.iter().filter(|it| it.suit() == board.trumps).count() == 1
            }
            Reason::Keeps(kept) => (hand - card).contains(kept),
            Reason::TricksLeft(count) => count > 0 && count + 1 == board.tricks_left(),
        }
    });
}

#[test]
fn the_review_finds_a_sure_trick_that_was_ducked() {
    let mut table = deal(&["KS AC", "AS 2S"], &[]);
    let (better, [played, best]) = find_planted(table.play("KS").referee(), BORIS, Play(card("2S")));
    assert_eq!(better, Play(card("AS")));
    assert!(played < 0.25 && best >= 0.5, "{played}, {best}");
}

#[test]
fn the_strong_bots_own_game_draws_no_mark() {
    assert_eq!(marks::<Whist>(&people(3, &[]), Level::Strong, 1), 0);
}
