//! Dealing from the real file of pictures.

use std::collections::BTreeSet;

use engine::Request;
use engine::games::training::ACTIONS;
use engine::kit::packs::WORDS;
use records::lists::Lists;
use records::packs::Dealer;
use records::packs::pictures::{PATH, Pictures};
use records::storage::{InMemory, record};

fn pictures() -> Pictures {
    Pictures::parse(
        &std::fs::read_to_string(format!("{}/../public/{PATH}", env!("CARGO_MANIFEST_DIR"))).expect("the pictures"),
    )
}

#[test]
fn a_child_is_dealt_only_pictures_that_suit_the_form_whatever_the_level_and_none_twice() {
    let (pictures, browser, dealer) = (pictures(), InMemory::default(), Dealer::new(&WORDS, "ru", ""));
    let request = Request::new(&WORDS, 6, vec!["mime", "hard", "science"]);
    let card = |_| dealer.deal_pictured(&browser.open_tab(), &Lists::default(), &pictures, &request, 1).unwrap();
    let dealt: Vec<_> = (0..20).flat_map(card).collect();
    assert_eq!(BTreeSet::from_iter(dealt.iter().map(|word| word.text())).len(), 120);
    for word in &dealt {
        assert!(pictures.of(word.text()).is_some() && word.get("forms").contains("mime"), "{word:?}");
        assert!(!word.text().is_ascii(), "{word:?}");
    }
}

#[test]
fn a_picture_that_was_dealt_is_used_up_for_readers_too() {
    let pictures = Pictures::parse("header\ncat\twords\tmime\tкошка\tcat\t<g/>\nbroken\twords");
    let (tab, dealer) = (InMemory::default().open_tab(), Dealer::new(&WORDS, "en", "text\ncat\ndog"));
    dealer.deal_pictured(&tab, &Lists::default(), &pictures, &Request::new(&WORDS, 1, Vec::new()), 1).unwrap();
    assert_eq!(record::read(&tab, "seen:en:words"), Some(vec!["cat".to_owned()]));
    assert_eq!([pictures.of("Кошка"), pictures.of("dog")], [Some("<g/>"), None]);
}

#[test]
fn without_the_file_nothing_is_dealt_so_that_the_app_can_offer_to_try_again() {
    let (tab, dealer) = (InMemory::default().open_tab(), Dealer::new(&ACTIONS, "en", "text\nWave"));
    let request = Request::new(&ACTIONS, 1, vec!["train"]);
    let deal = |pictures| dealer.deal_pictured(&tab, &Lists::default(), &pictures, &request, 1);
    assert!(deal(Pictures::default()).is_none() && deal(pictures()).is_some());
}
