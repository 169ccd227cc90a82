//! A fan of backs, as plain shapes: ten seats' worth of the full card back would be slow to lay out.

/// A larger hand looks no different, and its number says the rest.
const MOST_DRAWN: usize = 12;
/// The angle between two cards, and the most between the first and the last, in degrees.
const STEP: usize = 12;
const WIDEST: usize = 66;

/// An `<svg>` centred on the holder's face, with the cards above it.
pub fn markup(cards: usize) -> String {
    let drawn = cards.min(MOST_DRAWN);
    let step = (WIDEST / drawn.saturating_sub(1).max(1)).min(STEP) as i32;
    let card = |index: i32| {
        let angle = (2 * index + 1 - drawn as i32) * step / 2;
        format!(r#"<rect x="-11" y="-48" width="22" height="31" rx="2.5" transform="rotate({angle} 0 8)"/>"#)
    };
    format!(r#"<svg viewBox="-50 -50 100 100">{}</svg>"#, (0..drawn as i32).map(card).collect::<String>())
}
