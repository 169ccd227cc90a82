//! Telling apart the copies of a card, in games with more than one of each.

/// A card in a hand that may hold others like it. The number is only its place among them, so it
/// doesn't follow the card about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Twin<C> {
    /// The card.
    pub card: C,
    /// How many like it come before it.
    pub copy: u8,
}

/// The same cards in the same order, with no two equal.
pub fn twins<C: Copy + PartialEq>(cards: impl IntoIterator<Item = C>) -> Vec<Twin<C>> {
    let mut twins: Vec<Twin<C>> = Vec::new();
    for card in cards {
        twins.push(Twin { card, copy: twins.iter().filter(|twin| twin.card == card).count() as u8 });
    }
    twins
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_card_counts_its_own_copies() {
        let numbered: Vec<_> = twins("abaa".chars()).iter().map(|twin| (twin.card, twin.copy)).collect();
        assert_eq!(numbered, [('a', 0), ('b', 0), ('a', 1), ('a', 2)]);
    }
}
