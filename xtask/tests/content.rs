//! The content packs are well formed, free of repeats, big enough and correctly spelt.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use spellbook::Dictionary;

const TOP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const LEVELS: &[&str] = &["child", "easy", "medium", "hard"];
const FORMS: &[&str] = &["explain", "mime", "draw"];
const PLACES: &[&str] = &["room", "train", "outdoors"];
const SETS: &[&str] = &["children", "friends", "acquaintance"];
const THEMES: &[&str] = &[
    "actions", "animals", "arts", "body", "city", "clothes", "food", "home", "ideas", "leisure", "nature", "people",
    "school", "science", "sport", "tales", "tech", "travel", "work",
];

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

/// What a column holds.
#[derive(Clone, Copy)]
enum Kind {
    Text,
    /// Text that no other row may repeat.
    Unique,
    /// Two or more texts, joined by this character.
    Texts(char),
    OneOf(&'static [&'static str]),
    /// One or more of these, joined by commas.
    SomeOf(&'static [&'static str]),
}

struct Pack {
    name: &'static str,
    columns: &'static [(&'static str, Kind)],
    least: usize,
    least_for_children: usize,
}

const TEXT: (&str, Kind) = ("text", Kind::Unique);
const LEVEL: (&str, Kind) = ("level", Kind::OneOf(LEVELS));
const YES_OR_NO: Kind = Kind::OneOf(&["yes", "no"]);

const WORDS: Pack = Pack {
    name: "words",
    columns: &[TEXT, LEVEL, ("theme", Kind::OneOf(THEMES)), ("forms", Kind::SomeOf(FORMS)), ("contact", YES_OR_NO)],
    least: 6000,
    least_for_children: 2000,
};
const CHARADES: Pack =
    Pack { name: "charades", columns: &[TEXT, ("parts", Kind::Texts('+')), LEVEL], least: 150, least_for_children: 50 };
const SITUATIONS: Pack = Pack {
    name: "situations",
    columns: &[
        ("title", Kind::Unique),
        TEXT,
        ("solution", Kind::Unique),
        ("hint1", Kind::Text),
        ("hint2", Kind::Text),
        ("facts", Kind::Texts('|')),
        LEVEL,
        ("grim", YES_OR_NO),
    ],
    least: 100,
    least_for_children: 50,
};
const TRAINING: Pack = Pack {
    name: "training",
    columns: &[TEXT, LEVEL, ("place", Kind::SomeOf(PLACES))],
    least: 150,
    least_for_children: 50,
};
const TOWER: Pack = Pack {
    name: "tower",
    columns: &[TEXT, ("set", Kind::OneOf(SETS)), ("place", Kind::SomeOf(PLACES))],
    least: 162,
    least_for_children: 54,
};
const PACKS: [&Pack; 5] = [&WORDS, &CHARADES, &SITUATIONS, &TRAINING, &TOWER];

/// A row's fields, by their column's name.
type Row<'a> = BTreeMap<&'static str, &'a str>;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(TOP).join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn fold(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

impl Kind {
    /// The pieces of a field that players read.
    fn texts(self, field: &str) -> Vec<&str> {
        match self {
            Kind::Text | Kind::Unique => vec![field],
            Kind::Texts(joint) => field.split(joint).collect(),
            Kind::OneOf(_) | Kind::SomeOf(_) => Vec::new(),
        }
    }

    fn fault(self, field: &str, language: &Language) -> Option<&'static str> {
        let texts = self.texts(field);
        let known = |c: char| language.alphabet.contains(c) || COMMON_MARKS.contains(c);
        let each_once = |allowed: &[&str]| {
            let values: Vec<_> = field.split(',').collect();
            allowed.iter().filter(|value| values.contains(value)).count() == values.len()
        };
        match self {
            Kind::OneOf(allowed) if !allowed.contains(&field) => Some("is not an allowed value"),
            Kind::SomeOf(allowed) if !each_once(allowed) => Some("is not a list of allowed values"),
            Kind::Texts(_) if texts.len() < 2 => Some("has only one piece"),
            _ if texts.contains(&"") => Some("is empty"),
            _ if texts.iter().any(|text| text.trim() != *text || text.contains("  ")) => Some("is padded"),
            _ if !texts.concat().to_lowercase().chars().all(known) => Some("has a character outside the alphabet"),
            _ => None,
        }
    }
}

