//! What the text in a list's editor will be saved as, and the questions that it raises.

use engine::pack::Pack;
use leptos::prelude::*;
use list_text::{Answer, Choice, Item, LARGEST, MOST_ENTRIES, Problem, Question, Reading, Topic};
use records::limits::MEGABYTE;

use crate::kit::talk;

pub type Preview = Memo<Result<Reading, Problem>>;

/// How much of a line is quoted.
const QUOTED: usize = 30;
/// A long list shows this many entries from its start, and as many from its end, where typing goes on.
const SHOWN: usize = 20;

/// The questions, and under them the entries.
pub fn show(pack: &'static Pack, preview: Preview, on_answer: Callback<Answer>) -> AnyView {
    let topics = move || {
        let Ok(reading) = &*preview.read() else { return Vec::new() };
        // What is left out can wait until there is a list to leave it out of.
        let is_unread = reading.items.is_empty() && reading.open_question().is_some();
        let topics = reading.questions.iter().map(|question| question.topic);
        topics.filter(|&topic| !is_unread || topic != Topic::Extras).map(|topic| topic as u8).collect()
    };
    let summary = move || {
        let preview = preview.read();
        let reading = preview.as_ref().ok().filter(|reading| !reading.items.is_empty())?;
        let repeats = (reading.repeats > 0).then(|| t!("list-repeats", count = reading.repeats));
        Some(
            view! { <b>{t!("list-count", pack = pack.id, count = reading.items.len())}</b> " " <small>{repeats}</small> },
        )
    };
    let entries = move || preview.read().as_ref().ok().map(|reading| entries(&reading.items));
    view! {
        <section class="list-preview" data-pack=pack.id aria-label=t!("list-preview")>
            <For each=topics key=|topic| *topic children=move |topic| question(topic, preview, on_answer) />
            <p role="status">{summary}</p>
            <ul class="list-entries">{entries}</ul>
        </section>
    }
    .into_any()
}

fn entries(items: &[Item]) -> Vec<AnyView> {
    let entry = |item: &Item| {
        let text = if item.parts.is_empty() { item.text.to_string() } else { item.parts.replace('+', " + ") };
        let rest = [&item.solution, &item.hint1, &item.hint2].into_iter().filter(|line| !line.is_empty());
        let rest = rest.map(|line| view! { <small>{line.to_string()}</small> }).collect_view();
        view! { <li lang=talk::language(&item.text)>{text} {rest}</li> }.into_any()
    };
    let hidden = items.len().saturating_sub(2 * SHOWN);
    let (start, rest) = items.split_at(SHOWN.min(items.len()));
    let gap = (hidden > 0).then(|| view! { <li class="more">{t!("list-more", count = hidden)}</li> }.into_any());
    start.iter().map(entry).chain(gap).chain(rest[hidden..].iter().map(entry)).collect()
}

/// Its buttons are redrawn only if their words change, so the one that was pressed keeps the keyboard's focus.
fn question(topic: u8, preview: Preview, on_answer: Callback<Answer>) -> AnyView {
    let find =
        move |reading: &Reading| reading.questions.iter().find(|question| question.topic as u8 == topic).cloned();
    let chosen = Memo::new(move |_| find(preview.read().as_ref().ok()?)?.chosen);
    let words = Memo::new(move |_| {
        let preview = preview.read();
        let reading = preview.as_ref().ok()?;
        let question = find(reading)?;
        let button = |(choice, sample): &(Choice, String)| {
            ((question.topic, *choice), label(&question, *choice, sample, reading))
        };
        Some((ask(&question, reading), question.choices.iter().map(button).collect::<Vec<_>>()))
    });
    let button = move |(answer, label): (Answer, String)| {
        let pressed = move || (chosen.get() == Some(answer.1)).to_string();
        view! { <button type="button" class="chip" aria-pressed=pressed on:click=move |_| on_answer.run(answer)>{label}</button> }
    };
    let draw = move |(asked, buttons): (String, Vec<(Answer, String)>)| {
        view! {
            <div class="list-question" class:open=move || chosen.read().is_none() role="group" aria-label=asked.clone()>
                <p>{asked.clone()}</p>
                <div class="chips">{buttons.into_iter().map(button).collect_view()}</div>
            </div>
        }
    };
    (move || words.get().map(draw)).into_any()
}

