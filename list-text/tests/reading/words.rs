//! Words, charades and tasks.

use engine::games::pantomime::CHARADES;
use engine::games::situations::RIDDLES;
use engine::games::training::ACTIONS;
use engine::kit::packs::WORDS;
use engine::kit::talk::{LONGEST_WORD, Refusal};
use list_text::Choice::{Column, EveryCell, Keep, LeaveOut, WholeLines};
use list_text::{Problem, Topic, read};

use crate::{asked, settled, texts};

fn each_gives_cat_and_sea_dog(lists: &[&str]) {
    for text in lists {
        assert_eq!(texts(&WORDS, text, &[]), ["cat", "sea dog"], "{text:?}");
    }
}

#[test]
fn marks_line_breaks_and_invisible_signs_are_dropped() {
    each_gives_cat_and_sea_dog(&[
        "\u{feff}cat\r\nsea  dog\r\n",
        "cat\rsea\u{a0}dog\u{200b}\r",
        "cat\u{2028}\u{200e}sea dog\n\x1a",
        "• cat\n- sea dog\n* Cat",
        "1. cat \n\n2) sea dog\n\n10. cat",
        "1.cat\n(2) sea dog\n#3 cat",
        "1 cat\n2 sea dog\n3 cat",
        "1.\tcat\n2.\tsea dog",
        "- [ ] cat\n- [x] **sea dog**",
        "cat, sea dog; cat,",
        "\"cat\", \"sea dog\"",
        "«cat», «sea dog»",
        "['cat', 'sea dog']",
        "cat,sea dog\n",
        "cat\n\"sea dog\"",
    ]);
}

#[test]
fn titles_comments_fences_and_totals_are_no_words() {
    each_gives_cat_and_sea_dog(&[
        "For the train:\n\ncat,\nsea dog;\n",
        "Pets:\ncat\n\nAt sea:\nsea dog",
        "Pets: cat, sea dog",
        "# Pets, mostly\ncat\n// and one more\nsea dog",
        "```\ncat\nsea dog\n```",
        "Sure, here they are!\n```text\ncat\nsea dog\n```\nAnything else?",
        "Here are two words.\n\n1. cat\n2. sea dog\n\nHave fun!",
        "cat\nsea dog\n-----\nTotal: 2",
        "cat\nsea dog\nВсего 2 слова",
        "Word;Points\ncat;1\nsea dog;2\nИтого;3",
        "No,Word,Points\n1,cat,1\n2,sea dog,2\n,Total,3",
        "Word,Level\ncat,easy\nsea dog,hard\n\nExported on Monday",
        "Word\ncat\nsea dog",
        "Our trip\n\nWord\ncat\nsea dog",
    ]);
}

#[test]
fn the_texts_of_copied_messages_are_the_list() {
    each_gives_cat_and_sea_dog(&[
        "[31.12.2026, 10:01] Маша: cat\n[31.12.2026, 10:02:33] Петя: sea dog",
        "[10:01 PM, 12/31/2026] Masha: cat, sea dog",
        "31/12/2026, 10:00 - Masha joined\n31/12/2026, 10:01 - Masha: cat\nsea dog\n1/1/27, 9:00 am - Bo: <Media omitted>",
        "Маша, [31.12.2026 10:01]\ncat\n\nПетя, [31.12.2026 10:02]\nsea dog",
    ]);
    assert_eq!(texts(&ACTIONS, "10:01 - Masha: sing", &[]), ["10:01 - Masha: sing"]);
}

#[test]
fn a_numbering_within_a_line_parts_entries() {
    each_gives_cat_and_sea_dog(&[
        "1) cat 2) sea dog",
        "Pets: 1. cat, 2. sea dog, 4. cat.",
        "1)cat;2)sea dog",
        "1 cat 2 sea dog 3 cat",
    ]);
    assert_eq!(texts(&WORDS, "1) кот 2) пёс 3) ёж", &[]), ["кот", "пёс", "ёж"]);
    let text = "1. Count to 2. Then sit";
    assert_eq!(texts(&ACTIONS, text, &asked(&ACTIONS, text, Topic::Numbers, WholeLines)), [&text[3..]]);
}

#[test]
fn a_series_loses_its_full_stop_and_its_last_and_is_asked_about() {
    each_gives_cat_and_sea_dog(&["cat, sea dog.", "cat,sea dog.", "cat, and sea dog.", "cat,\nsea dog."]);
    assert_eq!(texts(&WORDS, "cat, U.S.A.", &[]), ["cat", "U.S.A."]);
    assert_eq!(texts(&WORDS, "кот, «Том и Джерри».", &[]), ["кот", "Том и Джерри"]);
    for (text, topic, choice, expected) in [
        ("cat, dog, fox and owl.", Topic::And, EveryCell, "cat|dog|fox|owl"),
        ("«кот», «пёс» и «ёж».", Topic::And, EveryCell, "кот|пёс|ёж"),
        ("cat,Tom and Jerry.", Topic::And, WholeLines, "cat|Tom and Jerry"),
        ("cat dog fox and owl.", Topic::Line, EveryCell, "cat|dog|fox|owl"),
    ] {
        assert_eq!(texts(&WORDS, text, &asked(&WORDS, text, topic, choice)).join("|"), expected, "{text:?}");
    }
}

