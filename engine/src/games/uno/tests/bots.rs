//! How the bots play.

use super::*;
use crate::{BotContext, Bots};

fn think(table: &Table, seat: Seat, level: Level, seed: u64) -> Action {
    Uno::bot(&table.view_of(seat), &[], &mut BotContext::new(level, seed)).unwrap()
}

fn plain(position: Position) -> Action {
    think(&position.start(), ANNA, Level::Plain, 0)
}

/// In how many of 1,000 tries a bot of each level does this.
fn how_often(table: &Table, seat: Seat, action: Action) -> [usize; 2] {
    [Level::Easy, Level::Plain].map(|level| (0..1000).filter(|&seed| think(table, seat, level, seed) == action).count())
}

#[test]
fn plain_keeps_its_wilds_for_last_and_names_its_longest_colour() {
    assert_eq!(plain(Position::of(&["W R1 R9 G1", "B1 B2 B3"])), lay("R9"));
    assert_eq!(plain(Position::of(&["W G1 G2 B9", "B1 B2 B3"])), wild("W", Green));
}

#[test]
fn plain_stops_a_player_who_is_about_to_go_out() {
    assert_eq!(plain(Position::of(&["W+4 R1 R9 G1", "B1"])), wild("W+4", Red));
    assert_eq!(plain(Position::of(&["W+4 R1 R9 G1", "B1"]).on("challenge")), lay("R9"), "but not with a bluff");
}

#[test]
fn bots_sometimes_forget_to_call_and_easy_more_often() {
    let [easy, plain] = how_often(&Position::of(&["R1 G2", "B1"]).start(), ANNA, lay("R1"));
    assert!((50..easy).contains(&plain) && easy < 500, "{easy} and {plain}");
}

#[test]
fn bots_sometimes_notice_a_silence_and_plain_more_often() {
    let [easy, plain] = how_often(Position::of(&["R1 G2", "B1"]).start().act(ANNA, lay("R1")).wait(), BORIS, Catch);
    assert!((200..plain).contains(&easy) && plain < 800, "{easy} and {plain}");
}

#[test]
fn plain_beats_easy() {
    let mut won = 0;
    for seed in 0..400 {
        let mut setup = people(2);
        setup.players = vec![Player::bot(Level::Easy); 2];
        // Each first deal is played from both sides.
        let plain = Seat(seed as u8 % 2);
        setup.players[plain.index()] = Player::bot(Level::Plain);
        setup.options.insert("target".into(), OptionValue::Number(100));
        let mut table = Table::dealt(&setup, seed / 2);
        loop {
            match table.run(seed).view().board.phase {
                Phase::Over => break,
                Phase::Scored => table.act_at_table(Deal),
                _ => table.wait(),
            };
        }
        won += usize::from(table.outcome().winners == [plain]);
    }
    println!("of 400 matches to 100, plain won {won}");
    assert!(won > 220, "{won}");
}
