//! Decoding and composing letters are the browser's part, so `app/e2e/lists.spec.js` has the files that need them.

use engine::Rng;
use engine::files::encoding::label;
use engine::files::list::{as_csv, import};
use engine::kit::lists::{LARGEST, MOST_ENTRIES, Problem, read};
use engine::kit::packs::cell;
use engine::kit::talk::Refusal;
use rand::SeedableRng;
use serde_json::json;

use crate::garble::garble;
use crate::{promises, sample};

const FIVE: [&str; 5] = ["ёжик", "стиральная машина", "Новый год", "café", "кто-то"];
const GIVING_FIVE: [&str; 6] = [
    "clean.txt",
    "bullets-and-repeats.txt",
    "notepad-utf8-bom-crlf.txt",
    "numbered-with-gaps.txt",
    "one-line-commas.txt",
    "spreadsheet-with-title.csv",
];
const RIDDLES: &str = "No,Answer,Riddle,Hint 1,Hint 2\n1,\"Ice, \"\"dry\"\".\",\"Why\nso cold?\",,Glass\n2,She.,Who?\n";

fn text(name: &str) -> String {
    String::from_utf8(sample(&format!("imports/{name}"))).expect("UTF-8")
}

fn texts(pack: &str, name: &str, file: &str) -> Result<Vec<String>, Problem> {
    import(pack, name, file).map(|imported| imported.items.iter().map(|item| cell(item, "text").into()).collect())
}

#[test]
fn lists_as_people_save_them_give_the_same_five_words() {
    for name in GIVING_FIVE {
        assert_eq!(texts("words", name, &text(name)).unwrap(), FIVE, "{name}");
    }
}

#[test]
fn what_was_left_out_is_reported() {
    let left_out = |name| import("words", name, &text(name)).map(|list| (list.repeats, list.skipped.join("|")));
    assert_eq!(left_out("bullets-and-repeats.txt"), Ok((2, String::new())));
    assert_eq!(left_out("spreadsheet-with-title.csv"), Ok((0, "Слова для похода|Слово".into())));
}

#[test]
fn the_words_are_found_whatever_surrounds_them() {
    for (name, file) in [
        ("a.txt", "For the train:\n\ncat,\nsea dog;\n"),
        ("a.txt", "cat\rsea\u{a0}dog\u{200b}\r"),
        ("a.txt", "1.\tcat\n2.\tsea dog"),
        ("a.txt", "Word\tLevel\ncat\teasy\nsea dog\thard"),
        ("a.CSV", "cat,sea dog\n"),
        ("a.csv", "cat\n\"sea dog\""),
        ("a.csv", "1;cat;0,5\n2;sea dog;1,5"),
        ("a.csv", "sep=|\nlevel|WORD\neasy|cat\n|\nhard|sea dog"),
        ("a.csv", "Words\nTheme,Word,\npets, cat ,\nsea,sea dog,"),
        ("a.csv", "Our trip\n\nWord\ncat\nsea dog"),
        ("a.csv", "Our trip;\n;\nBeast;Points\ncat;1\nsea dog;2"),
    ] {
        assert_eq!(texts("words", name, file).unwrap(), ["cat", "sea dog"], "{file}");
    }
}

#[test]
fn a_word_that_could_be_a_heading_is_a_word_among_words() {
    assert_eq!(texts("words", "a.csv", "cat\nword\ndog").unwrap(), ["cat", "word", "dog"]);
    assert_eq!(texts("words", "a.csv", "word;1\ndog;2").unwrap(), ["word", "dog"]);
    assert_eq!(texts("words", "a.txt", "word\ndog").unwrap(), ["word", "dog"]);
}

#[test]
fn the_commas_of_sentences_do_not_make_columns() {
    let actions = ["Sit, then wave", "Hop, skip, jump"];
    assert_eq!(texts("training", "a.csv", &format!("Action\n{}", actions.join("\n"))).unwrap(), actions);
    assert_eq!(texts("training", "a.txt", &actions.join("\n")).unwrap(), actions);
    assert_eq!(texts("words", "a.txt", &format!("- {}", actions.join("\n- "))).unwrap(), actions);
}

#[test]
fn riddles_and_charades_are_taken_from_their_named_columns() {
    let riddles = [
        json!({ "text": "Why so cold?", "solution": "Ice, \"dry\".", "hint1": "Glass" }),
        json!({ "text": "Who?", "solution": "She." }),
    ];
    assert_eq!(import("situations", "a.csv", RIDDLES).unwrap().items, riddles);
    assert_eq!(import("situations", "a.csv", "Who?;She.").unwrap().items, riddles[1..]);
    assert_eq!(texts("charades", "a.tsv", "text\tlevel\tparts\nx\teasy\tcar+pet").unwrap(), ["carpet"]);
}

#[test]
fn the_other_separator_inside_a_cell_misleads_nobody() {
    for solution in ["Yes;", "One;word;two"] {
        let riddles = [json!({ "text": "Who?", "solution": solution })];
        assert_eq!(import("situations", "a.csv", &as_csv("situations", &riddles, ",")).unwrap().items, riddles);
    }
}

