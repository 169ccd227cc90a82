//! A journal as one line with no quotation marks, which a save can hold as a [keepsake](crate::without_keepsakes).
//!
//! `<seed>;<set-up>;<step>;<step>…`, where a step is written out the first time, as `s0:{'Lead':'7H'}`, and after
//! that by its number among the different ones. `@<game time>` may follow.

use std::fmt::Write;

use super::{Journal, LONGEST, Step};
use crate::{Seat, Setup, Viewer, json};

/// What stands for each sign that the line can't hold. They are put in from the first, and taken out from the last.
const ESCAPES: [(&str, &str); 6] = [("%", "%p"), (";", "%s"), ("@", "%t"), ("\\", "%b"), ("'", "%a"), ("\"", "'")];

impl Journal {
    /// All of it.
    pub fn to_text(&self) -> String {
        self.write(None)
    }

    /// Reads [`Journal::to_text`].
    pub fn parse(text: &str) -> Option<Journal> {
        Journal::read(text, None)
    }

    /// The set-up is left out if it is the one `beside` which the text is kept.
    pub(crate) fn write(&self, beside: Option<&Setup>) -> String {
        let setup = (beside != Some(&self.setup)).then(|| serde_json::to_string(&self.setup).unwrap_or_default());
        let mut text = format!("{};{}", self.seed, escaped(&setup.unwrap_or_default()));
        let mut unwritten = 0;
        for &(phrase, time) in &self.steps {
            if phrase == unwritten {
                text.extend([";", &self.phrases[phrase]]);
                unwritten += 1;
            } else {
                _ = write!(text, ";{phrase}");
            }
            time.into_iter().for_each(|time| _ = write!(text, "@{time}"));
        }
        text
    }

    pub(crate) fn read(text: &str, beside: Option<&Setup>) -> Option<Journal> {
        let mut parts = text.split(';');
        let (seed, setup) = (parts.next()?.parse().ok()?, parts.next()?);
        let setup = if setup.is_empty() { beside?.clone() } else { json::parse(&unescaped(setup)).ok()? };
        let mut journal = Journal::new(setup, seed);
        for part in parts {
            let (phrase, time) = match part.split_once('@') {
                Some((phrase, time)) => (phrase, Some(time.parse().ok()?)),
                None => (part, None),
            };
            let known = journal.phrases.len();
            let phrase = match phrase.parse::<usize>() {
                Ok(number) => (number < known).then_some(number)?,
                Err(_) => {
                    journal.phrases.push(phrase.into());
                    known
                }
            };
            journal.steps.push((phrase, time));
        }
        // A phrase goes back into a save as it is.
        (journal.len() <= LONGEST && !text.contains(['"', '\\'])).then_some(journal)
    }
}

impl Step {
    pub(super) fn phrase(&self) -> String {
        let (kind, number, rest) = match self {
            Step::Act(Viewer::Seat(seat), action) => ('s', seat.index(), escaped(action)),
            Step::Act(Viewer::AllBut(seat), action) => ('g', seat.index(), escaped(action)),
            Step::Act(Viewer::Table, action) => ('t', 0, escaped(action)),
            Step::Act(Viewer::Host, action) => ('h', 0, escaped(action)),
            Step::Deadline => ('d', 0, String::new()),
            Step::Leave(seat) => ('l', seat.index(), String::new()),
            Step::ComeBack(seat) => ('c', seat.index(), String::new()),
            Step::Arrive(player) => ('a', 0, escaped(&serde_json::to_string(player).unwrap_or_default())),
            Step::StopWaiting(place) => ('w', *place, String::new()),
        };
        format!("{kind}{number}:{rest}")
    }

    pub(super) fn parse(phrase: &str) -> Option<Step> {
        let (head, rest) = phrase.split_once(':')?;
        let (kind, number) = head.split_at_checked(1)?;
        let (seat, rest) = (Seat(number.parse().ok()?), unescaped(rest));
        Some(match kind {
            "s" => Step::Act(Viewer::Seat(seat), rest),
            "g" => Step::Act(Viewer::AllBut(seat), rest),
            "t" => Step::Act(Viewer::Table, rest),
            "h" => Step::Act(Viewer::Host, rest),
            "d" => Step::Deadline,
            "l" => Step::Leave(seat),
            "c" => Step::ComeBack(seat),
            "a" => Step::Arrive(json::parse(&rest).ok()?),
            "w" => Step::StopWaiting(seat.index()),
            _ => return None,
        })
    }
}

fn escaped(text: &str) -> String {
    ESCAPES.iter().fold(text.to_owned(), |text, (sign, escape)| text.replace(sign, escape))
}

fn unescaped(text: &str) -> String {
    ESCAPES.iter().rev().fold(text.to_owned(), |text, (sign, escape)| text.replace(escape, sign))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Meta, Player};

    const AWKWARD: &str = "O'Neil \"%s;@\\ Ёж\n";

    fn journal(steps: &[(Step, Option<u64>)]) -> Journal {
        let mut journal = Journal::new(Setup::new(&Meta::new("test", 1..=2), vec![Player::named(AWKWARD)]), u64::MAX);
        steps.iter().for_each(|(step, time)| assert!(journal.push(step, *time)));
        journal
    }

    #[test]
    fn every_kind_of_step_comes_back_from_a_line_that_json_need_not_escape() {
        let act = |by| Step::Act(by, serde_json::json!({ "Say": AWKWARD }).to_string());
        let steps = [
            (act(Viewer::Seat(Seat(1))), None),
            (act(Viewer::AllBut(Seat(0))), Some(0)),
            (act(Viewer::Table), None),
            (act(Viewer::Host), None),
            (Step::Deadline, Some(3500)),
            (Step::Leave(Seat(1)), None),
            (Step::ComeBack(Seat(1)), None),
            (Step::Arrive(Player::named(AWKWARD)), None),
            (Step::StopWaiting(2), None),
            (Step::Deadline, Some(7000)),
        ];
        let text = journal(&steps).to_text();
        assert_eq!(serde_json::json!(text).to_string(), format!("\"{text}\""));
        let read = Journal::parse(&text).unwrap();
        assert_eq!(read, journal(&steps));
        assert_eq!((0..read.len()).filter_map(|index| read.step(index)).collect::<Vec<_>>(), steps);
    }

    #[test]
    fn a_repeat_costs_a_number_and_what_is_undone_leaves_no_trace() {
        let (pass, leave) = ((Step::Act(Viewer::Table, "\"Pass\"".into()), None), (Step::Leave(Seat(0)), None));
        let mut journal = journal(&[pass.clone(), pass, leave]);
        journal.rewind(2);
        journal.push(&Step::Deadline, Some(9));
        assert_eq!(journal.write(Some(journal.setup())), format!("{};;t0:'Pass';0;d0:@9", u64::MAX));
    }
}
