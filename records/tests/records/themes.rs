//! Games that are limited to themes, and short levels that borrow from the next, on the real packs.

use std::collections::BTreeSet;

use engine::Request;
use engine::games::{pantomime::CHARADES, situations::RIDDLES, training::ACTIONS};
use engine::kit::packs::{SPELLABLE, WORDS};
use engine::pack::{Entry, LEVEL, Pack, THEME};
use records::lists::{self, Lists};
use records::packs::stock::{self, FEWEST_ON_THEME, Stock};
use records::storage::InMemory;

use crate::dealer::{dealer, file};
use crate::list_editor::add;

fn rows(pack: &Pack, language: &str) -> Vec<Entry> {
    stock::parse(pack, &file(pack, language))
}

fn count(pack: &Pack, rows: &[Entry], tags: &[&str]) -> usize {
    rows.iter().filter(|row| pack.suits(row, tags, false)).count()
}

/// `times` entries, dealt one by one.
fn deal(stock: &Stock, pack: &'static Pack, tags: &[&'static str], times: usize) -> Vec<Entry> {
    let (request, mut seen) = (Request::new(pack, 1, tags.to_vec()), Vec::new());
    (0..times as u64).flat_map(|seed| stock.deal(&request, &mut seen, seed).expect("words")).collect()
}

fn cells<'a>(entries: &'a [Entry], column: &str) -> Vec<&'a str> {
    BTreeSet::from_iter(entries.iter().map(|entry| entry.get(column))).into_iter().collect()
}

#[test]
fn the_chosen_themes_last_across_a_restart_and_own_words_still_come() {
    let (browser, dealer) = (InMemory::default(), dealer(&WORDS, "en"));
    add(&browser.open_tab(), &WORDS, "Ours", "our tent");
    let mut lists = Lists::load(&browser.open_tab());
    ["sport", "food", "work", "work"].into_iter().for_each(|theme| lists.flip_theme(theme));
    lists.store(&browser.open_tab());

    let (tab, request) = (browser.open_tab(), Request::new(&WORDS, 6, vec!["mime"]));
    let dealt: Vec<_> =
        (0..5).flat_map(|seed| dealer.deal(&tab, &Lists::load(&tab), false, &request, seed).unwrap()).collect();
    assert_eq!(cells(&dealt, THEME), ["", "food", "sport"]);
}

#[test]
fn a_theme_that_a_pack_lacks_limits_nothing() {
    let tab = InMemory::default().open_tab();
    tab.set(lists::KEY, Some(r#"{"format":1,"data":{"lists":[],"own_only":[],"themes":["moon","food"]}}"#));
    let lists = Lists::load(&tab);
    assert_eq!((lists.themes_of(&WORDS), lists.themes_of(&CHARADES)), (vec!["food"], Vec::new()));
}

#[test]
fn a_spent_theme_starts_again_and_does_not_stray() {
    let mut words = rows(&WORDS, "ru");
    words.retain(|word| ["animals", "home"].contains(&word.get(THEME)));
    let size = count(&WORDS, &words, &["animals", "child", "mime"]);
    let stock = Stock { built_in: &words, themes: &["animals"], ..Stock::default() };
    let dealt = deal(&stock, &WORDS, &["child", "mime"], size + 5);
    assert_eq!((cells(&dealt, THEME), cells(&dealt, LEVEL)), (vec!["animals"], vec!["child"]));
    assert_eq!(cells(&dealt[..size], "text").len(), size);
}

#[test]
fn a_thin_theme_is_followed_by_its_next_level_and_then_by_other_themes() {
    let mut words = rows(&WORDS, "ru");
    words.retain(|word| ["ideas", "home"].contains(&word.get(THEME)));
    let [child, easy] = ["child", "easy"].map(|level| count(&WORDS, &words, &["ideas", "draw", level]));
    assert!(child > 0 && easy > 0 && child + easy < FEWEST_ON_THEME, "the test needs a thin theme");
    let stock = Stock { built_in: &words, themes: &["ideas"], ..Stock::default() };
    let dealt = deal(&stock, &WORDS, &["draw", "child"], 20);
    let labels: Vec<_> = dealt.iter().map(|word| (word.get(THEME), word.get(LEVEL))).collect();
    let others = vec![("home", "child"); 20 - child - easy];
    assert_eq!(labels, [vec![("ideas", "child"); child], vec![("ideas", "easy"); easy], others].concat());
}

#[test]
fn no_theme_leaves_a_game_without_words_or_gives_children_a_hard_one() {
    let words = rows(&WORDS, "en");
    // Contact has no actions at all, and a hat wants more than a small theme has.
    for (theme, tags, count) in
        [("actions", [SPELLABLE, "easy"], 1), ("ideas", ["draw", "hard"], 6), ("science", ["mime", "easy"], 30)]
    {
        let stock = Stock { built_in: &words, children: true, themes: &[theme], ..Stock::default() };
        let dealt = stock.deal(&Request::new(&WORDS, count, tags.into()), &mut Vec::new(), 0).expect(theme);
        assert_eq!(cells(&dealt, "text").len(), count);
        assert!(dealt.iter().all(|word| WORDS.suits(word, &tags[..1], true)), "{dealt:?}");
    }
}

#[test]
fn a_short_level_of_charades_is_dealt_whole_and_then_borrows_from_the_next() {
    for language in ["en", "ru"] {
        let charades = rows(&CHARADES, language);
        for (level, next) in [("child", "easy"), ("easy", "medium"), ("hard", "medium")] {
            let [own, lent] = [level, next].map(|level| count(&CHARADES, &charades, &[level]));
            let stock = Stock { built_in: &charades, ..Stock::default() };
            let dealt = deal(&stock, &CHARADES, &[level], own + lent + 1);
            assert_eq!(cells(&dealt[..own + lent], "text").len(), own + lent);
            assert_eq!(cells(&dealt[own..own + lent], LEVEL), [next]);
            assert_eq!([cells(&dealt[..own], LEVEL), cells(&dealt[own + lent..], LEVEL)], [[level], [level]]);
        }
    }
}

#[test]
fn with_children_charades_borrow_nothing_too_hard() {
    let charades = rows(&CHARADES, "ru");
    let stock = Stock { built_in: &charades, children: true, ..Stock::default() };
    assert_eq!(cells(&deal(&stock, &CHARADES, &["easy"], 100), LEVEL), ["child", "easy"]);
}

#[test]
fn riddles_and_actions_keep_to_their_level() {
    for pack in [&RIDDLES, &ACTIONS] {
        let rows = rows(pack, "ru");
        let stock = Stock { built_in: &rows, ..Stock::default() };
        assert_eq!(cells(&deal(&stock, pack, &["easy"], count(pack, &rows, &["easy"]) + 5), LEVEL), ["easy"]);
    }
}
