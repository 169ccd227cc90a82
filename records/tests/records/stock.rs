//! Choosing entries from a pack and from players' lists.

use std::collections::BTreeSet;

use engine::Request;
use engine::games::{situations::RIDDLES, tower::TASKS};
use engine::kit::packs::WORDS;
use engine::kit::talk::fold;
use engine::pack::{Entry, Pack};
use list_text::Item;
use records::lists::{List, Lists};
use records::packs::stock::{STILL_FRESH, Stock, key, parse};

/// Words that may be grim and keep to their level, as riddles do. `themes.rs` has the borrowing.
static PACK: Pack = Pack {
    columns: &[WORDS.columns[0], WORDS.columns[1], WORDS.columns[3], WORDS.columns[4], RIDDLES.columns[7]],
    borrows_below: 0,
    ..WORDS
};

const FILE: &str = "text\tlevel\tforms\tcontact\tgrim\n\
    cat\tchild\texplain,mime,draw\tyes\tno\n\
    rain\teasy\texplain,draw\tyes\tno\n\
    ghost\teasy\texplain\tyes\tyes\n\
    post office\tmedium\texplain,draw\tno\tno\n\
    irony\thard\texplain\tyes\tno\n\n";

fn numbered(count: usize) -> Vec<Entry> {
    (0..count).map(|number| Entry::of(&format!("word {number}")).with("level", "easy")).collect()
}

fn stock(built_in: &[Entry]) -> Stock<'_> {
    Stock { built_in, ..Stock::default() }
}

