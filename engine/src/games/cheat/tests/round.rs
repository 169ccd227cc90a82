//! The numbered rules.

use super::*;

#[test]
fn three_or_four_share_36_cards_and_more_share_54_with_hands_a_card_apart_at_most() {
    for seats in 3..=8 {
        let table = Table::dealt(&people(seats, &[]), 1);
        let sizes: Vec<usize> = Seat::all(seats).map(|seat| table.hand(seat).len()).collect();
        assert_eq!(sizes.iter().sum::<usize>(), if seats < 5 { 36 } else { 54 });
        assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1, "{sizes:?}");
    }
}

#[test]
fn the_player_left_of_the_dealer_opens_and_in_a_rematch_the_loser_deals() {
    for seed in 0..10 {
        let table = Table::dealt(&people(4, &[]), seed);
        let Event::Dealt { dealer } = table.told(Viewer::Table)[0] else { panic!("the deal comes first") };
        assert_eq!(table.board().turn, dealer.left(4));
    }
    let rematch = table(&["7S", "8S", ""]).open("7S").doubt(ANNA).referee().rematch().unwrap();
    assert!((0..10).all(|seed| Table::dealt(&rematch, seed).board().turn == VERA));
}

#[test]
fn a_round_opens_with_one_to_four_cards_and_any_rank_but_joker() {
    let mut table = table(&["6S 8S 9S 10S JS", "8H", "9H"]);
    assert_eq!(table.refusal(ANNA, Open(Cards::NONE, Seven)), NotInHand);
    assert_eq!(table.refusal(ANNA, Open(cards("8H"), Seven)), NotInHand);
    assert_eq!(table.refusal(ANNA, Open(cards("6S 8S 9S 10S JS"), Seven)), TooMany);
    assert_eq!(table.refusal(ANNA, Open(cards("6S"), Rank::Joker)), NoSuchRank);
    assert_eq!(table.refusal(BORIS, Open(cards("8H"), Seven)), NotNow);
    assert_eq!(table.refusal(ANNA, Doubt), NotNow);
    assert_eq!(table.open("6S 8S 9S 10S").told(Viewer::Table), [Event::Opened { seat: ANNA, rank: Seven, count: 4 }]);
}

#[test]
fn a_rank_that_the_deck_lacks_cannot_be_named() {
    let mut table = Table::dealt(&people(3, &[]), 0);
    let seat = table.board().turn;
    assert_eq!(table.refusal(seat, Open(table.hand(seat).lowest().unwrap().into(), Rank::Five)), NoSuchRank);
}

#[test]
fn a_lie_looks_exactly_like_the_truth() {
    let seen = |laid| {
        let mut table = table(&["7S 7C 8S 9S", "8H", "9H"]);
        (table.open(laid).view_of(BORIS), table.told(Viewer::Seat(BORIS)), table.referee().waiting())
    };
    assert_eq!(seen("7S 7C"), seen("8S 9S"));
}

#[test]
fn believing_means_adding_one_to_four_cards() {
    let mut table = table(&["7S 6S", "2H 3H 4H 5H 6H", "9H", "9C"]);
    assert_eq!(table.open("7S").refusal(BORIS, Believe(Cards::NONE)), NotInHand);
    assert_eq!(table.refusal(BORIS, Believe(cards("2H 3H 4H 5H 6H"))), TooMany);
    assert_eq!(table.refusal(BORIS, Pass), NoPassing);
    assert_eq!(table.refusal(VERA, Doubt), NotNow);
    let board = table.believe("2H 3H").board();
    assert_eq!((board.pile.count(), board.pile.rank, board.turn), (3, Some(Seven), VERA));
}

#[test]
fn a_false_card_sends_the_pile_to_the_previous_player() {
    let mut table = table(&["8S 6S", "8H", "9H"]);
    assert_eq!(table.open("8S").doubt(ANNA).hand(ANNA), cards("8S 6S"));
}

#[test]
fn a_true_card_sends_the_pile_to_the_doubter() {
    let mut table = table(&["7S 6S", "8H", "9H"]);
    assert_eq!(table.open("7S").doubt(ANNA).hand(BORIS), cards("8H 7S"));
}

#[test]
fn only_one_card_is_turned_so_a_half_truth_can_get_by() {
    let takers = [0, 1].map(|index| {
        let mut table = table(&["7S 8S 6S", "8H", "9H"]);
        table.open("7S 8S").act(BORIS, Doubt).act(BORIS, Turn(Spot(ANNA, index))).run(0);
        let settled = table.board().settled.unwrap();
        assert_eq!(settled.pile.face_up().len(), 1);
        settled.taker
    });
    assert!(takers.contains(&Some(ANNA)) && takers.contains(&Some(BORIS)), "{takers:?}");
}

