//! Deals between players.

use super::*;

const HANDS: [&str; 3] = ["KC 9C 2D 3S", "KD 8D 4C 5H", "QH RedJoker 2H"];

fn agreed() -> Table {
    let mut table = table(&HANDS);
    table.act(ANNA, offer("KC", BORIS)).act(BORIS, Accept(card("KD")));
    table
}

#[test]
fn both_hands_are_shown_and_each_triples_their_kings_suit_from_both() {
    let mut table = agreed();
    assert_eq!((table.shown(ANNA), table.shown(BORIS)), (cards("9C 2D 3S"), cards("8D 4C 5H")));
    assert_eq!((table.let_go().score(ANNA), table.score(BORIS)), (3 * 13, 3 * 10));
    assert_eq!((table.hand(ANNA), table.hand(BORIS), table.board().turn.mover), (cards("3S"), cards("5H"), BORIS));
}

#[test]
fn a_deal_needs_a_king_on_each_side() {
    let mut table = table(&HANDS);
    assert_eq!(table.refusal(ANNA, offer("9C", BORIS)), WrongCard);
    assert_eq!(table.act(ANNA, offer("KC", VERA)).refusal(VERA, Accept(card("KD"))), NotInHand);
    assert_eq!(table.refusal(VERA, Accept(card("QH"))), WrongCard);
    assert_eq!(table.refusal(BORIS, Accept(card("KD"))), NotNow);
}

#[test]
fn a_refusal_looks_the_same_with_or_without_a_king() {
    let seen = |hands: [&str; 3]| {
        let mut table = table(&hands);
        let asking = table.act(ANNA, offer("KC", BORIS)).referee().waiting();
        (asking, table.act(BORIS, Refuse).view_of(ANNA), table.told(Viewer::Table))
    };
    assert_eq!(seen(["KC 9C", "KD 2H", "3H"]), seen(["KC 9C", "3H 2H", "KD"]));
}

#[test]
fn a_refusal_leaves_the_turn_open_but_each_player_is_asked_only_once() {
    let mut table = table(&HANDS);
    table.act(ANNA, offer("KC", BORIS)).act(BORIS, Refuse);
    assert_eq!(table.refusal(ANNA, offer("KC", BORIS)), AlreadyOffered);
    table.act(ANNA, offer("KC", VERA)).act(VERA, Refuse);
    assert_eq!(table.act(ANNA, lay("3S")).let_go().score(ANNA), 3);
}

#[test]
fn a_deal_can_be_refused_from_the_table_and_that_can_be_taken_back() {
    let mut table = table(&HANDS);
    assert!(table.act(ANNA, offer("KC", BORIS)).phone.act(Accept(card("KD"))).is_err());
    assert_eq!((table.phone.act(Refuse), table.board().turn.refused), (Ok(()), vec![BORIS]));
    assert!(table.phone.undo());
    assert_eq!(table.board().asked(), Some(BORIS));
}

#[test]
fn with_two_kings_of_one_suit_each_triples_their_own() {
    let mut table = table(&["KC 9C 2S 3S", "KC 4C 2H 3H"]);
    table.act(ANNA, offer("KC", BORIS)).act(BORIS, Accept(card("KC"))).let_go();
    assert_eq!((table.score(ANNA), table.score(BORIS)), (27, 12));
}

#[test]
fn a_queen_takes_the_movers_side_of_a_deal_only() {
    let mut table = agreed();
    table.act(VERA, queen("QH")).let_go();
    assert_eq!([ANNA, BORIS, VERA].map(|seat| table.score(seat)), [0, 30, 13 - 10]);
}

#[test]
fn a_cancelled_deal_discards_both_kings_and_moves_no_points() {
    let mut table = agreed();
    table.act(VERA, joker()).let_go();
    assert_eq!((table.hand(ANNA), table.hand(BORIS)), (cards("9C 2D 3S"), cards("8D 4C 5H")));
    assert_eq!((table.score(ANNA), table.score(BORIS), table.board().turn.mover), (0, 0, BORIS));
    assert!(table.board().discard.contains(cards("KC KC KD KD")));
}
