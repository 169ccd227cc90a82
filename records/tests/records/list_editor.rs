//! Editing lists: what is saved, and the drafts that outlive a closed editor.

use engine::games::{pantomime::CHARADES, situations::RIDDLES};
use engine::kit::packs::WORDS;
use engine::kit::talk::Refusal;
use engine::pack::Pack;
use list_text::Choice::{Column, EveryCell, Keep, LeaveOut, WholeLines};
use list_text::{Item, Topic};
use records::lists::editor::{Editor, NotReady, ready_items};
use records::lists::{List, Lists, draft};
use records::storage::{InMemory, Storage};

fn open(tab: &Storage, pack: &'static Pack, index: Option<usize>) -> Editor {
    Editor::open(tab, &Lists::load(tab), pack, index)
}

fn texts(items: &[Item]) -> String {
    items.iter().map(|item| &*item.text).collect::<Vec<_>>().join("|")
}

fn shown(editor: &Editor) -> String {
    texts(&editor.preview(str::to_owned).expect("a list").items)
}

fn open_topic(editor: &Editor) -> Option<Topic> {
    match ready_items(&editor.preview(str::to_owned)) {
        Err(NotReady::Question(question, _)) => Some(question.topic),
        _ => None,
    }
}

/// Whether there was space.
fn save(tab: &Storage, editor: &Editor) -> bool {
    let (lists, preview) = (Lists::load(tab), editor.preview(str::to_owned));
    let name = editor.name(&lists, "Our list");
    editor.save(tab, lists, name, ready_items(&preview).expect("nothing is in doubt").to_vec()).is_some()
}

pub fn add(tab: &Storage, pack: &'static Pack, name: &str, text: &str) {
    let mut editor = open(tab, pack, None);
    editor.type_name(tab, name.into());
    editor.type_text(tab, text.into());
    assert!(save(tab, &editor));
}

fn saved(tab: &Storage) -> Vec<String> {
    Lists::load(tab).lists.iter().map(|list| format!("{}: {}", list.name, texts(&list.items))).collect()
}

fn has_draft(tab: &Storage, index: Option<usize>) -> bool {
    draft::exists(tab, &WORDS, &Lists::load(tab), index)
}

fn with_pets() -> (InMemory, Storage) {
    let browser = InMemory::default();
    let tab = browser.open_tab();
    add(&tab, &WORDS, "Pets", "cat\ndog");
    (browser, tab)
}

#[test]
fn saving_and_deleting_act_on_the_list_that_was_opened() {
    let (_, tab) = with_pets();
    add(&tab, &WORDS, "Birds", "owl");
    for (index, was, name, text) in
        [(0, "cat\ndog", "Beasts", "fox"), (1, "owl", "Birds", "owl\nhen"), (0, "fox", "Pets", "cat")]
    {
        let mut editor = open(&tab, &WORDS, Some(index));
        assert_eq!(editor.draft().text, was);
        editor.type_name(&tab, name.into());
        editor.type_text(&tab, text.into());
        assert!(save(&tab, &editor));
    }
    assert_eq!(saved(&tab), ["Pets: cat", "Birds: owl|hen"]);
    for left in [&["Birds: owl|hen"][..], &[]] {
        open(&tab, &WORDS, Some(0)).delete(&tab, Lists::load(&tab));
        assert_eq!(saved(&tab), left);
    }
}

#[test]
fn a_new_list_joins_its_own_pack_and_gets_a_free_name_if_it_has_none() {
    let tab = InMemory::default().open_tab();
    for (pack, name, text) in
        [(&CHARADES, "Halves", "car+pet"), (&WORDS, "Fish", "cod"), (&CHARADES, "", "sea+son"), (&WORDS, " ", "eel")]
    {
        add(&tab, pack, name, text);
    }
    let added: Vec<_> = Lists::load(&tab).lists.iter().map(|list| format!("{}: {}", list.name, list.pack)).collect();
    assert_eq!(added, ["Halves: charades", "Fish: words", "Our list: charades", "Our list 2: words"]);
}

#[test]
fn each_answer_changes_the_preview_and_can_be_changed_back() {
    let tab = InMemory::default().open_tab();
    let mut editor = open(&tab, &WORDS, None);
    for (text, topic, choices) in [
        (
            "cat;кот\ndog;пёс",
            Topic::Column,
            &[(Column(1), "кот|пёс"), (Column(0), "cat|dog"), (EveryCell, "cat|кот|dog|пёс")][..],
        ),
        ("hen, fox\nowl", Topic::Line, &[(EveryCell, "hen|fox|owl"), (WholeLines, "hen, fox|owl")]),
        ("#tag\ncod", Topic::Extras, &[(Keep, "#tag|cod"), (LeaveOut, "cod")]),
        ("word\neel", Topic::Heading, &[(LeaveOut, "eel"), (Keep, "word|eel")]),
    ] {
        editor.type_text(&tab, text.into());
        for &(choice, gives) in choices.iter().chain(choices) {
            editor.answer(&tab, (topic, choice));
            assert_eq!(shown(&editor), gives);
        }
    }
}

