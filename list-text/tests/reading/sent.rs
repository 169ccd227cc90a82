//! Lists that are sent to another phone.

use engine::kit::packs::WORDS;
use list_text::{Item, Sent};

#[test]
fn a_sent_list_arrives_with_its_pack_its_name_and_every_entry() {
    let items = ["# ёжик", "cat, dog", "1. owl"].map(Item::of);
    let file = Sent::write(&WORDS, "Pets\n# name: v1.2", &items, "Open it in Igroteka");
    for file in [file.clone(), file.replace('\n', "\r\n"), file.replace('\u{feff}', "")] {
        let sent = Sent::read(&file).expect("a sent list");
        assert_eq!((sent.pack, sent.name), ("words", "Pets # name: v1.2"));
        let reading = list_text::read(&WORDS, sent.text, &[]).expect("a list");
        assert_eq!((reading.items, reading.questions.len()), (items.to_vec(), 0));
    }
}

#[test]
fn the_first_format_still_opens() {
    let file = "\u{feff}# igroteka-list: charades\n# name: Поезд\n# To open it…\n\nпар+ус\n";
    assert_eq!(Sent::read(file), Some(Sent { pack: "charades", name: "Поезд", text: "пар+ус" }));
}

#[test]
fn other_texts_are_not_taken_for_one() {
    for text in ["", "cat\ndog", "# name: Pets\ncat", "cat\n# igroteka-list: words\n", "# igroteka-list: words"] {
        assert_eq!(Sent::read(text), None, "{text}");
    }
}
