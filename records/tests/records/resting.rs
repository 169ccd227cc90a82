//! A card's unplayed words go back into the pack.

use std::collections::BTreeSet;

use engine::Request;
use engine::kit::packs::WORDS;
use records::lists::Lists;
use records::packs::Dealer;
use records::packs::stock::{REST, STILL_FRESH};
use records::storage::InMemory;

use crate::dealer::seen;

const SEEN: &str = "seen:en:words";
const RESTING: &str = "seen:en:words-resting";
/// The position on each card that was called.
const CALLED: usize = 2;

fn pack_of(size: usize) -> Dealer {
    let rows: String = (0..size).map(|number| format!("word {number}\n")).collect();
    Dealer::new(&WORDS, "en", &format!("text\n{rows}"))
}

/// Deals after a restart.
fn deal(browser: &InMemory, dealer: &Dealer, request: &Request, seed: usize) -> Vec<String> {
    let dealt = dealer.deal(&browser.open_tab(), &Lists::default(), false, request, seed as u64).expect("a card");
    dealt.iter().map(|word| word.text().to_owned()).collect()
}

fn cards(browser: &InMemory, dealer: &Dealer, count: usize) -> Vec<Vec<String>> {
    let request = Request::new(&WORDS, 6, Vec::new()).playing(Some(CALLED));
    (0..count).map(|seed| deal(browser, dealer, &request, seed)).collect()
}

#[test]
fn five_words_of_a_card_go_back_after_their_rest_and_the_played_one_does_not() {
    let (browser, dealer) = (InMemory::default(), pack_of(300));
    let first = cards(&browser, &dealer, REST / 5).remove(0);
    let still_out = || {
        let seen = seen(&browser.open_tab(), SEEN);
        first.iter().filter(|word| seen.contains(word)).collect::<Vec<_>>()
    };
    assert_eq!(still_out().len(), 6);
    cards(&browser, &dealer, 1);
    assert_eq!(still_out(), [&first[CALLED]]);
    assert_eq!(seen(&browser.open_tab(), RESTING).len(), REST);
}

#[test]
fn a_pack_gives_several_times_as_many_cards_before_a_played_word_comes_again() {
    // Without the return, 120 words would make 20 cards.
    let cards = cards(&InMemory::default(), &pack_of(120), 90);
    for (number, card) in cards.iter().enumerate() {
        assert!(cards[number + 1..].iter().all(|later| !later.contains(&card[CALLED])), "card {number}");
    }
    assert!(cards.concat().windows(STILL_FRESH).all(|run| BTreeSet::from_iter(run).len() == STILL_FRESH));
}

#[test]
fn even_a_pack_of_one_card_goes_on_giving_six_different_words() {
    for size in [6, 7, 13] {
        let cards = cards(&InMemory::default(), &pack_of(size), 30);
        assert!(cards.iter().all(|card| BTreeSet::from_iter(card).len() == 6));
    }
}

#[test]
fn words_that_are_all_played_never_rest_and_end_any_rest_that_they_had() {
    let (browser, dealer) = (InMemory::default(), pack_of(12));
    deal(&browser, &dealer, &Request::new(&WORDS, 6, Vec::new()), 0);
    assert_eq!(browser.open_tab().get(RESTING), None);
    cards(&browser, &dealer, 1);
    assert_eq!(seen(&browser.open_tab(), RESTING).len(), 5);
    deal(&browser, &dealer, &Request::new(&WORDS, 12, Vec::new()), 0);
    assert!(seen(&browser.open_tab(), RESTING).is_empty());
}