#[test]
fn an_ambiguous_file_is_refused_with_its_cause() {
    for (name, file, problem) in [
        ("a.txt", "cat, dog\nhen, fox\nowl", Problem::Commas("cat, dog".into())),
        ("a.csv", "cat;кот\ndog;пёс", Problem::Columns("cat".into(), "кот".into())),
        ("a.csv", "Word;Слово\ncat;кот", Problem::Columns("Word".into(), "Слово".into())),
        ("a.csv", "cat\n\"sea dog\nhen\n", Problem::OpenQuote("sea dog".into())),
        ("a.csv", "1;cat\n2;\"sea dog\n3;hen", Problem::OpenQuote("sea dog".into())),
        ("a.csv", "Word,Level\nready, steady,1", Problem::LongRow("ready".into())),
    ] {
        assert_eq!(texts("words", name, file), Err(problem));
    }
    let unsolved = Problem::Entry("Who?".into(), Refusal::NoSolution);
    assert_eq!(texts("situations", "a.csv", "Riddle;Answer;Hint\nWho?;;Her"), Err(unsolved));
}

#[test]
fn an_encoding_is_named_only_when_the_bytes_leave_no_doubt() {
    assert_eq!(label(&sample("imports/excel-windows-1251.csv")), Ok("windows-1251"));
    assert_eq!(label(&sample("imports/notepad-utf16.txt")), Ok("utf-16le"));
    assert_eq!(label(&sample("imports/notepad-utf16.txt")[2..]), Ok("utf-16le"));
    assert_eq!(label(&sample("imports/clean.txt")), Ok("utf-8"));
    assert_eq!(label(b"caf\xE9\nna\xEFve"), Ok("windows-1252"));
    assert_eq!(label(b"o\x92clock"), Ok("windows-1252"));

    // «Новый год» in KOI8-R and in code page 866; both Windows pages at once; UTF-8 that is cut short.
    let (koi8, dos) = (b"\xEE\xCF\xD7\xD9\xCA \xC7\xCF\xC4", b"\x8D\xAE\xA2\xEB\xA9 \xA3\xAE\xA4");
    for file in [&koi8[..], dos, b"caf\xE9\n\xEA\xEE\xF2", &sample("imports/clean.txt")[..20]] {
        assert_eq!(label(file), Err(Problem::Encoding), "{file:?}");
    }
    for file in [&b"PK\x03\x04xl/"[..], b"{\\rtf1 cat}", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"] {
        assert_eq!(label(file), Err(Problem::NotText), "{file:?}");
    }
}

#[test]
fn markup_stays_as_typed_and_no_exported_cell_is_a_formula() {
    let (file, typed) = (text("markup.txt"), ["<b>жирный</b>", "<img src=x onerror=alert(1)>", "=1+1", "{ $name }"]);
    assert_eq!(texts("words", "markup.txt", &file).unwrap(), typed);

    let items = read("words", "=1+1\n@SUM(A1)\n-2\n'+3\na;=\"b\"\n'tis").unwrap();
    let csv = as_csv("words", &items, ",");
    let cells = [r#""'=1+1""#, r#""'@SUM(A1)""#, r#""'-2""#, r#""''+3""#, r#""a;'=""b""""#, r#""'tis""#];
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), cells);
    assert_eq!(import("words", "a.csv", &csv).unwrap().items, items);
}

fn numbered(count: usize) -> String {
    (0..count).map(|number| format!("word {number};1\n")).collect()
}

#[test]
fn a_list_holds_twenty_thousand_entries_and_a_megabyte() {
    assert_eq!(texts("words", "a.csv", &numbered(MOST_ENTRIES)).unwrap().len(), 20_000);
    assert_eq!(texts("words", "a.csv", &numbered(MOST_ENTRIES + 1)), Err(Problem::TooMany));
    assert_eq!(read("words", &numbered(MOST_ENTRIES + 1)), Err(Problem::TooMany));

    let fullest = format!("cat{}", " ".repeat(LARGEST - 3));
    assert_eq!(texts("words", "a.txt", &fullest).unwrap(), ["cat"]);
    assert_eq!(read("words", &format!("{fullest} ")), Err(Problem::TooBig));
    assert_eq!(label(format!("{fullest} ").as_bytes()), Err(Problem::TooBig));
}

#[test]
fn a_garbled_list_is_refused_or_survives_every_export() {
    let mut files: Vec<String> = GIVING_FIVE.into_iter().chain(["markup.txt"]).map(text).collect();
    files.extend([RIDDLES, "car+pet\nsea + son", "Why?\nBecause.\nLook up\n\nWho?\nShe."].map(String::from));
    let mut rng = Rng::seed_from_u64(1);
    let garbled = files.iter().cycle().take(2000).map(|file| garble(file.as_bytes(), &mut rng));
    let read: usize = garbled.map(|file| promises::of_a_list(&file)).sum();
    assert!(read > 2000, "only {read} were read");
}
