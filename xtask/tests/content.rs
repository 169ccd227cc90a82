//! The content packs are well formed, free of repeats, big enough and correctly spelt.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use engine::catalog;
use engine::games::{pantomime::CHARADES, situations::RIDDLES, tower::TASKS, training::ACTIONS};
use engine::kit::packs::WORDS;
use engine::pack::{Column, Entry, Holds, Pack, Quota, TEXT};
use records::packs::pictures::{self, Pictures};
use spellbook::Dictionary;

const TOP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

struct Language {
    code: &'static str,
    /// The letters and marks that it may use besides `COMMON_MARKS`, in lower case.
    alphabet: &'static str,
    /// The npm package with its Hunspell dictionary.
    dictionary: &'static str,
}

const COMMON_MARKS: &str = "0123456789 .,:;!?-—()";
const ENGLISH: Language =
    Language { code: "en", alphabet: "abcdefghijklmnopqrstuvwxyzéñ’“”£", dictionary: "dictionary-en-gb" };
const RUSSIAN: Language =
    Language {
        code: "ru", alphabet: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя«»", dictionary: "dictionary-ru"
    };

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(TOP).join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn fold(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

/// The pieces of a cell that players read.
fn texts<'a>(column: &Column, cell: &'a str) -> Vec<&'a str> {
    match column.holds {
        Holds::Text | Holds::UniqueText => vec![cell],
        Holds::Pieces(joint) => cell.split(joint).collect(),
        Holds::OneOf(_) | Holds::SomeOf(_) | Holds::Flag => Vec::new(),
    }
}

fn cell_fault(column: &Column, cell: &str, language: &Language) -> Option<&'static str> {
    let texts = texts(column, cell);
    let known = |c: char| language.alphabet.contains(c) || COMMON_MARKS.contains(c);
    let each_once = |allowed: &[&str]| {
        let values: Vec<_> = cell.split(',').collect();
        allowed.iter().filter(|value| values.contains(value)).count() == values.len()
    };
    match column.holds {
        Holds::OneOf(allowed) if !allowed.contains(&cell) => Some("is not an allowed value"),
        Holds::Flag if !["yes", "no"].contains(&cell) => Some("is not an allowed value"),
        Holds::SomeOf(allowed) if !each_once(allowed) => Some("is not a list of allowed values"),
        Holds::Pieces(_) if texts.len() < 2 => Some("has only one piece"),
        _ if texts.contains(&"") => Some("is empty"),
        _ if texts.iter().any(|text| text.chars().count() > column.longest) => Some("is too long"),
        _ if texts.iter().any(|text| text.trim() != *text || text.contains("  ")) => Some("is padded"),
        _ if !texts.concat().to_lowercase().chars().all(known) => Some("has a character outside the alphabet"),
        _ => None,
    }
}

fn file(pack: &Pack, language: &Language) -> String {
    read(&format!("public/content/{}/{}.tsv", language.code, pack.id))
}

fn header(pack: &Pack) -> String {
    pack.columns.iter().map(|column| column.name).collect::<Vec<_>>().join("\t")
}

/// The rows that have every column, and all that is wrong with the file's lines.
fn parse(pack: &Pack, file: &str, language: &Language) -> (Vec<Entry>, Vec<String>) {
    let (mut rows, mut faults, mut seen) = (Vec::new(), Vec::new(), BTreeMap::new());
    // Unlike `lines`, this leaves a carriage return in to be reported.
    let mut lines = file.split_terminator('\n');
    if lines.next() != Some(&header(pack)) {
        faults.push(format!("line 1: the header is not {:?}", header(pack)));
    }
    for (line, number) in lines.zip(2..) {
        let mut report = |fault: &str| faults.push(format!("line {number}: {fault}"));
        if line.split('\t').count() != pack.columns.len() {
            report("the number of columns is wrong");
            continue;
        }
        let mut row = Entry::default();
        for (column, cell) in pack.columns.iter().zip(line.split('\t')) {
            if let Some(fault) = cell_fault(column, cell, language) {
                report(&format!("{} {fault}", column.name));
            }
            if column.holds == Holds::UniqueText
                && let Some(earlier) = seen.insert((column.name, fold(cell)), number)
            {
                report(&format!("{} repeats line {earlier}", column.name));
            }
            row = row.with(column.name, cell);
        }
        if let Some(fault) = (pack.fault)(&row) {
            report(fault);
        }
        rows.push(row);
    }
    (rows, faults)
}

