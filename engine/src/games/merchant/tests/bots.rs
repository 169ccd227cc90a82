//! How the bots play.

use super::*;

#[test]
fn plain_plays_a_queen_only_when_she_pays() {
    let answer = |laid| {
        Position::of(&["9H 8H 2H 2S", "QC 4C"]).bot(BORIS).start().act(ANNA, lay(laid)).thought(BORIS, 0).unwrap()
    };
    assert_eq!((answer("9H 8H"), answer("8H 2H")), (queen("QC"), Pass));
}

#[test]
fn plain_guards_a_rich_hand_with_a_joker() {
    let mut table = Position::of(&["AH AC", "RedJoker 9H 10H"]).bot(BORIS).start();
    assert_eq!(table.act(ANNA, raid("AH", BORIS)).thought(BORIS, 0), Some(joker()));
}

#[test]
fn a_bot_gives_its_goodwill_to_its_partner_rather_than_its_robber() {
    let mut table = Position::of(&["AH", "KC 9C", "KD 9D 2H"]).bot(VERA).start();
    table.act(ANNA, raid("AH", VERA)).let_go().act(ANNA, lay("2H")).let_go();
    table.act(BORIS, offer("KC", VERA)).run(0);
    assert_eq!(table.act(ANNA, Thank(VERA)).act(BORIS, Thank(VERA)).board().places[1].goodwill, 1);
}

#[test]
fn plain_clearly_beats_easy() {
    let (games, mut won) = (400, 0);
    for seed in 0..games {
        let mut setup = people(2);
        setup.players = [Level::Plain, Level::Easy].map(Player::bot).into();
        won += u64::from(Table::dealt(&setup, seed).run(seed).outcome().winners == [ANNA]);
    }
    println!("plain beats easy in {won} of {games} games");
    assert!(won > games * 3 / 4, "{won}");
}
