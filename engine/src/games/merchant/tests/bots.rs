//! How the bots play, and what the guide advises.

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
fn following_the_guide_meets_a_doubling_a_queen_a_raid_and_a_deal_and_then_it_falls_silent() {
    for (seats, seed) in (2..=6).flat_map(|seats| (0..10).map(move |seed| (seats, seed))) {
        let mut setup = people(seats);
        setup.choose(&Merchant::META, "teaching");
        let mut table = Table::dealt(&setup, seed);
        while let Some(action) = table.run(0).view().advice() {
            table.act_at_table(action);
        }
        assert!(usize::from(table.board().turn.number) >= 3 * seats);
        let met = |lesson: fn(&Event) -> bool| table.told(Viewer::Table).iter().any(lesson);
        let lessons = [
            met(|event| matches!(event, Event::Laid { lay, .. } if lay.king.is_some())),
            met(|event| matches!(event, Event::Replied { card, .. } if !card.is_joker())),
            met(|event| matches!(event, Event::Raided { .. })),
            met(|event| matches!(event, Event::Accepted { .. })),
        ];
        assert_eq!(lessons, [true; 4], "{seats} players, seed {seed}: {:?}", table.told(Viewer::Table));
    }
}

#[test]
fn there_is_no_advice_without_the_guide() {
    assert_eq!(Position::of(&["9H 2S", "4C"]).with("open", OptionValue::ON).start().view().advice(), None);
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