/// Every way to take one tag from each of the columns.
fn combinations(columns: &[Column]) -> Vec<Vec<&'static str>> {
    let Some((last, others)) = columns.split_last() else { return vec![Vec::new()] };
    let with_each = |tags: Vec<&'static str>| last.tags().iter().map(move |&tag| [&tags[..], &[tag]].concat());
    combinations(others).into_iter().flat_map(with_each).collect()
}

/// Each selection that has fewer rows than its quota.
fn shortfalls(pack: &Pack, rows: &[Entry]) -> Vec<String> {
    let mut faults = Vec::new();
    for quota in pack.quotas {
        for mut tags in combinations(quota.for_each) {
            tags.extend(quota.tags);
            let count = rows.iter().filter(|row| pack.suits(row, &tags, quota.children)).count();
            tags.extend(quota.children.then_some("for children"));
            let what = if tags.is_empty() { "in all".into() } else { tags.join(", ") };
            faults.extend((count < quota.least).then(|| format!("{what}: {count} of {}", quota.least)));
        }
    }
    faults
}

/// The words that players read and the dictionary lacks.
fn unknown_words(pack: &Pack, rows: &[Entry], dictionary: &Dictionary) -> BTreeSet<String> {
    let texts = rows.iter().flat_map(|row| pack.columns.iter().flat_map(|column| texts(column, row.get(column.name))));
    let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && !"-’".contains(c)));
    words.filter(|word| !word.is_empty() && !dictionary.check(word)).map(String::from).collect()
}

fn dictionary(package: &str) -> Dictionary {
    let [affixes, stems] = ["aff", "dic"].map(|extension| {
        fs::read_to_string(format!("{TOP}/node_modules/{package}/index.{extension}"))
            .unwrap_or_else(|error| panic!("{package} is not installed, so run `npm ci`: {error}"))
    });
    Dictionary::new(&affixes, &stems).expect("a Hunspell dictionary")
}

/// The unknown words that the list doesn't accept, then the entries that it no longer needs.
fn spelling_faults(mut unknown: BTreeSet<String>, accepted: &str) -> Vec<String> {
    let needless: Vec<_> = accepted.lines().filter(|word| !unknown.remove(*word)).collect();
    let misspelt = unknown.iter().map(|word| format!("misspelt: {word}"));
    misspelt.chain(needless.iter().map(|word| format!("no longer needed: {word}"))).collect()
}

#[test]
fn every_pack_is_well_formed_and_big_enough() {
    for language in [&ENGLISH, &RUSSIAN] {
        for pack in catalog::packs() {
            let file = file(pack, language);
            let (rows, mut faults) = parse(pack, &file, language);
            faults.extend(shortfalls(pack, &rows));
            assert!(faults.is_empty(), "{}/{}.tsv: {faults:#?}", language.code, pack.id);
        }
    }
}

/// The test above holds each language's files to the quotas, and this keeps the quotas from being lowered.
#[test]
fn the_quotas_ask_for_a_month_of_play() {
    let month: [(&Pack, &[&str], usize); 12] = [
        (&WORDS, &[], 6000),
        (&WORDS, &["child", "draw"], 800),
        (&RIDDLES, &[], 250),
        (&RIDDLES, &["hard"], 60),
        (&RIDDLES, &["child"], 70),
        (&TASKS, &[], 480),
        (&TASKS, &["children"], 160),
        (&TASKS, &["friends"], 160),
        (&TASKS, &["acquaintance"], 160),
        (&ACTIONS, &[], 300),
        (&ACTIONS, &["child", "train"], 60),
        (&CHARADES, &[], 130),
    ];
    for (pack, tags, least) in month {
        let asks_for_it = |quota: &Quota| {
            let is_selection = |each: Vec<&str>| [&each[..], quota.tags].concat() == tags;
            quota.least >= least && combinations(quota.for_each).into_iter().any(is_selection)
        };
        assert!(pack.quotas.iter().any(asks_for_it), "{pack:?} has no quota of {least} for {tags:?}");
    }
}

#[test]
fn every_pack_has_a_text_and_no_tag_with_two_meanings() {
    for pack in catalog::packs() {
        let tags: Vec<_> = pack.columns.iter().flat_map(Column::tags).collect();
        assert_eq!(BTreeSet::from_iter(&tags).len(), tags.len(), "{pack:?}");
        assert!(pack.columns.iter().any(|column| column.name == TEXT), "{pack:?}");
    }
}

