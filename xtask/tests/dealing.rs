//! The packs and the games fit each other: `content.rs` checks the files, and this deals from them.

use std::collections::BTreeSet;
use std::fs;

use engine::games::situations::{RIDDLES, Situations};
use engine::games::tower::{Action, TASKS, Tower};
use engine::games::{contact::Contact, pantomime::Pantomime, training::Training};
use engine::pack::{Entry, Pack};
use engine::{Game, Input, Player, Referee, Setup, Viewer};
use records::packs::stock::{self, Stock};

const LANGUAGES: [&str; 2] = ["en", "ru"];

fn entries(language: &str, pack: &Pack) -> Vec<Entry> {
    let path = format!("{}/../public/content/{language}/{}.tsv", env!("CARGO_MANIFEST_DIR"), pack.id);
    stock::parse(pack, &fs::read_to_string(path).expect("a pack"))
}

/// For a game that asks for content as it starts.
fn takes_all_that_suits<G: Game>(preset: &str) {
    let mut setup = Setup::new(&G::META, vec![Player::default(); 3]);
    setup.choose(&G::META, preset);
    let deal = || Referee::<G>::new(setup.clone(), 0).expect("three can play");
    let request = deal().waiting().request().cloned().expect("a request");
    assert!(G::META.packs.contains(&request.pack));
    for language in LANGUAGES {
        let mut items = entries(language, request.pack);
        items.retain(|item| request.pack.suits(item, &request.tags, false));
        assert!(items.len() >= 100, "{language}: {request:?}");
        for item in items {
            assert_eq!(deal().apply(Input::Supply(vec![item.clone()])), Ok(()), "{item:?}");
        }
    }
}

#[test]
fn a_game_takes_every_item_that_it_could_be_dealt() {
    takes_all_that_suits::<Contact>("");
    takes_all_that_suits::<Situations>("");
    ["mime", "charades"].into_iter().for_each(takes_all_that_suits::<Pantomime>);
    ["room", "train", "outdoors"].into_iter().for_each(takes_all_that_suits::<Training>);
}

#[test]
fn the_tower_takes_every_task_and_has_54_for_children_whichever_set_was_chosen() {
    let mut setup = Setup::new(&Tower::META, vec![Player::default(); 2]);
    setup.choose(&Tower::META, "wooden");
    for language in LANGUAGES {
        let mut for_children = Vec::new();
        for item in entries(language, &TASKS) {
            let mut game = Referee::<Tower>::new(setup.clone(), 0).unwrap();
            game.apply(Input::Act { by: Viewer::Table, action: Action::Draw }).unwrap();
            if TASKS.suits(&item, &game.waiting().request().unwrap().tags, true) {
                for_children.push(item.get("set").to_owned());
            }
            assert_eq!(game.apply(Input::Supply(vec![item.clone()])), Ok(()), "{item:?}");
        }
        assert!(for_children.len() >= 54 && for_children.iter().all(|set| set == "children"));
    }
}

#[test]
fn every_riddle_is_dealt_before_any_comes_again() {
    for language in LANGUAGES {
        let (built_in, mut seen) = (entries(language, &RIDDLES), Vec::new());
        let stock = Stock { built_in: &built_in, ..Stock::default() };
        let request = engine::Request::new(&RIDDLES, 1, Vec::new());
        let dealt = (0..built_in.len() as u64).flat_map(|seed| stock.deal(&request, &mut seen, seed).unwrap());
        assert_eq!(dealt.map(|riddle| riddle.text().to_string()).collect::<BTreeSet<_>>().len(), built_in.len());
    }
}
