//! The sample files, encodings, exports and limits.

use std::fs;

use engine::Rng;
use engine::games::situations::RIDDLES;
use engine::kit::packs::WORDS;
use list_text::Choice::{Column, EveryCell, LeaveOut};
use list_text::{LARGEST, MOST_ENTRIES, Problem, Topic, as_csv, read};
use rand::SeedableRng;
use unicode_normalization::UnicodeNormalization;

use crate::garble::garble;
use crate::{asked, promises, settled, texts};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/imports");
const FIVE: [&str; 5] = ["ёжик", "стиральная машина", "Новый год", "café", "кто-то"];
const THREE: [&str; 3] = ["kettle", "ladder", "mitten"];

fn sample(name: &str) -> String {
    decoder::decode(&fs::read(format!("{FOLDER}/{name}")).expect("a sample"), false).nfc().collect()
}

fn names() -> Vec<String> {
    let files = fs::read_dir(FOLDER).expect("the samples").flatten();
    let mut names: Vec<String> = files.map(|file| file.file_name().to_string_lossy().into()).collect();
    names.sort();
    names
}

#[test]
fn every_sample_of_words_gives_its_entries_after_one_answer_at_most() {
    let names: Vec<String> = names().into_iter().filter(|name| !name.starts_with("riddles")).collect();
    assert_eq!(names.len(), 16);
    for name in names {
        let (question, expected): (_, &[&str]) = match &*name {
            "excel-windows-1251.csv" => (None, &[FIVE[0], FIVE[1], FIVE[2], FIVE[4]]),
            "markup.txt" => (None, &["<b>жирный</b>", "<img src=x onerror=alert(1)>", "=1+1", "{ $name }"]),
            "hash-comments.txt" => (None, &["kettle", "lighthouse", "snow shovel"]),
            "numbered-cells.txt" | "one-row-of-cells.txt" => (None, &THREE),
            "flashcards.txt" => (Some((Topic::Column, Column(0))), &THREE),
            "many-columns.csv" => (Some((Topic::Column, Column(1))), &["KETTLE", "LADDER", "MITTEN"]),
            "title-and-comma-lines.txt" => (Some((Topic::Line, EveryCell)), &["kettle", "ladder", "mitten", "rake"]),
            _ => (None, &FIVE),
        };
        let text = sample(&name);
        let answers = question.map(|(topic, choice)| asked(&WORDS, &text, topic, choice).to_vec()).unwrap_or_default();
        assert_eq!(texts(&WORDS, &text, &answers), expected, "{name}");
    }
}

#[test]
fn every_sample_gives_the_same_pasted_as_picked() {
    assert_eq!(names().len(), 18);
    for name in names() {
        let (picked, pack) = (sample(&name), if name.starts_with("riddles") { &RIDDLES } else { &WORDS });
        // A text box has one kind of line break, and the clipboard no byte order mark.
        let pasted = picked.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        assert_eq!(read(pack, &pasted, &[]), read(pack, &picked, &[]), "{name}");
    }
}

#[test]
fn plural_headings_and_json_give_two_riddles_with_their_solutions() {
    let solutions = |text: &str, answers| -> Vec<Box<str>> {
        settled(&RIDDLES, text, answers).items.into_iter().map(|item| item.solution).collect()
    };
    assert_eq!(
        solutions(&sample("riddles-plural-headings.csv"), &[]),
        ["It was plastic".into(), "The bus was leaving".into()]
    );
    let json = sample("riddles.json");
    let answers = asked(&RIDDLES, &json, Topic::Story, Column(0));
    assert_eq!(solutions(&json, &answers), ["Цветок был пластмассовый.".into(), "Щенок унёс второй.".into()]);
}

#[test]
fn what_was_left_out_is_reported() {
    let left_out = |name| Some(settled(&WORDS, &sample(name), &[])).map(|list| (list.repeats, list.extras.join("|")));
    assert_eq!(left_out("bullets-and-repeats.txt"), Some((2, String::new())));
    assert_eq!(left_out("spreadsheet-with-title.csv"), Some((0, "Слова для похода|Слово".into())));
}

#[test]
fn older_encodings_are_read_and_documents_are_not() {
    // KOI8-R, code page 866 and Windows-1251.
    for file in [
        b"\xEE\xCF\xD7\xD9\xCA \xC7\xCF\xC4",
        b"\x8D\xAE\xA2\xEB\xA9 \xA3\xAE\xA4",
        b"\xCD\xEE\xE2\xFB\xE9 \xE3\xEE\xE4",
    ] {
        assert_eq!(decoder::decode(file, true), "Новый год");
    }
    assert_eq!(decoder::decode(b"caf\xE9\no\x92clock", false), "café\no’clock");
    for file in [&b"PK\x03\x04xl/"[..], b"{\\rtf1 cat}", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", b"\xD0\xCF\x11\xE0\0\0>"] {
        assert_eq!(read(&WORDS, &decoder::decode(file, false), &[]), Err(Problem::NotText), "{file:?}");
    }
}

#[test]
fn no_exported_cell_is_a_formula() {
    let items = settled(&WORDS, "=1+1\n@SUM(A1)\n-2\n'+3\n• a;=\"b\"\n'tis", &[]).items;
    let csv = as_csv(&WORDS, &items, ",");
    let cells = [r#""'=1+1""#, r#""'@SUM(A1)""#, r#""'-2""#, r#""''+3""#, r#""a;'=""b""""#, r#""'tis""#];
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), cells);
    assert_eq!(settled(&WORDS, &csv, &[]).items, items);
}

#[test]
fn a_list_holds_twenty_thousand_entries_and_a_megabyte() {
    let numbered = |count: usize| (0..count).map(|number| format!("word {number};1\n")).collect::<String>();
    assert_eq!(texts(&WORDS, &numbered(MOST_ENTRIES), &[]).len(), 20_000);
    let too_many = numbered(MOST_ENTRIES + 1);
    assert_eq!(texts(&WORDS, &too_many, &asked(&WORDS, &too_many, Topic::Excess, LeaveOut)).len(), 20_000);

    let fullest = format!("cat{}", " ".repeat(LARGEST - 3));
    assert_eq!(texts(&WORDS, &fullest, &[]), ["cat"]);
    assert_eq!(read(&WORDS, &format!("{fullest} "), &[]), Err(Problem::TooBig));
}

#[test]
fn a_garbled_list_is_refused_or_survives_every_export() {
    let mut files: Vec<String> = names().iter().map(|name| sample(name)).collect();
    let typed = [
        "car+pet\nsea + son",
        "Why?\nBecause.\nLook up\n\nWho?\nShe.",
        "Q: Why?\nA: So.\nHint: Up",
        "```\n|Word|N|\n|---|-|\n|a - b|1|\nTotal: 1\n```",
    ];
    files.extend(typed.map(String::from));
    let mut rng = Rng::seed_from_u64(1);
    let garbled = files.iter().cycle().take(1000).map(|file| garble(file.as_bytes(), &mut rng));
    let read: usize = garbled.map(|file| promises::of_a_list(&file)).sum();
    assert!(read > 3000, "only {read} were read");
}