/// A question in words.
pub fn ask(question: &Question, reading: &Reading) -> String {
    let line = quote(&question.quote);
    match question.topic {
        Topic::Column => t!("list-ask-column"),
        Topic::Line if !offers_several(question) => t!("list-ask-part", line = line),
        Topic::Line | Topic::Numbers | Topic::And => t!("list-ask-line", line = line),
        Topic::Story => t!("list-ask-story"),
        Topic::Solution => t!("list-ask-solution"),
        Topic::Riddles => t!("list-ask-riddles"),
        Topic::Heading => t!("list-ask-heading", line = line),
        Topic::Excess => t!("list-ask-excess", line = line, thousands = MOST_ENTRIES / 1000),
        Topic::Faults => {
            let why = reading.faults.first().map(|(_, why)| talk::explain(why));
            t!("list-bad-entry", entry = line, why = why.unwrap_or_default())
        }
        Topic::Extras => {
            let mut lines: Vec<_> =
                reading.extras.iter().take(3).map(|line| t!("list-quoted", line = quote(line))).collect();
            let more = reading.extras.len() - lines.len();
            lines.extend((more > 0).then(|| t!("list-more", count = more)));
            t!("list-ask-extras", lines = crate::text::listed(lines))
        }
    }
}

fn offers_several(question: &Question) -> bool {
    question.choices.iter().any(|(choice, _)| *choice == Choice::EveryCell)
}

fn label(question: &Question, choice: Choice, sample: &str, reading: &Reading) -> String {
    match (question.topic, choice) {
        (Topic::Line, Choice::Column(_)) => t!("list-choose-only", sample = quote(sample)),
        (_, Choice::Column(_)) => quote(sample),
        (Topic::Line | Topic::Numbers | Topic::And, Choice::EveryCell) => t!("list-choose-several"),
        (_, Choice::EveryCell) => t!("list-choose-every-column"),
        (Topic::Line | Topic::Numbers, Choice::WholeLines) if offers_several(question) => t!("list-choose-one"),
        (Topic::And, Choice::WholeLines) => t!("list-choose-together"),
        (_, Choice::WholeLines) => t!("list-choose-whole-lines"),
        (_, Choice::Paragraphs) => t!("list-choose-paragraphs"),
        (_, Choice::Lines(count)) => t!("list-choose-lines", count = count),
        (_, Choice::Dash) => t!("list-choose-dash"),
        (_, Choice::QuestionMark) => t!("list-choose-question-mark"),
        (_, Choice::Brackets) => t!("list-choose-brackets"),
        (Topic::Heading, Choice::LeaveOut) => t!("list-choose-heading"),
        (Topic::Heading, Choice::Keep) => t!("list-choose-entry"),
        (Topic::Faults, _) => t!("list-choose-without", count = reading.faults.len()),
        (Topic::Excess, _) => t!("list-choose-first"),
        (_, Choice::LeaveOut) => t!("list-choose-leave-out"),
        (_, Choice::Keep) => t!("list-choose-keep"),
    }
}

/// Why a text is no list at all.
pub fn explain(problem: &Problem) -> String {
    match problem {
        Problem::TooBig => t!("list-too-big", most = LARGEST / MEGABYTE),
        Problem::NotText => t!("list-not-text"),
        Problem::BrokenJson(line) => t!("list-broken-json", line = quote(line)),
    }
}

fn quote(text: &str) -> String {
    text.chars().take(QUOTED).chain(text.chars().nth(QUOTED).map(|_| '…')).collect()
}