#[test]
fn bold_words_lose_their_stars_in_questions_and_entries() {
    let text = "**Kettle** – boils water\n**Rake:** gathers leaves";
    assert_eq!(read(&WORDS, text, &[]).unwrap().questions[0].quote, "Kettle – boils water");
    assert_eq!(texts(&WORDS, text, &[(Topic::Line, Column(0))]), ["Kettle", "Rake"]);
    assert_eq!(texts(&ACTIONS, "Sing **now**\nSolve 2**3**2", &[]), ["Sing now", "Solve 2**3**2"]);
}

#[test]
fn the_column_of_words_is_found_in_a_table() {
    each_gives_cat_and_sea_dog(&[
        "1\tcat\n2\tsea dog",
        "cat\t1\nsea dog\t2",
        "cat\tsea dog",
        "Word\tLevel\ncat\teasy\nsea dog\thard",
        "1;cat;0,5\n2;sea dog;1,5",
        "1, cat\n2, sea dog",
        "#,WORDS\n1,cat\n2,sea dog",
        "sep=|\nlevel|WORD\neasy|cat\n|\nhard|sea dog",
        "Words\nTheme,Word,\npets, cat ,\nsea,sea dog,",
        "Our trip;\n;\nBeast;Points\ncat;1\nsea dog;2",
        ",cat,\n,sea dog,",
        ";Word;;Level\n;cat;;easy\n;sea dog;;hard",
        "Word;Слово\ncat;\nsea dog;",
        "Word;Level\nСлово;Уровень\ncat;easy\nsea dog;hard",
        "Main;Extra\nWord;Level\ncat;easy\nsea dog;hard",
        "Word;Level\ncat;easy\nWord;Level\nsea dog;hard",
        "| Beast | Points |\n|---|--:|\n| cat | 1 |\n| sea dog | 2 |",
    ]);
}

#[test]
fn a_first_entry_with_no_number_beside_it_is_no_heading() {
    for odd in ["n/a", "#DIV/0!", "about 3", "３"] {
        let text = format!("Word,Points\ncat,{odd}\nhen,2\nowl,3");
        assert_eq!(texts(&WORDS, &text, &[]), ["cat", "hen", "owl"], "{odd}");
    }
    let text = "cat;n/a\nhen;2\nowl;3";
    assert_eq!(texts(&WORDS, text, &asked(&WORDS, text, Topic::Column, Column(0))), ["cat", "hen", "owl"]);
}

#[test]
fn headings_alone_are_no_entries() {
    for (pack, text) in [(&WORDS, "Word;Level"), (&RIDDLES, "QUESTIONS,ANSWERS\n")] {
        assert_eq!(settled(pack, text, &[]).items, [], "{text:?}");
    }
}

