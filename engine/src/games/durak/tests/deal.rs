//! Set-up, the deal, the first attacker and rematches.

use rand::SeedableRng;

use super::*;
use crate::OptionValue::Number;
use crate::games::durak::{Opening, deal::deal_from};
use crate::kit::cards::{Cards, Rank};
use crate::{BadSetup, Cx, Phone, Rng, Tally};

fn deal(setup: Setup, seed: u64) -> Table {
    let referee = Referee::new(setup, seed).unwrap();
    assert_eq!(referee.check(), Ok(()));
    Table { phone: Phone::new(referee) }
}

fn with(mut setup: Setup, option: &str, value: OptionValue) -> Setup {
    setup.options.insert(option.into(), value);
    setup
}

fn opening(table: &Table) -> (Seat, Opening) {
    let Event::Opens { seat, why } = table.events()[1] else { panic!("the opening follows the deal") };
    assert_eq!(seat, table.sides().0);
    (seat, why)
}

#[test]
fn everybody_is_dealt_six_and_the_rest_is_the_stock() {
    for (deck, stock) in [(24, 6), (36, 18), (52, 34), (54, 36)] {
        let table = deal(with(people(3), "deck", Number(deck)), 1);
        assert!(Seat::all(3).all(|seat| table.hand(seat).len() == 6));
        assert_eq!(table.board().stock, stock);
    }
}

#[test]
fn each_deck_starts_from_its_own_lowest_rank() {
    for (deck, lowest) in [(24, Rank::Nine), (36, Rank::Six), (52, Rank::Two), (54, Rank::Two)] {
        let pack = deal(with(people(2), "deck", Number(deck)), 1).board().options.pack();
        assert_eq!(pack.lowest().unwrap().rank(), lowest);
        assert_eq!(pack.contains(cards("RedJoker BlackJoker")), deck == 54);
    }
}

#[test]
fn with_no_stock_left_a_dealer_drawn_by_lot_keeps_the_card_shown_for_trumps() {
    for (seats, deck) in [(6, 36), (4, 24)] {
        let dealer = |seed| {
            let table = deal(with(people(seats), "deck", Number(deck)), seed);
            let Event::Dealt { dealer, trump, kept: true } = table.events()[0] else { panic!("the trump is kept") };
            assert_eq!((table.board().stock, table.board().trump), (0, trump));
            assert!(table.hand(dealer).contains(trump));
            dealer
        };
        let dealers: Vec<Seat> = (0..100).map(dealer).collect();
        assert!(Seat::all(seats).all(|seat| dealers.contains(&seat)));
    }
}

#[test]
fn the_lowest_trump_starts_with_any_card() {
    for seed in 0..50 {
        let table = deal(people(6), seed);
        let six_of_trumps = Cards::of_rank(Rank::Six) & Cards::of_suit(table.board().trumps());
        let (first, why) = opening(&table);
        assert_eq!(why, Opening::LowestTrump);
        assert!(table.hand(first).contains(six_of_trumps));
        assert!(table.hand(first).iter().all(|card| table.actions(first).contains(&Lead(card.into()))));
    }
}

#[test]
fn with_no_trump_in_any_hand_anybody_may_start() {
    let no_trumps = |table: &Table| (table.hand(ANNA) | table.hand(BORIS)).iter().all(|c| !table.board().is_trump(c));
    let openings: Vec<_> = (0..2000).map(|seed| deal(people(2), seed)).filter(no_trumps).map(|t| opening(&t)).collect();
    assert!(openings.iter().all(|&(_, why)| why == Opening::Lot));
    assert!(openings.contains(&(ANNA, Opening::Lot)) && openings.contains(&(BORIS, Opening::Lot)));
}

#[test]
fn a_joker_turned_up_is_buried_in_the_stock_and_another_card_is_turned() {
    let options = deal(with(people(6), "deck", Number(54)), 1).board().options;
    let jokers = cards("RedJoker BlackJoker");
    for seed in 0..100 {
        let pack = jokers.iter().chain((options.pack() - jokers).iter()).collect();
        let state = deal_from(pack, 6, options, None, &mut Cx::new(Rng::seed_from_u64(seed), 0));
        assert!(!state.board.trump.is_joker());
        assert!(jokers.iter().all(|joker| state.stock.contains(&joker)));
        assert_eq!(Durak::check(&state, 6), Ok(()));
    }
}

#[test]
fn in_a_rematch_the_fool_deals_and_the_lowest_trump_starts() {
    let mut table = Position::of(&["7S", "8S 9C", ""]).start();
    table.lead("7S").take().end_bout();
    let first = |seed| {
        let next = deal(table.referee().rematch().unwrap(), seed);
        assert!(matches!(next.events()[0], Event::Dealt { dealer: BORIS, .. }));
        let trumps = Cards::of_suit(next.board().trumps());
        let (_, holder) = Seat::all(3).filter_map(|seat| Some(((next.hand(seat) & trumps).lowest()?, seat))).min()?;
        assert_eq!(opening(&next), (holder, Opening::LowestTrump));
        Some(holder)
    };
    let firsts: Vec<Seat> = (0..30).filter_map(first).collect();
    assert!(Seat::all(3).all(|seat| firsts.contains(&seat)));
}

