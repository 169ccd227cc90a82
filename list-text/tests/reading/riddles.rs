//! Riddles as paragraphs, labelled lines, tables and JSON.

use engine::games::situations::RIDDLES;
use engine::kit::talk::Refusal;
use list_text::Choice::{Brackets, Column, Dash, Lines, Paragraphs, QuestionMark};
use list_text::{Answer, Topic, read};

use crate::{asked, settled};

const TWO: [&str; 2] = ["Why so cold?|Ice, dry.", "Who is it?|She."];

fn riddles(text: &str, answers: &[Answer]) -> Vec<String> {
    let items = settled(&RIDDLES, text, answers).items;
    let lines = items.iter().map(|item| [&*item.text, &item.solution, &item.hint1, &item.hint2].join("|"));
    lines.map(|riddle| riddle.trim_end_matches('|').into()).collect()
}

#[test]
fn riddles_are_found_however_they_are_laid_out() {
    for text in [
        "Why so cold?\nIce, dry.\n\n\nWho is it?\nShe.",
        "For tonight:\n# easy\nWhy so cold?\nIce, dry.\n---\nWho is it?\nShe.",
        "1. Why so cold?\nIce, dry.\n2. Who is it?\nShe.",
        "Why\nso cold?\n\nAnswer: Ice, dry.\n\nWho is it?\nОтвет:\nShe.",
        "Why so cold?\n**Answer:** Ice, dry.\nWho is it?\nAnswer: She.",
        "Q: Why so cold?\nA: Ice, dry.\nQ: Who is it?\nA: She.",
        "Why so cold?\tIce, dry.\nWho is it?\tShe.",
        "Why so cold?;Ice, dry.\nWho is it?;She.",
        "No,Answer,Riddle\n1,\"Ice, dry.\",\"Why\nso cold?\"\n2,She.,Who is it?\n",
        "QUESTIONS,ANSWERS\nWhy so cold?,Ice, dry.\nWho is it?,She.",
        r#"[{"answer": "Ice, dry.", "question": "Why so cold?"}, {"question": "Who is it?", "answer": "She."}]"#,
        r#"{"Why so cold?": "Ice, dry.", "Who is it?": "She."}"#,
    ] {
        assert_eq!(riddles(text, &[]), TWO, "{text:?}");
    }
}

#[test]
fn a_labelled_solution_may_be_on_the_line_of_its_story() {
    for text in [
        "Why so cold? Answer: Ice, dry.\nWho is it? Answer: She.",
        "1. Why so cold? — Ответ: Ice, dry.\n2. Who is it? разгадка: She.",
        "Why so cold? (Solution: Ice, dry.)\n\nWho is it? [ответ: She.]",
        "Why\nso cold? **Answer:** Ice, dry.\n\nWho is it?\nShe.",
        "Q: Why so cold? A: Ice, dry.\nQ: Who is it?\nA: She.",
    ] {
        assert_eq!(riddles(text, &[]), TWO, "{text:?}");
    }
    assert_eq!(riddles("Why? Answer: So. Hint 1: One\nHint 2: Two", &[]), ["Why?|So.|One|Two"]);
    for story in ["He got the answer: no.", "Plan A: run.", "He asked. Answer: no. Why?"] {
        assert_eq!(riddles(&format!("{story}\nSo."), &[]), [format!("{story}|So.")]);
    }
    let gapped = read(&RIDDLES, "Why? Answer: So.\nWho?\nHow? Answer: Thus.", &[]).unwrap();
    assert_eq!((gapped.items.len(), gapped.faults), (2, vec![("Who?".into(), Refusal::NoSolution)]));
}

#[test]
fn brackets_that_end_the_lines_may_hold_the_solutions() {
    let parted = |text| riddles(text, &asked(&RIDDLES, text, Topic::Riddles, Brackets));
    assert_eq!(parted("Why so cold? (Ice, dry.)\nWho is it? [She.]"), TWO);
    assert_eq!(parted("А? (Да (нет)).\nБ (в)? (Г)\nД? (Е)\nЖ? (З)"), ["А?|Да (нет)", "Б (в)?|Г", "Д?|Е", "Ж?|З"]);
}

#[test]
fn lines_that_go_on_after_a_question_may_each_be_a_riddle() {
    let text =
        "1. He asks for water. Why? Hiccups.\n2. He pushes his car. Why? (Monopoly)\n3. They lie dead - goldfish";
    let parted = riddles(text, &asked(&RIDDLES, text, Topic::Riddles, QuestionMark));
    assert_eq!(
        parted,
        ["He asks for water. Why?|Hiccups.", "He pushes his car. Why?|Monopoly", "They lie dead|goldfish"]
    );
}

#[test]
fn numbered_riddles_never_become_the_story_of_a_later_one() {
    let read = read(&RIDDLES, "1. Why? So.\n2. Who? She.\n3) How? Answer: Thus.", &[]).unwrap();
    assert_eq!((read.items.len(), read.faults.len()), (1, 2));
}

#[test]
fn hints_follow_the_solution() {
    for text in [
        "Why?\tSo.\tOne\tTwo",
        "Why?\nAnswer: So.\nHint 1: One\nHint 2: Two",
        "Hint 1;Riddle;Level;Solution;Hint 2\nOne;Why?;easy;So.;Two",
        r#"{"story": "Why?", "solution": "So.", "hints": ["One", "Two"]}"#,
    ] {
        assert_eq!(riddles(text, &[]), ["Why?|So.|One|Two"], "{text:?}");
    }
    assert_eq!(riddles("\"Help,\" she said. Why?\nSo.\nOne", &[]), ["\"Help,\" she said. Why?|So.|One"]);
}

#[test]
fn where_the_layout_does_not_say_where_riddles_part_it_is_asked() {
    let parted = |text, choice| riddles(text, &asked(&RIDDLES, text, Topic::Riddles, choice));
    assert_eq!(parted("Why so cold?\nIce, dry.\nWho is it?\nShe.", Lines(2)), TWO);
    assert_eq!(parted("Why so cold?\n\nIce, dry.\n\nWho is it?\n\nShe.", Lines(2)), TWO);
    assert_eq!(parted("Why so cold? — Ice, dry.\nWho is it? - She.", Dash), TWO);
    assert_eq!(parted("Why?\nSo.\nOne\nTwo\nThree\n\nWho?\nShe.", Paragraphs), ["Why?|So.|One|Two Three", "Who?|She."]);
}

#[test]
fn headings_that_are_not_known_are_asked_about() {
    let text = "tag;outcome;plot\nice;Ice, dry.;Why so cold?\nher;She.;Who is it?";
    let [story] = asked(&RIDDLES, text, Topic::Story, Column(2));
    assert_eq!(read(&RIDDLES, text, &[story]).unwrap().open_question().unwrap().topic, Topic::Solution);
    assert_eq!(riddles(text, &[story, (Topic::Solution, Column(1))]), TWO);
}

#[test]
fn a_riddle_needs_its_solution() {
    for text in ["Who?", "Riddle;Answer;Hint\nWho?;;Her"] {
        assert_eq!(read(&RIDDLES, text, &[]).unwrap().faults, [("Who?".into(), Refusal::NoSolution)]);
    }
}
