//! Messages copied from a chat: their texts are the list, and who sent them and when is not.

use crate::clean;
use crate::reader::Reader;

/// What a messenger writes in place of a message.
const PLACEHOLDERS: [&str; 8] = [
    "<Media omitted>",
    "image omitted",
    "sticker omitted",
    "This message was deleted",
    "You deleted this message",
    "<Без медиафайлов>",
    "Данное сообщение удалено",
    "Вы удалили данное сообщение",
];

/// `text` without the times and senders of its messages.
pub fn messages(text: &str, reader: &mut Reader) -> String {
    let has_senders = text.lines().filter_map(after_timestamp).any(|rest| after_sender(rest).is_some());
    let mut messages = String::with_capacity(text.len() + 1);
    for line in text.lines().filter(|line| !is_header(line)) {
        let (message, is_notice) = match after_timestamp(line).map(|rest| (rest, after_sender(rest))) {
            Some((_, Some(message))) => (message, PLACEHOLDERS.contains(&message.trim_end_matches('.'))),
            // "Masha joined" has a time and no sender.
            Some((rest, None)) => (rest, has_senders),
            None => (line, false),
        };
        if !(is_notice && reader.skips(message)) {
            messages.extend([message, "\n"]);
        }
    }
    messages
}

/// What follows `[31.12.2026, 10:01]` or `31/12/2026, 10:01 -`.
fn after_timestamp(line: &str) -> Option<&str> {
    let line = line.trim();
    let (stamp, rest) = match line.strip_prefix('[') {
        Some(line) => line.split_once("] ")?,
        None => line.split_once(" - ")?,
    };
    is_timestamp(stamp).then_some(rest)
}

fn after_sender(rest: &str) -> Option<&str> {
    rest.split_once(": ").map(|(_, message)| message.trim()).or(rest.ends_with(':').then_some(""))
}

/// Whether a line is Telegram's `Masha, [31.12.2026 10:01]`, on a line above the message.
fn is_header(line: &str) -> bool {
    let halves = line.trim().trim_end_matches(':').strip_suffix(']').and_then(|line| line.rsplit_once(", ["));
    !clean::is_exact(line) && halves.is_some_and(|(_, stamp)| is_timestamp(stamp))
}

/// Whether `text` is a date and a time, in either order. A time alone could be an entry's own.
fn is_timestamp(text: &str) -> bool {
    let is_numbers = |word: &str, between: &[char]| {
        word.contains(between) && word.split(between).all(|number| number.parse::<u16>().is_ok())
    };
    let words = || text.split(|sign: char| sign == ',' || sign.is_whitespace());
    // Short words are allowed, for "PM", "at" and «г.».
    let is_short = words().all(|word| word.starts_with(char::is_numeric) || word.chars().count() <= 4);
    is_short
        && text.starts_with(char::is_numeric)
        && words().any(|word| is_numbers(word, &[':']))
        && words().any(|word| is_numbers(word, &['.', '/', '-']))
}