impl Pack {
    fn file(&self, language: &Language) -> String {
        read(&format!("public/content/{}/{}.tsv", language.code, self.name))
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.columns.iter().map(|(name, _)| *name)
    }

    fn header(&self) -> String {
        self.names().collect::<Vec<_>>().join("\t")
    }

    /// The rows that have every column, and all that is wrong with the file's lines.
    fn parse<'a>(&self, file: &'a str, language: &Language) -> (Vec<Row<'a>>, Vec<String>) {
        let (mut rows, mut faults, mut seen) = (Vec::new(), Vec::new(), BTreeMap::new());
        // Unlike `lines`, this leaves a carriage return in to be reported.
        let mut lines = file.split_terminator('\n');
        if lines.next() != Some(&self.header()) {
            faults.push(format!("line 1: the header is not {:?}", self.header()));
        }
        for (line, number) in lines.zip(2..) {
            let mut report = |fault: &str| faults.push(format!("line {number}: {fault}"));
            if line.split('\t').count() != self.columns.len() {
                report("the number of columns is wrong");
                continue;
            }
            let row: Row = self.names().zip(line.split('\t')).collect();
            for &(name, kind) in self.columns {
                if let Some(fault) = kind.fault(row[name], language) {
                    report(&format!("{name} {fault}"));
                }
                if matches!(kind, Kind::Unique)
                    && let Some(earlier) = seen.insert((name, fold(row[name])), number)
                {
                    report(&format!("{name} repeats line {earlier}"));
                }
            }
            if let Some(fault) = row_fault(&row) {
                report(fault);
            }
            rows.push(row);
        }
        (rows, faults)
    }

    /// Each selection that a game can ask for and that has too few rows.
    fn shortfalls(&self, rows: &[Row]) -> Vec<String> {
        let mut faults = Vec::new();
        let mut need = |least: usize, what: &str, wanted: &dyn Fn(&Row) -> bool| {
            let count = rows.iter().filter(|row| wanted(row)).count();
            faults.extend((count < least).then(|| format!("{what}: {count} of {least}")));
        };
        need(self.least, "in all", &|_| true);
        need(self.least_for_children, "for children", &suits_children);
        if self.name == TOWER.name {
            for (set, place) in SETS.iter().flat_map(|set| PLACES.iter().map(move |place| (set, place))) {
                need(54, &format!("{set}, {place}"), &|row| has(row, "set", set) && has(row, "place", place));
            }
        } else {
            for level in LEVELS {
                need(self.least / 10, level, &|row| has(row, "level", level));
            }
        }
        if self.name == WORDS.name {
            need(800, "for a child to draw", &|row| has(row, "level", "child") && has(row, "forms", "draw"));
            for theme in THEMES {
                need(150, theme, &|row| has(row, "theme", theme));
            }
            for (column, value) in FORMS.iter().map(|form| ("forms", *form)).chain([("contact", "yes")]) {
                need(1000, &format!("{column} {value}"), &|row| has(row, column, value));
                for level in LEVELS {
                    let wanted = |row: &Row| has(row, "level", level) && has(row, column, value);
                    need(200, &format!("{level}, {column} {value}"), &wanted);
                }
            }
        }
        if self.name == TRAINING.name {
            for place in PLACES {
                need(40, &format!("{place}, for children"), &|row| has(row, "place", place) && suits_children(row));
            }
        }
        faults
    }

    /// The words that players read and the dictionary lacks.
    fn unknown_words(&self, rows: &[Row], dictionary: &Dictionary) -> BTreeSet<String> {
        let texts = rows.iter().flat_map(|row| self.columns.iter().flat_map(|(name, kind)| kind.texts(row[name])));
        let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && !"-’".contains(c)));
        words.filter(|word| !word.is_empty() && !dictionary.check(word)).map(String::from).collect()
    }
}

fn has(row: &Row, column: &str, value: &str) -> bool {
    row.get(column).is_some_and(|field| field.split(',').any(|found| found == value))
}

fn suits_children(row: &Row) -> bool {
    let simple = has(row, "level", "child") || has(row, "level", "easy") || has(row, "set", "children");
    simple && !has(row, "grim", "yes")
}

