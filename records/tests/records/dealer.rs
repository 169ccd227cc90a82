//! Dealing from the real packs and from stored lists, across restarts.

use std::collections::BTreeSet;

use engine::Request;
use engine::games::{situations::RIDDLES, training::ACTIONS};
use engine::kit::packs::{SPELLABLE, WORDS};
use engine::pack::{Entry, Pack};
use records::lists::{self, Lists};
use records::packs::{Dealer, stock};
use records::storage::{InMemory, Storage, quarantine, record};

use crate::list_editor::add;

pub fn file(pack: &Pack, language: &str) -> String {
    let path = format!("{}/../public/content/{language}/{}.tsv", env!("CARGO_MANIFEST_DIR"), pack.id);
    std::fs::read_to_string(path).expect("a pack")
}

pub fn dealer(pack: &'static Pack, language: &str) -> Dealer {
    Dealer::new(pack, language, &file(pack, language))
}

pub fn seen(tab: &Storage, key: &str) -> Vec<String> {
    record::read(tab, key).unwrap_or_default()
}

#[test]
fn twenty_cards_with_a_restart_before_each_repeat_no_word() {
    let (browser, dealer) = (InMemory::default(), dealer(&WORDS, "en"));
    let request = Request::new(&WORDS, 6, vec!["child"]);
    // The seed is always the same, so only the stored record can tell the deals apart.
    let card = |_| dealer.deal(&browser.open_tab(), &Lists::default(), false, &request, 1).unwrap();
    let dealt: Vec<String> = (0..20).flat_map(card).map(|word| word.text().to_lowercase()).collect();
    assert_eq!(BTreeSet::from_iter(&dealt).len(), 120);
    assert_eq!(seen(&browser.open_tab(), "seen:en:words"), dealt);
}

#[test]
fn with_children_no_hard_or_grim_riddle_is_dealt_or_listed() {
    let (tab, lists, dealer) = (InMemory::default().open_tab(), Lists::default(), dealer(&RIDDLES, "ru"));
    let mut gentle = stock::parse(&RIDDLES, &file(&RIDDLES, "ru"));
    gentle.retain(|riddle| ["child", "easy"].contains(&riddle.get("level")) && riddle.get("grim") == "no");
    let request = Request::new(&RIDDLES, 1, vec!["hard"]);
    assert!((0..40).all(|seed| gentle.contains(&dealer.deal(&tab, &lists, true, &request, seed).unwrap()[0])));
    let unplayed: Vec<_> = gentle.into_iter().map(|riddle| (riddle, false)).collect();
    assert_eq!(dealer.contents(&tab, &lists, true), unplayed);
}

#[test]
fn a_riddle_is_used_up_only_when_it_is_played() {
    let (tab, lists, dealer) = (InMemory::default().open_tab(), Lists::default(), dealer(&RIDDLES, "ru"));
    let played = || dealer.contents(&tab, &lists, false).into_iter().filter(|(_, seen)| *seen).collect::<Vec<_>>();
    let riddle = dealer.deal(&tab, &lists, false, &Request::new(&RIDDLES, 1, Vec::new()), 0).unwrap().remove(0);
    let title = [riddle.get("title").to_lowercase().replace('ё', "е")];
    dealer.mark_dealt(&tab, &lists, &riddle);
    assert_eq!(seen(&tab, "seen:ru:situations-offered"), title);
    assert_eq!(played(), []);
    dealer.mark_played(&tab, &lists, &riddle);
    assert_eq!(seen(&tab, "seen:ru:situations"), title);
    assert_eq!(played(), [(riddle, true)]);
}

#[test]
fn the_record_drops_what_has_left_the_pack_unless_the_file_cannot_be_had() {
    let tab = InMemory::default().open_tab();
    add(&tab, &WORDS, "Ours", "tent");
    record::write(&tab, "seen:en:words", &["gone", "cat"]);
    for (file, kept) in [("", &["gone", "cat", "tent"][..]), ("text\ncat", &["cat", "tent"])] {
        Dealer::new(&WORDS, "en", file).mark_dealt(&tab, &Lists::load(&tab), &Entry::of("Tent"));
        assert_eq!(seen(&tab, "seen:en:words"), kept);
    }
}

#[test]
fn lists_too_short_to_stand_alone_deal_nothing_until_the_built_in_words_are_let_in() {
    let dealer = dealer(&WORDS, "en");
    for (count, tags, have) in [(6, Vec::new(), 2), (1, vec![SPELLABLE], 0)] {
        let (tab, request) = (InMemory::default().open_tab(), Request::new(&WORDS, count, tags));
        add(&tab, &WORDS, "Ours", "our tent\nour kettle");
        let mut lists = Lists::load(&tab);
        lists.set_alone(&WORDS, true);
        assert_eq!((lists.shortage(&request), dealer.deal(&tab, &lists, false, &request, 0)), (Some(have), None));
        assert_eq!(tab.get("seen:en:words"), None);
        lists.set_alone(&WORDS, false);
        assert_eq!(lists.shortage(&request), None);
        assert_eq!(dealer.deal(&tab, &lists, false, &request, 0).unwrap().len(), count);
    }
}

#[test]
fn a_list_that_stands_alone_is_dealt_as_typed_and_only_while_it_is_on() {
    let actions = ["<img src=x onerror=alert(1)>", "{ $name }", "Заварить чай, не вставая"];
    let (tab, dealer) = (InMemory::default().open_tab(), dealer(&ACTIONS, "en"));
    add(&tab, &ACTIONS, "Our trip", &format!("1. {}\n\n2. {}\n• {}\n{{ $NAME }}", actions[0], actions[1], actions[2]));
    let (mut lists, request) = (Lists::load(&tab), Request::new(&ACTIONS, 1, vec!["room"]));
    lists.set_alone(&ACTIONS, true);
    let deal = |lists: &Lists, seed| dealer.deal(&tab, lists, false, &request, seed).unwrap()[0].text().to_owned();
    let mut dealt: Vec<String> = (0..5).map(|seed| deal(&lists, seed)).collect();
    dealt[..3].sort();
    assert_eq!(dealt[..3], actions);
    assert!(dealt.iter().all(|action| actions.contains(&&**action)));
    lists.switch(0, false);
    assert!(!actions.contains(&&*deal(&lists, 0)));
}

#[test]
fn damaged_lists_go_to_quarantine() {
    let (tab, text) = (InMemory::default().open_tab(), r#"{"format":1,"data":{"lists":[{"na"#);
    tab.set(lists::KEY, Some(text));
    assert!(Lists::load(&tab).lists.is_empty());
    assert_eq!(quarantine::all(&tab).iter().map(|record| record.text(&tab)).collect::<Vec<_>>(), [text]);
}
