//! What the history remembers of a game of Say, Show, Draw.

use crate::kit::word_game::{Event, Form, successes};
use crate::{Best, Highlight, HighlightKind};

/// The longest word that was guessed from a drawing, by its letters.
const DRAWING: HighlightKind = HighlightKind::new("drawing", Best::Most);
/// How many words a performer got across.
const WORDS: HighlightKind = HighlightKind::new("words", Best::Most);
/// How many words one team guessed together.
pub(super) const TOGETHER: HighlightKind = HighlightKind::new("together", Best::Most);

pub(super) const KINDS: &[HighlightKind] = &[DRAWING, WORDS, TOGETHER];

pub(super) fn of(told: &[&Event]) -> [Option<Highlight>; 2] {
    let turns = successes(told);
    let drawn = turns.iter().filter(|turn| turn.form == Form::Draw);
    let drawn: Vec<_> = drawn.map(|turn| (turn.performer, turn.word.chars().count(), turn.word)).collect();
    let guessed: Vec<_> = turns.iter().map(|turn| (turn.performer, turn.count)).collect();
    [DRAWING.of_best(&drawn), WORDS.of_totals(&guessed)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::games::word_cards::WordCards;
    use crate::kit::word_game::{Badge, Played};
    use crate::testing::highlights;

    #[test]
    fn a_drawing_is_remembered_and_a_blitz_counts_each_word() {
        let table = highlights::table::<WordCards>(4);
        let badge = || Badge { colour: 0, name: String::new() };
        let won = |word: &str| Event::Played(Played::Won(word.into(), badge()));
        let told = [
            Event::Began(Seat(0), Form::Mime),
            won("hippopotamus"),
            Event::Began(Seat(1), Form::Draw),
            won("owl"),
            Event::Began(Seat(2), Form::Explain),
            Event::Played(Played::Scored(4, badge())),
        ];
        assert_eq!(highlights::of::<WordCards>(&table, &told), ["drawing [1] 3 owl", "words [2] 4"]);
    }
}