/// A disagreement between the fields of one row.
fn row_fault(row: &Row) -> Option<&'static str> {
    if let Some(parts) = row.get("parts")
        && (parts.split('+').count() != 2 || parts.replace('+', "") != row["text"])
    {
        return Some("the charade is not two parts that spell its text");
    }
    (has(row, "contact", "yes") && !row["text"].chars().all(char::is_lowercase))
        .then_some("a word for Contact is not plain lower-case letters")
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
        for pack in PACKS {
            let file = pack.file(language);
            let (rows, mut faults) = pack.parse(&file, language);
            faults.extend(pack.shortfalls(&rows));
            assert!(faults.is_empty(), "{}/{}.tsv: {faults:#?}", language.code, pack.name);
        }
    }
}

#[test]
fn every_word_is_in_the_dictionary_or_on_the_accepted_list() {
    let mut faults = BTreeMap::new();
    for language in [&ENGLISH, &RUSSIAN] {
        let dictionary = dictionary(language.dictionary);
        let unknown = |pack: &&Pack| pack.unknown_words(&pack.parse(&pack.file(language), language).0, &dictionary);
        let list = format!("xtask/spelling/{}.txt", language.code);
        let found = spelling_faults(PACKS.iter().flat_map(unknown).collect(), &read(&list));
        faults.insert(list, found);
    }
    assert!(faults.values().all(Vec::is_empty), "mend the pack, or else the list: {faults:#?}");
}

/// A file of this pack, from rows written with `;` for a tab.
fn sample(pack: &Pack, rows: &str) -> String {
    format!("{}\n{}\n", pack.header(), rows.replace(';', "\t"))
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
        (&SITUATIONS, "а;б;в;г;д;е;easy;no", "facts has only one piece"),
        (&SITUATIONS, "а;б;в;г;д;е| ж;easy;no", "facts is padded"),
        (&TRAINING, "Сесть;easy;", "place is not a list of allowed values"),
    ] {
        let line = 1 + rows.lines().count();
        assert_eq!(pack.parse(&sample(pack, rows), &RUSSIAN).1, [format!("line {line}: {fault}")], "{rows}");
    }
    let cyrillic = sample(&TRAINING, "W\u{430}ve;easy;room");
    assert_eq!(TRAINING.parse(&cyrillic, &ENGLISH).1, ["line 2: text has a character outside the alphabet"]);
    assert!(TRAINING.parse("Wave\teasy\troom\n", &ENGLISH).1[0].contains("the header is not"));
}

#[test]
fn each_kind_of_shortfall_is_rejected() {
    for (pack, rows, fault) in [
        (&CHARADES, "carpet;car+pet;easy", "in all: 1 of 150"),
        (&CHARADES, "carpet;car+pet;easy", "hard: 0 of 15"),
        (&SITUATIONS, "a;b;c;d;e;f|g;easy;yes\nh;i;j;k;l;m|n;child;no", "for children: 1 of 50"),
        (&WORDS, "cat;child;animals;mime;yes\ndog;hard;animals;draw;no", "forms draw: 1 of 1000"),
        (&WORDS, "cat;child;animals;mime;yes\ndog;hard;animals;draw;no", "child, forms draw: 0 of 200"),
        (&WORDS, "cat;child;animals;mime;yes\ndog;hard;animals;draw;no", "contact yes: 1 of 1000"),
        (&WORDS, "cat;child;animals;draw;yes\ndog;hard;animals;draw;no", "for a child to draw: 1 of 800"),
        (&WORDS, "cat;child;animals;mime;yes\nbun;easy;food;draw;no", "food: 1 of 150"),
        (&TRAINING, "Wave;easy;room,train\nBow;hard;train", "train, for children: 1 of 40"),
        (&TOWER, "Wave;friends;room,train\nBow;children;train", "friends, train: 1 of 54"),
    ] {
        let faults = pack.shortfalls(&pack.parse(&sample(pack, rows), &ENGLISH).0);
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
        let unknown = CHARADES.unknown_words(&CHARADES.parse(&file, &language).0, &dictionary(language.dictionary));
        assert_eq!(spelling_faults(unknown, accepted), faults);
    }
}

#[test]
#[should_panic(expected = "run `npm ci`")]
fn a_missing_dictionary_says_how_to_get_it() {
    dictionary("absent");
}
