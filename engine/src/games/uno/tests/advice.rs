//! Hints' reasons, and the review.

use super::super::Reason;
use super::*;
use crate::testing::advice::{Case, check_reasons, find_planted};

#[test]
fn every_reason_is_true_of_the_real_hands() {
    let switches: [&[&str]; 3] = [&[], &["challenge", "stacking"], &["seven-zero", "challenge"]];
    let setup = |count, on: &[&str]| {
        let mut setup = people(count);
        setup.options.extend(on.iter().map(|&switch| (switch.into(), OptionValue::ON)));
        setup
    };
    let setups: Vec<Setup> = (2..=4).flat_map(|count| switches.map(|on| setup(count, on))).collect();
    check_reasons::<Uno>(&setups, Level::Plain, 15, |Case { before, seat, action, after }, reason| {
        let (board, view) = (&before.board, Uno::view(before, Viewer::Seat(*seat)));
        let (hand, kept) = (|seat: Seat| &before.hands[seat.index()], &after.hands[seat.index()]);
        let of = |cards: &Pile, colour| cards.iter().filter(|card| card.colour() == colour).count();
        let is_silent = |seat| board.silence.as_ref().is_some_and(|it| it.seat == seat) && hand(seat).len() == 1;
        let claim = if let Phase::Facing { claim, .. } = board.phase { claim } else { None };
        match reason {
            Reason::GoesOut => kept.is_empty(),
            Reason::PassesOn(next) => after.board.turn == next && matches!(after.board.phase, Phase::Facing { .. }),
            Reason::HoldsUp(next, count) => {
                let is_held_up = after.board.turn != next || matches!(after.board.phase, Phase::Facing { .. });
                board.after(*seat) == next && hand(next).len() == usize::from(count) && is_held_up
            }
            Reason::Swaps(given, got) => hand(*seat).len() - 1 == usize::from(given) && kept.len() == usize::from(got),
            // A plain bot draws only when nothing fits.
            Reason::DrewOn(next, colour) => {
                (after.board.turn, after.board.colour) == (next, Some(colour)) && of(hand(next), Some(colour)) == 0
            }
            Reason::OnlyCard => view.playable().count() == 1,
            Reason::KeepsWild => of(kept, None) > 0,
            Reason::Follows(colour, count) => {
                after.board.colour == Some(colour) && of(kept, Some(colour)) == usize::from(count)
            }
            Reason::Sheds(points) => after.pile.last().unwrap().points() == points,
            Reason::NothingFits => hand(*seat).iter().all(|&card| view.judge_card(card).is_err()),
            Reason::Keeps(card) => kept.contains(&card) && view.judge_card(card).is_ok(),
            Reason::RiskyChallenge => claim.is_some() && *action == Accept,
            Reason::MayBluff(other, held, colour) => {
                let evidence: Pile = hand(other).iter().copied().take(held.into()).collect();
                (of(&evidence, Some(colour)) > 0) == (kept.len() == hand(*seat).len())
            }
            Reason::Uncalled => is_silent(*seat),
            Reason::Silent(other) => is_silent(other),
        }
    });
}

#[test]
fn the_review_finds_a_skip_that_would_have_won() {
    let table = Position::of(&["RS R3", "R9 G4"]).with("target", OptionValue::word("round")).start();
    let (better, [played, best]) = find_planted(table.referee(), ANNA, lay_and_call("R3"));
    assert_eq!(better, lay_and_call("RS"));
    assert!(played < 0.9 && best == 1.0, "{played}, {best}");
}
