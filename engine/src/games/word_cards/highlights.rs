//! What the history remembers of a game of Say, Show, Draw.

use super::{Event, Form, Played, View, WordCards};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The longest word that was guessed from a drawing, by its letters.
const DRAWING: HighlightKind = HighlightKind::new("drawing", Best::Most);
/// How many words a performer got across.
const WORDS: HighlightKind = HighlightKind::new("words", Best::Most);

impl Highlights for WordCards {
    const KINDS: &'static [HighlightKind] = &[DRAWING, WORDS];

    fn highlights(_: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let (mut turn, mut drawn, mut guessed) = (None, Vec::new(), Vec::new());
        for event in told {
            match (event, turn) {
                (Event::Began(seat, form), _) => turn = Some((*seat, *form)),
                (Event::Played(Played::Won(word, _)), Some((seat, form))) => {
                    drawn.extend((form == Form::Draw).then(|| (seat, word.chars().count(), word.as_str())));
                    guessed.push((seat, 1));
                }
                (Event::Played(Played::Scored(count, _)), Some((seat, _))) => guessed.push((seat, usize::from(*count))),
                _ => {}
            }
        }
        [DRAWING.of_best(&drawn), WORDS.of_totals(&guessed)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::games::word_cards::Badge;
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
