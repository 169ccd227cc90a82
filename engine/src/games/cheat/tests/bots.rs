//! How the bots play.

use super::*;
use crate::Level;
use crate::games::cheat::Action;

/// What a bot in Boris's seat does, on a hundred occasions, when Anna has opened.
fn answers(level: Level, hands: &[&str], opening: &str) -> Vec<Action> {
    let mut setup = people(hands.len(), &[]);
    setup.players[1] = Player::bot(level);
    let mut table = seated(setup, hands);
    table.open(opening);
    (0..100).filter_map(|seed| table.thought(BORIS, seed)).collect()
}

#[test]
fn bots_open_with_truths_and_with_lies() {
    for level in [Level::Easy, Level::Plain] {
        let mut setup = people(3, &[]);
        setup.players[0] = Player::bot(level);
        let table = seated(setup, &["7S 7C 8S 9S 10S", "8H", "9H"]);
        let is_lie = |action: &Action| matches!(*action, Open(cards, rank) if !Cards::of_rank(rank).contains(cards));
        let lies = (0..100).filter_map(|seed| table.thought(ANNA, seed)).filter(is_lie).count();
        assert!((20..70).contains(&lies), "{level:?} lies {lies} times in 100");
    }
}

#[test]
fn bots_bluff_when_they_believe_too() {
    for level in [Level::Easy, Level::Plain] {
        let answers = answers(level, &["7S 6S 5S 4S", "8H 9H", "9C 10C", "JC QC"], "7S");
        assert!(answers.contains(&Doubt) && answers.iter().any(|action| matches!(action, Believe(_))), "{level:?}");
    }
}

#[test]
fn plain_doubts_a_claim_that_its_own_hand_disproves() {
    let hands = ["8S 9S 6S", "7S 7H 7C 7D RedJoker BlackJoker", "9C", "JC"];
    assert_eq!(answers(Level::Plain, &hands, "8S 9S"), [Doubt; 100]);
}

#[test]
fn plain_hides_a_false_joker_even_in_a_full_four() {
    let mut setup = people(3, &[]);
    setup.players[0] = Player::bot(Level::Plain);
    setup.options.insert("true-jokers".into(), crate::OptionValue::OFF);
    let table = seated(setup, &["7S 7H 7C 7D RedJoker", "8H", "9H"]);
    let hides = |action| matches!(action, Open(cards, _) if cards.len() == 4 && cards.iter().any(|it| it.is_joker()));
    assert!((0..100).filter_map(|seed| table.thought(ANNA, seed)).any(hides));
}

#[test]
fn plain_clearly_beats_easy() {
    let (games, mut lost) = (600, 0);
    for seed in 0..games {
        let mut setup = people(4, &[]);
        setup.players = [Level::Plain, Level::Easy, Level::Plain, Level::Easy].map(Player::bot).into();
        lost += u64::from(Table::dealt(&setup, seed).run(seed).outcome().losers[0].0.is_multiple_of(2));
    }
    println!("a plain bot comes last in {lost} of {games} games between two plain bots and two easy ones");
    assert!(lost < games / 3, "{lost}");
}
