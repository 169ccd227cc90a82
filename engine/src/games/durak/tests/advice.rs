//! Hints' reasons, and the review.

use super::super::{Reason, ending};
use super::*;
use crate::Input;
use crate::kit::cards::{Card, Cards};
use crate::testing::advice::{Case, check_reasons, find_planted, marks, next_move, play_on};

#[test]
fn every_reason_is_true_of_the_real_hands() {
    let setups = [(2, "classic"), (3, "transfer"), (4, "jokers"), (5, "classic")].map(|(count, preset)| {
        let mut setup = people(count);
        setup.choose(&Durak::META, preset);
        setup
    });
    check_reasons::<Durak>(&setups, Level::Plain, 17, |Case { before, seat, action, after }, reason| {
        let (board, hand) = (&before.board, |seat: Seat| before.hands[seat.index()]);
        let (laid, kept) = (hand(*seat) - after.hands[seat.index()], hand(*seat) & after.hands[seat.index()]);
        let beating = |seat, target| hand(seat).iter().filter(move |&card| board.beats(card, target));
        let is_dear = |card: &Card| card.is_joker() || board.is_trump(*card);
        let price = |card: Card| (card.is_joker(), board.is_trump(card), card.rank());
        let of_rank = laid.lowest().map_or(Cards::NONE, |card| Cards::of_rank(card.rank()));
        let defences = || beating(*seat, if let Beat { target, .. } = *action { target } else { unreachable!() });
        match reason {
            Reason::LastCards => kept.is_empty() && before.stock.is_empty(),
            Reason::Wins => ending::verdict(before, *seat, *action, 100_000) == Some(1.0),
            Reason::Taking(taker) => board.bout.taking && board.bout.defender == taker,
            Reason::Unbeatable(other, card) => laid.contains(card) && beating(other, card).count() == 0,
            Reason::NoHigher(other, suit) => (laid & Cards::of_suit(suit))
                .iter()
                .any(|card| beating(other, card).all(|beater| beater.suit() != Some(suit))),
            Reason::Several(count) => (hand(*seat) & of_rank).len() == usize::from(count),
            Reason::Cheapest => laid.iter().map(price).min() == hand(*seat).iter().map(price).min(),
            Reason::KeepsTrumps(count) => {
                count > 0
                    && kept.iter().filter(is_dear).count() == usize::from(count)
                    && !laid.iter().any(|it| is_dear(&it))
            }
            Reason::FewBeat(most) => {
                laid.iter().any(|card| beating(board.bout.defender, card).count() <= usize::from(most))
            }
            Reason::OnlyDefence => defences().count() == 1,
            Reason::CheapestDefence => laid.iter().map(price).min() == defences().map(price).min(),
            Reason::NoNewRank => board.matching().contains(after.board.matching()),
            Reason::NoneOfRank => {
                ((before.hands.iter().copied().collect::<Cards>() - hand(*seat)) & of_rank).is_empty()
            }
            Reason::Keeps(card) => kept.contains(card),
            Reason::PassesOn(other) => after.board.bout.defender == other,
            Reason::CantBeat(target) => {
                board.bout.unbeaten().any(|it| it == target) && beating(*seat, target).count() == 0
            }
            Reason::CantBeatAll => {
                let view = Durak::view(before, Viewer::Seat(*seat));
                board.bout.unbeaten().count() > 1 && !matches!(super::super::bot::plain(&view), Some(Beat { .. }))
            }
            Reason::NothingFits => Durak::actions(&Durak::view(before, Viewer::Seat(*seat))) == [Pass],
        }
    });
}

#[test]
fn the_review_finds_a_six_that_was_taken_instead_of_beaten() {
    let mut table = Position::of(&["6S 8C 9D", "7S"]).start();
    let (better, [played, best]) = find_planted(table.lead("6S").referee(), BORIS, Take);
    assert_eq!(better, beat("7S", "6S"));
    assert!(played < 0.7 && best == 1.0, "{played}, {best}");
}

#[test]
fn a_won_ending_that_was_thrown_away_is_proved() {
    let thrown_away = |seed| {
        let mut referee = Referee::<Durak>::new(people(2), seed).unwrap();
        loop {
            let input = next_move(&referee, Level::Plain, 0)?;
            if let Input::Act { by: by @ Viewer::Seat(seat), .. } = input {
                let events: Vec<Event> = referee.history(by).filter_map(|it| it.event()).cloned().collect();
                let (view, world) = (referee.view(by), super::super::reason::counted(&referee.view(by), &events));
                let leading_to = |end| {
                    let comes_to = |&action: &Action| ending::verdict(world.as_ref()?, seat, action, 2000);
                    Durak::actions(&view).into_iter().find(|action| comes_to(action) == Some(end))
                };
                if let (Some(_), Some(blunder)) = (leading_to(1.0), leading_to(0.0)) {
                    return Some(find_planted(&referee, seat, blunder).1);
                }
            }
            referee.apply(input).unwrap();
        }
    };
    assert_eq!((0..20).find_map(thrown_away), Some([0.0, 1.0]));
}

#[test]
fn the_strong_bots_own_game_draws_no_mark_and_a_beginners_does() {
    assert_eq!(marks::<Durak>(&people(2), Level::Strong, 1), 0);
    assert!(marks::<Durak>(&people(2), Level::Easy, 1) > 0);
}

#[test]
fn practice_starts_where_the_game_stood_with_bots_for_the_others() {
    let mut setup = people(3);
    (setup.players[0].id, setup.players[1].id, setup.players[2].bot) = ("a".into(), "b".into(), Some(Level::Strong));
    let mut game = Referee::<Durak>::new(setup, 4).unwrap();
    play_on(&mut game, BORIS, Level::Plain, 0);
    let replay = crate::Replay::of(&game).unwrap();
    let at = crate::review::decisions(&replay, BORIS)[3].at;

    let mut position = replay.at(at);
    position.make_practice(BORIS, "again", 1);
    let mut practice = Referee::<Durak>::load(&position.save()).unwrap();
    assert_eq!(practice.view(Viewer::Seat(BORIS)), replay.at(at).view(Viewer::Seat(BORIS)));
    let seats: Vec<_> = practice.setup().players.iter().map(|player| (player.id.as_str(), player.bot)).collect();
    assert_eq!(seats, [("", Some(Level::Plain)), ("b", None), ("", Some(Level::Strong))]);
    play_on(&mut practice, BORIS, Level::Easy, 0);
    let [real, practised] = [&game, &practice].map(|referee| referee.finished().unwrap());
    assert!(practised.setup.practice.is_some() && practised.deal != real.deal);
}