/// The texts of `times` deals of `count`.
fn deal(stock: &Stock, tags: &[&'static str], count: usize, times: u64, seen: &mut Vec<String>) -> Vec<String> {
    let request = Request::new(&PACK, count, tags.to_vec());
    let deals = (0..times).flat_map(|seed| stock.deal(&request, seen, seed).expect("enough suits"));
    deals.map(|item| item.text().to_owned()).collect()
}

fn ever_dealt(stock: &Stock, tags: &[&'static str]) -> Vec<String> {
    BTreeSet::from_iter(deal(stock, tags, 1, 20, &mut Vec::new())).into_iter().collect()
}

#[test]
fn only_what_has_every_tag_is_dealt() {
    let pack = parse(&PACK, FILE);
    assert_eq!(ever_dealt(&stock(&pack), &["draw"]), ["cat", "post office", "rain"]);
    assert_eq!(ever_dealt(&stock(&pack), &["draw", "easy"]), ["rain"]);
    assert_eq!(ever_dealt(&stock(&pack), &["contact"]), ["cat", "ghost", "irony", "rain"]);
}

#[test]
fn with_children_nothing_hard_or_grim_is_dealt_whatever_the_level() {
    let pack = parse(&PACK, FILE);
    let stock = Stock { children: true, ..stock(&pack) };
    assert_eq!(ever_dealt(&stock, &[]), ["cat", "rain"]);
    assert_eq!(ever_dealt(&stock, &["hard"]), ["cat", "rain"]);
    assert_eq!(ever_dealt(&stock, &["child"]), ["cat"]);
}

#[test]
fn with_children_their_set_is_dealt_whichever_was_asked_for() {
    let pack = parse(&TASKS, "text\tset\tplace\nhop\tchildren\troom\nmoo\tchildren\ttrain\ntoast\tfriends\ttrain");
    let request = Request::new(&TASKS, 1, vec!["friends", "train"]);
    for (children, only) in [(false, "toast"), (true, "moo")] {
        let (stock, mut seen) = (Stock { children, ..stock(&pack) }, Vec::new());
        assert!((0..20).all(|seed| stock.deal(&request, &mut seen, seed).unwrap()[0].text() == only));
    }
}

#[test]
fn nothing_repeats_until_the_pack_is_spent() {
    let dealt = deal(&stock(&numbered(60)), &[], 6, 10, &mut Vec::new());
    assert_eq!(BTreeSet::from_iter(dealt).len(), 60);
}

#[test]
fn a_spent_pack_starts_again_without_its_latest_words_and_the_list_never_outgrows_it() {
    let mut seen = Vec::new();
    let dealt = deal(&stock(&numbered(50)), &[], 6, 100, &mut seen);
    assert!(dealt.windows(STILL_FRESH).all(|run| BTreeSet::from_iter(run).len() == STILL_FRESH));
    assert!(seen.len() <= 50);
}

#[test]
fn what_was_only_offered_comes_round_again_before_anything_that_was_played() {
    let (pack, request) = (numbered(5), Request::new(&PACK, 1, Vec::new()));
    let offers = |played: usize| {
        let (played, mut offered): (Vec<String>, _) = (pack[..played].iter().map(key).collect(), Vec::new());
        let mut offer = |seed| key(&stock(&pack).offer(&request, &played, &mut offered, seed).unwrap()[0]);
        (0..12).map(&mut offer).collect::<Vec<_>>()
    };
    let three_unplayed = BTreeSet::from(["word 2", "word 3", "word 4"].map(String::from));
    assert_eq!(BTreeSet::from_iter(offers(2)[..3].to_vec()), three_unplayed);
    assert_eq!(BTreeSet::from_iter(offers(2)), three_unplayed);
    assert_eq!((&offers(4)[0][..], BTreeSet::from_iter(offers(5)).len()), ("word 4", 5));
    assert!((0..=5).all(|played| offers(played).windows(2).all(|pair| pair[0] != pair[1])));
}

#[test]
fn a_card_has_six_different_words_even_from_a_pack_of_six() {
    let dealt = deal(&stock(&numbered(6)), &[], 6, 5, &mut vec!["word 3".into()]);
    assert!(dealt.chunks(6).all(|card| BTreeSet::from_iter(card).len() == 6));
}

#[test]
fn spending_one_level_forgets_nothing_of_the_others() {
    let mut seen = vec!["irony".to_owned()];
    deal(&stock(&parse(&PACK, FILE)), &["easy"], 1, 9, &mut seen);
    assert_eq!(seen[0], "irony");
}

#[test]
fn what_was_seen_stays_seen_when_the_pack_is_reordered_and_grows() {
    let (mut seen, mut pack) = (Vec::new(), numbered(20));
    let before = deal(&stock(&pack[..10]), &[], 1, 7, &mut seen);
    pack.reverse();
    assert!(deal(&stock(&pack), &[], 1, 13, &mut seen).iter().all(|word| !before.contains(word)));
}

#[test]
fn a_few_words_of_their_own_soon_turn_up_among_thousands() {
    let (pack, own) = (numbered(3000), [&Item::of("Ёжик"), &Item::of("ежик")]);
    let dealt = deal(&Stock { own: &own, ..stock(&pack) }, &["easy"], 6, 2, &mut Vec::new());
    assert_eq!(dealt.iter().filter(|word| fold(word) == "ежик").count(), 1);
}

#[test]
fn their_own_lists_stand_alone_even_if_too_little_in_them_fits() {
    let (pack, own) = (parse(&PACK, FILE), [&Item::of("our tent"), &Item::of("Our tent")]);
    let stock = Stock { own: &own, own_only: true, ..stock(&pack) };
    assert_eq!(ever_dealt(&stock, &["mime", "hard"]), ["our tent"]);
    let list = List { name: String::new(), pack: PACK.id.into(), on: true, items: own.map(Item::clone).into() };
    let lists = Lists { lists: vec![list], own_only: vec![PACK.id.into()], themes: Vec::new() };
    for (count, tags, supply) in [(1, vec!["contact"], 0), (6, Vec::new(), 1)] {
        let request = Request::new(&PACK, count, tags);
        assert_eq!(lists.shortage(&request), Some(supply));
        assert_eq!(stock.deal(&request, &mut Vec::new(), 0), None);
    }
}

#[test]
fn a_request_that_too_little_suits_gets_nothing() {
    let request = Request::new(&PACK, 2, vec!["mime"]);
    assert_eq!(stock(&parse(&PACK, FILE)).deal(&request, &mut Vec::new(), 0), None);
}