#[test]
fn the_words_are_found_in_json() {
    each_gives_cat_and_sea_dog(&[
        r#"["cat", "sea dog"]"#,
        r#"{"name": "Pets", "tags": ["home"], "words": ["cat", "sea dog"]}"#,
        r#"{"data": {"easy": ["cat"], "hard": ["sea dog"]}}"#,
        r#"[{"theme": "home", "words": ["cat"]}, {"theme": "sea", "words": ["sea dog"]}]"#,
        r#"[{"id": 1, "word": "cat", "taboo": ["mew"]}, {"word": "sea dog", "id": 2}]"#,
        "{\"word\": \"cat\"}\n{\"word\": \"sea dog\"}",
        r#"{"cat": 1, "sea dog": 2}"#,
    ]);
    assert_eq!(read(&WORDS, "[\n\"cat\"\n\"dog\"]", &[]), Err(Problem::BrokenJson("\"dog\"]".into())));
    let on_one_line = read(&WORDS, r#"["кот", "пёс", "ёжик", "сова", "лиса" "волк"]"#, &[]);
    assert_eq!(on_one_line, Err(Problem::BrokenJson(r#"к", "сова", "лиса" "волк"]"#.into())));
}

#[test]
fn what_is_ambiguous_is_asked_and_each_answer_gives_its_reading() {
    for (text, topic, choice, expected) in [
        ("cat, dog\nhen, fox\nowl", Topic::Line, EveryCell, "cat|dog|hen|fox|owl"),
        ("cat, dog\nhen\nowl", Topic::Line, WholeLines, "cat, dog|hen|owl"),
        ("cat, кот\ndog, пёс", Topic::Line, Column(1), "кот|пёс"),
        ("1. **cat** — mews, purrs\n2. **dog** — barks", Topic::Line, Column(0), "cat|dog"),
        ("cat dog hen fox", Topic::Line, EveryCell, "cat|dog|hen|fox"),
        ("cat;кот\ndog;пёс", Topic::Column, Column(1), "кот|пёс"),
        ("cat\tкот\ndog\tпёс", Topic::Column, EveryCell, "cat|кот|dog|пёс"),
        ("cat,dog\nhen,fox", Topic::Column, WholeLines, "cat, dog|hen, fox"),
        ("Word;Слово\ncat;кот", Topic::Column, Column(0), "cat"),
        ("Word;Theme\n;cat\n;dog", Topic::Column, Column(1), "cat|dog"),
        ("word\ndog", Topic::Heading, Keep, "word|dog"),
        ("word\ndog", Topic::Heading, LeaveOut, "dog"),
        ("Our trip\n\ncat\ndog", Topic::Heading, LeaveOut, "cat|dog"),
    ] {
        assert_eq!(texts(&WORDS, text, &asked(&WORDS, text, topic, choice)).join("|"), expected, "{text:?}");
        assert!(read(&WORDS, text, &[]).unwrap().items.is_empty());
    }
}

#[test]
fn a_guess_about_headings_and_comments_can_be_overruled() {
    assert_eq!(texts(&WORDS, "#hashtag\ncat", &[(Topic::Extras, Keep)]), ["#hashtag", "cat"]);
    let answers = [(Topic::Heading, LeaveOut), (Topic::Column, Column(0))];
    assert_eq!(texts(&WORDS, "Beast;Colour\ncat;black", &answers), ["cat"]);
}

#[test]
fn what_only_looks_like_a_heading_a_total_or_a_mark_is_a_word() {
    for text in
        ["cat\nword\ndog", "cat\ntotal", "3.14\n-1\n1984", "cat\n\"sea dog\nhen", "C#\n101 dalmatians\nTotal Recall"]
    {
        assert_eq!(texts(&WORDS, text, &[]).join("\n"), text);
    }
    assert_eq!(texts(&WORDS, "word;1\ndog;2", &[]), ["word", "dog"]);
    assert_eq!(texts(&WORDS, "1;cat\n2;\"sea dog\n3;hen", &[]), ["cat", "\"sea dog", "hen"]);
}

#[test]
fn the_commas_of_sentences_do_not_make_columns() {
    let actions = ["Sit, then wave", "Count 1, 2, 3"];
    assert_eq!(texts(&ACTIONS, &actions.join("\n"), &[]), actions);
    assert_eq!(texts(&ACTIONS, &format!("Action\n{}", actions.join("\n")), &[]), actions);
    assert_eq!(texts(&ACTIONS, &format!("Action,Level\n{},easy", actions.join(",easy\n")), &[]), actions);
    assert_eq!(texts(&WORDS, &format!("- {}", actions.join("\n- ")), &[]), actions);
    assert_eq!(texts(&ACTIONS, "Pay 1,000", &[]), ["Pay 1,000"]);
}

#[test]
fn a_repeat_is_found_whatever_its_case_or_its_e_and_the_first_spelling_stays() {
    assert_eq!(texts(&WORDS, "ёжик\nЕжик\nЁЖИК", &[]), ["ёжик"]);
}

#[test]
fn a_charade_is_two_parts_that_spell_its_word() {
    let charade = &settled(&CHARADES, "car + pet", &[]).items[0];
    assert_eq!((&*charade.text, &*charade.parts), ("carpet", "car+pet"));
    assert_eq!(texts(&CHARADES, "text\tlevel\tparts\nx\teasy\tcar+pet", &[]), ["carpet"]);
}

#[test]
fn a_list_can_store_every_column_that_a_pack_lets_players_fill() {
    let stored = list_text::Item::default().cells().map(|(name, _)| name);
    for pack in engine::catalog::packs() {
        assert!(pack.list_columns().all(|column| stored.contains(&column.name)), "{pack:?}");
    }
}

#[test]
fn an_entry_that_the_pack_cannot_take_is_named_and_left_out_only_on_request() {
    let long = "a".repeat(LONGEST_WORD + 1);
    for (pack, good, bad, why) in [
        (&WORDS, "cat", &*long, Refusal::TooLong(LONGEST_WORD)),
        (&CHARADES, "sea+son", "carpet", Refusal::NotTwoParts),
    ] {
        let text = format!("{good}\n{bad}");
        let reading = settled(pack, &text, &asked(pack, &text, Topic::Faults, LeaveOut));
        assert_eq!((reading.items.len(), reading.faults), (1, vec![(bad.into(), why)]));
    }
}

#[test]
fn dashes_slashes_and_bullets_may_part_the_entries_of_a_line() {
    for text in [
        "apple - merry-go-round — traffic jam",
        "apple / merry-go-round / traffic jam.",
        "apple • merry-go-round • traffic jam",
    ] {
        let parted = texts(&WORDS, text, &asked(&WORDS, text, Topic::Line, EveryCell));
        assert_eq!(parted, ["apple", "merry-go-round", "traffic jam"]);
    }
    let text = "cat | dog | owl\nfox";
    assert_eq!(texts(&WORDS, text, &asked(&WORDS, text, Topic::Line, EveryCell)), ["cat", "dog", "owl", "fox"]);
}
