//! How the bots play.

use super::*;
use crate::games::whist::Action;
use crate::{BotContext, Bots, Level};

fn plain(table: &Table) -> Action {
    Whist::bot(&table.view_of(table.mover()), &[], &mut BotContext::new(Level::Plain, 0)).unwrap()
}

#[test]
fn plain_takes_a_trick_as_cheaply_as_it_can_or_throws_its_worst_card() {
    let reply = |hand| plain(deal(&["9S 2D 3D", hand], &[]).play("9S"));
    assert_eq!(reply("2S 10S AS"), Play(card("10S")));
    assert_eq!(reply("3H AH 2C"), Play(card("3H")));
    assert_eq!(reply("AC 4C KD"), Play(card("4C")));
}

#[test]
fn a_plain_dog_waits_for_a_trick_that_it_can_take() {
    let reply = |hand| plain(deal(&["9S 2D 3D", hand], &["dogs-life"]).play("9S"));
    assert_eq!((reply("AC"), reply("2H")), (Wait, Play(card("2H"))));
}

#[test]
fn plain_beats_easy() {
    let mut won = 0;
    for seed in 0..1000 {
        let mut setup = people(2, &[]);
        setup.players = vec![Player::bot(Level::Easy); 2];
        // Each first deal is played from both sides.
        let plain = Seat(seed as u8 % 2);
        setup.players[plain.index()] = Player::bot(Level::Plain);
        let mut table = Table::dealt(&setup, seed / 2);
        while table.run(seed).phone.next_step() != NextStep::Over {
            table.act_at_table(Deal);
        }
        won += usize::from(table.outcome().winners == [plain]);
    }
    println!("of 1,000 games, plain won {won}");
    assert!(won > 550, "{won}");
}