#[test]
fn the_last_round_stays_on_the_table_but_its_opener_sees_the_next_one_clear() {
    let mut table = table(&["7S 6S", "8H", "9H"]);
    assert_eq!(table.open("7S").doubt(ANNA).board().turn, VERA);
    assert!(table.view().last_round().is_some() && table.view_of(BORIS).last_round().is_some());
    assert_eq!(table.view_of(VERA).last_round(), None);
}

#[test]
fn a_believer_answers_for_the_cards_under_theirs() {
    let mut table = table(&["8S 6S", "7H 8H", "9H", "9C"]);
    assert_eq!(table.open("8S").believe("7H").doubt(ANNA).hand(BORIS), cards("8S 7H 8H"));
}

#[test]
fn the_pile_shows_whose_cards_are_whose_but_not_their_order() {
    let lies_first = |seed| {
        let mut table = table(&["7S 8S 6S", "8H", "9H"]);
        table.phone.referee_mut().scramble(Viewer::Seat(ANNA), seed);
        let stacks = table.open("7S 8S").board().pile.stacks;
        assert_eq!((stacks[0].seat, &stacks[0].cards[..]), (ANNA, &[None, None][..]));
        table.doubt(ANNA).board().settled.unwrap().taker == Some(ANNA)
    };
    let count = (0..200).filter(|&seed| lies_first(seed)).count();
    assert!((70..130).contains(&count), "{count} of 200");
}

#[test]
fn a_card_that_is_not_in_the_pile_cannot_be_turned() {
    let mut table = table(&["7S 8S 6S", "8H", "9H"]);
    assert_eq!(table.open("7S 8S").refusal(BORIS, Turn(Spot(ANNA, 0))), NotNow);
    assert_eq!(table.act(BORIS, Doubt).refusal(BORIS, Turn(Spot(ANNA, 2))), NotInPile);
    assert_eq!(table.refusal(BORIS, Turn(Spot(VERA, 0))), NotInPile);
}

#[test]
fn a_lap_of_truths_is_shown_and_discarded_and_the_last_contributor_opens() {
    let mut table = table(&["7S 6S", "7H 6H", "7C 6C"]);
    let before = table.board().discarded;
    let board = table.open("7S").believe("7H").believe("7C").run(0).board();
    assert_eq!((board.discarded - before, board.turn, board.phase), (3, VERA, Phase::Open));
    assert_eq!(board.settled.unwrap().pile.face_up(), cards("7S 7H 7C"));
}

#[test]
fn any_lie_in_a_lap_sends_the_pile_to_the_last_player() {
    let mut table = table(&["8S 6S", "7H 6H", "7C 6C"]);
    assert_eq!(table.open("8S").believe("7H").believe("7C").run(0).hand(VERA), cards("8S 7H 7C 6C"));
}

#[test]
fn a_joker_is_always_true() {
    let hands = ["RedJoker 6S", "BlackJoker 6H", "7C 6C"];
    assert_eq!(table(&hands).open("RedJoker").doubt(ANNA).hand(ANNA), cards("6S"));
    assert_eq!(table(&hands).open("RedJoker").believe("BlackJoker").believe("7C").run(0).hand(VERA), cards("6C"));
}

#[test]
fn the_player_left_of_whoever_picked_up_opens_next_unless_they_are_out() {
    assert_eq!(table(&["8S 6S", "8H", "9H"]).open("8S").doubt(ANNA).board().turn, BORIS);
    assert_eq!(table(&["7S 6S", "8H", "9H"]).open("7S").doubt(ANNA).board().turn, VERA);
    assert_eq!(table(&["7S 6S", "8H", "", "9H"]).open("7S").doubt(ANNA).board().turn, GLEB);
    assert_eq!(table(&["7S 6S", "7H 6H", "7C"]).open("7S").believe("7H").believe("7C").run(0).board().turn, ANNA);
}

#[test]
fn a_lie_with_the_last_cards_can_be_doubted_before_anybody_wins() {
    let mut table = table(&["8S", "8H", "9H"]);
    assert_eq!(table.open("8S").board().places[0], Place { cards: 0, out: None });
    assert_eq!(table.doubt(ANNA).board().places[0], Place { cards: 1, out: None });
}

#[test]
fn the_first_out_wins_and_the_last_holding_cards_loses() {
    let mut table = table(&["7S", "8H", "7C"]);
    let outcome = table.open("7S").doubt(ANNA).open("7C").doubt(VERA).outcome();
    assert_eq!((outcome.places, outcome.winners, outcome.losers), (vec![1, 3, 2], vec![ANNA], vec![BORIS]));
}

#[test]
fn players_who_go_out_together_rank_as_their_hands_emptied_so_somebody_loses() {
    let outcome = table(&["7S", "7H", "7C"]).open("7S").believe("7H").believe("7C").run(0).outcome();
    assert_eq!((outcome.places, outcome.losers), (vec![1, 2, 3], vec![VERA]));
}