#[test]
fn leave_to_go_on_without_a_bad_entry_does_not_cover_the_next_one() {
    let tab = InMemory::default().open_tab();
    let mut editor = open(&tab, &CHARADES, None);
    for text in ["car+pet\nseason", "car+pet\nseason\nmushroom"] {
        editor.type_text(&tab, text.into());
        assert_eq!(open_topic(&editor), Some(Topic::Faults));
        editor.answer(&tab, (Topic::Faults, LeaveOut));
    }
    assert!(save(&tab, &editor));
    assert_eq!(saved(&tab), ["Our list: carpet"]);
}

#[test]
fn an_empty_list_and_a_riddle_with_no_solution_are_not_ready() {
    let tab = InMemory::default().open_tab();
    let mut editor = open(&tab, &RIDDLES, None);
    assert_eq!(ready_items(&editor.preview(str::to_owned)), Err(NotReady::Empty));
    editor.type_text(&tab, "Why?".into());
    assert_eq!(open_topic(&editor), Some(Topic::Faults));
    assert_eq!(editor.preview(str::to_owned).unwrap().faults, [("Why?".into(), Refusal::NoSolution)]);
}

#[test]
fn a_file_displaces_typing_which_can_be_brought_back_and_discarding_empties_a_new_list() {
    let tab = InMemory::default().open_tab();
    let mut editor = open(&tab, &WORDS, None);
    for (typed, file) in [("cod", "oak"), ("eel", "elm")] {
        editor.type_text(&tab, typed.into());
        editor.import(&tab, &format!("{file}.txt"), file.into());
        assert_eq!((&*shown(&editor), &*editor.draft().name), (file, file));
        editor.bring_back(&tab);
        assert_eq!(shown(&editor), typed);
        editor.discard(&tab);
        assert_eq!(*editor.draft(), draft::Draft::default());
        assert!(!has_draft(&tab, None));
    }
}

#[test]
fn a_draft_outlives_a_reload_with_its_answers_and_goes_once_it_is_saved() {
    let (browser, tab) = with_pets();
    let mut new = open(&tab, &WORDS, None);
    new.type_name(&tab, "Trip".into());
    new.type_text(&tab, "tent, rope\nkettle".into());
    new.answer(&tab, (Topic::Line, EveryCell));
    open(&tab, &WORDS, Some(0)).type_text(&tab, "cat\nfox".into());

    let tab = browser.open_tab();
    for index in [None, Some(0)] {
        assert!(has_draft(&tab, index) && save(&tab, &open(&tab, &WORDS, index)));
    }
    assert_eq!(saved(&tab), ["Pets: cat|fox", "Trip: tent|rope|kettle"]);
    assert_eq!(tab.keys("draft:"), [""; 0]);
}

#[test]
fn the_typing_that_a_saved_file_displaced_waits_as_a_new_list() {
    let tab = InMemory::default().open_tab();
    let mut editor = open(&tab, &WORDS, None);
    editor.type_text(&tab, "tent".into());
    editor.import(&tab, "Trees.txt", "oak".into());
    assert!(save(&tab, &editor) && has_draft(&tab, None));
    assert_eq!(saved(&tab), ["Trees: oak"]);
    assert_eq!(open(&tab, &WORDS, None).draft().text, "tent");
}

#[test]
fn the_draft_of_a_list_that_another_tab_renames_becomes_a_new_list() {
    let (browser, tab) = with_pets();
    open(&tab, &WORDS, Some(0)).type_text(&tab, "cat\nowl".into());
    let beasts = List { name: "Beasts".into(), pack: WORDS.id.into(), on: true, items: vec![Item::of("fox")] };
    Lists { lists: vec![beasts], ..Lists::default() }.store(&browser.open_tab());

    assert!(has_draft(&tab, None) && !has_draft(&tab, Some(0)));
    assert!(save(&tab, &open(&tab, &WORDS, None)));
    assert_eq!(saved(&tab), ["Beasts: fox", "Pets: cat|owl"]);
}

#[test]
fn a_list_that_does_not_fit_changes_nothing_and_stays_in_its_editor() {
    let (browser, tab) = with_pets();
    browser.leave_free(100);
    let mut editor = open(&tab, &WORDS, None);
    editor.type_text(&tab, (0..200).map(|number| format!("tent{number}\n")).collect());
    assert!(!save(&tab, &editor));
    assert_eq!(saved(&tab), ["Pets: cat|dog"]);
    assert_eq!(open(&tab, &WORDS, None).draft(), editor.draft());
}
