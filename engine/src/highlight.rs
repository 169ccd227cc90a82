//! What is worth remembering of a finished match. These are facts, which the app words in either language.

use crate::{Outcome, Seat, Setup};

/// A highlight keeps this many characters of a word or a task, so that a year of them stays small.
const LONGEST_WORD: usize = 40;

/// Which of an evening's highlights of one kind earns its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// The title goes to whoever is named in most games.
    Often,
    /// The highest number.
    Most,
    /// The lowest number.
    Least,
}

/// One sort of thing that a game remembers, such as the height of a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HighlightKind {
    /// It is stored, so it never changes. The app has the messages `<game>-highlight-<id>` and `<game>-award-<id>`.
    pub id: &'static str,
    /// How its title is earned.
    pub best: Best,
}

/// Something that some players did in one match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// A [`HighlightKind::id`].
    pub kind: String,
    /// Who did it; never nobody.
    pub seats: Vec<Seat>,
    /// How many, how long or how soon; never 0.
    pub number: u32,
    /// The word or task that it was about, or nothing.
    pub word: String,
}

/// A match that is over, as the history takes it in. All of it is public.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    /// The players at the end, and the options.
    pub setup: Setup,
    /// How it ended.
    pub outcome: Outcome,
    /// Who had left by then.
    pub left: Vec<Seat>,
    /// The most memorable first.
    pub highlights: Vec<Highlight>,
    /// Made from the deal's seed, so that it is the same in every copy of this match.
    pub deal: u64,
}

impl HighlightKind {
    /// A kind from its parts.
    pub const fn new(id: &'static str, best: Best) -> HighlightKind {
        HighlightKind { id, best }
    }

    /// What `seats` did, unless there are none or the number is 0.
    pub fn of(self, seats: &[Seat], number: usize) -> Option<Highlight> {
        let number = u32::try_from(number).ok().filter(|&number| number > 0 && !seats.is_empty())?;
        Some(Highlight { kind: self.id.into(), seats: seats.to_vec(), number, word: String::new() })
    }

    /// Whoever has the greatest sum of these `amounts`, and that sum.
    pub fn of_totals(self, amounts: &[(Seat, usize)]) -> Option<Highlight> {
        let mut totals = vec![0; amounts.iter().map(|(seat, _)| seat.index() + 1).max()?];
        amounts.iter().for_each(|&(seat, amount)| totals[seat.index()] += amount);
        let most = totals.iter().copied().max()?;
        self.of(&Seat::all(totals.len()).filter(|seat| totals[seat.index()] == most).collect::<Vec<_>>(), most)
    }

    /// The best of these attempts, each with its number and any word. Of equals, it is the first.
    pub fn of_best(self, attempts: &[(Seat, usize, &str)]) -> Option<Highlight> {
        let merit = |number: usize| if self.best == Best::Least { number } else { usize::MAX - number };
        let &(seat, number, word) =
            attempts.iter().filter(|(_, number, _)| *number > 0).min_by_key(|(_, number, _)| merit(*number))?;
        let ellipsis = word.chars().nth(LONGEST_WORD).map(|_| '…');
        let word = word.chars().take(LONGEST_WORD).chain(ellipsis).collect();
        Some(Highlight { word, ..self.of(&[seat], number)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOST: HighlightKind = HighlightKind::new("most", Best::Most);
    const LEAST: HighlightKind = HighlightKind::new("least", Best::Least);

    fn facts(highlight: Option<Highlight>) -> Option<(Vec<Seat>, u32, String)> {
        highlight.map(|Highlight { seats, number, word, .. }| (seats, number, word))
    }

    #[test]
    fn equal_totals_share_a_highlight_and_nothing_earns_none() {
        let amounts = [(Seat(2), 1), (Seat(0), 3), (Seat(1), 2), (Seat(2), 2)];
        assert_eq!(facts(MOST.of_totals(&amounts)), Some((vec![Seat(0), Seat(2)], 3, String::new())));
        assert_eq!([MOST.of_totals(&[]), MOST.of_totals(&[(Seat(1), 0)]), MOST.of(&[], 3)], [None, None, None]);
    }

    #[test]
    fn the_first_of_the_best_attempts_keeps_its_word_within_the_limit() {
        let long = "ё".repeat(LONGEST_WORD + 1);
        let attempts = [(Seat(3), 0, "none"), (Seat(0), 2, "owl"), (Seat(1), 9, &long), (Seat(2), 2, "cat")];
        assert_eq!(facts(LEAST.of_best(&attempts)), Some((vec![Seat(0)], 2, "owl".into())));
        assert_eq!(facts(MOST.of_best(&attempts)), Some((vec![Seat(1)], 9, "ё".repeat(LONGEST_WORD) + "…")));
    }
}