#[test]
fn every_word_is_in_the_dictionary_or_on_the_accepted_list() {
    let mut faults = BTreeMap::new();
    for language in [&ENGLISH, &RUSSIAN] {
        let dictionary = dictionary(language.dictionary);
        let pictures = Pictures::parse(&pictures_file());
        let unknown = |pack: &&Pack| {
            let rows = [parse(pack, &file(pack, language), language).0, pictures.entries(pack, language.code)].concat();
            unknown_words(pack, &rows, &dictionary)
        };
        let list = format!("xtask/spelling/{}.txt", language.code);
        let found = spelling_faults(catalog::packs().iter().flat_map(unknown).collect(), &read(&list));
        faults.insert(list, found);
    }
    assert!(faults.values().all(Vec::is_empty), "mend the pack, or else the list: {faults:#?}");
}

fn pictures_file() -> String {
    read(&format!("public/{}", pictures::PATH))
}

#[test]
fn the_pictured_words_and_actions_are_well_formed_and_enough_for_every_form_and_place() {
    let file = pictures_file();
    let pictures = Pictures::parse(&file);
    for language in [&ENGLISH, &RUSSIAN] {
        let mut texts = BTreeSet::new();
        for (pack, in_all, for_each) in [(&WORDS, 250, 150), (&ACTIONS, 25, 25)] {
            let (entries, uses) = (pictures.entries(pack, language.code), pictures::uses(pack).unwrap());
            assert!(entries.len() >= in_all, "{pack:?} has {}", entries.len());
            for tag in uses.tags() {
                let count = entries.iter().filter(|entry| pack.suits(entry, &[tag], false)).count();
                assert!(count >= for_each, "{tag} has {count}");
            }
            for entry in &entries {
                for column in [&pack.columns[0], uses] {
                    assert_eq!(cell_fault(column, entry.get(column.name), language), None, "{entry:?}");
                }
                assert!(texts.insert(fold(entry.text())), "{entry:?} is there twice");
            }
        }
        assert_eq!(texts.len(), file.lines().count() - 1, "a line is malformed, or names another pack");
    }
}