#[test]
fn a_latecomer_waits_for_the_rematch_and_is_dealt_into_it() {
    let mut table = Position::of(&["7S", "8S 9C"]).start();
    assert_eq!(table.phone.referee_mut().arrive(crate::Player::named("Vera")), Ok(()));
    assert_eq!(table.lead("7S").take().end_bout().outcome().places, [1, 2]);
    assert_eq!(deal(table.referee().rematch().unwrap(), 1).hand(VERA).len(), 6);
}

#[test]
fn by_a_switch_the_player_on_the_fools_left_opens_the_rematch() {
    let mut table = Position::of(&["7S", "8S 9C", ""]).on("after-fool").start();
    assert_eq!(table.referee().rematch(), None);
    table.lead("7S").take().end_bout();
    for seed in 0..10 {
        let next = deal(table.referee().rematch().unwrap(), seed);
        assert!(matches!(next.events()[0], Event::Dealt { dealer: BORIS, .. }));
        assert_eq!(opening(&next), (VERA, Opening::AfterFool));
    }
}

#[test]
fn the_fools_are_tallied_over_rematches() {
    let mut table = Position::of(&["7S", "8S 9C"]).start();
    let lost = table.lead("7S").take().end_bout().outcome();
    let mut setup = table.referee().rematch().unwrap();
    setup.series.push(lost);
    assert_eq!(Tally::of(BORIS, &setup.series), Tally { wins: 0, losses: 2 });
    assert_eq!(Tally::of(ANNA, &setup.series), Tally { wins: 2, losses: 0 });
}

#[test]
fn after_a_draw_the_lowest_trump_starts_again() {
    let mut table = Position::of(&["7S", "8S"]).on("after-fool").start();
    table.lead("7S").beat("8S", "7S").end_bout();
    assert_eq!(opening(&deal(table.referee().rematch().unwrap(), 1)).1, Opening::LowestTrump);
}

#[test]
fn of_a_losing_team_the_one_left_with_cards_deals() {
    let mut table = Position::of(&["7S", "8S 9C", "", ""]).on("teams").on("after-fool").start();
    table.lead("7S").take().end_bout();
    assert_eq!(opening(&deal(table.referee().rematch().unwrap(), 1)), (VERA, Opening::AfterFool));
}

#[test]
fn the_presets_are_classic_transfer_and_54_cards() {
    let rules = |preset| {
        let options = Position::of(&["7S", "8S"]).preset(preset).start().board().options;
        (options.deck, options.transfer, options.trump_pass, options.throw_by_suit)
    };
    assert_eq!(rules("classic"), (36, false, false, false));
    assert_eq!(rules("transfer"), (36, true, true, false));
    assert_eq!(rules("jokers"), (54, false, false, false));
}

#[test]
fn the_54_card_preset_shows_both_switches_where_its_original_differs() {
    assert_eq!(Durak::META.preset("jokers").unwrap().featured, ["transfer", "throw-by-suit", "suit-first"]);
}

#[test]
fn an_option_that_does_not_apply_is_switched_off() {
    let options = Position::of(&["7S", "8S"]).on("trump-pass").on("joker-colour").start().board().options;
    assert!(!options.trump_pass && !options.joker_colour);
}

#[test]
fn a_table_that_cannot_play_is_told_why() {
    let refusal = |setup| Referee::<Durak>::new(setup, 1).err();
    for seats in [0, 1, 7, 300] {
        assert_eq!(refusal(people(seats)), Some(BadSetup::Seats));
    }
    for seats in [2, 3, 5] {
        assert_eq!(refusal(with(people(seats), "teams", OptionValue::ON)), Some(BadSetup::Misfit("uneven-teams")));
    }
    assert_eq!(refusal(with(people(5), "deck", Number(24))), Some(BadSetup::Misfit("deck-too-small")));

    let mut unknown_preset = people(2);
    unknown_preset.choose(&Durak::META, "poker");
    let unknown_value = with(people(2), "deck", Number(40));
    for setup in [unknown_preset, unknown_value, with(people(2), "cheating", OptionValue::ON)] {
        assert!(matches!(refusal(setup), Some(BadSetup::Unknown(_))));
    }
}

#[test]
fn a_rematch_needs_the_same_number_of_players() {
    let mut table = Position::of(&["7S", "8S 9C", ""]).start();
    let mut setup = table.lead("7S").take().end_bout().referee().rematch().unwrap();
    setup.players.pop();
    assert_eq!(Referee::<Durak>::new(setup, 1).err(), Some(BadSetup::Seats));
}
