//! How the bots play, and what they are told.

use super::*;
use crate::kit::cards::{Card, Cards};
use crate::{BotContext, Bots, ForcedMoves, Input, bot, catalog};

fn plain(table: &Table, seat: Seat) -> Option<Action> {
    Durak::bot(&table.referee().view(Viewer::Seat(seat)), &[], &mut BotContext::new(Level::Plain, 0))
}

fn bots(levels: &[Level], seed: u64) -> Referee<Durak> {
    Referee::new(Setup::new(&Durak::META, levels.iter().map(|&level| Player::bot(level)).collect()), seed).unwrap()
}

/// Plays up to `moves` moves, and returns the fools if that ends the game. Bots that don't
/// `remember` are told no events.
fn play_out(referee: &mut Referee<Durak>, moves: u64, remember: bool) -> Option<Vec<Seat>> {
    for step in 0..moves {
        let Some(by) = referee.waiting().prompts().first().map(|prompt| prompt.actor()) else { break };
        let view = referee.view(by);
        let told = referee.history(by).take_while(|_| remember);
        let events: Vec<Event> = told.filter_map(|happening| happening.event()).cloned().collect();
        let action = match by.seat().and_then(|seat| referee.bot(seat)) {
            Some(level) => Durak::bot(&view, &events, &mut BotContext::new(level, step)),
            None => Durak::idle(&view),
        };
        referee.apply(Input::Act { by, action: action.unwrap() }).unwrap();
    }
    referee.waiting().outcome().map(|outcome| outcome.losers.clone())
}

#[test]
fn plain_leads_its_lowest_non_trump() {
    let lead = |hand| plain(&Position::of(&[hand, "8S"]).preset("jokers").start(), ANNA);
    assert_eq!(lead("6H KS 9C RedJoker"), Some(Lead(cards("9C"))));
    assert_eq!(lead("AH 6H RedJoker"), Some(Lead(cards("6H"))));
}

#[test]
fn plain_beats_with_its_lowest_non_trump_and_trumps_only_when_it_must() {
    let defence = |hand| plain(Position::of(&["9S", hand]).start().lead("9S"), BORIS);
    assert_eq!(defence("6H AS JS 8S"), Some(beat("JS", "9S")));
    assert_eq!(defence("KH 6H 8S"), Some(beat("6H", "9S")));
    assert_eq!(defence("AC 8S"), Some(Take));
}

#[test]
fn plain_does_not_begin_a_defence_that_is_bound_to_fail() {
    assert_eq!(plain(Position::of(&["9S 9C", "10S 8C"]).start().lead("9S 9C"), BORIS), Some(Take));
}

#[test]
fn plain_throws_in_non_trumps_only() {
    let throw = |hand| plain(Position::of(&[hand, "8S 9S 10S JS"]).start().lead("7S").beat("8S", "7S"), ANNA);
    assert_eq!(throw("7S 7H 7C 8D"), Some(ThrowIn(cards("7C 8D"))));
    assert_eq!(throw("7S 7H 8H"), Some(Pass));
}

#[test]
fn plain_transfers_when_that_costs_no_trump() {
    let position = |hand| Position::of(&["7S 6C 6D", hand]).preset("transfer");
    let defence = |position: Position| plain(position.start().lead("7S"), BORIS);
    assert_eq!(defence(position("7C 8S")), Some(Transfer(card("7C"))));
    assert_eq!(defence(position("7H 8S").stock("6H")), Some(ShowTrump(card("7H"))));
    assert_eq!(defence(position("7H 8S")), Some(beat("8S", "7S")));
}

#[test]
fn plain_clearly_beats_easy() {
    let (mut won, mut lost) = (0, 0);
    for seed in 0..500 {
        // Each deal is played from both sides, so that luck cancels out.
        for (levels, easy) in [([Level::Plain, Level::Easy], BORIS), ([Level::Easy, Level::Plain], ANNA)] {
            match play_out(&mut bots(&levels, seed), 2000, true).unwrap()[..] {
                [fool] if fool == easy => won += 1,
                [_] => lost += 1,
                _ => {}
            }
        }
    }
    println!("of 1,000 games, plain won {won} and lost {lost}");
    assert!(won > 3 * lost, "won {won}, lost {lost}");
}

#[test]
fn plain_bots_get_out_of_a_rut_that_would_last_for_ever() {
    let rut = || Position::of(&["9S AC", "10D KC", "8H 9D 10S 10C"]).bot(ANNA).bot(BORIS).bot(VERA).start();
    assert_eq!(play_out(rut().phone.referee_mut(), 2000, false), None, "they don't notice it");
    assert!(play_out(rut().phone.referee_mut(), 2000, true).is_some());
}

#[test]
fn a_question_names_no_card_that_the_seat_has_not_seen() {
    let named = |text: &str| -> Cards { text.split(['"', ' ']).filter_map(|word| word.parse::<Card>().ok()).collect() };
    let mut referee = bots(&[Level::Plain; 3], 1);
    let mut seen = [Cards::from(referee.view(Viewer::Table).board.trump); 3];
    while play_out(&mut referee, 1, true).is_none() {
        for (seat, seen) in Seat::all(3).zip(&mut seen) {
            let view = referee.view(Viewer::Seat(seat));
            *seen = *seen | view.hand | view.board.bout.cards();
            assert_eq!(named(&bot::question(&referee, seat, 0).unwrap()), *seen);
        }
    }
}

#[test]
fn a_question_is_answered_as_the_bot_would_answer_it() {
    let table = Position::of(&["6H KS 9C", "8S"]).bot(ANNA).start();
    let question = bot::question(table.referee(), ANNA, 0).unwrap();
    let answer = bot::answer::<Durak>(&question).unwrap();
    assert_eq!(serde_json::from_str(&answer).ok(), Some(Lead(cards("9C"))));
    assert_eq!(catalog::answer("durak", &question), catalog::is_built("durak").then_some(answer));
    assert_eq!(catalog::answer("poker", &question), None);
    assert_eq!(catalog::answer("durak", &question[1..]), None);
    assert_eq!(bot::question(table.referee(), BORIS, 0), None, "a person sits there");
}
