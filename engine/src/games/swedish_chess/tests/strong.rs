//! The strong bot.

use super::*;
use crate::Level;

fn thinks(mut setup: Setup, a: &str, b: &str) -> impl Iterator<Item = Action> + use<> {
    setup.players[0] = Player::bot(Level::Strong);
    let scene = at(&setup, a, b);
    (0..5).map(move |seed| scene.thought(WHITE_A, seed).unwrap())
}

#[test]
fn it_mates_by_theft() {
    assert!(thinks(in_turn(), PROMOTING, "k7/8/8/8/8/8/4QnPP/6RK w - -").all(|thought| thought == action("a7a8/e2")));
}

#[test]
fn it_drops_a_knight_to_fork_king_and_queen() {
    assert!(thinks(in_turn(), "2q3k1/5ppp/8/8/8/8/5PPP/6K1[N] w - -", START).all(|thought| thought == action("N@e7")));
}

#[test]
fn it_gives_up_its_queen_for_a_smothered_mate() {
    let mut thoughts = thinks(in_turn(), "5r1k/6pp/7N/3Q4/8/8/6PP/2R4K w - -", START);
    assert!(thoughts.all(|thought| thought == action("d5g8")));
}

#[test]
fn it_mates_with_a_drop_only_where_that_is_allowed() {
    let mates = |setup| thinks(setup, "6rk/6pp/8/8/8/8/6PP/7K[N] w - -", START).all(|it| it == action("N@f7"));
    assert!(mates(with(&[("drop-mates", OptionValue::ON)])) && !mates(in_turn()));
}

#[test]
fn it_passes_up_a_queen_to_stop_a_mate() {
    assert!(thinks(in_turn(), "k7/8/8/1q6/P5n1/8/6PP/6RK w - -", START).all(|thought| thought != action("a4b5")));
}