/// The drawings are put into the page as they are, several at once.
#[test]
fn a_picture_is_plain_shapes_with_no_id_and_has_one_meaning() {
    let (file, mut drawings) = (pictures_file(), BTreeSet::new());
    let shape = regex_lite::Regex::new(r#"</?(g|path|circle|ellipse|rect)( [a-z-]+="[^"<>]*")*/?>"#).unwrap();
    for line in file.lines().skip(1) {
        let (labels, drawing) = line.rsplit_once('\t').unwrap();
        assert!(!drawing.is_empty() && shape.replace_all(drawing, "").is_empty(), "{labels}");
        assert!(!drawing.contains(" id=") && !drawing.contains(" on") && drawings.insert(drawing), "{labels}");
    }
}

/// A file of this pack, from rows written with `;` for a tab.
fn sample(pack: &Pack, rows: &str) -> String {
    format!("{}\n{}\n", header(pack), rows.replace(';', "\t"))
}

#[test]
fn each_kind_of_bad_row_is_rejected() {
    const BAD_CHARADE: &str = "the charade is not two parts that spell its text";
    for (pack, rows, fault) in [
        (&WORDS, "кот;child;animals;mime", "the number of columns is wrong"),
        (&WORDS, "кот;child;animals;mime;no;no", "the number of columns is wrong"),
        (&WORDS, "кот;baby;animals;mime;no", "level is not an allowed value"),
        (&WORDS, "кот;child;animals;mime;no\r", "contact is not an allowed value"),
        (&WORDS, "кот;child;animals;mime,sing;no", "forms is not a list of allowed values"),
        (&WORDS, "кот;child;animals;mime,mime;no", "forms is not a list of allowed values"),
        (&WORDS, ";child;animals;mime;no", "text is empty"),
        (&WORDS, "кот ;child;animals;mime;no", "text is padded"),
        (&WORDS, "к\u{6f}т;child;animals;mime;no", "text has a character outside the alphabet"),
        (&WORDS, "белый кот;child;animals;mime;yes", "a word for Contact is not plain lower-case letters"),
        (&WORDS, "Ёж;child;animals;mime;no\nеж;easy;nature;draw;no", "text repeats line 2"),
        (&CHARADES, "балкон;бал+конь;easy", BAD_CHARADE),
        (&CHARADES, "парадокс;пар+ад+окс;easy", BAD_CHARADE),
        (&CHARADES, "балкон;балкон+;easy", "parts is empty"),
        (&CHARADES, &format!("бал{0};бал+{0};easy", "а".repeat(31)), "parts is too long"),
        (&RIDDLES, "а;б;в;г;д;е;easy;no", "facts has only one piece"),
        (&RIDDLES, "а;б;в;г;д;е| ж;easy;no", "facts is padded"),
        (&RIDDLES, "а;б;в;г;д;е|ж;child;yes", "a riddle for children is grim"),
        (&ACTIONS, "Сесть;easy;", "place is not a list of allowed values"),
    ] {
        let line = 1 + rows.lines().count();
        assert_eq!(parse(pack, &sample(pack, rows), &RUSSIAN).1, [format!("line {line}: {fault}")], "{rows}");
    }
    let cyrillic = sample(&ACTIONS, "W\u{430}ve;easy;room");
    assert_eq!(parse(&ACTIONS, &cyrillic, &ENGLISH).1, ["line 2: text has a character outside the alphabet"]);
    assert!(parse(&ACTIONS, "Wave\teasy\troom\n", &ENGLISH).1[0].contains("the header is not"));
}

#[test]
fn each_kind_of_shortfall_is_rejected() {
    for (pack, rows, fault) in [
        (&CHARADES, "carpet;car+pet;easy", "in all: 1 of 130"),
        (&CHARADES, "carpet;car+pet;easy", "hard: 0 of 20"),
        (&RIDDLES, "a;b;c;d;e;f|g;easy;yes\nh;i;j;k;l;m|n;child;no", "for children: 1 of 90"),
        (&RIDDLES, "a;b;c;d;e;f|g;hard;yes\nh;i;j;k;l;m|n;child;no", "hard: 1 of 60"),
        (&WORDS, "cat;child;animals;draw;yes\ndog;hard;animals;draw;no", "child, draw: 1 of 800"),
        (&WORDS, "cat;child;animals;mime;yes\nbun;easy;food;draw;no", "food: 1 of 150"),
        (&WORDS, "cat;child;animals;mime;yes\ndog;hard;animals;draw;no", "draw: 1 of 1000"),
        (&WORDS, "cat;child;animals;mime;yes\ndog;hard;animals;draw;no", "child, draw: 0 of 200"),
        (&WORDS, "cat;child;animals;mime;yes\ndog;hard;animals;draw;no", "contact: 1 of 1000"),
        (&ACTIONS, "Wave;easy;room,train\nBow;hard;train", "train, for children: 1 of 100"),
        (&ACTIONS, "Wave;child;room,train\nBow;child;room\nNod;easy;train", "child, train: 1 of 60"),
        (&RIDDLES, "a;b;c;d;e;f|g;easy;no\nh;i;j;k;l;m|n;child;no", "child: 1 of 70"),
        (&TASKS, "Wave;friends;room,train\nBow;children;train", "children: 1 of 160"),
        (&TASKS, "Wave;friends;room,train\nBow;children;train", "friends, train: 1 of 150"),
    ] {
        let faults = shortfalls(pack, &parse(pack, &sample(pack, rows), &ENGLISH).0);
        assert!(faults.iter().any(|found| found == fault), "{fault} is not in {faults:#?}");
    }
}

#[test]
fn a_misspelling_and_a_needless_entry_are_rejected() {
    for (language, rows, accepted, faults) in [
        (
            ENGLISH,
            "color;col+or;easy\ncarpet;carp+ett;easy",
            "color\ncarpet",
            ["misspelt: ett", "no longer needed: carpet"],
        ),
        (RUSSIAN, "карова;кот+сад;easy", "кот", ["misspelt: карова", "no longer needed: кот"]),
    ] {
        let file = sample(&CHARADES, rows);
        let unknown = unknown_words(&CHARADES, &parse(&CHARADES, &file, &language).0, &dictionary(language.dictionary));
        assert_eq!(spelling_faults(unknown, accepted), faults);
    }
}

#[test]
#[should_panic(expected = "run `npm ci`")]
fn a_missing_dictionary_says_how_to_get_it() {
    dictionary("absent");
}
